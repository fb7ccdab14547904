import { parseDice } from '../dice/index.ts';
import { refuse } from '../input/refusal.ts';
import { splitClauses, tidy } from './clauses.ts';
import type { Damage, DamageDice } from './creature.ts';
import { DAMAGE_TYPES, isPhysical, type DamageType } from './damage-types.ts';

/** `plus`, `and`, a comma, or a `+` beside a word. */
export const NEXT_TERM = /(?<![a-z])(?:plus|and)(?![a-z])|[,;&]|(?<=[a-z]{2}\.? ?)\+|\+(?= ?[a-z]{3})/g;
const AMOUNT = /^(?:[\d +\-()*%]|(?<![a-z])(?:d[hl]?|k[hl]?|x)(?![a-z]))*[\d%)]/;

/** The last dice with their bonus, or a second flat number. */
export const LAST_AMOUNT = /\+ ?\d*d\d+(?: ?[+-] ?\d+)?$|\+(?<=d\d+ ?[+-] ?\d+ ?\+) ?\d+$/;

const TRAILING_CRITICAL = / ?\/ ?(?:\d\d(?: ?- ?20)?(?: ?\/? ?x ?\d\d?)?|x ?\d\d?)(?= ?$| plus )/;

export function splitAmount(term: string): [amount: string, words: string] {
  const amount = AMOUNT.exec(term)?.[0] ?? '';
  return [amount, term.slice(amount.length).trim()];
}

/** In `1d8+3+1d6 fire` the type belongs to the last dice alone. */
export function toDamageDice(amount: string, type: DamageType | undefined, field: string): DamageDice[] {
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
    if (type) return toDamageDice(amount, type, field);
    return refuse(field, text, expected, {
      cause: `where "${words}" is no damage type`,
      suggestion: DAMAGE_TYPES.nearest(words),
    });
  });
  return base ? { base, extra } : refuse(field, text, expected);
}

export function damageText({ base, extra }: Damage): string {
  return [base, ...extra]
    .map(({ dice, type }) => (type === 'weapon' ? dice.text : `${dice.text} ${type}`))
    .join(' plus ');
}
