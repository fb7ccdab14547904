import { Button, Dialog, Form } from '@woundbook/tracker';
import { counted, TextField } from '@woundbook/ui';
import { RULE_SET_NAMES } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { dated, lastSaved } from './save-status.ts';
import type { Cover } from './storage/database.ts';
import type { Shelf } from './storage/shelf.ts';
import type { useWork } from './use-work.ts';

interface Props {
  readonly shelf: Shelf;
  readonly cover: Cover;
  readonly run: ReturnType<typeof useWork>['run'];
}

export function CampaignCard({ shelf, cover, run }: Props) {
  const { id, name, rules, nights, changed } = cover;
  const [newName, setNewName] = useState<string>();

  function rename() {
    void run('Not renamed.', () => shelf.mark(id, { name: newName?.trim() || name }));
    setNewName(undefined);
  }

  return (
    <li class="panel campaign-card">
      <h2>
        <a href={`#${id}`}>{name}</a>
      </h2>
      <p>
        {RULE_SET_NAMES[rules]}
        {nights.length > 0 && ` · ${counted(nights.length, 'closed night')}`}
      </p>
      <p class="aside">
        Changed {dated(changed)}. {lastSaved(cover)}
      </p>
      <div class="row">
        <Button class="quiet" aria-label={`Rename ${name}`} onPress={() => setNewName(name)}>
          Rename
        </Button>
        <Button
          class="quiet"
          once
          aria-label={`Delete ${name}`}
          onPress={() => run('Not deleted.', () => shelf.mark(id, { deleted: true }))}
        >
          Delete
        </Button>
      </div>
      {newName !== undefined && (
        <Dialog title="Rename the campaign" onClose={() => setNewName(undefined)}>
          <Form onSubmit={rename}>
            <TextField label="Name" value={newName} onValue={setNewName} />
            <button class="primary">Rename</button>
          </Form>
        </Dialog>
      )}
    </li>
  );
}

export function DeletedCampaign({ shelf, cover, run }: Props) {
  const { id, name } = cover;
  const erase = () =>
    confirm(`Erase ${name} for good? ${lastSaved(cover)}`) && run('Not erased.', () => shelf.erase(id));
  return (
    <li class="row">
      <span class="grow">{name}</span>
      <Button
        once
        aria-label={`Restore ${name}`}
        onPress={() => run('Not restored.', () => shelf.mark(id, { deleted: false }))}
      >
        Restore
      </Button>
      <Button class="quiet" aria-label={`Erase ${name}`} onPress={erase}>
        Erase
      </Button>
    </li>
  );
}
