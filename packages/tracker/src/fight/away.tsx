import { valueOf } from '@woundbook/workbook';
import { Button, type ViewProps } from '../controls.tsx';
import { groupBy, isAlive, namesOf, waitingEncounters } from '../creatures.ts';
import { freshSeed } from '../rolling.ts';
import type { Session } from '../session/session.ts';
import { HideButton } from './sharing.tsx';

export function bringIn(session: Session, label: string, names: readonly string[]): Promise<boolean> {
  return session.log(({ open }) => valueOf(open.bringIn(names, { seed: freshSeed() })), `${label} joins`);
}

/** The encounters that are prepared, and whoever is on the bench. */
export function Away({ session, campaign, onStart }: ViewProps & { onStart: (encounter: string) => void }) {
  const { creatures, fight } = campaign;
  const encounters = waitingEncounters(creatures);
  const benched = creatures.filter((it) => it.encounter === '' && !it.present && isAlive(it));
  if (encounters.length + benched.length === 0) return null;
  const bring = (label: string, names: string[], text = 'Bring in') => (
    <Button class="chip" aria-label={`Bring in ${label}`} onPress={() => bringIn(session, label, names)}>
      {text}
    </Button>
  );
  return (
    <section class="away stack" aria-label="Away">
      <h2>Away</h2>
      {benched.map(({ name }) => (
        <div class="row panel" key={name}>
          <b class="grow">{name}</b>
          {bring(name, [name])}
        </div>
      ))}
      {encounters.map(([encounter, them]) => (
        <div class="row panel" key={encounter}>
          <details class="grow">
            <summary>
              <b>{encounter}</b>{' '}
              <small>
                {groupBy(them, ({ kind }) => kind)
                  .map(([kind, copies]) => (copies.length > 1 ? `${kind} ×${copies.length}` : copies[0]?.name))
                  .join(', ')}
              </small>
            </summary>
            {them.map((it) => (
              <div class="chips" key={it.name}>
                {bring(it.name, [it.name], `Bring in ${it.name}`)}
                <HideButton session={session} creatures={[it]} />
              </div>
            ))}
          </details>
          {fight ? (
            bring(encounter, namesOf(them))
          ) : (
            <Button class="chip" aria-label={`Start the encounter ${encounter}`} onPress={() => onStart(encounter)}>
              Start
            </Button>
          )}
        </div>
      ))}
    </section>
  );
}
