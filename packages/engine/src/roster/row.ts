import { toNumber, type Cell } from '../input/cell.ts';
import type { Problem } from '../input/problem.ts';
import { Refusal, refuse, type InputError } from '../input/refusal.ts';
import { contradictions } from './contradictions.ts';
import { type Creature, type Item } from '../creature/creature.ts';
import { NO_DEFENCES } from '../creature/defences.ts';
import { levelAndDice } from '../creature/level.ts';
import { ALL_MECHANICS, completed } from './mechanics.ts';
import { RosterCells, type RosterRecord } from './cells.ts';

const NO_WORDS: ReadonlySet<never> = new Set();
const NO_TRAITS: Creature['traits'] = new Map();

function item(hp: number | undefined, hardness = 0): Item | undefined {
  return hp === undefined ? undefined : { hp, hardness };
}

/** A pool's maximum is no override while it is what a conversion worked out. */
function override(maximum: number | undefined, computed: Cell): number | undefined {
  return maximum === toNumber(computed) ? undefined : maximum;
}

/** A roster row as one creature, and how many copies of it there are. */
export function readRosterRow(record: RosterRecord, reader: RosterCells): { creature: Creature; count: number } {
  const unread: InputError[] = [];
  const remarks: Problem[] = [];
  const cells = reader.read(record, unread, remarks);
  const name = cells.name ?? refuse('Name', '', 'a name', { column: 'name' });
  const kind = cells.type?.kind ?? 'living';
  if (cells.con === undefined && kind === 'living') {
    const suggestion = remarks.find(({ column }) => column === 'type');
    if (suggestion)
      refuse('Type', cells.type?.text, 'undead or construct, or else a Con', {
        column: 'type',
        code: 'near-miss',
        suggestion: suggestion.suggestion,
      });
    refuse('Con', '', 'a Constitution score, or a dash for none', { column: 'con' });
  }
  // An undead's wound points come from its Cha.
  const badCha = kind === 'undead' && unread.find(({ problem }) => problem.column === 'cha');
  if (badCha) throw new Refusal(badCha);
  const besideHp = cells.hp?.hitDice && { count: cells.hp.hitDice.count, hitDice: cells.hp.hitDice };
  const dice = cells.hitDice?.hitDice ? cells.hitDice : (besideHp ?? cells.hitDice);
  const { hitDice, level } = levelAndDice(dice, cells.level, cells.class?.levels);
  const creature: Creature = {
    name,
    side: cells.side ?? '',
    encounter: cells.encounter ?? '',
    size: cells.size ?? 'Medium',
    kind,
    ancestry: `${cells.race ?? ''} ${cells.type?.text ?? ''}`.trim(),
    // Racial Hit Dice come first, so the class levels must leave no room for any.
    firstDieFull: cells.class !== undefined && cells.class.heroic && (cells.class.levels ?? Infinity) >= (level ?? 0),
    level,
    hitDice,
    hp: cells.hp?.hp ?? cells.hitDice?.hp,
    con: cells.con ?? null,
    cha: cells.cha ?? undefined,
    feats: cells.feats ?? NO_WORDS,
    maxVigor: override(cells.maxVigor, record.computedVigor),
    maxWounds: override(cells.maxWounds, record.computedWounds),
    ac: cells.ac?.ac,
    touch: cells.touch ?? cells.ac?.touch,
    flatFooted: cells.flatFooted ?? cells.ac?.flatFooted,
    init: cells.init ?? 0,
    fort: cells.fort,
    ref: cells.ref,
    will: cells.will,
    attacks: cells.attack ?? [],
    actions: (cells.actions ?? []).map((it) => (level && it.atLevel?.(Math.max(1, Math.floor(level)))) || it),
    leftOut: cells.leftOut ?? '',
    yields: cells.morale === 'yields when wounded',
    traits: cells.traits ?? NO_TRAITS,
    mechanics: ALL_MECHANICS,
    defences: {
      reductions: cells.dr ?? NO_DEFENCES.reductions,
      resist: cells.resist ?? NO_DEFENCES.resist,
      immune: cells.immune ?? NO_DEFENCES.immune,
      vulnerable: cells.vulnerable ?? NO_DEFENCES.vulnerable,
    },
    fastHealing: cells.fastHealing ?? 0,
    regeneration: cells.regeneration,
    armorBonus: cells.armorBonus,
    armor: item(cells.armorHp, cells.armorHardness),
    block: item(cells.blockHp, cells.blockHardness),
    cells,
    unread,
    remarks,
  };
  for (const { name } of creature.actions.filter(({ atLevel }) => atLevel)) {
    const message = `"${name}" is taken at caster level 1; write its CL, or fill in Hit Dice or a Level.`;
    remarks.push({ kind: 'reminder', code: 'assumed', column: 'actions', message });
  }
  remarks.push(...contradictions(creature));
  return { creature: completed(creature), count: cells.count ?? 1 };
}

export function readCreature(record: RosterRecord, reader = new RosterCells()): Creature {
  return readRosterRow(record, reader).creature;
}
