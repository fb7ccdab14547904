import type { RuleSetId } from '@woundbook/engine';
import { Form, OutLink, Remarks, type CampaignStore } from '@woundbook/tracker';
import { CheckField, manualPage, RuleSetField } from '@woundbook/ui';
import { DEFAULT_RULE_SET, NAMES, newBook, SAMPLES, TABLES, type Book } from '@woundbook/workbook';
import { useEffect, useState } from 'preact/hooks';
import { whyFailed, type Run } from '../office/cells.ts';
import { ENTERED, Incomplete, readCampaign, type Entered } from '../office/read.ts';
import { repair } from '../office/repair.ts';
import { OwnSheetForm } from './own-sheet.tsx';
import { PREFIX, SITE } from './settings.ts';

const LOSSES: Readonly<Record<Entered, string>> = {
  roster: `The roster, a table named ${TABLES.roster}, is missing.`,
  log: `The log, a table named ${TABLES.log}, is missing.`,
  rulings: `The rulings (the names ${NAMES.format}, ${NAMES.rules} and ${NAMES.rulings}) are missing.`,
};

interface Props {
  readonly run: Run;
  readonly store: CampaignStore;
  readonly missing: readonly Entered[];
  readonly rules: RuleSetId | undefined;
  readonly onWhole: () => void;
}

/** For a workbook with no campaign, or with only some of one. */
export function CreateView({ run, store, missing, rules: recorded, onWhole }: Props) {
  const [chosen, setChosen] = useState(DEFAULT_RULE_SET);
  const [sample, setSample] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const isNew = missing.length === ENTERED.length;
  const rules = recorded ?? chosen;

  // The store itself draws this view again for a campaign that is still not whole.
  const lookAgain = () => store.read().then(onWhole, () => {});
  useEffect(() => store.subscribe(() => void lookAgain()), [store]);

  async function create(book: Book) {
    if (busy) return;
    setBusy(true);
    const created = run({}, async (context) => {
      const found: unknown = await readCampaign(context).catch((thrown: unknown) => thrown);
      if (found instanceof Incomplete) await repair(context, book, PREFIX, found.missing);
      else if (found instanceof Error) throw found;
    });
    await created.then(onWhole, async (thrown: unknown) => {
      setFailure(`Not created. ${whyFailed(thrown)}`);
      await lookAgain();
      setBusy(false);
    });
  }

  const afresh = (
    <Form onSubmit={() => create(newBook(rules, isNew && sample ? SAMPLES[rules] : {}))}>
      {isNew && (
        <CheckField checked={sample} onChecked={setSample}>
          Include a sample fight
        </CheckField>
      )}
      <button class="primary" aria-disabled={busy}>
        {isNew ? 'Create the campaign' : 'Start it afresh'}
      </button>
    </Form>
  );

  return (
    <main class="page stack">
      <h1 class="unseen">Woundbook</h1>
      <h2>{isNew ? 'Start a campaign' : 'Part of this campaign is missing'}</h2>
      <Remarks kind="problem" texts={isNew ? [] : missing.map((part) => LOSSES[part])} />
      <p>
        {isNew
          ? 'Woundbook adds its own sheets to this workbook, and leaves yours alone.'
          : 'Restore an earlier version of the file, or give the table or cells that name again. Or start the missing part afresh, on a new sheet.'}
      </p>
      {!recorded && <RuleSetField value={chosen} onValue={setChosen} />}
      {isNew ? (
        <OwnSheetForm {...{ run, rules, busy }} onCreate={create}>
          {afresh}
        </OwnSheetForm>
      ) : (
        afresh
      )}
      <div role="alert">
        <Remarks kind="problem" texts={[failure]} />
      </div>
      <p>
        <OutLink href={manualPage(SITE, 'gm-guide')}>Read the guide</OutLink>
      </p>
    </main>
  );
}
