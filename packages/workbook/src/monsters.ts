import type { Monster } from './book.ts';

/** By its filled cells, since a workbook gives them back in its own order, without blanks and with its own line ends. */
function likeness({ entry, text }: Monster): string {
  const cells = Object.entries(entry).filter(([, value]) => value !== undefined && value !== '');
  return JSON.stringify([text.split(/\s+/).filter(Boolean), cells.map((cell) => cell.join(' ')).sort()]);
}

/** Those that a library lacks, whatever their ids. One whose id is taken, as by its unedited self, gets another. */
export function monstersNewTo(library: readonly Monster[], monsters: readonly Monster[]): Monster[] {
  const [known, ids] = [new Set(library.map(likeness)), new Set(library.map(({ id }) => id))];
  return monsters
    .filter((monster) => known.size < known.add(likeness(monster)).size)
    .map((monster) => {
      let { id } = monster;
      for (let copy = 2; ids.has(id); copy++) id = `${monster.id}-${copy}`;
      ids.add(id);
      return { ...monster, id };
    });
}
