const TEXT = '"(?:[^"]|"")*"';
const TEXT_OR_ARRAY = new RegExp(`${TEXT}|\\{((?:${TEXT}|[^"{}])*)\\}`, 'g');
const TEXT_OR_ROW_END = new RegExp(`${TEXT}|;`, 'g');

/**
 * Univer splits an array constant at every comma and semicolon, even one inside a text.
 * This writes such a constant as a stack of its cells, which means the same and is read correctly.
 */
export function spellOutArrays(formula: string): string {
  if (!formula.startsWith('=')) return formula;
  return formula.replace(TEXT_OR_ARRAY, (whole, cells: string | undefined) => {
    const misread = cells?.match(TEXT_OR_ROW_END)?.some((it) => it !== ';' && /[,;]/.test(it));
    if (!cells || !misread) return whole;
    return `VSTACK(HSTACK(${cells.replace(TEXT_OR_ROW_END, (it) => (it === ';' ? '),HSTACK(' : it))}))`;
  });
}
