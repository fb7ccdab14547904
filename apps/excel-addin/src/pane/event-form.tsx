import { preview, type EventInfo, type LogEntry } from '@woundbook/engine';
import { detailChoices, valueOf } from '@woundbook/workbook';
import type { Ref } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  Chip,
  Citations,
  Form,
  Remarks,
  SelectField,
  TextField,
  toggled,
  type Choice,
  type ViewProps,
} from './controls.tsx';
import { Shifts } from './pools.tsx';
import { addressed, describeNeeds, typed, withRolls } from './rolling.ts';
import type { OpenCampaign } from './open-campaign.ts';

const BLANK = { amount: '', multiplier: '', words: [] as string[], details: '', dice: '', roll: '', source: '' };
type Draft = typeof BLANK;

const LINES_TOLD = 8;
const isMultiplier = (word: string) => /x\d$/.test(word);

function toEntry(event: EventInfo, { multiplier, words, ...draft }: Draft): LogEntry {
  const details = [multiplier, ...words, draft.details.trim()].filter(Boolean).join(', ');
  const cells = {
    event: event.name === 'damage' ? '' : event.name,
    amount: typed(draft.amount),
    dice: typed(draft.dice),
    details,
    roll: typed(draft.roll),
    source: draft.source.trim(),
  };
  return Object.fromEntries(Object.entries(cells).filter(([, value]) => value !== ''));
}

function sourcesIn({ creatures }: OpenCampaign): Choice[] {
  const sources = creatures.flatMap(({ name, weapons }) =>
    weapons.length > 1 ? weapons.map((weapon) => `${name}: ${weapon.name}`) : [name],
  );
  return [['', 'Not given'], ...new Set(sources)];
}

interface Props extends ViewProps {
  readonly event: EventInfo;
  readonly targets: readonly string[];
  readonly amountRef?: Ref<HTMLInputElement>;
  readonly onLogged?: () => void;
}

/** Logs one event, showing first what it would do. Its fields follow from what the event takes. */
export function EventForm({ session, campaign, event, targets, amountRef, onLogged }: Props) {
  const [draft, setDraft] = useState(BLANK);
  const [expanded, setExpanded] = useState(false);
  const edit = (field: keyof Draft) => (value: string | string[]) => setDraft((now) => ({ ...now, [field]: value }));
  // While an entry is being written, previewing it on the campaign that it leads to would be wasted work.
  const [pinned, setPinned] = useState<OpenCampaign>();
  const { shortened, creatures } = pinned ?? campaign;

  const entry = toEntry(event, draft);
  const aimed = event.everyone || targets.length > 0;
  const entries = event.everyone ? [entry] : addressed(entry, targets);
  const result = useMemo(
    () => (aimed ? preview(shortened, entries) : undefined),
    [shortened, aimed, JSON.stringify(entries)],
  );
  const lines = result?.ok ? result.value.lines : [];
  const needs = lines.flatMap((line) => line.needs);
  const problems = lines.flatMap((line) => line.problems);
  const rollsForGm = needs.length > 0 && draft.roll.trim() === '';
  const awaitsAmount = result?.ok === false && result.error.field === 'Amount' && draft.amount.trim() === '';

  const choices = detailChoices(event.details);
  const multipliers = choices.filter(isMultiplier);
  const isStrike = multipliers.length > 0;
  const takesDice = isStrike || event.details.some((word) => word.startsWith('caster level'));
  const folds = isStrike || event.name === 'heal';
  const open = !folds || expanded || problems.length > 0 || draft.dice !== '';

  async function submit() {
    if (!result?.ok || pinned) return;
    const rolled = rollsForGm ? valueOf(withRolls(shortened, entry, targets)) : entries;
    setPinned(campaign);
    const logged = await session.log(rolled);
    setPinned(undefined);
    if (!logged) return;
    setDraft((now) => (now === draft ? BLANK : now));
    onLogged?.();
  }

  return (
    <Form onSubmit={submit}>
      <div class="row">
        {event.amount && (
          <TextField
            label={isStrike ? 'Damage' : 'Amount'}
            placeholder={isStrike ? 'as rolled' : event.amount}
            value={draft.amount}
            onValue={edit('amount')}
            inputRef={amountRef}
          />
        )}
        {isStrike && (
          <SelectField
            label="Critical"
            value={draft.multiplier}
            onValue={edit('multiplier')}
            choices={[['', 'no'], ...multipliers]}
          />
        )}
        {folds && (
          <button type="button" aria-expanded={open} onClick={() => setExpanded(!open)}>
            More
          </button>
        )}
        <button class="primary" aria-disabled={!result?.ok || session.state.busy}>
          {rollsForGm ? 'Roll and log' : 'Log'}
        </button>
      </div>
      {open && choices.length > 0 && (
        <div class="chips" role="group" aria-label="Details">
          {choices
            .filter((word) => !isMultiplier(word))
            .map((word) => (
              <Chip on={draft.words.includes(word)} onToggle={() => edit('words')(toggled(draft.words, word))}>
                {word}
              </Chip>
            ))}
        </div>
      )}
      {open && takesDice && (
        <div class="row">
          <TextField label="Dice" placeholder="2d6" value={draft.dice} onValue={edit('dice')} />
          <TextField
            label="Other details"
            placeholder={isStrike ? 'fire, magic' : 'caster level 9'}
            value={draft.details}
            onValue={edit('details')}
          />
          {isStrike && (
            <SelectField label="Attacker" value={draft.source} onValue={edit('source')} choices={sourcesIn(campaign)} />
          )}
        </div>
      )}
      {(event.name === 'temp' || draft.words.includes('temp')) && event.name !== 'set' && (
        <TextField label="Source" placeholder="aid" value={draft.source} onValue={edit('source')} />
      )}
      {(needs.length > 0 || draft.roll !== '') && (
        <TextField
          label={needs.length > 0 ? `Roll ${describeNeeds(needs)}` : 'Roll'}
          placeholder="Leave blank to have it rolled"
          value={draft.roll}
          onValue={edit('roll')}
        />
      )}
      <div class="preview" role="status" aria-label="Preview">
        {!result && <p class="aside">Pick a creature, or several.</p>}
        {awaitsAmount && (
          <p class="aside">
            For {targets.join(', ') || 'everyone'}, type {event.amount}.
          </p>
        )}
        {result?.ok === false && !awaitsAmount && <p class="problem">{result.error.message}</p>}
        {result?.ok && <Shifts before={creatures} after={result.value.creatures} />}
        {lines.slice(0, LINES_TOLD).map(({ text }) => (
          <p>{text}</p>
        ))}
        <Remarks kind="problem" texts={problems.slice(0, LINES_TOLD)} />
        <Remarks
          kind="aside"
          texts={needs.length > 0 ? [] : lines.flatMap((line) => line.reminders).slice(0, LINES_TOLD)}
        />
        <Citations lines={lines} />
      </div>
    </Form>
  );
}

/** An {@link EventForm} under a choice of events. */
export function AnyEventForm({ events, ...props }: Omit<Props, 'event'> & { events: readonly EventInfo[] }) {
  const [name, setName] = useState('');
  const event = events.find((it) => it.name === name) ?? events[0];
  if (!event) return null;
  return (
    <div class="stack">
      <SelectField label="Event" value={event.name} onValue={setName} choices={events.map((it) => it.name)} />
      <p class="aside">{event.summary}</p>
      <EventForm key={event.name} event={event} {...props} />
    </div>
  );
}
