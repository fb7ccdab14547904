import { refuse, shorten } from '../input/refusal.ts';
import { plain } from '../input/words.ts';
import { addDice, constant, die, flat, multiply, negate, repeat, roundedMean, select } from './build.ts';
import { isConstant, type Dice, type Selection } from './dice.ts';
import { DICE_LIMITS, grouped } from './limits.ts';

const END = -1;
const SPACE = 32;
const PERCENT = 37;
const OPEN = 40;
const CLOSE = 41;
const STAR = 42;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const NINE = 57;
const D = 100;
const H = 104;
const K = 107;
const L = 108;
const X = 120;

const NOTATION = 'dice such as 2d6+3, d%, 1d4x10 or 4d6kh3';
const TOO_MANY = `at most ${grouped(DICE_LIMITS.dice)} dice`;
const TOO_LARGE = `numbers and totals no further than ${grouped(DICE_LIMITS.total)} from 0`;

/** `3 (1d4+1)` is three missiles, though 3 is also its average. From here up, such a match is no coincidence. */
const LEAST_PRINTED_AVERAGE = 4;

/**
 *     sum     = product { ("+" | "-") product }
 *     product = signs operand { "x" signs operand }
 *     operand = count | [count] "d" sides [selection] | count "(" sum ")"
 *     count   = number | "(" sum ")"
 */
class Parser {
  field = '';
  typed = '';
  text = '';
  /** The next character that is not a space, in lower case, and its index. */
  next = END;
  at = -1;

  read(field: string, typed: string): Dice {
    this.field = field;
    this.typed = typed;
    this.text = keyboardForm(typed);
    this.at = -1;
    this.advance();
    const dice = this.sum();
    return this.next === END ? dice : this.unread();
  }

  advance(): void {
    const { text } = this;
    let code: number;
    do code = ++this.at < text.length ? text.charCodeAt(this.at) : END;
    while (code === SPACE || (code >= 9 && code <= 13));
    this.next = code >= 65 && code <= 90 ? code + 32 : code;
  }

  take(code: number): boolean {
    if (this.next !== code) return false;
    this.advance();
    return true;
  }

  atDigit(): boolean {
    return this.next >= ZERO && this.next <= NINE;
  }

  sum(): Dice {
    let dice = this.product();
    while (this.next === PLUS || this.next === MINUS) dice = this.checked(addDice(dice, this.product()));
    return dice;
  }

  product(): Dice {
    const negative = this.signs();
    let dice = this.operand();
    while (this.take(X) || this.take(STAR)) {
      dice = this.checked(multiply(dice, this.signs() ? negate(this.operand()) : this.operand()));
    }
    return negative ? negate(dice) : dice;
  }

  /** Whether a run of signs comes to a minus. */
  signs(): boolean {
    let negative = false;
    for (; this.next === PLUS || this.next === MINUS; this.advance()) if (this.next === MINUS) negative = !negative;
    return negative;
  }

  operand(): Dice {
    if (this.next === D) return this.pool(1);
    const count = this.next === OPEN ? this.brackets() : this.number();
    if (this.next === D) return this.pool(count);
    const dice = typeof count === 'number' ? constant(count) : count;
    return this.next === OPEN ? this.repetition(dice) : dice;
  }

  brackets(): Dice {
    this.advance();
    const dice = this.sum();
    if (this.next === END) this.refuse(NOTATION, 'which leaves a bracket open');
    return this.take(CLOSE) ? dice : this.unread();
  }

  /** A space ends a number, so `2d6 3` leaves its 3 unread. */
  number(): number {
    if (!this.atDigit()) this.unread();
    let value = 0;
    let from: number;
    do {
      value = value * 10 + this.next - ZERO;
      from = this.at;
      this.advance();
    } while (this.at === from + 1 && this.atDigit());
    return value > DICE_LIMITS.total ? this.refuse(TOO_LARGE) : value;
  }

  pool(count: Dice | number): Dice {
    const from = this.at;
    this.advance();
    if (this.next !== PERCENT && !this.atDigit()) this.unread(from);
    const sides = this.take(PERCENT) ? 100 : this.number();
    if (typeof count === 'number' ? count > DICE_LIMITS.dice : this.tooMany(count, 1)) this.refuse(TOO_MANY);
    if (sides < 1 || sides > DICE_LIMITS.sides) this.refuse(`dice with 1 to ${grouped(DICE_LIMITS.sides)} sides`);
    if (this.next === K || this.next === D)
      return this.selection(typeof count === 'number' ? constant(count) : count, sides);
    return typeof count === 'number' ? flat(count, sides) : repeat(count, die(sides));
  }

  selection(count: Dice, sides: number): Dice {
    const from = this.at;
    const keeps = this.next === K;
    this.advance();
    let selection: Selection;
    if (this.take(L)) selection = keeps ? 'kl' : 'dl';
    else if (this.take(H) || keeps) selection = keeps ? 'kh' : 'dh';
    else return this.unread(from);
    const selected = this.atDigit() ? this.number() : 1;
    if (selected > count.max) this.refuse(NOTATION, `which ${keeps ? 'keeps' : 'drops'} more dice than it rolls`);
    return select(count, sides, selection, selected);
  }

  repetition(times: Dice): Dice {
    const from = this.at;
    const each = this.brackets();
    if (this.tooMany(times, each.thrown)) this.refuse(TOO_MANY);
    // Stat blocks print `16 (2d6+9)` and `2d6+9 (19-20)`, and neither means a repeated roll.
    if (this.text.charCodeAt(from - 1) <= SPACE) {
      if (isConstant(each)) this.unread(from);
      if (isConstant(times) && times.bonus >= LEAST_PRINTED_AVERAGE && times.bonus === roundedMean(each)) {
        const expected = `${each.text} alone, or ${times.text}(${each.text}) without a space for ${times.text} rolls`;
        this.refuse(expected, 'which looks like an average followed by its dice');
      }
    }
    return this.checked(repeat(times, each));
  }

  tooMany(count: Dice, diceEach: number): boolean {
    if (count.min < 0) this.refuse('a count of 0 or more', `whose count, ${shorten(count.text)}, can be negative`);
    return count.thrown + count.max * diceEach > DICE_LIMITS.dice;
  }

  checked(dice: Dice): Dice {
    if (dice.thrown > DICE_LIMITS.dice) this.refuse(TOO_MANY);
    const { total } = DICE_LIMITS;
    return dice.max > total || dice.min < -total || Math.abs(dice.bonus) > total ? this.refuse(TOO_LARGE) : dice;
  }

  unread(from = this.at): never {
    const rest = this.text.slice(from).trim();
    if (rest === '') return this.refuse(NOTATION, this.text.trim() === '' ? undefined : 'which ends too soon');
    return this.refuse(NOTATION, `in which "${shorten(rest)}" cannot be read`);
  }

  refuse(expected: string, cause?: string): never {
    return refuse(this.field, this.typed, expected, cause);
  }
}

/** `plain` would make `1d6²` into `1d62`, so digits that are not full-width ones are left to be refused. */
function keyboardForm(text: string): string {
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) > 126) return text.replace(/[^ -~\p{No}]+/gu, plain);
  }
  return text;
}

/** Once no parser is alive, a full collection throws away the code that was compiled for one. So one is kept. */
const PARSER = new Parser();

export function parseDice(text: string, field = 'dice'): Dice {
  if (text.length > DICE_LIMITS.text) {
    refuse(field, text, `at most ${DICE_LIMITS.text} characters`, `which has ${text.length}`);
  }
  return PARSER.read(field, text);
}
