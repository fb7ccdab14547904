import { parseHitDice } from '../creature/hit-dice.ts';
import { attempt } from '../input/refusal.ts';
import { harmsOf, readAbility, saveOf, type Ability } from './ability.ts';
import { abilityKey } from './paragraphs.ts';
import type { Printed } from './printed.ts';
import type { Attacker, Reading, Special } from './special-attacks.ts';

/** The universal rule: it shakes those with fewer Hit Dice, and panics those with 4 or fewer. */
function frightfulPresence({ dc, time = '5d6 rounds' }: Ability, { fields }: Printed): Reading | undefined {
  const dice = attempt(() => parseHitDice(fields.hitDice ?? ''));
  const most = Math.ceil(dice.ok ? dice.value.count : Number(fields.level)) - 1;
  if (!dc || !(most > 0)) return undefined;
  const does = (fear: string) => `${fear} ${time}, Will DC ${dc} negates`;
  const cases = most > 4 ? [does('shaken'), `against up to 4 HD: ${does('panicked')}`] : [does('panicked')];
  return { parts: ['aura', 'fear', 'once', `up to ${most} HD`, ...cases], whole: true };
}

/** An aura or a gaze that does the same to every foe, every round. */
export function auraParts({ name, text }: Special, { printed }: Attacker): Reading | undefined {
  const ability = readAbility(name, text, printed);
  const { dc, time, whole, terms, limit, allowsSave, harms } = ability;
  const paragraph = printed.paragraphs?.get(abilityKey(name))?.text ?? '';
  // What is unread may say whom it spares, and an aura would do its harm to them every round.
  if (!whole || limit !== undefined || /standard action|full-round/i.test(paragraph)) return undefined;
  if (name === 'frightful presence' && harms.length === 0) return frightfulPresence(ability, printed);
  if (name === 'stench' && harms.length === 0 && !paragraph && dc && time)
    return { parts: ['aura', `sickened ${time}`, `Fort DC ${dc} negates`, 'poison', 'living only', 'once'], whole };
  const does = harmsOf(ability);
  const save = saveOf(ability, harms[0]?.kind === 'damage' ? {} : { result: 'negates' });
  if (!does || (allowsSave && !save)) return undefined;
  const fear = /fear|fright|despair/.test(name) && !terms.includes('fear') && 'fear';
  return { parts: [/gaze/.test(name) ? 'gaze' : 'aura', does, save, fear, ...terms], whole };
}
