import type { CreatureAction } from '../creature/consequence.ts';
import { SIZE_WORDS, SIZES, type Weapon } from '../creature/creature.ts';
import { effectText, parseEffect, plainEffect } from '../creature/effect.ts';
import { fold } from '../input/words.ts';
import type { Context } from '../rules/action/context.ts';
import { deliver, formOf } from '../rules/action/pipeline.ts';
import { readyWeapon } from '../rules/action/ready.ts';
import { useAction } from '../rules/action/use.ts';
import { manoeuvre } from '../rules/attack/manoeuvre.ts';
import { swingOf } from '../rules/attack/swing.ts';
import { HIT } from '../rules/attack/to-hit.ts';
import { DEAD, DOWN, HELPLESS } from '../rules/conditions.ts';
import { endEffects, startEffect } from '../rules/effects/effects.ts';
import { running, type RunningEffect } from '../rules/effects/running.ts';
import { canUse } from '../rules/effects/uses.ts';
import type { Duty, Hooks } from '../rules/hooks.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';
import { sizeOf } from './size.ts';

export const GRAB_RULES = {
  'common.grab': {
    heading: 'Manoeuvres',
    title: 'Grab and constrict',
    origin: 'core',
    text: 'After a hit with grab, the attacker tries at +4 to grapple a creature of its own size or smaller. Both are then grappled. On each later turn it lets go, or spends a standard action at +5 more to hold on and deal that weapon\'s damage. The one who is held may spend a standard action to escape. An action marked "on grapple" comes with each of the holder\'s checks that succeeds.',
    rulings: [
      { id: 'fallen', text: 'When either has fallen, the other is free as its next turn begins.' },
      {
        id: 'choice',
        text: 'In a simulation, a holder with one attack or a constrict holds on. Those who are held try to escape if they need two hands or cast spells.',
      },
    ],
  },
} as const;

const GRAB_BONUS = 4;
const HOLD_BONUS = 5;
/** What being grappled takes from other attack rolls does not count in the grapple itself. */
const IN_A_GRAPPLE = 2;

const HOLDS = reason('common.grab', () => 'both are grappled');

const HELD = plainEffect('grappled');
const HOLDING = parseEffect('grab', 'grappled: grappled, holding', {
  trait: (clause) => (clause === 'holding' ? [clause, 0] : undefined),
});

/** The `Details` of the row with which a hold begins. */
export const BEGINS_HOLD = effectText(HOLDING);

const nameOf = ({ body }: Fighter) => body.creature.name;
const isGrapple = ({ effect }: RunningEffect) => effect.key === HELD.key;
const grabs = ({ riders }: Weapon) => riders.some((it) => it.event === 'deed' && it.name === 'grab');

function check(name: string, bonus: number, other: Fighter, context: Context): boolean {
  const grappled = context.user?.pools.modifiers.given.includes('grappled');
  return manoeuvre(name, bonus + (grappled ? IN_A_GRAPPLE : 0), other, context);
}

function squeeze(target: Fighter, context: Context): void {
  for (const hooks of context.user!.pools.modifiers.hooks) hooks.grapples?.(target, context);
}

function grab(target: Fighter, context: Context, largest: number | undefined): void {
  const { user, observer } = context;
  if (!user || conditionsOf(target) & DEAD || sizeOf(target) > (largest ?? sizeOf(user))) return;
  const { traits, defences } = target.pools.modifiers.creature;
  const holds = target.pools.effects.some((it) => isGrapple(it) && it.source === nameOf(user));
  if (holds || traits.has('swarm') || traits.has('incorporeal') || defences.immune.has('grappled')) return;
  if (!check('grab', GRAB_BONUS, target, context)) return;
  observer?.trace?.cite(HOLDS);
  for (const [one, other, effect] of [
    [target, user, HELD],
    [user, target, HOLDING],
  ] as const) {
    observer?.did(one, { event: 'effect', details: effectText(effect), source: nameOf(other) });
    startEffect(one.pools, one.body, running(effect, Infinity, nameOf(other)));
  }
  squeeze(target, context);
}

function free(one: Fighter | undefined, from: string, { observer }: Context): void {
  if (one && endEffects(one.pools, one.body, (it) => isGrapple(it) && it.source === from))
    observer?.did(one, { event: 'end', details: HELD.name, source: from });
}

function dutiesIn({ effect, source }: RunningEffect, self: Fighter, other: Fighter | undefined): Duty[] {
  const part = (_: Fighter, context: Context) => {
    free(self, source, context);
    free(other, nameOf(self), context);
  };
  const holding = effect.changes.traits.has('holding');
  const letGo = { name: 'let go', text: `it is free of ${source}`, run: part };
  if (!other) return [];
  if (conditionsOf(holding ? self : other) & (DOWN | HELPLESS) || conditionsOf(other) & DOWN)
    return [{ ...letGo, when: 'start' }];
  const { attacks, actions } = self.body.creature;
  if (!holding) {
    const hampered = attacks[0]?.[0]?.grip === 'two hands' || actions.some(({ spell }) => spell);
    const run: Duty['run'] = (_, context) => check('escape', 0, other, context) && part(self, context);
    return [
      { name: 'escape', text: `break the hold of ${source}`, when: 'choice', takes: 'standard', wise: hampered, run },
    ];
  }
  const weapon = attacks.flat().find(grabs);
  const wise =
    (attacks[0] ?? []).flatMap(({ bonuses }) => bonuses).length < 2 ||
    self.pools.modifiers.hooks.some((it) => 'grapples' in it);
  const run: Duty['run'] = (_, context) => {
    if (!check('hold on', HOLD_BONUS + (weapon ? GRAB_BONUS : 0), other, context)) return part(self, context);
    const swing = weapon && swingOf(self, formOf(readyWeapon(weapon), other, context));
    if (swing)
      deliver({ ...swing.action, parts: swing.action.parts.slice(0, 1) }, [other], context, HIT, swing.damageBonus);
    squeeze(other, context);
  };
  return [
    { name: 'hold on', text: `keep hold of ${source}, and hurt it`, when: 'choice', takes: 'standard', wise, run },
    { ...letGo, text: `let go of ${source}`, when: 'choice', wise: !wise },
  ];
}

const GRAPPLING: Hooks = {
  owes(self, owner, others) {
    const partner = ({ source }: RunningEffect) => others.find((it) => fold(nameOf(it)) === fold(source));
    return self === owner ? self.pools.effects.filter(isGrapple).flatMap((it) => dutiesIn(it, self, partner(it))) : [];
  },
};

const constrict = (action: CreatureAction): Hooks => ({
  grapples(target, context) {
    if (canUse(context.user!.pools, action)) useAction(action, [target], context);
  },
});

export const GRAB: Mechanic = {
  traits: [{ name: 'holding', effectOnly: true }],
  terms: [['(?:on|with) (?:a |each )?(?:grapple|grab)', () => ({ trigger: constrict })]],
  deeds: [
    [
      String.raw`(?:improved )?grab(?: up to (fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal))?`,
      ([, size]) => {
        const largest = size === undefined ? undefined : SIZES.indexOf(SIZE_WORDS.read('A size', size));
        return { event: 'deed', name: 'grab', helps: false, does: (target, context) => grab(target, context, largest) };
      },
    ],
  ],
  hooks: ({ effects }) => effects.some(({ key }) => key === HELD.key) && GRAPPLING,
};
