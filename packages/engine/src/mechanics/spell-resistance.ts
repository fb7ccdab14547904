import type { Roll } from '../chance/chance.ts';
import type { CreatureAction } from '../creature/consequence.ts';
import type { Creature } from '../creature/creature.ts';
import { whatEnergyDoes } from '../rules/common/life-energy.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const SPELL_RESISTANCE_RULES = {
  'common.spell-resistance': {
    heading: 'Actions',
    title: 'Spell resistance',
    origin: 'core',
    text: 'An action that says SR works on a creature with spell resistance only if d20 plus its caster level reaches that. It is rolled once for each target. Immunity to magic stops every such action.',
    rulings: [
      { id: 'allies', text: 'A creature lowers its spell resistance for a spell that helps it.' },
      { id: 'typed', text: 'A typed row is never rolled for. One that says "spell" brings a reminder.' },
    ],
  },
} as const;

const CASTER_LEVEL_CHECK: Roll = { purpose: 'check', name: 'overcome spell resistance' };

const CHECKED = reason('common.spell-resistance', (name: string, resistance: number, overcome: boolean) =>
  overcome
    ? `it overcomes ${name}'s spell resistance of ${resistance}`
    : `${name}'s spell resistance of ${resistance} stops it`,
);
const IMMUNE = reason('common.spell-resistance', (name: string) => `${name} is immune to magic`);

function isWelcome({ helps, consequences: [first] }: CreatureAction, creature: Creature): boolean {
  const energy = first!.event === 'heal' ? 'positive' : first!.event === 'negative' && 'negative';
  return energy ? whatEnergyDoes(creature, energy) === 'heals' : helps;
}

export const SPELL_RESISTANCE: Mechanic = {
  traits: [{ name: 'SR', also: ['spell resistance'], sample: '17', effectOnly: true }],
  terms: [['sr|spell resistance', () => ({ resisted: true })]],
  hooks({ creature }) {
    const resistance = Math.max(creature.cells.sr ?? 0, creature.traits.get('SR') ?? 0);
    const immune = creature.defences.immune.has('magic');
    return (
      (immune || resistance > 0) && {
        againstSpells: immune
          ? 'it is immune to any spell that allows spell resistance; take this row out if this one does'
          : `it has spell resistance ${resistance}; take this row out if the spell did not overcome that`,
        admits(action, user, chance, trace) {
          if (!action.resisted || action.self || (!immune && isWelcome(action, creature))) return true;
          const level = action.casterLevel ?? Math.floor(user.body.creature.level ?? 1);
          const overcome = !immune && chance.check(CASTER_LEVEL_CHECK, resistance - level + user.pools.negativeLevels);
          if (immune) trace?.cite(IMMUNE, creature.name);
          else trace?.cite(CHECKED, creature.name, resistance, overcome);
          return overcome;
        },
      }
    );
  },
};
