import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Pages for players and GMs, in reading order. */
const AT_THE_TABLE = ['installing', 'gm-guide', 'campaigns', 'importing', 'odds', 'dice', 'limits', 'excel-checklist'];
const FOR_DEVELOPERS = ['engine', 'workbook-format', 'architecture', 'performance', 'contributing'];

export interface ManualPage {
  readonly name: string;
  readonly title: string;
  readonly forDevelopers: boolean;
}

export function titleOf(markdown: string): string | undefined {
  return /^# (.+)/m.exec(markdown)?.[1]?.replaceAll('`', '').trim();
}

/** Every page in the docs folder. One that neither list names comes last among the pages for the table. */
export function listManual(folder: string): ManualPage[] {
  const order = [...AT_THE_TABLE, ...FOR_DEVELOPERS];
  const rank = (name: string) => (order.includes(name) ? order.indexOf(name) : order.length);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => {
      const name = basename(file, '.md').toLowerCase();
      const title = titleOf(readFileSync(join(folder, file), 'utf8')) ?? name;
      return { name, title, forDevelopers: FOR_DEVELOPERS.includes(name) };
    })
    .toSorted((one, other) => rank(one.name) - rank(other.name));
}
