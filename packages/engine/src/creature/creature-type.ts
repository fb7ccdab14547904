import { Vocabulary } from '../input/words.ts';
import type { Creature } from './creature.ts';

// prettier-ignore
export const CREATURE_TYPES = new Vocabulary([
  'aberration', 'animal', 'construct', 'dragon', 'elemental', 'fey', 'giant', 'magical beast', 'monstrous humanoid',
  'humanoid', 'ooze', 'outsider', 'plant', 'undead', 'vermin',
]);

/** A blank `Type`, or a race in its place, is humanoid. */
export function typeOf({ kind, cells }: Creature): (typeof CREATURE_TYPES.words)[number] {
  if (kind !== 'living') return kind;
  const main = ` ${(cells.type?.text ?? '')
    .split('(')[0]!
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')} `;
  const living = CREATURE_TYPES.words.filter((it) => it !== 'undead' && it !== 'construct');
  return living.find((it) => main.includes(` ${it} `) || main.includes(` ${it}s `)) ?? 'humanoid';
}

/** Each is next to its opposite. */
export const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export function opposite(alignment: Alignment): Alignment {
  return ALIGNMENTS[ALIGNMENTS.indexOf(alignment) ^ 1]!;
}
