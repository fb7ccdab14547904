import { Button, Dialog, Form, reasonOf, Remarks } from '@woundbook/tracker';
import { FileButton, RuleSetField, TextField } from '@woundbook/ui';
import { DEFAULT_RULE_SET, newBook, RULE_SET_LIST, SAMPLES, type Book } from '@woundbook/workbook';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../links.ts';
import { CampaignCard, DeletedCampaign } from './campaign-card.tsx';
import { Glimpse } from './glimpse.tsx';
import { OfflineStatus } from './offline-status.tsx';
import { useStorageNote } from './save-status.ts';
import type { Cover } from './storage/database.ts';
import type { Shelf } from './storage/shelf.ts';
import { useWork } from './use-work.ts';

const SAMPLE_NAME = 'Ambush in the marsh';

function NewCampaign({ onCreate, onClose }: { onCreate: (name: string, book: Book) => void; onClose: () => void }) {
  const [name, setName] = useState('');
  const [rules, setRules] = useState(DEFAULT_RULE_SET);
  return (
    <Dialog title="New campaign" onClose={onClose}>
      <Form onSubmit={() => onCreate(name.trim() || 'My campaign', newBook(rules))}>
        <TextField label="Name" placeholder="My campaign" value={name} onValue={setName} />
        <RuleSetField value={rules} onValue={setRules} />
        <button class="primary">Create the campaign</button>
        <Button onPress={() => onCreate(name.trim() || SAMPLE_NAME, newBook(rules, SAMPLES[rules]))}>
          Create it with the sample fight
        </Button>
      </Form>
    </Dialog>
  );
}

/** The first screen: every campaign in this browser, and the ways to begin one. */
export function CampaignList({ shelf }: { shelf: Shelf }) {
  const [covers, setCovers] = useState<readonly Cover[]>();
  const [unread, setUnread] = useState<string>();
  const [creating, setCreating] = useState(false);
  const [opened, setOpened] = useState<{ id: string; otherSheets: readonly string[] }>();
  const { busy, problem, run } = useWork();
  const storageNote = useStorageNote(false);
  useEffect(() => shelf.follow(setCovers, (thrown) => setUnread(reasonOf(thrown))), []);
  const [kept = [], deleted = []] = [covers?.filter((it) => !it.deleted), covers?.filter((it) => it.deleted)];

  function create(name: string, book: Book) {
    setCreating(false);
    void run('Not created.', async () => (location.hash = await shelf.add(name, { book, nights: [], library: [] })));
  }

  async function open(file: File) {
    const { campaignName, readFile, sourceOf } = await import('./files.ts');
    const { otherSheets, ...whole } = await readFile(file);
    const id = await shelf.add(campaignName(file.name), whole, {
      saved: file.lastModified,
      source: sourceOf(file, otherSheets),
    });
    if (otherSheets.length > 0) setOpened({ id, otherSheets });
    else location.hash = id;
  }

  if (!covers && !unread) return null;
  const bin = deleted.length > 0 && (
    <section class="stack">
      <h2>Deleted</h2>
      <p class="aside">These stay here until you erase them.</p>
      <ul class="stack plain">
        {deleted.map((cover) => (
          <DeletedCampaign key={cover.id} shelf={shelf} cover={cover} run={run} />
        ))}
      </ul>
    </section>
  );
  return (
    <div class="page shelf">
      <header class="row">
        <a class="row brand" href={href('')}>
          <img src={href('favicon.svg')} alt="" width={32} height={32} /> Woundbook
        </a>
        <nav class="row" aria-label="The site">
          <a href={href('rules/')}>Rules</a>
          <a href={href('manual/gm-guide/')}>Guide</a>
        </nav>
      </header>
      <main class="stack sections">
        <section class="stack">
          <h1>{kept.length + deleted.length > 0 ? 'Your campaigns' : 'Run tonight’s game'}</h1>
          {kept.length === 0 && bin}
          {kept.length + deleted.length === 0 && (
            <p class="lead">
              Click who was hit, type the damage and press Enter. Woundbook keeps the wounds, the turns and the effects,
              and gives the reason for every number.
            </p>
          )}
          <ul class="stack plain">
            {kept.map((cover) => (
              <CampaignCard key={cover.id} shelf={shelf} cover={cover} run={run} />
            ))}
          </ul>
          <div class="starts" aria-busy={busy}>
            <Button
              class={kept.length > 0 ? 'choice' : 'choice primary'}
              onPress={() => create(SAMPLE_NAME, newBook(DEFAULT_RULE_SET, SAMPLES[DEFAULT_RULE_SET]))}
            >
              Try the sample <small>A fight that has already begun</small>
            </Button>
            <Button class="choice" onPress={() => setCreating(true)}>
              New campaign <small>With wounds, or plain hit points</small>
            </Button>
            <FileButton class="choice" onFile={(file) => void run(`${file.name} was not opened.`, () => open(file))}>
              Open a file <small>{busy ? 'Working…' : 'A Woundbook .xlsx or .json'}</small>
            </FileButton>
          </div>
          <div role="alert">
            <Remarks kind="problem" texts={[problem ?? unread]} />
          </div>
          {kept.length + deleted.length === 0 && <Glimpse />}
        </section>
        {kept.length > 0 && bin}
        <footer class="stack">
          <p class="aside">{storageNote}</p>
          <OfflineStatus />
          <small class="aside">Woundbook is unofficial. {RULE_SET_LIST.map(({ credit }) => credit).join(' ')}</small>
        </footer>
      </main>
      {creating && <NewCampaign onCreate={create} onClose={() => setCreating(false)} />}
      {opened && (
        <Dialog title="Some sheets are not carried" onClose={() => setOpened(undefined)}>
          <p>The campaign is here. These stay in your file, and a workbook saved from here will not have them:</p>
          <ul>
            {opened.otherSheets.map((sheet) => (
              <li>{sheet}</li>
            ))}
          </ul>
          <Button class="primary" onPress={() => (location.hash = opened.id)}>
            Open the campaign
          </Button>
        </Dialog>
      )}
    </div>
  );
}
