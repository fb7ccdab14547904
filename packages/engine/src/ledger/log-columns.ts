import type { DamageType } from '../creature/damage-types.ts';
import type { EffectName } from '../creature/known-effects.ts';
import { headersOf, type Column } from '../input/column.ts';
import type { DetailWord } from '../rules/log/details.ts';
import type { EventName } from '../rules/log/event-name.ts';

/** A log row as plain data. Each field takes what its column takes. `LogEntry<string>` takes any text as its event. */
export interface LogEntry<Event extends string = EventName> {
  /** A name, several separated by commas, a side, an encounter, or `all`. */
  target?: string;
  /** `damage` if not given. */
  event?: Event;
  /** `12`, or split by type: `8 slashing + 4 fire`. */
  amount?: number | string;
  /** The dice behind the amount, unmultiplied: `1d6+2 plus 2d6`, or a count. */
  dice?: number | string;
  /** `crit x3, magic`, or an effect. Any text compiles; an editor offers the single words. */
  details?: DetailWord | DamageType | EffectName | (string & {});
  /** The natural die for the row's check, or a list for several checks or targets. */
  roll?: number | string;
  /** The attacker, or where temporary points come from. */
  source?: string;
}

export type LogKey = keyof LogEntry;

/** In a workbook's order. What a cell means depends on the row's event, so the event has the readers. */
// prettier-ignore
export const LOG_COLUMNS: Readonly<Record<LogKey, Column>> = {
  target: {
    headers: ['Target', 'Targets', 'Who', 'Name', 'Creature', 'Character', 'Victim', 'Defender', 'Tgt'],
    holds: 'A name, several separated by commas, a side, an encounter, or all.', sample: 'Ash',
    kind: 'text', width: 24,
  },
  event: {
    headers: ['Event', 'Events', 'Event Type', 'Action', 'Evt'], lookalikes: ['Type', 'Kind', 'What', 'Effect', 'Act'],
    holds: 'What happened. Blank is damage.', sample: 'damage',
    kind: 'text', width: 13,
  },
  amount: {
    headers: ['Amount', 'Amt', 'Damage', 'Dmg', 'Amounts'], lookalikes: ['Value', 'Total', 'Points', 'HP', 'Number', 'Qty'],
    holds: 'The total as rolled, with a critical multiplied, before saves, DR and resistance. Split mixed damage by type.',
    sample: '8 slashing + 4 fire',
    kind: 'number', width: 9, realZero: true,
  },
  dice: {
    headers: ['Dice', 'Damage Dice', 'Dmg Dice', 'Die'], lookalikes: ['Formula'],
    holds: 'The dice behind the amount, unmultiplied, for rules that count them. What follows plus is extra dice.',
    sample: '1d6+2 plus 1d6 fire',
    kind: 'text', width: 14,
  },
  details: {
    headers: ['Details', 'Detail', 'Damage Type', 'Dmg Type'],
    lookalikes: ['Type', 'Tags', 'Flags', 'Modifiers', 'Keywords', 'Crit', 'Critical', 'Special', 'Info'],
    holds: 'Words separated by commas. Damage also takes its type, what overcomes DR, and a save.', sample: 'crit x3, magic',
    kind: 'text', width: 22,
  },
  roll: {
    headers: ['Roll', 'Rolls', 'Die Roll'], lookalikes: ['d20', 'Check', 'Save', 'Natural'],
    holds: 'The natural die for the row’s check or save, or a list for several.', sample: '14',
    kind: 'number', width: 7,
  },
  source: {
    headers: ['Source', 'Attacker', 'Src', 'Sources'], lookalikes: ['From', 'By', 'Actor', 'Caster', 'Dealt By'],
    holds: 'The attacker, or where temporary points come from.', sample: 'Bandit',
    kind: 'text', width: 17,
  },
};

export const LOG_HEADERS = headersOf(LOG_COLUMNS);
