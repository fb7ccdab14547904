import type { CreatureAction } from '../creature/consequence.ts';
import type { Creature } from '../creature/creature.ts';
import { ALIGNMENTS, CREATURE_TYPES, typeOf } from '../creature/creature-type.ts';
import { refuse } from '../input/refusal.ts';
import { list } from '../input/words.ts';
import { readyAction, type ReadyAction } from '../rules/action/ready.ts';
import { NO_HOOKS, type Hooks } from '../rules/hooks.ts';
import type { Fighter } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const TARGETS_RULES = {
  'common.targets': {
    heading: 'Actions',
    title: 'Spells that depend on their target',
    origin: 'core',
    text: 'An action may be for some targets only, as with "humanoids only" or "up to 4 HD". It may do something else to others, as with "against undead: 10d6 spell". The first case that fits applies. With "4 HD in all" it takes the weakest first.',
    rulings: [
      { id: 'blank', text: 'A blank Type is humanoid.' },
      {
        id: 'alignment',
        text: "A spell that depends on alignment has its full effect unless the target's Traits rule that out.",
      },
    ],
  },
} as const;

type Test = (target: Creature, user: Creature | undefined) => boolean;

const PASSED_OVER = reason('common.targets', (name: string) => `it has too few Hit Dice left for ${name}`);

const NOTHING: ReadyAction = { name: '', weapon: undefined, parts: [], hooks: NO_HOOKS, plain: undefined };

const hitDice = ({ level }: Creature) => level ?? 0;
const sideOf = ({ side, encounter }: Creature) => (side || encounter).toLowerCase();

function readKind(text: string): Test {
  const [, most, count] = /^(?:(up to|at most)|over) (\d+) (?:hd|hit dice)$/.exec(text) ?? [];
  if (count) return (it) => hitDice(it) <= Number(count) === Boolean(most);
  const [, other] = /^non-? ?(.+)/.exec(text) ?? [];
  if (other) return not(readKind(other));
  const alignment = ALIGNMENTS.find((it) => text === it || text.startsWith(`${it} `));
  if (alignment) {
    const also = text === alignment ? undefined : readKind(text.slice(alignment.length + 1));
    return (it, user) => it.traits.has(alignment) && (also?.(it, user) ?? true);
  }
  if (text === 'living') return ({ kind }) => kind === 'living';
  if (text === 'foes') return (it, user) => user !== undefined && sideOf(it) !== sideOf(user);
  const type = CREATURE_TYPES.find(text.replace(/s$/, ''));
  const expected = `${list([...CREATURE_TYPES.words, 'living', 'foes', 'an alignment', 'up to 4 HD', 'over 4 HD'])}`;
  return type
    ? (it) => typeOf(it) === type
    : refuse('A kind of target in Actions', text, expected, { code: 'unknown-word' });
}

const not =
  (test: Test): Test =>
  (it, user) =>
    !test(it, user);

function readTest(text: string): Test {
  const kinds = text
    .replace(/^the /, '')
    .split(/ or | and /)
    .map(readKind);
  return (target, user) => kinds.some((kind) => kind(target, user));
}

/** `cases` are whom each is against, and the action as it is for them. One with no consequences does nothing. */
export function byTarget(cases: readonly (readonly [against: string, CreatureAction])[]): Hooks {
  const tests = cases.map(([against]) => readTest(against));
  return {
    chooses(action, { body }, { user }) {
      const form = cases[tests.findIndex((test) => test(body.creature, user?.body.creature))]?.[1];
      if (!form || action === NOTHING) return action;
      return form.consequences.length > 0
        ? readyAction(
            form,
            action.parts.some(({ atWounds }) => atWounds),
          )
        : NOTHING;
    },
  };
}

function only(text: string): Hooks {
  const test = readTest(text);
  return { chooses: (action, { body }, { user }) => (test(body.creature, user?.body.creature) ? action : NOTHING) };
}

const inAll = (budget: number): Hooks => ({
  picks(targets, trace) {
    const of = ({ body }: Fighter) => hitDice(body.creature);
    let left = budget;
    const taken = new Set(targets.toSorted((one, other) => of(one) - of(other)).filter((it) => (left -= of(it)) >= 0));
    for (const it of targets) if (!taken.has(it)) trace?.cite(PASSED_OVER, it.body.creature.name);
    return targets.filter((it) => taken.has(it));
  },
});

export const TARGETS: Mechanic = {
  terms: [
    [String.raw`((?:up to|at most) \d+ (?:hd|hit dice))`, ([, text = '']) => ({ hooks: [only(text)] })],
    ['([a-z -]+) only', ([, text = '']) => ({ hooks: [only(text)] })],
    [String.raw`(\d+) (?:hd|hit dice) in all`, ([, count]) => ({ hooks: [inAll(Number(count))] })],
  ],
};
