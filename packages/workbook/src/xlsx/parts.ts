import { SaxParser } from '@cj-tech-master/excelts/xml';
import type { Archive } from './archive.ts';

export type Attributes = Readonly<Partial<Record<string, string>>>;

export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly text: string;
}

/** Some programs write `x:row` for `row`. */
const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Visits each element of a part as it closes, with the one around it. Only an innermost element has text. */
export async function scan(
  archive: Archive,
  path: string,
  visit: (element: XmlElement, parent: XmlElement | undefined) => void,
): Promise<void> {
  const open: { name: string; attributes: Attributes; text: string }[] = [];
  const parser = new SaxParser({ position: false, invalidCharHandling: 'skip' });
  let text = '';
  parser.on('opentag', ({ name, attributes }) => {
    open.push({ name: localName(name), attributes, text: (text = '') });
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    const element = open.pop()!;
    [element.text, text] = [text, ''];
    visit(element, open.at(-1));
  });
  const decoder = new TextDecoder();
  const write = (piece: Uint8Array) => void parser.write(decoder.decode(piece, { stream: true }));
  await archive.get(path)!.getData(new WritableStream({ write }));
  parser.close();
}

/** The elements of a small part that have a name, or a parent and a name as in `cellXfs/xf`. */
export async function elementsOf(archive: Archive, path: string, name: string): Promise<XmlElement[]> {
  const found: XmlElement[] = [];
  await scan(archive, path, (element, parent) => {
    if (name === element.name || name === `${parent?.name}/${element.name}`) found.push(element);
  });
  return found;
}

/** The paths of the parts that a part refers to, both by the id of each link and by its kind, such as `styles`. */
export async function linksOf(archive: Archive, path: string): Promise<Map<string | undefined, string>> {
  const links = await elementsOf(archive, path.replace(/[^/]+$/, '_rels/$&.rels'), 'Relationship');
  return new Map(
    links.flatMap(({ attributes: { Id, Type, Target = '', TargetMode } }) => {
      if (TargetMode === 'External') return [];
      const target = new URL(Target, `file:///${path}`).pathname.slice(1);
      return [Id, Type?.split('/').at(-1)].map((key) => [key, target] as const);
    }),
  );
}

/** The id by which an element refers to another part. */
export function linkId({ attributes }: XmlElement): string | undefined {
  return Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
}
