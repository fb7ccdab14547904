import { slugOf } from '../links.ts';

/** The table of contents of a page whose sections have these titles. */
export function outline(titles: readonly string[]) {
  return titles.map((text) => ({ depth: 2, slug: slugOf(text), text }));
}
