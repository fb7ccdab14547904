import { saysParty } from '../../creature/party.ts';
import type { RosterEntry } from '../../roster/columns.ts';
import { readText, type Cell } from '../../input/cell.ts';
import { problemText, type Problem } from '../../input/problem.ts';
import { Refusal, refuse, unwrap } from '../../input/refusal.ts';
import { readRecord } from '../../input/table.ts';
import { counted, someNames } from '../../input/words.ts';
import { copiesIn, FreeNames } from '../../ledger/free-names.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { Member } from '../../ledger/member.ts';
import { nameKey, type RosterLine } from '../../ledger/roster-lines.ts';
import { conditionsOf } from '../../ledger/status.ts';
import { rowsFor } from '../../ledger/turns.ts';
import { checkKeys } from '../input.ts';
import type { Draft } from './draft.ts';
import { followInLog } from './follow.ts';

export interface AddOptions {
  /** For foes, the encounter that they are away in. With neither this nor `side`, they get a new one. */
  readonly encounter?: string;
  /** A side of the GM's naming, for creatures who are there from the start. */
  readonly side?: string;
  /** Refuses a name that is taken. Otherwise a second `Goblin` becomes `Goblin 2`. */
  readonly exactNames?: boolean;
}

/** A roster row: by the name that it has, or by its number as a status gives it. */
export type Who = string | number;

/** The names that are in use, with one roster row left out. */
export function namesInUse({ lines, everyone }: Ledger, except?: number): FreeNames {
  const names = new FreeNames();
  for (const { name, group, row } of lines) if (row !== except) for (const it of [group, name]) names.take(it);
  for (const { side, encounter } of everyone) for (const label of [side, encounter]) names.reserve(label);
  return names;
}

export function refuseTaken(name: string): never {
  const message = `The name ${name} is taken, by a creature, a side or an encounter. Choose another.`;
  const problem = { kind: 'problem', code: 'duplicate', column: 'name', message } as const;
  throw new Refusal({ field: 'Name', received: `"${name}"`, expected: 'a name of its own', message, problem });
}

/** The first of `Encounter 1`, `Encounter 2` and so on that comes after all that the roster has. */
export function freeEncounter(ledger: Ledger): string {
  const names = namesInUse(ledger);
  let number = new Set(ledger.everyone.flatMap(({ encounter }) => encounter || [])).size + 1;
  while (!names.isFree(`Encounter ${number}`)) number++;
  return `Encounter ${number}`;
}

/** A party that has no Side stays one only while nobody's Side says Party. */
function partySide({ everyone }: Ledger): string {
  const side = everyone.find(({ inParty }) => inParty)?.body.creature.side;
  return side !== undefined && (side === '' || saysParty(side)) ? side : 'Party';
}

function foeSide({ everyone }: Ledger, encounter: string): string {
  const fellow = everyone.find((it) => !it.inParty && it.encounter && nameKey(it.encounter) === nameKey(encounter));
  return fellow?.body.creature.side ?? 'Foes';
}

function logProblems({ problems, everyone }: Ledger): Problem[] {
  return [problems, ...everyone.map((member) => member.problems)].flatMap(({ kept }) => kept);
}

/** Warns of a row of the log that applied before the edit, and would not after it. */
function warnOfLog(draft: Draft, after: Ledger): void {
  const [had, has] = [logProblems(draft.before.ledger), logProblems(after)];
  const rows = new Set(had.map(({ row }) => row));
  const brought = has.length > had.length && has.find(({ row }) => !rows.has(row));
  if (brought) draft.warnings.push(`A row of the log would no longer apply. ${problemText(brought)}`);
}

/** Spares those who are new to the roster the earlier rows for `all` or for their side. */
export function arrive(draft: Draft, isNew: (member: Member) => boolean): void {
  const { everyone, names } = draft.replay();
  const reached = everyone.filter((it) => isNew(it) && !it.encounter && it.firstGroupRow !== undefined);
  // Only a first `join` reaches back, and a `leave` for its side has come before it.
  const seenOff = reached.filter(({ moved }) => moved);
  draft.splice('log', draft.log.header + 1, 0, draft.rowsOf('log', rowsFor(names.list, seenOff, { event: 'leave' })));
  draft.append('log', rowsFor(names.list, reached, { event: 'join' }));
}

/** Takes the rows that have just been put at the foot of the roster into the campaign, and gives their creatures. */
export function admit(draft: Draft): { after: Ledger; added: string[] } {
  const after = draft.ledger();
  const known = draft.before.ledger.everyone.length;
  for (const { name, body } of after.lines.slice(draft.before.ledger.lines.length)) unwrap(body, name || undefined);
  const added = after.everyone.slice(known);
  followInLog(draft, after.names, { grown: new Set(added.map(({ encounter }) => nameKey(encounter))) });
  if (added.some(({ encounter }) => !encounter)) arrive(draft, ({ place }) => place >= known);
  return { after, added: added.map(({ name }) => name) };
}

/** An entry that says where it belongs is believed. */
export function add(
  draft: Draft,
  role: 'character' | 'foe',
  entries: readonly RosterEntry[],
  options: AddOptions,
): string[] {
  checkKeys('options', options, ['side', 'exactNames', ...(role === 'foe' ? ['encounter'] : [])]);
  if (!Array.isArray(entries)) refuse('entries', entries, 'a list of roster entries');
  const { ledger } = draft.before;
  const side = readText('side', options.side);
  if (role === 'foe' && saysParty(side)) refuse('side', side, "one that is not the party's", { code: 'contradiction' });
  const encounter = readText('encounter', options.encounter) || (role === 'foe' && !side ? freeEncounter(ledger) : '');
  const names = namesInUse(ledger);
  const placed = entries.flatMap((entry: RosterEntry) => {
    draft.cellsOf('roster', entry);
    const [name, count] = [readText('Name', entry.name) || refuse('Name', '', 'a name'), copiesIn(entry.count)];
    if (options.exactNames && !names.isFree(name, count)) refuseTaken(name);
    const away = readText('Encounter', entry.encounter) || (saysParty(readText('Side', entry.side)) ? '' : encounter);
    const belongs = { side: entry.side || side || (away ? foeSide(ledger, away) : partySide(ledger)), encounter: away };
    const free = options.exactNames ? [names.setApart(name, count)] : names.numberOn(name, count);
    // A Count always numbers from 1, so copies that go on from others get a row each.
    const single = free.length > 1 && { count: undefined, asWritten: undefined };
    return free.map((it) => ({ ...entry, ...belongs, name: it, ...single }));
  });
  draft.append('roster', placed);
  const { after, added } = admit(draft);
  const ousted = ledger.everyone.filter(({ inParty, place }) => inParty && !after.everyone[place]!.inParty);
  if (ousted.length > 0)
    draft.warnings.push(`The party no longer has ${someNames(ousted)}. If it should, change their Side to Party.`);
  return added;
}

export function linesOf({ lines, names }: Ledger, who: Who): [RosterLine, ...RosterLine[]] {
  const key = typeof who === 'number' ? undefined : nameKey(readText('who', who));
  const row = key === undefined ? who : lines.find(({ group }) => nameKey(group) === key)?.row;
  const [first, ...others] = lines.filter((line) => line.row === row);
  if (first) return [first, ...others];
  const copy = lines.find(({ name }) => nameKey(name) === key);
  if (copy) refuse('who', who, `"${copy.group}", since copies share a roster row`, { code: 'ambiguous' });
  return refuse('who', who, "a roster row's name or number", {
    code: 'unknown-name',
    suggestion: names.nearest(`${who}`),
  });
}

/** The old names of a row by their keys, each with its new one. A goblin that becomes three is the first of them. */
function renamings({ lines }: Ledger, was: readonly RosterLine[], now: readonly RosterLine[]): Map<string, string> {
  const [{ group, body }] = was as [RosterLine];
  const isShared = lines.some((line) => !was.includes(line) && nameKey(line.name) === nameKey(group));
  const pairs = [
    ...(isShared ? [] : [[group, now[0]!.group]]),
    ...(body.ok ? was.map(({ name }, at) => [name, now[at]?.name ?? name]) : []),
  ];
  return new Map(pairs.flatMap(([old = '', name = '']) => (old === name ? [] : [[nameKey(old), name]])));
}

/** `changes` are fields, or the row's cells under the roster's header. */
export function change(draft: Draft, who: Who, changes: Partial<RosterEntry> | readonly Cell[]): string[] {
  const { ledger } = draft.before;
  const was = linesOf(ledger, who);
  const [{ row, body }] = was;
  const at = row - draft.roster.firstRow;
  const old = readRecord(draft.roster, at) ?? {};
  const cells: Cell[] = Array.isArray(changes) ? [...changes] : draft.cellsOf('roster', changes);
  const { name, count, side, encounter } = draft.roster.columns;
  const given = (column: number, before: Cell) => cells[column] ?? before ?? '';
  // One that is put in an encounter is a foe, unless the GM says otherwise at the same time.
  const sentTo = old.encounter ? '' : readText('Encounter', cells[encounter]);
  if (sentTo && given(side, old.side) === old.side && saysParty(readText('Side', old.side)))
    cells[side] = foeSide(ledger, sentTo);
  const [named, copies] = [readText('Name', given(name, old.name)), copiesIn(given(count, old.count))];
  const keepsName = nameKey(named) === nameKey(was[0].group);
  if (!(keepsName && copies <= was.length) && !namesInUse(ledger, row).isFree(named, copies, keepsName))
    refuseTaken(named);
  draft.change('roster', new Map([[at, cells]]));

  const after = draft.ledger();
  const now = after.lines.filter((line) => line.row === row);
  if (!now[0]?.name) refuse('Name', '', 'a name', { column: 'name' });
  if (body.ok) for (const line of now) unwrap(line.body);
  followInLog(draft, after.names, { renamed: renamings(ledger, was, now) });
  const added = body.ok ? now.slice(was.length).map((line) => line.name) : [];
  if (added.length > 0) arrive(draft, (member) => added.includes(member.name));
  warnOfLog(draft, draft.replay());
  return added;
}

function stateOf(ledger: Ledger, member: Member): string {
  const { rules, presence } = ledger;
  return JSON.stringify([
    rules.values(member.pools, member.body),
    conditionsOf(ledger, member),
    presence.isHere(member),
  ]);
}

/** Its own rows go with it, and it leaves the lists that name others too. */
export function remove(draft: Draft, who: Who): string[] {
  const { ledger } = draft.before;
  const gone = linesOf(ledger, who);
  draft.delete('roster', [gone[0].row - draft.roster.firstRow]);
  const removed = new Set(gone.flatMap((line) => (ledger.members.has(line) ? nameKey(line.name) : [])));
  const rows = followInLog(draft, draft.ledger().names, { removed });
  if (rows > 0) draft.warnings.push(`${gone[0].group} has ${counted(rows, 'row')} in the log, which would go too.`);
  const after = draft.replay();
  warnOfLog(draft, after);
  const states = new Map(ledger.everyone.map((member) => [member.name, stateOf(ledger, member)]));
  const changed = after.everyone.filter((member) => states.get(member.name) !== stateOf(after, member));
  if (changed.length > 0)
    draft.warnings.push(`That would change ${someNames(changed)}. Leaving it behind as you close the night would not.`);
  return [];
}
