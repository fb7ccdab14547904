/** For a text that is read twice running, and seldom met again. */
export const ONE_CREATURES_WORTH = 64;

/**
 * The same reader, which reads a text that it has lately read only once. It starts afresh after `most` different texts,
 * and keeps no refusal. What it gives is shared, so nobody may change it.
 */
export function remembered<T, Rest extends unknown[], Text extends string = string>(
  read: (text: Text, ...rest: Rest) => T,
  most = 512,
): (text: Text, ...rest: Rest) => T {
  const known = new Map<string, T>();
  return (text, ...rest) => {
    let value = known.get(text);
    if (value !== undefined || known.has(text)) return value as T;
    value = read(text, ...rest);
    if (known.size === most) known.clear();
    known.set(text, value);
    return value;
  };
}
