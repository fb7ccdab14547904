import type { Roll } from '../chance/chance.ts';
import { abilityModifier } from '../creature/creature.ts';
import { die, plusBonus } from '../dice/index.ts';
import { apply, land } from '../rules/action/pipeline.ts';
import { readyPart } from '../rules/action/ready.ts';
import { HIT } from '../rules/attack/to-hit.ts';
import { stepOf } from '../rules/common/scores.ts';
import { forbidding } from '../rules/conditions.ts';
import type { Duty } from '../rules/hooks.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const CONFUSION_RULES = {
  'common.confusion': {
    heading: 'Effects',
    title: 'Confusion',
    origin: 'core',
    text: 'As each of its turns begins, a confused creature rolls d%. Up to 25 it acts as it likes, and up to 50 it babbles. Up to 75 it deals 1d8 plus its Str modifier to itself. Above that it attacks the nearest creature.',
    rulings: [
      {
        id: 'nearest',
        text: 'In a simulation, the nearest is anyone who stands, chosen by lot. Being attacked does not change the roll.',
      },
    ],
  },
} as const;

const CONFUSED: Roll = { purpose: 'check', name: 'see what confusion makes it do' };
const PERCENTILE = die(100);
const RESULTS = [
  'it acts as it likes',
  'it babbles, and does nothing',
  'it hurts itself',
  'it attacks the nearest creature',
];

const DOES = reason(
  'common.confusion',
  (quarter: number | undefined) => RESULTS[quarter ?? -1] ?? 'its d% is still to roll',
);

const ROLL_ON_THE_TABLE: Duty = {
  name: 'confused',
  text: 'd% for what it does',
  when: 'start',
  settle(self, cells, trace) {
    const roll = cells.chance.total(CONFUSED, PERCENTILE);
    const quarter = roll && Math.floor((roll - 1) / 25);
    trace?.cite(DOES, quarter);
    if (quarter !== 2) return quarter === 1 ? 'loses turn' : quarter === 3 ? 'lashes out' : undefined;
    const dice = plusBonus(die(8), abilityModifier(self.body.creature.cells.str ?? 10) + stepOf(self, 'Str'));
    const part = readyPart(
      { event: 'damage', damage: { base: { dice, type: 'weapon' }, extra: [] }, save: undefined },
      'confused',
    );
    const context = { chance: { total: cells.amount, check: () => false } };
    land(part, self, HIT, 0, context);
    apply(part, self, false, context, trace);
    return 'loses turn';
  },
};

export const CONFUSION: Mechanic = {
  hooks: ({ given }) =>
    given.includes('confused') && {
      beyondDuels: 'confused fighters',
      owes: (self, owner) => (self === owner && !forbidding(conditionsOf(self), 'standard') ? [ROLL_ON_THE_TABLE] : []),
    },
};
