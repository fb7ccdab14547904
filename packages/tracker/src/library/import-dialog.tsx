import { convert, track, type Range, type RosterEntry } from '@woundbook/engine';
import { counted, FileButton, TextField } from '@woundbook/ui';
import { useMemo, useState } from 'preact/hooks';
import { useDestination, type Role } from '../campaign/destination.tsx';
import { usePage } from '../campaign/pager.tsx';
import { Button, Chip, Dialog, Form, Remarks, type ViewProps } from '../controls.tsx';
import { reasonOf } from '../session/session.ts';
import { isUnreadable, stoppedEncounters, withEdits, type Edit } from './chosen.ts';
import { Card, Encounters } from './import-cards.tsx';
import { useLibrary } from './library.ts';

const CARDS_A_PAGE = 10;

/** More than this is a bestiary, which belongs in the library. */
const MOST_FOR_ROSTER = 200;

const NOTHING = { creatures: [], encounters: [], passedOver: [] };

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
  const [edits, setEdits] = useState(new Map<string, Edit>());
  const [onlySkipped, setOnlySkipped] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const { content, file } = source;

  const converted = useMemo(() => {
    const options = { rules, rulings, library: library.monsters?.map(({ entry }) => entry) };
    return file || (content as string).trim() ? convert(content, options) : undefined;
  }, [source, rules, rulings, library.monsters === undefined]);
  const conversion = converted?.ok ? converted.value : NOTHING;
  const hasLoose = conversion.creatures.some(({ entry }) => !entry.encounter);
  const taken = campaign.creatures.flatMap(({ name, kind, side, encounter }) => [name, kind, side, encounter]);
  const found = withEdits(conversion, edits, [...taken, hasLoose ? campaign.open.newEncounter : '']);
  const skipped = found.filter(isUnreadable);
  const wanted = found.filter((it) => !isUnreadable(it) && !it.edit.leftOut);
  const toRoster = forRoster && wanted.length <= MOST_FOR_ROSTER;
  const isChapter = toRoster && conversion.encounters.length > 0;
  const stopped = stoppedEncounters(isChapter ? found : []);
  const monsters = wanted.filter(({ creature, encounter }) => (toRoster ? !stopped.has(encounter) : !creature.short));
  const { shown, pager } = usePage(onlySkipped ? skipped : found, CARDS_A_PAGE, `${onlySkipped} ${file}`);

  function read(next: typeof source) {
    setSource(next);
    setEdits(new Map());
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
      monsters
        .filter(({ creature }) => !creature.short)
        .map(
          ({
            entry: { side: _side, encounter: _encounter, count: _count, asWritten: _fixed, ...entry },
            creature: { text },
          }) => ({
            entry,
            text,
          }),
        ),
    );
    if (toRoster) destination.add(role, entries);
    const remarks = [
      !toRoster && `Kept ${counted(kept, 'monster')} in the library.`,
      !toRoster && kept < monsters.length && `It had ${monsters.length - kept} already.`,
      skipped.length > 0 && `Left out ${skipped.length} with problems.`,
      stopped.size > 0 && `Not added: ${[...stopped].join('; ')}.`,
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
            placeholder="Paste one, several or a whole chapter"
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
        {isChapter && <Encounters found={found} stopped={stopped} />}
        <Remarks kind="aside" texts={conversion.passedOver.map((it) => `Passed over: ${it}`)} />
        {toRoster && (!isChapter || hasLoose) && destination.fields}
        {skipped.length > 0 && (
          <div class="row">
            <Chip on={onlySkipped} onToggle={() => setOnlySkipped(!onlySkipped)}>
              {skipped.length} of {found.length} cannot be read
            </Chip>
          </div>
        )}
        <ul class="stack plain">
          {shown.map((it) => (
            <Card
              key={it.creature.entry.name}
              found={it}
              rules={rules}
              forRoster={toRoster}
              oneOfSeveral={found.length > 1}
              onEdit={(edit) => setEdits(new Map(edits).set(it.creature.entry.name, edit))}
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
          {toRoster && !isChapter && (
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
