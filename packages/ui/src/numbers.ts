import type { CreatureStatus } from '@woundbook/engine';

/** Only what is certain shows as 100%, and only what is impossible as 0%. */
export function percent(chance: number, places = 1): string {
  const least = 10 ** -places;
  const value = chance * 100;
  if (chance <= 0) return '0%';
  if (chance >= 1 - 1e-12) return '100%';
  if (value < least / 2) return `<${least.toFixed(places)}%`;
  return value >= 100 - least / 2 ? `>${(100 - least).toFixed(places)}%` : `${value.toFixed(places)}%`;
}

/** Without trailing zeros. */
export function rounded(value: number, places = 1): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `Vigor` is `vigor`, and `HP` stays as it is. */
export function inSentence(header: string): string {
  return header.replace(/^.(?=[a-z])/, (first) => first.toLowerCase());
}

/** `Maren: vigor 21/30, wounds 25/28, dazed (3 rounds)`. */
export function describeStatus({ name, pools, conditions }: CreatureStatus): string {
  const left = pools.flatMap(({ header, value, max, nonlethal }) => [
    `${inSentence(header)} ${value}/${max}`,
    ...(nonlethal > 0 ? [`${nonlethal} nonlethal`] : []),
  ]);
  return `${name}: ${[...left, ...conditions.map(({ text }) => text)].join(', ')}`;
}
