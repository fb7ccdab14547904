import { MAREN, STAT_BLOCKS } from '../examples.ts';
import type { Form, FormShape } from '../form/address.ts';
import { exampleFields } from '../form/creature.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const MODES = { build: 'Build', paste: 'Paste stat blocks', file: 'Open a file' };

export const BUILT = ['name', 'size', 'hitDice', 'hp', 'con', 'class', 'type', 'feats'] as const;

/** An open file's name, its text or cells as JSON, and why it was refused if it was. */
export const NO_FILE: Form = { 'file.name': '', 'file.source': '', 'file.refusal': '' };

const SOURCES = ['mode', 'text', 'file.source'];

export const CREATURE: FormShape = {
  example: {
    ...DEFAULT_RULES,
    mode: 'build',
    ...exampleFields('creature', { ...MAREN, name: 'Ysolde', class: 'fighter 5', hp: 42 }, BUILT),
    text: STAT_BLOCKS,
    find: '',
    pick: '1',
  },
  about: { find: SOURCES, pick: SOURCES },
  local: NO_FILE,
  // A link holds only the source that is in view.
  shares(key, { mode }) {
    if (key.startsWith('creature.')) return mode === 'build';
    return mode === 'paste' || !['text', 'find', 'pick'].includes(key);
  },
};
