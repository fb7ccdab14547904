import type { Edit, OpenCampaign, Problem, Result, RosterEntry } from '@woundbook/engine';
import { headerOf, ROSTER_KEYS, rosterEntries } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Dialog, Form, type ViewProps } from '../controls.tsx';
import { lacksColumn } from '../session/commands.ts';
import { Conflict, endOf, rowMatches } from '../store/index.ts';
import { CreatureFields } from './creature-fields.tsx';
import { useDestination, type Role } from './destination.tsx';
import { fieldsOf, type Opened } from './draft.ts';
import { tryRow } from './roster-rows.ts';
import { useRowForm } from './use-row-form.ts';

type Props = ViewProps & { readonly onClose: () => void };

const NO_NAME: Problem = {
  kind: 'problem',
  code: 'missing',
  column: 'name',
  message: 'Give it a name, Hit Dice and Con.',
};

const isProblem = ({ kind }: Problem) => kind === 'problem';

/** Why the engine turned the form down. It stands only until something more is typed. */
function useRefusal(draft: object) {
  const [last, setLast] = useState<{ draft: object; problem: Problem }>();
  function isRefused(tried: Result<Edit>): boolean {
    if (tried.ok || lacksColumn(tried.error)) return false;
    setLast({ draft, problem: tried.error.problem });
    return true;
  }
  return [last?.draft === draft ? [last.problem] : [], isRefused] as const;
}

export function AddCreature({ session, campaign, role, onClose }: Props & { readonly role: Role }) {
  const { book } = campaign;
  // Every column is offered, since a workbook gains one that it lacks when it first needs it.
  const header = useMemo(() => ROSTER_KEYS[book.rules].map(headerOf), [book.rules]);
  const fields = useMemo(() => fieldsOf('roster', header).filter(({ key }) => key !== 'encounter'), [header]);
  const form = useRowForm(
    header.map(() => ''),
    fields,
  );
  const destination = useDestination(session, campaign);
  const [refusals, isRefused] = useRefusal(form.draft);
  const [submitted, setSubmitted] = useState(false);
  const tried = tryRow({ ...book, roster: [header] }, form.cells);
  const isTypedIn = ({ column }: Problem) => fields.some(({ at, key }) => key === column && form.text(at));

  const unfilled = submitted && tried.creatures.length + tried.remarks.length === 0 ? [NO_NAME] : [];

  function add() {
    setSubmitted(true);
    if (tried.creatures.length === 0 || tried.remarks.some(isProblem)) return;
    const entries = rosterEntries([header, form.cells]) as RosterEntry[];
    if (isRefused(destination.adding(role, entries, true)(campaign))) return;
    destination.add(role, entries, true);
    onClose();
  }

  return (
    <Dialog title={`Add a ${role}`} onClose={onClose}>
      <Form onSubmit={add}>
        <CreatureFields
          form={form}
          tried={tried}
          remarks={[...refusals, ...tried.remarks.filter((it) => submitted || isTypedIn(it)), ...unfilled]}
        >
          {role === 'foe' && destination.fields}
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
  const [refusals, isRefused] = useRefusal(form.draft);
  const [doubt, setDoubt] = useState<{ draft: object; text: string; go: () => void }>();

  function change(ask: (open: OpenCampaign, row: number) => Result<Edit>, label: string) {
    const go = () => {
      void session.command(label, (now) => {
        if (!rowMatches(now.book.roster[opened.at], opened.row)) throw new Conflict();
        return ask(now.open, opened.at + 1);
      });
      onClose();
    };
    const edit = ask(campaign.open, opened.at + 1);
    if (edit.ok && edit.value.warnings[0]) setDoubt({ draft: form.draft, text: edit.value.warnings.join(' '), go });
    else if (!isRefused(edit)) go();
  }

  function save() {
    if (Object.keys(form.draft).length === 0) onClose();
    else if (!tried.remarks.some(isProblem)) change((open, row) => open.change(row, form.cells), `Change ${name}`);
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <Form onSubmit={save}>
        <CreatureFields form={form} tried={tried} remarks={[...refusals, ...tried.remarks]} />
        {endOf(book.log) > 1 && (
          <p class="aside">A change counts from the top of tonight's log. Close the night before a level is gained.</p>
        )}
        <div class="row dialog-foot">
          {doubt?.draft === form.draft && (
            <div class="row doubt" role="alert">
              <p class="problem grow">{doubt.text}</p>
              <Button onPress={doubt.go}>Do it anyway</Button>
            </div>
          )}
          <button class="primary">Apply</button>
          <Button onPress={() => change((open, row) => open.remove(row), `Remove ${name}`)}>
            Remove from the roster
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
