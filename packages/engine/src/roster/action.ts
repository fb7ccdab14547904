import { maskBrackets, splitClauses, tidy } from '../creature/clauses.ts';
import type { Consequence, CreatureAction, Terms } from '../creature/consequence.ts';
import { FIVE_ENERGIES } from '../creature/damage-types.ts';
import { isA } from '../creature/descriptors.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';
import { saveText, type Save } from '../creature/save.ts';
import { isDash } from '../input/cell.ts';
import type { Problem } from '../input/problem.ts';
import { attempt, refuse, shorten } from '../input/refusal.ts';
import { ONE_CREATURES_WORTH, remembered } from '../input/remembered.ts';
import { fold } from '../input/words.ts';
import type { Said } from '../mechanics/mechanic.ts';
import { byTarget } from '../mechanics/targets.ts';
import { readConsequences } from './consequences.ts';
import { DICE } from './rider.ts';
import { spellNamed, spellParts, type NamedSpell } from './spells.ts';
import { readTerm } from './terms.ts';

const FIELD = 'Actions';
const EXPECTED = 'a name and its parts, such as fireball (7d6 fire, Reflex DC 17 half, 2/day)';
const LONGEST_NAME = 60;

/** What some parts say: how the action is used, and what it does to most targets and to some. */
interface Parts {
  readonly said: readonly Said[];
  readonly consequences: readonly Consequence[];
  readonly cases: readonly (readonly [against: string, readonly Consequence[]])[];
  /** One that was written with nothing for it to cover. */
  readonly save: Save | undefined;
}

function readParts(name: string, text: string): Parts {
  const said: Said[] = [];
  const takeTerm = (part: string) => {
    const term = readTerm(part);
    return term !== undefined && said.push(term) > 0;
  };
  const read = (parts: string) => readConsequences(FIELD, name, parts.replace(/^ ?nothing\b/, ''), takeTerm);
  // Beside damage, `attack +5` is the roll and no bonus.
  const [usual = '', ...others] = text.replace(/^attack(?= ?[+-] ?\d+, ?\d)/, 'to hit').split(/\bagainst ([^,;:]+):/);
  const { consequences, save } = read(usual);
  const cases = others.flatMap((against, at) =>
    at % 2 ? [] : [[against, read(others[at + 1]!).consequences] as const],
  );
  return { said, consequences, cases, save };
}

/** Hooks and what is left out add up. Of anything else there may be only one. */
function termsOf(said: readonly Said[], text: string): Terms {
  const terms: Terms = {};
  for (const { shape: _, hooks: __, leftOut: ___, ...own } of said) {
    const twice = Object.keys(own).find((key) => key in terms && key !== 'area' && key !== 'resisted');
    if (twice) refuse(FIELD, text, 'only one part of each kind', { code: 'contradiction' });
    Object.assign(terms, own);
  }
  if (terms.self && (terms.area || terms.targets || terms.roll))
    refuse(FIELD, text, '"self" or other targets, not both', { code: 'contradiction' });
  return terms;
}

function isBoon(consequence: Consequence): boolean {
  if (consequence.event === 'deed') return consequence.helps;
  if (consequence.event !== 'effect') return consequence.event === 'heal' || consequence.event === 'temp';
  const { bonuses, conditions, defences, ongoing } = consequence.effect.changes;
  const sum = bonuses.reduce((total, { by }) => total + by, 0);
  return conditions.length === 0 && !ongoing && defences.every(({ vulnerable }) => vulnerable.size === 0) && sum >= 0;
}

const BARE_DC = /(^|, ?)dc:? ?(\d+)(?=$|, ?(?!fort|ref|will|half|neg))/;
const HAS_SAVE = /\b(?:fort|fortitude|ref|reflex|will)\b(?<!at will)/;
const ENERGY = new RegExp(`(?:^|, ?)(${FIVE_ENERGIES.join('|')})(?=,|$)`);

/** Dice, or a number, that stand with no word to say what they are. */
const BARE_AMOUNT = new RegExp(`(?<=^|, ?)(${DICE})(?: damage| dmg)?(?=$|,| plus)`);
/** The first thing that a spell does, if that is an amount: `heal 1d8+5`, `7d6 fire`. */
const SPELLS_AMOUNT = new RegExp(`^(?:ray, |touch, )?(heal )?(${DICE})((?: (?!plus)[a-z]+)*)`, 'i');
/** A spell's first save, and what success does. */
const SPELLS_SAVE = /(\w+) dc(?:\?| \d+)?( half| negates| ends| for .*?(?=,| plus|$))?/i;

function isUntyped({ consequences: [first] }: Parts): boolean {
  return first?.event === 'damage' && first.damage.base.type === 'weapon' && !first.nonlethal;
}

function refuseAmount(text: string): never {
  return refuse(FIELD, text, 'what the amount is, such as 3d6 fire, heal 3d6, temp 3d6 or 3/day', {
    code: 'ambiguous',
  });
}

/** Bare dice are what the spell's own are, so `cure light wounds (1d8+5)` heals. */
function withKindOfAmount(text: string, does: string): string {
  const [, heal = '', own, kind = ''] = SPELLS_AMOUNT.exec(does) ?? [];
  if (!own && !/\dd\d/.test(does)) return text;
  return text.replace(BARE_AMOUNT, (_, amount: string) =>
    own && (amount.includes('d') || !own.includes('d')) ? heal + amount + kind.toLowerCase() : refuseAmount(text),
  );
}

/** What is written wins. Only a spell that writes neither dice nor an effect takes those from its name. */
function readSpell(name: string, spell: NamedSpell, text: string, userLevel: number | undefined) {
  const dc = HAS_SAVE.test(text) ? undefined : BARE_DC.exec(text)?.[2];
  const numbers = dc ? text.replace(BARE_DC, '') : text;
  const energy = /\dd\d|\d, ?[a-z]+$/.test(numbers.replace(/cl ?\d+/, '')) ? undefined : ENERGY.exec(numbers)?.[1];
  const first = readParts(name, energy ? numbers.replace(ENERGY, '') : numbers);
  const terms = termsOf(first.said, text);
  const level = terms.casterLevel ?? userLevel ?? 1;
  const { said: marks, cases } = readParts(name, spell.marks.toLowerCase());
  const usual = spell.does(level);
  if (first.consequences.length > 0) {
    const [, kind = '', result = ''] = SPELLS_SAVE.exec(usual.toLowerCase()) ?? [];
    const typed = isUntyped(first) ? withKindOfAmount(text, usual) : text;
    const whole = dc ? typed.replace(BARE_DC, `$1${kind} dc $2${result}`) : typed;
    const own = whole === text ? first : readParts(name, whole);
    // Each of its old targets had a ray.
    const rays = spell.name === 'scorching ray' && terms.targets ? { rays: terms.targets, targets: undefined } : {};
    return {
      ...own,
      said: [...own.said, ...marks],
      cases: [...own.cases, ...cases],
      terms: { ...termsOf(marks, text), ...terms, ...rays },
      level,
      short: false,
    };
  }
  const { roll } = terms;
  const aim = /^(?:ray|touch)(?=,)/.exec(usual)?.[0];
  if (roll && !aim && !roll.touch && !roll.ranged)
    refuse(FIELD, text, 'its caster level, such as CL 9, in place of the bonus', { code: 'ambiguous' });
  const { save } = first;
  const read = spellParts(spell.name, {
    level,
    dc: Number(dc) || save?.dc,
    touch: roll?.bonus,
    ray: roll?.bonus,
    energy,
  });
  if ('lacks' in read) refuse(FIELD, text, LACKING[read.lacks], { code: 'missing' });
  // Books say `negates` of a save that may also end the spell later.
  const parts = read.parts.replace(SPELLS_SAVE, (own, _, result = '') =>
    save
      ? save.result && result !== ' ends'
        ? saveText(save)
        : saveText({ ...save, result: undefined }) + result
      : own,
  );
  const own = readParts(name, [parts.toLowerCase(), ...spell.metamagic].join(', '));
  // A bonus is for the spell's own kind of attack.
  const rolled = roll && aim && { roll: { ...roll, touch: true, ranged: roll.ranged || aim === 'ray' } };
  const narrowed = (terms.self ?? terms.targets) && {
    area: false,
    targets: undefined,
    ...(terms.self && { roll: undefined }),
  };
  return {
    ...own,
    said: [...own.said, ...marks, ...first.said],
    terms: { ...termsOf([...own.said, ...marks], text), ...narrowed, ...terms, ...rolled },
    level,
    short: true,
  };
}

const LACKING = {
  dc: 'the DC of its save, such as DC 17',
  touch: 'its attack bonus, such as touch +5',
  ray: 'its attack bonus, such as ranged touch +6',
  energy: 'its energy, such as fire',
};

const MAY_HEAL = /\b(?:heal(?:ing)?|cure|lay on hands|potion|channel)\b/i;

function readOther(name: string, text: string) {
  const first = readParts(name, text);
  if (MAY_HEAL.test(name) && isUntyped(first) && BARE_AMOUNT.test(text)) refuseAmount(text);
  const isEffect = first.consequences.length === 0 && (EFFECT_NAMES.find(name) ?? /(?:^|, ?)sleep(?:,|$)/.test(text));
  const effect = [EFFECT_NAMES.find(name) ?? 'asleep', ...(first.save ? [saveText(first.save)] : [])]
    .join(', ')
    .toLowerCase();
  const consequences = isEffect ? readConsequences(FIELD, name, effect).consequences : first.consequences;
  const terms = termsOf(first.said, text);
  return { ...first, consequences, terms, level: terms.casterLevel, short: false };
}

function actionOf(name: string, text: string, userLevel?: number): CreatureAction {
  const spell = spellNamed(name);
  const lower = text.toLowerCase() + (/\bchannel/i.test(name) ? ', channel' : '');
  const { said, terms, cases, level, short, ...read } = spell
    ? readSpell(name, spell, lower, userLevel)
    : readOther(name, lower);
  if (read.consequences.length === 0)
    refuse(FIELD, text, 'something that it does, such as 7d6 fire, heal 2d8 or shaken 3 rounds');
  const goesByLevel = (it: Consequence) => isA(it, 'heal spell') || isA(it, 'harm');
  const shaped = (does: readonly Consequence[]) =>
    said
      .reduce((sofar, { shape }) => (sofar[0] && shape?.(sofar, name)) ?? sofar, does)
      .map((it) => (goesByLevel(it) ? { ...it, casterLevel: level } : it));
  const consequences = shaped(read.consequences);

  const chief = read.consequences.filter(({ save }) => save?.result !== 'leaves');
  const helps = terms.self === true || chief.every(isBoon);
  if (!helps && chief.some(isBoon))
    refuse(FIELD, text, 'one action that helps and another that harms', {
      cause: 'which does both',
      code: 'contradiction',
    });
  if (terms.rays && !terms.roll) refuse(FIELD, text, LACKING.ray, { code: 'missing' });
  const blast = chief.some(({ event, save }) => (event === 'damage' || event === 'negative') && save?.kind === 'ref');
  const action: CreatureAction = {
    ...terms,
    name,
    text,
    consequences,
    helps,
    self: terms.self ?? false,
    area: terms.area ?? (blast && terms.targets !== 1),
    takes: terms.takes ?? (terms.trigger ? 'free' : 'standard'),
    spell: spell !== undefined || terms.resisted === true,
    leftOut: [...said.flatMap(({ leftOut = [] }) => leftOut), ...(spell?.notRun ?? [])],
    ...(cases.some(([against]) => against === 'foes') && { foesToo: true }),
  };
  const forms = cases.map(([against, does]) => [against, { ...action, consequences: shaped(does) }] as const);
  const needsLevel = spell && !terms.casterLevel && !userLevel && (short || consequences.some(goesByLevel));
  return {
    ...action,
    hooks: [...said.flatMap(({ hooks = [] }) => hooks), ...(forms.length > 0 ? [byTarget(forms)] : [])],
    ...(needsLevel && { atLevel: (it: number) => actionOf(name, text, it) }),
  };
}

function readAction(written: string): CreatureAction {
  const masked = maskBrackets(written);
  const open = masked.lastIndexOf('(');
  const close = masked.indexOf(')', open);
  const name = written.slice(0, open).trim().replace(/:$/, '');
  if (open < 0 || close < 0 || !name || name.length > LONGEST_NAME || /\d ?\/ ?day|\dd\d|\bdc ?\d|\bx ?\d/i.test(name))
    refuse(FIELD, written, EXPECTED);
  const parts = [written.slice(open + 1, close), written.slice(close + 1).replace(/^[ ,]+|\.$/g, '')];
  return actionOf(name, parts.filter(Boolean).join(', '));
}

/** One `name (parts)`. The importer checks each, and the roster then reads it again. */
export const parseAction = remembered(readAction, ONE_CREATURES_WORTH);

/** The `Actions` cell. One that cannot be read is named in `remarks`, and the others stand. */
export function parseActions(text: string, remarks: Problem[]): CreatureAction[] {
  if (isDash(text)) return [];
  const actions = new Map<string, CreatureAction>();
  const cell = tidy(FIELD, text.replace(/(?<=\))\s*\n/g, ';'));
  for (const { text: written } of splitClauses(cell, /;|(?<=\))(?:,| and| or)? (?=[a-z][^;()]*\()/gi)) {
    const read = attempt(() => {
      const action = parseAction(written);
      if (actions.has(fold(action.name)))
        refuse(FIELD, action.name, 'a name of its own for each', { cause: 'twice', code: 'duplicate' });
      actions.set(fold(action.name), action);
    });
    if (read.ok) continue;
    const message = `The action "${shorten(written.replace(/ ?\(.*/, '') || written)}" is left out. ${read.error.message}`;
    remarks.push({ ...read.error.problem, kind: 'reminder', message });
  }
  return [...actions.values()];
}
