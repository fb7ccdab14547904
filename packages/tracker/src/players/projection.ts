import type { CreatureStatus, Standing } from '@woundbook/engine';
import type { PoolFigures } from '@woundbook/ui';
import { has, isPartySide, isReadable } from '../creatures.ts';

export interface SeenCreature {
  readonly name: string;
  readonly turn?: 'now' | 'next' | undefined;
  /** The party's alone. */
  readonly pools?: PoolFigures;
  /** How anyone else looks. */
  readonly look?: string;
  readonly conditions: readonly { readonly name: string; readonly text: string }[];
}

/** All that the players' window is ever sent. */
export interface PlayersView {
  readonly round?: number | undefined;
  /** In a fight, in the order of their turns. */
  readonly creatures: readonly SeenCreature[];
}

/** What anyone can see of a foe. A list of what to show, so that a spell or a label of the GM's stays hidden. */
const IN_PLAIN_SIGHT = new Set([
  'staggered',
  'dazed',
  'stunned',
  'bleeding',
  'prone',
  'grappled',
  'pinned',
  'entangled',
  'paralyzed',
]);

function lookOf(creature: CreatureStatus): string {
  const { vigor, maxVigor, hp, maxHp, wounds = 0, maxWounds = 0 } = creature;
  const worst = ['dead', 'unconscious', 'wounded'].find((it) => has(creature, it));
  if (worst) return worst === 'unconscious' ? 'down' : worst;
  if (wounds < maxWounds) return 'hurt';
  const [stamina, full] = [vigor ?? hp ?? 0, maxVigor ?? maxHp ?? 0];
  return stamina >= full ? 'unhurt' : stamina * 2 > full ? 'grazed' : 'winded';
}

function seen(creature: CreatureStatus): SeenCreature {
  const { name, side, conditions, vigor, maxVigor, hp, maxHp, temp, wounds, maxWounds, tempWounds, threshold } =
    creature;
  if (isPartySide(side)) {
    const pools = { vigor, maxVigor, hp, maxHp, temp, wounds, maxWounds, tempWounds, threshold };
    return { name, pools, conditions: conditions.map(({ name, text }) => ({ name, text })) };
  }
  const shown = conditions.filter(({ name }) => IN_PLAIN_SIGHT.has(name));
  return { name, look: lookOf(creature), conditions: shown.map(({ name }) => ({ name, text: name })) };
}

/** Built up from what the players may know, never by taking out what they may not. */
export function playersView({ creatures, fight }: Standing): PlayersView {
  const places = new Map(fight?.order.flatMap(({ names }) => names).map((name, at) => [name, at]));
  const turnOf = (name: string) =>
    fight?.current.includes(name) ? 'now' : fight?.next.includes(name) ? 'next' : undefined;
  return {
    round: fight?.round,
    creatures: creatures
      .filter((it) => it.present && isReadable(it))
      .sort((a, b) => (places.get(a.name) ?? 0) - (places.get(b.name) ?? 0))
      .map((it) => ({ ...seen(it), turn: turnOf(it.name) })),
  };
}
