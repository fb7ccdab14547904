import type { PlayersView } from '@woundbook/engine';

/** A players' window asks, and a tracker answers with its view, or says that it is closing. */
export type PlayersMessage = 'ask' | 'closing' | PlayersView;

export const playersChannel = (campaignId: string) => new BroadcastChannel(`woundbook players ${campaignId}`);
