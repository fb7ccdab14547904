import { parseDice } from '../dice/index.ts';
import { LIMITS } from '../input/limits.ts';
import { nearest } from '../input/nearest.ts';
import { attempt, refuse } from '../input/refusal.ts';
import { splitClauses, withoutBrackets, type Clause } from '../creature/clauses.ts';
import type { Consequence } from '../creature/consequence.ts';
import type { Damage, DamageDice } from '../creature/creature.ts';
import { DAMAGE_TYPES, isPhysical, QUALITIES, type DamageType } from '../creature/damage-types.ts';
import { LAST_AMOUNT, NEXT_TERM, splitAmount, toDamageDice } from '../creature/damage.ts';
import { CONDITION_WORDS, EFFECT_NAMES } from '../creature/known-effects.ts';
import { DESCRIPTORS, type Descriptor } from '../creature/descriptors.ts';
import { described, readConsequences } from './consequences.ts';
import { readRider, RIDER_WORDS, takeTime, TIME } from './rider.ts';
import { joinSave, takeSave, type Save } from '../creature/save.ts';

/** `/19-20/x3` in its many spellings. A bare `x3` needs a separator in the log, where `1d4x10` is dice. */
const THREAT =
  /(?:[/,; ] ?)(?:crit(?:ical)?\.?:? ?)?(?:(\d\d) ?- ?20(?!\d)|(?<=\/ ?|[,;] ?(?=\d\d ?\/? ?x))(1[1-9]|20)(?![\dd]))/;
const MULTIPLIER = /(?:[/,;] ?)?(?:crit(?:ical)?\.?:? ?)?(?<![a-z])[x*] ?(\d+)|\/ ?([2-4])x?(?= ?$| plus)/;

/** Amounts of something other than hit point damage. */
const NOT_HIT_POINTS =
  /\b(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability|bleed(?:ing)?|drain|levels?|rounds?|minutes?|hours?|days?|burn|poison|disease|grab|ft|feet|splash|persistent|ongoing|temporary)\b/;

/** Damage that depends on the target or the roll, which no total can include. */
const CONDITIONAL = /\b(?:vs|versus|against|if|when|while|on an?|to (?!hit))\b/;

const ALIGNED = /^(?:good|evil|law(?:ful)?|chaos|chaotic|axiomatic|anarchic|profane|sacred|vile|magic(?:al)?)$/;
const INITIALS: Readonly<Record<string, DamageType>> = { b: 'bludgeoning', p: 'piercing', s: 'slashing' };

/** Amounts that no rule here asks about. */
const NOT_RUN =
  /^[\dd+ -]+(?:points? (?:of )?)?(?:permanent |temporary )?(?:str|dex|int|wis|cha|ability|burn|poison|disease|splash)|^\D*\d+[ -]?(?:ft|feet)\b\D*$/;
const SLIPS = [
  'nonlethal',
  'magic',
  'silver',
  'adamantine',
  'slashing',
  'piercing',
  'bludgeoning',
  'negates',
  ...RIDER_WORDS,
];
const TIME_APART = new RegExp(`, ?(?=(?:for )?${TIME})`, 'g');

/** Words that were passed over. */
export interface Unread {
  readonly text: string;
  /** What they may be a slip for. */
  readonly suggestion?: string;
  /** What they lack, if they are known. */
  readonly needs?: string;
}

/** What the brackets after an attack bonus say. */
export interface Bracket {
  /** `undefined` if it does nothing that can be run. */
  damage: Damage | undefined;
  readonly threat: number;
  readonly multiplier: number;
  nonlethal: boolean;
  /** Physical damage types that are spelled out. */
  readonly types: string[];
  /** What else it is said to overcome damage reduction with. */
  readonly qualities: string[];
  readonly riders: Consequence[];
  /** Harm that no total includes: `2d6 vs. good`, `poison`. */
  readonly leftOut: string[];
  readonly unread: Unread[];
}

function findType(words: string): DamageType | undefined {
  const first = words.split(/ or |\//, 1)[0] ?? '';
  return DAMAGE_TYPES.find(first) ?? INITIALS[first] ?? (ALIGNED.test(first) ? 'spell' : undefined);
}

/** Inner brackets are remarks, unless they hold a damage type or a rider's numbers. */
function flatten(text: string): string {
  if (!/[([]/.test(text)) return text;
  const opened = text.replace(/(?<![a-z])([a-z]*) ?[([]([^()[\]]*)[)\]]/g, (all, word: string, inside: string) =>
    findType(inside) ||
    CONDITION_WORDS.find(word) ||
    (/^(?:bleed|drain|damage|con|levels?|rounds?|minutes?)$/.test(word) &&
      /^(?:\d[\dd+]*$|dc|fort|ref|will)/.test(inside))
      ? `${word} ${inside}`
      : all,
  );
  return withoutBrackets(opened);
}

/** Reads the terms of one bracket in order, since a save belongs to the term before it. */
class Reader {
  readonly parts: DamageDice[] = [];
  /** What the last term was, and how it was written. */
  #last: { kind: 'damage' | 'rider' | 'other'; text: string } = { kind: 'damage', text: '' };
  readonly #bracket: Bracket;
  readonly #field: string;
  readonly #text: string;

  constructor(bracket: Bracket, field: string, text: string) {
    this.#bracket = bracket;
    this.#field = field;
    this.#text = text;
  }

  read({ joint, text }: Clause): void {
    const { rest, save } = takeSave(this.#field, text);
    const [, term = '', dc] = /^[ ,]*(.*?)[ ,]*(\bdc:? ?\d.*)?$/.exec(rest) ?? [];
    const awaitsSave = this.#last.kind === 'rider' || (this.#last.kind === 'damage' && this.parts.length > 1);
    const opensWithDamage = this.parts.length === 0 && /^\d*d\d+(?: ?[+-] ?\d+)? ?\+ ?\d*d\d/.test(term);
    const rider = /[a-z]{3}/.test(term) && !opensWithDamage ? readRider(this.#field, term) : undefined;
    if (rider) {
      this.#bracket.riders.push(rider);
      this.#last = { kind: 'rider', text: term };
    } else if (term) this.#last = { kind: this.#readDamage(term, joint) ? 'damage' : 'other', text: term };
    // Words in front of a DC that are not its kind of save would part it from its rider.
    if (awaitsSave && term && joint === ',' && (save || dc) && this.#last.kind === 'other')
      this.#bracket.unread.push({ text });
    if (save || dc) this.#cover(save, text);
  }

  #cover(save: Save | undefined, text: string): void {
    const { riders, leftOut, unread } = this.#bracket;
    const last = this.#last;
    this.#last = { kind: 'other', text };
    if (last.kind === 'other') {
      if (CONDITION_WORDS.find(last.text)) unread.push({ text: last.text, needs: 'its time, such as 1d4 rounds' });
      return;
    }
    const base = last.kind === 'damage' && this.parts.length > 1 ? this.parts.pop() : undefined;
    const rider = base
      ? ({ event: 'damage', damage: { base, extra: [] } } as const)
      : last.kind === 'rider' && riders.pop();
    if (!rider) unread.push({ text, needs: 'a rider before it, since no save covers the hit' });
    else if (save?.dc) riders.push({ ...rider, save });
    else {
      leftOut.push(last.text);
      unread.push({ text: last.text, needs: 'a whole save, such as Fort DC 17 negates' });
    }
  }

  /** Whether it was hit point damage. Effects are passed over, but an amount of something unknown is refused. */
  #readDamage(term: string, joint: string): boolean {
    const { parts } = this;
    const bracket = this.#bracket;
    let [amount, words] = splitAmount(term);
    if (words) {
      if (/\b(?:non-?lethal|subdual)\b/.test(words) && parts.length <= (amount ? 0 : 1)) bracket.nonlethal = true;
      words = words.replace(/\b(?:non-?lethal|subdual|lethal|damage|dmg|points?|of|hp|extra|each)\b|[*.:]/g, '').trim();
    }
    if (!amount) {
      const [, name = '', dice] = /^([a-z ]*?) ?(\d+d\d+(?:[+-]\d+)?)$/.exec(words) ?? [];
      if (dice && (!name || findType(name))) [amount, words] = [dice, name];
    }
    // `1d6+2 poison` has lost its `plus`, and only the second half of `1d6+1d4 Str` is no hit point damage.
    const bare = parts.length === 0 && amount && /^(?:grab|poison|disease|trip)\b/.test(words);
    const lastAt = bare ? amount.length : NOT_HIT_POINTS.test(words) ? amount.search(LAST_AMOUNT) : -1;
    if (lastAt > 0) {
      parts.push(...toDamageDice(amount.slice(0, lastAt).trim(), undefined, this.#field));
      this.read({ joint: '+', text: term.slice(lastAt + 1).trim() });
      return false;
    }
    const type = words ? findType(words) : undefined;
    if (type && isPhysical(type)) bracket.types.push(type);
    const stray = !words && /^[,;]$/.test(joint) && /^\d+$/.test(amount);
    if (amount && !stray && (type || !words || /^or\b\D*$/.test(words))) {
      parts.push(...toDamageDice(amount, type, this.#field));
      return true;
    }
    const known = NOT_HIT_POINTS.test(words) || (amount && CONDITIONAL.test(words));
    if (!known && (amount || (parts.length === 0 && /\dd|d\d/.test(words))))
      refuse(this.#field, this.#text, 'damage such as 2d6+9/19-20 plus 1d6 fire', {
        cause: `where "${term}" is no known damage`,
        suggestion: DAMAGE_TYPES.nearest(words) ?? nearest(words, SLIPS),
      });
    if (words && !isPhysical(type)) this.#passOver(term, words, type);
    return false;
  }

  #passOver(text: string, words: string, type: DamageType | undefined): void {
    const { qualities, leftOut, unread } = this.#bracket;
    const quality = QUALITIES.find(words) ?? (words === 'ghost touch' ? words : undefined);
    if (quality) return void qualities.push(quality);
    const { rest, lasts } = takeTime(this.#field, text);
    const slip = lasts ? EFFECT_NAMES.nearest(rest) : nearest(words, SLIPS);
    const suggestion = slip === words || /^(?:str|dex|int|wis|cha)/.test(words) ? undefined : slip;
    leftOut.push(text);
    if (type) unread.push({ text, needs: 'dice' });
    else if (
      suggestion ||
      words.startsWith('crit') ||
      (/\d/.test(text) && !NOT_RUN.test(text) && !CONDITIONAL.test(words))
    )
      unread.push({ text, suggestion });
  }
}

/** It says what kind of thing it is, goes on, or leaves something after a save, and so is read as an action is. */
const LONG_RIDER =
  /\b(?:poison|disease|death|fear|sleep|mind-affecting|ends|cure|each|objects)\b|1 ?\/ ?(?:round|minute|hour|day)|dc ?\d+ for /;
const NEXT_RIDER = /\bplus\b|\band (?=grab|trip|poison|disease)/g;

function readLongRider(field: string, text: string): readonly Consequence[] | undefined {
  if (!LONG_RIDER.test(text)) return undefined;
  const descriptors: Descriptor[] = [];
  const takeDescriptor = (part: string) => {
    const word = DESCRIPTORS.find(part);
    return word !== undefined && descriptors.push(word) > 0;
  };
  const read = attempt(() => readConsequences(field, '', text, takeDescriptor).consequences);
  // Bare dice beside such a word are the weapon's own, and an effect needs its time.
  const isWhole = (it: Consequence) =>
    it.event === 'damage' ? it.save : it.event !== 'effect' || it.time || it.effect.changes.ongoing;
  const goesOn = read.ok && read.value.some(({ event }) => event === 'deed');
  if (!read.ok || read.value.length === 0 || !(goesOn || read.value.every(isWhole))) return undefined;
  return read.value.map((it) => described(field, it, descriptors));
}

/** `2d6+9/19-20 plus 1d6 fire and grab`, already tidied. */
export function parseBracket(text: string, field: string): Bracket {
  let written = flatten(text.toLowerCase());
  if (/[a-z]{2}/.test(written))
    written = joinSave(written)
      .replace(TIME_APART, ' ')
      .replace(/\b(sneak attack|precision) ?\+ ?(\d+d\d+)/, '$2 $1');
  const range = THREAT.exec(written);
  if (range) written = written.replace(THREAT, ' ');
  const times = MULTIPLIER.exec(written);
  if (times) written = written.replace(MULTIPLIER, ' ');
  if ((range && THREAT.test(written)) || (times && MULTIPLIER.test(written)))
    refuse(field, text, 'one threat range and one multiplier', { code: 'contradiction' });
  const threat = Number(range?.[1] ?? range?.[2] ?? 20);
  const multiplier = Number(times?.[1] ?? times?.[2] ?? 2);
  if (threat < 2 || threat > 20) refuse(field, text, 'a threat range such as 19-20');
  if (multiplier < 1 || multiplier > LIMITS.multiplier)
    refuse(field, text, `a multiplier of at most x${LIMITS.multiplier}`);

  const lists = { types: [], qualities: [], riders: [], leftOut: [], unread: [] };
  const bracket: Bracket = { damage: undefined, threat, multiplier, nonlethal: false, ...lists };
  const reader = new Reader(bracket, field, text);
  for (const { text: segment } of LONG_RIDER.test(written) ? splitClauses(written, NEXT_RIDER) : [{ text: written }]) {
    const riders = readLongRider(field, segment);
    if (riders) bracket.riders.push(...riders);
    else
      for (const term of splitClauses(segment.replace(/\/(?= ?[a-z]{3}| *$| +plus)/g, ','), NEXT_TERM))
        reader.read(term);
  }
  const [base, ...extra] = reader.parts.filter(({ dice }) => dice.count > 0 || dice.max > 0);
  if (base) bracket.damage = { base, extra };
  else if (bracket.riders.length > 0) bracket.damage = { base: { dice: parseDice('0', field), type: 'spell' }, extra };
  return bracket;
}
