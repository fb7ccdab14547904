import { MAREN_FIGHTING, STAT_BLOCKS } from '../examples.ts';
import type { FormShape } from '../form/address.ts';
import { creatureFields } from '../form/creature.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const MODES = { build: 'Build', paste: 'Paste stat blocks', file: 'Open a CSV' };

export const CREATURE: FormShape = {
  example: {
    ...DEFAULT_RULES,
    mode: 'build',
    ...creatureFields('creature', { ...MAREN_FIGHTING, name: 'Ysolde', class: 'fighter 5', hp: 42, fort: 6 }),
    text: STAT_BLOCKS,
    file: '',
    csv: [
      'Name,Size,Hit Dice,HP,Con,AC,Touch,Flat-footed,Init,Fort,Attack,DR',
      'Raider,Medium,2d10+2,13,12,14,11,13,+1,+4,spear +4 (1d8+2/x3),',
      'Marsh Drake,Huge,9d12+45,103,21,22,8,22,-1,+11,"bite +15 (2d8+8), 2 claws +15 (2d6+8)",5/magic',
    ].join('\n'),
    find: '',
    pick: '1',
  },
};
