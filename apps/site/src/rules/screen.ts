import { orThrow, track, type RuleId, type RuleSetId } from '@woundbook/engine';

/** The rulings that come up mid-fight. The rest would not fit on one page. */
export const SCREEN_RULINGS: Partial<Record<RuleId, readonly string[]>> = {
  'wv.wound-points': ['no-con'],
  'wv.vigor': ['from-hit-points'],
  'wv.strain': ['once', 'unconscious'],
  'wv.death': ['con'],
  'wv.critical': ['stopped'],
  'wv.nonlethal': ['before'],
  'wv.negative-energy': ['save'],
  'wv.con-damage': ['maximum'],
  'wv.rest': ['bed', 'con'],
  'war.knockout': ['waking'],
  'war.wound-points': ['death'],
  'war.shock': ['maximum'],
  'war.bleeding': ['first-aid'],
  'war.no-constitution': ['at-zero'],
  'war.armor-damage': ['object'],
  'war.critical': ['extra-dice'],
  'war.rest': ['cures'],
  'war.recovery': ['numbers'],
  'hp.dying': ['again', 'waking'],
};

const SCORES = [8, 10, 12, 14, 16, 18, 20, 24];

function byCon(rules: RuleSetId, pool: 'maxWounds' | 'threshold', size?: string) {
  const roster = SCORES.map((con) => ({ name: `Con ${con}`, con, hitDice: '4d8', size }));
  return orThrow(track({ rules, roster })).creatures.map((creature) => creature[pool]);
}

const bySize = (size: string) => byCon('war', 'maxWounds', size);

/** Wound points at a glance. The first row is the Con score. */
export const WOUND_TABLES: Partial<Record<RuleSetId, Record<string, readonly (number | undefined)[]>>> = {
  wv: { Con: SCORES, Wounds: byCon('wv', 'maxWounds'), Threshold: byCon('wv', 'threshold') },
  war: {
    Con: SCORES,
    Tiny: bySize('Tiny'),
    'Small–Large': bySize('Medium'),
    Huge: bySize('Huge'),
    Gargantuan: bySize('Gargantuan'),
    Colossal: bySize('Colossal'),
  },
};
