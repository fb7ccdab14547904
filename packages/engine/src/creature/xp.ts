const BELOW_ONE: Readonly<Record<string, number>> = { '1/8': 50, '1/6': 65, '1/4': 100, '1/3': 135, '1/2': 200 };

/** The core rules' award for a challenge rating, as the roster spells it. It doubles with every second step. */
export function xpFor(cr: string | number | undefined): number | undefined {
  const rating = Number(cr);
  if (!Number.isInteger(rating) || rating < 1) return BELOW_ONE[cr ?? ''];
  return (rating % 2 === 1 ? 400 : 600) * 2 ** Math.floor((rating - 1) / 2);
}
