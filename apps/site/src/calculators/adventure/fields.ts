import type { FormShape } from '../form/address.ts';
import { DEFAULT_RULES } from '../form/rules.ts';
import { CHAPTER, PARTY } from './example.ts';

export const ADVENTURE: FormShape = {
  example: { ...DEFAULT_RULES, party: PARTY, chapter: CHAPTER, without: '', fixes: '' },
};
