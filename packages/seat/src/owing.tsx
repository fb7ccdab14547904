import type { SeatSheet } from '@woundbook/engine/sheet';
import type { Ask } from '@woundbook/tracker/players';
import { InitiativeForm, NumbersForm } from './numbers-form.tsx';
import type { Seating } from './seating.ts';

interface Props {
  readonly seating: Seating;
  readonly sheet: SeatSheet;
}

const NATURAL = { label: 'The d20, with no bonus', min: 1, max: 20, required: true };

function Asked({ seating, sheet, ask: { id, what } }: Props & { ask: Ask }) {
  const reply = (total: number) => seating.reply(id, total);
  const off = seating.answer !== undefined;
  return (
    <section class="owed stack" aria-label="The GM asks">
      <h2>Roll {what === 'initiative' ? what : what === 'save' ? 'a saving throw' : `a ${what} save`}</h2>
      {what === 'initiative' ? (
        <InitiativeForm init={sheet.init} off={off} onSend={reply} />
      ) : (
        <NumbersForm wanted={() => [NATURAL]} off={off} onSend={(totals) => reply(totals[NATURAL.label]!)} />
      )}
    </section>
  );
}

/** The rolls that the GM or the rules are waiting for. */
export function Owing({ seating, sheet }: Props) {
  const ask = seating.state?.ask;
  const round = seating.state?.view?.round ?? 0;
  const isSent = (name: string) => seating.requests.some(({ body }) => body.kind === 'due' && body.name === name);
  return (
    <>
      {ask && <Asked key={ask.id} seating={seating} sheet={sheet} ask={ask} />}
      {sheet.owes.map(({ name, choice, moves, dice }) => (
        <section key={`${round} ${name}`} class="owed stack" aria-label={`This turn: ${name}`}>
          <h2>{name === 'act' ? `If you act: ${moves.join(', ')}` : `${choice ? 'You may' : 'Due now'}: ${name}`}</h2>
          <NumbersForm
            wanted={() => dice}
            verb={name === 'act' ? 'I act' : 'Send'}
            off={seating.isFull || isSent(name)}
            onSend={(rolls) => seating.request({ kind: 'due', name, round, rolls })}
          />
        </section>
      ))}
    </>
  );
}
