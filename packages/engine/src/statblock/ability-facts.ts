import { allMatches } from '../creature/clauses.ts';
import { DAMAGE_TYPES } from '../creature/damage-types.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';
import { remembered } from '../input/remembered.ts';

/** What an ability's brackets or paragraph state. Where they state a thing in two ways, it is absent. */
export interface Facts {
  readonly dc?: string;
  readonly save?: 'Fort' | 'Reflex' | 'Will';
  readonly result?: 'half' | 'negates';
  /** The DC that stands beside `Reflex`, where there are other saves too. */
  readonly reflexDc?: string;
  /** `6d6 fire`, or dice alone. */
  readonly damage?: string;
  /** `1d4 Con drain`, `2 negative levels`, `1d6 bleed`. */
  readonly loss?: string;
  /** `paralyzed 1d4 rounds`. */
  readonly condition?: string;
  /** `1d4 rounds`, where no condition is named. */
  readonly time?: string;
  /** `3/day` or `every 1d4 rounds`, or `false` for a limit of another kind. */
  readonly limit?: string | false;
  readonly area: boolean;
  /** It needs more than a hit, or takes effect later. */
  readonly conditional: boolean;
}

const DICE = String.raw`\d+d\d+(?:[+-]\d+)?`;
const AMOUNT = String.raw`\b(?:${DICE}|\d+)`;
const TIME = String.raw`${AMOUNT} (?:round|minute|hour|day)s?`;
const ENERGY = String.raw`(?:acid|cold|elect[a-z]*|fire|sonic|force|neg(?:ative|\.) energy|energy|(?:un)?holy|divine|bludgeoning|piercing|slashing)`;
const SCORE = '(?:str|dex|con|int|wis|cha)';

const all = (source: string) => new RegExp(source, 'g');
const DAMAGE = all(
  String.raw`\b(${DICE})(?![\d+-])(?: points?(?: of)?)?(?: (${ENERGY})\b|(?= (?:(?!nonlethal|bleed)[a-z]+ )?damage|[,;)]|$| plus))(?! ${SCORE})`,
);
const LOSS = all(
  String.raw`(${AMOUNT})(?: points?(?: of)?)?(?: permanent| temporary)? (?:con(?:stitution)?\b(?: (drain))?|(negative levels?|levels?(?=[,;)]))|(bleed))`,
);
const CONDITION = all(
  String.raw`\b(?:(permanently) )?(paraly[sz](?:ed|is)|stun(?:ned)?|dazed|stagger(?:ed)?|nausea(?:ted)?|sickened|shaken|frightened|panicked|blind(?:ed|ness)?|deafened|(?:a)?sleep|unconscious|slowed|fatigued|exhausted|entangled|petrified)\b(?:(?: \([^()]{0,60}\))?(?: for)? (${TIME})| (permanently))?`,
);
const ENERGY_WORD = all(String.raw`\b${ENERGY}\b`);
const BARE_TIME = all(String.raw`(?<=[(,;] ?)(?:${TIME}|permanent)`);
const RECHARGE = new RegExp(
  String.raw`\b(?:every (${TIME})|(?:wait|recharges? (?:in|after)|again (?:for|until|after)) (${TIME})|(?:1/|1 time per |(?:once|1) (?:per|an?|every) )(minute|hour))`,
);
const WORDS = ['', 'one', 'two', 'three', 'four', 'five', 'six'];

/** The one value that all the matches give. */
function only<T>(values: readonly (T | undefined)[]): T | undefined {
  const distinct = new Set(values.filter((it) => it !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

function readDamage(text: string): string | undefined {
  const typeOf = (word = '') =>
    DAMAGE_TYPES.find(word.replace(/^elect.*/, 'electricity').replace(/^neg.*/, 'negative'));
  const found = allMatches(text, DAMAGE);
  // `1d6 cold or 1d6 fire` is a choice, of which the first is taken; `plus` adds.
  const joined = found.filter(
    ({ index }, at) =>
      at > 0 && / (?:plus|and|or) $/.test(text.slice(Math.max(index - 20, 0), index).replace('damage ', '')),
  );
  const dice = only(found.filter((it) => !joined.includes(it)).map((it) => it[1]));
  if (!dice) return undefined;
  const type = typeOf(found[0]?.[2]) ?? only(allMatches(text, ENERGY_WORD).map(([word]) => typeOf(word)));
  const added = joined
    .filter(({ index }) => !text.endsWith(' or ', index))
    .map(([, dice, word]) => `${dice} ${typeOf(word) ?? ''}`);
  return [`${dice} ${type ?? ''}`, ...added].map((it) => it.trim()).join(' plus ');
}

function readLimit(text: string): Facts['limit'] {
  const daily = /\b(\d+)(?: times?)? ?(?:\/|per|a|each) ?day/.exec(text)?.[1];
  const [, every, wait, unit] = RECHARGE.exec(text) ?? [];
  const recharge = every ?? wait ?? (unit && `1 ${unit}`);
  const limits = [daily && `${daily}/day`, recharge && `every ${recharge}`].filter(Boolean);
  return limits.length > 0
    ? limits.join(', ')
    : /(?:\/|per )(?:\d+ )?(?:day|week|month|year|minutes|hour)/.test(text)
      ? false
      : undefined;
}

/** Bare words such as `grab` and `poison` are asked after again and again. */
export const readFacts = remembered((written): Facts => {
  const text = written
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\bturn(?:s|ed)? to stone(?: permanently)?/, 'petrified permanently')
    .replace(/ ?\[[^[\]]*\]/g, '')
    .replace(/\b(once|twice)(?= (?:per|a|each) day)/g, (word) => (word === 'once' ? '1' : '2'))
    .replace(/\b(?:one|two|three|four|five|six)\b|\ba(?= negative level)/g, (word) =>
      String(Math.max(WORDS.indexOf(word), 1)),
    );
  const saves = allMatches(text, /\b(?:fort(?:itude)?\b|ref(?:lex)?\b|will(?= (?:sav|dc|half|neg|partial)))/g);
  return {
    dc: only(allMatches(text, /\bdc:? ?(\d+)/g).map((it) => it[1])),
    save: only(saves.map(([word]) => (word[0] === 'f' ? 'Fort' : word[0] === 'r' ? 'Reflex' : 'Will'))),
    reflexDc: /\bdc (\d+) ref|\breflex(?: save| half)?,? \(?dc (\d+)/.exec(text)?.slice(1).join(''),
    result: /\bhal(?:f|ves?)\b/.test(text) ? 'half' : /\bnegat(?:es?|ed)\b/.test(text) ? 'negates' : undefined,
    damage: readDamage(text),
    loss: only(
      allMatches(text, LOSS).map(([, amount, drain, levels, bleed]) =>
        levels
          ? `${amount} negative level${amount === '1' ? '' : 's'}`
          : `${amount} ${bleed ?? `Con ${drain ?? 'damage'}`}`,
      ),
    ),
    condition: only(
      allMatches(text, CONDITION).map(([, before, word = '', time, after]) => {
        const lasts = time ?? before ?? after;
        return lasts && `${EFFECT_NAMES.find(word)} ${lasts}`;
      }),
    ),
    time: only(allMatches(text, BARE_TIME).map(([time]) => time)),
    limit: readLimit(text),
    area: /\b(?:cone|line|burst|radius|spread|cloud)\b/.test(text),
    conditional:
      /\b(?:twice|both|or more|critical|grappl|pin|charg|onset|incubat|attach|swallow|surpris|killed|dies|destroyed|hit dice|hd)/.test(
        text,
      ),
  };
});

/** `Fort DC 17 negates`, if a DC is stated. The `usual` save and result are those that the rules give such an ability. */
export function saveOf({ dc, save, result }: Facts, usual: Pick<Facts, 'save' | 'result'>): string | undefined {
  const kind = save ?? usual.save;
  return dc && kind && `${kind} DC ${dc} ${result ?? usual.result}`;
}
