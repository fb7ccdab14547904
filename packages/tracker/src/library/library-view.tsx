import { counted, TextField } from '@woundbook/ui';
import type { Monster } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { useDestination } from '../campaign/destination.tsx';
import { usePage } from '../campaign/pager.tsx';
import { summaryOf } from '../campaign/summary.ts';
import { Button, Dialog, Remarks, type ViewProps } from '../controls.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { useLibrary } from './library.ts';
import { searchOf } from './search.ts';
import { StatBlock } from './stat-block.tsx';

const MONSTERS_A_PAGE = 12;

interface RowProps {
  readonly monster: Monster;
  readonly onOpen: () => void;
  readonly onAdd: (count: number) => void;
}

/** A row is reused for whichever monster a search puts there, since making its controls anew is most of the cost. */
function MonsterRow({ monster: { id, entry }, onOpen, onAdd }: RowProps) {
  const [typed, setTyped] = useState({ id, text: '' });
  const text = typed.id === id ? typed.text : '';
  const isCount = /^\s*(?:[1-9]\d{0,2})?\s*$/.test(text);

  function add() {
    if (!isCount) return;
    onAdd(Number(text) || 1);
    setTyped({ id, text: '' });
  }

  return (
    <li class="monster">
      <Button class="tile" onPress={onOpen}>
        <b>{entry.name}</b> <small class="clipped">{[summaryOf(entry), entry.type].filter(Boolean).join(' · ')}</small>
      </Button>
      <input
        class="wb-input"
        inputMode="numeric"
        placeholder="1"
        aria-label={`How many ${entry.name}`}
        aria-invalid={!isCount}
        value={text}
        onInput={({ currentTarget }) => setTyped({ id, text: currentTarget.value })}
        onKeyDown={({ key }) => key === 'Enter' && add()}
      />
      <Button once aria-label={`Add ${entry.name}`} off={!isCount} onPress={add}>
        Add
      </Button>
      {!isCount && <small class="problem">Type a number from 1 to 999.</small>}
    </li>
  );
}

export function LibraryView(props: ViewProps) {
  const { session, campaign } = props;
  const library = useLibrary(session);
  const { monsters } = library;
  const [query, setQuery] = useState('');
  const [dialog, setDialog] = useState<'import' | Monster>();
  const destination = useDestination(session, campaign);
  const search = useMemo(() => searchOf(monsters ?? []), [monsters]);
  const found = useMemo(() => search(query), [search, query]);
  const { shown, pager } = usePage(found, MONSTERS_A_PAGE, query);
  const onClose = () => setDialog(undefined);

  function add({ entry }: Monster, count: number) {
    destination.add('foe', [{ ...entry, count: count > 1 ? count : undefined }]);
  }

  function addCharacter({ entry }: Monster) {
    destination.add('character', [entry]);
    onClose();
  }

  function remove(gone: readonly Monster[]) {
    void session.takeOut(
      gone,
      `Take ${gone.length > 1 ? counted(gone.length, 'monster') : gone[0]?.entry.name} out of the library`,
    );
    onClose();
  }

  return (
    <div class="page stack" onFocusIn={() => void library.refresh()}>
      <div class="row">
        <h2 class="grow">Library</h2>
        <Button class={monsters?.length === 0 ? 'primary' : ''} onPress={() => setDialog('import')}>
          Bring in monsters
        </Button>
      </div>
      <Remarks kind="problem" texts={[library.problem && `The library could not be read. ${library.problem}`]} />
      {monsters?.length === 0 && (
        <p class="empty">
          Bring in your stat blocks or a table of monsters once, and they are kept here for any encounter. Woundbook
          comes with none.
        </p>
      )}
      {!!monsters?.length && (
        <>
          <TextField
            label="Find a monster"
            placeholder="A name, a type or a CR: undead 3-5"
            value={query}
            onValue={setQuery}
          />
          {destination.fields}
          <p class="aside" role="status">
            {found.length === 0 ? 'No monster has that name, type or CR.' : counted(found.length, 'monster')}
          </p>
          <ul class="monsters">
            {shown.map((monster) => (
              <MonsterRow monster={monster} onOpen={() => setDialog(monster)} onAdd={(count) => add(monster, count)} />
            ))}
          </ul>
          {pager}
          {found.length > 1 && (
            <div class="row">
              <Button class="aside" onPress={() => remove(found)}>
                Take these {found.length.toLocaleString('en-US')} out of the library
              </Button>
            </div>
          )}
        </>
      )}
      {dialog === 'import' && <ImportDialog {...props} onClose={onClose} />}
      {typeof dialog === 'object' && (
        <Dialog title={dialog.entry.name} onClose={onClose}>
          <StatBlock monster={dialog} />
          <div class="row dialog-foot">
            <Button onPress={() => addCharacter(dialog)}>Add as a character</Button>
            <Button onPress={() => remove([dialog])}>Take out of the library</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
