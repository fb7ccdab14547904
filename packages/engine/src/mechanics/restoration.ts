import type { Deed } from '../creature/consequence.ts';
import { DESCRIPTORS } from '../creature/descriptors.ts';
import { effectKey } from '../creature/effect.ts';
import { CONDITION_WORDS } from '../creature/known-effects.ts';
import { keyOf, SCORES, type Loss, type LossKind } from '../creature/scores.ts';
import { parseDice, type Dice } from '../dice/index.ts';
import type { Context } from '../rules/action/context.ts';
import { pointsLost, restoreScore } from '../rules/common/scores.ts';
import { grantTemporary } from '../rules/common/temporary.ts';
import { COMMON } from '../rules/common/wording.ts';
import { DEAD } from '../rules/conditions.ts';
import { endEffects, gives } from '../rules/effects/effects.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import type { Mechanic } from './mechanic.ts';

export const RESTORATION_RULES = {
  'common.restoration': {
    heading: 'Actions',
    title: 'Spells that restore',
    origin: 'core',
    text: '"Restore 1d4" heals that much damage to one score, and "restore drain" all the drain of one. "Restore all damage", "all drain", "all penalties" and "all levels" leave none. "Ends fatigued" ends every effect that gives that condition or has that name.',
    rulings: [{ id: 'worst', text: 'The one score is that which has lost most.' }],
  },
} as const;

const deed = (name: string, does: Deed['does'], helps = true): Deed => ({
  event: 'deed',
  name,
  helps,
  does: (target, context) => (helps && conditionsOf(target) & DEAD ? undefined : does(target, context)),
});

function restore(target: Fighter, loss: Loss, points: number, { observer }: Context): void {
  if (points === 0) return;
  observer?.did(target, { event: 'restore', amount: points, details: `${keyOf(loss.score)} ${loss.kind}` });
  restoreScore(target.pools, target.body, loss, points);
}

/** The worst first, and Con before its equals. */
function lossesOf({ pools }: Fighter, kind: LossKind): Loss[] {
  const weight = (loss: Loss) => pointsLost(pools, loss) + (loss.score === 'Con' ? 0.5 : 0);
  return SCORES.words.map((score) => ({ score, kind })).sort((one, other) => weight(other) - weight(one));
}

const restoreRolled =
  (dice: Dice): Deed['does'] =>
  (target, context) =>
    restore(
      target,
      lossesOf(target, 'damage')[0]!,
      context.chance.total({ purpose: 'healing', name: 'restore' }, dice),
      context,
    );

const restoreWhole =
  (kind: LossKind, scores: number): Deed['does'] =>
  (target, context) => {
    for (const loss of lossesOf(target, kind).slice(0, scores))
      restore(target, loss, pointsLost(target.pools, loss), context);
  };

function restoreLevels(target: Fighter, { observer }: Context): void {
  const { pools, body } = target;
  if (pools.negativeLevels === 0) return;
  observer?.did(target, { event: 'restore', amount: pools.negativeLevels, details: 'levels' });
  body.rules.shiftLevels(pools, body, -pools.negativeLevels);
}

const ends =
  (what: string): Deed['does'] =>
  (target, { observer }) => {
    const { pools, body } = target;
    const [key, condition = '', descriptor] = [effectKey(what), CONDITION_WORDS.find(what), DESCRIPTORS.find(what)];
    const ended = pools.effects.filter(
      (it) => it.effect.key === key || gives(it, condition) || it.effect.changes.descriptors.includes(descriptor!),
    );
    for (const [its, name] of new Map(ended.map(({ effect }) => [effect.key, effect.name]))) {
      observer?.did(target, { event: 'end', details: name });
      endEffects(pools, body, ({ effect }) => effect.key === its);
    }
  };

/** As a vampire's slam gives its user. */
const feeds =
  (dice: Dice): Deed['does'] =>
  (_, { user, chance, observer }) => {
    if (!user) return;
    const amount = dice.count > 0 ? chance.total({ purpose: 'amount', name: 'temporary points' }, dice) : dice.min;
    observer?.did(user, { event: 'temp', amount, source: 'feeding' });
    grantTemporary(user.pools, 'feeding', amount, COMMON.temporary);
  };

export const RESTORATION: Mechanic = {
  deeds: [
    [
      String.raw`restores? (\d*d\d+(?:\+\d+)?|\d+)`,
      ([, dice = '']) => deed('restore', restoreRolled(parseDice(dice, 'Actions'))),
    ],
    ['restores? all levels', () => deed('restore', restoreLevels)],
    [
      'restores? (all )?(damage|drain|penalties)',
      ([, all, kind]) =>
        deed('restore', restoreWhole(kind === 'damage' || kind === 'drain' ? kind : 'penalty', all ? Infinity : 1)),
    ],
    ["ends ([a-z' -]+)", ([, what = '']) => deed('ends', ends(what))],
    [
      String.raw`user gains temp (\d*d\d+(?:\+\d+)?|\d+)`,
      ([, dice = '']) => deed('temp', feeds(parseDice(dice, 'Actions')), false),
    ],
  ],
};
