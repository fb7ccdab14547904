import { counted } from '@woundbook/ui';
import { logRows } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Button, type ViewProps } from '../controls.tsx';
import { appended } from '../store/index.ts';

/** Offers to start those whom the roster has as hurt at the same share of their pools. Their reminders outlast it. */
export function CurrentHpOffer({ session, campaign }: ViewProps) {
  const [dismissed, setDismissed] = useState(false);
  const hurt = campaign.creatures.filter(({ remarks }) =>
    remarks.some(({ column, code }) => column === 'currentHp' && code === 'to-do'),
  );
  if (dismissed || hurt.length === 0) return null;
  // As a plain entry, a `carry` row would pass for last night's, which Undo leaves alone.
  const start = () =>
    session.change('Start from Current HP', ({ book, open }) => [
      appended(book, 'log', logRows(book.log[0] ?? [], open.startAtCurrentHp())),
    ]);
  return (
    <div class="notices">
      <section class="notice row" aria-label="Current HP">
        <p class="grow">
          The roster's Current HP has {hurt.length === 1 ? hurt[0]!.name : counted(hurt.length, 'creature')} hurt. Start
          at the same share of the pools?
        </p>
        <Button onPress={start}>Start hurt</Button>
        <Button class="quiet" aria-label="Dismiss" onPress={() => setDismissed(true)}>
          ×
        </Button>
      </section>
    </div>
  );
}
