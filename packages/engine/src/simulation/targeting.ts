/**
 * Whom a creature attacks.
 *
 * - `random`: any foe, until that foe falls.
 * - `spread`: any foe, chosen afresh each turn.
 * - `focus`: the foe that its whole side is attacking, until that foe falls.
 * - `weakest`: the foe with the fewest points left, chosen afresh each turn.
 */
export const TARGETINGS = ['random', 'spread', 'focus', 'weakest'] as const;
export type Targeting = (typeof TARGETINGS)[number];
