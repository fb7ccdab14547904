import {
  BONUS,
  isBlank,
  isDash,
  readOptionalWhole,
  readText,
  readWhole,
  toNumber,
  type Bounds,
  type Cell,
} from '../input/cell.ts';
import { attempt, refuse, type InputError } from '../input/refusal.ts';
import { plain } from '../input/words.ts';
import { parseAttacks } from './attack.ts';
import { NO_TRAITS, SIZE_WORDS, type Creature, type Feat, type Item, type Size } from './creature.ts';
import { parseDefences, parseRegeneration } from './defences.ts';
import { hasFullFirstDie, readHitDiceAndLevel } from './level.ts';
import { ROSTER_HEADERS, type RosterKey } from './roster-columns.ts';

export type RosterRecord = Partial<Record<RosterKey | 'computedWounds', Cell>>;

const LONGEST_NAME = 200;
const SCORE: Bounds = { min: 1 };

const FEATS: readonly (readonly [Feat, RegExp])[] = [
  ['Toughness', /(?<!(?:improved|epic|greater)[\s-])toughness/i],
  ['Diehard', /die[\s-]?hard/i],
  ['Deathless Initiate', /deathless[\s-]*initiate/i],
  ['Deathless Master', /deathless[\s-]*master/i],
  ['Endurance', /endurance/i],
  ['Ironhide', /iron[\s-]?hide/i],
];

export function readName(cell: Cell): string {
  return readText('Name', cell, LONGEST_NAME) || refuse('Name', '', 'a name');
}

/** An ability score, `null` for a dash. */
export function readScore(field: string, cell: Cell): number | null | undefined {
  return isDash(cell) ? null : readOptionalWhole(field, cell, SCORE);
}

export function readSize(field: string, cell: Cell): Size {
  if (isBlank(cell)) return 'Medium';
  // 3.5 writes "Large (tall)".
  return SIZE_WORDS.read(field, typeof cell === 'string' ? cell.replace(/\((?:tall|long)\)/i, '') : cell);
}

function readKind(type: string): Creature['kind'] {
  // "Humanoid (augmented undead)" is not undead; the type comes before the brackets.
  const [main = ''] = type.split('(');
  if (/undead/i.test(main)) return 'undead';
  return /construct/i.test(main) ? 'construct' : 'living';
}

/** Reads a roster row by its column headers, in which a dash is as good as a blank. */
class Columns {
  readonly unread: InputError[] = [];
  readonly #record: RosterRecord;

  constructor(record: RosterRecord) {
    this.#record = record;
  }

  cell(key: RosterKey): Cell {
    return isDash(this.#record[key]) ? undefined : this.#record[key];
  }

  text(key: RosterKey): string {
    return readText(ROSTER_HEADERS[key][0], this.cell(key));
  }

  whole(key: RosterKey, bounds?: Bounds): number | undefined {
    return readOptionalWhole(ROSTER_HEADERS[key][0], this.cell(key), bounds);
  }

  /** For what no pool depends on: a slip there is shown, but does not take the creature out of the campaign. */
  spare<T>(read: () => T): T | undefined {
    const result = attempt(read);
    if (result.ok) return result.value;
    this.unread.push(result.error);
    return undefined;
  }

  bonus(key: RosterKey): number | undefined {
    return isBlank(this.#record[key]) ? undefined : this.spare(() => this.whole(key, BONUS));
  }

  item(hpKey: RosterKey, hardnessKey: RosterKey): Item | undefined {
    const hp = this.whole(hpKey);
    const hardness = this.whole(hardnessKey) ?? 0;
    return hp === undefined ? undefined : { hp, hardness };
  }
}

/** `+6/+1` is a base attack bonus of 6. */
function firstOfIteratives(cell: Cell): Cell {
  return typeof cell === 'string' && toNumber(cell) === undefined ? cell.split('/')[0] : cell;
}

export function readCreature(record: RosterRecord): Creature {
  const columns = new Columns(record);
  const name = readName(record.name);
  const type = columns.text('type');
  const kind = readKind(type);
  const con = readScore('Con', record.con);
  if (con === undefined && kind === 'living') refuse('Con', '', 'a Constitution score, or a dash for none');
  const { hitDice, level } = readHitDiceAndLevel(columns.cell('hitDice'), columns.cell('level'));
  const feats = plain(columns.text('feats'));
  const maxWounds = columns.whole('maxWounds', { min: 1 });
  const regeneration = columns.text('regeneration');
  return {
    name,
    side: columns.text('side'),
    size: readSize('Size', columns.cell('size')),
    kind,
    ancestry: `${columns.text('race')} ${type}`.trim(),
    firstDieFull: hasFullFirstDie(columns.text('class'), level),
    level,
    hitDice,
    hp: columns.whole('hp', { min: 1 }),
    str: columns.spare(() => readScore('Str', record.str)),
    con: con ?? null,
    int: readScore('Int', record.int),
    cha: columns.whole('cha', SCORE),
    baseAttack: columns.spare(() =>
      readOptionalWhole('Base Attack', firstOfIteratives(columns.cell('baseAttack')), BONUS),
    ),
    feats: new Set(FEATS.filter(([, pattern]) => pattern.test(feats)).map(([feat]) => feat)),
    maxVigor: columns.whole('maxVigor'),
    maxWounds: maxWounds === toNumber(record.computedWounds) ? undefined : maxWounds,
    ac: columns.bonus('ac'),
    touch: columns.bonus('touch'),
    flatFooted: columns.bonus('flatFooted'),
    init: columns.bonus('init') ?? 0,
    fort: columns.bonus('fort'),
    ref: undefined,
    will: undefined,
    encounter: '',
    actions: [],
    leftOut: '',
    yields: false,
    traits: NO_TRAITS,
    attacks: columns.spare(() => (isBlank(columns.cell('attack')) ? [] : parseAttacks(columns.text('attack')))) ?? [],
    defences: parseDefences({
      dr: columns.text('dr'),
      resist: columns.text('resist'),
      immune: columns.text('immune'),
      vulnerable: columns.text('vulnerable'),
    }),
    fastHealing: readWhole('Fast Healing', columns.cell('fastHealing')),
    regeneration: regeneration ? parseRegeneration(regeneration) : undefined,
    armorBonus: columns.bonus('armorBonus'),
    armor: columns.item('armorHp', 'armorHardness'),
    block: columns.item('blockHp', 'blockHardness'),
    unread: columns.unread,
  };
}
