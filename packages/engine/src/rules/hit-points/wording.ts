import { counted, signed } from '../../input/words.ts';
import type { ConLoss } from '../common/constitution.ts';
import { amounts, gainedTemporary, needed } from '../common/wording.ts';
import { reason } from '../trace.ts';

const hitPoints = (count: number) => counted(count, 'hit point');

export const HP = {
  usual: reason('hp.hit-points', (hp: number) => `it has its usual ${hitPoints(hp)}`),
  toKill: reason('hp.death', (damage: number) => `${damage} damage kills it`),
  lost: reason('hp.hit-points', (temp: number, lost: number) =>
    amounts('no hit points', [temp, 'temporary hit point', 'temporary hit points'], [lost, 'hit point', 'hit points']),
  ),
  temporary: reason('common.temporary', gainedTemporary),
  heldOffDeath: reason('common.regeneration', () => 'regeneration keeps it alive'),
  nonlethal: reason('hp.nonlethal', (taken: number, total: number) => `${taken} nonlethal, ${total} in all`),
  ignoresNonlethal: reason('hp.nonlethal', () => 'it ignores nonlethal damage'),
  nonlethalHealed: reason('hp.nonlethal', (points: number) => `${points} nonlethal damage heals`),
  strain: reason('hp.disabled', (costs: boolean) => (costs ? 'it is disabled, so that costs 1' : 'that costs nothing')),
  dyingCheck: reason('hp.dying', (need: number, stable: boolean | undefined) =>
    stable === undefined
      ? `a Con check is still to roll (${needed(need)})`
      : `it ${stable ? 'makes' : 'fails'} the Con check (${needed(need)})`,
  ),
  notDying: reason('hp.dying', () => 'it is not dying'),
  stable: reason('hp.dying', () => 'it is stable'),
  bleeds: reason('hp.bleed', (damage: number) => `it bleeds for ${damage} at the end of each round`),
  bled: reason('hp.bleed', (damage: number) => `it bleeds for ${damage}`),
  stanched: reason('hp.bleed', () => 'the bleeding stops'),
  healed: reason(
    'common.healing',
    (gained: number, spare: number) =>
      `${hitPoints(gained)} regained${spare > 0 ? `, and ${spare} would pass the maximum` : ''}`,
  ),
  fastHealing: reason('common.regeneration', (gained: number) => `${hitPoints(gained)} regained`),
  rested: reason('hp.rest', (gained: number) => `${hitPoints(gained)} regained`),
  interrupted: reason('hp.rest', () => 'broken sleep restores no hit points'),
  shifted: reason('hp.constitution', (hp: number) =>
    hp === 0 ? 'its hit points stay as they are' : `hit points ${signed(hp)}, current and maximum`,
  ),
  nothingToLift: reason('hp.constitution', (loss: ConLoss) => `it has no Con ${loss} to lift`),
};
