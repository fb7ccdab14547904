export interface Offline {
  /** The tracker and the rules are kept on this device. */
  readonly ready: boolean;
  /** A newer version has been fetched, and waits to take over. */
  readonly update?: ServiceWorker | undefined;
}

export async function watchOffline(show: (offline: Offline) => void): Promise<void> {
  const registration = await navigator.serviceWorker?.ready;
  if (!registration) return;
  const tell = () => show({ ready: true, update: registration.waiting ?? undefined });
  const follow = () => registration.installing?.addEventListener('statechange', tell);
  registration.addEventListener('updatefound', follow);
  follow();
  tell();
}

/** Reloads the page as the newer version. False if another of the site's tabs is open, which that could break. */
export function takeUpdate(update: ServiceWorker): Promise<boolean> {
  update.addEventListener('statechange', () => update.state === 'activated' && location.reload());
  const { port1, port2 } = new MessageChannel();
  update.postMessage('take over', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data)));
}
