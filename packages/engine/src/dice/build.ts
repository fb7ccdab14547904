import { isCompound, isConstant, keptOf, type Dice, type Selection } from './dice.ts';
import { mean } from './mean.ts';
import { notationOf } from './notation.ts';

/** The only kind of {@link Dice}, so all have one shape. Most are rolled and never shown, so the text waits to be asked for. */
class Expression implements Dice {
  declare readonly kind: Dice['kind'];
  declare readonly bonus: number;
  declare readonly min: number;
  declare readonly max: number;
  declare readonly count: number;
  declare readonly thrown: number;
  declare readonly sides: number;
  declare readonly left: Dice | undefined;
  declare readonly right: Dice | undefined;

  /** `low` and `high` bound the body. */
  constructor(
    kind: Dice['kind'],
    bonus: number,
    low: number,
    high: number,
    count: number,
    thrown: number,
    sides: number,
    left?: Dice,
    right?: Dice,
  ) {
    this.kind = kind;
    this.bonus = bonus;
    this.min = low + bonus;
    this.max = high + bonus;
    this.count = count;
    this.thrown = thrown;
    this.sides = sides;
    this.left = left;
    this.right = right;
  }

  get text(): string {
    return notationOf(this);
  }
}

/** The numbers that most expressions are made of are made once, so that reading a range leaves less to collect. */
const SMALL_NUMBERS = Array.from({ length: 256 }, (_, value): Dice => new Expression('flat', value, 0, 0, 0, 0, 0));

export function constant(value: number): Dice {
  return value >= 0 && value < SMALL_NUMBERS.length
    ? SMALL_NUMBERS[value | 0]!
    : new Expression('flat', value, 0, 0, 0, 0, 0);
}

export function flat(count: number, sides: number, bonus = 0): Dice {
  if (count === 0) return constant(bonus);
  return new Expression('flat', bonus, count, count * sides, count, count, sides);
}

export function die(sides: number): Dice {
  return flat(1, sides);
}

export const D20: Dice = die(20);
const MINUS_ONE = constant(-1);

export function plusBonus(dice: Dice, bonus: number): Dice {
  if (bonus === 0) return dice;
  const { kind, bonus: old, min, max, count, thrown, sides, left, right } = dice;
  return new Expression(kind, old + bonus, min - old, max - old, count, thrown, sides, left, right);
}

function withoutBonus(dice: Dice): Dice {
  return plusBonus(dice, -dice.bonus);
}

export function addDice(a: Dice, b: Dice): Dice {
  if (isConstant(b)) return plusBonus(a, b.bonus);
  if (isConstant(a)) return plusBonus(b, a.bonus);
  const bonus = a.bonus + b.bonus;
  if (a.kind === 'flat' && b.kind === 'flat' && a.sides === b.sides) return flat(a.count + b.count, a.sides, bonus);
  // Sums lean left, as the parser reads them, so that the text needs no brackets.
  if (isCompound(b) && b.kind === 'sum') return plusBonus(addDice(addDice(a, b.left), b.right), b.bonus);
  const left = withoutBonus(a);
  const right = withoutBonus(b);
  const low = left.min + right.min;
  return new Expression(
    'sum',
    bonus,
    low,
    left.max + right.max,
    a.count + b.count,
    a.thrown + b.thrown,
    0,
    left,
    right,
  );
}

export function negate(dice: Dice): Dice {
  const bonus = 0 - dice.bonus;
  if (isConstant(dice)) return constant(bonus);
  if (isCompound(dice)) {
    if (dice.kind === 'negative') return plusBonus(dice.right, bonus);
    if (dice.kind === 'sum') return plusBonus(addDice(negate(dice.left), negate(dice.right)), bonus);
  }
  const bare = withoutBonus(dice);
  return new Expression('negative', bonus, -bare.max, -bare.min, bare.count, bare.thrown, 0, MINUS_ONE, bare);
}

/** A body whose bounds are the extreme products of its operands' bounds. */
function scaled(kind: 'product' | 'repeat', count: number, thrown: number, a: Dice, b: Dice): Dice {
  const low = Math.min(a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max);
  const high = Math.max(a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max);
  return new Expression(kind, 0, low, high, count, thrown, 0, a, b);
}

/** One roll of `a` times one roll of `b`. */
export function multiply(a: Dice, b: Dice): Dice {
  if (isConstant(a)) return isConstant(b) ? constant(a.bonus * b.bonus) : multiply(b, a);
  if (isConstant(b) && b.bonus === 0) return b;
  if (isConstant(b) && b.bonus === 1) return a;
  return scaled('product', a.count + b.count, a.thrown + b.thrown, a, b);
}

/** The mean rounded down, allowing for a whole mean that floating point left just short. */
export function roundedMean(dice: Dice): number {
  return Math.floor(mean(dice) + 1e-9);
}

/** The sum of separate rolls of `each`, as many as `times` shows. `times` is never negative. */
export function repeat(times: Dice, each: Dice): Dice {
  if (isConstant(times)) return repeatDice(each, times.bonus);
  return isConstant(each) ? multiply(times, each) : repetition(times, each);
}

function repetition(times: Dice, each: Dice): Dice {
  return scaled('repeat', roundedMean(times) * each.count, times.thrown + times.max * each.thrown, times, each);
}

/** The sum of `times` separate rolls, as a critical needs: `2d6+9` twice is `4d6+18`. */
export function repeatDice(dice: Dice, times: number): Dice {
  if (times <= 1) return times === 1 ? dice : constant(0);
  const bonus = dice.bonus * times;
  if (!isCompound(dice)) return flat(dice.count * times, dice.sides, bonus);
  if (dice.kind === 'sum')
    return plusBonus(addDice(repeatDice(dice.left, times), repeatDice(dice.right, times)), bonus);
  if (dice.kind === 'negative') return plusBonus(negate(repeatDice(dice.right, times)), bonus);
  return plusBonus(repetition(constant(times), withoutBonus(dice)), bonus);
}

/** `rolled` dice, of which `selected` are kept or dropped. */
export function select(rolled: Dice, sides: number, selection: Selection, selected: number): Dice {
  const most = keptOf(selection, selected, rolled.max);
  if (most === 0) return constant(0);
  if (most === rolled.max) return repeat(rolled, die(sides));
  const fewest = keptOf(selection, selected, rolled.min);
  const count = keptOf(selection, selected, roundedMean(rolled));
  return new Expression(
    selection,
    0,
    fewest,
    most * sides,
    count,
    rolled.thrown + rolled.max,
    sides,
    rolled,
    constant(selected),
  );
}
