import assert from 'node:assert/strict';
import { orThrow, track } from '@woundbook/engine';
import { callBundle } from './bundle.ts';
import { campaign, type Generated } from './campaigns.ts';
import { gameNights } from './game-nights.ts';
import { compare, printRows, type Contender, type Row, type Target } from './measure.ts';

async function againstParsing(what: string, { roster, log, entries }: Generated, target?: Target): Promise<Row[]> {
  const { rules } = entries;
  const { creatures } = orThrow(track(entries));
  const dead = creatures.filter(({ conditions }) => conditions[0]?.name === 'dead');
  assert(dead.length < creatures.length / 4, 'Rows for the dead would flatter the ledger');
  const json = JSON.stringify([roster, log]);
  const parse: [Contender] = [{ name: '`JSON.parse`', run: () => JSON.parse(json) as unknown }];
  const inSheet = { name: 'bundle', run: () => callBundle('WOUNDS_TRACK', [roster, log, rules]) };
  return [
    await compare(`\`WOUNDS_TRACK\`, ${what}, ${rules}`, inSheet, parse, target),
    await compare(
      '`track` on the same cells',
      { name: 'API', run: () => track({ rules, roster, log }) },
      parse,
      target,
    ),
  ];
}

export async function benchLogs(): Promise<void> {
  const rows: Row[] = [];
  for (const rules of ['wv', 'war'] as const) {
    rows.push(
      ...(await againstParsing('200 creatures, 100,000 rows', campaign(200, 100_000, rules, 7), { timesAsLong: 2 })),
      ...(await againstParsing('the same size in game nights', gameNights(200, 100_000, rules, 7))),
      ...(await againstParsing('a party of five, five foes and 200 rows', gameNights(10, 200, rules, 7))),
    );
  }
  printRows('Logs', rows);
}
