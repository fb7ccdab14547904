import { parseDice, type Dice } from '../dice/index.ts';
import { readWhole } from '../input/cell.ts';
import { attempt, refuse } from '../input/refusal.ts';
import { remembered } from '../input/remembered.ts';
import { fold } from '../input/words.ts';
import { changesAnything, readChanges, type Changes, type MoreWords } from './changes.ts';
import { splitClauses, tidy } from './clauses.ts';
import { DAMAGE_TYPES, isWeaponType } from './damage-types.ts';
import { DESCRIPTORS } from './descriptors.ts';
import { buffAt, EFFECT_NAMES, isBuff } from './known-effects.ts';
import { LATER_SAVE } from './save.ts';
import { LOSS_EVENTS, type Loss } from './scores.ts';

/** `haste`, `stoneskin: DR 10/adamantine`, `resist fire 20`, or a label such as `marked for death`. */
export interface Effect {
  /** A known name in its usual spelling, or any other as written. */
  readonly name: string;
  /** The form in which names are compared. */
  readonly key: string;
  /** Its changes in words, written or known. Empty for a label. */
  readonly summary: string;
  /** The changes were written, and are not the name's own. */
  readonly written: boolean;
  readonly changes: Changes;
  /** The rounds that its caster level gives it. */
  readonly lasts: number | undefined;
  /** For one with dice in a change, as `images 1d4+2` has: what it is once they are rolled. */
  readonly rolled: { readonly dice: Dice; readonly at: (total: number) => Effect } | undefined;
  /** It is how damage or drain to a score is kept. */
  readonly loss: (Loss & { readonly points: number }) | undefined;
}

const LONGEST_NAME = 60;
const ONE_NAME = 'one name, then any changes after a colon, such as "war chant: attack +1", and its time in Amount';
/** As a label, text like this would change nothing, which is not what its writer meant. */
const NO_LABEL = /[+-] ?\d|\d ?\/|^(?:resist|immune|temp|fast healing)\b.*\d|\d+ ?(?:r|min|h|d|%)/i;
const LEVEL = /^(?:cl|caster level) ?(\d+)(?:st|nd|rd|th)?$/i;
const ROLLED = /(?<=\b(?:images|temp) |[a-z] -)\(?\d*d\d+(?: ?\+ ?\d+)?\)?(?= ?(?:[,;]|$))/i;

/** The key of the effect that a name stands for. */
export function effectKey(name: string): string {
  return fold(EFFECT_NAMES.find(name) ?? name) || name.trim();
}

export function isRage(name: string): boolean {
  return /\brage$/i.test(name);
}

/** A known name and what follows it: `barkskin (CL 9)`, `resist energy, fire, CL 7`, `sickened, poison`. */
function readKnown(field: string, text: string) {
  const [first, ...others] = splitClauses(text.replace(/[()]/g, ','), /[,;]|(?<=[a-z]) (?=cl ?\d)/gi).map(
    (it) => it.text,
  );
  const name = EFFECT_NAMES.find(first ?? '');
  if (!name) return undefined;
  const said: { level?: number; energy?: string } = {};
  const added: string[] = [];
  for (const word of others) {
    const [level, type] = [LEVEL.exec(word)?.[1], DAMAGE_TYPES.find(word)];
    if (level) said.level = readWhole(`The caster level in ${field}`, level, { min: 1, max: 60 });
    else if (type && !isWeaponType(type) && isBuff(name)) said.energy = type;
    else if (DESCRIPTORS.find(word) ?? LATER_SAVE.test(word)) added.push(word);
    else return undefined;
  }
  const own = isBuff(name) ? buffAt(name, said.level, said.energy) : { changes: name, lasts: undefined };
  return { name, summary: [own.changes || [], added].flat().join(', '), written: others.length > 0, lasts: own.lasts };
}

/** A label, or changes that have no name but their own words. */
function readUnknown(field: string, text: string, more?: MoreWords) {
  const [name = '', ...others] = splitClauses(text, /[,;]/g).map((it) => it.text);
  const read = attempt(() => readChanges(field, text.replace(ROLLED, '1'), more));
  if (read.ok && changesAnything(read.value)) return { name: text, summary: text, written: false };
  if (NO_LABEL.test(text) || !others.every((it) => DESCRIPTORS.find(it))) refuse(field, text, ONE_NAME);
  if (name.length > LONGEST_NAME) refuse(field, text, `a name of at most ${LONGEST_NAME} characters`);
  return { name, summary: others.join(', '), written: others.length > 0 };
}

function made(
  field: string,
  said: Pick<Effect, 'name' | 'summary' | 'written'> & { lasts?: number },
  more?: MoreWords,
): Effect {
  const { name, summary, written, lasts } = said;
  const key = effectKey(name);
  const [text] = ROLLED.exec(summary) ?? [];
  const dice = text === undefined ? undefined : parseDice(text, field);
  const read = readChanges(field, summary.replace(ROLLED, String(dice?.min)), more);
  const at = remembered((total) => made(field, { name, summary: summary.replace(ROLLED, total), written: true }, more));
  // Rage is the one morale bonus that needs no mind.
  const isMorale = read.bonuses.some(({ type, by }) => type === 'morale' && by > 0) && !isRage(name);
  const descriptors = [...read.descriptors, ...(isMorale ? (['mind-affecting'] as const) : [])];
  if (key === 'poison' || key === 'disease') descriptors.push(key);
  const [lost, bonus] = [LOSS_EVENTS.get(name.toLowerCase()), read.bonuses[0]];
  const isLoss = lost && lost.score !== 'Con' && summary === `${lost.score} ${bonus?.by}`;
  return {
    name,
    key,
    summary,
    written,
    changes: { ...read, descriptors, bonuses: isLoss ? [] : read.bonuses },
    lasts,
    rolled: dice && { dice, at: (total) => at(String(total)) },
    loss: isLoss ? { ...lost, points: -bonus!.by } : undefined,
  };
}

/** Reads a name, changes, or both with a colon between. The save that it starts with must have been taken out first. */
export function parseEffect(field: string, text: string, more?: MoreWords): Effect {
  const whole = tidy(field, text).replace(/^[ ,;]+|[ ,;:]+$/g, '');
  const [, before = '', changes = ''] = /^([^:]*)(?::[ ,;]*(.*))?$/.exec(whole) ?? [];
  const given = before.trim();
  if (given === '') refuse(field, text, `an effect's name, such as "haste" or "stoneskin: DR 10/adamantine"`);
  const known = readKnown(field, given);
  if (!changes) return made(field, known ?? readUnknown(field, given, more), more);
  if (!known && /[,;]/.test(given)) refuse(field, text, ONE_NAME);
  if (given.length > LONGEST_NAME) refuse(field, text, `a name of at most ${LONGEST_NAME} characters`);
  const summary = changes.replace(/,[ ,]*/g, ', ');
  return made(field, { name: known?.name ?? given, summary, written: true, lasts: known?.lasts }, more);
}

/** An effect that a rule itself starts, and that needs none of the mechanics' words. */
export const plainEffect = remembered((text) => parseEffect('An effect', text));

/** Those that only keep count for a rule are listed among no conditions. */
export function isListed({ loss, name }: Effect): boolean {
  return !loss && !isMark(name);
}

/** It says that a creature has saved against the aura of its `Source`. */
export function isMark(name: string): boolean {
  return name.startsWith('safe from ');
}

/** The text that reads back as this effect. */
export function effectText({ name, summary, written }: Effect): string {
  return written && summary ? `${name}: ${summary}` : name;
}
