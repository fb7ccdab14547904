import { inUse, valueOf, type Book, type Night } from './book.ts';
import { spillOf } from './layout/status.ts';

/** The record of a night that is being closed. The first night's `number` is 1. */
export function nightOf({ roster, log, rules, rulings }: Book, number: number, closed = new Date()): Night {
  const history = valueOf(spillOf('WOUNDS_HISTORY', [roster, log, rules, rulings]));
  return {
    title: `Night ${number}, closed ${closed.toLocaleDateString(undefined, { dateStyle: 'long' })}`,
    log: log.map((row, at) => [...row, history[at]?.[0] ?? '']).filter(inUse),
    status: valueOf(spillOf('WOUNDS_TRACK', [roster, log, rules, rulings])),
    roster: roster.filter(inUse),
    rulings,
  };
}
