import { AFFINITY } from './affinity.ts';
import { EVASION } from './evasion.ts';
import { HARDNESS } from './hardness.ts';
import { INCORPOREAL } from './incorporeal.ts';
import type { Mechanic } from './mechanic.ts';
import { NEGATIVE_TOUCH } from './negative-touch.ts';
import { PRECISION } from './precision.ts';
import { REND } from './rend.ts';
import { SWARM } from './swarm.ts';

const LIST = [EVASION, SWARM, INCORPOREAL, HARDNESS, AFFINITY, PRECISION, NEGATIVE_TOUCH, REND] as const;

export type MechanicCatalogue = (typeof LIST)[number]['catalogue'];

/** Their hooks run in this order, and the catalogue lists them in it. */
export const MECHANICS: readonly Mechanic[] = LIST;
