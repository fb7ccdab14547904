import { decodeHTMLAttribute } from 'entities/decode';
import { plain } from '../input/words.ts';

function withoutHtml(text: string): string {
  // Only the tags of a page's source break its lines; a stray span in plain text breaks none.
  const flowed = /<\/t[dh]>/i.test(text) ? text.replace(/\s+/g, ' ') : text;
  return flowed
    .replace(/<\/t[dh]>/gi, '\t')
    .replace(/<\/?(?:br|p|div|h\d|hr|li|tr|table|caption)\b[^<>]{0,500}>/gi, '\n')
    .replace(/<\/?[a-z][^<>]{0,500}>/gi, '');
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/\[\[(?:[^[\]|\n]{0,200}\|)?([^[\]\n]{1,200})\]\]/g, '$1')
    .replace(/\[([^[\]\n]{0,200})\]\((?![\d+-])(?:[^()[\s]|\([^()\s]{0,80}\)){1,500}(?: "[^"\n]{0,200}")?\)/g, '$1')
    .replace(/\[\/?(?:[biu]|size|url|color|spoiler|center|quote|code|font|hr)(?:=[^[\]\n]{0,300})?\]/gi, '');
}

/** The words alone, in keyboard characters. Lines and tabs stay. */
export function withoutMarkup(source: string): string {
  let text = source;
  if (text.includes('<')) text = withoutHtml(text);
  // An attribute's rules leave `poison&paralysis` alone, where a page's would find `&para` in it.
  if (text.includes('&')) text = decodeHTMLAttribute(text.replace(/&[mn]dash(?![;\w])/g, '-'));
  if (text.includes('[')) text = withoutMarkdown(text);
  // Old programs write Windows' dashes and apostrophe by their byte.
  text = text.replace(/[\x96\x97]/g, '-').replace(/[\x91\x92]/g, "'");
  // The Symbol font's multiplication sign arrives as a private character.
  text = text.replace(/[\uf0b4\uf0d7✕⨉]/g, 'x');
  // A raised digit is a footnote, which would otherwise join the number before it.
  return plain(text.replace(/[¹²³⁴-⁹†‡]/g, '')).replace(/[_`\\]+|\*(?:\*+|(?!\d)|(?<![\d/]\*))/g, '');
}

/** Lines as their cells, whether tabs or a Markdown table's bars part them. Ruled lines, heading marks and bullets go. */
export function toRows(text: string): string[][] {
  return text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).flatMap((written) => {
    const line = written.replace(/^[ >#•.]+|^[-+] (?=[A-Z])/, '');
    if (/^[-=~|:+ \t─━═]*$/.test(line) && line.trim().length !== 1) return [];
    const cells = line[0] === '|' ? line.slice(1).split('|') : line.split('\t');
    return [cells.map((cell) => (cell.includes('  ') ? cell.replace(/ +/g, ' ') : cell).trim())];
  });
}
