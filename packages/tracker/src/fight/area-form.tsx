import { CheckField, TextField } from '@woundbook/ui';
import { useRef } from 'preact/hooks';
import { Form } from '../controls.tsx';
import { typed } from '../entries.ts';
import { someNames } from '../wording.ts';
import { isFlawed, rowsOf, useDraft, usePreview, type EntryProps } from './entry.ts';
import { Preview } from './preview.tsx';
import { SaveFields, saveOf, SaveResults, type Saves } from './saves.tsx';

const BLANK = { amount: '', dice: '', negates: false, saves: { kind: 'Reflex', dc: '', rolls: {} } as Saves };

/** One amount for several targets, each of whom fails or saves. It is one row of the log. */
export function AreaForm({ targets, firstField, onEntered, ...view }: EntryProps) {
  const [{ amount, dice, negates, saves }, edit] = useDraft(BLANK);
  // Damage of no stated kind would otherwise count as a weapon's, and meet DR.
  const details = typeof typed(amount) === 'number' ? ['spell', 'area'] : ['area'];
  const save = saveOf(saves, targets, negates ? 'negates' : 'half');
  const entry = { targets, amount: typed(amount), dice: typed(dice), details, save };
  const result = usePreview(view, targets.length > 0 ? entry : undefined);
  const asksDice = dice !== '' || isFlawed(result);

  const diceField = useRef<HTMLInputElement>(null);

  function submit() {
    if (isFlawed(result)) return diceField.current?.focus();
    if (!result?.ok) return;
    void view.session.log(rowsOf(entry), `${someNames(targets)} ${amount}`);
    onEntered();
  }

  return (
    <Form onSubmit={submit}>
      <div class="row" data-takes-keys>
        <TextField label="Damage" placeholder="25 fire" value={amount} onValue={edit('amount')} inputRef={firstField} />
        <SaveFields saves={saves} onSaves={edit('saves')} />
        <button class="primary" aria-disabled={!result?.ok || isFlawed(result)}>
          Log
        </button>
      </div>
      <SaveResults saves={saves} onSaves={edit('saves')} targets={targets} {...view} />
      {asksDice && (
        <TextField label="Dice" placeholder="8d6" value={dice} onValue={edit('dice')} inputRef={diceField} />
      )}
      <Preview
        {...view}
        result={result}
        labels={{ amount: 'Damage' }}
        prompt={
          targets.length === 0
            ? 'Pick everyone in the area.'
            : amount.trim() === '' && 'Type the damage as rolled, with its kind.'
        }
      />
      {saves.kind && (
        <CheckField checked={negates} onChecked={edit('negates')}>
          A save negates it, rather than halving it
        </CheckField>
      )}
    </Form>
  );
}
