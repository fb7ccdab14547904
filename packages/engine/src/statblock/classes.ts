import { withoutBrackets } from '../creature/clauses.ts';

const ABBREVIATED: Readonly<Record<string, string>> = {
  adp: 'adept',
  ari: 'aristocrat',
  bbn: 'barbarian',
  brd: 'bard',
  clr: 'cleric',
  com: 'commoner',
  drd: 'druid',
  exp: 'expert',
  ftr: 'fighter',
  mnk: 'monk',
  pal: 'paladin',
  rgr: 'ranger',
  rog: 'rogue',
  sor: 'sorcerer',
  war: 'warrior',
  wiz: 'wizard',
};

const SHORT = new RegExp(String.raw`\b(${Object.keys(ABBREVIATED).join('|')}) ?(?=\d)`, 'gi');
const LEVELS =
  /([a-z-]{3,20})(?: of [a-z' -]{1,40})? (\d{1,2})(?![\d,.]?\d|[a-z])((?: ?\/ ?[a-z' -]{3,60} \d{1,2}){0,9})/i;
const NO_CLASS =
  /^(?:page|bestiary|codex|volume|book|part|tier|subtier|level|area|room|chapter|pathfinder|horrors|manual)$/i;

export interface Ancestry {
  readonly race?: string;
  readonly class?: string;
}

/** `Female elf fighter (archer) 4/rogue 5`, `Male human Ftr4`, or a race alone. */
export function readClassLine(written: string): Ancestry {
  const line = withoutBrackets(written).replace(SHORT, (_, short: string) => `${ABBREVIATED[short.toLowerCase()]} `);
  const match = LEVELS.exec(line);
  const race = line
    .slice(0, match?.index)
    .replace(/\b(?:fe)?male\b(?: (?:and|or)\b)?/gi, '')
    .trim();
  if (!match) return race !== line ? { race } : {};
  const [, first = '', level, others] = match;
  return NO_CLASS.test(first) ? {} : { race, class: `${first} ${level}${others}`.toLowerCase() };
}

/** `Dwarf, 1st-Level Warrior`. */
export function classInName(name: string): string | undefined {
  const [, level, title] = /\b(\d\d?)(?:st|nd|rd|th)[- ]level (?:[a-z]+ )?([a-z]+)$/i.exec(name) ?? [];
  return title && `${title.toLowerCase()} ${level}`;
}
