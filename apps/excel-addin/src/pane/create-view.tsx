import type { RuleSetId } from '@woundbook/engine';
import { manualPage, NAMES, RULE_SET_NAMES, SAMPLES, TABLES } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { readCampaign, STORES, type Store } from '../office/read.ts';
import { repair } from '../office/repair.ts';
import { Form, OutLink, Remarks } from './controls.tsx';
import type { Session } from './session.ts';
import { PREFIX, SITE } from './settings.ts';

const PITCHES: readonly (readonly [RuleSetId, string])[] = [
  ['wv', 'Vigor wears down first. Criticals, and hits past it, cut into wounds.'],
  ['war', 'Hit points are stamina and armor takes the blows. Wounds daze, bleed and take weeks to heal.'],
];

const LOSSES: Readonly<Record<Store, string>> = {
  roster: `The roster, a table named ${TABLES.roster}, is missing.`,
  log: `The log, a table named ${TABLES.log}, is missing.`,
  rulings: `The rulings (the names ${NAMES.format}, ${NAMES.rules} and ${NAMES.rulings}) are missing.`,
};

interface Props {
  readonly session: Session;
  readonly missing: readonly Store[];
  readonly rules: RuleSetId | undefined;
}

/** For a workbook with no campaign, or with only some of one. */
export function CreateView({ session, missing, rules: recorded }: Props) {
  const [chosen, setChosen] = useState<RuleSetId>('wv');
  const [sample, setSample] = useState(false);
  const isNew = missing.length === STORES.length;
  const rules = recorded ?? chosen;

  const create = () =>
    session.change('Not created.', async (context) => {
      const found = await readCampaign(context);
      if (!found.book) await repair(context, rules, PREFIX, found.missing, isNew && sample ? SAMPLES[rules] : {});
    });

  return (
    <div class="page stack">
      <h2>{isNew ? 'Start a campaign' : 'Part of this campaign is missing'}</h2>
      <Remarks kind="problem" texts={isNew ? [] : missing.map((part) => LOSSES[part])} />
      <p>
        {isNew
          ? 'Woundbook adds its own sheets to this workbook, and leaves yours alone.'
          : 'Restore an earlier version of the file, or give the table or cells that name again. Or start the missing part afresh, on a new sheet.'}
      </p>
      <Form onSubmit={create}>
        {!recorded && (
          <fieldset class="stack">
            <legend>Rule set</legend>
            {PITCHES.map(([id, pitch]) => (
              <label class="check panel">
                <input type="radio" name="rules" checked={id === chosen} onChange={() => setChosen(id)} />
                <span>
                  <b>{RULE_SET_NAMES[id]}</b> <small>{pitch}</small>
                </span>
              </label>
            ))}
          </fieldset>
        )}
        {isNew && (
          <label class="check">
            <input type="checkbox" checked={sample} onChange={() => setSample(!sample)} />
            Include a sample fight
          </label>
        )}
        <button class="primary" aria-disabled={session.state.busy}>
          {isNew ? 'Create the campaign' : 'Start it afresh'}
        </button>
      </Form>
      <p>
        <OutLink href={manualPage(SITE, 'gm-guide')}>Read the guide</OutLink>
      </p>
    </div>
  );
}
