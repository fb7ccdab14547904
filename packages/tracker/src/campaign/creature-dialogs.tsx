import { problemText, type Problem, type RosterEntry } from '@woundbook/engine';
import { headerOf, ROSTER_KEYS, rosterEntries } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Dialog, Form, type ViewProps } from '../controls.tsx';
import type { Splice } from '../session/session.ts';
import { endOf } from '../store/index.ts';
import { CreatureFields } from './creature-fields.tsx';
import { useDestination } from './destination.tsx';
import { editOpened, fieldsOf, type Opened } from './draft.ts';
import { problemBroughtBy, rosterChange, tryRow } from './roster-change.ts';
import { useRowForm } from './use-row-form.ts';

type Props = ViewProps & { readonly onClose: () => void };

const isProblem = ({ kind }: Problem) => kind === 'problem';

export function AddCreature({ session, campaign, onClose }: Props) {
  const { book } = campaign;
  // Every column is offered, since an older workbook gains those that it lacks when it first needs them.
  const header = useMemo(() => ROSTER_KEYS[book.rules].map(headerOf), [book.rules]);
  const fields = useMemo(() => fieldsOf('roster', header).filter(({ key }) => key !== 'encounter'), [header]);
  const form = useRowForm(
    header.map(() => ''),
    fields,
  );
  const destination = useDestination(campaign, 'party');
  const [submitted, setSubmitted] = useState(false);
  const tried = tryRow({ ...book, roster: [header] }, form.cells);
  const isTypedIn = ({ column }: Problem) => fields.some(({ at, key }) => key === column && form.text(at));

  function add() {
    setSubmitted(true);
    if (tried.creatures.length === 0 || tried.remarks.some(isProblem)) return;
    void session.addCreatures([destination.place(rosterEntries([header, form.cells])[0] as RosterEntry)]);
    onClose();
  }

  return (
    <Dialog title="Add a creature" onClose={onClose}>
      <Form onSubmit={add}>
        <CreatureFields form={form} tried={tried} remarks={tried.remarks.filter((it) => submitted || isTypedIn(it))}>
          {destination.fields}
        </CreatureFields>
        <div class="row dialog-foot">
          <button class="primary">Add to the roster</button>
        </div>
      </Form>
    </Dialog>
  );
}

export function EditCreature({ session, campaign, opened, onClose }: Props & { readonly opened: Opened }) {
  const { book } = campaign;
  const header = book.roster[0] ?? [];
  const fields = useMemo(() => fieldsOf('roster', header), [header]);
  const form = useRowForm(opened.row, fields);
  const tried = tryRow(book, form.cells);
  const name = String(rosterEntries([header, opened.row])[0]?.name ?? 'this creature');
  const [doubt, setDoubt] = useState<{ draft: object; problem: Problem; go: () => void }>();

  function change(splices: readonly Splice[], label: string) {
    const go = () => {
      void editOpened(session, 'roster', opened, splices, label);
      onClose();
    };
    const problem = problemBroughtBy(campaign, splices);
    if (problem) setDoubt({ draft: form.draft, problem, go });
    else go();
  }

  function save() {
    if (Object.keys(form.draft).length === 0) onClose();
    else if (!tried.remarks.some(isProblem)) change(rosterChange(book, opened.at, form.cells), `Change ${name}`);
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <Form onSubmit={save}>
        <CreatureFields form={form} tried={tried} remarks={tried.remarks} />
        {endOf(book.log) > 1 && (
          <p class="aside">A change counts from the top of tonight's log. Close the night before a level is gained.</p>
        )}
        <div class="row dialog-foot">
          {doubt?.draft === form.draft && (
            <div class="row doubt" role="alert">
              <p class="problem grow">
                {doubt.problem.table === 'log' && 'A row of the log would no longer apply. '}
                {problemText(doubt.problem)}
              </p>
              <Button onPress={doubt.go}>Do it anyway</Button>
            </div>
          )}
          <button class="primary">Apply</button>
          <Button onPress={() => change(rosterChange(book, opened.at), `Remove ${name}`)}>
            Remove from the roster
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
