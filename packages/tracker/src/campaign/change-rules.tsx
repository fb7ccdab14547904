import { describeStatus, RuleSetField } from '@woundbook/ui';
import { RULE_SETS } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Dialog, Form, Remarks, type ViewProps } from '../controls.tsx';
import { againstRules, openBook } from '../session/campaign.ts';

/** Shows how everyone would stand under another rule set, before the GM switches to it. */
export function ChangeRules({ session, campaign, onClose }: ViewProps & { onClose: () => void }) {
  const { book } = campaign;
  const [rules, setRules] = useState(book.rules);
  const after = useMemo(() => openBook({ ...book, rules }), [book, rules]);
  const problem = againstRules(campaign, after);
  const ready = rules !== book.rules && !problem;
  const marked = after.creatures.filter(({ pools }) => pools.some((it) => it.value - it.nonlethal < it.max));

  async function change() {
    if (ready && (await session.changeRules(rules))) onClose();
  }

  return (
    <Dialog title="Change the rule set" onClose={onClose}>
      <Form onSubmit={change}>
        <RuleSetField value={rules} onValue={setRules} />
        <div role="status" class="stack">
          <Remarks kind="problem" texts={[problem]} />
          {ready && (
            <p>
              Tonight's log is played again under {RULE_SETS[rules].name}
              {marked.length > 0 ? ', and leaves:' : ', and leaves nobody hurt.'}
            </p>
          )}
          {ready && <Remarks kind="aside" texts={marked.map(describeStatus)} />}
        </div>
        <button class="primary" aria-disabled={!ready}>
          Switch
        </button>
      </Form>
    </Dialog>
  );
}
