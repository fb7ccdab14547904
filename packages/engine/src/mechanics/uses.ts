import { splitClauses, tidy } from '../creature/clauses.ts';
import type { CreatureAction, PoolOfUses } from '../creature/consequence.ts';
import type { Creature } from '../creature/creature.ts';
import { readWhole } from '../input/cell.ts';
import type { Problem } from '../input/problem.ts';
import { refuse } from '../input/refusal.ts';
import { fold, Vocabulary } from '../input/words.ts';
import { amend, endEffects } from '../rules/effects/effects.ts';
import type { RunningEffect } from '../rules/effects/running.ts';
import { drawOn, leftIn } from '../rules/effects/uses.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { Mechanic } from './mechanic.ts';

export const USES_RULES = {
  'common.uses': {
    heading: 'Actions',
    title: 'Slots, charges and rounds',
    origin: 'core',
    text: 'A pool in Uses is shared by the actions that name it, or is simply counted. Rest fills those that are by the day. An effect that uses its pool each round ends when the pool is empty.',
    rulings: [
      { id: 'rounds', text: 'Such an effect pays as each round ends.' },
      { id: 'correct', text: 'A "use" row with an Amount below 0 gives uses back.' },
    ],
  },
} as const;

const POOL =
  /^(.+?)(?: ?\( ?|:? )(\d+)(?: ?(?:uses?|charges?|rounds?|points?|x))?( ?(?:\/|per|a) ?d(?:ay)?| daily)? ?\)?$/i;
const COUNT = { min: 1, max: 10_000 };

/** The `Uses` cell: `3rd level (5/day); wand (50)`. */
export function parseUses(text: string): PoolOfUses[] {
  const pools = splitClauses(tidy('Uses', text.replaceAll('\n', ';')), /[;,]/g).map(({ text: entry }) => {
    const [, name = '', size, daily] =
      POOL.exec(entry) ?? refuse('Uses', entry, 'a name and a number, such as 3rd level (5/day) or wand (50)');
    if (/[()]/.test(name)) refuse('Uses', entry, 'a semicolon between one pool and the next');
    return { name, size: readWhole('A number in Uses', size, { max: COUNT.max }), daily: daily !== undefined };
  });
  const twice = pools.find(({ name }, at) => pools.findIndex((it) => fold(it.name) === fold(name)) < at);
  return twice
    ? refuse('Uses', twice.name, 'a name of its own for each', { cause: 'twice', code: 'duplicate' })
    : pools;
}

/** An action knows its pool only by name until it meets the rest of its row. */
function withPools(creature: Creature): Creature {
  if (!creature.actions.some(({ spends }) => spends)) return creature;
  const pools = creature.cells.uses ?? [];
  const remarks: Problem[] = [];
  const actions = creature.actions.flatMap((action): CreatureAction[] => {
    const { spends, name } = action;
    const pool = spends && pools.find((it) => fold(it.name) === fold(spends.pool.name));
    if (!spends || pool) return [pool ? { ...action, spends: { ...spends, pool } } : action];
    const suggestion = new Vocabulary(pools.map((it) => it.name)).guess(spends.pool.name);
    const message = `The action "${name}" is left out, since Uses has no "${spends.pool.name}".${suggestion ? ` Did you mean "${suggestion}"?` : ''}`;
    remarks.push({
      kind: 'reminder',
      code: 'unknown-name',
      column: 'actions',
      message,
      ...(suggestion && { suggestion }),
    });
    return [];
  });
  return { ...creature, actions, remarks: [...creature.remarks, ...remarks] };
}

function sustains({ consequences, spends }: CreatureAction, key: string): boolean {
  return spends?.eachRound === true && consequences.some((it) => it.event === 'effect' && it.effect.key === key);
}

function sustained({ pools, body }: Fighter) {
  return pools.effects.flatMap((running) => {
    const spends = body.creature.actions.find((it) => sustains(it, running.effect.key))?.spends;
    return spends ? [{ running, ...spends, lasts: Math.floor(leftIn(pools, spends.pool) / spends.amount) }] : [];
  });
}

const SUSTAINING: Hooks = {
  ages(self, rounds) {
    for (const { running, pool, amount, lasts } of sustained(self))
      drawOn(self.pools, pool, amount * Math.min(rounds, running.rounds, lasts));
  },
  reacts(self, _, trace) {
    const { pools, body } = self;
    const all = sustained(self);
    // Its time is cut to what the pool can pay for, so that time stops for it there.
    for (const { running, lasts } of all)
      if (lasts > 0 && running.rounds > lasts) amend(pools, running, undefined, lasts);
    endEffects(
      pools,
      body,
      (it: RunningEffect) => all.some(({ running, lasts }) => running === it && lasts === 0),
      trace,
    );
  },
};

export const USES: Mechanic = {
  terms: [
    [
      String.raw`uses (?:(\d+) )?(.+?)( (?:each|a|per) round)?`,
      ([, count = '1', name = '', eachRound]) => {
        const amount = readWhole('A count in Actions', count, COUNT);
        return { spends: { pool: { name, size: 0, daily: false }, amount, eachRound: eachRound !== undefined } };
      },
    ],
  ],
  creature: withPools,
  hooks: ({ own, effects }) => effects.some(({ key }) => own.actions.some((it) => sustains(it, key))) && SUSTAINING,
};
