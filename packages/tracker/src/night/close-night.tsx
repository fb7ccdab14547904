import type { CreatureStatus } from '@woundbook/engine';
import { CheckField } from '@woundbook/ui';
import { bookOfNight } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Button, Form, toggled, type ViewProps } from '../controls.tsx';
import { groupBy, isAlive, isReadable, namesOf } from '../creatures.ts';
import { openBook, type CampaignState } from '../session/campaign.ts';
import { carryOut, type Command } from '../session/commands.ts';
import { reasonOf } from '../session/session.ts';
import { someNames } from '../wording.ts';

const bands = (creatures: readonly CreatureStatus[]) =>
  groupBy(creatures.filter(isReadable), (it) => it.encounter || it.side);

function BringBack({ session, campaign: { book, creatures } }: ViewProps) {
  const [night, setNight] = useState<CampaignState | null>();
  const fail = (thrown: unknown) => session.say({ text: `Not brought back. ${reasonOf(thrown)}`, failed: true });

  async function look() {
    const title = (await session.store.listNights()).at(-1);
    setNight(title === undefined ? null : openBook(bookOfNight(await session.store.readNight(title), book.rules)));
  }

  if (night === undefined) return <Button onPress={() => look().catch(fail)}>Bring back someone left behind</Button>;
  const here = new Set(namesOf(creatures));
  const taken = new Set(night?.creatures.filter(({ name }) => here.has(name)).map(({ row }) => row));
  const left = bands(night?.creatures.filter(({ row }) => !taken.has(row)) ?? []);
  if (!night || left.length === 0) return <p class="aside">Nobody is missing from the last closed night.</p>;
  return (
    <div class="chips">
      {left.map(([band, them]) => (
        <Button
          onPress={() => session.command(`Bring back ${band}`, ({ open }) => open.bringBack(night.open, namesOf(them)))}
        >
          Bring back {band}
        </Button>
      ))}
    </div>
  );
}

export function CloseNight({ session, campaign }: ViewProps) {
  const { creatures } = campaign;
  const [leaving, setLeaving] = useState<string[]>([]);
  const [closings, setClosings] = useState(0);
  const all = bands(creatures);
  const gone = all.filter(([band]) => leaving.includes(band)).flatMap(([, them]) => them);
  const played = session.played || campaign.fight !== undefined;
  const ready = (played || gone.length > 0) && session.state.pending.length === 0;

  async function close() {
    const closing: Command = ({ open }) => open.closeNight({ leaving: namesOf(gone) });
    if (!ready || !(await session.closeNight((now) => carryOut(closing, now).splices))) return;
    setLeaving([]);
    setClosings(closings + 1);
  }

  return (
    <section class="stack" aria-label="Close the night">
      <h2>Close the night</h2>
      <p>
        Keeps tonight's log as a closed night, and starts a new one with everyone as they are now. Do this before anyone
        gains a level, or a ruling changes.
      </p>
      <Form onSubmit={close}>
        {all.map(([band, them]) => (
          <CheckField key={band} checked={leaving.includes(band)} onChecked={() => setLeaving(toggled(leaving, band))}>
            <span>
              Leave {band} behind{' '}
              <small class="aside">{them.some(isAlive) ? someNames(namesOf(them)) : 'all dead'}</small>
            </span>
          </CheckField>
        ))}
        {gone.some((it) => it.inParty) && <p class="problem">This takes the party off the roster.</p>}
        {!played && <p class="aside">Nothing has been logged tonight.</p>}
        <div class="chips">
          <button class="primary" aria-disabled={!ready}>
            Close the night
          </button>
          <BringBack key={closings} session={session} campaign={campaign} />
        </div>
      </Form>
    </section>
  );
}
