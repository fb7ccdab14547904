/** What the GM typed, as a number if it is one. */
export function typed(text: string): string | number {
  const plain = text.trim().replace(/^[−–]/, '-');
  return /^[-+]?\d{1,9}$/.test(plain) ? Number(plain) : text.trim();
}
