import { SIZES } from '../creature/creature.ts';
import { LIMITS } from '../input/limits.ts';

// Block text has single spaces and line breaks, and any space may have become a line break.

/** A case-blind pattern in which a space stands for either. */
export function pattern(source: string, flags = ''): RegExp {
  return new RegExp(source.replaceAll(' ', String.raw`\s`), `i${flags}`);
}

const TYPES =
  'aberration|animal|construct|dragon|fey|monstrous humanoid|humanoid|magical beast|ooze|outsider|plant|undead|vermin|giant|elemental|deathless|beast|shapechanger';

export const ALIGNMENT = '(?:[LNC][GNE]|N|TN)';

/** Captures the size, then the type with its subtypes. */
export const SIZE_AND_TYPE = String.raw`\b(${SIZES.join('|')})(?:-sized?)?(?: \((?:tall|long)\))? ((?:${TYPES})\b(?: ?[([][^()[\]]{1,200}[)\]])?)`;

/** Each as books print it, with what has to follow if it is also an everyday word or part of a name. */
const LABELS: Readonly<Record<string, string>> = {
  'Init(?:iative)?': String.raw`(?::| ?[+-])`,
  'Senses|Aura|Languages?|SQ|SA|SV|AL': String.raw`\b`,
  'AC|Armou?r Class|Hit Dice|Hit Points|HD|hp|HP|SR|PR|Hardness|XP|CR|Speed|Spd|Space|Face|Challenge Rating': String.raw`(?:\/reach)?(?::| \d)`,
  'Fort(?:itude)?|CMB|Grp|Grapple': String.raw`:? ?[+-]`,
  'DR|Damage Reduction': String.raw`:? ?\d`,
  'Defensive Abilities|Special (?:Attacks?|Qualit(?:y|ies)|Abilities|Actions|Defenses)': String.raw`\b`,
  'Immune|Immunities|Weakness(?:es)?|Vulnerabilities': String.raw`\b(?![,;])`,
  'Resist(?:ances?)?': String.raw`\b(?<!(?:spell|channel|turn|energy|power) resistance)`,
  'Melee|Ranged': String.raw`\b(?<![+-] ?\d{1,3}\*? (?:melee|ranged))(?<!(?:\(|vs\.? |against )\w{5,6})(?<!\)\x20\w{5,6}(?=(?: touch)?(?:[,;.\n]|$| (?:and|or|plus)\b)))`,
  'Full (?:Attack|Atk)|Attacks?|Saves|Abilities|Level Adjustment|Advancement|Alignment|Damage': ':',
  'Full Atk|Atk|Attack Options|Base Atk|Base Attack|Spell-Like Abilities|Psi-Like Abilities|Psychic Magic': String.raw`\b`,
  '(?:Spells|Extracts|Powers) (?:Known|Prepared)': String.raw`\b`,
  Reach: String.raw`:? \d`,
  Str: String.raw`:? ?(?:\d|-,)`,
  'Feats|Skills|Traits|Racial Modifiers|(?:Combat |Other )?Gear|Possessions|Environment|Organi[sz]ation|Treasure|Spellbook': String.raw`\b`,
  '(?:Before|During) Combat|Morale|Base Statistics': String.raw`\b`,
  'Defen[cs]es?|Offen[cs]e|Tactics|Statistics|Ecology|Description': String.raw`\b(?<!(?:[,(] ?|[a-z] )(?:defen[cs]es?|tactics)(?! ac\b))`,
};

const NEXT_LABEL = pattern(
  String.raw`[()]|\b(?:${Object.entries(LABELS)
    .map(([label, next]) => `(?:${label})${next}`)
    .join('|')})`,
  'g',
);

const TITLES = Object.keys(LABELS).join('|');
const HEADINGS = 'DEFEN[CS]E|OFFEN[CS]E|TACTICS|STATISTICS|ECOLOGY|SPECIAL ABILITIES';

/** A label's first letter, matched before anything is looked at around it because that is far quicker. */
const GLUED = new RegExp(
  String.raw`[A-Z](?<=[a-zB\d).].)(?<=(?<=[a-z\d).]|[a-z)]B)(?=(?:${TITLES}|${HEADINGS})(?![a-z])|${ALIGNMENT} (?:${SIZES.join('|')})).)|[A-Z](?<=[ESY].)(?<=(?:${HEADINGS}).)(?=[a-z]|C )|h(?=p \d)(?<=(?:\d|${HEADINGS}|[a-z](?=hp \d+ \()).)`,
  'g',
);

/** Puts back the line breaks whose loss ran a label into the word before it, and joins words that a PDF split. */
export function mendLines(text: string): string {
  return text
    .replace(GLUED, '\n$&')
    .replace(/-\n(?=[a-z]{2})(?<=[a-z]{2}-\n)(?<!(?:half|mind|low|two|spell|cold)-\n)/g, '')
    .replace(/f (?=lat-|ire\b|l[ay])(?<![\w']f )/g, 'f');
}

export interface Found {
  readonly text: string;
  /** Where it ends in the block. */
  readonly end: number;
}

/** From `start` to the next label. Brackets hide labels, unless one was left open and a line starts afresh. */
export function valueAt(block: string, start: number, ignored?: RegExp): Found {
  const rest = block.slice(start, start + LIMITS.cellText + 1);
  const capitals = /[A-Z]/.test(block.slice(0, 200));
  let depth = 0;
  let end = rest.length;
  NEXT_LABEL.lastIndex = 0;
  for (let match; (match = NEXT_LABEL.exec(rest));) {
    if (match[0] === '(') depth++;
    else if (match[0] === ')') depth = Math.max(depth - 1, 0);
    else if (ignored?.test(match[0])) continue;
    else if (
      depth === 0
        ? !continuesList(rest, match, capitals)
        : /^\n[A-Z][a-zA-Z]{3}/.test(rest.slice(match.index - 1, match.index + 4))
    ) {
      end = match.index;
      break;
    }
  }
  return { text: rest.slice(0, end).trim(), end: start + end };
}

const EVERYDAY =
  /^(?:aura|senses|languages?|immune|immunities|weakness|resist|skills|gear|treasure|morale|damage red|dr|traits|environment|melee|ranged|defen|tactics|al\b|sa\b)/i;

/** `aura of menace` after a comma, or `plus weakness`, is part of a list and no label. */
function continuesList(text: string, { 0: label, index }: RegExpExecArray, capitals: boolean): boolean {
  if (!EVERYDAY.test(label) || label.endsWith(':')) return false;
  const before = text.slice(Math.max(index - 5, 0), index);
  if (/^(?:dr|immune|resist|weakness)/i.test(label) && /^[A-Z]/.test(label) && index > 0) return false;
  if (/^traits/i.test(label)) return !(label[0] === 'T' && before.endsWith('\n'));
  // Where labels have capitals, a word without one in the middle of a line is none.
  if (/^[a-z]/.test(label) && /[a-z] $/.test(before) && capitals) return true;
  return index === 0
    ? !/^[A-Z]/.test(label) || /^damage red|^immunit/i.test(label)
    : /(?:,|\band|\bor|\bplus)\s$/i.test(before);
}

/** The value of the first label that matches. */
export function findValue(block: string, label: RegExp, ignored?: RegExp): Found | undefined {
  const match = label.exec(block);
  return match ? valueAt(block, match.index + match[0].length, ignored) : undefined;
}

/** A list on one line again. It ends at a line that starts a sentence, unless the line before was left hanging. */
export function rejoin(value: string, goesOn?: (line: string) => boolean): string {
  const [first = '', ...lines] = value.split('\n');
  let text = first;
  for (const line of lines) {
    const hanging =
      /(?:[,(/+-]|\b(?:and|or|plus|to|AND|OR|the [A-Z][a-z]+))$/.test(text.slice(-20)) &&
      !/^-$|\/ ?-$/.test(text.slice(-3));
    if (!hanging && /^[A-Z][a-z ]/.test(line) && text.lastIndexOf('(') <= text.lastIndexOf(')') && !goesOn?.(line))
      break;
    text += /[/+-]$/.test(text.slice(-1)) && /^[\d+x-]/.test(line) ? line : ` ${line}`;
  }
  return text.replace(/ ?[;,.]$/, '');
}
