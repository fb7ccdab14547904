import { splitClauses } from '../creature/clauses.ts';
import { isDash } from '../input/cell.ts';
import { readFacts, saveOf, type Facts } from './ability-facts.ts';
import { abilityKey } from './paragraphs.ts';
import type { Printed } from './printed.ts';
import type { Repertoire } from './repertoire.ts';

/** One entry of the Special Attacks line. */
export interface Special {
  readonly text: string;
  /** In lower case, without its numbers. */
  readonly name: string;
  /** A rider has run it. */
  used: boolean;
}

export function listSpecials(line = ''): Special[] {
  if (!line || isDash(line)) return [];
  return splitClauses(line, /[,;]/g).map(({ text }) => ({
    text: text.replace(/ \((?:ex|su|sp)\)|^and |\.$/gi, ''),
    name: text
      .replace(/^and | ?(?:[([:*]|\s[+\d]).*/gi, '')
      .replace(/\.$/, '')
      .toLowerCase(),
    used: false,
  }));
}

/** What its brackets say, and for the rest what its paragraph does. */
export function factsAbout(name: string, text: string, { paragraphs }: Printed): Facts {
  const own = readFacts(text);
  const paragraph = paragraphs?.get(abilityKey(name));
  if (!paragraph) return own;
  const stated = Object.entries(own).filter(([, value]) => value);
  return { ...readFacts(paragraph), ...Object.fromEntries(stated) };
}

const BREATH = /\bbreath\b|^br?\. weapon/;

/** A breath weapon, or another attack on an area that has a limit and prints all its numbers. */
function areaParts({ name, text }: Special, printed: Printed, repertoire: Repertoire) {
  const isBreath = BREATH.test(name);
  if (!isBreath && !printed.paragraphs?.has(abilityKey(name)) && !/cone|line|burst|radius/i.test(text))
    return undefined;
  const facts = factsAbout(name, text, printed);
  const { damage, loss, condition, area, conditional, limit = isBreath && 'every 1d4 rounds' } = facts;
  if (!limit || (!isBreath && (!area || conditional))) return undefined;
  const dodged = isBreath && damage && facts.reflexDc;
  const save = dodged
    ? `Reflex DC ${dodged} ${facts.result ?? 'half'}`
    : saveOf(facts, damage ? { save: isBreath ? 'Reflex' : undefined, result: 'half' } : { result: 'negates' });
  // What a paragraph adds to damage has terms of its own.
  const added = damage && loss && text.includes(loss.toLowerCase()) ? ` plus ${loss}` : '';
  const does = damage ? (/[a-z]{4}/.test(damage) ? damage : `${damage} spell`) + added : (loss ?? condition);
  if (!does || !save) return undefined;
  const unrun = (text.match(/\d+d\d+(?![\d+]* (?:round|min|hour))/g) ?? []).length > does.split(/\dd\d/).length - 1;
  if (damage && (unrun || !facts.dc || (!added && (loss ?? condition)) || / (?:plus|and) [a-z]/i.test(text)))
    repertoire.leaveOut(`the rest of ${name}`);
  return [does, !(damage && save.startsWith('Reflex')) && 'area', save, limit];
}

function channelParts({ text }: Special, { fields }: Printed) {
  const { dc, limit } = readFacts(text);
  const dice = /\d+d\d+(?:\+\d+)?/.exec(text)?.[0];
  if (!dice || !limit) return undefined;
  if (/positive/i.test(text)) return [`heal ${dice}`, 'area', limit];
  const negative = /negative/i.test(text) || /^undead/i.test(fields.type ?? '');
  return negative && dc ? [`${dice} negative`, 'area', `Will DC ${dc} half`, limit] : undefined;
}

function rendParts({ text }: Special, { fields }: Printed) {
  const damage = /\d+d\d+[^(),;]*/.exec(text)?.[0].replace(/ plus \w+ (?:str|dex|int|wis|cha).*/i, '');
  const weapons = /\b([2-9]) ([a-z]+)/i.exec(text) ?? /\b(2) (claws)/i.exec(fields.attack ?? '');
  return damage && weapons ? [damage.trim(), `after ${weapons[1]} ${weapons[2]} hit`] : undefined;
}

function partsOf(special: Special, printed: Printed, repertoire: Repertoire) {
  const { name, text } = special;
  if (/\bchannel\b.*\benergy/.test(name)) return channelParts(special, printed);
  if (name === 'rend') return rendParts(special, printed);
  const rounds = /^(?:greater )?rage$/.test(name) && !printed.raging && /(\d+) rounds\/day/.exec(text)?.[1];
  return rounds ? ['self', `${name} ${rounds} rounds`, 'free', '1/day'] : areaParts(special, printed, repertoire);
}

/** Runs or names each special attack that no rider has run, and each aura. */
export function addSpecialAttacks(specials: readonly Special[], printed: Printed, repertoire: Repertoire): void {
  for (const special of specials) {
    if (special.used) continue;
    const parts = partsOf({ ...special, text: special.text.toLowerCase() }, printed, repertoire);
    if (!parts) repertoire.leaveOut(special.text);
    else if (repertoire.run(special.name.replace(/^br?\. /, 'breath '), parts) && special.name === 'rend')
      for (const [lost] of special.text.matchAll(/\w+ (?:str|dex|int|wis|cha)[a-z ]*/gi))
        repertoire.leaveOut(`rend's ${lost}`);
  }
  const [, dice, uses] = /\blay on hands \((\d+d6)[^()]*?(\d+\/day)/i.exec(printed.fields.qualities ?? '') ?? [];
  if (dice) repertoire.run('lay on hands', [`heal ${dice}`, uses]);
  for (const { text } of listSpecials(printed.fields.aura))
    repertoire.leaveOut(/aura|presence/i.test(text) ? text : text.replace(/(?= \(|$)/, ' aura'));
}
