import { SCORES } from '../creature/scores.ts';
import { isBlank, readText, type Cell, type Value } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { fold, Vocabulary } from '../input/words.ts';
import { attackText } from '../ledger/attack-text.ts';
import { cardOf, type Card } from '../ledger/card.ts';
import { firstLogProblem, refuseFor } from '../ledger/close-night.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Member } from '../ledger/member.ts';
import { briefStatusOf, strayRemarks } from '../ledger/status.ts';
import { ROSTER_HEADERS } from '../roster/columns.ts';
import { initiativeOf, scoreOf } from '../rules/common/scores.ts';
import { trackHeader, trackRow } from './campaign-tables.ts';

const ON_THE_CARD = ['ac', 'touch', 'flatFooted', 'fort', 'ref', 'will', 'cmb', 'cmd'] as const;

type Figure = (member: Member, card: Card) => Value | null | undefined;

/** Each under every header that its roster column has. */
const FIGURES: readonly (readonly [readonly string[], Figure])[] = [
  ...ON_THE_CARD.map((key) => [ROSTER_HEADERS[key], (_: Member, card: Card) => card[key]] as const),
  ...SCORES.words.map(
    (score) =>
      [ROSTER_HEADERS[score.toLowerCase() as Lowercase<typeof score>], (it: Member) => scoreOf(it, score)] as const,
  ),
  [
    ROSTER_HEADERS.init,
    (it) => (it.body.creature.cells.init === undefined && initiativeOf(it) === 0 ? undefined : initiativeOf(it)),
  ],
  [ROSTER_HEADERS.attack, attackText],
];

function limitsOf({ uses, actions }: Card): (readonly [string, number])[] {
  const limited = actions.flatMap(({ name, usesLeft }) => (usesLeft === undefined ? [] : [[name, usesLeft] as const]));
  return [...uses.map(({ name, left }) => [name, left] as const), ...limited];
}

/** A row for each name and a column for each field. A blank name or field keeps its place. */
export function figuresTable(ledger: Ledger, names: readonly Cell[], fields: readonly Cell[]): Value[][] {
  const header = trackHeader(ledger);
  const keys = fields.map((cell) => (isBlank(cell) ? '' : fold(readText('fields', cell)).replace('vigour', 'vigor')));
  const asksForProblems = keys.includes('problems');
  const problem = asksForProblems ? undefined : firstLogProblem(ledger);
  if (problem) refuseFor(problem, 'log', 'Put the log right, or ask for Problems too.');

  const limits = ledger.everyone.flatMap(({ body: { creature } }) => [
    ...(creature.cells.uses ?? []),
    ...creature.actions,
  ]);
  const known = new Vocabulary([...header, ...FIGURES.map(([[name]]) => name!), ...limits.map(({ name }) => name)]);
  const readers = keys.map((key, at) => {
    const column = header.findIndex((it) => fold(it) === key);
    const figure = FIGURES.find(([headers]) => headers.some((it) => fold(it) === key))?.[1];
    if (key !== '' && column < 0 && !figure && !known.find(key))
      refuse('A field', fields[at], 'a header of WOUNDS_TRACK, a figure such as AC or Str, or a pool of uses', {
        code: 'unknown-word',
        suggestion: known.guess(key),
      });
    const left: Figure = (_, card) => limitsOf(card).find(([name]) => fold(name) === key)?.[1];
    return { column, figure: figure ?? left };
  });

  const stray = strayRemarks(ledger).problems;
  return names.map((cell) => {
    if (isBlank(cell)) return keys.map(() => '');
    const line = ledger.names.line('A name', cell);
    const status = briefStatusOf(ledger, line);
    const member = ledger.members.get(line);
    if (!member && !asksForProblems) refuseFor(status.remarks[0]!, 'roster', 'Put its row right first.');
    const row = trackRow(ledger, { ...status, problems: [...status.problems, ...stray] });
    const card = member && readers.some(({ column }) => column < 0) ? cardOf(member) : undefined;
    return readers.map(({ column, figure }) => (column >= 0 ? row[column] : card && figure(member!, card)) ?? '');
  });
}
