import { DAMAGE_TYPES } from '../creature/damage-types.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';

// What a stat block says that an ability does, put into the words of the `Actions` column.

export const DICE = String.raw`\d+d\d+(?:[+-]\d+)?`;
const AMOUNT = String.raw`\b(?:${DICE}|\d+)`;
export const TIME = String.raw`${AMOUNT} (?:round|minute|hour|day)s?`;
export const ENERGY = String.raw`(?:acid|cold|elect[a-z]*|fire|sonic|force|(?:negative )?energy|(?:un)?holy|divine|bludgeoning|piercing|slashing|nonlethal)`;
const SCORE = String.raw`(?:str(?:ength)?|dex(?:terity)?|con(?:stit[a-z]+)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b`;
const POINTS = '(?: points?)?(?: of)?';
export const CONDITION = String.raw`\b(?:paraly[sz](?:ed|is)|stun(?:ned)?|dazed|dazzled|stagger(?:ed)?|nausea(?:ted)?|sickened|shaken|frightened|panicked|cowering|blind(?:ed|ness)?|deaf(?:ened|ness)|a?sleep|unconscious(?:ness)?|slowed|fatigued?|exhaust(?:ed|ion)|entangled|petrifi(?:ed|cation)|confus(?:ed|ion)|fascinated|prone)\b`;

const HARM = new RegExp(
  [
    `(?<loss>${AMOUNT})${POINTS}(?<lasting> permanent)?(?: temporary)? (?<scores>${SCORE}(?: and ${SCORE})?)(?: damage|(?<drain> drain))?`,
    `(?:gains? )?(?<levels>${AMOUNT}) (?:negative levels?|levels?(?=[,;)]))`,
    `(?<bleed>${AMOUNT})${POINTS} bleed(?: damage)?`,
    String.raw`\b(?<dice>${DICE})${POINTS}(?: (?<energy>${ENERGY})\b(?: damage)?| damage)`,
    `(?<before>permanently )?(?<condition>${CONDITION})(?:(?: in fear)?(?: for)? (?<time>${TIME})|(?<after> permanently))?`,
  ].join('|'),
  'g',
);

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];
const HALVES = new RegExp(
  String.raw`\b(\d+)d(\d+)${POINTS} damage[;,]? \(?half (?:is |of which is )?(${ENERGY})(?: damage)?,? (?:and )?half (?:is )?(${ENERGY})(?: damage)?`,
);

/** In lower case, with figures for numbers and no full stop but a sentence's. */
export function plainly(written: string): string {
  return written
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\bneg\./g, 'negative')
    .replace(/\b(ft|elect|vs|lbs?)\./g, '$1')
    .replace(/\bturn(?:s|ed)? to stone(?: permanently)?/g, 'petrified permanently')
    .replace(/ ?\[[^[\]]*\]/g, '')
    .replace(/\b(?:once|twice)(?= (?:per|a|each) day)/g, (word) => (word === 'once' ? '1' : '2'))
    .replace(/\b(?:one|two|three|four|five|six)\b|\ba(?= negative level)/g, (word) =>
      String(NUMBERS.indexOf(word) + 1 || 1),
    )
    .replace(HALVES, (all, count: string, sides: string, one: string, other: string) =>
      Number(count) % 2 ? all : [one, other].map((it) => `${Number(count) / 2}d${sides} ${it}`).join(' plus '),
    );
}

export interface Harm {
  /** An `open` condition is printed with no time. */
  readonly kind: 'damage' | 'loss' | 'condition' | 'open';
  /** `6d6 fire`, `1d4 Con drain`, `paralyzed 1d4 rounds`. */
  readonly text: string;
}

/** Stands in the text for a harm that has been read. */
export const READ = '§';

const NOUNS: Readonly<Record<string, string>> = {
  unconsciousness: 'unconscious',
  deafness: 'deafened',
  petrification: 'petrified',
  confusion: 'confused',
  exhaustion: 'exhausted',
  fatigue: 'fatigued',
};

function toHarms(found: Partial<Record<string, string>>): Harm[] {
  const { loss, scores = '', levels, bleed, dice, energy = '', condition = '' } = found;
  if (loss)
    return scores.split(' and ').map((score) => ({
      kind: 'loss',
      text: `${loss} ${score[0]!.toUpperCase()}${score.slice(1, 3)} ${(found.drain ?? found.lasting) ? 'drain' : 'damage'}`,
    }));
  if (levels) return [{ kind: 'loss', text: `${levels} negative level${levels === '1' ? '' : 's'}` }];
  if (bleed) return [{ kind: 'loss', text: `${bleed} bleed` }];
  if (dice) {
    const type = DAMAGE_TYPES.find(energy.replace(/^elect.*/, 'electricity')) ?? (energy && 'spell');
    return [{ kind: 'damage', text: `${dice} ${energy === 'nonlethal' ? energy : type}`.trim() }];
  }
  const name = NOUNS[condition] ?? EFFECT_NAMES.find(condition) ?? condition;
  const time = found.time ?? ((found.before ?? found.after) && 'permanently');
  return [{ kind: time || name === 'prone' ? 'condition' : 'open', text: time ? `${name} ${time}` : name }];
}

/** Each harm that {@link plainly} written text names, in order, and the text with {@link READ} in its place. */
export function takeHarms(text: string): { harms: Harm[]; rest: string } {
  const harms: Harm[] = [];
  const rest = text.replace(HARM, (...match: unknown[]) => {
    const found = toHarms(match.at(-1) as Record<string, string>);
    harms.push(...found);
    return found.map(() => READ).join(' and ');
  });
  return { harms, rest };
}
