import { isWeaponType, type DamageType } from '../../creature/damage-types.ts';
import {
  absorbed,
  isImmune,
  isImmuneToCriticals,
  lessened,
  raised,
  reductionAgainst,
  resistanceTo,
} from '../common/defences.ts';
import { addPart, type DamagePart, type Hit } from '../common/hit.ts';
import { stopRegeneration } from '../common/natural-healing.ts';
import { COMMON } from '../common/wording.ts';
import { BLEEDING, DAZED, STUNNED } from '../conditions.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import type { Rulings } from '../switches.ts';
import type { Trace } from '../trace.ts';
import { raiseBelow, type ArmorBody } from './body.ts';
import { knockOut } from './hit-points.ts';
import { type ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';

/** Wounds from growing go first. Returns the real wounds lost. */
export function spendWounds(pools: ArmorPools, wounds: number): number {
  const stopped = Math.min(pools.tempWounds, wounds);
  pools.tempWounds -= stopped;
  pools.wounds -= wounds - stopped;
  return wounds - stopped;
}

/** Call it when a loss of wounds has left none. */
function holdOffDeath(pools: ArmorPools, body: ArmorBody, trace?: Trace): void {
  if (!body.holdsOffDeath || pools.regenerationStopped) return;
  pools.wounds = 1;
  pools.hp = 0;
  trace?.cite(COMMON.heldOffDeath);
  if (pools.knockout === 0) knockOut(pools, body, 0, trace);
}

/** One wounding hit: the loss, then the shock, then an open wound. */
export function takeWounds(pools: ArmorPools, body: ArmorBody, wounds: number, trace?: Trace): void {
  const lost = spendWounds(pools, wounds);
  if (lost < wounds) trace?.cite(WAR.tempWounds, lost, wounds - lost);
  else trace?.cite(WAR.wounds, lost, pools.maxWounds);
  if (pools.wounds <= 0) return holdOffDeath(pools, body, trace);
  if (lost === 0 || !body.hasCon) return;
  const { immuneTo } = pools.modifiers;
  const stuns = 4 * lost > pools.maxWounds && !(immuneTo & STUNNED);
  if (stuns || !(immuneTo & DAZED)) {
    if (stuns) pools.stunned = Math.max(pools.stunned, lost);
    else pools.dazed = Math.max(pools.dazed, lost);
    trace?.cite(WAR.shock, stuns, lost);
  } else trace?.cite(COMMON.immuneTo, 'dazed');
  if (immuneTo & BLEEDING) return trace?.cite(COMMON.immuneTo, 'bleed');
  pools.bleed += 1;
  trace?.cite(WAR.opensWound, pools.bleed);
}

export function slay(pools: ArmorPools, body: ArmorBody, trace?: Trace): void {
  pools.wounds = 0;
  trace?.cite(COMMON.fatal);
  holdOffDeath(pools, body, trace);
}

/** What one damage reduction or resistance leaves of some wounds. */
export function resistWounds(wounds: number, resistance: number, rulings: Rulings): number {
  if (resistance === 0) return wounds;
  if (rulings['resistance-vs-wounds'] === 'subtract') return Math.max(0, wounds - resistance);
  return Math.floor(wounds / raised(resistance, raiseBelow(rulings)));
}

/** The wounds from one part's dice on a critical. */
export function criticalWounds(dice: number, extra: boolean, multiplier: number, rulings: Rulings): number {
  if (!extra) return dice * multiplier;
  const ruling = rulings['extra-dice'];
  return ruling === 'multiplied' ? dice * multiplier : ruling === 'added' ? dice : 0;
}

/** Weapon parts meet damage reduction together, so they are gathered into one. */
function gather(
  parts: DamagePart[],
  target: Modifiers,
  hit: Hit,
  type: DamageType,
  wounds: number,
  trace?: Trace,
): void {
  if (isImmune(target.creature, type, hit.qualities)) return trace?.cite(WAR.immuneWounds, type, wounds);
  if (hit.warded.includes(type)) return;
  addPart(parts, isWeaponType(type) ? 'weapon' : type, lessened(target, wounds, type, hit, trace));
}

function takeResisted(pools: ArmorPools, body: ArmorBody, hit: Hit, parts: readonly DamagePart[], trace?: Trace): void {
  const { creature } = pools.modifiers;
  const { rulings } = body;
  let total = 0;
  for (const { type, amount } of parts) {
    const resistance = type === 'weapon' ? reductionAgainst(creature, hit.qualities) : resistanceTo(creature, type);
    const wounds = resistWounds(amount, resistance, rulings);
    if (resistance > 0 && amount > 0) trace?.cite(WAR.resistedWounds, type, amount, wounds);
    total += wounds;
  }
  const less = (wounds: number, strength: number) => resistWounds(wounds, strength, rulings);
  takeWounds(pools, body, absorbed(pools.modifiers, total, hit, trace, less), trace);
}

/** Wounds counted from a hit's dice: by the multiplier for a critical, or one a die from the environment. */
export function woundByDice(pools: ArmorPools, body: ArmorBody, hit: Hit, critical: boolean, trace?: Trace): void {
  const parts: DamagePart[] = [];
  if (critical) trace?.cite(WAR.criticalWounds, hit, body.rulings);
  else trace?.cite(WAR.environmentWounds, hit);
  for (const { type, count, extra } of hit.dice) {
    gather(
      parts,
      pools.modifiers,
      hit,
      type,
      critical ? criticalWounds(count, extra, hit.multiplier, body.rulings) : count,
      trace,
    );
  }
  takeResisted(pools, body, hit, parts, trace);
}

/** The wounds of a coup de grace before any resistance, part by part. The hit's parts hold the weapon's damage alone. */
export function coupDeGraceParts(hit: Hit): DamagePart[] {
  if (hit.nonlethal) return [{ type: hit.parts[0]?.type ?? 'weapon', amount: hit.multiplier }];
  const weapon = hit.parts.map(({ type, amount }) => ({ type, amount: Math.max(1, amount) }));
  return [...weapon, ...hit.dice.filter(({ extra }) => extra).map(({ type, count }) => ({ type, amount: count }))];
}

export function coupDeGrace(pools: ArmorPools, body: ArmorBody, hit: Hit, trace?: Trace): void {
  const { creature } = pools.modifiers;
  if (body.hasCon && isImmuneToCriticals(pools, hit)) return trace?.cite(WAR.noCoupDeGrace);
  const parts: DamagePart[] = [];
  const unresisted = coupDeGraceParts(hit);
  trace?.cite(WAR.coupDeGrace, hit, unresisted);
  for (const { type, amount } of unresisted) gather(parts, pools.modifiers, hit, type, amount, trace);
  if (body.holdsOffDeath) stopRegeneration(pools, creature, hit, trace);
  takeResisted(pools, body, hit, parts, trace);
}
