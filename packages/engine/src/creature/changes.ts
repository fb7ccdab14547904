import { readWhole } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { remembered } from '../input/remembered.ts';
import { fold } from '../input/words.ts';
import { readBonuses, type Bonus } from './bonuses.ts';
import { splitClauses } from './clauses.ts';
import type { Consequence } from './consequence.ts';
import type { Defences } from './creature.ts';
import { parseDefences } from './defences.ts';
import { DESCRIPTORS, withImplied, type Descriptor } from './descriptors.ts';
import { CONDITION_WORDS, KNOWN_CONDITIONS, type ConditionName } from './known-effects.ts';
import type { Save } from './save.ts';

/** What an effect asks of its bearer again and again. */
export interface Ongoing {
  /** What it does each time, unless a save is made. */
  readonly harms: readonly Consequence[];
  /** The same in words. */
  readonly text: string;
  /** The rounds from one time to the next. */
  readonly every: number;
  /** The wait before the first time. Where that is rolled, `rounds` is the least that it can be. */
  readonly onset: { readonly text: string; readonly rounds: number } | undefined;
  readonly save: Save | undefined;
  /** So many successes running end it. */
  readonly cure: number;
}

/** What an effect does while it lasts. */
export interface Changes {
  readonly bonuses: readonly Bonus[];
  readonly conditions: readonly ConditionName[];
  readonly defences: readonly Defences[];
  readonly temp: number;
  readonly fastHealing: number;
  readonly extraAttack: boolean;
  /** Each with its number, or 0. */
  readonly traits: ReadonlyMap<string, number>;
  readonly descriptors: readonly Descriptor[];
  readonly ongoing: Ongoing | undefined;
}

/** The words that the mechanics add to those here. */
export interface MoreWords {
  trait(clause: string): readonly [name: string, amount: number] | undefined;
  takeOngoing?(field: string, text: string): { rest: string; ongoing: Ongoing | undefined };
}

const EXPECTED =
  'changes such as attack +1 morale, saves -2, Con +4, temp 12, DR 5/-, resist fire 20, immune fire, ' +
  'fast healing 2, miss 20%, extra attack or a condition';

const DEFENCE =
  /^(?:(dr|damage reduction)|(resist(?:ance)?)|(immun(?:e|ity))|vulnerab(?:le|ility))(?![a-z])(?: to)?:? ?(.+)/;
/** `fire resistance 20`. */
const TYPE_FIRST = /^([a-z]+) (resist(?:ance)?|immun(?:e|ity)|vulnerab(?:le|ility))\b/;

export function readChanges(field: string, text: string, more?: MoreWords): Changes {
  const bonuses: Bonus[] = [];
  const conditions: ConditionName[] = [];
  const defences: Defences[] = [];
  const descriptors: Descriptor[] = [];
  const traits = new Map<string, number>();
  const { rest = text.toLowerCase(), ongoing } = more?.takeOngoing?.(field, text.toLowerCase()) ?? {};
  const changes = { bonuses, conditions, defences, temp: 0, fastHealing: 0, extraAttack: false, traits, ongoing };
  const clauses = splitClauses(rest, /[,;]/g);
  for (const { text: clause } of clauses) {
    // Where nothing else says what happens, `sleep` is the condition.
    const descriptor = DESCRIPTORS.find(clause);
    const condition =
      descriptor && (clauses.length > 1 || ongoing?.harms[0]) ? undefined : CONDITION_WORDS.find(clause);
    const trait = more?.trait(clause);
    const [, dr, resist, immune, what] = DEFENCE.exec(clause.replace(TYPE_FIRST, '$2 $1')) ?? [];
    const words = fold(clause.replace(/\+?\d+/, ''));
    const amount = () =>
      readWhole(
        `An amount in ${field}`,
        /-?\d+/.exec(clause)?.[0] ?? refuse(`A change in ${field}`, clause, EXPECTED),
        { min: 1 },
      );
    if (condition) conditions.push(condition);
    else if (descriptor) descriptors.push(descriptor);
    else if (trait) traits.set(...trait);
    else if (what) {
      const column = dr ? 'dr' : resist ? 'resist' : immune ? 'immune' : 'vulnerable';
      defences.push(parseDefences({ [column]: what }));
    } else if (/^temp(?:orary)?(?:hp|hitpoints|vigou?r)?$/.test(words)) changes.temp = amount();
    else if (words === 'fasthealing') changes.fastHealing = amount();
    else if (fold(clause) === 'extraattack') changes.extraAttack = true;
    else bonuses.push(...(readBonuses(field, clause) ?? refuse(`A change in ${field}`, clause, EXPECTED)));
  }
  return { ...changes, descriptors: withImplied(descriptors) };
}

/** It does more than say what kind of thing it is. */
export function changesAnything(changes: Changes): boolean {
  const { bonuses, conditions, defences, temp, fastHealing, extraAttack, traits, ongoing } = changes;
  const count = bonuses.length + conditions.length + defences.length + temp + fastHealing + traits.size;
  return count > 0 || extraAttack || ongoing !== undefined;
}

/** What a condition does to rolls and AC. */
export const bonusesOf = remembered(
  (condition: ConditionName): readonly Bonus[] =>
    readChanges(condition, KNOWN_CONDITIONS[condition].changes ?? '').bonuses,
);
