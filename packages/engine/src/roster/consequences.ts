import { splitClauses } from '../creature/clauses.ts';
import type { Consequence } from '../creature/consequence.ts';
import { DAMAGE_TYPES } from '../creature/damage-types.ts';
import { DESCRIPTORS, withImplied, type Descriptor } from '../creature/descriptors.ts';
import { effectText } from '../creature/effect.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';
import { joinSave, takeLesser, takeSave, type Save } from '../creature/save.ts';
import { constant } from '../dice/index.ts';
import { nearest } from '../input/nearest.ts';
import { attempt, refuse } from '../input/refusal.ts';
import { readEffect } from './effect.ts';
import { repeated, takeRepeat } from './repeat.ts';
import {
  DICE,
  readAmountDice,
  readDamage,
  readDeed,
  readLoss,
  RIDER_WORDS,
  takeTime,
  UNTIL_ENDED,
  type Time,
} from './rider.ts';

// What an action, or a long rider, does. Everything here takes tidied text in lower case.

const BOON = new RegExp(
  String.raw`^(?:(heals?|healing|cures?|temp|temporary)(?: hp)? (${DICE})(?: hp)?|(${DICE}) (heal|healing|temp|temporary)(?: hp| hit points)?)$`,
);
const DAMAGE = /^(?:\d|d\d|\()/;
const WORDS = [
  ...'heal temp area self free swift targets ranged touch every rounds minutes hours day reflex fort will half negates nonlethal drain damage aura empowered'.split(
    ' ',
  ),
  ...RIDER_WORDS,
  ...DESCRIPTORS.words,
  ...DAMAGE_TYPES.words,
  ...EFFECT_NAMES.words,
];

/** What an action does, while it is being read. Damage and effects may run over several parts. */
interface Draft {
  done?: Consequence;
  damage?: string;
  effect?: string;
  lasts?: Time;
  save?: Save;
  descriptors?: Descriptor[];
}

/** Takes a part that says how the action is used, and says whether it was one. */
export type TakeTerm = (part: string) => boolean;

/** Adds descriptors to a consequence. An effect keeps them in its own words, so that its row has them. */
export function described(field: string, consequence: Consequence, said: readonly Descriptor[]): Consequence {
  if (said.length === 0) return consequence;
  const descriptors = withImplied([...(consequence.descriptors ?? []), ...said]);
  if (consequence.event !== 'effect') return { ...consequence, descriptors };
  const { effect } = consequence;
  const added = said.filter((it) => DESCRIPTORS.find(it) && !effect.changes.descriptors.includes(it));
  return { ...consequence, descriptors, effect: readEffect(field, [effectText(effect), ...added].join(', ')) };
}

class Reader {
  readonly drafts: Draft[] = [];
  /** A save that came before anything that it could cover. */
  early: Save | undefined;
  readonly #field: string;
  readonly #name: string;
  readonly #takeTerm: TakeTerm;

  constructor(field: string, name: string, takeTerm: TakeTerm) {
    this.#field = field;
    this.#name = name;
    this.#takeTerm = takeTerm;
  }

  /** What stands between one `plus` and the next. */
  readSegment(text: string): void {
    const { drafts } = this;
    const { rest: unrepeated, repeat } = takeRepeat(this.#field, text);
    const { rest: whole, lesser } = takeLesser(unrepeated);
    const { rest, save } = takeSave(this.#field, whole);
    if (save?.dc === undefined && save) refuse(this.#field, text, 'a DC for its save, such as Reflex DC 17 half');
    const apart = save?.result === 'negates' || repeat !== undefined;
    const descriptors: Descriptor[] = [];
    const own: Draft[] = [];
    for (const clause of splitClauses(rest.replace(/\.$/, ''), /[,;]|\band (?=\d)/g)) {
      const [, word, part = clause.text] = /^(poison|disease)(?::? (?=\d|[a-z]+ \d)|$)(.*)/.exec(clause.text) ?? [];
      if (word && (part || repeat)) descriptors.push(word as Descriptor);
      const isChange = drafts.at(-1)?.effect && /^(?:melee|ranged) attack/.test(part);
      if ((part || !repeat) && (isChange || !this.#takeTerm(part || clause.text)))
        own.push(this.#add(part || clause.text, own.length === 0 && apart));
    }
    for (const draft of own) draft.descriptors ??= descriptors;
    if (drafts.length === 0) this.early = save;
    else for (const draft of apart ? own : drafts) draft.save ??= save ?? this.early;
    if (repeat) {
      const once = drafts.splice(drafts.length - new Set(own).size).map((it) => this.finish(it));
      const texts = [...new Set(own)].map((it) => this.#texts.get(it)!);
      drafts.push(
        ...repeated(this.#field, this.#name, once, texts, repeat).map((done) => ({
          done,
          save: done.save,
          descriptors,
        })),
      );
    } else if (lesser && save) {
      const type = /[a-z]{3}/.test(lesser) ? '' : (/ [a-z]+$/.exec(own[0]?.damage ?? '')?.[0] ?? '');
      Object.assign(this.#add(lesser + type, true), { save: { ...save, result: 'leaves' }, descriptors });
    }
  }

  finish({ done, damage, effect: text = '', lasts, save, descriptors = [] }: Draft): Consequence {
    const field = this.#field;
    if (done ?? damage) return described(field, { ...(done ?? readDamage(field, damage!)), save }, descriptors);
    const effect = readEffect(field, text);
    const time = lasts ?? (effect.lasts ? { time: constant(effect.lasts), roundsEach: 1 } : UNTIL_ENDED);
    return described(field, { event: 'effect', effect, ...time, save }, descriptors);
  }

  /** The parts that each draft came from. */
  readonly #texts = new Map<Draft, string>();

  #add(part: string, apart: boolean): Draft {
    const draft = this.#draftFor(part, apart);
    if (draft !== this.drafts.at(-1)) this.drafts.push(draft);
    this.#texts.set(draft, [this.#texts.get(draft), part].filter(Boolean).join(' '));
    return draft;
  }

  /** A new draft, or the last with this part added. Damage `apart` has a save of its own. */
  #draftFor(part: string, apart: boolean): Draft {
    const field = this.#field;
    const last = this.drafts.at(-1);
    const [, verb, dice, diceFirst, noun] = BOON.exec(part) ?? [];
    const event = (verb ?? noun)?.startsWith('t') ? 'temp' : 'heal';
    const inChanges = last?.effect?.includes(':') && !last.lasts && !apart;
    if ((verb ?? noun) && !(inChanges && event === 'temp'))
      return { done: { event, dice: readAmountDice(field, dice ?? diceFirst ?? ''), save: undefined } };
    const { rest, lasts } = takeTime(field, part);
    const isBonus = /[+-] ?\(?\d+(?:d\d+(?:\+\d+)?\)?)?$/.test(part.replace(/(?<![-(]\d*)d\d+ ?[+-] ?\d+$/, ''));
    const done = readDeed(part) ?? (lasts || isBonus ? undefined : readLoss(field, part));
    if (done) return { done };
    const qualifies =
      /^(?:non-?lethal|subdual)$/.test(part) || (DAMAGE_TYPES.find(part) && /\d$/.test(last?.damage ?? ''));
    if (!lasts && last?.damage && qualifies) return Object.assign(last, { damage: `${last.damage} ${part}` });
    if (!lasts && DAMAGE.test(part) && !part.includes('%')) {
      if (!attempt(() => readDamage(field, part)).ok) this.#refuse(part);
      return last?.damage && !last.save && !apart
        ? Object.assign(last, { damage: `${last.damage} plus ${part}` })
        : { damage: part };
    }
    if (!rest) {
      if (last?.effect && !last.lasts) return Object.assign(last, { lasts });
      return EFFECT_NAMES.find(this.#name) && !last ? { effect: this.#name, lasts } : this.#refuse(part);
    }
    if (rest.includes(':') || (EFFECT_NAMES.find(rest.replace(/ ?\(.*/, '')) && !inChanges))
      return { effect: rest, lasts };
    // A change that follows no name takes the action's.
    if (!attempt(() => readEffect(field, `change: dr 1/-, ${rest}`)).ok) this.#refuse(part);
    if (last && inChanges) return Object.assign(last, { effect: `${last.effect}, ${rest}`, lasts });
    return { effect: `${this.#name.replace(/[,:]/g, '')}: ${rest}`, lasts };
  }

  #refuse(part: string): never {
    const suggestion = (part.match(/[a-z]{3,}/g) ?? [])
      .map((word) => (WORDS.includes(word) ? undefined : nearest(word, WORDS)))
      .find(Boolean);
    const expected = part.startsWith('dc')
      ? 'the kind of save too, such as Reflex DC 17 half'
      : 'damage, healing, a known effect, an attack bonus, a save or a limit';
    return refuse(`A part of ${this.#field}`, part, expected, { code: 'unknown-word', suggestion });
  }
}

/** One roll serves a save that covers both, or that is written twice to give each its own result. */
function sharesRoll(one: Save | undefined, other: Save | undefined): boolean {
  if (!one || !other) return false;
  return one === other || (one.kind === other.kind && one.dc === other.dc && one.result !== other.result);
}

/** It may find none, and then gives any save that was written. */
export function readConsequences(field: string, name: string, text: string, takeTerm: TakeTerm = () => false) {
  const reader = new Reader(field, name, takeTerm);
  for (const segment of splitClauses(joinSave(text), /\bplus\b/g)) reader.readSegment(segment.text);
  const { drafts, early } = reader;
  const consequences = drafts.map((it, at): Consequence => ({
    ...reader.finish(it),
    sameSave: sharesRoll(drafts[at - 1]?.save, it.save),
  }));
  return { consequences, save: early };
}
