import { seededChance } from '../../chance/seeded.ts';
import { parseDice } from '../../dice/index.ts';
import { isBlank, readSeed, readText, readYesNo } from '../../input/cell.ts';
import { refuse } from '../../input/refusal.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import type { OpenLog } from '../../ledger/open-log.ts';
import { splitRolls } from '../../ledger/rolls.ts';
import { nameKey } from '../../ledger/roster-lines.ts';
import { readSource } from '../../ledger/source.ts';
import type { EventName } from '../../rules/log/event-name.ts';
import { checkKeys } from '../input.ts';
import { withEntries } from '../standing.ts';
import { costOfActing } from './pay.ts';
import { endFightRows } from './turns.ts';

/** What happened to some creatures, in parts, as a form has them. A blank part is left out. */
export interface EntryRequest extends Omit<LogEntry, 'target' | 'details'> {
  /** Their names. An event that is for everyone, such as `minutes`, needs none. */
  readonly targets?: readonly string[];
  readonly details?: string | readonly string[];
  readonly save?: {
    /** `Fort`, `Reflex` or `Will`. */
    readonly kind: string;
    readonly dc?: number | string;
    readonly result?: 'half' | 'negates';
    /** For each target in turn: `saved`, `failed` or its natural d20. */
    readonly rolls: readonly (number | string)[];
  };
  /** Rolls whatever dice the rows need, unless `roll` or `save` gives some. */
  readonly seed?: number | string;
  /** Adds the `act` row of whoever `source` names, if acting costs it anything. Its die comes last in `roll`. */
  readonly pay?: boolean;
}

const KEYS = ['targets', 'event', 'amount', 'dice', 'details', 'roll', 'source', 'save', 'seed', 'pay'];

const ENDS_A_FIGHT: readonly (EventName | undefined)[] = ['rest', 'recover', 'bed rest'];

function filled(entry: LogEntry): LogEntry {
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== '' && value !== undefined));
}

const rollCell = (rolls: readonly (number | string)[]) => (rolls.length === 1 ? rolls[0] : rolls.join(', '));

/** A row for each target, so that nobody can be handed another's die. A die may call for one more, as nights do. */
function rolled(log: OpenLog, entry: LogEntry, targets: readonly string[], seed: number | string): LogEntry[] {
  const chance = seededChance(seed);
  const rolls = targets.map((): number[] => []);
  for (;;) {
    const entries = targets.map((target, at) => filled({ target, ...entry, roll: rollCell(rolls[at]!) }));
    const needs = withEntries(log, entries, (lines) => lines.map((line) => line.needs));
    if (needs.flat().length === 0) return entries;
    needs.forEach((own, at) => rolls[at]!.push(...own.map((it) => chance.total(it, parseDice(it.dice)))));
  }
}

/** Names are written out, since a side would also take in any creature that joins it later. */
function rowsOf(log: OpenLog, request: EntryRequest): LogEntry[] {
  const { targets = [], details, save, seed, ...cells } = request;
  if (!Array.isArray(targets)) refuse('targets', targets, 'a list of names');
  const names = targets.map((name: string) => readText('targets', name));
  const saveWords = save && [save.kind, save.dc && `DC ${save.dc}`, save.result].filter(Boolean).join(' ');
  const entry = filled({ ...cells, details: [details, saveWords].flat().filter(Boolean).join(', ') });
  if (names.length === 0) return [entry];

  const { list } = log.ledger.names;
  // Neither a typed list of rolls nor a group's initiative can be shared out over several rows.
  const lists = isBlank(entry.roll) && entry.event !== 'initiative' ? list.inCells(names) : [names];
  const saves = [...(save?.rolls ?? [])];
  const rows = lists.map((them) =>
    filled({ target: list.write(them), ...entry, ...(save && { roll: rollCell(saves.splice(0, them.length)) }) }),
  );
  const ending = log.ledger.order.round > 0 && ENDS_A_FIGHT.includes(entry.event) ? endFightRows(log) : [];
  const lacksDice = () => withEntries(log, rows, (lines) => lines.some(({ needs }) => needs.length > 0));
  const rolls = seed !== undefined && !save && isBlank(entry.roll) && lacksDice();
  return [...ending, ...(rolls ? rolled(log, entry, names, readSeed('seed', seed)) : rows)];
}

export function write(log: OpenLog, given: EntryRequest): LogEntry[] {
  checkKeys('request', given, KEYS);
  const { pay, ...request } = given;
  const { names } = log.ledger;
  const owner = readYesNo('pay', pay) && readSource(readText('source', request.source), names).owner;
  if (!owner) return rowsOf(log, request);

  const unrolled = rowsOf(log, { ...request, roll: '', seed: undefined });
  const ownDice = withEntries(log, unrolled, (lines) => lines.flatMap(({ needs }) => needs).length);
  const rolls = splitRolls(request.roll).map((it) => Number(it) || readText('roll', it));
  const rows = rowsOf(log, { ...request, roll: rollCell(rolls.slice(0, ownDice)) });
  // The name that copies share lends their attack, but is no one creature.
  const payer = log.ledger.everyone.find(({ name }) => nameKey(name) === nameKey(owner));
  if (!payer || !costOfActing(log, rows, payer, 'standard')) return rowsOf(log, request);
  const seed = request.seed === undefined ? undefined : `${request.seed} acts`;
  const act = { targets: [payer.name], event: 'act', roll: rollCell(rolls.slice(ownDice)), seed } as const;
  return withEntries(log, rows, () => [...rows, ...rowsOf(log, act)]);
}
