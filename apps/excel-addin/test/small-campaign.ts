import { campaignBook, type Spreadsheet } from '../testing/pane.ts';
import { inExcel } from './excel.ts';

export const roster = [
  ['Name', 'Max Vigor', 'Con'],
  ['Ash', 20, 14],
  ['Orc', 10, 12],
];
export const small = async () =>
  inExcel(
    await campaignBook('wv', {
      roster,
      log: [
        ['Target', 'Amount', 'Dice', 'Double'],
        ['Ash', 5, '', ''],
      ],
    }),
  );
export const amounts = (book: Spreadsheet) => book.records('Log').map(({ Amount }) => Amount);
export const hit = (amount: number) => ({ target: 'Ash', amount });
