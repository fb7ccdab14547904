import { SelectField } from '@woundbook/ui';
import { eventsFor } from '@woundbook/workbook';
import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ViewProps } from '../controls.tsx';
import { isInPlay, namesOf } from '../creatures.ts';
import { ActionButtons, ActionForm } from './actions.tsx';
import { AreaForm } from './area-form.tsx';
import { AttackForm } from './attack-form.tsx';
import { Chosen } from './chosen.tsx';
import { EffectForm } from './effect-form.tsx';
import type { EntryProps } from './entry.ts';
import { EventForm } from './event-form.tsx';
import { MODE_KEYS, type EntryChoices, type Mode } from './use-entry-choices.ts';

/** The events that have a form or a button of their own. */
const ELSEWHERE = [
  'damage',
  'heal',
  'effect',
  'use',
  'join',
  'leave',
  'initiative',
  'turn',
  'end fight',
  'hide',
  'show',
];

const MORE = 'List the rarer ones too…';

function OtherForm(props: EntryProps) {
  const events = eventsFor(props.campaign.book.rules).filter(({ name }) => !ELSEWHERE.includes(name));
  const [name, setName] = useState('');
  const [all, setAll] = useState(false);
  const event = events.find((it) => it.name === name);
  const listed = events.filter(({ rare }) => all || !rare).map((it) => it.name);
  return (
    <>
      <SelectField
        label="Event"
        value={name}
        onValue={(next) => (next === MORE ? setAll(true) : setName(next))}
        choices={[['', 'Choose one'], ...listed, ...(listed.length < events.length ? [MORE] : [])]}
        hint={event?.summary}
      />
      {event && <EventForm key={name} {...props} event={event} />}
    </>
  );
}

function AttackOrAction({ choices, ...props }: EntryProps & { choices: EntryChoices }) {
  const { actor, action, acting } = choices;
  if (actor && action) return <ActionForm {...props} user={actor} action={action} />;
  const able = props.campaign.creatures.filter((it) => isInPlay(it) && it.weapons.length + it.actions.length > 0);
  const who = (
    <SelectField
      label="Attacker"
      value={actor?.name ?? ''}
      onValue={choices.setActor}
      choices={actor ? namesOf(able) : [['', 'Who attacks?'], ...namesOf(able)]}
    />
  );
  return (
    <>
      {actor?.weapons[0] ? (
        <AttackForm key={actor.name} {...props} attacker={actor} onEntered={choices.afterAttack}>
          {who}
        </AttackForm>
      ) : (
        <>
          <div class="row bare">{who}</div>
          {actor && <p class="aside">{actor.name} has no attack.</p>}
        </>
      )}
      {actor && !acting.includes(actor) && (
        <div class="chips">
          <ActionButtons user={actor} onAction={choices.setAction} />
        </div>
      )}
    </>
  );
}

function EntryForm({ choices, ...props }: EntryProps & { choices: EntryChoices }) {
  const { mode } = choices;
  if (mode === 'Attack') return <AttackOrAction {...props} choices={choices} />;
  if (mode === 'Area') return <AreaForm {...props} />;
  if (mode === 'Effect') return <EffectForm {...props} />;
  if (mode === 'Other') return <OtherForm {...props} />;
  const name = mode === 'Heal' ? 'heal' : 'damage';
  return <EventForm {...props} event={eventsFor(props.campaign.book.rules).find((it) => it.name === name)!} />;
}

/** Where every entry is made. */
export function Dock({
  choices,
  firstField,
  ...view
}: ViewProps & { choices: EntryChoices; firstField: RefObject<HTMLInputElement> }) {
  const { serial, mode, chosen, acting, restart } = choices;
  return (
    <section class="dock" aria-label="Log an entry">
      <div class="wb-segments modes" role="group" aria-label="Kind of entry">
        {Object.entries(MODE_KEYS).map(([name, key]) => (
          <Button
            keys={key}
            title={`Key: ${key}`}
            aria-pressed={name === mode}
            onPress={() => choices.setMode(name as Mode)}
          >
            {name}
          </Button>
        ))}
      </div>
      <div class="entry stack">
        <EntryForm
          key={serial}
          {...view}
          choices={choices}
          targets={namesOf(chosen)}
          firstField={firstField}
          onEntered={restart}
        />
        <Chosen
          {...view}
          creatures={chosen.length > 0 ? chosen : acting}
          onAction={choices.setAction}
          onEntered={restart}
        />
      </div>
    </section>
  );
}
