import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

export interface Scan {
  /** A selector for the only part to scan. */
  readonly within?: string | undefined;
  /** For a page that has been scanned in its other theme, from which only its colours differ. */
  readonly coloursOnly?: boolean;
}

/** What axe finds wrong, a line for each element. */
export async function violations(page: Page, { within, coloursOnly }: Scan = {}): Promise<string[]> {
  // The legacy mode saves opening a second page for each scan, and misses only frames from another origin.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  if (within) axe.include(within);
  if (coloursOnly) axe.withRules(['color-contrast', 'link-in-text-block']);
  const found = (await axe.analyze()).violations;
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
