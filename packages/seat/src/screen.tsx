import type { PlayersView } from '@woundbook/engine';
import { ConditionTag, PoolBars } from '@woundbook/ui';

const TURNS = { now: 'Now', next: 'Next' };

export function Seen({
  creature: { name, turn, pools, look, conditions },
}: {
  creature: PlayersView['creatures'][number];
}) {
  const isDead = look === 'dead' || conditions.some((it) => it.name === 'dead');
  return (
    <li class="seen" aria-current={turn === 'now'} data-party={!!pools} data-dead={isDead}>
      <div class="seen-head">
        <h2>{name}</h2> {turn && <b class="seen-turn">{TURNS[turn]}</b>}
      </div>
      {pools && (
        <div class="wb-pools">
          <PoolBars pools={pools} />
        </div>
      )}
      <div class="seen-tags">
        {look && (
          <b class="seen-look" data-look={look}>
            {look}
          </b>
        )}
        {conditions.map((condition) => (
          <ConditionTag key={condition.name} {...condition} />
        ))}
      </div>
    </li>
  );
}

/** The turn order runs down each column. A crowd takes more columns and smaller type, as a television cannot scroll. */
export function PlayersScreen({ view: { round, creatures } }: { view: PlayersView }) {
  const columns = Math.ceil(Math.sqrt(creatures.length / 2.5)) || 1;
  const rows = Math.ceil(creatures.length / columns) || 1;
  const acting = creatures.filter(({ turn }) => turn === 'now').map(({ name }) => name);
  return (
    <>
      <h1 aria-live="polite">
        {round ? `Round ${round}` : 'Who is here'} {acting.length > 0 && <span>{acting.join(', ')}</span>}
      </h1>
      <ol data-fight={!!round} style={{ '--columns': columns, '--rows': rows }}>
        {creatures.map((creature) => (
          <Seen key={creature.name} creature={creature} />
        ))}
      </ol>
      {creatures.length > 0 && !creatures.some(({ pools }) => pools) && (
        <p class="aside">Pools are shown for those whose Side is Party.</p>
      )}
    </>
  );
}
