import { convert, type ConvertedCreature, type RosterEntry } from '@woundbook/engine';
import { rosterRows, TABLES } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { whyFailed } from '../office/cells.ts';
import { append } from '../office/rows.ts';
import { Form, Remarks, TextField, type ViewProps } from './controls.tsx';
import { arrival, type Arrival } from './newcomers.ts';
import { typed } from './rolling.ts';

/** A whole bestiary may be pasted, and a card for each would freeze the pane. */
const CARDS_SHOWN = 30;

type Edits = Partial<Record<number, { name?: string; count?: string }>>;

function summary({ entry, maxVigor, maxWounds }: ConvertedCreature): string {
  const figures = [
    maxVigor === undefined ? ['HP', entry.hp] : ['Vigor', maxVigor],
    ['Wounds', maxWounds],
    ['AC', entry.ac],
    ['DR', entry.dr],
  ];
  return figures.flatMap(([label, value]) => (value === undefined ? [] : `${label} ${value}`)).join(' · ');
}

export function RosterView({ session, campaign: { book, creatures } }: ViewProps) {
  const [text, setText] = useState('');
  const [side, setSide] = useState('Foes');
  const [edits, setEdits] = useState<Edits>({});
  const edit = (at: number, field: 'name' | 'count') => (value: string) =>
    setEdits({ ...edits, [at]: { ...edits[at], [field]: value } });

  const converted = useMemo(
    () => (text.trim() ? convert(text, { rules: book.rules, rulings: book.rulings }) : undefined),
    [text, book],
  );
  const found = converted?.ok ? converted.value.creatures : [];
  const entries = found.flatMap(({ entry, problems }, at): RosterEntry[] => {
    const { name = entry.name, count } = edits[at] ?? {};
    const own = {
      name: name.trim(),
      side: entry.side ?? side.trim(),
      ...(count !== undefined && { count: typed(count) }),
    };
    return problems.length > 0 ? [] : [{ ...entry, ...own }];
  });
  const { problems } = useMemo((): Pick<Arrival, 'problems'> => {
    try {
      return entries.length > 0 ? arrival(book, entries, creatures) : { problems: [] };
    } catch (thrown) {
      return { problems: [whyFailed(thrown)] };
    }
  }, [converted, side, edits]);
  const ready = entries.length > 0 && problems.length === 0;
  const skipped = found.length - entries.length;

  async function add() {
    if (!ready) return;
    const added = await session.change('Not added.', async (context) => {
      await append(context, 'roster', (header) => rosterRows(header, entries));
      const names = entries.length > 3 ? `${entries.length} creatures` : entries.map(({ name }) => name).join(', ');
      return { text: `Added ${names} to the roster.${skipped > 0 ? ` Left out ${skipped} with problems.` : ''}` };
    });
    if (added && skipped === 0) setText('');
  }

  const showSheet = () =>
    session.change('The roster could not be shown.', async (context) => {
      context.workbook.tables.getItem(TABLES.roster).worksheet.activate();
      await context.sync();
    });

  return (
    <div class="page stack">
      <h2>Add creatures</h2>
      <Form onSubmit={add}>
        <label class="field">
          <span>Stat blocks, or a table of monsters</span>
          <textarea
            rows={7}
            spellcheck={false}
            placeholder="Paste one or several"
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setEdits({});
            }}
          />
        </label>
        <div class="row">
          <TextField label="Side" value={side} onValue={setSide} />
          <button class="primary" aria-disabled={!ready || session.state.busy}>
            Add {entries.length > 1 && `${entries.length} `}to the roster
          </button>
        </div>
        <div role="status" aria-label="Problems">
          <Remarks
            kind="problem"
            texts={converted?.ok === false ? [converted.error.message] : problems.slice(0, CARDS_SHOWN)}
          />
          {skipped > 0 && (
            <p class="problem">
              {skipped} of {found.length} cannot be added.
            </p>
          )}
        </div>
        {found.slice(0, CARDS_SHOWN).map((creature, at) => (
          <div class="panel stack" role="group" aria-label={creature.entry.name || `Creature ${at + 1}`}>
            <div class="row name-and-count">
              <TextField label="Name" value={edits[at]?.name ?? creature.entry.name} onValue={edit(at, 'name')} />
              <TextField
                label="Count"
                placeholder="1"
                value={edits[at]?.count ?? String(creature.entry.count ?? '')}
                onValue={edit(at, 'count')}
              />
            </div>
            <p class="shift">{summary(creature)}</p>
            {creature.entry.attack && <p>{creature.entry.attack}</p>}
            <Remarks kind="problem" texts={creature.problems} />
            <Remarks kind="aside" texts={creature.notes} />
          </div>
        ))}
        {found.length > CARDS_SHOWN && <p class="aside">And {found.length - CARDS_SHOWN} more.</p>}
      </Form>
      <h2>Type them in</h2>
      <p>A character needs only a Name, Con, and Hit Dice with HP. Add AC and an Attack to have its attacks rolled.</p>
      <button type="button" onClick={() => void showSheet()}>
        Show the Roster sheet
      </button>
    </div>
  );
}
