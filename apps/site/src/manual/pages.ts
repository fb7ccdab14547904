import { readdirSync, readFileSync } from 'node:fs';

/** Pages for players and GMs, in reading order. */
const AT_THE_TABLE = [
  'gm-guide',
  'first-night',
  'first-adventure',
  'tracker',
  'browser',
  'installing',
  'own-sheet',
  'players',
  'campaigns',
  'encounters',
  'effects',
  'actions',
  'importing',
  'odds',
  'dice',
  'limits',
  'excel-checklist',
];
const FOR_DEVELOPERS = ['quick-start', 'engine', 'workbook-format', 'architecture', 'performance', 'contributing'];

export const ENGINE_README = 'packages/engine/README.md';

export interface ManualPage {
  readonly name: string;
  readonly title: string;
  readonly forDevelopers: boolean;
}

/** The name of the page that shows a file of the repository, if one does. */
export function pageName(path: string): string | undefined {
  return path === ENGINE_README ? 'quick-start' : /^docs\/([^/]+)\.md$/.exec(path)?.[1]?.toLowerCase();
}

export function titleOf(name: string, markdown: string): string {
  if (name === pageName(ENGINE_README)) return 'Quick start';
  return /^# (.+)/m.exec(markdown)?.[1]?.replaceAll('`', '').trim() ?? name;
}

/** Every page. One that neither list names comes last among the pages for the table. */
export function listManual(repository: URL): ManualPage[] {
  const order = [...AT_THE_TABLE, ...FOR_DEVELOPERS];
  const rank = (name: string) => (order.includes(name) ? order.indexOf(name) : order.length);
  return [ENGINE_README, ...readdirSync(new URL('docs/', repository)).map((file) => `docs/${file}`)]
    .flatMap((path) => {
      const name = pageName(path);
      if (!name) return [];
      const title = titleOf(name, readFileSync(new URL(path, repository), 'utf8'));
      return { name, title, forDevelopers: FOR_DEVELOPERS.includes(name) };
    })
    .toSorted((one, other) => rank(one.name) - rank(other.name));
}
