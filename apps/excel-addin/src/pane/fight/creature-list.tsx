import type { CreatureStatus } from '@woundbook/engine';
import { POOL_HEADERS } from '@woundbook/engine/sheet';
import { GRAVITY } from '@woundbook/workbook';
import { Component } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Remarks } from '../controls.tsx';
import { has, isReadable } from '../order.ts';
import { Pools } from '../pools.tsx';

interface Handlers {
  readonly onPick: (name: string, byPointer: boolean) => void;
  readonly onInitiative: (name: string, total: number | undefined) => void;
}

interface RowProps {
  readonly creature: CreatureStatus;
  readonly picked: boolean;
  readonly current: boolean;
  /** `undefined` out of a fight, and `null` for a creature that has no number yet. */
  readonly initiative: number | null | undefined;
  readonly handlers: { readonly current: Handlers };
}

const GEAR = ['armorHp', 'blockHp'] as const;

class CreatureRow extends Component<RowProps> {
  /** Every edit brings a new status for everyone, and most of them say the same as before. */
  override shouldComponentUpdate(next: RowProps): boolean {
    const { creature, picked, current, initiative } = this.props;
    if (picked !== next.picked || current !== next.current || initiative !== next.initiative) return true;
    return creature !== next.creature && JSON.stringify(creature) !== JSON.stringify(next.creature);
  }

  override render({ creature, picked, current, initiative, handlers }: RowProps) {
    const { name, side, conditions, reminders, problems } = creature;
    const gear = GEAR.flatMap((pool) =>
      creature[pool] === undefined ? [] : `${POOL_HEADERS[pool]} ${creature[pool]}`,
    );
    return (
      <li class={`creature${has(creature, 'dead') ? ' gone' : ''}`} aria-current={current}>
        {initiative !== undefined && (
          <input
            class="initiative"
            type="number"
            aria-label={`Initiative of ${name}`}
            value={initiative ?? ''}
            onChange={({ currentTarget: { value } }) =>
              handlers.current.onInitiative(name, value ? Number(value) : undefined)
            }
          />
        )}
        <div class="card">
          <button
            type="button"
            aria-pressed={picked}
            disabled={!isReadable(creature)}
            onClick={(event) => handlers.current.onPick(name, event.detail > 0)}
          >
            <span class="who">
              <b>{name || 'No name'}</b> <small>{[side, ...gear].filter(Boolean).join(' · ')}</small>
            </span>{' '}
            {isReadable(creature) && <Pools creature={creature} />}{' '}
            {conditions.length > 0 && (
              <span class="tags">
                {conditions.map((condition) => (
                  <span
                    class={`tag ${GRAVITY[condition.name as keyof typeof GRAVITY] ?? ''}`}
                  >{`${condition.text} `}</span>
                ))}
              </span>
            )}
          </button>
          <Remarks kind="problem" texts={problems} />
          {!current && <Remarks kind="aside" texts={picked ? reminders : reminders.slice(0, 1)} />}
        </div>
      </li>
    );
  }
}

interface Props extends Handlers {
  readonly order: readonly CreatureStatus[];
  readonly picked: readonly string[];
  readonly current: CreatureStatus | undefined;
  readonly initiative: ReadonlyMap<string, number> | undefined;
}

export function CreatureList({ order, picked, current, initiative, ...latest }: Props) {
  const handlers = useRef(latest);
  handlers.current = latest;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current?.name]);
  return (
    <ul class="creatures" aria-label="Creatures" ref={list}>
      {order.map((creature, at) => (
        <CreatureRow
          key={isReadable(creature) ? creature.name : at}
          creature={creature}
          picked={isReadable(creature) && picked.includes(creature.name)}
          current={creature === current}
          initiative={initiative && (initiative.get(creature.name) ?? null)}
          handlers={handlers}
        />
      ))}
    </ul>
  );
}
