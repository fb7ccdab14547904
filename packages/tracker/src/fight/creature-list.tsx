import type { CreatureStatus, FightStatus } from '@woundbook/engine';
import { PoolBars } from '@woundbook/ui';
import { Component } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Remarks, type ViewProps } from '../controls.tsx';
import { has, isReadable } from '../creatures.ts';
import type { Session } from '../session/session.ts';
import { remarkOnCard } from '../wording.ts';
import { InitiativeField } from './initiative.tsx';
import { defenceLine, Tags, type ActNow } from './tags.tsx';

interface Handlers {
  readonly onPick: (name: string, byPointer: boolean) => void;
  readonly onActNow: ActNow;
}

interface Place {
  readonly creature: CreatureStatus;
  /** The names that share its initiative, on the first of them. Absent out of a fight. */
  readonly group?: readonly string[] | undefined;
  readonly total?: number | undefined;
  readonly follows?: boolean;
}

interface CardProps extends Place {
  readonly session: Session;
  readonly picked: boolean;
  readonly current: boolean;
  readonly handlers: { readonly current: Handlers };
}

/** Long enough for those in view to have been painted. */
const OUT_OF_VIEW_DELAY = 100;

/** It is drawn again only when it has changed, and after the others if it is out of view. */
class Card extends Component<CardProps> {
  #isOutOfView = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override componentDidMount(): void {
    this.base?.addEventListener('contentvisibilityautostatechange', (event) => {
      this.#isOutOfView = (event as ContentVisibilityAutoStateChangeEvent).skipped;
    });
  }

  override shouldComponentUpdate(next: CardProps): boolean {
    const now = this.props;
    // The list scrolls to the one whose turn it is.
    if (now.current !== next.current) return true;
    const changed =
      now.creature !== next.creature ||
      now.picked !== next.picked ||
      now.total !== next.total ||
      now.follows !== next.follows ||
      now.group?.join() !== next.group?.join();
    if (!changed || !this.#isOutOfView) return changed;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.forceUpdate(), OUT_OF_VIEW_DELAY);
    return false;
  }

  override render({ session, creature, group, total, follows, picked, current, handlers }: CardProps) {
    const { name, remarks, inParty } = creature;
    const asked = remarks.filter(({ kind, code }) => kind === 'problem' || code === 'roll-needed');
    return (
      <li
        class="creature"
        aria-current={current}
        data-party={inParty}
        data-dead={has(creature, 'dead')}
        data-picked={picked}
      >
        {group && <InitiativeField session={session} names={group} total={total} />}
        {follows && <span class="initiative follows" title="Acts with the creature above" />}
        <div class="card">
          <button
            type="button"
            class="pick"
            aria-pressed={picked}
            disabled={!isReadable(creature)}
            onClick={(event) => handlers.current.onPick(name, event.detail > 0)}
          >
            <span class="who">
              <b>{name || 'No name'}</b> <small>{defenceLine(creature)}</small>
            </span>{' '}
            <span class="wb-pools">
              <PoolBars pools={creature.pools} />
            </span>
          </button>
          <Tags session={session} creature={creature} onActNow={(...given) => handlers.current.onActNow(...given)} />
          <Remarks kind="problem" texts={asked.slice(0, 2).map(remarkOnCard)} />
        </div>
      </li>
    );
  }
}

/** Those who are here, in the fight's order if one is on, and then any roster row that cannot be read. */
function placesOf(creatures: readonly CreatureStatus[], fight: FightStatus | undefined): Place[] {
  const here = creatures.filter((it) => it.present && isReadable(it));
  const byName = new Map(here.map((it) => [it.name, it]));
  const ordered = fight?.order.flatMap(({ names, initiative: total }) =>
    names.map((name, at): Place => ({
      creature: byName.get(name)!,
      ...(at > 0 ? { follows: true } : { group: names, total }),
    })),
  );
  const unread = creatures.filter((it) => !isReadable(it));
  return [...(ordered ?? here.map((creature) => ({ creature }))), ...unread.map((creature) => ({ creature }))];
}

export function CreatureList({
  session,
  campaign,
  picked,
  ...latest
}: ViewProps & Handlers & { picked: readonly string[] }) {
  const { creatures, fight } = campaign;
  const handlers = useRef(latest);
  handlers.current = latest;
  const list = useRef<HTMLUListElement>(null);
  const [chosen, current] = [new Set(picked), new Set(fight?.current)];
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [fight?.current[0]]);
  // Most drawings of the view change neither the campaign nor who is picked.
  return useMemo(
    () => (
      <ul class="creatures" aria-label="Creatures" ref={list}>
        {placesOf(creatures, fight).map((place) => {
          const { name, row } = place.creature;
          const readable = isReadable(place.creature);
          return (
            <Card
              key={readable ? name : `${row} ${name}`}
              {...place}
              session={session}
              picked={readable && chosen.has(name)}
              current={readable && current.has(name)}
              handlers={handlers}
            />
          );
        })}
      </ul>
    ),
    [campaign, picked],
  );
}
