import { isBlank, readText, type Cell } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { fold, list, type Vocabulary } from '../input/words.ts';
import type { Pools } from '../rules/common/pools.ts';
import { readDetails } from '../rules/log/details.ts';
import type { Effect, EventInfo, LogEvent } from '../rules/log/event.ts';
import type { Body, RuleSet } from '../rules/rule-set.ts';
import { readAmount, type Amount } from './amount.ts';
import { CARRY, readCarry } from './carry.ts';
import { Memo } from './memo.ts';
import { SCENE_EVENTS } from './scene-events.ts';

type Event = Omit<LogEvent<Body, Pools>, 'read'>;

/** An event with readers for the cells whose meaning depends on it. */
export interface EventReader {
  readonly name: string;
  readonly everyone: boolean;
  readonly rolls: boolean;
  readonly rollsPerUnit: boolean;
  readonly checksFirst: boolean;
  readonly effect: Memo<Effect<Body, Pools>>;
  readonly amount: Memo<Amount>;
}

export function eventsOf(rules: RuleSet): EventInfo[] {
  return [...rules.events, ...SCENE_EVENTS, CARRY].map(({ name, summary, amount, details, roll, everyone }) => ({
    name,
    summary,
    amount,
    details,
    roll,
    everyone,
  }));
}

function reader(event: Event, read: (details: string) => Effect<Body, Pools>): EventReader {
  return {
    name: event.name,
    everyone: event.everyone ?? false,
    rolls: event.roll !== undefined,
    rollsPerUnit: event.rollsPerUnit ?? false,
    checksFirst: event.checksFirst ?? false,
    effect: new Memo((cell) => read(readText('Details', cell))),
    amount: new Memo((cell) => readAmount(cell, event)),
  };
}

/** A blank is the rule set's first event. */
export function readEvent(cell: Cell, rules: RuleSet, rarities: Vocabulary<string>): EventReader {
  const text = readText('Event', cell);
  const word = fold(text);
  if (word === CARRY.name) return reader(CARRY, (details) => readCarry(rules, details));
  const spelt = (spellings: readonly string[] = []) => spellings.some((spelling) => fold(spelling) === word);
  for (const event of rules.events) {
    const implied = spelt(event.shorthands) ? `${text}, ` : '';
    if (isBlank(cell) || implied || spelt([event.name]) || spelt(event.synonyms)) {
      return reader(event, (details) => event.read(readDetails(implied + details, event, rarities)));
    }
  }
  return refuse(
    'Event',
    text,
    `an event of ${rules.name}: ${list([...rules.events, ...SCENE_EVENTS].map(({ name }) => name))}`,
  );
}
