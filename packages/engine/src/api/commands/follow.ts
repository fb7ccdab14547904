import { readText, type Cell } from '../../input/cell.ts';
import { LIMITS } from '../../input/limits.ts';
import { attempt } from '../../input/refusal.ts';
import { fold } from '../../input/words.ts';
import { CARRY } from '../../ledger/carry.ts';
import { aimOf } from '../../ledger/cell-readers.ts';
import { cellAt } from '../../ledger/log-table.ts';
import type { Aim, Names, Part } from '../../ledger/names.ts';
import { splitRolls } from '../../ledger/rolls.ts';
import { nameKey } from '../../ledger/roster-lines.ts';
import { BESIDE } from '../../ledger/scene-events.ts';
import { readSource } from '../../ledger/source.ts';
import { renameCarried } from '../../ledger/carried-effects.ts';
import type { Draft } from './draft.ts';

/** What a change to the roster does to the names that the log has. */
export interface Renaming {
  /** New names by the key of the old, for creatures and for the name that copies share. */
  readonly renamed?: ReadonlyMap<string, string>;
  /** The keys of those that are gone. */
  readonly removed?: ReadonlySet<string>;
  /** The keys of encounters that gain creatures, whom their earlier rows must not reach. */
  readonly grown?: ReadonlySet<string>;
}

/** A `Target` after the change. */
interface Followed {
  /** Blank if it names nobody any more. */
  readonly text: string;
  /** Those whom it reached, and whether each is still in it. Empty unless someone has left. */
  readonly staying: readonly boolean[];
}

function followTarget(text: string, aim: Aim, before: Names, after: Names, change: Renaming): Followed {
  const parts = before.split(text, aim);
  const isGone = (name: string) => change.removed?.has(nameKey(name)) ?? false;
  const namesFor = ({ kind, text: name, members }: Part): string[] => {
    const key = nameKey(name);
    if (kind === 'encounter' && change.grown?.has(key)) return members.map((member) => member.name);
    if (members.length > 0 && members.every((member) => isGone(member.name)) && key !== 'all') return [];
    return [((kind === 'creature' || kind === 'copies') && change.renamed?.get(key)) || name];
  };
  const names = parts.flatMap(namesFor);
  const members = [...new Set(parts.flatMap((part) => part.members))];
  const staying = members.map(({ name }) => !isGone(name));
  const readAfter = after.split(text, aim).map((part) => part.text);
  const stands = readAfter.length === names.length && readAfter.every((name, at) => name === names[at]);
  return { text: stands ? text : after.list.write(names), staying: staying.includes(false) ? staying : [] };
}

function followSource(text: string, before: Names, renamed: (name: string) => string): string {
  const source = attempt(() => readSource(text, before));
  const { owner, weapons } = source.ok ? source.value : {};
  if (!owner || renamed(owner) === owner) return text;
  return owner === text ? renamed(owner) : `${renamed(owner)}: ${weapons?.[0]?.name}`;
}

function followDetails(
  text: string,
  event: string,
  before: Names,
  after: Names,
  renamed: (name: string) => string,
): string {
  if (fold(event) === CARRY.name) return renameCarried(text, renamed);
  const [, where, other = ''] = (event.startsWith('init') && BESIDE.exec(text)) || [];
  const [part, another] = before.split(other, 'each');
  if (!part || another || renamed(part.text) === part.text) return text;
  return `${where} ${after.list.spell(renamed(part.text))}`;
}

/** Works out each different cell once. One that cannot be read is left alone. */
function once<T>(follow: (text: string) => T): (cell: Cell) => [text: string, followed: T] | [] {
  const known = new Map<Cell, [string, T] | []>();
  return (cell) => {
    if (!known.has(cell)) {
      const text = attempt(() => readText('', cell, LIMITS.groupText));
      known.set(cell, text.ok && text.value ? [text.value, follow(text.value)] : []);
    }
    return known.get(cell)!;
  };
}

/** Has the log mean under the draft's roster what it meant before. Gives how many rows go, having named nobody else. */
export function followInLog(draft: Draft, after: Names, change: Renaming): number {
  const { names: before, read } = draft.before.ledger;
  const { cells, columns, header, end } = draft.log;
  const renamed = (name: string) => change.renamed?.get(nameKey(name)) ?? name;
  const aimed = (aim: Aim) => once((text) => followTarget(text, aim, before, after, change));
  const targets = { each: aimed('each'), together: aimed('together'), joining: aimed('joining') };
  const sources = once((text) => followSource(text, before, renamed));
  const events = once((text) => {
    const reader = attempt(() => read.event.get(text));
    const { name = '', everyone = false } = reader.ok ? reader.value : {};
    return { aim: aimOf(text), everyone, details: once((it) => followDetails(it, name, before, after, renamed)) };
  });
  const changed = new Map<number, Cell[]>();
  const going: number[] = [];
  for (let at = header + 1; at < end; at++) {
    const cell = (column: number) => cellAt(cells[at] ?? [], column);
    const set = (column: number, old: Cell, now: Cell) => {
      if (now !== old) changed.set(at, Object.assign(changed.get(at) ?? [], { [column]: now }));
    };
    const [, event] = events(cell(columns.event));
    const [target, followed] = targets[event?.aim ?? 'each'](cell(columns.target));
    if (followed?.text === '' && !event?.everyone) {
      going.push(at);
      continue;
    }
    set(columns.target, target, followed?.text);
    set(columns.source, ...(sources(cell(columns.source)) as [Cell, Cell]));
    if (event) set(columns.details, ...(event.details(cell(columns.details)) as [Cell, Cell]));
    const rolls = followed?.staying.length ? attempt(() => splitRolls(cell(columns.roll))) : undefined;
    if (rolls?.ok && rolls.value.length === followed?.staying.length)
      set(
        columns.roll,
        undefined,
        rolls.value
          .filter((_, nth) => followed.staying[nth])
          .map(String)
          .join(', '),
      );
  }
  draft.change('log', changed);
  draft.delete('log', going);
  return going.length;
}
