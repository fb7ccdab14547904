import { BONUS, isDash } from '../input/cell.ts';
import type { Problem } from '../input/problem.ts';
import { refuse, shorten } from '../input/refusal.ts';
import { ONE_CREATURES_WORTH, remembered } from '../input/remembered.ts';
import { MECHANICS } from '../mechanics/index.ts';
import { parseBracket, type Unread } from './attack-bracket.ts';
import { BEFORE_DAMAGE, CRITICAL, LOOKS_LIKE_DAMAGE, splitAttacks } from './attack-parts.ts';
import { allMatches, maskBrackets, splitClauses, withoutBrackets } from '../creature/clauses.ts';
import type { FullAttack, Weapon } from '../creature/creature.ts';
import { DAMAGE_TYPES, isWeaponType, QUALITIES } from '../creature/damage-types.ts';
import {
  findSlip,
  gripOf,
  isNaturalWeapon,
  isRangedWeapon,
  materialsAndPowers,
  usualDamageTypes,
} from './weapon-names.ts';

const EXPECTED = 'an attack such as greatsword +14/+9 (2d6+9/19-20)';
const MOST_SWINGS = 100;
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
/** A count in words needs a plural, or a `nine-ring broadsword` that lost its hyphen would swing nine times. */
const LEADING_COUNT = new RegExp(
  String.raw`^(?:up to )?(\d+|(?:${COUNT_WORDS.join('|')})(?= .*s$))(?: ?x)? (?!x)`,
  'i',
);
const TRAILING_COUNT = /(?<![a-z])x ?(\d+)\b|\((\d+)\)/i;
const NEVER_MISSES = /\b(?:swarm|troop|mob|auto(?:matic)?)\b/i;

/** A second damage in the same brackets, for the other hand or the other end: `1d6+3/1d6+1`. */
const NEXT_HAND = /(?<=\d) ?[/,] ?(?=\d+d\d+(?:[+-]\d+)?(?:$|\/|, ?\d))/;

interface Form {
  readonly name: string;
  readonly bonuses: string;
  /** `melee touch`. */
  readonly mode: string;
  readonly hit: string;
  /** What follows the bracket and means nothing. */
  readonly rest: string;
}

/** Older modules print `+6 melee (1d6+5, 2 claws)`. */
function withNameFromBrackets(form: Form): Form {
  const { text: name = '' } = splitClauses(form.hit, /,/g).slice(1).at(-1) ?? {};
  if (
    !/[a-z]{3}/i.test(name) ||
    /\dd\d|^crit|^(?:non-?lethal|subdual)$/i.test(name) ||
    DAMAGE_TYPES.find(name.replace(/^\d+/, ''))
  )
    return form;
  return { ...form, name, hit: form.hit.slice(0, form.hit.lastIndexOf(name)).replace(/, ?$/, '') };
}

const MODE_AFTER = /^(?:[ *]{0,2}(?:melee|ranged|touch|attacks?|each|thrown)\b)+/i;
/** A footnote's mark, or a distance. */
const HARMLESS = /^[ *]*(?:\(?(?=.*(?:range|reach|ft|feet))(?:range|reach|increment|at|ft|feet|[\d .:-])+\)?)?$/i;

/** Takes in what follows the bracket: `x3`, `melee`, `fire`, `plus grab`. */
function withTail(form: Omit<Form, 'rest'>, tail: string): Form {
  if (!tail) return { ...form, rest: '' };
  let { hit, mode } = form;
  let rest = tail;
  const take = (pattern: RegExp) => {
    const [taken = ''] = pattern.exec(rest) ?? [];
    rest = rest.slice(taken.length);
    return taken;
  };
  mode += take(MODE_AFTER);
  // After a claw, `x2` may as well count the claws.
  const counts = isNaturalWeapon(form.name.toLowerCase()) && /^ ?x ?2$/i.test(rest);
  const critical = counts ? '' : take(CRITICAL).replace(/^[ /(]+|\)$/g, '');
  mode += take(MODE_AFTER);
  const word = rest.replace(/[()]/g, '').trim();
  if (DAMAGE_TYPES.find(word) || /^(?:non-?lethal|subdual)$/i.test(word)) hit += take(/.*/) && ` ${word}`;
  else if (QUALITIES.find(word)) hit += take(/.*/) && `, ${word}`;
  else hit += ` ${take(/^ ?(?:plus|\+).*/i)}`;
  return {
    ...form,
    mode,
    hit: hit.trimEnd() + (critical && `/${critical}`),
    rest: HARMLESS.test(rest) ? '' : rest.trim(),
  };
}

function findForm(text: string, field: string): Form | undefined {
  const masked = maskBrackets(text);
  const match = allMatches(masked, BEFORE_DAMAGE).at(-1);
  const open = match ? match.index + match[0].indexOf('(') : masked.lastIndexOf('(');
  const close = masked.indexOf(')', open);
  if (open >= 0 && close < 0) refuse(field, text, EXPECTED, 'with a bracket left open');
  const after = text.slice(close + 1);
  const hit = text.slice(open + 1, close);
  if (match) {
    // `longbow +7 (range 100 ft.) (1d8)` has a remark before its damage.
    if (!/\dd\d/i.test(hit) && /^ ?\( ?\d+d\d/i.test(after)) return findForm(text.slice(0, open) + after.trim(), field);
    const name = text.slice(0, match.index).trim();
    const form = withTail({ name, bonuses: match[1] ?? '', mode: match[2] ?? '', hit }, after);
    if (/\dd\d/i.test(withoutBrackets(form.rest))) refuse(field, text, EXPECTED);
    return name ? form : withNameFromBrackets(form);
  }
  if (open >= 0 && NEVER_MISSES.test(masked))
    return withTail({ name: text.slice(0, open).trim(), bonuses: '', mode: '', hit }, after);
  if (!LOOKS_LIKE_DAMAGE.test(text) || (open >= 0 && !/\dd\d/i.test(masked) && !parseBracket(hit, field).damage))
    return undefined;
  return refuse(
    field,
    text,
    EXPECTED,
    open < 0 ? 'with no brackets around its damage' : 'with no attack bonus before its damage',
  );
}

function readSwings(form: Form, text: string, field: string): { name: string; bonuses: number[] } {
  const written = form.name.replace(/^(?:melee|ranged)\b:? ?(?!touch)/i, '').replace(/[:*]$/, '');
  const leading = LEADING_COUNT.exec(written);
  const trailing = TRAILING_COUNT.exec(form.mode) ?? TRAILING_COUNT.exec(written);
  const stated = leading?.[1] ?? trailing?.[1] ?? trailing?.[2] ?? '1';
  const count = COUNT_WORDS.indexOf(stated.toLowerCase()) + 1 || Number(stated);
  const rest = written.slice(leading?.[0].length);
  const name = (trailing ? rest.replace(TRAILING_COUNT, '').replace('  ', ' ') : rest).trim();
  const each = form.bonuses ? form.bonuses.split('/').map((bonus) => Number(bonus.replaceAll(' ', '')) | 0) : [];
  if (/\dd\d/i.test(withoutBrackets(name))) refuse(field, text, EXPECTED);
  if (count < 1 || count * each.length > MOST_SWINGS) refuse(field, text, `1 to ${MOST_SWINGS} swings of one weapon`);
  if (each.some((bonus) => Math.abs(bonus) > BONUS.max)) refuse(field, text, `an attack bonus of at most ${BONUS.max}`);
  // `2 flails +12/+7` is four swings, where `2 claws +8/+8` and `2 swords +8/+6` list each swing.
  const iterative = each.every((bonus, at) => bonus === (each[0] ?? 0) - 5 * at);
  if (!iterative && each.length < count)
    refuse(field, text, 'one bonus for them all, or one for each', {
      cause: `which has ${count} weapons and ${each.length} bonuses`,
      code: 'contradiction',
    });
  return { name, bonuses: iterative && count > 1 ? Array.from({ length: count }, () => each).flat() : each };
}

export interface ReadPart {
  /** None if the part does nothing that can be run, and several if its swings differ in damage. */
  readonly weapons: readonly Weapon[];
  /** Harm that no total includes. */
  readonly leftOut: readonly string[];
  readonly unread: readonly Unread[];
}

function readPart(text: string, field: string): ReadPart {
  const form = findForm(text, field);
  if (!form) {
    const unread = sharesNumbers(text) || !/[(\d]/.test(text) ? [{ text, needs: 'a bonus and damage' }] : [];
    return { weapons: [], leftOut: [text], unread };
  }
  const hands = form.hit.split(NEXT_HAND);
  const hits = (hands.every((hand) => hand === hands[0]) ? hands.slice(0, 1) : hands).map((hand) =>
    parseBracket(hand, field),
  );
  const leftOut = hits.flatMap((hit) => hit.leftOut);
  const unread = hits.flatMap((hit) => hit.unread);
  if (form.rest) unread.push({ text: form.rest });
  if (hits.every((hit) => !hit.damage)) return { weapons: [], leftOut: leftOut.length > 0 ? [text] : [], unread };
  const { name, bonuses } = readSwings(form, text, field);
  if (hits.length > 1 && hits.length !== bonuses.length)
    refuse(field, text, 'one damage for all its swings, or one for each');

  const lower = withoutBrackets(name).toLowerCase();
  const slip = findSlip(lower);
  if (slip) unread.push({ text: slip[0], suggestion: slip[1] });
  const words = `${form.name} ${form.mode}`.toLowerCase();
  const ranged = /\b(?:ranged|thrown)\b/.test(words) || (!/\bmelee\b/.test(words) && isRangedWeapon(lower));
  const touch = /\b(?:(?<!ghost[ -])touch(?:es)?|incorporeal|rays?)\b/.test(words);
  const weapons = hits.flatMap(
    ({ damage, threat, multiplier, nonlethal, types, qualities, riders }, hand): Weapon[] => {
      if (!damage) return [];
      const physical = isWeaponType(damage.base.type) && damage.base.type !== 'precision';
      const weapon = {
        name,
        bonuses: hits.length > 1 ? bonuses.slice(hand, hand + 1) : bonuses,
        damage: physical ? { base: { dice: damage.base.dice, type: 'weapon' as const }, extra: damage.extra } : damage,
        threat,
        multiplier,
        ranged,
        touch,
        incorporeal: /\bincorporeal\b/.test(words),
        grip: gripOf(lower, words),
        nonlethal,
        qualities: [
          ...new Set([...materialsAndPowers(name.toLowerCase().replace(/\([^()]*\d[^()]*\)/g, '')), ...qualities]),
          ...(physical && !types.length ? usualDamageTypes(lower) : new Set(types)),
        ],
        riders,
        leftOut: hand === 0 ? leftOut : [],
      };
      return [{ ...weapon, hooks: MECHANICS.flatMap((it) => it.weapon?.(weapon) ?? []) }];
    },
  );
  return { weapons, leftOut, unread };
}

/** The importer checks each part, and the roster then reads it again. */
export const parseAttackPart = remembered(readPart, ONE_CREATURES_WORTH);

function toRemark(field: string, { text, suggestion, needs }: Unread): Problem {
  const why = needs ? `needs ${needs}, and is left out` : 'is not understood, and changes nothing';
  return {
    kind: 'reminder',
    code: suggestion ? 'near-miss' : 'left-over',
    ...(suggestion && { suggestion }),
    message: `"${shorten(text)}" in ${field} ${why}.${suggestion ? ` Did you mean "${suggestion}"?` : ''}`,
  };
}

/**
 * The full attacks that `or` separates. A part that does nothing that can be run is in the `leftOut` of a weapon
 * beside it. Words that are not understood go to `remarks`, and are refused if there is nowhere for them to go.
 */
export function parseAttacks(text: string, field = 'Attack', remarks?: Problem[]): FullAttack[] {
  if (isDash(text)) return [];
  const attacks: { weapons: Weapon[]; leftOut: string[] }[] = [];
  let before = '';
  for (const part of splitAttacks(text, field)) {
    const { weapons, leftOut, unread } = parseAttackPart(part.text, field);
    let attack = attacks.at(-1);
    if (!part.alternative && weapons.length > 0 && sharesNumbers(before))
      refuse(field, text, 'a bonus and damage for each attack', `where "${before}" has none`);
    if (!attack || (part.alternative && attack.weapons.length > 0))
      attacks.push((attack = { weapons: [], leftOut: [] }));
    attack.weapons.push(...weapons);
    if (weapons.length === 0) attack.leftOut.push(...leftOut);
    for (const words of unread) {
      if (remarks) remarks.push(toRemark(field, words));
      else if (!words.needs)
        refuse(field, text, EXPECTED, {
          cause: `where "${words.text}" is not understood`,
          suggestion: words.suggestion,
        });
    }
    before = part.text;
  }
  return attacks.flatMap(({ weapons: [first, ...others], leftOut }) =>
    first ? [[leftOut.length > 0 ? { ...first, leftOut: [...first.leftOut, ...leftOut] } : first, ...others]] : [],
  );
}

/** The claws of `2 claws and bite +5 (1d4)` may or may not have the bite's numbers. */
function sharesNumbers(part: string): boolean {
  return !part.includes('(') && !/touch/i.test(part) && usualDamageTypes(part.toLowerCase()).length > 0;
}
