/** What a roll is for, so that a screen can ask for it in its own words. */
export type RollPurpose =
  | 'attack'
  /** The die behind a player's total. */
  | 'natural'
  | 'confirm'
  | 'scatter'
  | 'damage'
  | 'save'
  | 'check'
  | 'healing'
  | 'duration'
  | 'recharge'
  /** How much Con, how many levels, and the like. */
  | 'amount';

const BY_NAME: Readonly<Record<string, RollPurpose>> = {
  attack: 'attack',
  'the natural die': 'natural',
  'confirm the threat': 'confirm',
  'find where the graze goes': 'scatter',
  'survive the coup de grace': 'save',
  'stay conscious': 'check',
  'recover a wound': 'check',
  'regain hit points': 'healing',
  heal: 'healing',
  negative: 'damage',
  'con damage': 'amount',
  duration: 'duration',
  recharge: 'recharge',
};

/** `name` is the one that a rule gave the roll. */
export function purposeOf(name: string): RollPurpose {
  return BY_NAME[name] ?? (name.endsWith('damage') ? 'damage' : name.endsWith('save') ? 'save' : 'amount');
}
