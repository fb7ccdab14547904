import type { RuleSetId } from '@woundbook/engine';
import { manualPage, RULE_SET_NAMES } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { closeNight } from '../office/night.ts';
import { repair } from '../office/repair.ts';
import { Citations, Form, OutLink, Remarks, toggled, told, type ViewProps } from './controls.tsx';
import { sidesOf } from './order.ts';
import type { Session } from './session.ts';
import { PREFIX, SITE } from './settings.ts';

export function RepairButton({ session, rules }: { session: Session; rules: RuleSetId }) {
  async function run() {
    await session.change('Not repaired.', async (context) => {
      await repair(context, rules, PREFIX);
      return { text: 'The formulas have been written afresh.' };
    });
    await session.checkFormulas();
  }
  return (
    <button type="button" onClick={() => void run()}>
      Repair formulas
    </button>
  );
}

export function CampaignView({ session, campaign: { book, creatures, lines, turns } }: ViewProps) {
  const [leaving, setLeaving] = useState<string[]>([]);

  async function close() {
    const closed = await session.change('The night was not fully closed.', async (context) => {
      session.forgetBatches();
      const title = await closeNight(context, leaving);
      return { text: `Archived as the sheet ${title}. Everyone who stays is carried forward.` };
    });
    if (closed) setLeaving([]);
    if (closed && turns && leaving.length > 0) session.setTurns(null);
  }

  return (
    <div class="page stack">
      <p class="aside">
        {RULE_SET_NAMES[book.rules]} · <OutLink href={manualPage(SITE, 'gm-guide')}>Guide</OutLink>
      </p>
      <h2>Close the night</h2>
      <p>
        Moves the log to a sheet of its own, and starts a new one with everyone as they are now. Do this before anyone
        gains a level, or a ruling changes.
      </p>
      <Form onSubmit={close}>
        {sidesOf(creatures).map((side) => (
          <label class="check">
            <input
              type="checkbox"
              checked={leaving.includes(side)}
              onChange={() => setLeaving(toggled(leaving, side))}
            />
            Leave {side} behind
          </label>
        ))}
        <button class="primary" aria-disabled={session.state.busy}>
          Close the night
        </button>
      </Form>
      <h2>Formulas</h2>
      <p>For when Status or the history shows #NAME? or has been typed over. Your own cells are left alone.</p>
      <RepairButton session={session} rules={book.rules} />
      <h2>Latest entries</h2>
      {lines.length === 0 && <p class="aside">The log is empty.</p>}
      <ol class="history" reversed>
        {lines.toReversed().map((line) => (
          <li value={line.row}>
            <p class={line.error && 'problem'}>{told(line)}</p>
            <Remarks kind="problem" texts={line.problems} />
            <Citations lines={[line]} />
          </li>
        ))}
      </ol>
    </div>
  );
}
