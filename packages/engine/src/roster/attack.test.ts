import { expect, test } from 'vitest';
import type { Problem } from '../input/problem.ts';
import { parseAttacks } from './attack.ts';
import type { Weapon } from '../creature/creature.ts';

function brief({ name, bonuses, damage, threat, multiplier }: Weapon): string {
  const dice = [damage.base, ...damage.extra].map(
    ({ dice, type }) => dice.text + (type === 'weapon' ? '' : ` ${type}`),
  );
  return `${name} [${bonuses.join()}] ${dice.join(' + ')} ${threat}x${multiplier}`.trim();
}

test.each([
  ['greatsword +14/+9/+4 (2d6+9/19-20)', 'greatsword [14,9,4] 2d6+9 19x2'],
  ['+14/+9 (2d6+9)', '[14,9] 2d6+9 20x2'],
  ['2 claws +8 (1d6+5)', 'claws [8,8] 1d6+5 20x2'],
  ['two claws +8 (1d6+5)', 'claws [8,8] 1d6+5 20x2'],
  ['2 claws +8/+8 (1d6+5)', 'claws [8,8] 1d6+5 20x2'],
  ['Claw x2 +7 x2 (1d6+4/20/x2)', 'Claw [7,7] 1d6+4 20x2'],
  ['2 flails +12/+7 (2d6+6)', 'flails [12,7,12,7] 2d6+6 20x2'],
  ['3 +1 daggers +9 (1d4+1)', '+1 daggers [9,9,9] 1d4+1 20x2'],
  ['nine ring broadsword +6 (1d8+2/×3)', 'nine ring broadsword [6] 1d8+2 20x3'],
  ['Bite –1 melee (1d3–1)', 'Bite [-1] 1d3-1 20x2'],
  ['axe +9 (1d12+4/19–20/×3 plus 1d6 electricity and trip)', 'axe [9] 1d12+4 + 1d6 electricity 19x3'],
  ['sting +4 (1d6 plus poison/18-20)', 'sting [4] 1d6 18x2'],
  ['bite +4 (1d6 plus 1d4 Con damage and 1d6 bleed)', 'bite [4] 1d6 20x2'],
  ['bite +4 (1d6) plus 1d6 fire', 'bite [4] 1d6 + 1d6 fire 20x2'],
  ['slam +4 (1d6 plus burn [1d8, DC 14])', 'slam [4] 1d6 20x2'],
  ['bite +4 (1d6+2 + poison)', 'bite [4] 1d6+2 20x2'],
  ['bite +4 (1d6+2 grab)', 'bite [4] 1d6+2 20x2'],
  ['bite +4 (1d6+1d4 Str)', 'bite [4] 1d6 20x2'],
  ['claw +4 (1d4+1, 20/x3)', 'claw [4] 1d4+1 20x3'],
  ['bite +4 (1 plus poison)', 'bite [4] 1 20x2'],
  ['touch +6 (2d8 cold)', 'touch [6] 2d8 cold 20x2'],
  ['longbow (+4 Str bonus) +9 ranged (1d8+4/x3)', 'longbow (+4 Str bonus) [9] 1d8+4 20x3'],
  ['+1 flaming, keen sword +9 (1d8/17-20)', '+1 flaming keen sword [9] 1d8 17x2'],
  ['+6 melee (1d6+5, 2 claws)', 'claws [6,6] 1d6+5 20x2'],
  ['swarm (2d6 plus distraction)', 'swarm [] 2d6 20x2'],
  ['staff +5/+5 (1d6+3/1d6+1)', 'staff [5] 1d6+3 20x2, staff [5] 1d6+1 20x2'],
  ['bite +5 (1d6) claw +3 (1d4)', 'bite [5] 1d6 20x2, claw [3] 1d4 20x2'],
  ['a +1 (1d4) and b +2 (1d6); or c +3 (1d8)', 'a [1] 1d4 20x2, b [2] 1d6 20x2 | c [3] 1d8 20x2'],
  ['a +1 (1d4) or b +2 (1d6), c +3 (1d8)', 'a [1] 1d4 20x2 | b [2] 1d6 20x2, c [3] 1d8 20x2'],
  ['tongue +5 touch (grab) or bite +5 (1d6), web +5 ranged', 'tongue [5] 0 spell 20x2 | bite [5] 1d6 20x2'],
  ['touch +5 (paralysis)', ''],
  ['incorporeal touch +4 (1d6 Strength damage)', 'incorporeal touch [4] 0 spell 20x2'],
  ['arms +5 (0)', ''],
  ['—', ''],
  ['greataxe +5 (1d12+4) x3', 'greataxe [5] 1d12+4 20x3'],
  ['sword +5 (1d8), 19-20/x3, bite +2 (1d4)', 'sword [5] 1d8 19x3, bite [2] 1d4 20x2'],
  ['sword +5 (1d8 plus 1d6 fire) (18-20)', 'sword [5] 1d8 + 1d6 fire 18x2'],
  ['2 claws +14 (1d8+5) melee, ray +3 (1d6) fire', 'claws [14,14] 1d8+5 20x2, ray [3] 1d6 fire 20x2'],
  ['2 short swords +8/+6 (1d6)', 'short swords [8,6] 1d6 20x2'],
  ['2 daggers +9/+9/+4 (1d4)', 'daggers [9,9,4] 1d4 20x2'],
  ['+1 Adamantine Waraxe, Dwarven +9 (1d10/x3)', '+1 Adamantine Waraxe Dwarven [9] 1d10 20x3'],
  ['Chain, Spiked +9 (2d4)', 'Chain Spiked [9] 2d4 20x2'],
  ['rapier +9 (1d6+1 plus 4d6 sneak attack)', 'rapier [9] 1d6+1 + 4d6 precision 20x2'],
  ['rapier +9 (1d6+1 plus sneak attack +4d6)', 'rapier [9] 1d6+1 + 4d6 precision 20x2'],
  ['rapier +9 (1d6+1+4d6 precision damage)', 'rapier [9] 1d6+1 + 4d6 precision 20x2'],
])('%s', (text, expected) => {
  const attacks = parseAttacks(text).map((attack) => attack.map(brief).join(', '));
  expect(attacks.join(' | ')).toBe(expected);
});

test.each<[string, Partial<Weapon>]>([
  ['+1 holy cold iron longsword +9 (1d8)', { qualities: ['magic', 'cold iron', 'good', 'slashing'] }],
  ['mithral short sword +9 (1d6)', { qualities: ['silver', 'piercing'] }],
  ['longbow (+2 Str) +5 (1d8)', { qualities: ['piercing'], ranged: true }],
  ['bite +5 (1d8)', { qualities: ['bludgeoning', 'piercing', 'slashing'], ranged: false, touch: false }],
  ['hook +5 (1d8 piercing)', { qualities: ['piercing'] }],
  ['javelin +5 melee (1d6)', { ranged: false }],
  ['spit +5 ranged touch (1d6 acid)', { qualities: [], ranged: true, touch: true }],
  ['+1 ghost touch mace +5 (1d8)', { touch: false, qualities: ['magic', 'ghost touch', 'bludgeoning'] }],
  ['mace +5 (1d8, silver)', { qualities: ['silver', 'bludgeoning'] }],
  ['spit +5 (1d6 acid) ranged touch', { ranged: true, touch: true }],
  ['sword +5 (1d8 plus 2d6 vs evil and grab), bite +9', { leftOut: ['2d6 vs evil', 'bite +9'] }],
  ['sap +3 (1d6+1 nonlethal)', { nonlethal: true }],
])('what %s counts as', (text, expected) => {
  expect(parseAttacks(text)[0]?.[0]).toMatchObject(expected);
});

test.each([
  'sword +5 1d8+3',
  '+1 sword (1d8+1)',
  'sword +5 (1d8+3',
  'sword +5 (ld8+3)',
  'sword +5 (1d8 plus 1d6 fier)',
  'sword +5 (1d8/x30)',
  'sword +5 (1d8, 19)',
  '2 claws and bite +5 (1d4)',
  '1d4 quills +5 (1d6)',
  'staff +9/+4/-1 (1d6+3/1d6+1)',
  '500 claws +5 (1d4)',
  '3 claws +5/+5 (1d4)',
  'axe +5 (1d8/x3) x4',
])('"%s" is refused rather than half read', (text) => {
  expect(() => parseAttacks(text)).toThrow(/^Attack is/);
});

test.each([
  ['sword +5 (1d8) when angry', '"when angry" in Attack is not understood'],
  ['claw +5 (1d4) x2', '"x2" in Attack is not understood'],
  ['admantine sword +5 (1d8)', 'Did you mean "adamantine"?'],
  ['longbw +5 (1d8)', 'Did you mean "longbow"?'],
  ['sap +5 (1d6, nonlethl)', 'Did you mean "nonlethal"?'],
  ['sword +5 (1d8 plus fire)', '"fire" in Attack needs dice'],
  ['sword +5 (1d8), bite +9', '"bite +9" in Attack needs a bonus and damage'],
  ['bite +5 (1d8, Fort DC 12 negates)', 'no save covers the hit'],
  ['bite +5 (1d8 plus 1d4 Con drain, DC 12)', 'needs a whole save'],
  ['bite +5 (1d8 plus 1d4 Con drian)', 'Did you mean "con drain"?'],
  ['bite +5 (1d8 plus paralysis, Fort DC 12)', 'needs its time'],
  ['bite +5 (1d8 plus paralized 2 rounds)', 'Did you mean "paralyzed"?'],
])('"%s" is read, and the rest is named', (text, message) => {
  const remarks: Problem[] = [];
  expect(parseAttacks(text, 'Attack', remarks)).toHaveLength(1);
  expect(remarks.map((remark) => remark.message)).toEqual([expect.stringContaining(message)]);
});
