/** The most that odds, duels and simulations take on. Past one of these, the question is refused. */
export const FIGHT_LIMITS = {
  /** Rounds of odds. A fight that is still on after this many is a draw. */
  rounds: 100,
  creatures: 200,
  /** In one adventure report, or one day. */
  encounters: 200,
  /** Attack rolls in one round, everyone's together. */
  swings: 1_000,
  /** Everyone's together. */
  actions: 1_000,
  /** Damage dice in one round, if everything hits and every action is used. */
  dice: 20_000,
  fights: 1_000_000,
  /** Fights times the attack rolls in one round. */
  fightSwings: 50_000_000,
} as const;
