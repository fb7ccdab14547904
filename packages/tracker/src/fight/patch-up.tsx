import { patchUp } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Remarks, type ViewProps } from '../controls.tsx';
import { freshSeed } from '../rolling.ts';
import type { CampaignState } from '../session/campaign.ts';
import { told } from '../wording.ts';
import { Shifts } from './preview.tsx';

/** Proposes the party's healing between fights, with its dice rolled, and logs it as one entry. */
export function PatchUp({ session, campaign, onDone }: ViewProps & { onDone: () => void }) {
  const [seed] = useState(freshSeed);
  const result = useMemo(() => {
    const rows = patchUp(campaign.open, { seed });
    return rows.ok ? campaign.open.preview(rows.value) : rows;
  }, [campaign]);
  if (!result.ok) return <Remarks kind="problem" texts={[result.error.message]} />;
  const { lines, creatures } = result.value;
  if (lines.length === 0) return <p>There is no first aid to give, and no cure that is worth its use.</p>;

  function log() {
    void session.log(({ open }: CampaignState) => valueOf(patchUp(open, { seed })), 'Patch up');
    onDone();
  }

  return (
    <>
      <p class="aside">
        First aid, each cure that would not go to waste, and ten minutes. The dice are rolled for you.
      </p>
      <Shifts before={campaign.creatures} after={creatures} />
      <Button class="primary" onPress={log}>
        Log it all
      </Button>
      <ol class="facts">
        {lines.map((line) => (
          <li>{told(line)}</li>
        ))}
      </ol>
    </>
  );
}
