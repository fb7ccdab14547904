import { orThrow, track, type RosterEntry, type RuleId, type RuleSetId } from '@woundbook/engine';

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

function byCon(rules: RuleSetId, pool: 'maxWounds' | 'threshold', more: Partial<RosterEntry> = {}) {
  const roster = SCORES.map((con) => ({ name: `Con ${con}`, con, hitDice: '4d8', ...more }));
  return orThrow(track({ rules, roster })).creatures.map((creature) => creature[pool]);
}

/** Wound points at a glance. The first row is the Con score. */
export function woundTable(rules: RuleSetId): Record<string, readonly (number | undefined)[]> {
  if (rules === 'hp') return {};
  if (rules === 'wv') return { Con: SCORES, Wounds: byCon(rules, 'maxWounds'), Threshold: byCon(rules, 'threshold') };
  const sized = (size: string) => byCon(rules, 'maxWounds', { size });
  return {
    Con: SCORES,
    Tiny: sized('Tiny'),
    'Small–Large': sized('Medium'),
    Huge: sized('Huge'),
    Gargantuan: sized('Gargantuan'),
    Colossal: sized('Colossal'),
  };
}
