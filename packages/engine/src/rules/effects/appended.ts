/** As `[...list, last]`, which is several times slower and sets aside room for many more. */
export function appended<T>(list: readonly T[], last: T): T[] {
  const longer = Array<T>(list.length + 1);
  for (let at = 0; at < list.length; at++) longer[at] = list[at]!;
  longer[list.length] = last;
  return longer;
}
