import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseHTML } from 'linkedom';

const LOADED = 'script[src], img[src], iframe[src], link[href]:not([rel=canonical]), astro-island';

/** A built site, read from its folder without a browser. */
export class BuiltSite {
  /** Every file, by its path from the site's root. */
  readonly files: ReadonlySet<string>;
  /** The site's own pages, by their address from its root. The add-in tests its own. */
  readonly pages = new Map<string, Document>();
  readonly #folder: string;
  readonly #address: URL;
  readonly #anchors = new Map<string, Set<string>>();

  constructor(folder: string, address: URL) {
    this.#folder = folder;
    this.#address = address;
    const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    this.files = new Set(entries.map((file) => file.replaceAll(sep, '/')).filter((file) => /\.\w+$/.test(file)));
    for (const file of this.files) {
      if (!file.endsWith('.html') || file.startsWith('addin/')) continue;
      const path = file.replace(/index\.html$/, '');
      const { document } = parseHTML(this.read(file));
      if (document.querySelector('meta[http-equiv=refresh]')) continue;
      this.pages.set(path, document);
      this.#anchors.set(path, new Set([...document.querySelectorAll('[id]')].map(({ id }) => id)));
    }
  }

  read(file: string): string {
    return readFileSync(join(this.#folder, file), 'utf8');
  }

  page(path: string): Document {
    const page = this.pages.get(path);
    if (!page) throw new Error(`The site has no page at ${path}`);
    return page;
  }

  /** Whether an address on the site's host leads to a file, or to a page and its anchor. */
  has(url: URL): boolean {
    if (!url.href.startsWith(this.#address.href)) return false;
    const path = decodeURIComponent(url.pathname.slice(this.#address.pathname.length));
    const anchors = this.#anchors.get(path);
    // A calculator keeps its fields after the #, as name=value.
    const whole = !url.hash || url.hash.includes('=');
    return anchors ? whole || anchors.has(decodeURIComponent(url.hash.slice(1))) : this.files.has(path);
  }

  /** Links that lead nowhere, and anything that a page loads from outside the site. */
  faults(): string[] {
    const faults: string[] = [];
    const check = (from: string, link: string, mayLeave: boolean) => {
      const url = new URL(link, new URL(from, this.#address));
      const outside = url.protocol === 'data:' || (mayLeave && url.origin !== this.#address.origin);
      if (!outside && !this.has(url)) faults.push(`/${from}: ${link}`);
    };
    for (const [path, page] of this.pages) {
      for (const link of page.querySelectorAll('a[href]')) check(path, link.getAttribute('href') ?? '', true);
      for (const loaded of page.querySelectorAll(LOADED))
        for (const link of ['src', 'href', 'component-url'].flatMap((name) => loaded.getAttribute(name) ?? []))
          check(path, link, false);
    }
    for (const file of this.files)
      if (/^_astro\/.*\.css$/.test(file))
        for (const [, link = ''] of this.read(file).matchAll(/url\(["']?(\/[^"')]+)/g)) check(file, link, false);
    return faults;
  }
}
