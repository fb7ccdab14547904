/** With no relay, the players' view on the same device is reached through this. */
export const screenChannel = (campaign: string) => new BroadcastChannel(`woundbook players ${campaign}`);

/** A view that hears `closing` asks again until it is answered. */
export type ScreenMessage = { readonly say: string } | { readonly told: string } | 'closing';
