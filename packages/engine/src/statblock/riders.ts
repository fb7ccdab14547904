import { maskBrackets, splitClauses, withoutBrackets } from '../creature/clauses.ts';
import { readRider } from '../roster/rider.ts';
import { attempt } from '../input/refusal.ts';
import { saveOf, type Facts } from './ability-facts.ts';
import { abilityKey } from './paragraphs.ts';
import type { Printed } from './printed.ts';
import type { Repertoire } from './repertoire.ts';
import { factsAbout, type Special } from './special-attacks.ts';

/** What is known of a creature while its attacks are rewritten. */
export interface Attacker {
  readonly printed: Printed;
  readonly specials: readonly Special[];
  readonly repertoire: Repertoire;
}

const FORTITUDE = { save: 'Fort', result: 'negates' } as const;

const withSave = (does: string | undefined, save: string | undefined) => does && save && `${does}, ${save}`;

/** The rider that an ability's name stands for, and what of the ability that leaves out. */
function riderFor(name: string, text: string, facts: Facts): [rider: string | undefined, rest?: string] {
  const { damage, loss, condition, time, conditional } = facts;
  // The DC of an energy drain is for the day after, and that of a burn is against catching fire.
  if (name === 'energy drain') return [loss?.includes('level') ? loss : undefined];
  if (name === 'burn') return [damage && damage.replace(/(?<=\d)$/, ' fire'), 'catching fire from burn'];
  if (name === 'bleed') return [loss ?? /\((\d+(?:d\d+)?)\)/i.exec(text)?.[1]?.concat(' bleed')];
  if (name === 'distraction') return [withSave('nauseated 1 round', saveOf(facts, FORTITUDE))];
  if (name === 'paralyzing touch') return [withSave(condition ?? 'paralyzed permanently', saveOf(facts, FORTITUDE))];
  if (name === 'paralysis') return [withSave(condition ?? (time && `paralyzed ${time}`), saveOf(facts, FORTITUDE))];
  if (conditional || /disease|curse|fever|\brot\b/.test(name)) return [undefined];
  if (/poison|venom/.test(name))
    return [withSave(loss ?? condition, saveOf(facts, FORTITUDE)), `${name} after its first effect`];
  return [
    damage || (loss && condition) ? undefined : withSave(loss ?? condition, saveOf(facts, { result: 'negates' })),
  ];
}

function isConDrain(term: string): boolean {
  const rider = term.includes('drain') && attempt(() => readRider('Attack', term));
  return rider && rider.ok && rider.value?.event === 'con drain';
}

/** One term after an attack's damage, with the numbers that the block prints for it elsewhere. */
function withNumbers(term: string, bracket: string, { printed, specials, repertoire }: Attacker): string {
  const name = withoutBrackets(term).toLowerCase();
  if (isConDrain(name) && !/\bdc\b/i.test(bracket)) {
    const special = specials.find((it) => abilityKey(it.name) === 'condrain');
    const save = saveOf(factsAbout('con drain', special?.text ?? '', printed), FORTITUDE);
    if (special) special.used = true;
    if (!save)
      printed.notes.push('No save is printed for its Con drain; add any after it, as in ", Fort DC 17 negates".');
    return withSave(term, save) ?? term;
  }
  if (/\d/.test(name)) return term;
  const special = specials.find((it) => abilityKey(it.name) === abilityKey(name));
  const text = name === term.toLowerCase() ? (special?.text ?? name) : term.replace('[', '(').replace(']', ')');
  const [rider, rest] = riderFor(name, text, factsAbout(name, text, printed));
  if (!rider) return term;
  if (special) special.used = true;
  if (rest) repertoire.leaveOut(rest);
  return rider;
}

/** An attack whose riders have their numbers: `(1d6 plus paralysis)` becomes `(1d6 plus paralyzed 1d4 rounds, Fort DC 13 negates)`. */
export function addRiders(part: string, ranged: boolean, attacker: Attacker): string {
  const masked = maskBrackets(part);
  const open = masked.lastIndexOf('(');
  const close = masked.indexOf(')', open);
  if (open < 0 || close < 0) return part;
  let bracket = part.slice(open + 1, close);
  if (
    /^swarm/i.test(part) &&
    !/distraction/i.test(bracket) &&
    attacker.specials.some((it) => /^distraction.*\d/i.test(it.text))
  )
    bracket += ' plus distraction';
  // The touch that paralyzes for good is one of negative energy, which the block leaves to the template.
  if (/^touch/i.test(part)) bracket = bracket.replace(/(?<=\d)(?= plus paralyzing touch)/i, ' negative');
  // No save covers a hit, so damage that allows one is a rider on a hit for nothing.
  bracket = bracket.replace(
    /^(\d+d\d+)( [a-z]+)?(?=[,;] (?:fort|ref|will|dc).* half)/i,
    (_, dice: string, type = ' spell') => `0 plus ${dice}${type}`,
  );
  const [, body = '', critical = ''] = /^(.*?)((?<=[a-z])\/[\dx/-]+)?$/i.exec(bracket) ?? [];
  if (!/[a-z]{3}/i.test(body)) return part;
  let changed = false;
  const terms = splitClauses(body, /\b(?:plus|and)\b|,(?! ?(?:\d\d|x\d|dc|fort|ref|will))/gi).map(({ text }) => {
    const term = ranged && /^burn/i.test(text) ? text : withNumbers(text, body, attacker);
    changed ||= term !== text;
    return term;
  });
  if (changed) bracket = [`${terms[0]}${critical}`, ...terms.slice(1)].join(' plus ');
  return part.slice(0, open + 1) + bracket + part.slice(close);
}
