// What a seat and the GM's tracker say to each other. Each message holds all that its sender has to say, so one that is
// lost, late or repeated does no harm.
import type { PlayersView } from '@woundbook/engine';
import type { Proposal, SeatSheet } from '@woundbook/engine/sheet';
import * as v from 'valibot';

export const SEAT_LIMITS = { playerName: 40, waiting: 5, targets: 30 } as const;

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const Name = text(200);
const Whole = v.pipe(v.number(), v.integer(), v.minValue(-10_000), v.maxValue(10_000));
const [maybeWhole, maybeFlag, maybeText] = [v.optional(Whole), v.optional(v.boolean()), v.optional(text(80))];
const rolls = v.optional(v.pipe(v.record(Name, Whole), v.maxEntries(20)));

const Join = v.strictObject({
  kind: v.literal('join'),
  player: v.pipe(text(SEAT_LIMITS.playerName), v.trim(), v.nonEmpty()),
  /** Blank only watches. */
  character: Name,
});

// No proposal says whose it is. That is the seat's, which only the GM can set.
const Proposed: v.GenericSchema<Proposal> = v.variant('kind', [
  v.strictObject({ kind: v.literal('initiative'), total: Whole }),
  v.strictObject({ kind: v.literal('due'), name: Name, round: Whole, rolls }),
  v.strictObject({ kind: v.picklist(['damage', 'heal']), amount: text(80), dice: maybeText, details: maybeText }),
  v.strictObject({
    kind: v.literal('action'),
    action: Name,
    targets: v.pipe(v.array(Name), v.maxLength(SEAT_LIMITS.targets)),
    wounds: maybeFlag,
    rolls,
  }),
  v.strictObject({
    kind: v.literal('attack'),
    target: Name,
    weapon: Whole,
    bonus: maybeWhole,
    attackBonus: maybeWhole,
    damageBonus: maybeWhole,
    precision: maybeFlag,
    flatFooted: maybeFlag,
    powerAttack: maybeFlag,
    rolls,
  }),
]);

/** A seat's numbers only ever rise, so the tracker need remember only the last that it settled. */
const Request = v.strictObject({ number: v.pipe(v.number(), v.safeInteger()), body: v.union([Join, Proposed]) });

const Sync = v.strictObject({
  /** The `version` of the state that it shows. */
  has: text(80),
  requests: v.pipe(v.array(Request), v.maxLength(SEAT_LIMITS.waiting)),
  answer: v.optional(v.strictObject({ ask: text(80), total: Whole })),
});

export type Join = v.InferOutput<typeof Join>;
export type Request = v.InferOutput<typeof Request>;
export type Sync = v.InferOutput<typeof Sync>;

export function readSync(text: string): Sync | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Sync), text);
  return result.success ? result.output : undefined;
}

/** A roll that one of the GM's forms is waiting for. */
export interface Ask {
  readonly id: string;
  /** `initiative`, `save`, or a kind of save such as `Reflex`. */
  readonly what: string;
}

/** It says nothing of what came of it, which could tell a foe's AC. */
export type Verdict = 'accepted' | 'changed' | 'declined';

export interface SeatState {
  /** The number of its last request that has been dealt with, and how. */
  readonly settled: number;
  readonly verdict?: Verdict | undefined;
  /** Until it is admitted, a seat is told only whom it could play. */
  readonly characters?: readonly string[];
  readonly view?: PlayersView;
  readonly sheet?: SeatSheet | undefined;
  readonly ask?: Ask | undefined;
  /** The view is more than a message holds. */
  readonly tooLarge?: true;
}

/** `count` rises with each change to this seat's state, and starts again with each `run` of the tracker. */
export interface Told {
  readonly run: string;
  readonly count: number;
  readonly state: SeatState;
}

export const versionOf = ({ run, count }: Omit<Told, 'state'>) => `${run} ${count}`;

/** `attacks Ogre`. */
export function describe(body: Request['body']): string {
  switch (body.kind) {
    case 'join':
      return body.character ? `asks to play ${body.character}` : 'asks to watch';
    case 'initiative':
      return `has initiative ${body.total}`;
    case 'due':
      return body.name === 'act' ? 'acts' : `sees to “${body.name}”`;
    case 'attack':
      return `attacks ${body.target}`;
    case 'action':
      return `uses ${body.action}${body.targets[0] ? ` on ${body.targets.join(', ')}` : ''}`;
    default:
      return body.kind === 'heal' ? `heals ${body.amount}` : `takes ${body.amount} damage`;
  }
}
