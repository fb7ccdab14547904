export const CONDITIONS = [
  'wounded',
  'disabled',
  'staggered',
  'fatigued',
  'exhausted',
  'dazed',
  'stunned',
  'bleeding',
  'diseased',
  'unconscious',
  'dying',
  'stable',
  'dead',
] as const;

export type Condition = (typeof CONDITIONS)[number];

/** A set of conditions, one bit each in the order above, since a simulation asks for it at every attack. */
export type Conditions = number;

export const WOUNDED = 1 << 0;
export const DISABLED = 1 << 1;
export const STAGGERED = 1 << 2;
export const FATIGUED = 1 << 3;
export const EXHAUSTED = 1 << 4;
export const DAZED = 1 << 5;
export const STUNNED = 1 << 6;
export const BLEEDING = 1 << 7;
export const DISEASED = 1 << 8;
export const UNCONSCIOUS = 1 << 9;
export const DYING = 1 << 10;
export const STABLE = 1 << 11;
export const DEAD = 1 << 12;

// These are not shown by name: the effect or the pool that gives one says it already.
export const HELPLESS = 1 << 13;
export const FLAT_FOOTED = 1 << 14;
export const OFF_GUARD = 1 << 15;
export const NO_ACTIONS = 1 << 16;
/** It may move, but neither attack nor cast. */
export const NO_ATTACKS = 1 << 17;
/** Energy that is not aimed at its wounds would find nothing to take. */
export const NO_VIGOR = 1 << 18;
/** Its armor is destroyed. */
export const UNARMORED = 1 << 19;
/** It is hurt enough that a player would pull it out of a fight. */
export const HARD_PRESSED = 1 << 20;

/** Out of the fight, for now at least. */
export const DOWN = UNCONSCIOUS | DEAD;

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
