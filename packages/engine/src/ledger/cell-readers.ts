import { readText, type Cell } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { fold, Vocabulary } from '../input/words.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { readAmount, readLoggedDice, type Amount } from './amount.ts';
import { EventReaders, type EventReader } from './events.ts';
import type { Member } from './member.ts';
import { Memo } from './memo.ts';
import type { Aim, Names, Reach } from './names.ts';
import type { Move } from './presence.ts';
import { splitRolls } from './rolls.ts';
import { SCENE_EVENTS, type SceneChange, type SceneEvent } from './scene-events.ts';

/** A scene event with readers for the cells whose meaning depends on it. */
export interface SceneReader {
  readonly name: string;
  readonly everyone: boolean;
  readonly move: Move | undefined;
  readonly change: Memo<SceneChange>;
  readonly amount: Memo<Amount>;
}

const MOST_REMEMBERED = 500_000;

const SCENE_WORDS = new Map(
  SCENE_EVENTS.flatMap((event) => [event.name, ...event.synonyms].map((spelling) => [fold(spelling), event] as const)),
);

function sceneEventIn(cell: Cell): SceneEvent | undefined {
  return typeof cell === 'string' ? SCENE_WORDS.get(fold(cell)) : undefined;
}

/** How the `Target` of a row with this `Event` is read. */
export function aimOf(event: Cell): Aim {
  const scene = sceneEventIn(event);
  return !scene ? 'each' : scene.move === 'join' ? 'joining' : 'together';
}

function sceneReader(event: SceneEvent, names: Names): SceneReader {
  return {
    name: event.name,
    everyone: event.everyone ?? false,
    move: event.move,
    change: new Memo('details', (cell) => event.read(readText('Details', cell), names)),
    amount: new Memo('amount', (cell) => readAmount(cell, event)),
  };
}

/** What overcomes DR or stops regeneration for someone in the roster, beyond the usual words. */
function customBypassesOf(everyone: readonly Member[]): Vocabulary<string> {
  return new Vocabulary(
    everyone.flatMap(({ body: { creature } }) => [
      ...creature.defences.reductions.flatMap((reduction) => reduction.overcomeBy.flat()),
      ...(creature.regeneration?.stoppedBy ?? []),
    ]),
  );
}

/** A short `Target` can name thousands, so what is remembered of them is counted in creatures. */
class TargetReader {
  readonly #read: (cell: Cell) => Reach;
  #memo: Memo<Reach>;
  #held = 0;
  /** Most rows name one creature. Kept apart, it is not searched for among thousands of lists. */
  readonly #alone = new Map<Cell, Reach>();

  constructor(names: Names, aim: Aim) {
    const longest = aim === 'together' ? LIMITS.groupText : LIMITS.cellText;
    this.#read = (cell) => {
      const reach = names.reach(readText('Target', cell, longest), 'Target', aim);
      if (reach.only && reach.only.name === cell) this.#alone.set(cell, reach);
      this.#held += reach.members.length;
      if (this.#held > MOST_REMEMBERED) [this.#memo, this.#held] = [new Memo('target', this.#read), 0];
      return reach;
    };
    this.#memo = new Memo('target', this.#read);
  }

  get(cell: Cell): Reach {
    return this.#alone.get(cell) ?? this.#memo.get(cell);
  }
}

/** Reads the cells of one campaign's log, each different cell once. */
export class CellReaders {
  readonly event: Memo<EventReader | SceneReader>;
  readonly target: TargetReader;
  readonly dice = new Memo('dice', readLoggedDice);
  readonly rolls = new Memo('roll', splitRolls);
  readonly #together: TargetReader;
  readonly #joining: TargetReader;
  readonly #moves: Memo<{ reader?: SceneReader }>;

  constructor(rules: RuleSet, everyone: readonly Member[], names: Names) {
    const events = new EventReaders(rules, customBypassesOf(everyone));
    const scene = (cell: Cell) => {
      const event = sceneEventIn(cell);
      return event && sceneReader(event, names);
    };
    this.event = new Memo('event', (cell) => scene(cell) ?? events.read(cell));
    this.target = new TargetReader(names, 'each');
    this.#together = new TargetReader(names, 'together');
    this.#joining = new TargetReader(names, 'joining');
    this.#moves = new Memo('event', (cell) => ({ reader: sceneEventIn(cell)?.move && scene(cell) }));
  }

  reach(event: EventReader | SceneReader, target: Cell): Reach {
    if (!('change' in event)) return this.target.get(target);
    return (event.move === 'join' ? this.#joining : this.#together).get(target);
  }

  /** The reader for an `Event` cell that says `join` or `leave`. It refuses no cell. */
  moveIn(cell: Cell): SceneReader | undefined {
    return typeof cell === 'string' && cell.length > 0 ? this.#moves.get(cell).reader : undefined;
  }
}
