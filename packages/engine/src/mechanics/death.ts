import { COMMON } from '../rules/common/wording.ts';
import { DEAD } from '../rules/conditions.ts';
import type { LogEvent } from '../rules/log/event.ts';
import { SAVE_ROLL, withSave } from '../rules/log/with-save.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import type { Trace } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const DEATH_RULES = {
  'common.slain': {
    heading: 'Actions',
    title: 'Effects that kill outright',
    origin: 'core',
    text: 'An action that says "dies", or a "slay" row, kills whatever is left of the creature\'s pools. Regeneration holds that off as it does any death from wounds.',
    rulings: [],
  },
} as const;

function slay(self: Fighter, trace?: Trace): void {
  if (conditionsOf(self) & DEAD) trace?.cite(COMMON.dead);
  else self.body.rules.slay(self.pools, self.body, trace);
}

const SLAY: LogEvent = {
  name: 'slay',
  synonyms: ['slain', 'dies'],
  summary: 'Kills outright, as some spells and gazes do.',
  details: [],
  saves: true,
  roll: SAVE_ROLL,
  rare: true,
  read: (details) =>
    withSave('slay', details, (pools, body, _, trace) => {
      trace?.open('A killing effect');
      slay({ pools, body }, trace);
    }),
};

export const DEATH: Mechanic = {
  events: [SLAY],
  deeds: [
    [
      'dies|slain',
      () => ({
        event: 'deed',
        name: 'death',
        helps: false,
        does(target, { observer }) {
          observer?.did(target, { event: 'slay' });
          slay(target);
        },
      }),
    ],
  ],
};
