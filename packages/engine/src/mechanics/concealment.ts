import type { Roll } from '../chance/chance.ts';
import { die } from '../dice/index.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Fighter } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const CONCEALMENT_RULES = {
  'common.miss-chance': {
    heading: 'Defences',
    title: 'Miss chances',
    origin: 'core',
    text: 'With a miss chance, a hit is a miss that often, and deals no precision damage. The highest applies. The invisible have 50%, and so does anyone whom the blinded attack. True seeing and blindsight pass them all.',
    rulings: [{ id: 'blind', text: 'True seeing is no help to the blinded.' }],
  },
} as const;

const MISS_CHANCE: Roll = { purpose: 'check', name: 'beat the miss chance' };
const PERCENTILE = die(100);
const TOTAL = 50;

const ROLLED = reason('common.miss-chance', (chance: number, beaten: boolean) =>
  beaten ? `it gets past the ${chance}% miss chance` : `the ${chance}% miss chance makes it a miss`,
);

export function isBlind({ pools: { modifiers } }: Fighter): boolean {
  return modifiers.given.includes('blinded') && !modifiers.creature.traits.has('blindsight');
}

/** No illusion fools it. */
export function seesTruly(fighter: Fighter | undefined): boolean {
  const traits = fighter?.pools.modifiers.creature.traits;
  return traits !== undefined && (traits.has('blindsight') || traits.has('true seeing')) && !isBlind(fighter!);
}

export function isUnseenBy(watcher: Fighter | undefined, { pools }: Fighter): boolean {
  if (watcher && isBlind(watcher)) return true;
  const sees = seesTruly(watcher) || watcher?.pools.modifiers.creature.traits.has('see invisibility');
  return pools.modifiers.creature.traits.has('unseen') && !sees;
}

/** In percent. */
export function missChance(target: Fighter, user: Fighter | undefined): number {
  const own = seesTruly(user) ? 0 : (target.pools.modifiers.creature.traits.get('miss') ?? 0);
  return Math.min(100, Math.max(own, isUnseenBy(user, target) ? TOTAL : 0));
}

const HOOKS: Hooks = {
  turnsAside(margin, target, { user, chance, observer }, mine) {
    // Where both have a part in it, it is rolled as the attacker's.
    if (margin < 0 || mine !== (user !== undefined && isBlind(user))) return false;
    const percent = missChance(target, user);
    if (percent === 0) return false;
    const beaten = chance.check(MISS_CHANCE, percent + 1, PERCENTILE);
    observer?.trace?.cite(ROLLED, percent, beaten);
    return !beaten;
  },
};

export const CONCEALMENT: Mechanic = {
  traits: [
    { name: 'miss', also: ['miss chance', 'concealment'], sample: '20%' },
    { name: 'true seeing', also: ['truesight'] },
    { name: 'blindsight' },
    { name: 'see invisibility', also: ['see invisible'] },
  ],
  hooks: ({ creature: { traits }, given }) =>
    (traits.has('miss') || traits.has('unseen') || given.includes('blinded')) && HOOKS,
};
