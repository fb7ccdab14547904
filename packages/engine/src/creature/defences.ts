import { isDash } from '../input/cell.ts';
import { CellNotes, readStrictly } from '../input/cell-notes.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { takePhrases, wordsOf } from '../input/words.ts';
import { bracketed, lowered, NEXT_ITEM, splitClauses, tidy, withoutBrackets } from './clauses.ts';
import type { Creature, DamageReduction, Defences, Immunity, Regeneration } from './creature.ts';
import { DAMAGE_TYPES, findDefenceType, FIVE_ENERGIES, QUALITIES, type DamageType } from './damage-types.ts';
import { parseImmunities, parseVulnerabilities } from './immunities.ts';

export interface DefenceTexts {
  readonly dr: string;
  readonly resist: string;
  readonly immune: string;
  readonly vulnerable: string;
}

const NEXT_REDUCTION = /(?:[,;]|\band\b|\bor\b| )(?= ?(?:dr ?)?\d+ ?\/)|;/g;
const A_REDUCTION = 'an amount and what overcomes it, such as 10/cold iron or 5/-';

/** Materials of their own, though a slip away from a usual word. */
const RARE_MATERIALS = /^(?:wood|gold|food|blood|epoch|claws?|jade)$/;

/** What a stat block may add in brackets without changing what applies. */
const ASIDE = /^(?:see\b|\d+ (?:points|hp)$|ex$|su$)/;

function readAmount(field: string, text: string, digits: string): number {
  return Number(digits) <= LIMITS.amount ? Number(digits) : refuse(field, text, `at most ${LIMITS.amount}`);
}

/** The usual words in a phrase. A phrase with any other word is a custom bypass, which the log then accepts as it stands. */
function readBypasses(phrase: string, find: (word: string) => string | undefined, notes: CellNotes): string[] {
  const usual: string[] = [];
  const unknown = takePhrases(wordsOf(phrase), (it) => {
    const word = find(it);
    return word !== undefined && usual.push(word) > 0;
  });
  if (unknown.length === 0) return usual;
  const guess = (it: string) => QUALITIES.guess(it) ?? find(DAMAGE_TYPES.guess(it) ?? '');
  const meant = usual[0] ?? [phrase, ...unknown].map(guess).find(Boolean);
  if (meant && !RARE_MATERIALS.test(phrase)) notes.nearMiss(phrase, meant);
  return [phrase];
}

function readQualities(word: string, text: string, notes: CellNotes): string[] {
  const bare = word.replace(/[- ](?:aligned|weapons?|damage|dmg)\b/g, '').replace(/\.(?= |$)/g, '');
  // The oldest blocks name the enhancement bonus that is needed.
  if (/^\+\d$/.test(bare)) return ['magic'];
  if (!/^[a-z][a-z' .-]*$/.test(bare)) refuse('DR', text, A_REDUCTION);
  return readBypasses(bare, (it) => QUALITIES.find(it), notes);
}

function noteBrackets(text: string, notes: CellNotes): void {
  for (const aside of bracketed(text)) if (!ASIDE.test(aside)) notes.leftOver(aside);
}

export function parseReductions(text: string, notes: CellNotes): DamageReduction[] {
  return splitClauses(lowered('DR', text), NEXT_REDUCTION).flatMap((clause) => {
    const entry = withoutBrackets(clause.text)
      .replace(/^(?:dr|damage reduction):? ?/, '')
      .replace(/ ?,$/, '');
    if (/\b(?:only|ranged|vs|versus|against)\b/.test(clause.text))
      refuse('DR', text, 'a reduction that always applies', 'which applies only sometimes');
    noteBrackets(clause.text, notes);
    if (!entry) return [];
    const [, digits = '', by = ''] = /^(\d+)(?: ?\/ ?(.*))?$/.exec(entry) ?? refuse('DR', text, A_REDUCTION);
    const amount = readAmount('DR', text, digits);
    if (!by || isDash(by) || /^(?:all|nothing)$/.test(by)) return [{ amount, overcomeBy: [] }];
    // A comma means whichever word ends its list.
    const choices = by.split(/\band\b|&/.test(by) || !/\bor\b/.test(by) ? /\bor\b/ : /\bor\b|,/);
    const overcomeBy = choices
      .map((choice) => splitClauses(choice, /,|&|\band\b/g).flatMap((word) => readQualities(word.text, text, notes)))
      .filter((words) => words.length > 0);
    return [{ amount, overcomeBy }];
  });
}

/** `acid 5, fire 10`, `10 fire`, or `cold and fire 10`, where one amount serves the types before it. */
export function parseResistances(text: string, notes: CellNotes): Map<DamageType, number> {
  const expected = 'damage types with amounts, such as acid 5, fire 10';
  const resist = new Map<DamageType, number>();
  let waiting: DamageType[] = [];
  const whole = lowered('Resist', text).replace(/\((\d+)\)/g, ' $1');
  noteBrackets(whole, notes);
  const written = withoutBrackets(whole)
    .replace(/\b(?:res|resist(?:s|ances?|ant)?|to|vs|damage|dmg)\b\.?|:/g, '')
    .replace(/(\d) ?\/ ?(?=[a-z]+ ?(?:$|[,;]))|([a-z]) ?\/ ?(?=\d)/g, '$1$2 ');
  for (const clause of splitClauses(written, NEXT_ITEM)) {
    const pairs = /^\d/.test(clause.text)
      ? clause.text.split(/(?<=[a-z]) (?=\d)/)
      : clause.text.split(/(?<=\d) (?=[a-z])/);
    for (const pair of pairs) {
      const [, before, word = '', after] = /^(\d+)?(\D+)(\d+)?$/.exec(pair) ?? refuse('Resist', text, expected);
      const type = findDefenceType(word.trim());
      const all = /^(?:all|(?:all )?energy)$/.test(word.trim());
      if ((!type && !all) || (before && after)) {
        const suggestion = type ? undefined : findDefenceType(DAMAGE_TYPES.guess(word) ?? '');
        refuse('Resist', text, expected, { cause: `where "${pair}" is not one`, code: 'unknown-word', suggestion });
      }
      waiting.push(...(type ? [type] : FIVE_ENERGIES));
      const digits = before ?? after;
      if (digits === undefined) continue;
      for (const it of waiting) resist.set(it, Math.max(resist.get(it) ?? 0, readAmount('Resist', text, digits)));
      waiting = [];
    }
  }
  return waiting.length > 0 ? refuse('Resist', text, expected, `where ${waiting[0]} has no amount`) : resist;
}

/** Every hit looks at all four, so sharing the empty ones keeps a large roster in the processor's cache. */
export const NO_DEFENCES: Defences = { reductions: [], resist: new Map(), immune: new Set(), vulnerable: new Set() };

/** For text outside a roster's cells, such as an effect's. */
export function parseDefences({ dr, resist, immune, vulnerable }: Partial<DefenceTexts>): Defences {
  return {
    reductions: dr ? readStrictly('DR', dr, parseReductions) : NO_DEFENCES.reductions,
    resist: resist ? readStrictly('Resist', resist, parseResistances) : NO_DEFENCES.resist,
    immune: immune ? readStrictly('Immune', immune, parseImmunities) : NO_DEFENCES.immune,
    vulnerable: vulnerable ? readStrictly('Vulnerable', vulnerable, parseVulnerabilities) : NO_DEFENCES.vulnerable,
  };
}

const BESIDE_A_STOPPER =
  /\b(?:weapons?|spells?|effects?|artifacts?|damage|dmg|attacks?|aligned|except|not|vs|(?:stopped|overcome|bypassed) by|see .*)\b/g;

/** `5 (acid or fire)`, `10 (good weapons and spells, silver weapons)`, `5/fire`. Any one of the words stops it. */
export function parseRegeneration(text: string, notes = new CellNotes('Regeneration')): Regeneration {
  const written = tidy('Regeneration', text).toLowerCase();
  const [, digits = '', rest = ''] =
    /^(?:regen(?:eration)?[:.]? ?)?(\d+)(?: ?(?:hp)?(?: ?\/ ?| per | a )r(?:ou)?n?d\b\.?| ?hp\b)?(?![\d.]|d\d|,\d|\/\d|(?:\/| per )(?:min|h(?:ou)?r|day))(.*)$/.exec(
      written,
    ) ?? refuse('Regeneration', text, 'an amount and what stops it, such as 5 (acid or fire)');
  const stoppedBy = splitClauses(rest.replace(/[()[\]]/g, ','), NEXT_ITEM).flatMap((clause) => {
    const phrase = clause.text.replace(BESIDE_A_STOPPER, '').replace(/^[ .:-]+|[ .-]+$/g, '');
    if (!/\d|^(?:while|when|if|only|in|unless|per)\b/.test(phrase))
      return readBypasses(phrase, (word) => QUALITIES.find(word) ?? findDefenceType(word), notes);
    notes.leftOver(clause.text);
    return [];
  });
  return { amount: readAmount('Regeneration', text, digits), stoppedBy: [...new Set(stoppedBy)] };
}

export function withImmunities(creature: Creature, more: readonly Immunity[]): Creature {
  const { defences } = creature;
  return more.length > 0
    ? { ...creature, defences: { ...defences, immune: new Set([...defences.immune, ...more]) } }
    : creature;
}
