import {
  convert,
  track,
  type ConvertedCreature,
  type RuleSetId,
  type Range,
  type RosterEntry,
} from '@woundbook/engine';
import { counted, FileButton, TextField } from '@woundbook/ui';
import { useMemo, useState } from 'preact/hooks';
import { useDestination, type Role } from '../campaign/destination.tsx';
import { usePage } from '../campaign/pager.tsx';
import { summaryOf } from '../campaign/summary.ts';
import { Button, Chip, Dialog, Form, Remarks, type ViewProps } from '../controls.tsx';
import { reasonOf } from '../session/session.ts';
import { useLibrary } from './library.ts';

const CARDS_A_PAGE = 10;

/** More than this is a bestiary, which belongs in the library. */
const MOST_FOR_ROSTER = 200;

type Edit = Partial<Record<'name' | 'count', string>>;

interface CardProps {
  readonly creature: ConvertedCreature;
  readonly rules: RuleSetId;
  readonly edit: Edit;
  readonly withCount: boolean;
  readonly onEdit: (edit: Edit) => void;
}

function Card({ creature, rules, edit, withCount, onEdit }: CardProps) {
  const { entry, problems, notes } = creature;
  const { name = entry.name, count = String(entry.count ?? '') } = edit;
  return (
    <li class="panel stack">
      <div class="name-and-count">
        <TextField label="Name" value={name} onValue={(name) => onEdit({ ...edit, name })} />
        {withCount && (
          <TextField
            label="Count"
            digits
            placeholder="1"
            value={count}
            onValue={(count) => onEdit({ ...edit, count })}
          />
        )}
      </div>
      <b>{summaryOf(entry, rules, creature)}</b>
      {[entry.attack, entry.actions].map((text) => text && <p>{text}</p>)}
      <Remarks kind="problem" texts={problems} />
      <Remarks kind="aside" texts={[entry.leftOut && `Not run: ${entry.leftOut}`, ...notes]} />
    </li>
  );
}

/** Reads pasted stat blocks or a file, for the library and, if asked, for the roster. */
export function ImportDialog({
  session,
  campaign,
  forRoster = false,
  onClose,
}: ViewProps & { forRoster?: boolean; onClose: () => void }) {
  const { rules, rulings } = campaign.book;
  const library = useLibrary(session);
  const destination = useDestination(session, campaign);
  const [source, setSource] = useState<{ content: string | Range; file?: string }>({ content: '' });
  const [edits, setEdits] = useState<Partial<Record<number, Edit>>>({});
  const [onlySkipped, setOnlySkipped] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const { content, file } = source;

  const converted = useMemo(
    () => (file || (content as string).trim() ? convert(content, { rules, rulings }) : undefined),
    [source, rules, rulings],
  );
  const found = (converted?.ok ? converted.value.creatures : []).map((creature, at) => ({ creature, at }));
  const skipped = found.filter(({ creature }) => creature.problems.length > 0);
  const monsters = found.flatMap(({ creature: { entry, text, problems }, at }) => {
    const { name = entry.name, count = entry.count } = edits[at] ?? {};
    return problems.length > 0
      ? []
      : { text, entry: { ...entry, name: name.trim() || entry.name, count: Number(count) || count } };
  });
  const { shown, pager } = usePage(onlySkipped ? skipped : found, CARDS_A_PAGE, `${onlySkipped} ${file}`);
  const toRoster = forRoster && monsters.length <= MOST_FOR_ROSTER;

  function read(next: typeof source) {
    setSource(next);
    setEdits({});
    setOnlySkipped(false);
    setFailure(undefined);
  }

  async function attempt(work: () => Promise<void>) {
    if (busy) return;
    setBusy(true);
    await work().catch((thrown: unknown) => setFailure(reasonOf(thrown)));
    setBusy(false);
  }

  async function openFile(chosen: File) {
    read({ content: '' });
    const { readSourceFile } = await import('@woundbook/workbook/open-file');
    read({ content: await readSourceFile(chosen), file: chosen.name });
  }

  async function bringIn(role: Role) {
    if (monsters.length === 0) return;
    const entries = monsters.map(({ entry }) => entry);
    const problem = toRoster && entries.map(problemOf).find(Boolean);
    if (problem) return setFailure(problem);
    const kept = await library.keep(
      monsters.map(({ entry: { side: _side, encounter: _encounter, count: _count, ...entry }, text }) => ({
        entry,
        text,
      })),
    );
    if (toRoster) destination.add(role, entries);
    const remarks = [
      !toRoster && `Kept ${counted(kept, 'monster')} in the library.`,
      !toRoster && kept < monsters.length && `It had ${monsters.length - kept} already.`,
      skipped.length > 0 && `Left out ${skipped.length} with problems.`,
    ].filter(Boolean);
    if (remarks.length > 0) session.say({ text: remarks.join(' ') });
    onClose();
  }

  function problemOf(entry: RosterEntry) {
    const tried = track({ rules, rulings, roster: [entry] });
    const problem = tried.ok ? tried.value.creatures[0]?.remarks.find(({ kind }) => kind === 'problem') : tried.error;
    return problem && `${entry.name}: ${problem.message}`;
  }

  return (
    <Dialog title={forRoster ? 'Add from stat blocks' : 'Bring in monsters'} onClose={onClose}>
      <Form onSubmit={() => attempt(() => bringIn('foe'))}>
        {!file && (
          <TextField
            label="Stat blocks, or a table of monsters"
            placeholder="Paste one or several"
            lines={6}
            value={content as string}
            onValue={(content) => read({ content })}
          />
        )}
        <div class="row">
          <FileButton onFile={(chosen) => void attempt(() => openFile(chosen))}>Open a file</FileButton>
          <p class="aside grow">{busy ? 'Working…' : (file ?? 'Text, CSV, .xlsx, Hero Lab or Combat Manager')}</p>
          {file && <Button onPress={() => read({ content: '' })}>Close the file</Button>}
        </div>
        {toRoster && destination.fields}
        {skipped.length > 0 && (
          <div class="row">
            <Chip on={onlySkipped} onToggle={() => setOnlySkipped(!onlySkipped)}>
              {skipped.length} of {found.length} cannot be read
            </Chip>
          </div>
        )}
        <ul class="stack plain">
          {shown.map(({ creature, at }) => (
            <Card
              rules={rules}
              key={at}
              creature={creature}
              edit={edits[at] ?? {}}
              withCount={toRoster}
              onEdit={(edit) => setEdits({ ...edits, [at]: edit })}
            />
          ))}
        </ul>
        {pager}
        <div class="row dialog-foot">
          <div class="doubt" role="alert">
            <Remarks
              kind="problem"
              texts={[
                failure,
                converted?.ok === false ? converted.error.message.replace(/^source/, 'The text') : undefined,
              ]}
            />
          </div>
          <button class="primary" aria-disabled={busy || monsters.length === 0}>
            {toRoster ? 'Add' : 'Keep'} {monsters.length > 1 && `${monsters.length.toLocaleString('en-US')} `}
            {toRoster ? `as ${monsters.length > 1 ? 'foes' : 'a foe'}` : 'in the library'}
          </button>
          {toRoster && (
            <Button off={busy || monsters.length === 0} onPress={() => attempt(() => bringIn('character'))}>
              Add to the party
            </Button>
          )}
          {toRoster && <p class="aside grow">The library keeps a copy.</p>}
        </div>
      </Form>
    </Dialog>
  );
}
