import { ASH, BANDIT, BARROW_GUARD, GRUSKA } from './cast.ts';
import { D20, example, pick, typed } from './example.ts';

const SAVES = { ...ASH, ref: 3, will: 2, cmd: 20 };
const caster = (actions: string, uses?: string) => ({ ...BANDIT, name: 'Mage', actions, uses });
const casts = (action: string, targets = 'Ash') => ({ user: 'Mage', action, targets });
const beast = (attack: string, actions?: string) => ({ ...BANDIT, name: 'Beast', cmb: 7, cmd: 18, attack, actions });
const BEAST_BITES = { attacker: 'Beast', target: 'Ash', d20: '15' };

export const ACTION_EXAMPLES = {
  'common.spells': example(
    'A mage casts fireball at DC 17, and the dice roll their average. Ash has Reflex +3.',
    { level: typed('Caster level', 7, { min: 5, max: 20 }), save: typed('His d20', 9, D20) },
    ({ level, save }) => ({
      roster: [SAVES, caster(`fireball (CL ${level}, DC 17)`)],
      action: { ...casts('fireball'), dice: { save } },
    }),
  ),
  'common.targets': example(
    'A mage’s hex paralyzes humanoids only.',
    { target: pick('She aims it at', [BARROW_GUARD.name, 'Ash']) },
    ({ target }) => ({
      roster: [target === 'Ash' ? ASH : BARROW_GUARD, caster('hex (paralyzed 3 rounds, humanoids only)')],
      action: casts('hex', target),
    }),
  ),
  'common.metamagic': example(
    'A mage’s blast of 4d6 fire rolls its average of 14.',
    { feats: pick('It is', { Empowered: 'empowered', Maximized: 'maximized', Both: 'empowered, maximized' }) },
    ({ feats }) => ({ roster: [ASH, caster(`blast (4d6 fire, ${feats})`)], action: casts('blast') }),
  ),
  'common.restoration': example(
    'Ash has 3 Con damage and 1 Str damage, and a mage restores 1d4 to the worse.',
    { healing: typed('The d4', 2, { min: 1, max: 4 }) },
    ({ healing }) => ({
      roster: [{ ...ASH, str: 16 }, caster('mend (restore 1d4)')],
      log: [
        { event: 'con damage', amount: 3 },
        { event: 'str damage', amount: 1 },
      ],
      action: { ...casts('mend'), dice: { healing } },
    }),
  ),
  'common.slain': example(
    'A death gaze allows a Fortitude save at DC 17. Ash has Fort +6.',
    { roll: typed('His d20', 5, D20) },
    ({ roll }) => ({ roster: [ASH], log: [{ event: 'slay', details: 'death, Fort DC 17', roll }] }),
  ),
  'common.uses': example(
    'A mage has a wand of 50 charges, and spends some before a night’s rest.',
    { amount: typed('Charges', 3, { min: 1, max: 50 }) },
    ({ amount }) => ({
      roster: [caster('', 'wand (50)')],
      log: [{ event: 'use', amount, details: 'wand' }, { event: 'rest' }],
    }),
  ),
  'common.auras': example(
    'Ash’s turn begins beside a ghast, whose stench is at DC 15. He has Fort +6.',
    { save: typed('His d20', 12, D20) },
    ({ save }) => ({
      roster: [
        ASH,
        { ...BANDIT, name: 'Ghast', actions: 'stench (aura, sickened 10 rounds, Fort DC 15 negates, once)' },
      ],
      action: { user: 'Ghast', action: 'stench', targets: 'Ash', dice: { save } },
    }),
  ),
  'common.power-attack': example(
    'Gruska has Base Attack +9, and rolls 15 with her greataxe at +13. Its damage rolls the average.',
    { power: pick('She swings', { 'With Power Attack': 'yes', Plainly: '' }) },
    ({ power }) => ({
      roster: [ASH, { ...GRUSKA, feats: 'Power Attack' }],
      attack: { attacker: 'Gruska', target: 'Ash', d20: '15', powerAttack: !!power },
    }),
  ),
  'common.manoeuvres': example(
    'A beast with CMB +7 bites Ash, who has CMD 20, and tries to trip him.',
    { check: typed('Its d20', 13, D20) },
    ({ check }) => ({
      roster: [SAVES, beast('bite +6 (1d6+1 plus trip)')],
      attack: { ...BEAST_BITES, dice: { check } },
    }),
  ),
  'common.trip': example(
    'A beast bites Ash, and rolls 18 to trip him.',
    { size: pick('Ash is', ['Medium', 'Huge']) },
    ({ size }) => ({
      roster: [{ ...SAVES, size }, beast('bite +6 (1d6+1 plus trip)')],
      attack: { ...BEAST_BITES, dice: { check: '18' } },
    }),
  ),
  'common.grab': example(
    'A snake-like beast with CMB +7 bites Ash, who has CMD 20. It constricts for 1d4+4 if it takes hold.',
    { check: typed('Its d20', 9, D20) },
    ({ check }) => ({
      roster: [SAVES, beast('bite +6 (1d6+1 plus grab)', 'constrict (1d4+4, on grapple)')],
      attack: { ...BEAST_BITES, dice: { check } },
    }),
  ),
  'common.pounce': example(
    'A beast charges Ash, and each roll hits.',
    { traits: pick('It has', { Pounce: 'pounce', 'No pounce': '' }) },
    ({ traits }) => ({
      roster: [ASH, { ...beast('bite +6 (1d6+1), 2 claws +6 (1d4+1)'), traits }],
      log: [{ target: 'Beast', event: 'effect', amount: 1, details: 'charging' }],
      attack: { ...BEAST_BITES, full: !!traits },
    }),
  ),
};
