import { EFFECT_NAMES } from '../creature/known-effects.ts';
import { readText, type Cell } from '../input/cell.ts';
import { attempt, refuseCell } from '../input/refusal.ts';
import { fold, list, plain, Vocabulary } from '../input/words.ts';
import { MECHANICS } from '../mechanics/index.ts';
import type { Pools } from '../rules/common/pools.ts';
import { react } from '../rules/effects/effects.ts';
import { readDetails, type Details } from '../rules/log/details.ts';
import type { ApplyRow, EventInfo, LogEvent } from '../rules/log/event.ts';
import type { Body, RuleSet } from '../rules/rule-set.ts';
import { readAmount, type Amount } from './amount.ts';
import { CARRY, readCarry } from './carry.ts';
import { EFFECT_EVENT } from './effect-event.ts';
import { Memo } from './memo.ts';
import { ONGOING_EVENT } from './ongoing-event.ts';
import { SCENE_EVENTS } from './scene-events.ts';

type RuleEvent = LogEvent<Body, Pools>;
type Event = Omit<RuleEvent, 'read'>;

/** What an event makes of some details. */
interface Reading {
  readonly apply: ApplyRow<Body, Pools>;
  /** The details speak of a save, so `Roll` may too. */
  readonly takesSave: boolean;
}

/** An event with readers for the cells whose meaning depends on it. */
export interface EventReader {
  readonly name: string;
  readonly everyone: boolean;
  readonly rolls: boolean;
  readonly rollsPerUnit: boolean;
  readonly checksFirst: boolean;
  /** Reads a `Details` cell, with any details that were typed `beside` the amount. */
  readonly details: (cell: Cell, beside: string) => Reading;
  readonly amount: Memo<Amount>;
}

/** Those that act on a creature's pools. */
function eventsUnder({ events }: RuleSet): RuleEvent[] {
  return [...events, EFFECT_EVENT, ONGOING_EVENT, ...MECHANICS.flatMap((it) => it.events ?? [])];
}

/** Whatever hooks a creature has hear of each row. */
function reacting(apply: ApplyRow): ApplyRow {
  return (pools, body, row, trace) => {
    if (pools.effects.length === 0) return apply(pools, body, row, trace);
    const before = body.rules.points(pools);
    apply(pools, body, row, trace);
    react(pools, body, before, trace);
  };
}

export function eventsOf(rules: RuleSet): EventInfo[] {
  const all: readonly EventInfo[] = [...eventsUnder(rules), ...SCENE_EVENTS, CARRY];
  return all.map(({ name, summary, amount, details, roll, everyone, rare }) => ({
    name,
    summary,
    amount,
    details,
    roll,
    everyone,
    rare,
  }));
}

/** The short forms that any event's words may take. */
const IN_FULL: Readonly<Record<string, string>> = {
  dmg: 'damage',
  dam: 'damage',
  constitution: 'con',
  neg: 'negative',
  lvl: 'level',
  lvls: 'levels',
  pen: 'penalty',
  rd: 'round',
  rnd: 'round',
  rds: 'rounds',
  rnds: 'rounds',
  heals: 'heal',
  hits: 'hit',
  rests: 'rest',
  tmp: 'temp',
  thp: 'temp',
  cdg: 'coup de grace',
};

/** With one of these in it, the rest of an `Event` is details of the damage: `fire damage`, `crit x3`. */
const SAYS_DAMAGE = /\b(?:damage|hit|crit|critical)\b/;
const LONGEST_EVENT = 60;

/** Finds the reader for an `Event` cell. However an event is spelt, each of its different cells is read once. */
export class EventReaders {
  readonly #rules: RuleSet;
  readonly #events: readonly RuleEvent[];
  readonly #customBypasses: Vocabulary<string>;
  readonly #names: Vocabulary<string>;
  readonly #readers = new Map<string, EventReader>();

  /** `customBypasses` are what else overcomes some roster's DR. */
  constructor(rules: RuleSet, customBypasses: Vocabulary<string>) {
    this.#events = eventsUnder(rules);
    const events = [...this.#events, ...SCENE_EVENTS];
    const synonyms = Object.fromEntries(events.map((event) => [event.name, event.synonyms]));
    this.#rules = rules;
    this.#customBypasses = customBypasses;
    this.#names = new Vocabulary(
      events.map(({ name }) => name),
      synonyms,
    );
  }

  /** A blank is the rule set's first event. */
  read(cell: Cell): EventReader {
    const text = readText('Event', cell);
    const { events, name } = this.#rules;
    if (text === '') return this.#readerOf(events[0]!);
    if (fold(text) === CARRY.name)
      return this.#reader(CARRY, (it) => ({ apply: readCarry(this.#rules, it), takesSave: false }));
    const written = plain(text)
      .toLowerCase()
      .replace(/[a-z]+/g, (word) => (Object.hasOwn(IN_FULL, word) ? IN_FULL[word]! : word));
    const event = this.#find(written);
    if (event) return this.#readerOf(event);
    if (EFFECT_NAMES.find(written) ?? written === 'condition')
      refuseCell('event', text, `"effect", with the effect's name in Details`, {
        code: 'unknown-word',
        suggestion: 'effect',
      });
    const reader = text.length > LONGEST_EVENT ? undefined : this.#withDetails(written);
    const expected = `an event of ${name}: ${list(eventsOf(this.#rules).flatMap((it) => (it.rare || it.name === CARRY.name ? [] : it.name)))}`;
    return (
      reader ?? refuseCell('event', text, expected, { code: 'unknown-word', suggestion: this.#names.guess(written) })
    );
  }

  #find(text: string): RuleEvent | undefined {
    const found = this.#names.find(text);
    return found === undefined ? undefined : this.#events.find(({ name }) => name === found);
  }

  /** `bed rest`, `fire damage`, `heal wounds`: an event with some of its details. */
  #withDetails(text: string): EventReader | undefined {
    const { events } = this.#rules;
    const [first = '', ...others] = text.split(/[ ,:]+/);
    const readings: [RuleEvent | undefined, string][] = [
      [events.find(({ shorthands }) => shorthands?.some((it) => fold(it) === fold(text))), text],
      [SAYS_DAMAGE.test(text) ? events[0] : undefined, text],
      [this.#find(first), others.join(' ')],
    ];
    for (const [event, implied] of readings) {
      if (!event || event.named || !attempt(() => readDetails(implied, event, this.#customBypasses)).ok) continue;
      const reader = this.#readerOf(event);
      return { ...reader, details: (cell, beside) => reader.details(cell, beside ? `${implied}, ${beside}` : implied) };
    }
    return undefined;
  }

  #readerOf(event: RuleEvent): EventReader {
    const parse = (text: string) => readDetails(text, event, this.#customBypasses);
    const read = (text: string): Reading => {
      const details = parse(text);
      return {
        apply: reacting(event.read(details)),
        takesSave:
          event === ONGOING_EVENT ||
          details.save !== undefined ||
          details.words.has('half') ||
          details.words.has('coup de grace'),
      };
    };
    return this.#reader(event, read, event.named ? undefined : parse);
  }

  #reader(event: Event, read: (details: string) => Reading, parse?: (text: string) => Details): EventReader {
    const known = this.#readers.get(event.name);
    if (known) return known;
    const readings = new Memo('details', (cell) => read(readText('Details', cell)));
    const reader: EventReader = {
      name: event.name,
      everyone: event.everyone ?? false,
      rolls: event.roll !== undefined,
      rollsPerUnit: event.rollsPerUnit ?? false,
      checksFirst: event.checksFirst ?? false,
      details: (cell, beside) =>
        readings.get(beside === '' ? cell : [beside, readText('Details', cell)].filter(Boolean).join(', ')),
      amount: new Memo('amount', (cell) => readAmount(cell, event, parse)),
    };
    this.#readers.set(event.name, reader);
    return reader;
  }
}
