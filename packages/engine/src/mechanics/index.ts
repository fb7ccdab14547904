import { AFFINITY, AFFINITY_RULES } from './affinity.ts';
import { AURAS, AURAS_RULES } from './auras.ts';
import { CONCEALMENT, CONCEALMENT_RULES } from './concealment.ts';
import { CONFUSION, CONFUSION_RULES } from './confusion.ts';
import { DEATH, DEATH_RULES } from './death.ts';
import { EVASION, EVASION_RULES } from './evasion.ts';
import { FEROCITY, FEROCITY_RULES } from './ferocity.ts';
import { GRAB, GRAB_RULES } from './grab.ts';
import { HARDNESS, HARDNESS_RULES } from './hardness.ts';
import { HASTE, HASTE_RULES } from './haste.ts';
import { IMAGES, IMAGES_RULES } from './images.ts';
import { IMMUNITY, IMMUNITY_RULES } from './immunity.ts';
import { INCORPOREAL, INCORPOREAL_RULES } from './incorporeal.ts';
import { INVISIBILITY, INVISIBILITY_RULES } from './invisibility.ts';
import type { Mechanic } from './mechanic.ts';
import { METAMAGIC, METAMAGIC_RULES } from './metamagic.ts';
import { NEGATIVE_TOUCH, NEGATIVE_TOUCH_RULES } from './negative-touch.ts';
import { ONGOING, ONGOING_RULES } from './ongoing.ts';
import { OVERCOMING, OVERCOMING_RULES } from './overcoming.ts';
import { POWER_ATTACK, POWER_ATTACK_RULES } from './power-attack.ts';
import { PRECISION, PRECISION_RULES } from './precision.ts';
import { PROTECTION, PROTECTION_RULES } from './protection.ts';
import { RAGE, RAGE_RULES } from './rage.ts';
import { REND, REND_RULES } from './rend.ts';
import { RESTORATION, RESTORATION_RULES } from './restoration.ts';
import { SIZE, SIZE_RULES } from './size.ts';
import { SLEEP, SLEEP_RULES } from './sleep.ts';
import { SPELL_RESISTANCE, SPELL_RESISTANCE_RULES } from './spell-resistance.ts';
import { SWARM, SWARM_RULES } from './swarm.ts';
import { TARGETS, TARGETS_RULES } from './targets.ts';
import { TRIP, TRIP_RULES } from './trip.ts';
import { UNCANNY_DODGE, UNCANNY_DODGE_RULES } from './uncanny-dodge.ts';
import { USES, USES_RULES } from './uses.ts';
import { WARDS, WARDS_RULES } from './wards.ts';
import { WORSENING, WORSENING_RULES } from './worsening.ts';

/** Their hooks run in this order. */
export const MECHANICS: readonly Mechanic[] = [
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
];

/** Their entries in the catalogue, in the same order. They are apart so that a page which only plays can omit them. */
export const MECHANIC_RULES = [
  EVASION_RULES,
  SWARM_RULES,
  INCORPOREAL_RULES,
  HARDNESS_RULES,
  AFFINITY_RULES,
  FEROCITY_RULES,
  UNCANNY_DODGE_RULES,
  IMMUNITY_RULES,
  SPELL_RESISTANCE_RULES,
  OVERCOMING_RULES,
  CONCEALMENT_RULES,
  IMAGES_RULES,
  INVISIBILITY_RULES,
  PROTECTION_RULES,
  WARDS_RULES,
  SIZE_RULES,
  POWER_ATTACK_RULES,
  PRECISION_RULES,
  NEGATIVE_TOUCH_RULES,
  REND_RULES,
  GRAB_RULES,
  TRIP_RULES,
  AURAS_RULES,
  USES_RULES,
  TARGETS_RULES,
  METAMAGIC_RULES,
  RESTORATION_RULES,
  DEATH_RULES,
  ONGOING_RULES,
  CONFUSION_RULES,
  WORSENING_RULES,
  SLEEP_RULES,
  HASTE_RULES,
  RAGE_RULES,
] as const;
