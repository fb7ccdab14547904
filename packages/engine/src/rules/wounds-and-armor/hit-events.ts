import { refuse } from '../../input/refusal.ts';
import { Hit } from '../common/hit.ts';
import { COMMON } from '../common/wording.ts';
import { amountOf, type LogEvent } from '../log/event.ts';
import { HitReader, hitTitle } from '../log/read-hit.ts';
import type { Trace } from '../trace.ts';
import type { ArmorBody } from './body.ts';
import { multiplies, takeHit, woundsAsCritical } from './damage.ts';
import { cure } from './healing.ts';
import { isDead, type ArmorPools } from './pools.ts';
import { coupDeGrace, takeWounds } from './wounds.ts';

type Event = LogEvent<ArmorBody, ArmorPools>;

const NEEDS_DICE =
  'Dice is blank, so its wounds were not counted; expected the damage dice, such as 2d6, or a Source with an Attack';

/** What positive energy does to a creature that is not alive. */
export function channelPositive(
  pools: ArmorPools,
  body: ArmorBody,
  amount: number,
  half: boolean,
  trace?: Trace,
): void {
  if (body.creature.kind === 'construct') return trace?.cite(COMMON.construct, 'positive');
  const hit = new Hit();
  hit.parts = [{ type: 'positive', amount }];
  hit.attackRoll = false;
  hit.half = half;
  trace?.cite(COMMON.reversed, 'positive');
  takeHit(pools, body, hit, trace);
}

const damage: Event = {
  name: 'damage',
  synonyms: ['hit', 'dmg', 'attack'],
  shorthands: ['crit', 'critical', 'critical hit', 'nonlethal', 'subdual'],
  summary: 'A hit or any other damage. A blank Event means this.',
  amount: 'the total as rolled, with a threat or critical multiplied',
  typed: true,
  checksFirst: true,
  // prettier-ignore
  details: ['crit', 'threat', 'x3', 'unmultiplied', 'nonlethal', 'flat-footed', 'helpless', 'block', 'ranged', 'half', 'spell', 'area', 'attack', 'environment'],
  read(details) {
    const reader = new HitReader(details);
    return (pools, body, row, trace) => {
      const { creature } = body;
      const hit = reader.hit(row, creature);
      const alive = !isDead(pools, body);
      const multiplied = alive && multiplies(pools, body, hit);
      const wounds = alive && (woundsAsCritical(pools, body, hit) || (hit.environment && !hit.nonlethal));
      if (hit.threat || multiplied || wounds) reader.addMultiplier(hit, row);
      trace?.open(hitTitle(hit));

      const only = hit.parts.length === 1 ? hit.parts[0] : undefined;
      if (only?.type === 'negative' && creature.kind === 'undead') {
        trace?.cite(COMMON.reversed, 'negative');
        return cure(pools, body, only.amount, trace);
      }
      if (hit.block && !creature.block)
        refuse(`${creature.name}'s Block HP`, '', 'Block HP and Block Hardness in the roster, which a block needs');
      if (wounds && !reader.addDice(hit, row)) row.flag(NEEDS_DICE);
      if (multiplied) reader.multiply(hit, row, trace);
      else if (alive) reader.remindOfImmunity(hit, row, creature);
      if (multiplied && !hit.threat && !reader.unmultiplied) {
        const why = hit.surprise ? 'surprise' : 'being unconscious';
        row.remind(`${why} made this hit a critical; multiply the Amount and add "crit", or add "unmultiplied"`);
      }
      takeHit(pools, body, hit, trace);
    };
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
    read: () => (pools, body, row, trace) => {
      const wounds = amountOf(row, 'the wounds lost');
      trace?.open('Wound damage');
      if (isDead(pools, body)) return trace?.cite(COMMON.dead);
      takeWounds(pools, body, wounds, trace);
    },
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
        const hit = reader.hit(row, undefined, subdual ? 1 : undefined);
        if (subdual) reader.addMultiplier(hit, row);
        else reader.addDice(hit, row);
        trace?.open('A coup de grace');
        coupDeGrace(pools, body, hit, trace);
      };
    },
  },
];
