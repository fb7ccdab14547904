import type { Range } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { readCharacter } from './hero-lab.ts';
import { childrenOf, findAll, readXml, tagOf } from './xml-tree.ts';

/** XML as against a page's HTML, which is read as text. */
export function isXml(text: string): boolean {
  const start = text.trimStart().slice(0, 5_000);
  return (
    /^<(?:\?xml|!--|!DOCTYPE|(?:\w+:)?(?:document|character|ArrayOfMonster|Monsters?)\b)/i.test(start) &&
    !/<(?:html|body|div|p|table)[ >]/i.test(start.replace(/<!\[CDATA\[[^]*/, ''))
  );
}

function toTable(records: readonly Record<string, string | undefined>[]): Range {
  // A file leaves out the tag of what a creature lacks, so no column is missing.
  const headers = [...new Set([...records.flatMap(Object.keys), 'DR'])].slice(0, 200);
  return [headers, ...records.map((record) => headers.map((header) => record[header] ?? ''))];
}

/** Hero Lab's export or Combat Manager's file as a monster table, or an old Hero Lab portfolio's stat blocks as text. */
export function fromXml(field: string, text: string): Range | string {
  const root = readXml(field, text);
  const characters = findAll(root, ['character']).filter((it) => childrenOf(it, 'health').length > 0);
  if (characters.length > 0) return toTable(characters.map(readCharacter));
  const monsters = findAll(root, ['Monster']).map((it) =>
    Object.fromEntries(childrenOf(it, '*').map((cell) => [tagOf(cell), cell.text])),
  );
  if (monsters.length > 0) return toTable(monsters);
  const blocks = findAll(root, ['hero', 'minion']).flatMap((hero) =>
    // The block has the name in capitals.
    childrenOf(hero, 'statblock').map(({ text }) =>
      text.replace(/^[^\t\n]+(?=\tCR)/, (name) => hero.attributes.heroname ?? name),
    ),
  );
  return (
    blocks.join('\n\n').trim() ||
    refuse(field, `<${tagOf(root)}>`, "Hero Lab's or Combat Manager's XML", 'which holds no creature')
  );
}
