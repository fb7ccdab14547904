import { Button, lazy, type Session } from '@woundbook/tracker';
import { useEffect, useRef, useState } from 'preact/hooks';
import { href } from '../links.ts';
import type { Props } from './save-dialog.tsx';
import { isSaved, isWorthKeeping, lastSaved, useStorageNote } from './save-status.ts';
import type { Cover } from './storage/database.ts';

const SaveDialog = lazy(async () => (await import('./save-dialog.tsx')).SaveDialog);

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
