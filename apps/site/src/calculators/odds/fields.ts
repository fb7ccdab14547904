import { DEFAULT_RULE_SET } from '@woundbook/workbook';
import { MAREN, OGRE, RAIDER, TAM } from '../examples.ts';
import type { FormShape } from '../form/address.ts';
import { exampleFields, ROSTER_KEYS } from '../form/creature.ts';
import { listPattern, type List } from '../form/reading.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const MODES = { odds: 'Odds by round', duel: 'Duel', encounter: 'Encounter' };

export const RISKS = { wounded: 'Wounded', unconscious: 'Unconscious', dead: 'Dead' };

export const TARGETING = {
  random: 'Any foe, until it falls',
  spread: 'Any foe, afresh each turn',
  focus: 'The same foe as its side',
  weakest: 'The weakest foe',
};

export const ATTACKERS: List = { key: 'attacker', noun: 'attacker', fields: ['attack'], least: 1, most: 20 };

export const ROSTER: List = { key: 'roster', noun: 'creature', fields: ROSTER_KEYS, least: 2, most: 30 };

export const FIGHTER = ['name', 'hitDice', 'hp', 'con', 'ac', 'attack', 'actions'] as const;
export const COMBATANT = ['name', 'side', 'count', 'hitDice', 'hp', 'con', 'ac', 'init', 'attack', 'actions'] as const;

const IN_VIEW: Readonly<Record<string, RegExp>> = {
  odds: /^(?:creature|attacker|rounds)\b/,
  duel: /^(?:creature|foe|ready)\b/,
  encounter: /^(?:roster|fights|seed|targeting|ready)\b/,
};

export const ODDS: FormShape = {
  example: {
    ...DEFAULT_RULES,
    mode: 'odds',
    risk: 'dead',
    shown: DEFAULT_RULE_SET,
    ...exampleFields('creature', MAREN, FIGHTER),
    attacker: '2',
    'attacker.1.attack': OGRE.attack ?? '',
    'attacker.2.attack': RAIDER.attack ?? '',
    rounds: '8',
    ...exampleFields('foe', OGRE, FIGHTER),
    ready: '',
    roster: '4',
    ...exampleFields('roster.1', { ...MAREN, side: 'Party' }, COMBATANT),
    ...exampleFields('roster.2', { ...TAM, side: 'Party' }, COMBATANT),
    ...exampleFields('roster.3', { ...OGRE, side: 'Foes' }, COMBATANT),
    ...exampleFields('roster.4', { ...RAIDER, side: 'Foes', count: 2 }, COMBATANT),
    fights: '2000',
    seed: '1',
    targeting: 'random',
  },
  more: new RegExp(`${listPattern(ATTACKERS)}|${listPattern(ROSTER)}`),
  // A link holds only the question that is in view.
  shares: (key, { mode }) =>
    !Object.values(IN_VIEW).some((keys) => keys.test(key)) || (IN_VIEW[mode ?? ''] ?? IN_VIEW.odds!).test(key),
};
