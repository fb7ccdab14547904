import { hits } from '../attack/to-hit.ts';

export const STRAY_PENALTY = 10;

/** By the d8, clockwise from the attacker's side, as the attacker sees it. */
export const SCATTER = [
  'back toward the attacker',
  'back and to the left',
  'to the left',
  'past and to the left',
  'straight past the target',
  'past and to the right',
  'to the right',
  'back and to the right',
] as const;

/** For an attack that missed. */
export function grazes(natural: number, bonus: number, touchAc: number): boolean {
  return hits(natural, bonus, touchAc);
}

export function strayHits(natural: number, bonus: number, flatFootedAc: number): boolean {
  return hits(natural, bonus - STRAY_PENALTY, flatFootedAc);
}
