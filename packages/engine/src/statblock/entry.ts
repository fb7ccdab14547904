import { abilityModifier, SIZE_WORDS } from '../creature/creature.ts';
import { parseHitDice } from '../creature/hit-dice.ts';
import { ROSTER_COLUMNS, ROSTER_HEADERS, type RosterEntry, type RosterKey } from '../creature/roster-columns.ts';
import { isDash, toNumber } from '../input/cell.ts';
import { toCell } from '../input/column.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { list } from '../input/words.ts';
import { readArmor } from './armor.ts';
import { joinAttacks } from './attack-line.ts';
import { readDefences } from './defence-lines.ts';
import type { Imported, Printed } from './printed.ts';

const ROSTER_KEYS = keysOf(ROSTER_HEADERS);
const WORDS = new Set<RosterKey>([
  'name',
  'side',
  'size',
  'type',
  'race',
  'class',
  'feats',
  'attack',
  'dr',
  'resist',
  'immune',
  'vulnerable',
]);

/** What a fight needs. */
const EXPECTED = ['size', 'ac', 'touch', 'flatFooted', 'init', 'fort'] as const;

type Draft = Partial<Record<RosterKey, string | number>>;

/** Keeps the dice and leaves what some blocks add in the same brackets: `10d8+40; fast healing 5`. */
function readDice(draft: Draft, notes: string[]): void {
  const written = String(draft.hitDice ?? '').replace(/^\((.*)\)$/, '$1');
  if (!written) return;
  const level = /^(\d+) ?(?:hd|hit dice)$/i.exec(written)?.[1];
  if (level) {
    draft.level ??= level;
    draft.hitDice = undefined;
    return;
  }
  const text = written
    .replace(/[;,] ?(?:fast healing|regeneration|currently|see)\b.*/i, '')
    .replace(/ ?\([^()]*\)/g, '');
  draft.hitDice = text;
  const dice = attempt(() => parseHitDice(text));
  if (!dice.ok) return;
  const { terms, count, bonus } = dice.value;
  const stated = Number(/^(\d+) ?hd/i.exec(text)?.[1] ?? count);
  if (stated !== count) notes.push(`It is printed as ${stated} HD, but its dice come to ${count}; the dice are used.`);

  const hp = toNumber(draft.hp);
  if (hp === undefined) {
    if (draft.hp === undefined && draft.maxVigor === undefined)
      notes.push('Found no hit points, so the dice are used.');
    return;
  }
  const con = toNumber(draft.con);
  const average = terms.reduce((sum, term) => sum + (term.count * (term.sides + 1)) / 2, 0);
  const bonuses = bonus === undefined && con !== undefined ? [0, count * abilityModifier(con)] : [bonus ?? 0];
  // A character's first die may be full, whichever class it came from.
  const firstDie = [0, ...terms.map((term) => (term.sides - 1) / 2)];
  if (!bonuses.some((flat) => firstDie.some((extra) => Math.abs(Math.max(average + extra + flat, 1) - hp) <= 1)))
    notes.push(
      `Its ${hp} hit points disagree with ${text}, which averages ${Math.floor(average + (bonus ?? 0))}; the ${hp} stand.`,
    );
}

/** A character whose block prints no dice has a Hit Die for each class level. */
function readLevelFromClass(draft: Draft, notes: string[]): void {
  if (draft.hitDice || draft.level || !draft.hp || !/^(?:$|humanoid(?!.*giant))/i.test(String(draft.type ?? '')))
    return;
  draft.level = String(draft.class ?? '')
    .match(/\d+/g)
    ?.reduce((sum, levels) => sum + Number(levels), 0);
  if (draft.level) notes.push(`No Hit Dice are printed, so its ${draft.level} class levels are taken as all it has.`);
}

function toValue(key: RosterKey, value: string | number): string | number {
  if (WORDS.has(key)) return key !== 'name' && String(value).length < 5 && isDash(value) ? '' : value;
  const number = typeof value === 'string' && /^[+-]?\d{1,9}$/.test(value) ? Number(value) : toNumber(value);
  if (number === 0) return toCell(ROSTER_COLUMNS[key], 0);
  if (number !== undefined || !isDash(value)) return number ?? value;
  return ROSTER_COLUMNS[key].kind === 'score' ? '-' : '';
}

/** `ToughnessB` marks a bonus feat, and other raised letters name the book. */
function withoutFeatMarks(feats: string): string {
  const clean = feats.replace(/(?<=[a-z)])(?: ?B|[A-Z]{1,4})(?=,|$| \()|, [BM](?=,|$)/g, '');
  return clean.length > LIMITS.cellText ? clean.slice(0, LIMITS.cellText) : clean;
}

/** Uses up `printed`. */
export function toEntry(printed: Printed): Imported {
  const { fields, notes, problems } = printed;
  const armor = readArmor(printed, notes);
  const draft: Draft = fields;
  const hasAttacks = fields.attack !== undefined || fields.ranged !== undefined;
  Object.assign(draft, readDefences(printed, notes));
  draft.size = fields.size && (SIZE_WORDS.find(fields.size) ?? fields.size);
  draft.feats = withoutFeatMarks(fields.feats ?? '');
  draft.attack = joinAttacks(fields.attack, fields.ranged, notes);
  for (const key of keysOf(armor)) draft[key] ??= armor[key];
  readDice(draft, notes);
  readLevelFromClass(draft, notes);

  const entry: Draft & Pick<RosterEntry, 'name'> = { name: '' };
  const record: Draft = entry;
  for (const key of ROSTER_KEYS) {
    const value = draft[key];
    const clean = value === undefined || value === '' ? '' : toValue(key, value);
    if (clean !== '') record[key] = clean;
  }
  if (printed.raging) notes.push('It is printed while raging, so its Con and hit points include the rage.');
  const missing = EXPECTED.filter((key) => entry[key] === undefined).map((key): string => ROSTER_HEADERS[key][0]);
  if (!hasAttacks) missing.push('Attack');
  if (missing.length > 0 && problems.length === 0)
    notes.push(`Found no ${list(missing)}${entry.size ? '' : '; Medium is assumed'}.`);
  return { entry: entry as RosterEntry, notes: [...new Set(notes)].map((note) => shorten(note, 300)), problems };
}
