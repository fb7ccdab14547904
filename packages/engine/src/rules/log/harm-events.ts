import { refuse, refuseCell } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import type { RuleId } from '../catalogue/index.ts';
import { coupDeGraceSave, surviveCoupDeGrace } from '../common/coup-de-grace.ts';
import type { Hit } from '../common/hit.ts';
import { asNegativeHealing, channel, whatEnergyDoes } from '../common/life-energy.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD, FLAT_FOOTED, UNCONSCIOUS } from '../conditions.ts';
import type { PoolInfo } from '../pool-values.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { fillsArea, oneOf, type DetailWord } from './details.ts';
import { amountOf, diceOrCasterLevel, type LogEvent, type Row } from './event.ts';
import { HitReader, hitTitle } from './read-hit.ts';
import { SAVE_ROLL, withSave } from './with-save.ts';

const NEEDS_DICE =
  'Dice is blank, so its wounds were not counted; expected the damage dice, such as 2d6, or a Source with an Attack';

// prettier-ignore
const OF_ANY_DAMAGE = [
  'crit', 'x3', 'unmultiplied', 'nonlethal', 'half', 'spell', 'area', 'automatic', 'attack', 'ranged', 'environment',
  'riders logged',
] as const;

function refuseBlock({ creature: { name } }: Body): never {
  return refuse(`${name}'s Block HP`, '', 'Block HP and Block Hardness in the roster, which a block needs', {
    table: 'roster',
    creature: name,
    column: 'blockHp',
  });
}

function remindOfSurprise(pools: Pools, body: Body, hit: Hit, row: Row): void {
  const unconscious = body.rules.conditions(pools, body) & UNCONSCIOUS;
  const why = hit.surprise ? 'surprise' : unconscious ? 'being unconscious' : 'being helpless or flat-footed';
  row.remind(`${why} made this hit a critical; multiply the Amount and add "crit", or add "unmultiplied"`, {
    column: 'details',
    suggestion: 'crit',
  });
}

/** `own` are the details that the rule set takes beside those of any damage, and `coupRule` its core coup de grace. */
export function damageEvent(own: readonly DetailWord[], coupRule?: RuleId): LogEvent {
  // Where a hit can multiply without being a critical, what counts as an attack roll matters more.
  const threatens = own.includes('threat');
  const coupSave = coupRule && coupDeGraceSave(coupRule);
  return {
    name: 'damage',
    synonyms: ['hit', 'dmg', 'attack'],
    shorthands: ['crit', 'critical', 'critical hit', 'nonlethal', 'subdual'],
    summary: 'A hit or any other damage. A blank Event means this.',
    amount: `the total as rolled, with a ${threatens ? 'threat or ' : ''}critical multiplied`,
    typed: true,
    checksFirst: true,
    details: [...OF_ANY_DAMAGE, ...own, ...(coupSave ? (['coup de grace'] as const) : [])],
    saves: true,
    roll: coupSave ? `${SAVE_ROLL}; or the d20 for the Fortitude save against a coup de grace` : SAVE_ROLL,
    read(details) {
      const { words, multiplier, text } = details;
      const reader = new HitReader(details, { energyIsSpell: threatens });
      const coupDeGrace = words.has('coup de grace');
      if (multiplier && !threatens && !words.has('crit') && !coupDeGrace)
        refuseCell('details', text, `"crit x${multiplier}" for a critical, or no multiplier`);
      return withSave('damage', details, (pools, body, row, trace) => {
        const { rules, creature } = body;
        const hit = reader.hit(row, pools.modifiers);
        if (pools.modifiers.immuneTo & FLAT_FOOTED) hit.surprise = words.has('helpless');
        const alive = !(rules.conditions(pools, body) & DEAD);
        const multiplied = alive && rules.multiplies(pools, body, hit);
        const countsDice = alive && rules.countsDice?.(pools, body, hit);
        if (hit.threat || multiplied || countsDice) reader.addMultiplier(hit, row);
        trace?.open(hitTitle(hit));
        reader.remindOfRiders(hit, row);
        const healing = asNegativeHealing(hit, creature);
        if (healing) return channel(pools, body, healing, trace);

        if (hit.block && !creature.block) refuseBlock(body);
        if (countsDice && !reader.addDice(hit, row)) row.flag(NEEDS_DICE, { column: 'dice' });
        if (multiplied) reader.multiply(hit, row, trace);
        else if (alive) reader.remindOfImmunity(hit, row, pools);
        if (multiplied && !hit.threat && !reader.unmultiplied) remindOfSurprise(pools, body, hit, row);
        const dealt = rules.hit(pools, body, hit, trace);
        if (coupDeGrace && multiplied && dealt > 0 && !hit.nonlethal)
          surviveCoupDeGrace(pools, body, dealt, row.chance, coupSave!, trace);
      });
    },
  };
}

export function woundEvent<B extends Body, P extends Pools>(
  summary: string,
  lose: (pools: P, body: B, wounds: number, trace?: Trace) => void,
): LogEvent<B, P> {
  return {
    name: 'wound',
    synonyms: ['wounds', 'wound damage'],
    summary,
    amount: 'wounds lost',
    units: ['wound', 'wounds'],
    details: [],
    saves: true,
    roll: SAVE_ROLL,
    read: (details) =>
      withSave('wound', details, (pools: P, body: B, row, trace) => {
        const wounds = amountOf(row, 'the wounds lost') >> Number(row.halved);
        trace?.open('Wound damage');
        if (body.rules.conditions(pools, body) & DEAD) trace?.cite(COMMON.dead);
        else lose(pools, body, wounds, trace);
      }),
  };
}

/** Healing and negative energy are typed alike: an amount for `pool`, or dice or a caster level for wounds. */
export function energyEvent(
  name: 'heal' | 'negative',
  summary: string,
  pool: string,
  own: readonly DetailWord[] = [],
): LogEvent {
  const heals = name === 'heal';
  const choosesPool = own.includes('wounds');
  return {
    name,
    synonyms: heals ? ['healing', 'healed', 'cure'] : ['negative energy'],
    summary,
    amount: `${pool} as rolled`,
    details: [...own, heals ? 'positive' : 'harm', 'half', 'area'],
    saves: true,
    roll: SAVE_ROLL,
    checksFirst: true,
    read(details) {
      const { words, save } = details;
      const atWounds = oneOf(details, ['vigor', 'wounds']) === 'wounds';
      const spell = words.has('heal spell') ? 'heal' : words.has('harm') ? 'harm' : undefined;
      const energy = !heals ? 'negative' : spell || save || words.has('positive') ? 'positive' : undefined;
      const [half, area] = [words.has('half'), fillsArea(details)];
      const expected = choosesPool ? 'the points as rolled, or "wounds" in Details' : `the ${pool} as rolled`;
      return withSave(name, details, (pools, body, row, trace) => {
        const harms = energy === 'positive' && whatEnergyDoes(body.creature, energy) !== 'heals';
        // What else the heal spell does needs no number, so it need not wait for one.
        const waits = spell === 'heal' && !harms && !atWounds && row.amount === undefined;
        const points = atWounds ? diceOrCasterLevel(row, details) : waits ? 0 : amountOf(row, expected);
        const values = waits ? body.rules.values(pools, body) : {};
        const [{ key, max }] = body.rules.drained as [PoolInfo];
        if (waits && values[key]! < values[max]!)
          row.remind(`put the ${pool} that the spell restores in Amount`, { code: 'roll-needed', column: 'amount' });
        if (trace) {
          const healing = spell ? 'The heal spell' : harms ? 'Positive energy' : 'Healing';
          const amount = atWounds ? counted(points, 'wound') : choosesPool ? `${points} ${pool}` : points;
          trace.open(`${heals ? healing : 'Negative energy'} for ${amount}`);
        }
        channel(pools, body, { energy, points, atWounds, half: half || row.halved, area, spell }, trace);
      });
    },
  };
}
