import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { PrecacheEntry } from 'workbox-precaching';

const PAGES = /^((tracker|rules|reference|manual|calculators|offline)\/.*\.html|index\.html)$/;
const SEARCH =
  /^rules\/search\.json$|^pagefind\/(fragment\/|index\/|pagefind(-worker)?\.js|pagefind-entry|.*\.pf_meta|wasm\.en\.)/;
const ICONS = /^(favicon\.svg|tracker\/.*)$/;

/** Pictures, and the fonts of other alphabets, are not worth every reader's data. */
const PARTS = /[\w.@-]+\.(?:js|css|svg)\b|[\w-]+-latin-wght[\w.-]+\.woff2/g;

/** The files of a built site that are kept for use offline: some pages, whatever they can load, and the search index. */
export function offlineFiles(folder: string): PrecacheEntry[] {
  const all = new Set(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll(sep, '/')),
  );
  const kept = new Set(
    [...all].filter((file) => /\.\w+$/.test(file) && [PAGES, SEARCH, ICONS].some((it) => it.test(file))),
  );
  const entries: PrecacheEntry[] = [];
  for (const url of kept) {
    const bytes = readFileSync(join(folder, url));
    // A built part has its contents' hash in its name.
    entries.push({ url, revision: url.startsWith('_astro/') ? null : createHash('sha1').update(bytes).digest('hex') });
    if (!/\.(html|js|css)$/.test(url)) continue;
    for (const [name] of bytes.toString().matchAll(PARTS)) if (all.has(`_astro/${name}`)) kept.add(`_astro/${name}`);
  }
  return entries;
}
