import type { Problem } from '../input/problem.ts';
import type { Creature } from '../creature/creature.ts';
import { saysParty } from '../creature/party.ts';
import type { RosterKey, RosterValues } from './columns.ts';

type Say = (column: RosterKey, message: string, suggestion?: string) => void;

const TRAITS_IN_TYPE = ['swarm', 'incorporeal', 'evasion', 'hardness', 'negative energy affinity'];

/** Hit points may be boosted or rolled badly, so only those that no roll comes near are named. */
function checkHitPoints({ hp, hitDice }: Creature, say: Say): void {
  if (hp === undefined || hitDice?.bonus === undefined || hitDice.count < 1) return;
  const most = hitDice.terms.reduce((sum, { count, sides }) => sum + count * sides, Math.max(0, hitDice.bonus));
  if (hp < hitDice.count + hitDice.bonus) say('hp', `HP ${hp} is less than its Hit Dice can roll.`);
  else if (hp > 2 * most) say('hp', `HP ${hp} is more than twice what its Hit Dice can roll.`);
}

function checkLevels({ level, hitDice }: Creature, cells: RosterValues, say: Say): void {
  if (level === undefined) return;
  const classLevels = cells.class?.levels ?? 0;
  if (hitDice && level > hitDice.count && hitDice.count >= 1)
    say('level', `Level is ${level}, but Hit Dice has ${hitDice.count} dice; level ${level} is used.`);
  else if (classLevels > Math.ceil(level))
    say('class', `Class has ${classLevels} levels, but its Hit Dice or Level make ${level}, which is used.`);
}

/** One cell may repeat another: `47 (5d10+15)` in HP, or the whole line of a stat block in AC. */
function checkRepeats({ hp, hitDice, ac, touch, flatFooted }: RosterValues, say: Say): void {
  const differ = (first: unknown, second: unknown) =>
    first !== undefined && second !== undefined && JSON.stringify(first) !== JSON.stringify(second);
  if (differ(hp?.hp, hitDice?.hp)) say('hitDice', 'HP and Hit Dice give different hit points; HP is used.');
  if (differ(hp?.hitDice, hitDice?.hitDice)) say('hp', 'HP and Hit Dice give different dice; Hit Dice is used.');
  if (differ(touch, ac?.touch)) say('ac', 'AC and Touch give different touch ACs; Touch is used.');
  if (differ(flatFooted, ac?.flatFooted)) say('ac', 'AC and Flat-footed give different ACs; Flat-footed is used.');
}

/** Reminders of cells in one roster row that disagree. */
export function contradictions(creature: Creature): Problem[] {
  const { cells } = creature;
  const found: Problem[] = [];
  const say: Say = (column, message, suggestion) =>
    found.push({ kind: 'reminder', code: 'contradiction', column, ...(suggestion && { suggestion }), message });
  const { kind, con, traits, defences } = creature;
  checkHitPoints(creature, say);
  checkLevels(creature, cells, say);
  checkRepeats(cells, say);
  if (kind !== 'living' && con !== null)
    say('con', `Type is ${kind}, but Con is ${con}, which is used; type a dash for none.`, '-');
  for (const type of defences.vulnerable)
    if (defences.immune.has(type)) say('vulnerable', `It is both immune and vulnerable to ${type}; it takes none.`);
  const type = cells.type?.text.toLowerCase() ?? '';
  for (const trait of TRAITS_IN_TYPE) {
    if (type.includes(trait) && ![...traits].some((it) => it.includes(trait)))
      say('traits', `Type says ${trait}, but its rules apply only when Traits does.`, trait);
  }
  if (saysParty(creature.encounter))
    say('encounter', 'It is away until it joins, since it has an Encounter; leave that blank for the party.');
  if (cells.armorHardness && cells.armorHp === undefined)
    say('armorHp', 'Armor Hardness changes nothing without Armor HP.');
  return found;
}
