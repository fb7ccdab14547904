import type { CreatureStatus, EntryRequest, EventInfo, RollNeeded } from '@woundbook/engine';
import { SelectField, TextField, type Choice } from '@woundbook/ui';
import { detailChoices } from '@woundbook/workbook';
import { useRef } from 'preact/hooks';
import { Button, Chip, Form, toggled } from '../controls.tsx';
import { typed } from '../entries.ts';
import { badRoll, describeNeeds } from '../rolling.ts';
import { someNames } from '../wording.ts';
import { isFlawed, PICK_SOMEONE, rowsOf, useDraft, usePreview, type EntryProps } from './entry.ts';
import { Preview } from './preview.tsx';

const BLANK = {
  amount: '',
  multiplier: '',
  words: [] as string[],
  details: '',
  dice: '',
  roll: '',
  source: '',
  more: false,
};

const isMultiplier = (word: string) => /x\d$/.test(word);

function toEntry(event: EventInfo, targets: readonly string[], draft: typeof BLANK): EntryRequest {
  return {
    targets: event.everyone ? [] : targets,
    event: event.name === 'damage' ? undefined : event.name,
    amount: typed(draft.amount),
    dice: typed(draft.dice),
    details: [draft.multiplier, ...draft.words, draft.details.trim()],
    roll: typed(draft.roll),
    source: draft.source.trim(),
    pay: event.name === 'damage',
  };
}

function sourcesIn(creatures: readonly CreatureStatus[]): Choice[] {
  const sources = creatures.flatMap(({ name, present, weapons }) =>
    !present ? [] : weapons.length > 1 ? weapons.flatMap(({ source }) => source || []) : [name],
  );
  return [['', 'Not given'], ...new Set(sources)];
}

/** A typed roll must settle the row, or what it leaves open would wait unseen in the log. */
function rollProblem(roll: string, needs: readonly RollNeeded[]): string | undefined {
  if (!needs[0] || roll.trim() === '') return undefined;
  return (/^[\s0]+$/.test(roll) && badRoll(roll, needs[0])) || `Also type ${describeNeeds(needs)}, after a comma.`;
}

interface Props extends EntryProps {
  readonly event: EventInfo;
  /** Details that the entry always has. */
  readonly given?: string | undefined;
}

/** Logs one event, showing first what it would do. Its fields follow from what the event takes. */
export function EventForm({ event, targets, firstField, onEntered, given, ...view }: Props) {
  const [draft, edit] = useDraft({ ...BLANK, words: given ? [given] : [] });
  const entry = toEntry(event, targets, draft);
  const result = usePreview(view, event.everyone || targets.length > 0 ? entry : undefined);
  const lines = result?.ok ? result.value.lines : [];
  const needs = lines.flatMap((line) => line.needs);
  const problem = rollProblem(draft.roll, needs);
  const awaitsAmount = result?.ok === false && result.error.problem.column === 'amount' && draft.amount.trim() === '';

  const choices = given ? [] : detailChoices(event.details);
  const multipliers = choices.filter(isMultiplier);
  const isStrike = multipliers.length > 0;
  const takesDice = isStrike || event.details.some((word) => word.startsWith('caster level'));
  const folds = isStrike || event.name === 'heal';
  const open = !folds || draft.more || draft.dice !== '' || draft.source !== '' || isFlawed(result);
  const labels = { amount: isStrike ? 'Damage' : 'Amount', source: isStrike ? 'Attacker' : 'Source' };

  const caughtOut = choices.includes('flat-footed') ? view.campaign.open.yetToAct() : [];
  const isCaughtOut = targets.some((name) => caughtOut.includes(name)) && !draft.words.includes('flat-footed');

  const diceField = useRef<HTMLInputElement>(null);

  function submit() {
    if (isFlawed(result)) return diceField.current?.focus();
    if (!result?.ok || problem) return;
    void view.session.log(
      rowsOf(entry),
      [!event.everyone && someNames(targets), entry.event, draft.amount.trim()].filter(Boolean).join(' '),
    );
    onEntered();
  }

  return (
    <Form onSubmit={submit}>
      <div class="row" data-takes-keys>
        {event.amount && (
          <TextField
            label={labels.amount}
            placeholder={isStrike ? 'as rolled' : event.amount}
            digits={!open}
            value={draft.amount}
            onValue={edit('amount')}
            inputRef={firstField}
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
          <Button aria-expanded={open} onPress={() => edit('more')(!open)}>
            Details
          </Button>
        )}
        <button class="primary" aria-disabled={!result?.ok || isFlawed(result) || !!problem}>
          {needs.length > 0 && draft.roll.trim() === '' ? 'Roll and log' : 'Log'}
        </button>
      </div>
      {(needs.length > 0 || draft.roll !== '') && (
        <TextField
          label={needs.length > 0 ? `Roll ${describeNeeds(needs)}` : 'Roll'}
          placeholder="Blank has it rolled"
          hint={needs.length > 1 && Number(entry.amount) > 1 && "Type all of one creature's dice, then the next one's."}
          value={draft.roll}
          onValue={edit('roll')}
        />
      )}
      <Preview
        {...view}
        result={result}
        labels={labels}
        problem={problem}
        prompt={
          !result
            ? PICK_SOMEONE
            : awaitsAmount && `For ${event.everyone ? 'everyone' : someNames(targets)}, type ${event.amount}.`
        }
      />
      {isCaughtOut && !open && (
        <p class="aside">It has yet to act. If this is an attack, pick “flat-footed” under Details.</p>
      )}
      {open && takesDice && (
        <div class="row">
          <TextField label="Dice" placeholder="2d6" value={draft.dice} onValue={edit('dice')} inputRef={diceField} />
          <TextField
            label="Other details"
            placeholder={isStrike ? 'fire, magic' : 'caster level 9'}
            value={draft.details}
            onValue={edit('details')}
          />
          {isStrike && (
            <SelectField
              label="Attacker"
              value={draft.source}
              onValue={edit('source')}
              choices={sourcesIn(view.campaign.creatures)}
            />
          )}
        </div>
      )}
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
      {(event.name === 'temp' || draft.words.includes('temp')) && event.name !== 'set' && (
        <TextField label="Source" placeholder="aid" value={draft.source} onValue={edit('source')} />
      )}
    </Form>
  );
}
