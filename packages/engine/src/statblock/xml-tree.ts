import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import { refuse } from '../input/refusal.ts';

export type Element = XmlElement;

/** Without any namespace prefix. */
export function tagOf({ name }: Element): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The elements at the end of a path of tags. `*` is any tag. */
export function childrenOf(element: Element | undefined, ...path: string[]): Element[] {
  let found = element ? [element] : [];
  for (const tag of path)
    found = found.flatMap(({ children }) =>
      children.filter((it): it is Element => it instanceof XmlElement && (tag === '*' || tagOf(it) === tag)),
    );
  return found;
}

/** Every element with one of these tags, at any depth, in order. */
export function findAll(element: Element, tags: readonly string[], found: Element[] = []): Element[] {
  if (tags.includes(tagOf(element))) found.push(element);
  for (const child of element.children) if (child instanceof XmlElement) findAll(child, tags, found);
  return found;
}

/** Text copied from a web page brings its entities along, such as `&plus;`. */
function resolveUndefinedEntity(entity: string): string | undefined {
  const decoded = decodeHTMLStrict(entity);
  return decoded === entity ? undefined : decoded;
}

/** The root element. An entity that the text itself declares is refused, and never expanded. */
export function readXml(field: string, text: string): Element {
  try {
    return parseXml(text.trim(), { resolveUndefinedEntity }).root!;
  } catch (thrown) {
    // Elements nested too deeply overflow the stack, which is the text's fault too.
    const cause = thrown instanceof RangeError ? 'Nested too deeply' : (thrown as Error).message.split('\n')[0];
    return refuse(field, text.trim(), 'the whole of an XML file, as it was exported', `which is broken XML: ${cause}`);
  }
}
