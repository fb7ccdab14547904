import type { RuleId } from '@woundbook/engine';
import { averageAmount } from './average.ts';
import { ASH, BARROW_GUARD, BANDIT, GRUSKA } from './cast.ts';
import { D20, example, pick, startAt, typed, type Example } from './example.ts';

const ACTIONS = { Standard: 'standard', Move: 'move', Swift: 'swift' };
const CRITICALS = { '×3': 'crit x3', '×2': 'crit x2', '×4': 'crit x4', 'Not a critical': '' };

export const VIGOR_EXAMPLES: Record<Extract<RuleId, `wv.${string}`>, Example> = {
  'wv.wound-points': example(
    'Give Ash another Con score. The undead guard beside him has none.',
    { con: typed('Con', '14') },
    ({ con }) => ({ roster: [{ name: 'Ash', maxVigor: 27, level: 5, con }, BARROW_GUARD], tell: 'notes' }),
  ),
  'wv.vigor': example(
    'A veteran with Con 14, straight from a stat block.',
    { hitDice: typed('Hit Dice', '5d10+15'), hp: typed('Hit points', 47, { min: 1 }) },
    ({ hitDice, hp }) => ({ roster: [{ name: 'Veteran', con: 14, hitDice, hp }], tell: 'notes' }),
  ),
  'wv.damage': example('Ash has 27 vigor, and takes a heavy blow.', { amount: typed('Damage', 31) }, ({ amount }) => ({
    roster: [ASH],
    log: [{ amount }],
  })),
  'wv.wounded': example(
    'Ash has 27 vigor and 28 wounds. One point less, and he would stay above his threshold.',
    { amount: typed('Damage', 41) },
    ({ amount }) => ({ roster: [ASH], log: [{ amount }] }),
  ),
  'wv.strain': example(
    'Ash is wounded, and fights on. His Con modifier is +2.',
    { details: pick('Action', ACTIONS), roll: typed('His d20', 7, D20) },
    ({ details, roll }) => ({ roster: [ASH], log: [{ amount: 43 }, { event: 'act', details, roll }] }),
  ),
  'wv.death': example(
    'Ash has 27 vigor and 28 wounds, and the ceiling comes down.',
    { amount: typed('Damage', 55) },
    ({ amount }) => ({ roster: [ASH], log: [{ amount }] }),
  ),
  'wv.critical': example(
    'An axe finds a gap while Ash is still fresh.',
    { amount: typed('Multiplied damage', 21), details: pick('Critical', CRITICALS) },
    (hit) => ({ roster: [ASH], log: [hit] }),
  ),
  'wv.nonlethal': example(
    'A tavern brawl: two punches land on Ash.',
    { first: typed('First punch', 30), second: pick('Second punch', { Ordinary: '', 'Critical ×2': ', crit x2' }) },
    ({ first, second }) => ({
      roster: [ASH],
      log: [
        { amount: first, details: 'nonlethal' },
        { amount: 6, details: `nonlethal${second}` },
      ],
    }),
  ),
  'wv.negative-energy': example(
    'A cultist channels at Ash, for 3d6.',
    {
      pool: pick('Aimed at', ['wounds', 'vigor']),
      save: pick('His save', { Fails: '', Succeeds: ', half' }),
    },
    ({ pool, save }) => ({
      roster: [ASH],
      log: [{ event: 'negative', amount: 11, dice: '3d6', details: pool + save }],
    }),
  ),
  'wv.temporary': example(
    'A blessing, and then a blow.',
    { temp: typed('Temporary points', 10), amount: typed('Damage', 6) },
    ({ temp, amount }) => ({ roster: [ASH], log: [{ event: 'temp', amount: temp }, { amount }] }),
  ),
  'wv.trigger': example(
    'A ray of disintegration strikes Ash. It takes 41 damage to wound him.',
    { amount: typed('Damage', 41) },
    ({ amount }) => ({ roster: [ASH], log: [{ amount, details: 'spell, disintegrate' }] }),
  ),
  'wv.harm': example(
    'A high priest lays harm on Ash, aimed at his wounds.',
    { level: typed('Caster level', 15, { min: 11, max: 20 }) },
    ({ level }) => ({ roster: [ASH], log: [{ event: 'negative', details: `harm, wounds, caster level ${level}` }] }),
  ),
  'wv.coup-de-grace': example(
    'A dagger finds Ash asleep. His Fortitude save is +6.',
    { amount: typed('Multiplied damage', 9), roll: typed('His d20', 13, D20) },
    (hit) => ({ roster: [ASH], log: [{ ...hit, details: 'coup de grace, x2' }] }),
  ),
  'wv.bleed': example(
    'A barbed blade opens a cut, and nobody binds it.',
    { bleed: typed('Bleed', 3), rounds: typed('Rounds', 4) },
    ({ bleed, rounds }) => ({
      roster: [ASH],
      log: [
        { event: 'bleed', amount: bleed },
        { event: 'rounds', amount: rounds },
      ],
    }),
  ),
  'wv.negative-levels': example(
    'A wight gets hold of Ash, who is level 5.',
    { amount: typed('Negative levels', 2, { max: 5 }) },
    ({ amount }) => ({ roster: [ASH], log: [{ event: 'negative level', amount }] }),
  ),
  'wv.con-damage': example(
    'Ash, with Con 14, is poisoned.',
    { amount: typed('Con damage', 3, { max: 14 }) },
    ({ amount }) => ({
      roster: [ASH],
      log: [{ event: 'con damage', amount }],
    }),
  ),
  'wv.con-drain': example(
    'Something drinks from Ash, who has Con 14.',
    { amount: typed('Points', 3, { max: 14 }), event: pick('Kind', { Drain: 'con drain', Penalty: 'con penalty' }) },
    (loss) => ({ roster: [ASH], log: [loss] }),
  ),
  'wv.con-bonus': example(
    'Ash rages for +4 Con, takes a beating, and calms down.',
    { amount: typed('Damage while raging', 48) },
    ({ amount }) => ({
      roster: [ASH],
      log: [{ event: 'con bonus', amount: 4 }, { amount }, { event: 'con bonus', amount: -4 }],
    }),
  ),
  'wv.restoration': example(
    'Ash loses 4 points of Con, and a cleric restores some.',
    { loss: pick('Kind of loss', ['damage', 'drain', 'penalty']), amount: typed('Points restored', 3) },
    ({ loss, amount }) => ({
      roster: [ASH],
      log: [
        { event: `con ${loss}`, amount: 4 },
        { event: 'restore', amount, details: loss },
      ],
    }),
  ),
  'wv.healing': example(
    'Ash is hurt, and the cleric has one cure left. It rolls the average.',
    { details: pick('Aimed at', ['wounds', 'vigor']), dice: typed('Its dice', '3d8+5') },
    (cure) => ({ roster: [ASH], log: [{ amount: 36 }, { event: 'heal', amount: averageAmount(cure.dice), ...cure }] }),
  ),
  'wv.rest': example(
    'Ash, who is level 5, turns in after a bad day.',
    {
      amount: typed('Nights', 2),
      details: pick('Kind of rest', { Sleep: '', 'Bed rest': 'bed', Broken: 'interrupted' }),
    },
    (rest) => ({ roster: [ASH], log: [{ amount: 36 }, { event: 'rest', ...rest }] }),
  ),
  'wv.toughness': example(
    'Two fighters with Con 14. Only one of them took the feat.',
    { level: typed('Level', 5, D20) },
    ({ level }) => ({
      roster: [
        { name: 'With Toughness', con: 14, level, maxVigor: 27, feats: 'Toughness' },
        { name: 'Without', con: 14, level, maxVigor: 27 },
      ],
    }),
  ),
  'wv.diehard': example(
    'Ash acts while wounded. If he needs a check, he rolls a 2.',
    { feats: pick('Feat', { Diehard: 'Diehard', None: '' }) },
    ({ feats }) => ({ roster: [{ ...ASH, feats }], log: [{ amount: 43 }, { event: 'act', roll: 2 }] }),
  ),
  'wv.deathless-initiate': example(
    'Gruska is wounded, and swings her greataxe (+13) at a bandit.',
    { feats: pick('Feat', { Initiate: 'Deathless Initiate', 'Only Diehard': '' }), details: pick('Action', ACTIONS) },
    ({ feats, details }) => ({
      roster: [{ ...GRUSKA, feats: `Endurance, Diehard, ${feats}` }, BANDIT],
      log: [{ amount: 82 }, { event: 'act', details }],
      ...(details === 'standard' && { attack: { attacker: 'Gruska', target: 'Bandit', d20: '9' } }),
    }),
  ),
  'wv.deathless-master': example(
    'Gruska has one wound point left, and takes a full turn.',
    { feats: pick('Feat', { Master: 'Deathless Master', 'Only Initiate': '' }) },
    ({ feats }) => ({
      roster: [{ ...GRUSKA, feats: `Endurance, Diehard, Ironhide, Deathless Initiate, ${feats}` }],
      log: [startAt('vigor', 0), startAt('wounds', 1), { event: 'act', details: 'full' }],
    }),
  ),
};
