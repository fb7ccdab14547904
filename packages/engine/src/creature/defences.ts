import { isDash } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { splitClauses, tidy, withoutBrackets } from './clauses.ts';
import type { DamageReduction, Defences, Immunity, Regeneration } from './creature.ts';
import { DAMAGE_TYPES, ENERGY_TYPES, QUALITIES, WEAPON_TYPES, type DamageType } from './damage-types.ts';

export interface DefenceTexts {
  readonly dr: string;
  readonly resist: string;
  readonly immune: string;
  readonly vulnerable: string;
}

const NEXT_ITEM = /[,;&/]|\b(?:and|or)\b/g;
const NEXT_REDUCTION = /(?:[,;]|\band\b|\bor\b| )(?= ?(?:dr ?)?\d+ ?\/)|;/g;
const FIVE_ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic'] as const;

/** What a kind of creature is immune to in both editions. Undead, constructs and plants differ on criticals, so none is implied. */
const TRAITS: readonly (readonly [RegExp, readonly Immunity[]])[] = [
  [/^(?:ooze|elemental|swarm|incorporeal)(?: traits| immunities)?$|^amorphous$/, ['critical hits']],
  [/^(?:undead|construct)(?: traits| immunities)?$/, ['nonlethal']],
  [/^crit(?:ical)?s?(?: hits?)?$/, ['critical hits']],
  [/^(?:non-?lethal|subdual)$/, ['nonlethal']],
  [/^(?:weapons?|physical)$/, WEAPON_TYPES],
  [/^(?:all )?energy$/, FIVE_ENERGIES],
];

/** Words that the log takes for a damage type, but that mean something narrower in a list of defences. */
const NO_DEFENCE_TYPE = /^(?:sneak|precision|bane|untyped|spell|holy|unholy|divine|energy)/;

function lowered(field: string, text: string): string {
  return !text || isDash(text) ? '' : tidy(field, text).toLowerCase().replace(/\.$/, '');
}

function findType(word: string): DamageType | undefined {
  return NO_DEFENCE_TYPE.test(word)
    ? undefined
    : (DAMAGE_TYPES.find(word) ?? DAMAGE_TYPES.find(word.replace(/s$/, '')));
}

/** One letter added, dropped or changed, or two swapped. */
function isOneSlipFrom(word: string, known: string): boolean {
  if (word === known || Math.abs(word.length - known.length) > 1) return false;
  let at = 0;
  while (word[at] === known[at]) at++;
  const rest = (mine: number, theirs: number) => word.slice(at + mine) === known.slice(at + theirs);
  return (
    rest(1, 1) || rest(1, 0) || rest(0, 1) || (word[at] === known[at + 1] && word[at + 1] === known[at] && rest(2, 2))
  );
}

function refuseTypo(field: string, text: string, word: string, known: readonly string[]): void {
  const meant = /^(?:wood|gold|food)$/.test(word) ? undefined : known.find((it) => isOneSlipFrom(word, it));
  if (meant) refuse(field, text, `"${meant}"`, `where "${word}" looks mistyped`);
}

function readAmount(field: string, text: string, digits: string): number {
  return Number(digits) <= LIMITS.amount ? Number(digits) : refuse(field, text, `at most ${LIMITS.amount}`);
}

function readQualities(word: string, text: string): string[] {
  const bare = word.replace(/[- ](?:aligned|weapons?|damage)\b/g, '');
  // The oldest blocks name the enhancement bonus that is needed.
  const known = /^\+\d$/.test(bare) ? 'magic' : QUALITIES.find(bare);
  if (known) return [known];
  const several = bare.split(/ (?!iron)/).map((it) => QUALITIES.find(it));
  if (several.every((it) => it !== undefined)) return several;
  if (!/^[a-z][a-z' -]*$/.test(bare))
    refuse('DR', text, 'an amount and what overcomes it, such as 10/cold iron or 5/-');
  refuseTypo('DR', text, bare, QUALITIES.words);
  return [bare];
}

function parseReductions(text: string): DamageReduction[] {
  return splitClauses(lowered('DR', text), NEXT_REDUCTION).flatMap((clause) => {
    const entry = withoutBrackets(clause.text)
      .replace(/^(?:dr|damage reduction):? ?/, '')
      .replace(/ ?,$/, '');
    if (!entry) return [];
    if (/\((?:[^()]* )?(?:only|ranged|vs|against)\b/.test(clause.text))
      refuse('DR', text, 'a reduction that always applies', 'which applies only sometimes');
    const [, digits = '', by = ''] =
      /^(\d+)(?: ?\/ ?(.*))?$/.exec(entry) ??
      refuse('DR', text, 'an amount and what overcomes it, such as 10/cold iron or 5/-');
    const amount = readAmount('DR', text, digits);
    if (!by || isDash(by)) return [{ amount, overcomeBy: [] }];
    // A comma means whichever word ends its list.
    const choices = by.split(/\band\b|&/.test(by) || !/\bor\b/.test(by) ? /\bor\b/ : /\bor\b|,/);
    const overcomeBy = choices
      .map((choice) => splitClauses(choice, /,|&|\band\b/g).flatMap((word) => readQualities(word.text, text)))
      .filter((words) => words.length > 0);
    return [{ amount, overcomeBy }];
  });
}

/** `acid 5, fire 10`, `10 fire`, or `cold and fire 10`, where one amount serves the types before it. */
function parseResistances(text: string): Map<DamageType, number> {
  const expected = 'damage types with amounts, such as acid 5, fire 10';
  const resist = new Map<DamageType, number>();
  let waiting: DamageType[] = [];
  const written = withoutBrackets(lowered('Resist', text).replace(/\((\d+)\)/g, ' $1'))
    .replace(/\b(?:resist(?:ances?|ant)?|to|damage)\b|:/g, '')
    .replace(/(\d) ?\/ ?(?=[a-z]+ ?(?:$|[,;]))|([a-z]) ?\/ ?(?=\d)/g, '$1$2 ');
  for (const clause of splitClauses(written, NEXT_ITEM)) {
    const pairs = /^\d/.test(clause.text)
      ? clause.text.split(/(?<=[a-z]) (?=\d)/)
      : clause.text.split(/(?<=\d) (?=[a-z])/);
    for (const pair of pairs) {
      const [, before, word = '', after] = /^(\d+)?(\D+)(\d+)?$/.exec(pair) ?? refuse('Resist', text, expected);
      const type = findType(word.trim());
      const all = /^(?:all|(?:all )?energy)$/.test(word.trim());
      if ((!type && !all) || (before && after)) refuse('Resist', text, expected, `where "${pair}" is not one`);
      waiting.push(...(type ? [type] : FIVE_ENERGIES));
      const digits = before ?? after;
      if (digits === undefined) continue;
      for (const it of waiting) resist.set(it, Math.max(resist.get(it) ?? 0, readAmount('Resist', text, digits)));
      waiting = [];
    }
  }
  return waiting.length > 0 ? refuse('Resist', text, expected, `where ${waiting[0]} has no amount`) : resist;
}

/** The entries of a list, less those that brackets limit: `fire (120 points)` is a spell that runs out. */
function listed(field: string, text: string, filler: RegExp): string[] {
  return splitClauses(lowered(field, text), NEXT_ITEM)
    .filter((clause) => !/\((?:partial|\d+ (?:points|hp))/.test(clause.text))
    .flatMap((clause) => {
      const entry = withoutBrackets(clause.text).replace(filler, '').trim();
      const words = entry.split(' ');
      if (words.length > 1 && words.every((word) => ENERGY_TYPES.some((type) => type === word))) return words;
      if (entry.length > 4)
        refuseTypo(field, text, entry, findType(entry) || entry === 'spells' ? [] : DAMAGE_TYPES.words);
      return [entry];
    });
}

function parseImmunities(text: string): Set<Immunity> {
  const entries = listed('Immune', text, /\b(?:immun(?:e|ity|ities)(?: to|:)? |damage$|(?<=ing )weapons$)/g);
  return new Set(entries.flatMap((entry) => TRAITS.find(([name]) => name.test(entry))?.[1] ?? findType(entry) ?? []));
}

function parseVulnerabilities(text: string): Set<DamageType> {
  const entries = listed('Vulnerable', text, /\b(?:vulnerab(?:le|ility|ilities)(?: to|:)?|damage$)/g);
  return new Set(entries.flatMap((entry) => findType(entry) ?? []));
}

/** Every hit looks at all four, so sharing the empty ones keeps a large roster in the processor's cache. */
const NONE: Defences = { reductions: [], resist: new Map(), immune: new Set(), vulnerable: new Set() };

/** Entries of `immune` and `vulnerable` that are no kind of damage, such as poison or sunlight, are passed over. */
export function parseDefences({ dr, resist, immune, vulnerable }: DefenceTexts): Defences {
  return {
    reductions: dr ? parseReductions(dr) : NONE.reductions,
    resist: resist ? parseResistances(resist) : NONE.resist,
    immune: immune ? parseImmunities(immune) : NONE.immune,
    vulnerable: vulnerable ? parseVulnerabilities(vulnerable) : NONE.vulnerable,
  };
}

/** `5 (acid or fire)`, `10 (good weapons and spells, silver weapons)`, `5/fire`. Any one of the words stops it. */
export function parseRegeneration(text: string): Regeneration {
  const written = tidy('Regeneration', text).toLowerCase();
  const [, digits = '', rest = ''] =
    /^(?:regen(?:eration)?:? ?)?(\d+)(?: ?(?:hp)?(?:\/| per )round)?(?![\d.]|d\d|,\d|\/\d)(.*)$/.exec(written) ??
    refuse('Regeneration', text, 'an amount and what stops it, such as 5 (acid or fire)');
  const stoppedBy = splitClauses(rest.replace(/[()[\]]/g, ','), NEXT_ITEM).flatMap((clause) => {
    const word = clause.text
      .replace(/\b(?:weapons?|spells?|effects?|artifacts?|damage|attacks?|aligned|see .*)\b/g, '')
      .replace(/^[ -]+|-? ?$/g, '')
      .trim();
    return word ? (QUALITIES.find(word) ?? findType(word) ?? word) : [];
  });
  return { amount: readAmount('Regeneration', text, digits), stoppedBy: [...new Set(stoppedBy)] };
}
