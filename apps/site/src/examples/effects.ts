import { ASH } from './cast.ts';
import { D20, effect, example, pick, typed } from './example.ts';

export const EFFECT_EXAMPLES = {
  'common.scores': example(
    'A shadow saps Ash, who has Str 16.',
    { amount: typed('Str damage', 16, { min: 1, max: 40 }) },
    ({ amount }) => ({ roster: [{ ...ASH, str: 16 }], log: [{ event: 'str damage', amount }] }),
  ),
  'common.size': example(
    'Ash changes size, and then hits a bandit with his longsword. Its damage rolls the average.',
    { spell: pick('The spell', ['enlarge person', 'reduce person']) },
    ({ spell }) => ({
      roster: [
        { ...ASH, attack: 'longsword +8 (1d8+3)' },
        { ...ASH, name: 'Bandit' },
      ],
      log: [effect(spell)],
      attack: { attacker: 'Ash', target: 'Bandit', d20: '15' },
    }),
  ),
  'common.ongoing': example(
    'A wyvern’s venom is in Ash, who has Fort +6. The d4 comes to 3 whenever he fails.',
    { first: typed('His first d20', 4, D20), second: typed('His second d20', 12, D20) },
    ({ first, second }) => ({
      roster: [ASH],
      log: [
        effect('venom: poison, 1d4 Con damage each round, Fort DC 17, cure 2 saves', 5),
        ...[first, second].map((roll) => ({ event: 'ongoing', amount: 3, details: 'venom', roll })),
      ],
    }),
  ),
  'common.confusion': example(
    'Ash is confused, and his turn begins. If he hurts himself, it is for 5.',
    { roll: typed('His d%', 60, { min: 1, max: 100 }) },
    ({ roll }) => ({
      roster: [ASH],
      log: [effect('confused', 3), { event: 'ongoing', amount: 5, details: 'confused', roll }],
    }),
  ),
  'common.worsening': example(
    'A howl leaves Ash shaken, and then he is shaken again.',
    { source: pick('The second time by', { 'A curse': 'curse', 'The same howl': 'howl' }) },
    ({ source }) => ({ roster: [ASH], log: [effect('shaken', 5, 'howl'), effect('shaken', 3, source)] }),
  ),
  'common.sleep': example(
    'Ash is asleep, and a spell of cold reaches him.',
    { resist: pick('He resists', { Nothing: '', 'All of it': 'cold 10' }) },
    ({ resist }) => ({
      roster: [{ ...ASH, resist }],
      log: [effect('asleep', 10), { amount: 4, details: 'cold, area' }],
    }),
  ),
  'common.haste': example(
    'Ash is hasted, and a second spell is cast on him.',
    { spell: pick('It is', ['slow', 'bless']) },
    ({ spell }) => ({ roster: [ASH], log: [effect('haste', 5), effect(spell, 5)] }),
  ),
  'common.rage': example(
    'Ash rages for some rounds, and then a spell knocks him out.',
    { amount: typed('Rounds', 3, { min: 1, max: 20 }) },
    ({ amount }) => ({ roster: [ASH], log: [effect('rage'), { event: 'rounds', amount }, effect('unconscious', 2)] }),
  ),
};
