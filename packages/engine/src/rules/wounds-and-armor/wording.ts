import type { DamageType } from '../../creature/damage-types.ts';
import { duration } from '../../creature/time.ts';
import { counted, list, signed } from '../../input/words.ts';
import { countDice, type DamagePart, type Hit } from '../common/hit.ts';
import { amounts, gainedTemporary, needed } from '../common/wording.ts';
import type { Rulings } from '../switches.ts';
import { reason } from '../trace.ts';

const wounds = (count: number) => counted(count, 'wound');
const hitPoints = (count: number) => counted(count, 'hit point');
const dice = (count: number) => counted(count, 'die', 'dice');
const diceOf = (hit: Hit, extra?: boolean) =>
  countDice(hit.dice.filter((part) => part.extra === (extra ?? part.extra)));

function criticalDice(hit: Hit, rulings: Rulings): string {
  if (hit.dice.length === 0) return 'its wounds cannot be counted without Dice';
  const [extra, ruling] = [diceOf(hit, true), rulings['extra-dice']];
  const apart = extra > 0 && ruling !== 'multiplied';
  const count = apart ? diceOf(hit, false) : diceOf(hit);
  const said = `${dice(count)} ×${hit.multiplier} ${count === 1 ? 'goes' : 'go'} to wounds`;
  return apart ? `${said}, with the extra ${dice(extra)} ${ruling}` : said;
}

export const WAR = {
  hitPoints: reason('war.hit-points', (temp: number, lost: number) =>
    amounts('no hit points', [temp, 'temporary hit point', 'temporary hit points'], [lost, 'hit point', 'hit points']),
  ),
  temporary: reason('common.temporary', gainedTemporary),
  knockout: reason(
    'war.knockout',
    (rounds: number, wasOut: boolean) =>
      `${wasOut ? 'unconscious for a further' : 'knocked out for'} ${duration(rounds)}`,
  ),
  knockoutFades: reason('war.knockout', (left: number) =>
    left > 0 ? `still out for ${duration(left)}` : 'it comes round',
  ),
  wakes: reason('war.knockout', () => 'regaining hit points wakes it'),
  exertion: reason('war.exertion', (lost: number) =>
    lost > 0 ? `the effort costs ${hitPoints(lost)}` : 'it is that tired already',
  ),
  magicalFatigue: reason('war.exertion', () => 'tiredness from magic costs no hit points'),
  stillTired: reason('war.hit-points', (condition: string) => `its hit points keep it ${condition}`),
  combatFee: reason('war.combat-fee', (pays: boolean, due: boolean) => {
    if (due) return 'the combat fee is due';
    return pays ? 'so small an action pays no combat fee' : 'no combat fee applies';
  }),
  spellFatigue: reason('war.spell-fatigue', (on: boolean, cost: number) =>
    on ? `the spell costs ${cost}` : 'spell fatigue is off, so it costs nothing',
  ),

  noCon: reason('war.no-constitution', () => 'a creature without Con is not affected'),
  noSubdual: reason('war.no-constitution', () => 'it ignores subdual damage'),
  noConWounds: reason('war.no-constitution', () => 'every hit wounds a creature without Con'),
  noConAtZero: reason('war.no-constitution', (destroyed: boolean) =>
    destroyed ? 'at 0 hit points it is destroyed' : 'it fights on at 0 hit points',
  ),

  armor: reason('war.armor-damage', (lost: number, destroyed: boolean) =>
    lost === 0 ? "the armor's hardness holds" : `the armor takes ${lost}${destroyed ? ' and is destroyed' : ''}`,
  ),
  block: reason(
    'war.block',
    (stopped: number, lost: number, destroyed: boolean) =>
      `the block stops up to ${stopped} and the item takes ${lost}${destroyed ? ', which destroys it' : ''}`,
  ),
  noBlock: reason('war.block', (why: string) => `it cannot block, as ${why}`),
  subdual: reason('war.subdual', () => 'no wounds or harm to gear from subdual damage'),
  threat: reason(
    'war.threat',
    (blocked: boolean, confirmed: boolean) =>
      `${confirmed ? 'the critical' : 'the threat'} goes round ${blocked ? 'the block and ' : ''}any armor`,
  ),
  surprise: reason('war.surprise', () => 'a hit on a flat-footed or helpless target is a critical'),
  noSurprise: reason(
    'war.surprise',
    () => 'only an attack roll gains from surprise (add "attack" for a ray or touch spell)',
  ),

  criticalWounds: reason('war.critical', criticalDice),
  environmentWounds: reason('war.environment', (hit: Hit) => `each die is a wound, ${diceOf(hit)} in all`),
  coupDeGrace: reason('war.coup-de-grace', (hit: Hit, parts: readonly DamagePart[]) =>
    hit.nonlethal
      ? `subdual damage wounds by its multiplier, ${hit.multiplier}`
      : `${parts.map(({ amount }) => amount).join(' + ')} goes to wounds`,
  ),
  noCoupDeGrace: reason('war.coup-de-grace', () => 'a creature immune to critical hits takes no coup de grace'),
  immuneWounds: reason(
    'war.resistance',
    (type: DamageType, count: number) => `immunity stops ${wounds(count)} of ${type} damage`,
  ),
  resistedWounds: reason(
    'war.resistance',
    (type: DamageType, from: number, to: number) =>
      `${type === 'weapon' ? 'DR' : `${type} resistance`} cuts ${wounds(from)} to ${to}`,
  ),
  wounds: reason('war.wound-points', (lost: number, most: number) =>
    lost > 0 ? `${wounds(lost)} of ${most}` : 'no wounds',
  ),
  tempWounds: reason('war.size', (lost: number, stopped: number) =>
    amounts('no wounds', [stopped, 'temporary wound', 'temporary wounds'], [lost, 'wound', 'wounds']),
  ),
  shock: reason(
    'war.shock',
    (stuns: boolean, rounds: number) => `${stuns ? 'stunned' : 'dazed'} for ${duration(rounds)}`,
  ),
  shockFades: reason('war.shock', (left: number) =>
    left > 0 ? `the shock has ${duration(left)} left` : 'the shock wears off',
  ),
  opensWound: reason('war.bleeding', (bleed: number) => `bleeding ${bleed} a minute`),
  bleedClock: reason('war.bleeding', (rounds: number) => `blood is next lost in ${duration(rounds)}`),
  bled: reason(
    'war.bleeding',
    (total: number, lost: number) =>
      `bleeding takes ${amounts('nothing', [total - lost, 'temporary wound', 'temporary wounds'], [lost, 'wound', 'wounds'])}`,
  ),
  stanched: reason('war.bleeding', (bled: boolean) => (bled ? 'the bleeding stops' : 'it was not bleeding')),

  cured: reason(
    'war.magic',
    (gained: number, spare: number, wounded: boolean) =>
      `${hitPoints(gained)} regained${spare > 0 ? `, and ${spare} would pass the maximum` : ''}${wounded ? '; a cure heals no wounds' : ''}`,
  ),
  healSpell: reason('war.magic', (count: number) => `all wounds heal (${count}), and shock, fatigue and disease end`),
  restored: reason('war.magic', (count: number, penalty: boolean) =>
    penalty ? 'lifting a penalty heals no wounds' : `${wounds(count)} regained`,
  ),
  fastHealing: reason('common.regeneration', (gained: number) => `${hitPoints(gained)} regained`),
  interrupted: reason('war.rest', () => 'broken sleep restores no hit points'),
  refreshed: reason('war.rest', () => 'magical fatigue ends'),
  rested: reason(
    'war.rest',
    (roll: number, modifier: number, gained: number) => `${roll}${signed(modifier)} returns ${hitPoints(gained)}`,
  ),
  restUnrolled: reason('war.rest', (nights: number) => `a Hit Die is still to roll for ${counted(nights, 'night')}`),
  restedOnAverage: reason(
    'war.recovery',
    (nights: number, gained: number) => `${nights} average nights return ${hitPoints(gained)}`,
  ),
  restedWhole: reason('war.rest', () => 'its hit points are full'),
  recovered: reason('war.recovery', (gained: number, rolled: number, need: number, unrolled: number) =>
    rolled + unrolled === 0
      ? 'it has no wounds to heal'
      : `${wounds(gained)} regained from ${counted(rolled, 'Con check')} (${needed(need)})${unrolled > 0 ? `, with ${unrolled} still to roll` : ''}`,
  ),
  diseaseRisk: reason('war.recovery', () => 'each untreated day calls for a DC 12 Fortitude save against disease'),
  disease: reason('war.recovery', () => 'it falls ill'),

  conChanged: reason('war.constitution', (hp: number, count: number) => {
    const moved = [hp !== 0 && `hit points ${signed(hp)}`, count !== 0 && `wounds ${signed(count)}`].filter(
      (it) => it !== false,
    );
    return moved.length > 0
      ? `${list(moved, 'and')} for the change in Con, current and maximum`
      : 'its Con changes, but neither hit points nor wounds';
  }),
  negativeLevels: reason(
    'war.negative-levels',
    (levels: number, hp: number) =>
      `it has ${counted(levels, 'negative level')}, with hit points ${signed(hp)}, current and maximum`,
  ),
  harm: reason('war.negative-energy', () => 'harm leaves the last hit point'),
  bleeds: reason('war.bleed', (bleed: number) => `bleeding ${bleed} a minute`),
  resized: reason('war.size', (temp: number, count: number, most: number) => {
    const moved = [
      temp !== 0 && `temporary wounds ${signed(temp)}`,
      count !== 0 && `wounds ${signed(count)}, of a maximum of ${most}`,
    ];
    return (
      list(
        moved.filter((it) => it !== false),
        'and',
      ) || `its wounds stay, of a maximum of ${most}`
    );
  }),

  cleanMiss: reason(
    'war.armor-class',
    (ranged: boolean) => `a clean miss, which endangers whatever is ${ranged ? 'behind' : 'beside'} the target`,
  ),
  graze: reason('war.armor-class', (touch: number) => `it reaches touch AC ${touch}, so it grazes the armor`),
  unknownMiss: reason('war.armor-class', () => 'telling a graze from a clean miss needs Touch in the roster'),
  scatter: reason('war.armor-class', (direction: string) => `it glances off ${direction}`),
  stray: reason(
    'war.stray',
    (name: string, total: number, ac: number, hits: boolean) =>
      `the stray's ${total} ${hits ? 'hits' : 'misses'} ${name} (flat-footed AC ${ac})`,
  ),
};
