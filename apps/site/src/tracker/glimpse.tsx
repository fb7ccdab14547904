import { explain, orThrow } from '@woundbook/engine';
import { Pools } from '@woundbook/ui';

const ASH = { name: 'Ash', hitDice: '5d10+10', hp: 42, con: 14 };
const BLOW = { target: 'Ash', amount: 45, details: 'crit x3' };

/** One hit as the tracker tells it, for someone who has not seen it yet. */
export function Glimpse() {
  const { creatures, lines } = orThrow(explain({ roster: [ASH], log: [BLOW] }));
  return (
    <figure class="panel glimpse">
      {creatures.map((status) => (
        <Pools status={status} />
      ))}
      <figcaption>{lines[0]?.text}</figcaption>
    </figure>
  );
}
