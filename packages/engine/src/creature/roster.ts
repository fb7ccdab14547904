import { isBlank, isDash, toNumber, type Cell } from '../input/cell.ts';
import { CellNotes } from '../input/cell-notes.ts';
import { placed, type Problem } from '../input/problem.ts';
import { located, Refusal, refuse, type InputError } from '../input/refusal.ts';
import { contradictions } from './contradictions.ts';
import { NO_TRAITS, type Creature, type Feat, type Item } from './creature.ts';
import { NO_DEFENCES } from './defences.ts';
import { levelAndDice } from './level.ts';
import { ROSTER_COLUMNS, type RosterColumn, type RosterKey, type RosterValues } from './roster-columns.ts';

export type RosterRecord = Partial<Record<RosterKey | 'computedVigor' | 'computedWounds', Cell>>;

const NO_FEATS: ReadonlySet<Feat> = new Set();

/** Gives each cell to its column's reader. A dash is as good as a blank, except for a score. */
function readCells(record: RosterRecord, unread: InputError[], remarks: Problem[]): RosterValues {
  const values: Record<string, unknown> = {};
  const columns: Partial<Record<string, RosterColumn>> = ROSTER_COLUMNS;
  for (const [key, cell] of Object.entries(record)) {
    const column = columns[key];
    if (!column || isBlank(cell) || (column.kind !== 'score' && key !== 'name' && isDash(cell))) continue;
    try {
      const notes = new CellNotes(column.headers[0]);
      values[key] = column.read(cell, notes);
      for (const remark of notes.remarks) remarks.push(placed(remark, { column: key }));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      const error = located(thrown.error, { column: key });
      if (!column.unread) throw new Refusal(error);
      if (column.unread === 'problem') unread.push(error);
      else remarks.push({ ...error.problem, kind: 'reminder' });
    }
  }
  return values;
}

function item(hp: number | undefined, hardness = 0): Item | undefined {
  return hp === undefined ? undefined : { hp, hardness };
}

/** A pool's maximum is no override while it is what a conversion worked out. */
function override(maximum: number | undefined, computed: Cell): number | undefined {
  return maximum === toNumber(computed) ? undefined : maximum;
}

/** A roster row as one creature, and how many copies of it there are. */
export function readRosterRow(record: RosterRecord): { creature: Creature; count: number } {
  const unread: InputError[] = [];
  const remarks: Problem[] = [];
  const cells = readCells(record, unread, remarks);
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
    str: cells.str,
    con: cells.con ?? null,
    int: cells.int,
    cha: cells.cha ?? undefined,
    baseAttack: cells.baseAttack,
    feats: cells.feats ?? NO_FEATS,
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
    actions: cells.actions ?? [],
    leftOut: cells.leftOut ?? '',
    yields: cells.morale ?? false,
    traits: cells.traits ?? NO_TRAITS,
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
    unread,
    remarks,
  };
  remarks.push(...contradictions(creature, cells));
  return { creature, count: cells.count ?? 1 };
}

export function readCreature(record: RosterRecord): Creature {
  return readRosterRow(record).creature;
}
