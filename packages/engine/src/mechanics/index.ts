import { AFFINITY } from './affinity.ts';
import { AURAS } from './auras.ts';
import { CONCEALMENT } from './concealment.ts';
import { CONFUSION } from './confusion.ts';
import { DEATH } from './death.ts';
import { EVASION } from './evasion.ts';
import { FEROCITY } from './ferocity.ts';
import { GRAB } from './grab.ts';
import { HARDNESS } from './hardness.ts';
import { HASTE } from './haste.ts';
import { IMAGES } from './images.ts';
import { IMMUNITY } from './immunity.ts';
import { INCORPOREAL } from './incorporeal.ts';
import { INVISIBILITY } from './invisibility.ts';
import type { Mechanic } from './mechanic.ts';
import { METAMAGIC } from './metamagic.ts';
import { NEGATIVE_TOUCH } from './negative-touch.ts';
import { ONGOING } from './ongoing.ts';
import { OVERCOMING } from './overcoming.ts';
import { POWER_ATTACK } from './power-attack.ts';
import { PRECISION } from './precision.ts';
import { PROTECTION } from './protection.ts';
import { RAGE } from './rage.ts';
import { REND } from './rend.ts';
import { RESTORATION } from './restoration.ts';
import { SIZE } from './size.ts';
import { SLEEP } from './sleep.ts';
import { SPELL_RESISTANCE } from './spell-resistance.ts';
import { SWARM } from './swarm.ts';
import { TARGETS } from './targets.ts';
import { TRIP } from './trip.ts';
import { UNCANNY_DODGE } from './uncanny-dodge.ts';
import { USES } from './uses.ts';
import { WARDS } from './wards.ts';
import { WORSENING } from './worsening.ts';

const LIST = [
  EVASION,
  SWARM,
  INCORPOREAL,
  HARDNESS,
  AFFINITY,
  FEROCITY,
  UNCANNY_DODGE,
  IMMUNITY,
  SPELL_RESISTANCE,
  OVERCOMING,
  CONCEALMENT,
  IMAGES,
  INVISIBILITY,
  PROTECTION,
  WARDS,
  SIZE,
  POWER_ATTACK,
  PRECISION,
  NEGATIVE_TOUCH,
  REND,
  GRAB,
  TRIP,
  AURAS,
  USES,
  TARGETS,
  METAMAGIC,
  RESTORATION,
  DEATH,
  ONGOING,
  CONFUSION,
  WORSENING,
  SLEEP,
  HASTE,
  RAGE,
] as const;

export type MechanicCatalogue = (typeof LIST)[number]['catalogue'];

/** Their hooks run in this order, and the catalogue lists them in it. */
export const MECHANICS: readonly Mechanic[] = LIST;
