import { Vocabulary } from '../input/words.ts';

/** What may stand in place of a save's d20. */
const SAVE_WORDS = new Vocabulary(['saved', 'failed'], {
  saved: ['save', 'saves', 'made', 'pass', 'passed', 'success', 's'],
  failed: ['fail', 'fails', 'failure', 'f'],
});

export function readSaveWord(field: string, text: string): boolean {
  return SAVE_WORDS.read(field, text, 'saved, failed or the natural d20') === 'saved';
}
