import type { RuleId } from '@woundbook/engine';
import { averageAmount } from './average.ts';
import { ASH, BANDIT, BARROW_GUARD, BRAMBLE } from './cast.ts';
import { D20, example, pick, typed, type Example } from './example.ts';

const SIZES = ['Huge', 'Fine', 'Diminutive', 'Tiny', 'Small', 'Medium', 'Large', 'Gargantuan', 'Colossal'];
const ARMORED = { ...ASH, armorBonus: 6, armorHp: 30, armorHardness: 10 };
const SHIELDED = { ...ARMORED, blockHp: 15, blockHardness: 5 };
const FIRST_AID = { event: 'first aid' };
const TIREDNESS = ['fatigued', 'exhausted'];

/** With spell fatigue off, any die will do. */
const threeDice = (die = '') => ({ min: 3, max: 3 * (Number(die.slice(1)) || 20) });

export const ARMOR_EXAMPLES: Record<Extract<RuleId, `war.${string}`>, Example> = {
  'war.hit-points': example(
    'Ash has 37 hit points, and the fight wears on.',
    { amount: typed('Damage', 19) },
    ({ amount }) => ({ roster: [ASH], log: [{ amount }] }),
  ),
  'war.exertion': example(
    'Ash starts the day fresh, and ends it tired.',
    {
      event: pick('Cause', { 'A forced march': 'exert', 'A spell': 'condition' }),
      details: pick('It leaves him', TIREDNESS),
    },
    (cause) => ({ roster: [ASH], log: [cause] }),
  ),
  'war.knockout': example(
    'Ash has 37 hit points, and a giant has a club.',
    { amount: typed('Damage', 44) },
    ({ amount }) => ({ roster: [ASH], log: [{ amount }] }),
  ),
  'war.combat-fee': example(
    'Ash takes his turn.',
    { details: pick('Action', { Standard: 'standard', 'One move': 'move', 'Two moves': 'two moves', Full: 'full' }) },
    ({ details }) => ({ roster: [ASH], log: [{ event: 'act', details }] }),
  ),
  'war.spell-fatigue': example(
    'Bramble casts a third-level spell, and rolls three dice for it.',
    {
      amount: { ...typed('She rolls', 8, threeDice('d4')), boundsFor: (values) => threeDice(values['spell-fatigue']) },
    },
    ({ amount }) => ({ roster: [BRAMBLE], log: [{ event: 'cast', amount }] }),
  ),
  'war.wound-points': example(
    'A beast with 60 hit points loses 5 wounds.',
    { con: typed('Con', 19, { min: 1, max: 99 }), size: pick('Size', SIZES) },
    (body) => ({ roster: [{ name: 'Beast', hp: 60, level: 7, ...body }], log: [{ event: 'wound', amount: 5 }] }),
  ),
  'war.picture': example(
    'A villager has Con 10, and so 20 wounds.',
    { amount: typed('Wounds lost', 1, { max: 20 }) },
    ({ amount }) => ({
      roster: [{ name: 'Villager', con: 10, hitDice: '1d6', hp: 4 }],
      log: [{ event: 'wound', amount }],
      tell: 'picture',
    }),
  ),
  'war.shock': example(
    'Ash has 28 wounds, so a quarter is 7. The wound goes on bleeding.',
    {
      amount: typed('Wounds lost', 8, { max: 28 }),
      rounds: pick('Time passes', { 'A minute': '10', 'Two rounds': '2', None: '' }),
    },
    ({ amount, rounds }) => ({
      roster: [ASH],
      log: [{ event: 'wound', amount }, ...(rounds ? [{ event: 'rounds', amount: rounds }] : [])],
    }),
  ),
  'war.bleeding': example(
    'Two hits wound Ash, and help is slow to come.',
    { amount: typed('Minutes', 3) },
    ({ amount }) => ({
      roster: [ASH],
      log: [{ event: 'wound', amount: 2 }, { event: 'wound', amount: 3 }, { event: 'minutes', amount }, FIRST_AID],
    }),
  ),
  'war.no-constitution': example(
    'An ordinary hit lands on an undead with 4 Hit Dice and 18 hit points, and rolls the average.',
    { dice: typed('Weapon dice', '2d6+11') },
    ({ dice }) => ({ roster: [BARROW_GUARD], log: [{ amount: averageAmount(dice), dice }] }),
  ),
  'war.constitution': example(
    "Ash's Con of 14 changes.",
    {
      event: pick('Cause', { Levelling: 'con increase', Rage: 'con bonus', Poison: 'con damage' }),
      amount: typed('Points', 1, { max: 14 }),
    },
    (change) => ({ roster: [ASH], log: [change] }),
  ),
  'war.size': example(
    'A spell changes the size of Ash, who is Medium. Then he is wounded.',
    { details: pick('New size', SIZES), amount: typed('Wounds lost', 6) },
    ({ details, amount }) => ({
      roster: [ASH],
      log: [
        { event: 'resize', details },
        { event: 'wound', amount },
      ],
    }),
  ),
  'war.armor-class': example(
    'A bandit swings at +6. Ash has AC 18 and touch AC 12.',
    { d20: typed('Attack d20', 9, D20), d8: typed('Scatter d8', 3, { min: 1, max: 8 }) },
    ({ d20, d8 }) => ({
      roster: [ASH, BANDIT],
      attack: { attacker: 'Bandit', target: 'Ash', d20, dice: { scatter: d8 } },
    }),
  ),
  'war.stray': example(
    'A bandit swings at +6 at a knight with AC 24. Bramble stands beside him, with flat-footed AC 11.',
    { d20: typed('Attack d20', 16, D20) },
    ({ d20 }) => ({
      roster: [{ ...ASH, name: 'Knight', ac: 24 }, BRAMBLE, BANDIT],
      attack: { attacker: 'Bandit', target: 'Knight', bystander: 'Bramble', d20 },
    }),
  ),
  'war.armor-damage': example(
    "Ash's breastplate has hardness 10 and 30 hit points.",
    {
      amount: typed('Damage', 16),
      details: pick('From', { 'A blade': '', 'An arrow': 'ranged', Cold: 'cold, attack' }),
    },
    (hit) => ({ roster: [ARMORED], log: [hit] }),
  ),
  'war.block': example(
    "Ash's wooden shield has hardness 5 and 15 hit points.",
    { amount: typed('Damage', 14), details: pick('He', { Blocks: 'block', 'Takes it': '' }) },
    (hit) => ({ roster: [SHIELDED], log: [hit] }),
  ),
  'war.subdual': example(
    'A guard strikes Ash with the flat of her sword, and confirms a threat.',
    {
      amount: typed('Multiplied damage', 14, { min: 8, max: 22 }),
      kind: pick('She strikes to', { Subdue: 'subdual, ', Kill: '' }),
    },
    ({ amount, kind }) => ({ roster: [ARMORED], log: [{ amount, dice: '1d8+3', details: `${kind}crit x2` }] }),
  ),
  'war.threat': example(
    'A bandit swings at +6, threatening on 19 or 20. Ash has AC 18, and tries to block.',
    { d20: typed('Attack d20', 19, D20), confirm: typed('Confirming d20', 5, D20) },
    ({ d20, confirm }) => ({
      roster: [SHIELDED, BANDIT],
      attack: { attacker: 'Bandit', target: 'Ash', block: true, d20, dice: { confirm } },
    }),
  ),
  'war.critical': example(
    'A rogue with a greatsword confirms a critical on Ash, for 24 damage. Leave out the sneak attack for the erratum’s 4 wounds.',
    {
      extra: pick('Sneak attack', { '3d6': ' plus 3d6', '1d6': ' plus 1d6', None: '' }),
      details: pick('Multiplier', { '×2': 'crit x2', '×3': 'crit x3', '×4': 'crit x4' }),
    },
    ({ extra, details }) => ({ roster: [ASH], log: [{ amount: 24, dice: `2d6+3${extra}`, details }] }),
  ),
  'war.bleed': example(
    'A barbed blade leaves Ash with bleed damage, and two minutes pass.',
    { amount: typed('Bleed', 3, { max: 12 }) },
    ({ amount }) => ({
      roster: [ASH],
      log: [
        { event: 'bleed', amount },
        { event: 'minutes', amount: 2 },
      ],
    }),
  ),
  'war.negative-energy': example(
    'A harm spell strikes Ash, who has 37 hit points.',
    { amount: typed('Negative energy', 110) },
    ({ amount }) => ({ roster: [ASH], log: [{ event: 'negative', amount, details: 'harm' }] }),
  ),
  'war.negative-levels': example(
    'A wight drains Ash, who is 5th level.',
    { amount: typed('Levels', 2, { max: 5 }) },
    ({ amount }) => ({ roster: [ASH], log: [{ event: 'negative level', amount }] }),
  ),
  'war.surprise': example(
    'A bandit swings at +6 and rolls a 14. It is no threat.',
    { state: pick('Ash is', ['flat-footed', 'ready']) },
    ({ state }) => ({
      roster: [ASH, BANDIT],
      attack: { attacker: 'Bandit', target: 'Ash', d20: '14', flatFooted: state === 'flat-footed' },
    }),
  ),
  'war.coup-de-grace': example(
    'The erratum’s +1 flaming dagger, with sneak attack, finds Ash asleep.',
    {
      amount: typed('Dagger’s 1d4+1', 4, { min: 2, max: 5 }),
      details: pick('Meant to', { Kill: '', Subdue: 'subdual' }),
    },
    (hit) => ({ roster: [ASH], log: [{ event: 'coup de grace', dice: '1d4+1 plus 1d6 fire plus 1d6', ...hit }] }),
  ),
  'war.environment': example(
    'Ash falls from a tower, and the dice roll their average.',
    {
      dice: typed('Dice', '5d6'),
      details: pick('The GM says', { 'It wounds': 'environment', 'It only bruises': 'area' }),
    },
    (fall) => ({ roster: [ASH], log: [{ amount: averageAmount(fall.dice), ...fall }] }),
  ),
  'war.resistance': example(
    'A critical (4d6 at ×3, for 30 damage) lands on a creature with damage reduction.',
    { dr: typed('DR', '2/-') },
    ({ dr }) => ({
      roster: [{ name: 'Stone bear', size: 'Large', hitDice: '8d10+32', hp: 76, con: 18, dr }],
      log: [{ amount: 30, dice: '4d6', details: 'crit x3' }],
    }),
  ),
  'war.rest': example(
    'Ash sleeps off a beating. His Hit Die is a d10, and his Con modifier +2.',
    {
      roll: typed('His d10', 6, { min: 1, max: 10 }),
      details: pick('The night', { Quiet: '', Broken: 'interrupted' }),
    },
    ({ roll, details }) => ({
      roster: [ASH],
      log: [{ amount: 22 }, { event: 'rest', details, ...(!details && { roll }) }],
    }),
  ),
  'war.recovery': example(
    'Ash has lost 4 wounds, and three weeks or months go by. His Con modifier is +2.',
    {
      details: pick('Care', ['treated', 'untreated']),
      first: typed('First d20', 14, D20),
      second: typed('Second d20', 9, D20),
      third: typed('Third d20', 5, D20),
    },
    ({ details, first, second, third }) => ({
      roster: [ASH],
      log: [
        { event: 'wound', amount: 4 },
        FIRST_AID,
        { event: 'recover', amount: 3, details, roll: `${first}, ${second}, ${third}` },
      ],
    }),
  ),
  'war.magic': example(
    'Ash has taken a critical, and a cleric comes running.',
    { spell: pick('Spell', { Restoration: 'restore', Cure: 'cure', Heal: 'heal spell' }) },
    ({ spell }) => ({
      roster: [ASH],
      log: [
        { amount: 21, dice: '2d6', details: 'crit x3' },
        spell === 'restore'
          ? { event: spell, amount: 3 }
          : { event: 'heal', ...(spell === 'cure' ? { amount: 14 } : { amount: 110, details: spell }) },
      ],
    }),
  ),
};
