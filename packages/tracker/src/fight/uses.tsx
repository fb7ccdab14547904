import type { CreatureStatus } from '@woundbook/engine';
import { Fold } from '@woundbook/ui';
import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { rowsOf } from './entry.ts';

interface Props {
  readonly session: Session;
  readonly creature: CreatureStatus;
}

function Counter({ session, creature, name, left, size }: Props & CreatureStatus['uses'][number]) {
  const step = (sign: string, amount: number, label: string, off: boolean) => (
    <Button
      class="chip"
      aria-label={`${label} ${name}`}
      off={off}
      onPress={() =>
        session.log(rowsOf({ targets: [creature.name], event: 'use', amount, details: name }), `${label} ${name}`)
      }
    >
      {sign}
    </Button>
  );
  return (
    <div class="row">
      <p class="grow">
        <b>{name}</b> {left} of {size}
      </p>
      {step('−', 1, 'Spend one of', left === 0)}
      {step('+', -1, 'Give back one of', left === size)}
    </div>
  );
}

/** Slots, charges and rounds count themselves down. These put them right. */
export function Uses(props: Props) {
  const { uses, actions } = props.creature;
  const limited = actions.flatMap(({ name, usesLeft: left = 0, mostUses: size }) => (size ? { name, left, size } : []));
  if (uses.length + limited.length === 0) return null;
  return (
    <Fold title="Uses" gist={uses.map(({ name, left, size }) => `${name}: ${left} of ${size}`).join(', ')}>
      {[...uses, ...limited].map((it) => (
        <Counter key={it.name} {...props} {...it} />
      ))}
    </Fold>
  );
}
