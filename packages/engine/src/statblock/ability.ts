import { allMatches } from '../creature/clauses.ts';
import { remembered } from '../input/remembered.ts';
import { DICE, ENERGY, plainly, READ, takeHarms, TIME, type Harm } from './harms.ts';
import { abilityKey } from './paragraphs.ts';
import type { Printed } from './printed.ts';

/** What an ability's brackets or paragraph state. Where they state a thing in two ways, it is absent. */
export interface Ability {
  /** The first harm, and those that are joined to it. */
  readonly harms: readonly Harm[];
  readonly dc?: string;
  readonly save?: 'Fort' | 'Reflex' | 'Will';
  readonly result?: 'half' | 'negates';
  /** It speaks of a save, whether or not that could be read. */
  readonly allowsSave: boolean;
  /** `1d4 rounds`, where no condition is named. */
  readonly time?: string;
  /** `3/day` or `every 1d4 rounds`, or `false` for a limit of another kind. */
  readonly limit?: string | false;
  readonly area: boolean;
  /** `fear`, `living only`, `once`. */
  readonly terms: readonly string[];
  /** Every die, DC, limit and condition in it is accounted for above. */
  readonly whole: boolean;
}

const all = (source: string) => new RegExp(source, 'g');
const BASIS = /[^.;]{0,40}\b[a-z]+-based\b[^.]{0,80}/g;
const SAFE_FOR_A_DAY = /^(?!.*(?:\dd\d|\bdc\b))(?=.*(?:saves|succe)).*(?:immune|affected).*(?:24 hours|1 day)/;
const DESCRIBES = /^(?:this|the [a-z ]+) is an? [a-z, -]+ (?:effect|attack|ability)$/;
const DESCRIPTORS = /\b(?:mind-affecting|fear|poison|disease|death)\b/g;
const FOR_SOME = /\b(?:(living) (?:creature|target)|(?:all|any) humanoid)/g;
const DAILY = /\b(\d+)(?: times?)? ?(?:\/|per|a|each) ?day/g;
const RECHARGE = all(
  String.raw`\b(?:(?:every|wait|recharges? (?:in|after)|(?:cannot [a-z ]{1,40} )?again (?:for|until|after)) (${TIME})|(?:1/|1 time per |(?:once|1) (?:per|an?|every) )(minute|hour))`,
);
const OTHER_LIMIT = /(?:\/|per |once an? )(?:\d+ )?(?:day|week|month|year|minutes|hour)/;
const DISTANCE = /\b\d+[ -]?(?:ft|feet|foot)\b/g;
const DC = /\bdc:? ?(\d+)/g;
const SAVE = /\b(?:fort(?:itude)?\b|ref(?:lex)?\b|will(?= ?\(?(?:sav|dc|half|neg|partial)))/g;
const BARE_TIME = all(String.raw`(?<=[(,;] ?)(?:${TIME}|permanent)(?=[,;)])`);
const BARE_DICE = all(String.raw`\b${DICE}(?=[,;)]|$| plus)`);
const JOINED = `,? (?:and|plus)(?: (?:becomes?|be|is|are|takes?))? ${READ}`;
const GROUP = all(`${READ}(?:${JOINED})*`);
const SAVE_OR = String.raw`(?:sav(?:e|ing throw)[ ()]*(?:each round )?(?:or|to avoid)|fails?(?: [a-z]+){1,3} saves?,?)`;
const AVOIDED = new RegExp(`${SAVE_OR}(?: [a-z]+){0,2} ${READ}`);
const MADE_OF = /\b(?:cone|line|burst|cloud|blast) of (acid|cold|electricity|fire)\b/;

const OPENING_SENTENCES = 4;

/** What is left over says more than flavour: a number, a condition on it, an exception or another result. */
const SAYS_MORE = new RegExp(
  [
    String.raw`\d|\b(?:if|unless|instead|except|only|also|addition\w*|immune|unaffected|penalt\w+|bonus|hd|hit dice|twice|both|or more|until|as long as|as per|spell|cumulative|again|new sav\w+|still|partial|checks?|initial|secondary|incubation|onset|frequency|thereafter|subsequent|each round|per round|rounds?|see|special|size|smaller|larger|cannot|can't|loses?|gains?)\b`,
    String.raw`\b(?:critical|grappl|pin(?:s|ned)?\b|charg|attach|swallow|surpris|kill|dies?\b|slay|slain|destroy|heal|cur(?:e|se)|push|pull|knock|ignor|bypass|underwater)`,
    String.raw`\b(?:non-?[a-z]+|evil|good|lawful|chaotic|humanoid|undead|sane|flying|sleeping|helpless) (?:creature|target|foe|being|opponent)`,
    `${READ},? (?:and|plus|or) (?!must|${READ})|negates? the (?!effect|damage|${READ})|half (?:is|of)`,
  ].join('|'),
);

/** The one value that they all are. */
function only<T>(values: readonly T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** Takes out the sentences that say only what kind of thing it is. */
function takeTerms(text: string): { terms: string[]; rest: string } {
  const terms: string[] = allMatches(text, FOR_SOME).map(([, living]) => (living ? 'living only' : 'humanoids only'));
  const rest = text.split(/\. ?/).filter((sentence) => {
    if (SAFE_FOR_A_DAY.test(sentence)) terms.push('once');
    else if (DESCRIBES.test(sentence)) terms.push(...(sentence.match(DESCRIPTORS) ?? []));
    else return true;
    return false;
  });
  return { terms: [...new Set(terms)], rest: rest.join('. ') };
}

/** A condition that is named again without its time says nothing new. */
function groupsIn(text: string): { groups: Harm[][]; rest: string } {
  const { harms, rest } = takeHarms(text);
  const timed = harms.filter(({ kind }) => kind === 'condition').map((it) => it.text.split(' ')[0]);
  const groups = new Map<string, Harm[]>();
  const left = rest.replace(GROUP, (written) => {
    const group = harms
      .splice(0, written.split(READ).length - 1)
      .filter((it) => it.kind !== 'open' || !timed.includes(it.text));
    if (group.length > 0) groups.set(group.map((it) => it.text).join(), group);
    return READ;
  });
  return { groups: [...groups.values()], rest: left };
}

/** Bare words such as `grab` and `poison` are asked after again and again. */
const read = remembered((written): Ability => {
  const { terms, rest: text } = takeTerms(written.replace(BASIS, ''));
  const limits = [
    ...new Set(allMatches(text, DAILY).map(([, count]) => `${count}/day`)),
    ...new Set(allMatches(text, RECHARGE).map(([, time, unit]) => `every ${time ?? `1 ${unit}`}`)),
  ];
  const unlimited = text.replace(DAILY, '').replace(RECHARGE, '');
  const { groups, rest } = groupsIn(unlimited.replace(DISTANCE, '').replace(DC, ''));
  const [first = []] = groups;
  const energy = MADE_OF.exec(rest)?.[1];
  const isBare = ({ kind, text: harm }: Harm) => kind === 'damage' && !harm.includes(' ');
  const harms = first.map((it) => (energy && isBare(it) ? { ...it, text: `${it.text} ${energy}` } : it));
  const dcs = allMatches(text, DC).map(([, dc]) => dc);
  const saves = allMatches(text, SAVE).map(([word]) =>
    word[0] === 'f' ? 'Fort' : word[0] === 'r' ? 'Reflex' : 'Will',
  );
  const avoided = AVOIDED.test(rest);
  const negates = avoided || /\bnegat(?:es?|ed)\b/.test(rest);
  const half = /\bhal(?:f|ves?)\b/.test(rest);
  const time = only(allMatches(rest, BARE_TIME).map(([it]) => it));
  const doubts = [
    groups.length > 1 || new Set(dcs).size > 1 || new Set(saves).size > 1,
    harms.some(({ kind }) => kind === 'open'),
    harms.some(isBare) && new RegExp(String.raw`\b${ENERGY}\b`).test(rest),
    !avoided && new RegExp(SAVE_OR).test(rest),
    // Prose has to say what a save does to each of several harms.
    harms.some(({ kind }) => kind === 'condition') && half && !negates,
    SAYS_MORE.test(rest.replace(BARE_TIME, '').replace(/save each round|full-round|(?:at|as) will/g, '')),
  ];
  return {
    harms,
    dc: only(dcs),
    save: only(saves),
    result: half ? 'half' : negates ? 'negates' : undefined,
    allowsSave: dcs.length + saves.length > 0 || /\bsav(?:e|ing)/.test(rest),
    time,
    limit: !OTHER_LIMIT.test(unlimited) && (limits.join(', ') || undefined),
    area: /\b(?:cone|line|burst|radius|spread|cloud)\b|\b(?:all|any|every)\b[^.]{0,30}\bwithin \d/.test(text),
    terms,
    whole: !doubts.includes(true),
  };
});

/**
 * An entry such as `breath weapon (6d6 fire, DC 17)` with its paragraph. If the two cannot be read whole, the
 * entry's own numbers stand, since a paragraph adds to those; but no harm is picked out of such a paragraph.
 */
export function readAbility(name: string, entry: string, { paragraphs }: Printed): Ability {
  const numbers = plainly(entry.toLowerCase().replace(name, '')).replace(BARE_DICE, '$& damage');
  const own = read(numbers);
  const paragraph = paragraphs?.get(abilityKey(name))?.text;
  if (!paragraph) return own;
  const both = read(`${numbers}. ${plainly(paragraph)}`);
  if (both.whole) return both;
  const [dc, save] = [own.dc ?? both.dc, own.save ?? (own.dc ? undefined : both.save)];
  return {
    ...own,
    dc,
    save,
    allowsSave: own.allowsSave || both.allowsSave,
    limit: own.limit ?? both.limit,
    whole: false,
  };
}

/** A breath's paragraph gives its damage and save first, and then whatever else it does. */
export function readBreath(name: string, entry: string, printed: Printed): Ability {
  const ability = readAbility(name, entry, printed);
  if (ability.harms.length > 0) return ability;
  const sentences = plainly(printed.paragraphs?.get(abilityKey(name))?.text ?? '').split('. ', OPENING_SENTENCES);
  const opening = sentences
    .map((_, at) => read(sentences.slice(0, at + 1).join('. ')))
    .find(({ whole, harms, dc }) => whole && dc && harms[0]?.kind === 'damage');
  return opening ? { ...opening, limit: ability.limit, whole: false } : ability;
}

/** `Fort DC 17 negates`, if a DC is stated. The `usual` save and result are those that the rules give such an ability. */
export function saveOf(
  { dc, save, result }: Ability,
  usual: Pick<Ability, 'save' | 'result'> = {},
): string | undefined {
  const [kind, does] = [save ?? usual.save, result ?? usual.result];
  return dc && kind && does && `${kind} DC ${dc} ${does}`;
}

/** `6d6 fire plus 1 negative level`. Damage of no type is given `untyped` for one. */
export function harmsOf({ harms }: Ability, untyped = ' spell'): string | undefined {
  const texts = harms.filter(({ kind }) => kind !== 'open').map(({ text }) => text.replace(/^\S+\d$/, `$&${untyped}`));
  return texts.join(' plus ') || undefined;
}
