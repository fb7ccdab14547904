import packageJson from '../package.json' with { type: 'json' };

/** One installation of the add-in, as Excel tells it from another. */
export interface Identity {
  readonly id: string;
  readonly name: string;
  /** The site, which holds the help pages. Ends in a slash. */
  readonly site: string;
  /** The folder that holds the add-in's own files. Ends in a slash. */
  readonly files: string;
  /** Goes before each function's name, as in `DEV.WOUNDS_AFTER`. Blank for none. */
  readonly namespace: string;
}

/** Where the site is hosted until `WOUNDBOOK_URL` says otherwise. */
export const DEFAULT_SITE = 'https://localhost:4321/';

/** The address of the site, ending in a slash. Excel loads add-ins over HTTPS only. */
export function readSite(address = DEFAULT_SITE): string {
  const url = URL.parse(address);
  if (url?.protocol !== 'https:' || url.search || url.hash)
    throw new Error(`WOUNDBOOK_URL is "${address}"; expected an HTTPS address such as ${DEFAULT_SITE}`);
  return url.href.endsWith('/') ? url.href : `${url.href}/`;
}

/** Office wants four numbers, and refuses a version below 1.0, so the package's three follow a 1. */
export function manifestVersion(version = packageJson.version): string {
  return `1.${version.replace(/[-+].*/, '')}`;
}

export function release(site: string): Identity {
  return { id: '6f1c0c52-8d3b-4a7e-9b54-2e7a41d9c3f8', name: 'Woundbook', site, files: `${site}addin/`, namespace: '' };
}

/** Two installations with one id, or with the same function names, collide. */
export function development(site: string, files: string): Identity {
  return { id: 'b83e57a9-14c6-4f02-a6d1-95c0e8f27b4d', name: 'Woundbook Dev', site, files, namespace: 'DEV' };
}
