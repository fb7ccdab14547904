import { cached } from '../input/cached.ts';
import { isBlank, type Range } from '../input/cell.ts';
import { shorten } from '../input/refusal.ts';
import { TITLE_ROWS } from '../input/table.ts';
import { counted } from '../input/words.ts';
import { FreeNames } from '../ledger/free-names.ts';
import type { RosterEntry } from '../roster/columns.ts';
import { readBlock } from './block-fields.ts';
import { splitBlocks, type Block } from './blocks.ts';
import {
  isTitleCase,
  kindKey,
  readCounted,
  readEncounterHeading,
  readShortForm,
  type EncounterHeading,
  type ShortForm,
} from './chapter-lines.ts';
import { toEntry } from './entry.ts';
import { mendLines } from './labels.ts';
import { limitCreatures } from './limits.ts';
import { isHeader, readMonsterTable } from './monster-table.ts';
import { splitMythWeavers } from './myth-weavers.ts';
import type { Imported, Printed } from './printed.ts';

/** What pasted text is read with, and what it has besides creatures. */
export interface Chapter {
  /** Where a short form is looked up, if the text lacks its stat block. The last of a name serves. */
  readonly library: readonly RosterEntry[];
  /** Those that its headings name, in order. */
  readonly encounters: string[];
  readonly passedOver: string[];
}

export interface Met extends Printed {
  /** It is a short form, whose numbers stand somewhere else. */
  readonly short?: true;
  /** The library's creature, which has been read already. */
  readonly kept?: RosterEntry;
}

type Full = Block | Printed;

interface Section {
  readonly heading: (EncounterHeading & { readonly line: string }) | undefined;
  /** Its text, parted by its short forms. */
  readonly pieces: (string[] | ShortForm)[];
  /** Lines such as `4 Goblins`. They stay in the text, since one may be a block's name or a part of it. */
  readonly counts: ShortForm[];
}

const isShort = (it: Full | ShortForm): it is ShortForm => 'bare' in it;
const nameOf = (it: Full) => ('fields' in it ? it.fields.name : it.heading.name) ?? '';
const kindOf = (it: Full | ShortForm) => kindKey(isShort(it) ? it.name : readCounted(nameOf(it)).name);
const quoted = (text: string) => `"${shorten(text)}"`;

function splitSections(lines: readonly string[]): Section[] {
  const sections: Section[] = [{ heading: undefined, pieces: [[]], counts: [] }];
  for (let at = 0; at < lines.length; at++) {
    const [line, { heading: above, pieces, counts }] = [lines[at]!, sections.at(-1)!];
    const inList = [lines[at - 1], lines[at + 1]].some((it) => /^\d+\. /.test(it ?? ''));
    const heading = readEncounterHeading(line, inList);
    const short = heading ? undefined : readShortForm(lines, at, Boolean(above?.encounter));
    // Further down, `2 wolves` is more likely the end of a wrapped sentence.
    if (short?.bare && (isTitleCase(short.name) || lines[at - 1 - counts.length] === above?.line)) counts.push(short);
    if (heading) sections.push({ heading: { ...heading, line }, pieces: [[]], counts: [] });
    else if (!short || short.bare) (pieces.at(-1) as string[]).push(line);
    else {
      pieces.push(short, []);
      at += short.lines.length - 1;
    }
  }
  return sections;
}

const blocksIn = (lines: readonly string[]) =>
  splitMythWeavers(lines.join('\n')).flatMap<Full>((it) => (typeof it === 'string' ? splitBlocks(mendLines(it)) : it));

const renamed = (block: Block, heading: Partial<Block['heading']>) => ({
  ...block,
  heading: { ...block.heading, ...heading },
});

/** A first block with no name takes the heading's. A count on a line of its own belongs to any creature of its kind. */
function creaturesOf({ heading, pieces, counts }: Section): (Full | ShortForm)[] {
  const creatures = pieces.flatMap<Full | ShortForm>((it) => (Array.isArray(it) ? blocksIn(it) : it));
  const [first] = creatures;
  if (heading && first && 'heading' in first && !first.heading.name)
    creatures[0] = renamed(first, { name: heading.title, cr: heading.cr });
  if (counts.length === 0) return creatures;
  const countOf = new Map(counts.map((it) => [kindOf(it), it.count]));
  // A count in a block's own name is that block's alone.
  for (const it of creatures) if (!isShort(it) && readCounted(nameOf(it)).count) countOf.delete(kindOf(it));
  const printed = new Set(creatures.map(kindOf));
  const numbered = creatures.map((it) => {
    const count = countOf.get(kindOf(it));
    if (isShort(it)) return { ...it, count: it.count ?? count };
    const lacksCount = count && 'heading' in it && !readCounted(nameOf(it)).count;
    return lacksCount ? renamed(it, { name: `${nameOf(it)} (${count})` }) : it;
  });
  return [...numbered, ...counts.filter((it) => !printed.has(kindOf(it)))];
}

const read = (full: Full) => ('fields' in full ? full : readBlock(full));

function fromShortForm({ name, count, hp, lines, unread }: ShortForm, source: Printed | RosterEntry | undefined): Met {
  const own = { short: true, fields: { name, count, ...(hp && { hp }) } } as const;
  const notes = unread.map((line) => `${quoted(line)} is passed over, so check that its numbers are the same.`);
  if (source && 'fields' in source) {
    const fields = { ...source.fields, ...own.fields };
    return { ...source, ...own, fields, notes: [...source.notes, ...notes], problems: [...source.problems] };
  }
  const blank = { ...own, text: lines.join('\n'), older: false, raging: false };
  return source
    ? { ...blank, kept: source, notes: [`It is the library's ${source.name}.`, ...notes], problems: [] }
    : { ...blank, notes: [], problems: ['Its stat block is printed somewhere else; paste that under "Appendix".'] };
}

/** For each heading, what puts a creature in its encounter. */
function placer({ encounters }: Chapter) {
  const names = new FreeNames();
  const counts = new Map<string, string | undefined>();
  return (heading: EncounterHeading | undefined) => {
    let encounter = '';
    return (met: Met): Met => {
      if (!heading?.encounter) return met;
      if (!encounter) encounters.push((encounter = names.setApart(heading.encounter)));
      const { name = '', count } = met.fields;
      const key = name.toLowerCase();
      // The usual `Goblins (5)` for a name's second use would read as their count.
      const isAgain = counts.has(key) && (count ?? counts.get(key));
      if (!counts.has(key)) counts.set(key, count);
      const where = encounter.replace(/(?<=^\w{1,6})\. .*/, '').replace(/^\d/, 'room $&');
      return { ...met, fields: { ...met.fields, encounter, name: isAgain ? `${name} (${where})` : name } };
    };
  };
}

/** A table whose rows stand under headings, with its header once or under each. */
export function* readTableChapter(rows: Range, names: FreeNames, chapter: Chapter): Generator<Met, void, void> {
  const headings = rows.flatMap((row, at) => {
    const [line] = row;
    const isAlone = typeof line === 'string' && row.every((cell, column) => column === 0 || isBlank(cell));
    const heading = isAlone && readEncounterHeading(line.trim(), false);
    return heading ? { heading, at } : [];
  });
  if (headings.length === 0) return yield* readMonsterTable(rows, names);
  const placeUnder = placer(chapter);
  let header: Range[number] | undefined;
  for (const [nth, { heading, at }] of [{ heading: undefined, at: -1 }, ...headings].entries()) {
    const own = rows.slice(at + 1, headings[nth]?.at);
    const ownHeader = own.slice(0, TITLE_ROWS).find(isHeader);
    header = ownHeader ?? header;
    if (!header) continue;
    const place = placeUnder(heading);
    for (const it of readMonsterTable(ownHeader ? own : [header, ...own], names))
      yield it.fields.encounter ? it : place(it);
  }
}

/** The creatures of pasted text, each in the encounter whose heading stands above it. */
export function* readChapter(text: string, chapter: Chapter): Generator<Met, void, void> {
  const sections = splitSections(text.split('\n')).map((it) => ({ ...it, creatures: creaturesOf(it) }));
  const everyone = sections.flatMap(({ creatures }) => creatures);
  limitCreatures(everyone.length);
  const wanted = new Set(everyone.filter(isShort).map(kindOf));
  const isWanted = (it: Full | ShortForm): it is Full => wanted.size > 0 && !isShort(it) && wanted.has(kindOf(it));
  const library = new Map(wanted.size > 0 ? chapter.library.map((it) => [kindKey(it.name), it]) : []);
  // The nearest block above a short form serves it, or else the first below.
  const blocks = new Map(
    everyone
      .filter(isWanted)
      .reverse()
      .map((it) => [kindOf(it), it]),
  );
  const readOnce = cached(read);
  const placeUnder = placer(chapter);

  for (const { heading, pieces, creatures } of sections) {
    const [place, before] = [placeUnder(heading), chapter.encounters.length];
    for (const it of creatures) {
      if (isShort(it)) {
        const block = blocks.get(kindOf(it));
        const source = block ? readOnce(block) : library.get(kindOf(it));
        if (source ?? !it.bare) yield place(fromShortForm(it, source));
        else chapter.passedOver.push(`${quoted(it.lines[0]!)}, under ${quoted(heading!.line)}, has no stat block.`);
        continue;
      }
      if (isWanted(it)) blocks.set(kindOf(it), it);
      if (heading?.encounter === '' && isWanted(it))
        chapter.passedOver.push(`${quoted(nameOf(it))}, under ${quoted(heading.line)}, only lends its numbers.`);
      else yield place(read(it));
    }
    const [title, ...others] = pieces[0] as string[];
    if (heading?.encounter && chapter.encounters.length === before)
      chapter.passedOver.push(`${quoted(heading.line)} has no creature.`);
    else if (!heading && title && creatures.length === 0)
      chapter.passedOver.push(
        `${quoted(title)}${others[0] ? ` and ${counted(others.length, 'more line')} stand` : ' stands'} before the first encounter.`,
      );
  }
}

/** Uses up `met`. */
export function toImported(met: Met): Imported & Pick<Met, 'short'> {
  const { kept, short, fields, text, notes, problems } = met;
  if (!kept) return { ...toEntry(met), ...(short && { short }) };
  const { side: _, encounter: __, count: ___, ...entry } = kept;
  const { name = '', count, hp, encounter } = fields;
  const own = {
    name,
    ...(count && { count: Number(count) }),
    ...(hp && { hp: Number(hp) }),
    ...(encounter && { encounter }),
  };
  return { entry: { ...entry, ...own }, text, notes, problems, short };
}
