/** Where a fight has got to. The log has no part in it, so it is kept among the workbook's settings. */
export interface Turns {
  readonly round: number;
  readonly initiative: readonly (readonly [name: string, total: number])[];
  /** Whose turn it is. At the top of a round it is nobody's yet, and goes to whoever is first. */
  readonly current?: string;
  /** This turn's action is in the log. */
  readonly acted?: boolean;
}

const KEY = 'WoundbookTurns';

export async function readTurns(context: Excel.RequestContext): Promise<Turns | null> {
  const setting = context.workbook.settings.getItemOrNullObject(KEY).load('value');
  await context.sync();
  return setting.isNullObject ? null : (JSON.parse(setting.value) as Turns | null);
}

export async function writeTurns(context: Excel.RequestContext, turns: Turns | null): Promise<void> {
  context.workbook.settings.add(KEY, JSON.stringify(turns));
  await context.sync();
}
