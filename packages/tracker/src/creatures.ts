import type { CreatureStatus } from '@woundbook/engine';

export function has({ conditions }: CreatureStatus, condition: string): boolean {
  return conditions.some(({ name }) => name === condition);
}

/** One whose roster row has a problem has no pools, and can be neither hit nor given a turn. */
export function isReadable({ readable }: CreatureStatus): boolean {
  return readable;
}

export function isAlive(creature: CreatureStatus): boolean {
  return isReadable(creature) && !has(creature, 'dead');
}

export function isInPlay(creature: CreatureStatus): boolean {
  return creature.present && isAlive(creature);
}

export const namesOf = (creatures: readonly CreatureStatus[]) => creatures.map(({ name }) => name);

/** What the party's side is called, or `''` if there is no party. */
export const partySide = (creatures: readonly CreatureStatus[]) => creatures.find(({ inParty }) => inParty)?.side ?? '';

export const isFoeInPlay = (creature: CreatureStatus) => !creature.inParty && isInPlay(creature);

/** In the order in which each key is first met. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

/** The encounters that have someone alive and away, who could yet be brought in. */
export function waitingEncounters(creatures: readonly CreatureStatus[]) {
  const waiting = creatures.filter((it) => it.encounter !== '' && !it.present && isAlive(it));
  return groupBy(waiting, ({ encounter }) => encounter);
}

export const isUnhurt = ({ pools }: CreatureStatus) => pools.every((it) => it.value - it.nonlethal === it.max);

/** The first encounter that is away and bears no mark of a fight, or `''`. */
export function nextEncounter(creatures: readonly CreatureStatus[]): string {
  const encounters = groupBy(creatures.filter(isReadable), ({ encounter }) => encounter);
  return encounters.find(([name, them]) => name && them.every((it) => !it.present && isUnhurt(it)))?.[0] ?? '';
}

/** Those that take a choice, which a constrict or an aura does not. */
export const chosenActions = ({ actions }: CreatureStatus) => actions.filter(({ byItself }) => !byItself);
