import type { Creature, Immunity } from '../creature/creature.ts';
import { typeOf } from '../creature/creature-type.ts';
import { withImmunities } from '../creature/defences.ts';
import { isA } from '../creature/descriptors.ts';
import { immunitiesOf } from '../creature/immunities.ts';
import { COMMON } from '../rules/common/wording.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const IMMUNITY_RULES = {
  'common.descriptors': {
    heading: 'Traits',
    title: 'Poison, death, fear and the like',
    origin: 'core',
    text: 'A row, an effect, a rider or an action may say that it is poison, disease, death, mind-affecting, fear or sleep. An immunity to that stops all of it. Fear, sleep and every morale bonus but that of rage are mind-affecting.',
    rulings: [],
  },
  'common.types': {
    heading: 'Traits',
    title: 'What a type is immune to',
    origin: 'core',
    text: 'Undead, constructs, plants, oozes, elementals and vermin have the immunities of their type. Undead and constructs also ignore whatever a Fortitude save covers, unless it works on objects.',
    rulings: [{ id: 'mindless', text: 'An ooze or vermin is mindless unless the roster gives it an Int.' }],
  },
  'common.channel-resistance': {
    heading: 'Traits',
    title: 'Channel resistance',
    origin: 'core',
    text: 'It adds to saves against channelled energy: an action with "channel" in its name, or a row that says so.',
    rulings: [],
  },
} as const;

const NO_BODY = reason('common.types', () => 'it ignores what a Fortitude save covers');
const IS_IMMUNE = reason('common.descriptors', COMMON.immuneTo.say);

const STOPPED = ['poison', 'disease', 'death', 'fear', 'sleep', 'mind-affecting'] as const;

function immunitiesOfType(creature: Creature): readonly Immunity[] {
  const type = typeOf(creature);
  if (type === 'undead' || type === 'construct' || type === 'plant') return immunitiesOf(`${type} traits`);
  const mind = typeof creature.cells.int === 'number' ? [] : immunitiesOf('mind-affecting');
  if (type === 'ooze') return [...immunitiesOf('ooze traits'), ...mind];
  if (type === 'vermin') return mind;
  return /\belemental\b/i.test(creature.cells.type?.text ?? '') ? immunitiesOf('elemental traits') : [];
}

export const IMMUNITY: Mechanic = {
  traits: [
    {
      name: 'channel resistance',
      also: ['turn resistance'],
      sample: '4',
      hooks: (bonus) => ({ resists: (peril) => (isA(peril, 'channel') ? bonus : 0) }),
    },
  ],
  creature: (creature) => withImmunities(creature, immunitiesOfType(creature)),
  hooks({
    creature: {
      defences: { immune },
    },
  }) {
    const stopped = STOPPED.filter((it) => immune.has(it));
    return (
      (stopped.length > 0 || immune.has('fortitude')) && {
        shrugsOff(peril, trace) {
          const word = stopped.find((it) => isA(peril, it));
          if (word) trace?.cite(IS_IMMUNE, word);
          else if (
            peril.save?.kind === 'fort' &&
            immune.has('fortitude') &&
            !isA(peril, 'objects') &&
            !isA(peril, 'disintegrate')
          )
            trace?.cite(NO_BODY);
          else return false;
          return true;
        },
      }
    );
  },
};
