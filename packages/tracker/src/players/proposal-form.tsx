import { weighProposal, type Proposal } from '@woundbook/engine/sheet';
import { capitalized, SelectField, signed, TextField } from '@woundbook/ui';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Chip, Citations, Form, Remarks, toggled, type ViewProps } from '../controls.tsx';
import { typed } from '../entries.ts';
import { isFlawed } from '../fight/entry.ts';
import { PreviewBox, Shifts } from '../fight/preview.tsx';
import { freshSeed } from '../rolling.ts';
import { refusalInForm, remarkInForm } from '../wording.ts';
import { describe } from './messages.ts';
import type { Place, Seat, Table } from './table.ts';

const NUMBERS = { total: 'Initiative', attackBonus: 'To hit', damageBonus: 'To damage' };
const WORDS = { amount: 'Amount', dice: 'Dice', details: 'Details' };
const LABELS: Readonly<Record<string, string>> = { ...NUMBERS, ...WORDS };

const FIELDS: Partial<Record<Proposal['kind'], readonly string[]>> = {
  initiative: ['total'],
  attack: ['attackBonus', 'damageBonus'],
  damage: Object.keys(WORDS),
  heal: Object.keys(WORDS),
};

/** What the GM has typed over a proposal. */
interface Changes {
  readonly fields: Readonly<Record<string, string>>;
  readonly rolls: Readonly<Record<string, string>>;
  readonly aim?: { readonly target: string } | { readonly targets: readonly string[] };
}

const NONE: Changes = { fields: {}, rolls: {} };

/** A blank die is rolled here. The engine refuses what is no number. */
function withChanges(proposal: Proposal, { fields, rolls, aim }: Changes): Proposal {
  const values = Object.entries(fields).map(([key, text]) => [key, key in NUMBERS ? typed(text) : text.trim()]);
  const totals = Object.entries({ ...proposal.rolls, ...rolls }).map(([label, it]) => [label, typed(String(it))]);
  const kept = Object.fromEntries(totals.filter(([, total]) => total !== '')) as Proposal['rolls'];
  return { ...proposal, ...Object.fromEntries(values), ...aim, rolls: kept } as Proposal;
}

/** Enter would do nothing where it is, so it may as well accept. It is never taken from an entry that is being typed. */
function isIdle(): boolean {
  const focused = document.activeElement;
  if (document.querySelector('dialog[open]')) return false;
  if (!focused?.matches('input, select, textarea')) return !focused?.matches(':focus-visible');
  return focused.matches('form:has(.primary[aria-disabled=true]) [data-takes-keys] input:placeholder-shown');
}

interface Props extends ViewProps {
  readonly table: Table;
  readonly seat: Seat;
  readonly place: Place;
  readonly proposal: Proposal;
}

/** One proposal, with what it would do. */
export function ProposalForm({ session, campaign, table, seat, place, proposal }: Props) {
  const [seed] = useState(freshSeed);
  const [changes, setChanges] = useState(NONE);
  const [changing, setChanging] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const draft = useMemo(() => withChanges(proposal, changes), [changes]);
  const result = useMemo(() => weighProposal(campaign.open, place.character, draft, seed), [campaign, draft]);
  const done = result.ok ? result.value : undefined;
  const isOff = !done || isFlawed(result) || seat.busy;
  const isEarly = done && draft.kind === 'initiative' && table.isEarly(seat);

  useLayoutEffect(() => {
    if (isIdle()) root.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, [campaign]);

  const totals = { ...Object.fromEntries(done?.dice.map((it) => [it.label, it.total]) ?? []), ...proposal.rolls };
  const rolledHere = done?.dice.filter(({ given }) => !given).map(({ label, total }) => `${label} ${total}`) ?? [];
  const inSight = () => campaign.open.playersView().creatures.map(({ name }) => name);
  const change = (part: 'fields' | 'rolls', key: string) => (text: string) =>
    setChanges({ ...changes, [part]: { ...changes[part], [key]: text } });

  return (
    <Form onSubmit={() => isOff || table.accept(seat, seed, changes === NONE ? undefined : draft)}>
      <div class="row proposal" ref={root}>
        <p class="grow" role="status">
          <b>{place.player}:</b> {place.character} {describe(draft)}
          {draft.kind === 'attack' && extrasOf(draft)}.
        </p>
        <button class="primary" aria-disabled={isOff} aria-keyshortcuts="Y">
          Accept
        </button>
        <Button aria-expanded={changing} onPress={() => setChanging(!changing)}>
          Change
        </Button>
        <Button off={seat.busy} onPress={() => table.decline(seat)}>
          Decline
        </Button>
      </div>
      {changing && (
        <div class="wb-fields">
          {draft.kind === 'attack' && (
            <SelectField
              label="Target"
              value={draft.target}
              onValue={(target) => setChanges({ ...changes, aim: { target } })}
              choices={inSight()}
            />
          )}
          {FIELDS[draft.kind]?.map((key) => (
            <TextField
              label={LABELS[key]!}
              value={changes.fields[key] ?? String((Reflect.get(proposal, key) as string | number | undefined) ?? '')}
              onValue={change('fields', key)}
            />
          ))}
          {Object.keys({ ...totals, ...changes.rolls }).map((label) => (
            <TextField
              key={label}
              label={capitalized(label)}
              placeholder="Blank rolls it"
              value={changes.rolls[label] ?? String(totals[label])}
              onValue={change('rolls', label)}
            />
          ))}
        </div>
      )}
      {changing && draft.kind === 'action' && (
        <div class="chips" role="group" aria-label="Targets">
          {inSight().map((name) => (
            <Chip
              on={draft.targets.includes(name)}
              onToggle={() => setChanges({ ...changes, aim: { targets: toggled(draft.targets, name) } })}
            >
              {name}
            </Chip>
          ))}
        </div>
      )}
      <PreviewBox label="Proposal">
        {!result.ok && <p class="problem">{refusalInForm(result.error, LABELS)}</p>}
        {done && <Shifts before={campaign.creatures} after={done.creatures} />}
        {done && <p>{isEarly ? 'It is kept for when you start the fight.' : done.text}</p>}
        {rolledHere.length > 0 && <p class="aside">Rolled here: {rolledHere.join(', ')}.</p>}
        {done && <Remarks kind="aside" texts={done.lines.flatMap((line) => line.remarks.map(remarkInForm))} />}
        {done && <Citations session={session} lines={[{ rules: done.steps.map(({ rule }) => rule) }, ...done.lines]} />}
      </PreviewBox>
    </Form>
  );
}

/** What the player claims beyond the dice, which the GM must be able to see to allow. */
function extrasOf({
  bonus,
  attackBonus,
  damageBonus,
  precision,
  flatFooted,
  powerAttack,
}: Proposal & { kind: 'attack' }): string {
  const extras = [
    bonus !== undefined && `at ${signed(bonus)}`,
    attackBonus && `${signed(attackBonus)} to hit`,
    damageBonus && `${signed(damageBonus)} to damage`,
    powerAttack && 'trading attack for damage',
    flatFooted && 'flat-footed',
    precision && 'with precision damage',
  ];
  return ['', ...extras.filter(Boolean)].join(', ');
}
