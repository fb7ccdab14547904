import type { MoreWords } from '../creature/changes.ts';
import { lowered, NEXT_ITEM, splitClauses } from '../creature/clauses.ts';
import type { CellNotes } from '../input/cell-notes.ts';
import { readText, readWhole, type Cell } from '../input/cell.ts';
import { shorten } from '../input/refusal.ts';
import { list, Vocabulary } from '../input/words.ts';
import { MECHANICS } from '../mechanics/index.ts';
import type { Trait } from '../mechanics/mechanic.ts';

const TRAITS = new Map(MECHANICS.flatMap(({ traits = [] }) => traits.map((it) => [it.name, it] as const)));

const WORDS = new Vocabulary(
  [...TRAITS.keys()],
  Object.fromEntries([...TRAITS.values()].map(({ name, also = [] }) => [name, also])),
);

export const writtenTrait = ({ name, sample }: Trait, amount = sample) => (sample ? `${name} ${amount}` : name);

/** Each as a GM would write it: `evasion`, `hardness 5`. */
export const TRAIT_SAMPLES = [...TRAITS.values()].filter((it) => !it.effectOnly).map((trait) => writtenTrait(trait));

function split(text: string): { name: string; amount: string | undefined } {
  const bare = text.replace(/\((?:ex|su)\)|(?<=^blindsight) \d+ ?(?:ft|feet)\.?/, '');
  const amount = /(?<![\d.-])\d{1,4}(?![\d.])/.exec(bare)?.[0];
  return { name: bare.replace(amount ?? '', ''), amount };
}

function findTrait(text: string): readonly [name: string, amount: number] | undefined {
  const { name, amount } = split(text);
  const trait = TRAITS.get(WORDS.find(name) ?? '');
  if (!trait || (trait.sample === undefined) !== (amount === undefined)) return undefined;
  return [trait.name, readWhole('A number', amount)];
}

/** An effect may give any trait. */
export const TRAIT_WORDS: MoreWords = { trait: findTrait };

export function readTraits(cell: Cell, notes: CellNotes): ReadonlyMap<string, number> {
  const amounts = new Map<string, number>();
  const text = lowered(notes.field, readText(notes.field, cell).replaceAll('\n', ','));
  for (const entry of splitClauses(text, NEXT_ITEM)) {
    const [found, number = 0] = findTrait(entry.text) ?? [];
    if (found && !TRAITS.get(found)!.effectOnly) {
      amounts.set(found, Math.max(amounts.get(found) ?? 0, number));
      continue;
    }
    const { name, amount } = split(entry.text);
    const meant = TRAITS.get(WORDS.guess(name) ?? '');
    const unknown = `"${shorten(entry.text)}" in Traits changes nothing; those that do are ${list(TRAIT_SAMPLES)}.`;
    if (meant && !meant.effectOnly) notes.nearMiss(entry.text, writtenTrait(meant, amount));
    else notes.add('unknown-word', unknown);
  }
  return amounts;
}
