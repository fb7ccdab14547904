import { useState } from 'preact/hooks';
import { Button, Dialog, type ViewProps } from '../controls.tsx';
import { isInPlay, namesOf, nextEncounter, partySide, waitingEncounters } from '../creatures.ts';
import type { Entries } from '../session/session.ts';
import { someNames } from '../wording.ts';
import { bringIn, nextRound, nextTurn, previousTurn, wait } from './turns.ts';

interface Props extends ViewProps {
  /** Logs rows that pass the turn on. */
  readonly pass: (entries: Entries, label: string) => void;
  readonly onStart: (encounter: string) => void;
}

function BetweenFights({ campaign: { creatures }, pass, onStart }: Props) {
  const side = partySide(creatures);
  const foesHere = creatures.some((it) => isInPlay(it) && it.side !== side);
  const encounter = foesHere ? '' : nextEncounter(creatures);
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
  const side = partySide(creatures);
  const won = !creatures.some((it) => isInPlay(it) && it.side !== side);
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
              {item('Delay', `${someNames(current)} will take this turn later.`, () =>
                pass((now) => wait(now, current, 'delay'), 'Delay'),
              )}
              {item('Ready', `${someNames(current)} will act when something happens.`, () =>
                pass((now) => wait(now, current, 'ready'), 'Ready'),
              )}
            </>
          )}
          {item('Next round', 'Passes over the turns that are left in this one.', () => pass(nextRound, 'Next round'))}
          {item('End the fight', 'Clears the order, and sends its encounters away.', endFight)}
          {waitingEncounters(creatures).map(([name, them]) =>
            item(`Bring in ${name}`, someNames(namesOf(them)), () =>
              session.log((now) => bringIn(now, namesOf(them)), `${name} joins`),
            ),
          )}
        </Dialog>
      )}
    </div>
  );
}
