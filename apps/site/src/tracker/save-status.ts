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

/** Where campaigns live, and how safe they are there. With `ask`, the browser is asked to make that last. */
export function useStorageNote(ask: boolean): string {
  const [lasting, setLasting] = useState(false);
  useEffect(() => void navigator.storage?.[ask ? 'persist' : 'persisted']().then(setLasting, () => {}), [ask]);
  const risk = lasting
    ? "The browser has agreed to keep them, but clearing this site's data erases them."
    : "The browser may erase them if it runs short of room or you stay away for long, and clearing this site's data does.";
  return `Campaigns are kept in this browser, on this device, and sent nowhere. ${risk} A saved file is your backup.`;
}
