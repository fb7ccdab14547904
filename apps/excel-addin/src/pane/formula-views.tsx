import { Button } from '@woundbook/tracker';
import { useLayoutEffect, useState } from 'preact/hooks';
import { whyFailed, type Run } from '../office/cells.ts';
import { FormulaWatch, type Fault } from '../office/formulas.ts';
import { readCampaign } from '../office/read.ts';
import { PREFIX } from './settings.ts';

const FAULTS: Readonly<Record<Fault, string>> = {
  broken: "The sheets' formulas are not working. This pane still is.",
  unbound:
    "Excel does not know Woundbook's functions yet. This pane still works. If Repair fails, reopen the workbook.",
  'too-large':
    'Status shows #CALC!, most likely as Excel on the web will not calculate this many cells at once. Close the night, leaving beaten foes behind, or use Excel on a computer. This pane still works.',
};

/** What the pane adds to the tracker: the care of the sheets' formulas. `watch` is for once there is a campaign. */
export function formulaViews(run: Run) {
  let show: (fault: Fault | undefined) => void = () => {};
  const watch = new FormulaWatch(run, PREFIX, (fault) => show(fault));

  function Repair() {
    const [outcome, setOutcome] = useState<{ text: string; failed?: boolean }>();
    const [busy, setBusy] = useState(false);
    async function press() {
      setBusy(true);
      const repaired = run({}, async (context) => {
        const { repair } = await import('../office/repair.ts');
        await repair(context, (await readCampaign(context)).book, PREFIX);
      });
      setOutcome(
        await repaired.then(
          () => ({ text: 'The formulas have been written afresh.' }),
          (thrown: unknown) => ({ text: `Not repaired. ${whyFailed(thrown)}`, failed: true }),
        ),
      );
      setBusy(false);
      watch.look();
    }
    return (
      <div class="chips">
        <Button off={busy} onPress={press}>
          Repair formulas
        </Button>
        <p role="status" class={outcome?.failed ? 'problem' : 'aside'}>
          {outcome?.text}
        </p>
      </div>
    );
  }

  function Banner() {
    const [fault, setFault] = useState<Fault>();
    const [dismissed, setDismissed] = useState<Fault>();
    useLayoutEffect(() => void (show = setFault), []);
    return (
      <div class="notices" aria-live="polite">
        {fault && fault !== dismissed && (
          <section class="notice row failed" aria-label="Formulas not working">
            <div class="grow stack">
              <p>{FAULTS[fault]}</p>
              {fault !== 'too-large' && <Repair />}
            </div>
            <Button class="quiet" aria-label="Dismiss" onPress={() => setDismissed(fault)}>
              ×
            </Button>
          </section>
        )}
      </div>
    );
  }

  const View = () => (
    <section class="page stack" aria-label="Formulas">
      <h2>Formulas</h2>
      <p>For when Status or the history shows #NAME? or has been typed over. Your own cells are left alone.</p>
      <Repair />
    </section>
  );

  return { watch: () => watch.look(), banner: <Banner />, View };
}
