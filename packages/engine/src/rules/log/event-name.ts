import type { LossEvent } from '../../creature/scores.ts';

/** Every event of any rule set, and the details that may stand for one. */
// prettier-ignore
export type EventName =
  | 'damage' | 'wound' | 'negative' | 'coup de grace' | 'bleed' | 'negative level'
  | 'heal' | 'first aid' | 'rest' | 'recover' | 'restore' | 'temp'
  | 'act' | 'use' | 'cast' | 'exert' | 'effect' | 'ongoing' | 'condition' | 'resize' | 'end'
  | LossEvent | 'image' | 'slay' | 'con bonus' | 'con increase'
  | 'join' | 'leave' | 'initiative' | 'turn' | 'rounds' | 'minutes' | 'end fight' | 'hide' | 'show'
  | 'set' | 'carry'
  | 'crit' | 'critical' | 'critical hit' | 'nonlethal' | 'subdual' | 'bed rest';

/** Lets through text that is not known until the program runs, but of written-out names only the events. */
export type CheckedEvent<Event extends string> = string extends Event
  ? Event
  : Event extends EventName
    ? Event
    : EventName;
