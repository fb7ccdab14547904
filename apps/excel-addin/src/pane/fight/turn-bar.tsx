import type { CreatureStatus } from '@woundbook/engine';
import type { ViewProps } from '../controls.tsx';
import { neighbour, rollInitiative } from '../order.ts';

interface Props extends ViewProps {
  readonly order: readonly CreatureStatus[];
  readonly current: CreatureStatus | undefined;
}

export function TurnBar({ session, campaign: { creatures, turns }, order, current }: Props) {
  const nextRound = () =>
    void session.log(
      [{ event: 'rounds', amount: 1 }],
      turns ? { round: turns.round + 1, initiative: turns.initiative } : undefined,
    );
  if (!turns) {
    return (
      <div class="row turn-bar">
        <button type="button" class="grow" onClick={() => session.setTurns(rollInitiative(creatures))}>
          Roll initiative
        </button>
        <button type="button" onClick={nextRound}>
          Next round
        </button>
      </div>
    );
  }
  const [before, after] = [neighbour(order, turns, -1), neighbour(order, turns, 1)];
  const turnTo = ({ name }: CreatureStatus) => session.setTurns({ ...turns, current: name, acted: false });
  return (
    <div class="row turn-bar">
      <p class="grow turn" role="status" aria-label="Turn">
        <small>Round {turns.round}</small> <b>{current?.name ?? 'Nobody'}</b>
      </p>
      <button
        type="button"
        aria-label="Previous turn"
        title="Previous turn"
        aria-disabled={!before}
        onClick={() => before && turnTo(before)}
      >
        ‹
      </button>
      <button type="button" class="primary" onClick={() => (after ? turnTo(after) : nextRound())}>
        Next turn
      </button>
      <button type="button" onClick={nextRound}>
        Next round
      </button>
    </div>
  );
}
