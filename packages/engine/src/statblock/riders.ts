import { maskBrackets, splitClauses, withoutBrackets } from '../creature/clauses.ts';
import { SIZES } from '../creature/creature.ts';
import { toNumber } from '../input/cell.ts';
import { harmsOf, readAbility, saveOf, type Ability } from './ability.ts';
import { readAffliction } from './afflictions.ts';
import { plainly, takeHarms } from './harms.ts';
import { abilityKey, type Paragraph } from './paragraphs.ts';
import type { Attacker } from './special-attacks.ts';

const FORTITUDE = { save: 'Fort', result: 'negates' } as const;
const TEMP_FOR_A_LEVEL = 5;
const SIZE = new RegExp(String.raw`(?:up to |\()(${SIZES.join('|')})\b|\bany size`, 'i');

const BONUS_TO = { grab: /([+-]\d+) (?:to |when |with )?gra[pb]/i, trip: /([+-]\d+) (?:to |when |with )?trip/i };

/** A rider, and the name of what it leaves out of its ability. */
type Rider = readonly [rider: string | undefined, rest?: string | false];

const withSave = (does: string | undefined, save: string | undefined) => does && save && `${does}, ${save}`;

/** The DC of an energy drain is for the day after. */
function energyDrain({ harms }: Ability, paragraph: string): Rider {
  const stated = [...harms, ...takeHarms(plainly(paragraph)).harms].filter(({ text }) => text.includes('level'));
  const [levels, other] = harms.length > 0 ? stated.slice(0, 1) : new Map(stated.map((it) => [it.text, it])).values();
  if (!levels || other) return [undefined];
  const count = Number(levels.text.split(' ')[0]);
  return count
    ? [`${levels.text} plus user gains temp ${count * TEMP_FOR_A_LEVEL}`]
    : [levels.text, 'temporary hit points from its touch'];
}

/** The rider that an ability's name stands for. */
function riderFor(name: string, text: string, ability: Ability, paragraph: string): Rider {
  const { time, whole, limit, harms, terms } = ability;
  const does = harmsOf(ability, name === 'burn' ? ' fire' : ' spell');
  const rest = !whole && `the rest of ${name}`;
  const save = saveOf(ability, FORTITUDE);
  if (name === 'energy drain') return energyDrain(ability, paragraph);
  // The DC of a burn is against catching fire.
  if (name === 'burn') return [does, 'catching fire from burn'];
  if (name === 'bleed') return [/\((\d+(?:d\d+)?)\)/.exec(text)?.[1]?.concat(' bleed') ?? does, rest];
  if (name === 'distraction') return [withSave('nauseated 1 round', save)];
  if (name === 'paralyzing touch') return [withSave(does ?? 'paralyzed permanently', save)];
  if (name === 'paralysis')
    return [withSave(does ?? (time && `paralyzed ${time}`), save), /\w+ are immune[^,;)]*/.exec(text)?.[0] ?? rest];
  if (!whole || limit !== undefined || harms.length !== 1 || /once|humanoids/.test(terms.join())) return [undefined];
  const kinds = [...(/poison|disease/.exec(name) ?? []), ...terms.filter((it) => it !== 'living only')];
  const rider = withSave(does, saveOf(ability, harms[0]!.kind === 'damage' ? {} : { result: 'negates' }));
  return [rider && [rider, ...new Set(kinds)].join(', ')];
}

/** `plus poison` may have its numbers under `Poison Use`, and `plus disease` under the disease's name. */
function afflictionFor(name: string, term: string, { printed, repertoire }: Attacker): Rider | undefined {
  const own = printed.paragraphs?.get(abilityKey(name));
  const kind = /poison|disease/.exec(name)?.[0];
  const isKin = (it: Paragraph) =>
    kind && /frequency/i.test(it.text) && `${it.name} ${it.text}`.replace('venom', 'poison').includes(kind);
  const kin = [...new Set(printed.paragraphs?.values())].filter(isKin);
  const paragraph = own ?? (kin.length === 1 ? kin[0] : undefined);
  const read = readAffliction(kind ?? name, /frequency/i.test(term) ? term : (paragraph?.text ?? ''));
  if (read && paragraph) repertoire.settle(paragraph.name);
  return read && [read.parts, !read.whole && `the rest of ${name}`];
}

/** Without a CMB neither can be rolled. */
function manoeuvre(name: 'grab' | 'trip', entry: string, { printed: { fields, paragraphs } }: Attacker): Rider {
  const cmb = toNumber(fields.cmb);
  if (cmb === undefined) return [undefined];
  const [sized, size = 'Colossal'] = SIZE.exec(`${entry} ${paragraphs?.get(name)?.text ?? ''}`) ?? [];
  const bonus = BONUS_TO[name].exec(fields.manoeuvres ?? '')?.[1];
  const differs = bonus !== undefined && Number(bonus) !== cmb + (name === 'grab' ? 4 : 0);
  return [name === 'grab' && sized ? `grab up to ${size}` : name, differs && `its full ${bonus} to ${name}`];
}

/** A drain or ability damage whose dice are printed with the attack has its save, and what it feeds its user, in a paragraph. */
function withDrain(term: string, bracket: string, { printed, specials, repertoire }: Attacker): string {
  const name = term
    .replace(/^\S+ (?:points? of )?/, '')
    .toLowerCase()
    .replace(/^\w+$/, '$& damage');
  const isConDrain = /^con.* drain/.test(name);
  const entry = specials.find((it) => abilityKey(it.name) === abilityKey(name))?.text ?? '';
  const ability = readAbility(name, entry, printed);
  const save = /\bdc\b/i.test(bracket) ? undefined : saveOf(ability, isConDrain ? FORTITUDE : { result: 'negates' });
  const paragraph = printed.paragraphs?.get(abilityKey(name))?.text ?? '';
  const temp = /gains (\d+) temporary hit points/i.exec(paragraph)?.[1];
  if (!save && !/\bdc\b/i.test(bracket) && isConDrain)
    printed.notes.push('No save is printed for its Con drain; add any after it, as in ", Fort DC 17 negates".');
  if (!temp && /temporary|heals/i.test(paragraph)) repertoire.leaveOut(`what it gains from its ${name}`);
  if (save ?? !ability.allowsSave) repertoire.settle(name);
  return `${withSave(term, save) ?? term}${temp ? ` plus user gains temp ${temp}` : ''}`;
}

/** One term after an attack's damage, with the numbers that the block prints for it elsewhere. */
function withNumbers(term: string, bracket: string, attacker: Attacker): string {
  const { printed, specials, repertoire } = attacker;
  const name = withoutBrackets(term).toLowerCase();
  if (/^[\dd+]+ (?:points? of )?(?:str|dex|con|int|wis|cha)[a-z]*(?: drain| damage)?$/.test(name))
    return withDrain(term, bracket, attacker);
  if (/\d/.test(name)) return term;
  const special = specials.find((it) => abilityKey(it.name) === abilityKey(name));
  const text = name === term.toLowerCase() ? (special?.text ?? name) : term.replace('[', '(').replace(']', ')');
  const paragraph = printed.paragraphs?.get(abilityKey(name))?.text ?? '';
  const [rider, rest] =
    name === 'grab' || name === 'trip'
      ? manoeuvre(name, text, attacker)
      : (afflictionFor(name, term, attacker) ?? riderFor(name, text, readAbility(name, text, printed), paragraph));
  if (!rider) {
    if (name === 'grab' || name === 'trip') repertoire.leaveOut(name);
    return term;
  }
  repertoire.settle(name);
  if (rest) repertoire.leaveOut(rest);
  return rider;
}

/** What the block leaves out of an attack's brackets, because it says so once for all. */
function withImplied(part: string, bracket: string, { specials, repertoire }: Attacker): string {
  if (/^swarm/i.test(part))
    return !/distraction/i.test(bracket) && specials.some((it) => /^distraction.*\d/i.test(it.text))
      ? `${bracket} plus distraction`
      : bracket;
  const sneak = specials.map(({ text }) => /^sneak attack \(?\+?(\d+d\d+)\)?$/i.exec(text)?.[1]).find(Boolean);
  if (!sneak || !/^\d+d\d|^[1-9]/.test(bracket) || /^(?:bomb|alchemist|acid\b)/i.test(part)) return bracket;
  repertoire.settle('sneak attack');
  return /sneak/i.test(bracket) ? bracket : `${bracket} plus ${sneak} sneak attack`;
}

/** An attack whose riders have their numbers: `(1d6 plus paralysis)` becomes `(1d6 plus paralyzed 1d4 rounds, Fort DC 13 negates)`. */
export function addRiders(part: string, ranged: boolean, attacker: Attacker): string {
  const masked = maskBrackets(part);
  const open = masked.lastIndexOf('(');
  const close = masked.indexOf(')', open);
  if (open < 0 || close < 0) return part;
  let bracket = part.slice(open + 1, close);
  // The touch that paralyzes for good is one of negative energy, which the block leaves to the template.
  if (/^touch/i.test(part)) bracket = bracket.replace(/(?<=\d)(?= plus paralyzing touch)/i, ' negative');
  // No save covers a hit, so damage that allows one is a rider on a hit for nothing.
  bracket = bracket.replace(
    /^(\d+d\d+)( [a-z]+)?(?=[,;] (?:fort|ref|will|dc).* half)/i,
    (_, dice: string, type = ' spell') => `0 plus ${dice}${type}`,
  );
  const [, own = '', critical = ''] = /^(.*?)((?<=[a-z])\/[\dx/-]+)?$/i.exec(bracket) ?? [];
  const body = withImplied(part, own, attacker);
  if (!/[a-z]{3}/i.test(body)) return part;
  // A rider that is already written out in full has commas of its own.
  const joints = /\b1\/(?:round|minute|hour|day)/.test(withoutBrackets(body))
    ? /\bplus\b/gi
    : /\b(?:plus|and)\b|,(?! ?(?:\d\d|x\d|dc|fort|ref|will))/gi;
  let changed = body !== own;
  const terms = splitClauses(body, joints).map(({ text }) => {
    const term = ranged && /^burn/i.test(text) ? text : withNumbers(text, body, attacker);
    changed ||= term !== text;
    return term;
  });
  if (changed) bracket = [`${terms[0]}${critical}`, ...terms.slice(1)].join(' plus ');
  return part.slice(0, open + 1) + bracket + part.slice(close);
}
