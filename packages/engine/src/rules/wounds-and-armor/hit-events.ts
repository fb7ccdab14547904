import { refuse } from '../../input/refusal.ts';
import { asNegativeHealing } from '../common/life-energy.ts';
import { isUndeadToEnergy } from '../common/traits.ts';
import { COMMON } from '../common/wording.ts';
import { fillsArea } from '../log/details.ts';
import { amountOf, type LogEvent } from '../log/event.ts';
import { HitReader, hitTitle } from '../log/read-hit.ts';
import { SAVE_ROLL, withSave } from '../log/with-save.ts';
import type { CombatRules } from '../rule-set.ts';
import type { ArmorBody } from './body.ts';
import { ARMOR_COMBAT } from './combat.ts';
import { multiplies, takeHit, woundsAsCritical } from './damage.ts';
import { channel } from './healing.ts';
import { isDead, type ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';
import { coupDeGrace, takeWounds } from './wounds.ts';

type Event = LogEvent<ArmorBody, ArmorPools>;

const NEEDS_DICE =
  'Dice is blank, so its wounds were not counted; expected the damage dice, such as 2d6, or a Source with an Attack';

const RULES: CombatRules<ArmorBody, ArmorPools> = ARMOR_COMBAT;

const damage: Event = {
  name: 'damage',
  synonyms: ['hit', 'dmg', 'attack'],
  shorthands: ['crit', 'critical', 'critical hit', 'nonlethal', 'subdual'],
  summary: 'A hit or any other damage. A blank Event means this.',
  amount: 'the total as rolled, with a threat or critical multiplied',
  typed: true,
  checksFirst: true,
  // prettier-ignore
  details: ['crit', 'threat', 'x3', 'unmultiplied', 'nonlethal', 'flat-footed', 'helpless', 'block', 'ranged', 'half', 'spell', 'area', 'automatic', 'attack', 'environment', 'riders logged'],
  saves: true,
  roll: SAVE_ROLL,
  read(details) {
    const reader = new HitReader(details);
    return withSave(RULES, 'damage', details, (pools, body, row, trace) => {
      const { creature } = pools.modifiers;
      const hit = reader.hit(row, pools.modifiers);
      const alive = !isDead(pools, body);
      const multiplied = alive && multiplies(pools, body, hit);
      const wounds = alive && (woundsAsCritical(pools, body, hit) || (hit.environment && !hit.nonlethal));
      if (hit.threat || multiplied || wounds) reader.addMultiplier(hit, row);
      trace?.open(hitTitle(hit));

      reader.remindOfRiders(hit, row);
      const healing = asNegativeHealing(hit, creature);
      if (healing) return channel(pools, body, healing, trace);
      if (hit.block && !creature.block)
        refuse(`${creature.name}'s Block HP`, '', 'Block HP and Block Hardness in the roster, which a block needs', {
          table: 'roster',
          creature: creature.name,
          column: 'blockHp',
        });
      if (wounds && !reader.addDice(hit, row)) row.flag(NEEDS_DICE, { column: 'dice' });
      if (multiplied) reader.multiply(hit, row, trace);
      else if (alive) reader.remindOfImmunity(hit, row, pools);
      if (multiplied && !hit.threat && !reader.unmultiplied) {
        const why = hit.surprise
          ? 'surprise'
          : pools.knockout > 0
            ? 'being unconscious'
            : 'being helpless or flat-footed';
        row.remind(`${why} made this hit a critical; multiply the Amount and add "crit", or add "unmultiplied"`, {
          column: 'details',
          suggestion: 'crit',
        });
      }
      takeHit(pools, body, hit, trace);
    });
  },
};

export const HIT_EVENTS: readonly Event[] = [
  damage,
  {
    name: 'wound',
    synonyms: ['wounds', 'wound damage'],
    summary: 'Wounds lost directly. They daze and bleed as a hit does.',
    amount: 'wounds lost',
    units: ['wound', 'wounds'],
    details: [],
    saves: true,
    roll: SAVE_ROLL,
    read: (details) =>
      withSave(RULES, 'wound', details, (pools, body, row, trace) => {
        const wounds = amountOf(row, 'the wounds lost') >> Number(row.halved);
        trace?.open('Wound damage');
        if (isDead(pools, body)) return trace?.cite(COMMON.dead);
        takeWounds(pools, body, wounds, trace);
      }),
  },
  {
    name: 'negative',
    synonyms: ['negative energy'],
    summary: 'Negative energy, which costs the living hit points and heals the undead.',
    amount: 'hit points as rolled',
    details: ['half', 'harm', 'area'],
    saves: true,
    roll: SAVE_ROLL,
    read: (details) =>
      withSave(RULES, 'negative', details, (pools, body, row, trace) => {
        const rolled = amountOf(row, 'the points as rolled');
        const half = details.words.has('half') || row.halved;
        const spares = details.words.has('harm') && !isUndeadToEnergy(body.creature);
        const most = spares ? Math.max(0, pools.hp + pools.temp - 1) << Number(half) : rolled;
        trace?.open(`Negative energy for ${rolled}`);
        if (most < rolled) trace?.cite(WAR.harm);
        channel(
          pools,
          body,
          { energy: 'negative', points: Math.min(rolled, most), atWounds: false, half, area: fillsArea(details) },
          trace,
        );
      }),
  },
  {
    name: 'coup de grace',
    synonyms: ['coup de grâce', 'coup'],
    summary: 'A blow to a helpless target, straight to wounds. Each extra die in Dice adds 1.',
    amount: "the weapon's damage, without extra dice",
    typed: true,
    details: ['nonlethal', 'x3', 'helpless', 'ranged'],
    read(details) {
      const reader = new HitReader(details);
      const subdual = details.words.has('nonlethal');
      return (pools, body, row, trace) => {
        if (row.parts && row.parts.length > 1)
          refuse('Amount', row.amount, "the weapon's damage alone, with extra dice in Dice", 'in several parts');
        const hit = reader.hit(row, pools.modifiers, true, subdual ? 1 : undefined);
        if (subdual) reader.addMultiplier(hit, row);
        else reader.addDice(hit, row);
        trace?.open('A coup de grace');
        coupDeGrace(pools, body, hit, trace);
      };
    },
  },
];
