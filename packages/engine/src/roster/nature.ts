import { isBlank, readText, type Cell } from '../input/cell.ts';
import type { CellNotes } from '../input/cell-notes.ts';
import { remembered } from '../input/remembered.ts';
import { plain, takePhrases, Vocabulary, wordsOf } from '../input/words.ts';
import { withoutBrackets } from '../creature/clauses.ts';
import { SIZE_WORDS, type Creature, type Feat, type Size } from '../creature/creature.ts';

export function readSize(field: string, cell: Cell): Size {
  if (isBlank(cell)) return 'Medium';
  // 3.5 writes "Large (tall)".
  return SIZE_WORDS.read(field, typeof cell === 'string' ? cell.replace(/\((?:tall|long)\)/i, '') : cell);
}

const KINDS = new Vocabulary(['undead', 'construct'], { undead: ['und'], construct: ['constr', 'const'] });

/** Typed in place of their type, these would pass for living creatures. */
const EXAMPLES = new Vocabulary(['undead', 'construct'], {
  undead: ['ghost', 'ghoul', 'lich', 'mummy', 'skeleton', 'vampire', 'wight', 'wraith', 'zombie'],
  construct: ['golem'],
});

/** A creature's type as written, and what the rules make of it. */
export function readType(cell: Cell, notes: CellNotes): { text: string; kind: Creature['kind'] } {
  const text = readText(notes.field, cell);
  // "Humanoid (augmented undead)" is not undead; the type stands outside the brackets.
  const lowered = plain(text).toLowerCase();
  const [main, subtypes = ''] = [withoutBrackets(lowered), lowered.split('(')[1]];
  const words = wordsOf(main.replace(/\bun[ -]dead/, 'undead').replace(/\b(?:non|not)[ -]?(?:undead|construct)/, ''));
  const kind = words.map((word) => KINDS.find(/undead|construct/.exec(word)?.[0] ?? word)).find(Boolean);
  if (kind) return { text, kind };
  for (const word of words) {
    const meant = word.length > 3 ? (KINDS.guess(word) ?? EXAMPLES.find(word)) : undefined;
    if (meant) notes.nearMiss(word, meant);
  }
  const bracketed = KINDS.find(subtypes);
  if (bracketed) notes.nearMiss(text, bracketed);
  return { text, kind: 'living' };
}

const FEATS: readonly (readonly [Feat, RegExp])[] = [
  ['Toughness', /(?<!(?:improved|imp\.?|epic|greater)[\s-])toughness/i],
  ['Diehard', /die[\s-]?hard/i],
  ['Deathless Initiate', /deathless[\s-]*init(?:iate|\b)/i],
  ['Deathless Master', /deathless[\s-]*master/i],
  ['Endurance', /endurance/i],
  ['Ironhide', /iron[\s-]?hide/i],
  ['Power Attack', /power[\s-]?attack/i],
  ['Deadly Aim', /deadly[\s-]?aim/i],
];
const FEAT_WORDS = new Vocabulary(FEATS.map(([feat]) => feat));

/** The feats in one entry of a list, and any words that are a slip away from one. Every list draws on the same few hundred. */
const readFeatEntry = remembered((entry) => {
  const named = FEATS.filter(([, pattern]) => pattern.test(entry)).map(([feat]) => feat);
  const slips: [typed: string, meant: Feat][] = [];
  const words = wordsOf(withoutBrackets(entry));
  const short = named.length > 0 ? undefined : FEAT_WORDS.guess(words.join(''));
  const isTrait = /^(?:improved )?evasion$/i.test(words.join(' '));
  if (short) slips.push([entry.trim(), short]);
  else if (words.length > 1)
    takePhrases(words, (phrase) => {
      const meant = FEAT_WORDS.nearest(phrase);
      if (meant && !FEATS.some(([, pattern]) => pattern.test(phrase)) && !FEAT_WORDS.find(phrase))
        slips.push([phrase, meant]);
      return meant !== undefined;
    });
  return { named, slips, isTrait };
});

/** The feats that a rule asks about. Any other is passed over, unless it is a slip away from one of them. */
export function readFeats(cell: Cell, notes: CellNotes): Set<Feat> {
  const feats = new Set<Feat>();
  for (const entry of plain(readText(notes.field, cell)).split(/[,;\n]/)) {
    const { named, slips, isTrait } = readFeatEntry(entry);
    if (named.length > 0 && /\b(?:no|not|lost|without)\b/i.test(entry)) notes.leftOver(entry.trim());
    else for (const feat of named) feats.add(feat);
    if (isTrait) notes.add('contradiction', `Feats says ${entry.trim()}, but its rules apply only when Traits does.`);
    for (const [typed, meant] of slips) notes.nearMiss(typed, meant);
  }
  return feats;
}

const whenWounded = (verb: string) => [verb, `${verb} when wounded`, `${verb} if wounded`];
const MORALES = new Vocabulary(['fights on', 'yields when wounded', 'withdraws when wounded'], {
  'withdraws when wounded': ['withdraws', 'withdraw', 'retreats', 'falls back'].flatMap(whenWounded),
  'fights on': ['fights', 'fights to the death', 'to the death', 'fearless', 'never yields'],
  'yields when wounded': ['yields', 'yield', 'flees', 'surrenders'].flatMap(whenWounded),
});

export function readMorale(cell: Cell, { field }: CellNotes) {
  return MORALES.read(field, cell);
}
