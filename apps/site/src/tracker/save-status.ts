import { useEffect, useState } from 'preact/hooks';
import type { Cover } from './storage/database.ts';

export function dated(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export const isSaved = ({ saved, revision }: Cover) => saved?.revision === revision;

export function lastSaved(cover: Cover): string {
  if (!cover.saved) return 'Never saved to a file.';
  return `Last saved to a file ${dated(cover.saved.at)}${isSaved(cover) ? '' : ', which does not have everything'}.`;
}

const SAFARI = "Safari erases a site's storage after seven days without a visit, which a fortnightly game will meet.";

/** Firefox puts the question to the GM, who should not meet it while only looking around. */
const CHANGES_WORTH_KEEPING = 10;

export const isWorthKeeping = ({ revision, nights }: Cover) => revision >= CHANGES_WORTH_KEEPING || nights.length > 0;

/** Where campaigns live, and how safe they are there. With `ask`, the browser is asked to make that last. */
export function useStorageNote(ask: boolean): string {
  const [lasting, setLasting] = useState(false);
  useEffect(() => void navigator.storage?.[ask ? 'persist' : 'persisted']().then(setLasting, () => {}), [ask]);
  const risk = lasting
    ? "The browser has agreed to keep them, but clearing this site's data erases them."
    : "The browser may erase them if it runs short of room, and clearing this site's data does.";
  const safari = navigator.vendor?.startsWith('Apple') ? ` ${SAFARI}` : '';
  return `Campaigns are kept in this browser, on this device, and sent nowhere. ${risk}${safari} A saved file is your backup.`;
}
