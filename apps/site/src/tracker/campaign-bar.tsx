import { Button, Dialog, Remarks, type Session } from '@woundbook/tracker';
import { counted } from '@woundbook/ui';
import { useEffect, useRef, useState } from 'preact/hooks';
import { href } from '../links.ts';
import { saveFile, type FileKind } from './files.ts';
import { isSaved, isWorthKeeping, lastSaved, useStorageNote } from './save-status.ts';
import type { Cover } from './storage/database.ts';
import type { Shelf } from './storage/shelf.ts';
import { useWork } from './use-work.ts';

interface Props {
  readonly shelf: Shelf;
  readonly id: string;
  readonly site: string;
  /** How many changes have been asked for and are not yet stored. */
  readonly waiting: number;
}

function SaveDialog({
  shelf,
  id,
  site,
  waiting,
  cover,
  storageNote,
  onClose,
}: Props & { cover: Cover; storageNote: string; onClose: () => void }) {
  const { busy, problem, run } = useWork();
  const [file, setFile] = useState<string>();

  const save = (kind: FileKind) =>
    run('Not saved.', async () => {
      setFile(undefined);
      const { cover, ...whole } = await shelf.read(id);
      setFile(await saveFile(cover, whole, kind, site));
      const isWhole = kind === 'xlsx' || whole.nights.length + whole.library.length === 0;
      // A lesser file does not take the place of one that has everything.
      if (!isWhole && isSaved(cover)) return;
      // Full storage is when a file matters most, and the file has been made.
      await shelf
        .mark(id, { saved: { at: Date.now(), revision: isWhole ? cover.revision : undefined } })
        .catch(() => {});
    });

  return (
    <Dialog title="Save to a file" onClose={onClose}>
      <p>
        <b>{lastSaved(cover)}</b>
      </p>
      {waiting > 0 && (
        <p class="problem">A file will not have what is still waiting to be stored: {counted(waiting, 'change')}.</p>
      )}
      <p class="aside">{storageNote}</p>
      {cover.source && (
        <p>
          <b>Keep {cover.source.file}.</b> A workbook saved from here does not replace it: it has the whole campaign,
          but none of your own formulas or formatting
          {cover.source.otherSheets.length > 0 && `, and none of these sheets: ${cover.source.otherSheets.join(', ')}`}.
        </p>
      )}
      <Button class="choice primary" off={busy} onPress={() => save('xlsx')}>
        Save a workbook <small>The whole campaign, as an .xlsx that opens here and in Excel</small>
      </Button>
      <Button class="choice" off={busy} onPress={() => save('json')}>
        Save JSON <small>For programs. It has no closed nights and no library</small>
      </Button>
      <div role="status">
        <Remarks kind="aside" texts={[busy ? 'Making the file…' : file && `Sent to your downloads: ${file}`]} />
        <Remarks kind="problem" texts={[problem]} />
      </div>
    </Dialog>
  );
}

/** What the browser adds beside the tracker's tabs. */
export function CampaignBar({ say, ...props }: Props & { say: Session['say'] }) {
  const { shelf, id, waiting } = props;
  const [cover, setCover] = useState<Cover>();
  const [saving, setSaving] = useState(false);
  const storageNote = useStorageNote(cover !== undefined && isWorthKeeping(cover));
  useEffect(() => shelf.follow((covers) => setCover(covers.find((it) => it.id === id))), [id]);
  useEffect(() => {
    if (cover) document.title = `${cover.name} · Woundbook`;
  }, [cover?.name]);
  const nights = useRef<number>();
  useEffect(() => {
    const before = nights.current;
    nights.current = cover?.nights.length;
    if (before === undefined || (nights.current ?? 0) <= before) return;
    const offer = { label: 'Save a file', take: () => (say(undefined), setSaving(true)) };
    say({ text: 'The night is closed. Keep a copy outside this browser.', offer });
  }, [cover?.nights.length]);

  return (
    <>
      <a class="back" href="#" aria-label="All campaigns" title="All campaigns">
        <span aria-hidden="true">‹</span>
        <img src={href('favicon.svg')} alt="" width={24} height={24} />
      </a>
      {cover && (
        <>
          <b class="campaign-name clipped">
            {cover.name} {cover.deleted && '(deleted)'}
          </b>
          <a class="bar-link" href={href(`tracker/players/#${id}`)} target="_blank" rel="noopener">
            Players' view
          </a>
          <Button
            class="save"
            data-saved={isSaved(cover) && waiting === 0}
            title={lastSaved(cover)}
            onPress={() => setSaving(true)}
          >
            Save
          </Button>
          {saving && <SaveDialog {...props} cover={cover} storageNote={storageNote} onClose={() => setSaving(false)} />}
        </>
      )}
    </>
  );
}
