import type { LogEntry } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { rollNow } from '../rolling.ts';
import { andThen, type CampaignState } from '../session/campaign.ts';

const NIGHTS = { treated: 7, untreated: 30 };

/** A `rest` row for as many of some nights as a creature's hit points need. */
function nightsFor({ open }: CampaignState, target: string, most: number): LogEntry[] {
  const rolls: number[] = [];
  let rows: LogEntry[] = [];
  let { hp, maxHp } = valueOf(open.status(target));
  for (let amount = 1; amount <= most && hp !== maxHp; amount++) {
    const row = (): LogEntry[] => [
      { target, event: 'rest', amount, ...(rolls.length > 0 && { roll: rolls.join(', ') }) },
    ];
    for (const { dice } of valueOf(open.preview(row())).lines[0]?.needs ?? []) rolls.push(rollNow(dice));
    const after = valueOf(open.preview(row())).creatures.find(({ name }) => name === target)?.hp;
    if (after === hp) break;
    [rows, hp] = [row(), after];
  }
  return rows;
}

/** The log heals only wounds by a `recover` row, but those weeks had nights in them too. */
export function withTheirNights(campaign: CampaignState, rows: LogEntry[]): LogEntry[] {
  return andThen(campaign.open, rows, () =>
    rows.flatMap(({ target = '', amount = 1, details }) => {
      const nights = Number.parseInt(String(amount)) * NIGHTS[details === 'untreated' ? 'untreated' : 'treated'];
      return target.split(', ').flatMap((name) => nightsFor(campaign, name, nights));
    }),
  );
}
