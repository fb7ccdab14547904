import { Button, Dialog, Remarks } from '@woundbook/tracker';
import { counted } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { saveFile, type FileKind } from './files.ts';
import { isSaved, lastSaved } from './save-status.ts';
import type { Cover } from './storage/database.ts';
import type { Shelf } from './storage/shelf.ts';
import { useWork } from './use-work.ts';

export interface Props {
  readonly shelf: Shelf;
  readonly id: string;
  readonly site: string;
  /** How many changes have been asked for and are not yet stored. */
  readonly waiting: number;
}

export function SaveDialog({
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
