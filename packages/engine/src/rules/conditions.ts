export const CONDITIONS = [
  'wounded',
  'staggered',
  'fatigued',
  'exhausted',
  'dazed',
  'stunned',
  'bleeding',
  'diseased',
  'unconscious',
  'dead',
] as const;

export type Condition = (typeof CONDITIONS)[number];

/** A set of conditions, one bit each in the order above, since a simulation asks for it at every attack. */
export type Conditions = number;

export const WOUNDED = 1;
export const STAGGERED = 2;
export const FATIGUED = 4;
export const EXHAUSTED = 8;
export const DAZED = 16;
export const STUNNED = 32;
export const BLEEDING = 64;
export const DISEASED = 128;
export const UNCONSCIOUS = 256;
export const DEAD = 512;

// These have no name of their own: the effect that gives one is shown instead.
export const HELPLESS = 1024;
export const FLAT_FOOTED = 2048;
export const OFF_GUARD = 4096;
export const NO_ACTIONS = 8192;
/** It may move, but neither attack nor cast. */
export const NO_ATTACKS = 16_384;

const CANNOT_ACT = DAZED | STUNNED | UNCONSCIOUS | DEAD | NO_ACTIONS;

/** What tiredness takes off the Str and Dex modifiers. */
export function fatiguePenalty(conditions: Conditions): number {
  if (conditions & EXHAUSTED) return 3;
  return conditions & FATIGUED ? 1 : 0;
}

export function conditionNames(conditions: Conditions): Condition[] {
  return CONDITIONS.filter((_, bit) => conditions & (1 << bit));
}

/** What a turn is spent on. */
export const ACTION_TYPES = ['standard', 'move', 'two moves', 'full', 'swift'] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

/** The conditions that rule an action out; 0 if it is allowed. */
export function forbidding(conditions: Conditions, action: ActionType): Conditions {
  const whole = action === 'full' || action === 'two moves' ? STAGGERED : 0;
  return conditions & (CANNOT_ACT | whole | (action === 'full' || action === 'standard' ? NO_ATTACKS : 0));
}
