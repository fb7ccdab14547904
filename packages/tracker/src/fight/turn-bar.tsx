import type { LogEntry, OpenCampaign, Result } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Button, Dialog, type ViewProps } from '../controls.tsx';
import { isFoeInPlay, namesOf, nextEncounter, waitingEncounters } from '../creatures.ts';
import type { Entries } from '../session/session.ts';
import { someNames } from '../wording.ts';
import { bringIn } from './away.tsx';

const asking =
  (ask: (open: OpenCampaign) => Result<LogEntry[]>): Entries =>
  ({ open }) =>
    valueOf(ask(open));
const nextTurn = asking((open) => open.nextTurn());
const previousTurn = asking((open) => open.previousTurn());
const nextRound = asking((open) => open.nextRound());
const wait = (how: 'delay' | 'ready') => asking((open) => open.wait(how));

interface Props extends ViewProps {
  /** Logs rows that pass the turn on. */
  readonly pass: (entries: Entries, label: string) => void;
  readonly onStart: (encounter: string) => void;
}

function BetweenFights({ campaign: { creatures }, pass, onStart }: Props) {
  const encounter = creatures.some(isFoeInPlay) ? '' : nextEncounter(creatures);
  return (
    <div class="row turn-bar">
      <Button class="primary grow" keys="N" onPress={() => onStart(encounter)}>
        {encounter ? `Start ${encounter}` : 'Roll initiative'}
      </Button>
      <Button onPress={() => pass(nextRound, 'Next round')}>Next round</Button>
    </div>
  );
}

export function TurnBar(props: Props) {
  const { session, campaign, pass } = props;
  const { fight, creatures, open } = campaign;
  const [menu, setMenu] = useState(false);
  if (!fight) return <BetweenFights {...props} />;
  const { round, current, next } = fight;
  const won = !creatures.some(isFoeInPlay);
  const endFight = () => pass((now) => now.open.endFight(), 'End the fight');
  const item = (label: string, hint: string, run: () => unknown) => (
    <Button
      class="item"
      onPress={() => {
        setMenu(false);
        run();
      }}
    >
      <b>{label}</b> <small>{hint}</small>
    </Button>
  );
  return (
    <div class="row turn-bar">
      <p class="grow turn" role="status" aria-label="Turn">
        <small>
          Round {round}
          {next.length > 0 && <span class="up-next"> · next {someNames(next)}</span>}
        </small>{' '}
        <b>{someNames(current) || 'Between turns'}</b>
      </p>
      {won && <Button onPress={endFight}>End the fight</Button>}
      <Button
        aria-label="Previous turn"
        title="Previous turn"
        keys="P"
        off={!open.previousTurn().ok}
        onPress={() => pass(previousTurn, 'Previous turn')}
      >
        ‹
      </Button>
      <Button class="primary" keys="N" onPress={() => pass(nextTurn, 'Next turn')}>
        Next turn
      </Button>
      <Button
        aria-label="More for this turn"
        title="Delay, ready, reinforce or end"
        aria-haspopup="dialog"
        onPress={() => setMenu(true)}
      >
        …
      </Button>
      {menu && (
        <Dialog title={`Round ${round}`} onClose={() => setMenu(false)}>
          {current.length > 0 && (
            <>
              {item('Delay', `${someNames(current)} will take this turn later.`, () => pass(wait('delay'), 'Delay'))}
              {item('Ready', `${someNames(current)} will act when something happens.`, () =>
                pass(wait('ready'), 'Ready'),
              )}
            </>
          )}
          {item('Next round', 'Passes over the turns that are left in this one.', () => pass(nextRound, 'Next round'))}
          {item('End the fight', 'Clears the order, and sends its encounters away.', endFight)}
          {waitingEncounters(creatures).map(([name, them]) =>
            item(`Bring in ${name}`, someNames(namesOf(them)), () => bringIn(session, name, namesOf(them))),
          )}
        </Dialog>
      )}
    </div>
  );
}
