import { ASH, BANDIT, BARROW_GUARD } from './cast.ts';
import { D20, effect, example, pick, typed } from './example.ts';

const BANDIT_SWINGS = { attacker: 'Bandit', target: 'Ash' };

export const DEFENCE_EXAMPLES = {
  'common.ferocity': example(
    'An orc with 6 hit points and Con 12 takes 17 damage.',
    { traits: pick('It is', { Ferocious: 'ferocity', 'Like any other': '' }) },
    ({ traits }) => ({
      roster: [{ name: 'Orc', hitDice: '1d10+1', hp: 6, con: 12, traits }],
      log: [{ amount: 17 }],
    }),
  ),
  'common.uncanny-dodge': example(
    'A bandit catches Ash unready, and rolls 10 at +6. Ash has AC 18, or 16 when flat-footed.',
    { traits: pick('Ash has', { 'Uncanny dodge': 'uncanny dodge', 'No such thing': '' }) },
    ({ traits }) => ({
      roster: [{ ...ASH, traits }, BANDIT],
      attack: { ...BANDIT_SWINGS, d20: '10', flatFooted: true },
    }),
  ),
  'common.descriptors': example(
    'A poison deals Ash 3 Con damage.',
    { immune: pick('Ash is immune to', ['poison', 'disease']) },
    ({ immune }) => ({ roster: [{ ...ASH, immune }], log: [{ event: 'con damage', amount: 3, details: 'poison' }] }),
  ),
  'common.types': example(
    'An undead guard fails its Fortitude save against a spell that deals 9.',
    { works: pick('The spell works on', { 'Creatures only': '', 'Objects too': 'objects, ' }) },
    ({ works }) => ({
      roster: [BARROW_GUARD],
      log: [{ amount: 9, details: `spell, ${works}Fort half`, roll: 'failed' }],
    }),
  ),
  'common.channel-resistance': example(
    'A cleric channels 10 at DC 15. An undead guard with Will +4 rolls an 8.',
    { traits: pick('It has', { 'Channel resistance 4': 'channel resistance 4', None: '' }) },
    ({ traits }) => ({
      roster: [{ ...BARROW_GUARD, will: 4, traits }],
      log: [{ event: 'heal', amount: 10, details: 'channel, Will DC 15 half', roll: 8 }],
    }),
  ),
  'common.spell-resistance': example(
    'A 7th-level mage casts magic missile at Ash, whose cloak gives spell resistance 18.',
    { check: typed('Her d20', 11, D20) },
    ({ check }) => ({
      roster: [
        { ...ASH, sr: 18 },
        { ...BANDIT, name: 'Mage', actions: 'magic missile (CL 7)' },
      ],
      action: { user: 'Mage', action: 'magic missile', targets: 'Ash', dice: { check } },
    }),
  ),
  'common.overcoming': example(
    'A bandit hits Ash for 14. Ash has DR 10/cold iron.',
    { plus: pick('His sword is', ['+3', '+2']) },
    ({ plus }) => ({
      roster: [
        { ...ASH, dr: '10/cold iron' },
        { ...BANDIT, attack: `${plus} longsword +9 (1d8+6)` },
      ],
      log: [{ amount: 14, source: 'Bandit' }],
    }),
  ),
  'common.miss-chance': example(
    'A bandit’s roll would hit Ash, who is hard to see.',
    { spell: pick('Ash has', ['blur', 'displacement']), check: typed('The d%', 35, { min: 1, max: 100 }) },
    ({ spell, check }) => ({
      roster: [ASH, BANDIT],
      log: [effect(spell)],
      attack: { ...BANDIT_SWINGS, d20: '15', dice: { check } },
    }),
  ),
  'common.images': example(
    'A bandit swings at +6 at Ash, who has AC 18 and three images. Only a 4 on a d4 finds the real one.',
    { d20: typed('Attack d20', 15, D20), check: typed('The d4', 2, { min: 1, max: 4 }) },
    ({ d20, check }) => ({
      roster: [ASH, BANDIT],
      log: [effect('mirror image: images 3')],
      attack: { ...BANDIT_SWINGS, d20, dice: { check } },
    }),
  ),
  'common.invisibility': example(
    'An unseen bandit rolls 8 at +6. Ash has AC 18, of which 2 is from Dex.',
    { spell: pick('The bandit has', ['invisibility', 'greater invisibility']) },
    ({ spell }) => ({
      roster: [ASH, BANDIT],
      log: [{ ...effect(spell), target: 'Bandit' }],
      attack: { ...BANDIT_SWINGS, d20: '8' },
    }),
  ),
  'common.protection': example(
    'Ash has AC 18, and protection from evil. An outsider rolls 13 at +6.',
    { traits: pick('It is', ['evil', 'good']) },
    ({ traits }) => ({
      roster: [ASH, { ...BANDIT, name: 'Outsider', traits }],
      log: [effect('protection from evil')],
      attack: { attacker: 'Outsider', target: 'Ash', d20: '13' },
    }),
  ),
  'common.wards': example(
    'Ash has a ward that absorbs 30 fire, and is burnt twice.',
    { amount: typed('Each time', 20) },
    ({ amount }) => ({
      roster: [ASH],
      log: [effect('ward: absorb fire 30'), { amount, details: 'fire' }, { amount, details: 'fire' }],
    }),
  ),
};
