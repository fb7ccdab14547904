import { plainEffect } from '../creature/effect.ts';
import { withImmunities } from '../creature/defences.ts';
import type { Context } from '../rules/action/context.ts';
import { manoeuvre } from '../rules/attack/manoeuvre.ts';
import { DEAD } from '../rules/conditions.ts';
import { endEffects, startEffect } from '../rules/effects/effects.ts';
import { running } from '../rules/effects/running.ts';
import type { Duty } from '../rules/hooks.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';
import { sizeOf } from './size.ts';

export const TRIP_RULES = {
  'common.trip': {
    heading: 'Manoeuvres',
    title: 'Trip',
    origin: 'core',
    text: 'After a hit with trip, the attacker tries to knock over a creature that is at most one size larger. Standing up is a move action, which leaves one attack. Stability adds to CMD against a trip, and one that cannot be tripped is never prone.',
    rulings: [
      { id: 'opportunity', text: 'In a simulation the prone always stand up, and no attack of opportunity is made.' },
    ],
  },
  'common.pounce': {
    heading: 'Manoeuvres',
    title: 'Pounce',
    origin: 'core',
    text: 'A creature with pounce makes a full attack when it charges.',
    rulings: [],
  },
} as const;

const FALLS = reason('common.trip', () => 'it is knocked over');

const PRONE = plainEffect('prone');

function trip(target: Fighter, context: Context): void {
  const { user, observer } = context;
  const { pools, body } = target;
  const { given, creature } = pools.modifiers;
  if (!user || conditionsOf(target) & DEAD || sizeOf(target) > sizeOf(user) + 1 || given.includes('prone')) return;
  if (creature.defences.immune.has('prone') || creature.traits.has('swarm')) return;
  if (!manoeuvre('trip', 0 - (creature.traits.get('stability') ?? 0), target, context)) return;
  observer?.trace?.cite(FALLS);
  observer?.did(target, { event: 'effect', details: PRONE.name });
  startEffect(pools, body, running(PRONE));
}

const STAND_UP: Duty = {
  name: 'stand up',
  text: 'get to its feet, as a move action',
  when: 'choice',
  takes: 'move',
  wise: true,
  run(self, { observer }) {
    observer?.did(self, { event: 'end', details: PRONE.name });
    endEffects(self.pools, self.body, ({ effect }) => effect.key === PRONE.key);
  },
};

export const TRIP: Mechanic = {
  traits: [
    { name: 'pounce' },
    { name: 'stability', sample: '4' },
    { name: 'cannot be tripped', also: ["can't be tripped"] },
  ],
  creature: (creature) => (creature.traits.has('cannot be tripped') ? withImmunities(creature, ['prone']) : creature),
  deeds: [['(?:improved )?trip', () => ({ event: 'deed', name: 'trip', helps: false, does: trip })]],
  hooks: ({ effects }) =>
    effects.some(({ key }) => key === PRONE.key) && { owes: (self, owner) => (self === owner ? [STAND_UP] : []) },
};
