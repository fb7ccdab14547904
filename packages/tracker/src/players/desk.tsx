import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { TABLES } from './ask.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { phonesAt, RelayLine, seatScreen } from './lines.ts';
import { ProposalForm } from './proposal-form.tsx';
import { Knocks } from './seats.tsx';
import { Table } from './table.ts';
import type { PlayersHome } from './use-players.tsx';

interface Props {
  readonly session: Session;
  readonly home: PlayersHome;
  readonly inviting: boolean;
  readonly onInviting: (inviting: boolean) => void;
}

function useTable(session: Session, { campaign, hasScreen }: PlayersHome) {
  const [, redraw] = useState({});
  const [table] = useState(() => new Table(session));
  const [line] = useState(() => new RelayLine(table, campaign, () => redraw({})));
  useLayoutEffect(() => {
    TABLES.set(session, table);
    const stopScreen = hasScreen ? seatScreen(table, campaign) : undefined;
    // The table goes with whichever of the GM's tabs is in use.
    const takeBack = () => line.status.is === 'elsewhere' && line.resume();
    table.subscribe(() => redraw({}));
    addEventListener('focus', takeBack);
    return () => {
      removeEventListener('focus', takeBack);
      stopScreen?.();
      line.hangUp();
      table.stop();
    };
  }, []);
  return { table, line };
}

/** Where the GM hears from the players: who asks to sit down, and what they propose. */
export function Desk({ session, home, inviting, onInviting }: Props) {
  const { table, line } = useTable(session, home);
  const [chosen, setChosen] = useState<string>();
  const { campaign } = session.state;
  const proposing = phonesAt(table).flatMap((seat) => {
    const {
      place,
      waiting: [request],
    } = seat;
    return place && request && request.body.kind !== 'join'
      ? { seat, place, number: request.number, body: request.body }
      : [];
  });
  // One that arrives must not take the place of the one that the GM is reading.
  const shown = proposing.find(({ seat }) => seat.id === chosen) ?? proposing[0];
  useLayoutEffect(() => setChosen(shown?.seat.id), [shown?.seat.id]);

  return (
    <section class="desk" aria-label="Players">
      {line.inUse && line.status.is === 'down' && (
        <p class="notice aside">The relay is out of reach, so the phones are not following. Play goes on here.</p>
      )}
      {!inviting && <Knocks table={table} />}
      {campaign && shown && (
        <div class="notice stack">
          <ProposalForm
            key={`${shown.seat.id} ${shown.number}`}
            {...{ session, campaign, table }}
            seat={shown.seat}
            place={shown.place}
            proposal={shown.body}
          />
          <div class="chips">
            {proposing.map(
              ({ seat, place }) =>
                seat !== shown.seat && (
                  <Button class="chip" onPress={() => setChosen(seat.id)}>
                    {place.player} is waiting too
                  </Button>
                ),
            )}
          </div>
        </div>
      )}
      {inviting && <InviteDialog site={session.site} table={table} line={line} onClose={() => onInviting(false)} />}
    </section>
  );
}
