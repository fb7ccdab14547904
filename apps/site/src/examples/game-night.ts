import { ASH, BANDIT, BARROW_GUARD } from './cast.ts';
import { D20, effect, example, pick, typed, withWounds } from './example.ts';

const FIREBALL = { amount: 21, dice: '6d6', details: 'fire, Reflex DC 15 half' };

export const GAME_NIGHT_EXAMPLES = {
  'common.effects': example(
    'Ash comes under an effect, and then takes 14 damage.',
    { details: pick('The effect', ['rage', 'stoneskin', 'false life: temp 9', 'shaken']) },
    ({ details }) => ({ roster: [ASH], log: [effect(details, 6), { amount: 14 }] }),
  ),
  'common.stacking': example(
    'Ash has a ward of DR 3/- for 8 rounds, gains another effect, and takes 14 damage.',
    { details: pick('The other', ['ward: DR 5/-', 'bark: DR 5/-', 'bark: DR 2/-']) },
    ({ details }) => ({ roster: [ASH], log: [effect('ward: DR 3/-', 8), effect(details, 3), { amount: 14 }] }),
  ),
  'common.effect-time': withWounds(
    example('Ash rages for 4 rounds, and loses 10 wounds.', { amount: typed('Rounds gone by', 4) }, ({ amount }) => ({
      roster: [ASH],
      log: [effect('rage', 4), { event: 'wound', amount: 10 }, { event: 'rounds', amount }],
    })),
  ),
  'common.saves': example(
    'A fireball for 21 has a DC of 15. Ash has Reflex +3.',
    { roll: typed('His d20', 12, D20) },
    ({ roll }) => ({ roster: [{ ...ASH, ref: 3 }], log: [{ ...FIREBALL, roll }] }),
  ),
  'common.evasion': example(
    'A fireball for 21 catches Ash.',
    { traits: pick('He has', ['improved evasion', 'evasion']), roll: pick('The save is', ['failed', 'saved']) },
    ({ traits, roll }) => ({ roster: [{ ...ASH, traits }], log: [{ ...FIREBALL, roll }] }),
  ),
  'common.immunities': example(
    'Poison would cost Ash 4 Con.',
    { immune: pick('He is immune to', ['ability damage', 'ability drain']) },
    ({ immune }) => ({ roster: [{ ...ASH, immune }], log: [{ event: 'con damage', amount: 4 }] }),
  ),
  'common.swarm': example(
    'A swarm of Tiny rats takes 12 damage.',
    { details: pick('From', { 'A sword': 'slashing', 'A club': 'bludgeoning', 'A burst of flame': 'fire, area' }) },
    ({ details }) => ({
      roster: [{ name: 'Rats', size: 'Tiny', hitDice: '5d8+5', hp: 27, con: 13, traits: 'swarm' }],
      log: [{ amount: 12, details }],
    }),
  ),
  'common.incorporeal': example(
    'An incorporeal barrow guard takes 12 damage.',
    {
      details: pick('From', {
        'A magic sword': 'magic',
        'A plain sword': 'slashing',
        'Ghost touch': 'ghost touch',
        Force: 'force',
      }),
    },
    ({ details }) => ({
      roster: [{ ...BARROW_GUARD, traits: 'incorporeal' }],
      log: [{ amount: 12, dice: '2d6', details }],
    }),
  ),
  'common.hardness': example(
    'A walking statue with hardness 8 takes 12 damage.',
    { details: pick('The blade is', { Steel: '', Adamantine: 'adamantine' }) },
    ({ details }) => ({
      roster: [{ name: 'Statue', type: 'construct', hitDice: '4d10+20', hp: 42, traits: 'hardness 8' }],
      log: [{ amount: 12, dice: '2d6', details }],
    }),
  ),
  'common.affinity': example(
    'Ash has the affinity, and has taken 12 damage.',
    { energy: pick('He meets 8 points of', ['negative energy', 'positive energy']) },
    ({ energy }) => ({
      roster: [{ ...ASH, traits: 'negative energy affinity' }],
      log: [
        { amount: 12 },
        {
          amount: 8,
          ...(energy === 'negative energy' ? { event: 'negative' } : { event: 'heal', details: 'positive' }),
        },
      ],
    }),
  ),
  'common.actions': example(
    'A drake can breathe every 1d4 rounds. It does, and 2 rounds go by.',
    { roll: typed('Its d4', 3, { min: 1, max: 4 }) },
    ({ roll }) => ({
      roster: [
        {
          name: 'Drake',
          hitDice: '6d12+18',
          con: 16,
          actions: 'breath (4d6 fire, Reflex DC 16 half, every 1d4 rounds)',
        },
      ],
      log: [
        { event: 'use', details: 'breath', roll },
        { event: 'rounds', amount: 2 },
      ],
    }),
  ),
  'common.riders': example(
    'A bandit hits with a blade whose poison deals 1d4 Con damage at DC 15. Ash has Fort +6.',
    { save: typed('His d20', 7, D20) },
    ({ save }) => ({
      roster: [ASH, { ...BANDIT, attack: 'dagger +6 (1d4+2 plus 1d4 Con damage, Fort DC 15 negates)' }],
      attack: { attacker: 'Bandit', target: 'Ash', d20: '15', dice: { save } },
    }),
  ),
};
