import { abilityModifier } from '../creature/creature.ts';
import { CONVERTED_HEADERS } from '../roster/columns.ts';
import { isBlank, readText, toNumber, type Cell, type Range } from '../input/cell.ts';
import { attempt } from '../input/refusal.ts';
import { foldRow, isBlankRow, keysOf, readRecord, readTable, type Table } from '../input/table.ts';
import { fold, Vocabulary } from '../input/words.ts';
import type { FreeNames } from '../ledger/free-names.ts';
import { FIELD, limitCreatures } from './limits.ts';
import { withoutMarkup } from './markup.ts';
import { reserveName } from './names.ts';
import { readAbilities, readArmorClass, readManoeuvres, readSaves, readSpellResistance, unbracket } from './numbers.ts';
import { readParagraphs } from './paragraphs.ts';
import type { Printed } from './printed.ts';

const HEADERS = {
  ...CONVERTED_HEADERS,
  ranged: ['Ranged', 'Ranged Attack', 'Ranged Attacks'],
  class1Level: ['Class1 Lvl', 'Class1 Level', 'Class Level'],
  class2: ['Class2'],
  class2Level: ['Class2 Lvl', 'Class2 Level'],
  subtype1: ['Subtype', 'Subtypes', 'Subtype1', 'Descriptor'],
  subtype2: ['Subtype2'],
  subtype3: ['Subtype3'],
  subtype4: ['Subtype4'],
  subtype5: ['Subtype5'],
  subtype6: ['Subtype6'],
  senses: ['Senses'],
  abilities: ['Ability Scores', 'Abilitiy Scores', 'Abilities'],
  saves: ['Saves'],
  acParts: ['AC Mods'],
  hpMods: ['HP Mods'],
  defensive: ['Defensive Abilities'],
  qualities: ['SQ', 'Special Qualities'],
  gear: ['Gear', 'Possessions'],
  otherGear: ['Other Gear'],
  treasure: ['Treasure'],
  grapple: ['Grapple'],
  aura: ['Aura'],
  specialAttacks: ['Special Attacks', 'Special Attack', 'SA'],
  spellLike: ['Spell-Like Abilities', 'SLA', 'SLAs'],
  known: ['Spells Known'],
  prepared: ['Spells Prepared'],
  spells: ['Spells'],
  prose: ['Special Abilities'],
  baseStatistics: ['Base Statistics'],
} as const;

type Key = keyof typeof HEADERS;
type Texts = Partial<Record<Key, string>>;

const spellings = (...keys: Key[]) => new Set(keys.flatMap((key) => HEADERS[key].map(fold)));
const NAMES = spellings('name');
const STAMINA = spellings('hp', 'hitDice', 'con', 'maxVigor', 'abilities');
/** A pool depends on these, so a creature cannot go without one that is unreadable. */
const VITAL = new Set<Key>(['size', 'type', 'level', 'hitDice', 'hp', 'con', 'cha', 'feats', 'maxVigor', 'maxWounds']);

/** Most cells have no markup, odd character or stray space. */
const CLEAN = /^(?!.*  )[A-Za-z\d+(-][A-Za-z\d +(),./;:'-]{0,1000}(?<! )$/;
/** These may be longer than a roster's cell. */
const PROSE = new Set<Key>(['spellLike', 'known', 'prepared', 'spells', 'prose']);
const LONGEST_PROSE = 32_767;
const SAVES = ['fort', 'ref', 'will', 'init', 'cmb'] as const;

const DEFENCES = ['dr', 'resist', 'immune'] as const;

/** Whether these cells head a table of creatures. */
export function isHeader(cells: readonly Cell[]): boolean {
  const words = foldRow(cells);
  return words.some((word) => NAMES.has(word)) && words.some((word) => STAMINA.has(word));
}

const joined = (texts: readonly (string | undefined)[], separator: string) => texts.filter(Boolean).join(separator);

/** A list of spells under the heading that its column stands for. */
function headed(heading: string, list: string | undefined): string | undefined {
  return list && (/^[^(]{0,60}(?:abilities|known|prepared)/i.test(list) ? list : `${heading} ${list}`);
}

/** A line for each cell, under its header. Flags, and a second copy as a web page, say nothing more. */
function rowText(headers: readonly Cell[], row: readonly Cell[]): string {
  const lines: string[] = [];
  row.forEach((cell, at) => {
    const header = headers[at];
    if (
      typeof header !== 'string' ||
      typeof cell === 'object' ||
      isBlank(cell) ||
      cell === 'NULL' ||
      /flag$|^full ?text/i.test(header)
    )
      return;
    lines.push(`${header.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')}: ${String(cell).slice(0, LONGEST_PROSE)}`);
  });
  return lines.join('\n');
}

function toFields(row: Texts): Printed['fields'] {
  const subtypes = joined(
    [row.subtype1, row.subtype2, row.subtype3, row.subtype4, row.subtype5, row.subtype6],
    ', ',
  ).replace(/[()]/g, '');
  const armorClass = row.ac && toNumber(row.ac) === undefined ? readArmorClass(row.ac) : {};
  // A 3.5 table has `4d8+11 (29 hp)` in one cell, and some have `29 (4d8+11)`.
  const [, dice, total] = /^(.*?) ?\((\d+) ?hp\)$/i.exec(row.hitDice ?? '') ?? [];
  const [, points, bracketed, more] = /^(\d+) ?\(([^()]*)\)(.*)$/.exec(row.hp ?? '') ?? [];
  return {
    ...(row.abilities ? readAbilities(row.abilities) : {}),
    ...armorClass,
    ...readSaves(row.saves ?? ''),
    ...row,
    manoeuvres: readManoeuvres(`CMB ${row.cmb}`).manoeuvres,
    againstManoeuvres: readManoeuvres(`CMD ${row.cmd}`).againstManoeuvres,
    cmd: row.cmd?.replace(/(?<=\d) ?[(*].*/, ''),
    sr: row.sr ?? readSpellResistance(unbracket(joined([row.defensive, row.qualities], '; '))),
    ac: armorClass.ac ?? row.ac,
    type: joined([row.type, subtypes && `(${subtypes})`], ' '),
    class: joined([joined([row.class, row.class1Level], ' '), joined([row.class2, row.class2Level], ' ')], '/'),
    hitDice: dice ?? row.hitDice ?? bracketed,
    hp: points ?? row.hp ?? total,
    maxWounds: row.maxWounds === row.computedWounds ? undefined : row.maxWounds,
    maxVigor: row.maxVigor === row.computedVigor ? undefined : row.maxVigor,
    dr: row.dr && unbracket(row.dr).replace(/damage reduction /gi, ''),
    resist: row.resist && unbracket(row.resist).replace(/resist(?= \w+ \d) /g, ''),
    spells: joined(
      [
        headed('Spell-Like Abilities', row.spellLike),
        headed('Spells Known', row.known),
        headed('Spells Prepared', row.prepared),
        headed('Spells Prepared', row.spells),
      ],
      '\n',
    ),
    gear: joined([row.gear, row.otherGear, row.treasure], ', '),
    qualities: unbracket(joined([more, row.hpMods, row.defensive, row.qualities], '; ')),
  };
}

/** A note for each header that is a slip away from a column which the table lacks. */
function misspeltHeaders({ cells, header, columns }: Table<Key>): string[] {
  const lacking = keysOf(HEADERS).filter((key) => columns[key] < 0);
  const words = new Vocabulary(
    lacking.flatMap((key) => HEADERS[key]).filter((word) => word.length > 3 && !/\d/.test(word)),
  );
  const read = new Set(Object.values(columns));
  return (cells[header] ?? []).slice(0, 200).flatMap((cell, at) => {
    const meant = typeof cell === 'string' && cell.length < 60 && !read.has(at) && words.nearest(cell);
    return meant && meant[0]?.toLowerCase() === fold(cell)[0]
      ? `The column "${cell}" is not read. Did you mean "${meant}"?`
      : [];
  });
}

export function* readMonsterTable(cells: Range, names: FreeNames): Generator<Printed, void, void> {
  const table = readTable(FIELD, cells, HEADERS, 'name');
  const misspelt = misspeltHeaders(table).slice(0, 5);
  const has = (key: Key) => table.columns[key] >= 0;
  limitCreatures(cells.slice(table.header + 1, table.end).filter((row) => !isBlankRow(row)).length);
  for (const row of cells.slice(table.header + 1, table.end)) reserveName(names, row[table.columns.name]);
  for (let at = table.header + 1; at < table.end; at++) {
    const record = readRecord(table, at);
    if (!record) continue;
    const row: Texts = {};
    const notes = [...misspelt];
    const problems: string[] = [];
    for (const key of keysOf(record)) {
      const cell = record[key];
      if (typeof cell === 'number' || (typeof cell === 'string' && CLEAN.test(cell))) {
        if (cell !== 'NULL') row[key] = String(cell);
        continue;
      }
      const text = attempt(() => readText(HEADERS[key][0], cell, PROSE.has(key) ? LONGEST_PROSE : undefined));
      if (!text.ok && VITAL.has(key)) problems.push(text.error.message);
      else if (!text.ok) notes.push(`Left out: ${text.error.message}`);
      else {
        const clean = (key === 'name' ? text.value : withoutMarkup(text.value)).replace(/\s{2,}|[^\S ]/g, ' ').trim();
        if (!isBlank(clean)) row[key] = clean;
      }
    }
    const fields = toFields(row);
    const dex = toNumber(row.dex);
    // A sheet's 0 may be a blank, but in these columns it is far more likely +0. Accounts write -1 as (1).
    for (const key of SAVES) {
      fields[key] = fields[key]?.replace(/(?<=^[+-]?\d+)(?: ?[(;*]|, ).*/, '').replace(/^\((\d+)\)$|^(\d+)-$/, '-$1$2');
      if (toNumber(cells[at]?.[table.columns[key]]) === 0) fields[key] ??= '0';
    }
    if (has('init')) fields.init ??= '0';
    else if (dex !== undefined) {
      fields.init = String(abilityModifier(dex) + (/improved initiative/i.test(row.feats ?? '') ? 4 : 0));
      notes.push('Init is worked out from Dex and feats.');
    }
    if (!DEFENCES.some(has) && !has('grapple'))
      notes.push('The table has no DR, Resist or Immune column; add any that apply.');
    if (has('cr') && !has('specialAttacks') && !has('actions'))
      notes.push('The table has no Special Attacks column; add any to Actions.');
    yield {
      fields,
      text: rowText(cells[table.header] ?? [], cells[at] ?? []),
      paragraphs: row.prose ? readParagraphs(row.prose) : undefined,
      older: has('grapple'),
      raging: /-2 rage/i.test(fields.acParts ?? ''),
      notes,
      problems,
    };
  }
}
