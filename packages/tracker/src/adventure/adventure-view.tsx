import type { RosterChange } from '@woundbook/engine';
import { Segments, type Choice } from '@woundbook/ui';
import { DEFAULT_RULE_SET, RULE_SETS, VARIANTS } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Dialog, type ViewProps } from '../controls.tsx';
import { AdventureReport } from './report.tsx';

export function AdventureView({ session, campaign: { book, creatures, open } }: ViewProps) {
  const { rulings, roster } = book;
  // A table that has yet to switch asks what switching would do.
  const [tried, setTried] = useState<string>(DEFAULT_RULE_SET);
  const { baseline } = RULE_SETS[book.rules];
  const rules = baseline ? VARIANTS.find(({ id }) => id === tried)!.id : book.rules;
  const fight = useMemo(() => ({ rules, rulings, roster }), [JSON.stringify([rules, rulings, roster])]);
  const [doubt, setDoubt] = useState<{ title: string; text: string; go: () => void }>();

  function change(changes: readonly RosterChange[], label: string) {
    const go = () => {
      setDoubt(undefined);
      void session.command(label, (now) => now.open.applyFix(changes));
    };
    const edit = open.applyFix(changes);
    const warnings = edit.ok ? [...edit.value.warnings] : [];
    if (baseline && changes.some(({ set }) => set.asWritten))
      warnings.push(`This fix is for ${RULE_SETS[rules].name}, and the campaign has not switched yet.`);
    if (warnings.length > 0) setDoubt({ title: `${label}?`, text: warnings.join(' '), go });
    else go();
  }

  return (
    <div class="page wide stack">
      <h2>{baseline ? 'Which fights break if you switch?' : 'Which fights break?'}</h2>
      {baseline && (
        <Segments
          label="Switch to"
          value={tried}
          onValue={setTried}
          choices={VARIANTS.map((it): Choice => [it.id, it.shortName])}
        />
      )}
      {creatures.some(({ encounter }) => encounter) ? (
        <AdventureReport fight={fight} site={session.site} onChange={change} />
      ) : (
        <p class="aside">
          Give each foe an Encounter in the roster. This page then sets every encounter beside the same fight under
          plain hit points.
        </p>
      )}
      {doubt && (
        <Dialog title={doubt.title} onClose={() => setDoubt(undefined)}>
          <p>{doubt.text}</p>
          <Button class="primary" onPress={() => setDoubt(undefined)}>
            Leave it as it is
          </Button>
          <Button onPress={doubt.go}>Do it anyway</Button>
        </Dialog>
      )}
    </div>
  );
}
