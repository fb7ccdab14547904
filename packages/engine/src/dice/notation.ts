import { isCompound, isConstant, type Dice } from './dice.ts';

function bracketed(dice: Dice): string {
  return isConstant(dice) ? dice.text : `(${dice.text})`;
}

function factor(dice: Dice): string {
  return dice.bonus !== 0 || dice.kind === 'sum' || dice.kind === 'negative' ? bracketed(dice) : dice.text;
}

/** The notation without the bonus. */
function bodyOf(dice: Dice): string {
  if (!isCompound(dice)) return dice.count === 0 ? '' : `${dice.count}d${dice.sides}`;
  const { kind, left, right, sides } = dice;
  switch (kind) {
    case 'sum':
      return `${bodyOf(left)}${right.kind === 'negative' ? '' : '+'}${bodyOf(right)}`;
    case 'negative':
      return `-${bodyOf(right)}`;
    case 'product':
      return `${factor(left)}x${right.kind === 'product' ? bracketed(right) : factor(right)}`;
    case 'repeat': {
      const isDie = right.kind === 'flat' && right.count === 1 && right.bonus === 0;
      return bracketed(left) + (isDie ? `d${right.sides}` : bracketed(right));
    }
    default:
      return `${bracketed(left)}d${sides}${kind}${right.bonus}`;
  }
}

/** The canonical notation, which reads back as the same dice. */
export function notationOf(dice: Dice): string {
  const { kind, bonus } = dice;
  const body = bodyOf(dice);
  if (body === '') return `${bonus}`;
  if (bonus <= 0) return bonus === 0 ? body : `${body}${bonus}`;
  return kind === 'negative' ? `${bonus}${body}` : `${body}+${bonus}`;
}
