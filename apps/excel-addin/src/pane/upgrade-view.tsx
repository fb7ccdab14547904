import { Button, Remarks, type CampaignStore } from '@woundbook/tracker';
import { useEffect, useState } from 'preact/hooks';
import { whyFailed, type Run } from '../office/cells.ts';
import { upgradeWorkbook } from '../office/upgrade.ts';

interface Props {
  readonly run: Run;
  readonly store: CampaignStore;
  readonly onUpgraded: () => void;
}

/** For a workbook in an older format, to which nothing is written until the GM asks. */
export function UpgradeView({ run, store, onUpgraded }: Props) {
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});
  // The add-in starts with the workbook, unseen, and until the upgrade Status may not be as the GM left it.
  useEffect(() => void Office.addin.showAsTaskpane().catch(() => {}), []);
  // A co-author may upgrade it first.
  useEffect(() => store.subscribe(() => void store.read().then(onUpgraded, () => {})), [store]);

  function upgrade() {
    setState({ busy: true });
    run({}, upgradeWorkbook).then(onUpgraded, (thrown: unknown) =>
      setState({ failure: `Not upgraded. ${whyFailed(thrown)}` }),
    );
  }

  return (
    <main class="page stack">
      <h1 class="unseen">Woundbook</h1>
      <h2>This campaign is from an earlier Woundbook</h2>
      <p>
        Upgrading adds the new columns and rulings, and leaves your own cells yours. If a corrected rule changes
        anyone's numbers, you are shown how, and can keep them as they were.
      </p>
      <p class="aside">
        Until then, Status may differ from what you last saw. Afterwards, only this Woundbook or a later one opens the
        workbook.
      </p>
      <Button class="primary" off={state.busy ?? false} onPress={upgrade}>
        Upgrade
      </Button>
      <div role="alert">
        <Remarks kind="problem" texts={[state.failure]} />
      </div>
    </main>
  );
}
