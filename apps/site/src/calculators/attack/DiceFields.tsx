import { capitalized } from '@woundbook/ui';
import type { Form } from '../form/address.ts';
import { Text } from '../form/Fields.tsx';
import { freshSeed, useFields } from '../form/use-form.ts';
import type { Asked } from './answer.ts';

/** The changes that roll every die afresh. */
function rollAgain(form: Form): Form {
  const typed = Object.keys(form).filter((key) => key.startsWith('roll.'));
  return { ...Object.fromEntries(typed.map((key) => [key, ''])), seed: freshSeed() };
}

function Faces({ asked: { faces, dice } }: { readonly asked: Asked }) {
  const { form, set } = useFields();
  const natural = Number(form['roll.attack'] || dice[0]?.rolled);
  const spans = [...new Set(faces)].map((face) => {
    const [first, last] = [faces.indexOf(face) + 1, faces.lastIndexOf(face) + 1];
    return { face, text: `${first === last ? first : `${first}–${last}`} ${face}` };
  });
  return (
    <div class="wb-stack">
      <div class="calc-faces" role="group" aria-label="Pick the natural attack roll">
        {faces.map((face, at) => (
          <button
            key={at}
            type="button"
            data-face={face}
            aria-label={`${at + 1}, ${face}`}
            aria-pressed={at + 1 === natural}
            onClick={() => set({ 'roll.attack': String(at + 1) })}
          >
            {at + 1}
          </button>
        ))}
      </div>
      <ul class="calc-legend">
        {spans.map(({ face, text }) => (
          <li key={face}>
            <i data-face={face} /> {text}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function DiceFields({ asked }: { readonly asked: Asked }) {
  const { form, set } = useFields();
  return (
    <>
      {asked.faces.length > 0 && <Faces asked={asked} />}
      <div class="wb-fields">
        {asked.dice.map(({ key, label, dice, rolled, min }) => (
          <Text
            key={key}
            name={key}
            label={`${capitalized(label)} ${dice.replace(/^1(?=d\d+$)/, '')}`}
            placeholder={`rolled ${rolled}`}
            digits={min >= 0}
          />
        ))}
      </div>
      <div class="wb-actions">
        <button type="button" class="wb-button primary" onClick={() => set(rollAgain(form))}>
          Roll for me
        </button>
        <p class="wb-hint">Type your own totals. A blank is rolled for you.</p>
      </div>
    </>
  );
}
