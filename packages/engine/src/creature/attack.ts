import { isDash } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { allMatches, maskBrackets, splitClauses, tidy, withoutBrackets, type Clause } from './clauses.ts';
import type { FullAttack, Weapon } from './creature.ts';
import { DAMAGE_TYPES, isWeaponType } from './damage-types.ts';
import { parseHit } from './damage.ts';
import { isRangedWeapon, materialsAndPowers, usualDamageTypes } from './weapon-names.ts';

export { parseDamage } from './damage.ts';

const EXPECTED = 'an attack such as greatsword +14/+9 (2d6+9/19-20)';
const MOST_SWINGS = 100;
const MOST_BONUS = 200;

/** The last choice is an `or` that a lost line break ran into the next name. */
const SEPARATOR = /[,;&]|(?<![a-z-])(?:and|or)(?![a-z-])(?<!\bball and)|(?<=\),? )or(?!c\b|bs?\b|cish|gan|n(?!et)|i)/gi;
const MODE = String.raw`(?:[ *]{0,2}(?:melee|ranged|touch|incorporeal|attacks?|each|to hit|thrown|x ?\d{1,2}))`;
const BONUSES = String.raw`[+-] ?\d{1,4}(?: ?\/ ?(?:[+-] ?)?\d{1,4}){0,40}`;

/** Bonuses and the words that may follow them, up to the bracket that holds the damage. */
const BEFORE_DAMAGE = new RegExp(String.raw`(?<![\d/])(${BONUSES})(${MODE}{0,4})[ *]{0,3}\((_*)\)?`, 'gi');
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
/** A count in words needs a plural, or a `nine-ring broadsword` that lost its hyphen would swing nine times. */
const LEADING_COUNT = new RegExp(
  String.raw`^(?:up to )?(\d+|(?:${COUNT_WORDS.join('|')})(?= .*s$))(?: ?x)? (?!x)`,
  'i',
);
const TRAILING_COUNT = /(?<![a-z])x ?(\d+)\b|\((\d+)\)/i;
const LOOKS_LIKE_DAMAGE = /\dd ?\d|(?<![a-z])d\d|\(\d/i;
const NEVER_MISSES = /\b(?:swarm|troop|mob|auto(?:matic)?)\b/i;

/** A second damage in the same brackets, for the other hand or the other end: `1d6+3/1d6+1`. */
const NEXT_HAND = /(?<=\d) ?[/,] ?(?=\d+d\d+(?:[+-]\d+)?(?:$|\/|, ?\d))/;

/** One attack form as written. */
export interface AttackPart {
  readonly text: string;
  /** It starts another full attack. */
  readonly alternative: boolean;
}

/** `+1 flaming, keen longsword` is one name, and so is `Hammer, Light`. */
function startsName(clause: string, next: Clause | undefined): boolean {
  if (!next || !/^(?:\+\d )?[a-z -]+$/i.test(clause) || /touch|melee|ranged/i.test(clause)) return false;
  if (
    next.joint === ',' &&
    /^(?:light|heavy|comp|short|long|bastard|hand|repeating|throwing|spiked)[a-z]*\.? [(+-]/i.test(next.text) &&
    !usualDamageTypes(next.text.toLowerCase()).length
  )
    return true;
  return clause[0] === '+' && !usualDamageTypes(clause.toLowerCase()).length;
}

/** `or` binds loosest: published blocks repeat a secondary attack in each alternative that has it. */
export function splitAttacks(text: string, field: string): AttackPart[] {
  const parts: AttackPart[] = [];
  let start = '';
  let alternative = false;
  const clauses = splitClauses(tidy(field, text).replace(/\.$/, ''), SEPARATOR);
  for (const [at, { joint, text: clause }] of clauses.entries()) {
    if (!start)
      alternative =
        /or/i.test(joint) ||
        /^(?:within|with|when|while|if) /i.test(clause) ||
        (joint === ';' && /^ranged\b/i.test(clause));
    if (startsName(clause, clauses[at + 1])) {
      start += `${clause} `;
      continue;
    }
    const whole = start + clause;
    start = '';
    let from = 0;
    let end = 0;
    // A line break may have been the only separator.
    for (const match of allMatches(maskBrackets(whole), BEFORE_DAMAGE)) {
      if (end > 0 && LOOKS_LIKE_DAMAGE.test(whole.slice(from, end))) {
        parts.push({ text: whole.slice(from, end).trim(), alternative });
        from = end + (/^ ?plus /i.exec(whole.slice(end, end + 6))?.[0].length ?? 0);
        alternative = /^ ?ranged\b/i.test(whole.slice(from, from + 8));
      }
      end = match.index + match[0].length;
    }
    parts.push({ text: whole.slice(from).trim(), alternative });
  }
  return parts;
}

interface Form {
  readonly name: string;
  readonly bonuses: string;
  /** `melee touch`. */
  readonly mode: string;
  readonly hit: string;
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

function findForm(text: string, field: string): Form | undefined {
  const masked = maskBrackets(text);
  const match = allMatches(masked, BEFORE_DAMAGE).at(-1);
  const open = match ? match.index + match[0].indexOf('(') : masked.lastIndexOf('(');
  const close = masked.indexOf(')', open);
  if (open >= 0 && close < 0) refuse(field, text, EXPECTED, 'with a bracket left open');
  const after = text.slice(close + 1);
  const hit = text.slice(open + 1, close) + (/^ ?(?:plus|\+)/i.test(after) ? ` ${after}` : '');
  if (match) {
    if (!hit.endsWith(after) && /\dd\d/i.test(withoutBrackets(after))) refuse(field, text, EXPECTED);
    // `longbow +7 (range 100 ft.) (1d8)` has a remark before its damage.
    if (!/\dd\d/i.test(hit) && /^ ?\( ?\d+d\d/i.test(after)) return findForm(text.slice(0, open) + after.trim(), field);
    const form = { name: text.slice(0, match.index).trim(), bonuses: match[1] ?? '', mode: match[2] ?? '', hit };
    return form.name ? form : withNameFromBrackets(form);
  }
  if (open >= 0 && NEVER_MISSES.test(masked)) return { name: text.slice(0, open).trim(), bonuses: '', mode: '', hit };
  if (!LOOKS_LIKE_DAMAGE.test(text) || (open >= 0 && !/\dd\d/i.test(masked) && !parseHit(hit, field).damage))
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
  if (each.some((bonus) => Math.abs(bonus) > MOST_BONUS))
    refuse(field, text, `an attack bonus of at most ${MOST_BONUS}`);
  // `2 claws +8/+8` says the same thing twice, where `2 flails +12/+7` is four swings.
  const spelledOut = each.length === count && each.every((bonus) => bonus === each[0]);
  return {
    name,
    bonuses: count === 1 || spelledOut || !each.length ? each : Array.from({ length: count }, () => each).flat(),
  };
}

export interface ReadPart {
  /** None if the part deals no hit point damage, and several if its swings differ in damage. */
  readonly weapons: readonly Weapon[];
  /** Damage that applies only sometimes, and is left out. */
  readonly conditional: readonly string[];
}

function readPart(text: string, field: string): ReadPart {
  const form = findForm(text, field);
  if (!form) return { weapons: [], conditional: [] };
  const hands = form.hit.split(NEXT_HAND);
  const hits = (hands.every((hand) => hand === hands[0]) ? hands.slice(0, 1) : hands).map((hand) =>
    parseHit(hand, field),
  );
  if (hits.every((hit) => !hit.damage)) return { weapons: [], conditional: [] };
  const { name, bonuses } = readSwings(form, text, field);
  if (hits.length > 1 && hits.length !== bonuses.length)
    refuse(field, text, 'one damage for all its swings, or one for each');

  const lower = withoutBrackets(name).toLowerCase();
  const words = `${form.name} ${form.mode}`.toLowerCase();
  const ranged = /\b(?:ranged|thrown)\b/.test(words) || (!/\bmelee\b/.test(words) && isRangedWeapon(lower));
  const touch = /\b(?:(?<!ghost[ -])touch(?:es)?|incorporeal|rays?)\b/.test(words);
  const weapons = hits.flatMap(({ damage, threat, multiplier, nonlethal, types }, hand): Weapon[] => {
    if (!damage) return [];
    const physical = isWeaponType(damage.base.type);
    return [
      {
        name,
        bonuses: hits.length > 1 ? bonuses.slice(hand, hand + 1) : bonuses,
        damage: physical ? { base: { dice: damage.base.dice, type: 'weapon' }, extra: damage.extra } : damage,
        threat,
        multiplier,
        ranged,
        touch,
        nonlethal,
        qualities: [
          ...materialsAndPowers(lower),
          ...(physical && !types.length ? usualDamageTypes(lower) : new Set(types)),
        ],
      },
    ];
  });
  return { weapons, conditional: hits.flatMap((hit) => hit.conditional) };
}

/** The importer checks each part, and the roster then reads it again. */
const recentParts = new Map<string, ReadPart>();
const PARTS_KEPT = 64;

export function parseAttackPart(text: string, field: string): ReadPart {
  const part = recentParts.get(text) ?? readPart(text, field);
  if (recentParts.size >= PARTS_KEPT) recentParts.clear();
  recentParts.set(text, part);
  return part;
}

/** The full attacks that `or` separates. Parts that deal no hit point damage are left out. */
export function parseAttacks(text: string, field = 'Attack'): FullAttack[] {
  if (isDash(text)) return [];
  const attacks: Weapon[][] = [];
  let before = '';
  for (const part of splitAttacks(text, field)) {
    const { weapons } = parseAttackPart(part.text, field);
    if (part.alternative || attacks.length === 0) attacks.push([]);
    else if (weapons.length > 0 && sharesNumbers(before))
      refuse(field, text, 'a bonus and damage for each attack', `where "${before}" has none`);
    attacks.at(-1)?.push(...weapons);
    before = part.text;
  }
  return attacks.filter((attack) => attack.length > 0);
}

/** The claws of `2 claws and bite +5 (1d4)` may or may not have the bite's numbers. */
export function sharesNumbers(part: string): boolean {
  return !part.includes('(') && !/touch/i.test(part) && usualDamageTypes(part.toLowerCase()).length > 0;
}
