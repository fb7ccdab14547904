import { cached } from '../input/cached.ts';
import { FLAT_FOOTED, OFF_GUARD } from '../rules/conditions.ts';
import { endEffects } from '../rules/effects/effects.ts';
import type { Modifiers } from '../rules/effects/modifiers.ts';
import type { Hooks } from '../rules/hooks.ts';
import { type Fighter, withModifiers } from '../rules/rule-set.ts';
import { isUnseenBy } from './concealment.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const INVISIBILITY_RULES = {
  'common.invisibility': {
    heading: 'Defences',
    title: 'Invisibility',
    origin: 'core',
    text: 'An invisible attacker has +2, and its target has no Dex bonus to AC, unless that target can see it. An attack ends "invisible", but not "greater invisibility".',
    rulings: [
      { id: 'found', text: 'Everyone knows where an invisible creature stands, so it has only its miss chance.' },
      {
        id: 'log',
        text: 'A typed hit ends it if Source names the creature, and so does the "use" of an action that harms.',
      },
    ],
  },
} as const;

const SEEN = reason('common.invisibility', () => 'attacking gives it away');

const UNSEEN_BONUS = 2;

const offGuard = cached((it: Modifiers): Modifiers => ({ ...it, conditions: it.conditions | OFF_GUARD, stances: [] }));
/** Two more AC is the same as taking back the attacker's bonus. */
const wary = cached((it: Modifiers): Modifiers => ({
  ...it,
  bonuses: [...it.bonuses, { to: 'AC', by: UNSEEN_BONUS, type: 'untyped' }],
  stances: [],
}));

function meets(target: Fighter, user: Fighter, mine: boolean): Fighter {
  const { modifiers } = target.pools;
  if (!mine) return target;
  if (!isUnseenBy(target, user)) return withModifiers(target, wary(modifiers));
  return modifiers.immuneTo & FLAT_FOOTED ? target : withModifiers(target, offGuard(modifiers));
}

const FRAIL: Hooks = {
  beyondDuels: 'invisible fighters',
  attacks(self, context, trace) {
    (trace ?? context?.observer?.trace)?.cite(SEEN);
    endEffects(self.pools, self.body, ({ effect }) => effect.key === 'invisible', trace);
    context?.observer?.did(self, { event: 'end', details: 'invisible' });
  },
};

export const INVISIBILITY: Mechanic = {
  traits: [{ name: 'unseen', also: ['invisible', 'invisibility', 'natural invisibility'], hooks: () => ({ meets }) }],
  hooks({ own, effects }) {
    if (effects.some(({ key }) => key === 'invisible')) return FRAIL;
    // The effects have the bonus among their changes.
    const byNature = own.traits.has('unseen') && !effects.some(({ changes }) => changes.traits.has('unseen'));
    return byNature && { wields: (swing) => ({ ...swing, modifier: swing.modifier + UNSEEN_BONUS }) };
  },
};
