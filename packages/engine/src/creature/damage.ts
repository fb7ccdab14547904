import { parseDice } from '../dice/index.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { splitClauses, tidy, withoutBrackets } from './clauses.ts';
import type { Damage, DamageDice } from './creature.ts';
import { DAMAGE_TYPES, type DamageType } from './damage-types.ts';

/** `plus`, `and`, a comma, or a `+` beside a word. */
const NEXT_TERM = /(?<![a-z])(?:plus|and)(?![a-z])|[,;&]|(?<=[a-z]{2}\.? ?)\+|\+(?= ?[a-z]{3})/g;
const AMOUNT = /^(?:[\d +\-()*%]|(?<![a-z])(?:d[hl]?|k[hl]?|x)(?![a-z]))*[\d%)]/;

/** The last dice with their bonus, or a second flat number. */
const LAST_AMOUNT = /\+ ?\d*d\d+(?: ?[+-] ?\d+)?$|\+(?<=d\d+ ?[+-] ?\d+ ?\+) ?\d+$/;

/** `/19-20/x3` in its many spellings. A bare `x3` needs a separator in the log, where `1d4x10` is dice. */
const THREAT =
  /(?:[/,; ] ?)(?:crit(?:ical)?\.?:? ?)?(?:(\d\d) ?- ?20(?!\d)|(?<=\/ ?|[,;] ?(?=\d\d ?\/? ?x))(1[1-9]|20)(?![\dd]))/;
const MULTIPLIER = /(?:[/,;] ?)?(?:crit(?:ical)?\.?:? ?)?(?<![a-z])[x*] ?(\d+)|\/ ?([2-4])x?(?= ?$| plus)/;
const TRAILING_CRITICAL = / ?\/ ?(?:\d\d(?: ?- ?20)?(?: ?\/? ?x ?\d\d?)?|x ?\d\d?)(?= ?$| plus )/;

/** Amounts of something other than hit point damage. */
const NOT_HIT_POINTS =
  /\b(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability|bleed(?:ing)?|drain|levels?|rounds?|minutes?|hours?|days?|burn|poison|disease|grab|ft|feet|splash|persistent|ongoing|temporary)\b/;

/** Damage that depends on the target or the roll, which no total can include. */
const CONDITIONAL = /\b(?:vs|versus|against|if|when|while|on an?|to (?!hit))\b/;

const ALIGNED = /^(?:good|evil|law(?:ful)?|chaos|chaotic|axiomatic|anarchic|profane|sacred|vile|magic(?:al)?)$/;
const INITIALS: Readonly<Record<string, DamageType>> = { b: 'bludgeoning', p: 'piercing', s: 'slashing' };

function splitAmount(term: string): [amount: string, words: string] {
  const amount = AMOUNT.exec(term)?.[0] ?? '';
  return [amount, term.slice(amount.length).trim()];
}

function isPhysical(type: DamageType | undefined): boolean {
  return type === 'bludgeoning' || type === 'piercing' || type === 'slashing';
}

/** In `1d8+3+1d6 fire` the type belongs to the last dice alone. */
function toDamageDice(amount: string, type: DamageType | undefined, field: string): DamageDice[] {
  const last = type && !isPhysical(type) && !amount.includes('(') && LAST_AMOUNT.exec(amount);
  if (!last || !amount.slice(0, last.index).includes('d'))
    return [{ dice: parseDice(amount, field), type: type ?? 'weapon' }];
  return [
    { dice: parseDice(amount.slice(0, last.index).trim(), field), type: 'weapon' },
    { dice: parseDice(last[0].slice(1).trim(), field), type },
  ];
}

/** The log's `Dice`: `6d6 fire`, `1d6+2 plus 2d6`. Nothing is left unread. */
export function parseDamage(text: string, field = 'Dice'): Damage {
  const expected = 'dice such as 6d6, 6d6 fire or 1d6+2 plus 2d6';
  const written = tidy(field, text).toLowerCase().replace(TRAILING_CRITICAL, '');
  if (/(?:plus|and|\+)$/.test(written)) refuse(field, text, expected);
  const [base, ...extra] = splitClauses(written, NEXT_TERM).flatMap((term) => {
    const [amount, words] = splitAmount(term.text);
    if (!amount) refuse(field, text, expected);
    if (!words) return toDamageDice(amount, undefined, field);
    const type = /\d/.test(words) ? undefined : DAMAGE_TYPES.find(words.replace(/ damage$/, ''));
    return toDamageDice(amount, type ?? refuse(field, text, expected, `where "${words}" is no damage type`), field);
  });
  return base ? { base, extra } : refuse(field, text, expected);
}

/** What the brackets after an attack bonus say. */
export interface Hit {
  /** `undefined` if it deals no hit point damage. */
  readonly damage: Damage | undefined;
  readonly threat: number;
  readonly multiplier: number;
  readonly nonlethal: boolean;
  /** Physical damage types that are spelled out. */
  readonly types: readonly string[];
  /** Damage that applies only sometimes, and is left out: `2d6 vs. good`. */
  readonly conditional: readonly string[];
}

function refuseTerm(field: string, text: string, term: string): never {
  return refuse(field, text, 'damage such as 2d6+9/19-20 plus 1d6 fire', `where "${term}" is no known damage`);
}

function findType(words: string): DamageType | undefined {
  const first = words.split(/ or |\//, 1)[0] ?? '';
  return DAMAGE_TYPES.find(first) ?? INITIALS[first] ?? (ALIGNED.test(first) ? 'spell' : undefined);
}

/** `2d6+9/19-20 plus 1d6 fire and grab`, already tidied. Effects are passed over, but an amount of something unknown is refused. */
export function parseHit(text: string, field: string): Hit {
  let written = withoutBrackets(
    text.toLowerCase().replace(/[([]([a-z]+)[)\]]/g, (all, word: string) => (findType(word) ? ` ${word}` : all)),
  );
  const range = THREAT.exec(written);
  if (range) written = written.replace(THREAT, ' ');
  const times = MULTIPLIER.exec(written);
  if (times) written = written.replace(MULTIPLIER, ' ');
  const threat = Number(range?.[1] ?? range?.[2] ?? 20);
  const multiplier = Number(times?.[1] ?? times?.[2] ?? 2);
  if (threat < 2 || threat > 20) refuse(field, text, 'a threat range such as 19-20');
  if (multiplier < 1 || multiplier > LIMITS.multiplier)
    refuse(field, text, `a multiplier of at most x${LIMITS.multiplier}`);

  const parts: DamageDice[] = [];
  const types: string[] = [];
  const conditional: string[] = [];
  let nonlethal = false;
  for (const term of splitClauses(written.replace(/\/(?= ?[a-z]{3}| *$| +plus)/g, ','), NEXT_TERM)) {
    let [amount, words] = splitAmount(term.text);
    if (words) {
      if (/\b(?:non-?lethal|subdual)\b/.test(words) && parts.length <= (amount ? 0 : 1)) nonlethal = true;
      words = words.replace(/\b(?:non-?lethal|subdual|lethal|damage|dmg|points?|of|hp|extra|each)\b|[*.:]/g, '').trim();
    }
    if (!amount) {
      const [, name = '', dice] = /^([a-z ]*?) ?(\d+d\d+(?:[+-]\d+)?)$/.exec(words) ?? [];
      if (dice && (!name || findType(name))) [amount, words] = [dice, name];
    }
    // `1d6+2 poison` has lost its `plus`, and only the second half of `1d6+1d4 Str` is no hit point damage.
    if (parts.length === 0 && /^(?:grab|poison|disease|trip)\b/.test(words)) words = '';
    const lastAt = NOT_HIT_POINTS.test(words) ? amount.search(LAST_AMOUNT) : -1;
    if (lastAt > 0) [amount, words] = [amount.slice(0, lastAt).trim(), ''];
    if (!words && /^[,;]$/.test(term.joint) && /^\d+$/.test(amount)) refuseTerm(field, text, term.text);
    const type = words ? findType(words) : undefined;
    if (type && isPhysical(type)) types.push(type);
    if (amount && (type || !words || /^or\b\D*$/.test(words))) parts.push(...toDamageDice(amount, type, field));
    else if (NOT_HIT_POINTS.test(words)) continue;
    else if (amount && CONDITIONAL.test(words)) conditional.push(term.text);
    else if (amount || (parts.length === 0 && /\dd|d\d/.test(words))) refuseTerm(field, text, term.text);
  }
  const [base, ...extra] = parts.filter(({ dice }) => dice.count > 0 || dice.max > 0);
  return { damage: base && { base, extra }, threat, multiplier, nonlethal, types, conditional };
}
