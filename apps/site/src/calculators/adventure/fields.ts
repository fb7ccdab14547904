import type { FormShape } from '../form/address.ts';
import { DEFAULT_RULES } from '../form/rules.ts';
import { CHAPTER, PARTY } from './example.ts';

export const ADVENTURE: FormShape = {
  example: { ...DEFAULT_RULES, party: PARTY, chapter: CHAPTER, fixes: '' },
  // A fix names its creatures by their rows, and suits one set of rules.
  about: { fixes: ['party', 'chapter', 'rules'] },
};
