import type { RuleId } from '@woundbook/engine';
import { ASH } from './cast.ts';
import { D20, example, pick, typed, type Example } from './example.ts';

export const PLAIN_EXAMPLES: Record<Extract<RuleId, `hp.${string}`>, Example> = {
  'hp.hit-points': example(
    'Ash has 37 hit points. He gets a blessing, and then a blow.',
    { temp: typed('Temporary points', 5), amount: typed('Damage', 12) },
    ({ temp, amount }) => ({ roster: [ASH], log: [{ event: 'temp', amount: temp }, { amount }] }),
  ),
  'hp.disabled': example(
    'Ash loses exactly his 37 hit points, and fights on.',
    { details: pick('Action', { Standard: 'standard', Move: 'move' }) },
    ({ details }) => ({ roster: [ASH], log: [{ amount: 37 }, { event: 'act', details }] }),
  ),
  'hp.dying': example(
    'Ash is struck down to −3, and his turn comes. His Con modifier is +2.',
    { roll: typed('His d20', 10, D20) },
    ({ roll }) => ({ roster: [ASH], log: [{ amount: 40 }, { event: 'ongoing', details: 'dying', roll }] }),
  ),
  'hp.death': example(
    'Ash has 37 hit points and Con 14, and the ceiling comes down.',
    { amount: typed('Damage', 51) },
    (hit) => ({ roster: [ASH], log: [hit] }),
  ),
  'hp.diehard': example(
    'Ash has 37 hit points, and takes 42 damage.',
    { feats: pick('He has', { Diehard: 'Diehard', 'No such feat': '' }) },
    ({ feats }) => ({ roster: [{ ...ASH, feats }], log: [{ amount: 42 }] }),
  ),
  'hp.nonlethal': example(
    'A knife leaves Ash with 20 hit points, and then the punches land.',
    { amount: typed('Nonlethal damage', 20) },
    ({ amount }) => ({ roster: [ASH], log: [{ amount: 17 }, { amount, details: 'nonlethal' }] }),
  ),
  'hp.coup-de-grace': example(
    'Ash is asleep, and a dagger finds him. His Fortitude save is +6.',
    { amount: typed('Multiplied damage', 8), roll: typed('His d20', 11, D20) },
    (hit) => ({ roster: [ASH], log: [{ ...hit, details: 'coup de grace' }] }),
  ),
  'hp.bleed': example(
    'A barbed spear leaves Ash bleeding.',
    { bleed: typed('Bleed', 2, { min: 1 }), amount: typed('Rounds', 3) },
    ({ bleed, amount }) => ({
      roster: [ASH],
      log: [
        { event: 'bleed', amount: bleed },
        { event: 'rounds', amount },
      ],
    }),
  ),
  'hp.constitution': example(
    'Ash has 5 Hit Dice and Con 14, and is poisoned.',
    { amount: typed('Con damage', 4) },
    ({ amount }) => ({ roster: [ASH], log: [{ event: 'con damage', amount }] }),
  ),
  'hp.rest': example(
    'Ash is level 5, and has lost 30 hit points.',
    { amount: typed('Days', 2), details: pick('Spent', { 'Up and about': '', 'In bed': 'bed' }) },
    (rest) => ({ roster: [ASH], log: [{ amount: 30 }, { event: 'rest', ...rest }] }),
  ),
};
