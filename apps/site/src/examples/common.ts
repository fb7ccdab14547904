import type { RuleId } from '@woundbook/engine';
import { ACTION_EXAMPLES } from './actions.ts';
import { ASH, BANDIT, BARROW_GUARD } from './cast.ts';
import { DEFENCE_EXAMPLES } from './defences.ts';
import { EFFECT_EXAMPLES } from './effects.ts';
import { ENCOUNTER_EXAMPLES } from './encounters.ts';
import { D20, example, pick, typed, withWounds, type Example } from './example.ts';
import { GAME_NIGHT_EXAMPLES } from './game-night.ts';
import { SIMULATED_EXAMPLES } from './simulated.ts';

const TROLL = { name: 'Bog troll', hitDice: '6d8+36', hp: 63, con: 23 };

export const COMMON_EXAMPLES: Record<Extract<RuleId, `common.${string}`>, Example> = {
  ...ENCOUNTER_EXAMPLES,
  ...GAME_NIGHT_EXAMPLES,
  ...DEFENCE_EXAMPLES,
  ...ACTION_EXAMPLES,
  ...SIMULATED_EXAMPLES,
  ...EFFECT_EXAMPLES,
  'common.attack': example(
    'A bandit swings at +6, threatening on 19 or 20. Ash has AC 18.',
    { d20: typed('Attack d20', 19, D20), confirm: typed('Confirming d20', 12, D20) },
    ({ d20, confirm }) => ({
      roster: [ASH, BANDIT],
      attack: { attacker: 'Bandit', target: 'Ash', d20, dice: { confirm } },
    }),
  ),
  'common.conditions': example(
    'A bandit swings at +6 at Ash, who has AC 18, or 16 when flat-footed.',
    { state: pick('Ash is', ['flat-footed', 'ready']), d20: typed('Attack d20', 10, D20) },
    ({ state, d20 }) => ({
      roster: [ASH, BANDIT],
      attack: { attacker: 'Bandit', target: 'Ash', d20, flatFooted: state === 'flat-footed' },
    }),
  ),
  'common.critical-damage': example(
    'A flaming sword (1d8+3 plus 1d6 fire) confirms a critical on Ash.',
    {
      amount: typed('Rolled once', '8 + 4 fire'),
      times: pick('Multiplier', { '×2': 'x2', '×3': 'x3', '×4': 'x4' }),
    },
    ({ amount, times }) => ({
      roster: [ASH],
      log: [{ amount, dice: '1d8+3 plus 1d6 fire', details: `crit ${times}, unmultiplied` }],
    }),
  ),
  'common.minimum': example(
    'A rat bites Ash, and its damage rolls the average.',
    { damage: pick('Its damage', ['1d3-4', '1d3+1']) },
    ({ damage }) => ({ roster: [ASH], attack: { target: 'Ash', weapon: `bite +4 (${damage})`, d20: '16' } }),
  ),
  'common.precision': example(
    'A cutpurse stabs Ash for 1d4+1, with 2d6 of sneak attack. The dice roll their average.',
    { counts: pick('Ash is', { Flanked: 'yes', 'Facing her alone': '' }) },
    ({ counts }) => ({
      roster: [ASH],
      attack: { target: 'Ash', weapon: 'dagger +5 (1d4+1 plus 2d6 sneak attack)', d20: '16', precision: !!counts },
    }),
  ),
  'common.negative-touch': example(
    'A cultist’s touch deals 2d6 negative energy, to something that has taken 10 damage.',
    { target: pick('It touches', [BARROW_GUARD.name, 'Ash']) },
    ({ target }) => ({
      roster: [target === 'Ash' ? ASH : { ...BARROW_GUARD, ac: 15, touch: 11 }],
      log: [{ amount: 10, details: 'area' }],
      attack: { target, weapon: 'touch +5 touch (2d6 negative)', d20: '16' },
    }),
  ),
  'common.rend': example(
    'A bog troll claws twice at +8, and rends if both hit. Ash has AC 18, and the dice roll their average.',
    { d20: typed('Each d20', 12, D20) },
    ({ d20 }) => ({
      roster: [ASH, { ...TROLL, attack: '2 claws +8 (1d6+5)', actions: 'rend (1d6+7, after 2 claws hit)' }],
      attack: { attacker: TROLL.name, target: 'Ash', full: true, d20 },
    }),
  ),
  'common.defences': example(
    'A fiend has DR 10/cold iron and resists 5 fire. It is vulnerable to cold.',
    {
      amount: typed('Damage', '14 slashing + 8 fire'),
      details: pick('The blade is', { Steel: '', 'Cold iron': 'cold iron' }),
    },
    (hit) => ({
      roster: [
        {
          name: 'Fiend',
          hitDice: '6d10+18',
          hp: 51,
          con: 16,
          dr: '10/cold iron',
          resist: 'fire 5',
          vulnerable: 'cold',
        },
      ],
      log: [hit],
    }),
  ),
  'common.life-energy': example(
    'A cleric channels positive energy at something that has taken 6 damage.',
    { type: pick('It is', { Undead: 'undead', 'A construct': 'construct' }), amount: typed('Energy', 7) },
    ({ type, amount }) => ({
      roster: [{ ...BARROW_GUARD, type }],
      log: [
        { amount: 6, details: 'area' },
        { event: 'heal', amount, details: 'positive' },
      ],
    }),
  ),
  'common.healing': withWounds(
    example(
      'Ash loses some of his 28 wounds, and then gets a cure for 12.',
      { amount: typed('Wounds lost', 28, { max: 28 }) },
      ({ amount }) => ({
        roster: [ASH],
        log: [
          { event: 'wound', amount },
          { event: 'heal', amount: 12 },
        ],
      }),
    ),
  ),
  'common.temporary': example(
    'Ash has 8 temporary points from a blessing, and gains some more.',
    { amount: typed('New points', 5), source: pick('From', { 'The same blessing': 'blessing', 'A potion': 'potion' }) },
    (more) => ({
      roster: [ASH],
      log: [
        { event: 'temp', amount: 8, source: 'blessing' },
        { event: 'temp', ...more },
      ],
    }),
  ),
  'common.regeneration': example(
    'A bog troll regenerates 5, unless acid or fire stops it. It takes 80 damage.',
    { details: pick('From', { 'A blade': 'slashing', Fire: 'fire' }), amount: typed('Rounds', 2) },
    ({ details, amount }) => ({
      roster: [{ ...TROLL, regeneration: '5 (acid or fire)' }],
      log: [
        { amount: 80, details },
        { event: 'rounds', amount },
      ],
    }),
  ),
};
