import { abilityModifier, SIZE_WORDS } from '../creature/creature.ts';
import { averageOfHitDice, parseHitDice } from '../creature/hit-dice.ts';
import { sumOfLevels } from '../creature/level.ts';
import { ROSTER_COLUMNS, ROSTER_HEADERS, type RosterEntry, type RosterKey } from '../roster/columns.ts';
import { isDash, toNumber } from '../input/cell.ts';
import { toCell } from '../input/column.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { list } from '../input/words.ts';
import { readArmor } from './armor.ts';
import { joinAttacks } from './attack-line.ts';
import { readDefences } from './defence-lines.ts';
import { addItems } from './items.ts';
import { toChallenge } from './numbers.ts';
import type { Imported, Printed } from './printed.ts';
import { Repertoire } from './repertoire.ts';
import { addSpecialAttacks, listSpecials } from './special-attacks.ts';
import { readSpellLists } from './spell-lists.ts';
import { addSpells } from './spells.ts';
import { readTraits } from './traits.ts';

const ROSTER_KEYS = keysOf(ROSTER_HEADERS);

/** Text that may also be a bare number. */
const FIGURES = new Set<RosterKey>(['hitDice', 'regeneration', 'cr']);

/** What a fight needs. */
const EXPECTED = ['size', 'ac', 'touch', 'flatFooted', 'init', 'fort', 'ref', 'will'] as const;

/** The start of `+15 temporary` or `plus 20-hp force field`. */
const NAMED_POINTS = /,? ?(?:\+|plus) ?(\d+)[ -](?:hp |hit points? )?(?!plus|and)(?=[a-z]{2})/gi;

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
  // A remark is a clause with a word in it, unless it is the total that comes first.
  const [, own = '', remark] =
    /^(.*?)(?:[;,] ?((?! ?(?:\d+ ?(?:hd|hit dice)|plus|and))(?! ?\d+d\d)[^;,]*[a-z]{2}.*))?$/i.exec(written) ?? [];
  if (remark && /\d/.test(remark) && !/fast healing|regeneration|currently/i.test(remark))
    notes.push(`"${shorten(remark)}", beside its Hit Dice, is passed over.`);
  const text = own
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/(?<=[+ ]\d{1,2}),(?=\d{3}\b)/g, '')
    .replace(NAMED_POINTS, ' plus $1 ');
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
  const average = averageOfHitDice(dice.value, false);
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
  draft.level = sumOfLevels(String(draft.class ?? ''));
  if (draft.level) notes.push(`No Hit Dice are printed, so its ${draft.level} class levels are taken as all it has.`);
}

function toValue(key: RosterKey, value: string | number): string | number {
  if (ROSTER_COLUMNS[key].kind === 'text' && !FIGURES.has(key))
    return key !== 'name' && String(value).length < 5 && isDash(value) ? '' : value;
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

function readChallenge(written: string | undefined, notes: string[]): string | undefined {
  const cr = written && toChallenge(written);
  if (written && !cr && !isDash(written))
    notes.push(`Its CR, "${shorten(written)}", cannot be read. Excel makes a date of 1/2.`);
  return cr;
}

/** Character builders list these among a creature's other qualities. */
const MISPLACED = /\bchannel (?:\w+ )?energy|^(?:(?:greater |mighty )?rage|bombs?|sneak attack)$/;

/** Its attacks, actions and traits, and the names of all else that it does. */
function readRepertoire(printed: Printed): Pick<RosterEntry, 'attack' | 'actions' | 'uses' | 'traits' | 'leftOut'> {
  const { fields } = printed;
  const repertoire = new Repertoire(printed);
  const spells = readSpellLists(fields.spells ?? '');
  const listed = listSpecials(fields.specialAttacks).filter(
    ({ name }) => spells.length === 0 || !/^(?:spells|spell-like abilities|psionics)$/.test(name),
  );
  const misplaced = listSpecials(fields.qualities).filter(
    ({ name }) => MISPLACED.test(name) && !listed.some((it) => it.name === name),
  );
  const attacker = { printed, specials: [...listed, ...misplaced], repertoire };
  const traits = readTraits(printed, spells, repertoire);
  const attack = joinAttacks(attacker);
  addSpecialAttacks(attacker);
  addSpells(spells, printed, repertoire);
  addItems(printed, repertoire);
  if (/\d.*[a-z]{2}/i.test(fields.sr ?? '')) {
    repertoire.leaveOut(`SR ${fields.sr}`);
    fields.sr = undefined;
  }
  // These feats are worked out from the base attack.
  if (fields.baseAttack === undefined)
    for (const feat of fields.feats?.match(/\b(?:power attack|deadly aim)\b/gi) ?? []) repertoire.leaveOut(feat);
  return { attack, traits, ...repertoire.cells() };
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
  draft.cr = readChallenge(fields.cr, notes);
  for (const key of keysOf(armor)) draft[key] ??= armor[key];
  readDice(draft, notes);
  readLevelFromClass(draft, notes);
  Object.assign(draft, readRepertoire(printed));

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
  return {
    entry: entry as RosterEntry,
    text: printed.text,
    notes: [...new Set(notes)].map((note) => shorten(note, 300)),
    problems,
  };
}
