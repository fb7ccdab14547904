import type { CellNotes } from '../input/cell-notes.ts';
import { readText, readWhole, type Cell } from '../input/cell.ts';
import { shorten } from '../input/refusal.ts';
import { list, Vocabulary } from '../input/words.ts';
import { MECHANICS } from '../mechanics/index.ts';
import type { Trait } from '../mechanics/mechanic.ts';
import type { Hooks } from '../rules/hooks.ts';
import { lowered, NEXT_ITEM, splitClauses } from '../creature/clauses.ts';

const TRAITS = new Map(MECHANICS.flatMap(({ traits = [] }) => traits.map((it) => [it.name, it] as const)));

const WORDS = new Vocabulary(
  [...TRAITS.keys()],
  Object.fromEntries([...TRAITS.values()].map(({ name, also = [] }) => [name, also])),
);

const written = ({ name, sample }: Trait, amount: unknown = sample) => (sample ? `${name} ${String(amount)}` : name);

/** Each as a GM would write it: `evasion`, `hardness 5`. */
export const TRAIT_SAMPLES = [...TRAITS.values()].map((trait) => written(trait));

export function readTraits(cell: Cell, notes: CellNotes): { names: ReadonlySet<string>; hooks: readonly Hooks[] } {
  const amounts = new Map<string, number>();
  const text = lowered(notes.field, readText(notes.field, cell).replaceAll('\n', ','));
  for (const entry of splitClauses(text, NEXT_ITEM)) {
    const bare = entry.text.replace(/\((?:ex|su)\)/, '');
    const amount = /(?<![\d.-])\d{1,4}(?![\d.])/.exec(bare)?.[0];
    const name = bare.replace(amount ?? '', '');
    const trait = TRAITS.get(WORDS.find(name) ?? '');
    if (trait && (trait.sample === undefined) === (amount === undefined)) {
      amounts.set(trait.name, Math.max(amounts.get(trait.name) ?? 0, readWhole(notes.field, amount)));
      continue;
    }
    const meant = TRAITS.get(WORDS.guess(name) ?? '');
    const unknown = `"${shorten(entry.text)}" in Traits changes nothing; those that do are ${list(TRAIT_SAMPLES)}.`;
    if (meant) notes.nearMiss(entry.text, written(meant, amount));
    else notes.add('unknown-word', unknown);
  }
  const had = [...TRAITS.values()].filter(({ name }) => amounts.has(name));
  return { names: new Set(amounts.keys()), hooks: had.flatMap((it) => it.hooks?.(amounts.get(it.name)!) ?? []) };
}
