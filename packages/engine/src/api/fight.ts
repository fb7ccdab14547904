import { FIGHT_LIMITS } from '../fight/limits.ts';
import { diceOf, DOWN, swingsOf, type Entrant, type Swing } from '../fight/turn.ts';
import { isBlank, readText, type Cell } from '../input/cell.ts';
import { refusalAt, refuse, unwrap } from '../input/refusal.ts';
import { firstLogProblem, refuseFor } from '../ledger/close-night.ts';
import { Ledger } from '../ledger/ledger.ts';
import { someNames } from '../ledger/names.ts';
import { nameKey, readRosterLines } from '../ledger/roster-lines.ts';
import { printedArmorClass } from '../rules/attack/to-hit.ts';
import { HIT_POINTS } from '../rules/hit-points/index.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { RULE_SETS, RULES_NAMES, type RuleSetId } from '../rules/rule-sets.ts';
import { CAMPAIGN_KEYS, checkKeys, logTable, rosterTable, toRulings, type Campaign } from './input.ts';

/** A campaign whose rules may also be plain hit points. With a log, everyone starts as the log leaves them. */
export interface Fight extends Omit<Campaign, 'rules'> {
  readonly rules?: RuleSetId | 'hp';
}

/** A creature of the roster, as the log leaves it. */
export interface Listed extends Omit<Entrant, 'side' | 'swings'> {
  /** Its name before `Count` numbered it. */
  readonly group: string;
  readonly row: number;
}

export const FLAT_FOOTED = 'Everyone starts flat-footed.';
export const LEFT_OUT = 'Left out: spells, healers, movement and special attacks.';

/** A row with a problem is refused, since an answer without it would be to another question. */
export function openFight(fight: Fight): { rules: CombatRules; roster: Listed[] } {
  checkKeys('fight', fight, CAMPAIGN_KEYS);
  const id = isBlank(fight.rules) ? 'wv' : RULES_NAMES.read('rules', fight.rules);
  const rulings = toRulings(fight.rulings);
  const table = rosterTable(fight.roster);
  const log = logTable(fight.log);
  const ledger = id === 'hp' ? undefined : new Ledger(RULE_SETS[id], rulings, table).replay(log);
  const rules: CombatRules = ledger?.rules ?? HIT_POINTS;
  if (!ledger && log.end > log.header + 1) refuse('rules', id, 'wv or war, or no log', 'which cannot replay a log');
  const roster = (ledger?.lines ?? readRosterLines(table, rules, rulings)).map((line) => {
    const body = unwrap(line.body, `Roster row ${line.row}`);
    return { ...line, body, pools: ledger?.members.get(line)?.pools ?? rules.fresh(body) };
  });
  const problem = ledger && firstLogProblem(ledger);
  return problem ? refuseFor(problem, 'log', 'Put the log right first.') : { rules, roster };
}

export function findCreature(roster: readonly Listed[], field: string, cell: Cell): Listed {
  const key = nameKey(readText(field, cell));
  return (
    roster.find(({ name }) => nameKey(name) === key) ??
    refuse(field, cell, `one name from the roster (${someNames(roster)})`)
  );
}

/** Refuses a creature whose row has a cell that could not be read. */
export function enter({ name, body, pools, row }: Listed, side = name): Entrant {
  const { unread, attacks } = body.creature;
  if (unread[0]) throw refusalAt(`Roster row ${row}`, unread[0]);
  return { name, side, body, pools, swings: swingsOf(attacks[0] ?? []) };
}

/** Refuses a target without the AC that one of the swings needs, whether or not the dice would bring them together. */
export function checkDefence({ body }: Entrant, swings: readonly Swing[]): void {
  for (const { strike } of swings) if (strike.hit.attackRoll) printedArmorClass(body.creature, strike.weapon.touch);
}

export function checkRound(swings: readonly Swing[]): void {
  const dice = swings.reduce((sum, swing) => sum + diceOf(swing), 0);
  checkMost('The number of attacks in a round', swings.length, FIGHT_LIMITS.swings);
  checkMost('The number of damage dice in a round', dice, FIGHT_LIMITS.dice);
}

export function checkMost(field: string, count: number, most: number): void {
  if (count > most) refuse(field, count, `at most ${most}`);
}

/** Checks creatures that are to fight each other, and says what was assumed of them. */
export function checkEntrants(rules: CombatRules, entrants: readonly Entrant[], ready: boolean): string[] {
  checkRound(entrants.flatMap(({ swings }) => swings));
  for (const target of entrants)
    for (const { side, swings } of entrants) if (side !== target.side) checkDefence(target, swings);
  const note = (text: string, applies: (entrant: Entrant) => unknown) => {
    const named = entrants.filter(applies);
    return named.length > 0 ? [`${text}: ${someNames(named)}.`] : [];
  };
  return [
    ...note('No attack in the roster', ({ swings }) => swings.length === 0),
    ...note('Only the attack before "or" is used', ({ body }) => body.creature.attacks[1]),
    ...note('Down from the start', ({ pools, body }) => rules.conditions(pools, body) & DOWN),
    ...(ready ? [] : [FLAT_FOOTED]),
    LEFT_OUT,
  ];
}
