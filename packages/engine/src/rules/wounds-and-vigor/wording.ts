import { counted, signed } from '../../input/words.ts';
import type { ConLoss } from '../common/constitution.ts';
import { amounts, gainedTemporary, needed } from '../common/wording.ts';
import { reason } from '../trace.ts';

const wounds = (count: number) => counted(count, 'wound');

const lost = (temp: number, vigor: number, wounded: number) =>
  amounts('no vigor', [temp, 'temporary vigor'], [vigor, 'vigor'], [wounded, 'wound', 'wounds']);

const vigorOnly = (temp: number, vigor: number, spared: number) =>
  `${lost(temp, vigor, 0)}${spared > 0 ? `, and the other ${spared} cannot reach wounds` : ''}`;

export const WV = {
  damage: reason('wv.damage', lost),
  temporary: reason('wv.temporary', gainedTemporary),
  nothingThrough: reason('wv.damage', () => 'nothing gets through'),
  noWounds: reason('wv.wound-points', () => 'but it has no wounds to lose'),
  direct: reason('wv.damage', (count: number) => `${wounds(count)}, passing vigor by`),
  critical: reason('wv.critical', (count: number, more: boolean) =>
    more ? `${count} more wounds` : `${wounds(count)} for the critical`,
  ),
  criticalStopped: reason('wv.critical', () => 'nothing gets through, so the critical deals no wounds'),
  nonlethal: reason('wv.nonlethal', vigorOnly),
  nonlethalWounds: reason('wv.nonlethal', (count: number) => `${wounds(count)}, as no vigor was left`),
  ignoresNonlethal: reason('wv.wound-points', () => 'it ignores nonlethal damage'),
  negativeVigor: reason('wv.negative-energy', vigorOnly),
  negativeWounds: reason('wv.negative-energy', wounds),
  harm: reason(
    'wv.harm',
    (spared: number) => `the other ${spared} would take it to its threshold or below, which harm cannot`,
  ),
  disintegrate: reason('wv.trigger', (triggered: boolean) =>
    triggered ? 'being wounded, it is disintegrated' : 'not being wounded, it holds together',
  ),
  bleeds: reason('wv.bleed', (damage: number) => `it bleeds for ${damage} at the end of each round`),
  bled: reason('wv.bleed', (damage: number) => `it bleeds for ${damage}`),
  stanched: reason('wv.bleed', () => 'the bleeding stops'),

  unstrained: reason('wv.strain', () => 'it is not wounded, so acting costs nothing'),
  swift: reason('wv.strain', () => 'a swift action costs nothing'),
  strain: reason('wv.strain', () => '1 wound for acting while wounded'),
  strainCheck: reason('wv.strain', (need: number, conscious: boolean | undefined) =>
    conscious === undefined
      ? `a Con check is still to roll (${needed(need)})`
      : `it ${conscious ? 'makes' : 'fails'} the Con check (${needed(need)})`,
  ),
  neverFaints: reason('wv.wound-points', () => 'no check, since a creature without Con never faints'),
  wakes: reason('wv.strain', () => 'regaining a wound wakes it'),
  diehard: reason('wv.diehard', () => 'Diehard needs no check'),
  initiate: reason('wv.deathless-initiate', () => '1 wound, as a Deathless Initiate pays for any action'),
  master: reason('wv.deathless-master', () => 'a Deathless Master acts at no cost'),

  healed: reason(
    'wv.healing',
    (pool: 'vigor' | 'wounds', gained: number, spare: number) =>
      `${pool === 'vigor' ? `${gained} vigor` : wounds(gained)} regained${spare > 0 ? `, and ${spare} would pass the maximum` : ''}`,
  ),
  fastHealing: reason('common.regeneration', (vigor: number) => `${vigor} vigor regained`),
  rested: reason(
    'wv.rest',
    (vigor: number, count: number) => `${amounts('nothing', [vigor, 'vigor'], [count, 'wound', 'wounds'])} regained`,
  ),
  interrupted: reason('wv.rest', () => 'broken sleep restores nothing'),

  conDamage: reason('wv.con-damage', (count: number) => `${wounds(count)}, off the maximum too`),
  conDrain: reason('wv.con-drain', (count: number) => `${wounds(count)} while it lasts, off the maximum too`),
  restored: reason('wv.restoration', (loss: ConLoss, points: number, count: number) =>
    points > 0 ? `lifting ${points} Con ${loss} returns ${wounds(count)}` : 'nothing is restored',
  ),
  nothingToLift: reason('wv.restoration', (loss: ConLoss) => `it has no Con ${loss} to lift`),
  conBonus: reason('wv.con-bonus', (count: number, threshold: number) =>
    count === 0
      ? 'it has no bonus to lose'
      : `wounds ${signed(count)}, current and maximum, and threshold ${signed(threshold)}`,
  ),
  negativeLevels: reason(
    'wv.negative-levels',
    (levels: number, vigor: number) =>
      `it has ${counted(levels, 'negative level')}, with vigor ${signed(vigor)}, current and maximum`,
  ),
};
