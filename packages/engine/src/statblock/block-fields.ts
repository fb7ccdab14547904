import { allMatches, maskBrackets } from '../creature/clauses.ts';
import type { Block } from './blocks.ts';
import { readCounted } from './chapter-lines.ts';
import { readClassLine } from './classes.ts';
import { findValue, pattern, rejoin, SIZE_AND_TYPE, valueAt } from './labels.ts';
import { readAbilities, readArmorClass, readManoeuvres, readSaves, readSpellResistance, unbracket } from './numbers.ts';
import { readParagraphs } from './paragraphs.ts';
import type { Printed } from './printed.ts';
import { END_OF_TABLE, LOST_CELL } from './side-by-side.ts';

type Fields = Printed['fields'];

const TYPE_LINE = pattern(SIZE_AND_TYPE);
const INIT = pattern(String.raw`\binit(?:iative)?:? ?([+-]? ?\d+)`);
const BASE_ATTACK = pattern(String.raw`\b(?:base (?:atk|attack(?: bonus)?)|bab)(?:\/grapple)?\.?:? ?([+-]?\d+)`);
const ARMOR_CLASS = pattern(String.raw`\b(?:ac|armou?r class):? ?(?=-?\d)(?<!\([^()]{0,200})`);
const HIT_POINTS = pattern(String.raw`\b(?:hp|hit points):? ?(?=\d)(?<!\([^()]{0,200})`);
const HIT_DICE = pattern(String.raw`\b(?:hit dice|hd):? ?(?=\(?[\d/]{1,5} ?d ?\d|(?<=: )\d)`);
const OLDER = pattern(String.raw`\b(?:grp|attack\/grapple|face\/reach)\b|\bhit dice:|; hd \d`);

const OFFENCE = pattern(
  String.raw`\b(?:offen[cs]e\b|(?:speed|spd)(?::| \d| fly| swim)|special (?:attacks|qualities)|sq\b|(?<=\n)(?:melee|ranged)\b(?<!\([^()]{0,200})|str:? \d)`,
);
const ASIDE = pattern(String.raw`\b(?:base statistics|(?:before|during) combat|(?:when|while|if) not raging)`);

/** The creature's own scores after its tactics, by the surest sign first. */
const RESUMED = [
  String.raw`\bstr\b(?<=(?<!base |'s |her |his |its )statistics str)`,
  String.raw`\bstr:? ?[\d/-]+,? dex(?:(?!str)[^;]){0,80} base atk`,
  String.raw`\nstr:? ?[\d/-]+,? dex[^;]{0,60}cha(?<!base statistics[^;]{0,90})`,
].map((source) => pattern(source));
const PROSE = pattern(String.raw`\bspecial abilities\b(?<=\nspecial abilities)|\((?:ex|su|sp)\)(?<=\n[^\n,;]{1,50})`);

const LISTS = {
  dr: pattern(String.raw`\b(?:dr|damage reduction):? ?(?=\d)`, 'g'),
  immune: pattern(String.raw`\b(?:immune|immunities)\b(?![,;])(?<!\([^()\n]{0,200}):? ?`, 'g'),
  resist: pattern(
    String.raw`\bresist(?:ances?)?\b(?<!(?:spell|channel|turn|power) resistance|\([^()\n]{0,200}|, resist)(?::|(?= (?:to )?(?:acid|cold|elec|fire|sonic|neg|pos|force|all|\d))|(?<=(?:\n|; )resist)) ?`,
    'g',
  ),
  vulnerable: pattern(String.raw`\b(?:weakness(?:es)?|vulnerabilities)\b(?<!(?:,|vs\.|and) weakness):? ?`, 'g'),
} as const;

const DEFENSIVE = pattern(String.raw`\b(?:defensive abilities|special defenses):? ?`);
const QUALITIES = pattern(String.raw`\b(?:special qualit(?:y|ies)|sq)\b:? ?`);
const AMONG_QUALITIES = /^(?:aura|senses|dr|sr|damage|immun|resist|weak|vuln|hardness|spell-like|psi|traits)/i;
const HEALING = pattern(
  String.raw`(?:planar )?\b(?:fast healing|regeneration):? \d+(?: ?\([^()]{0,200}\)|\/[a-z]+(?: or [a-z]+)?)?`,
  'g',
);
const FEATS = pattern(String.raw`\b(?:skills and feats:[^;]{0,500};|feats\b:?) ?`);
const GEAR = pattern(String.raw`\b(?:gear|possessions|treasure)\b:? ?`, 'g');
/** As in `potion of resist energy`. */
const AMONG_GEAR = /^(?:resist|languages|aura)/i;
const FULL_ATTACK = pattern(String.raw`\bfull (?:attack|atk)(?::|(?<=\nfull attack|atk)) ?`);
const ATTACK = pattern(
  String.raw`\b(?:attacks?:|atk(?! options)|(?<=\n)attack(?=\n))(?<!(?:base|special) (?:attacks?:|atk)) ?`,
);
const WEAPON_LINE = pattern(
  String.raw`\b(melee|ranged)\b(?<![+-] ?\d{1,3} (?:melee|ranged)(?<!(?:speed|spd)[^\n]{0,80}\nmelee)|\([^()]{0,200})(?=:| [^;(]{0,120}[+(-]):? ?`,
  'g',
);
const SPECIAL_ATTACKS = pattern(
  String.raw`\b(?:special attacks|spell-like abilities|spells (?:known|prepared)|atk options)\b`,
);

const SPECIALS = pattern(
  String.raw`\b(?:special (?:attacks?|actions)|(?:atk|attack) options|sa(?<=(?:\n|; )sa))\b:? ?`,
  'g',
);
const AURA = pattern(String.raw`\baura\b(?<=(?:\n|; |\d )aura):? ?`);
const SENSES = pattern(String.raw`\bsenses\b:? ?`);
const CHALLENGE = pattern(String.raw`\b(?:challenge rating|cr(?<=(?:\n|; )cr))\b:? ?([\d/.]*\d)`);
const BASE_STATISTICS = pattern(String.raw`\bbase statistics\b[^.]{0,200}`);
const HARDNESS = pattern(String.raw`\bhardness:? \d+`);
/** In a list of special attacks these may be entries, and no labels. */
const AMONG_SPECIALS = /^(?:(?:spell|psi)-like|aura)/i;
const SPELL_HEADING = pattern(
  String.raw`\b(?:(?:spell|psi)-like abilities(?=:| \(cl| at will| constant| \d|\x20[a-z][a-z ]+\((?:\d|at will))|(?:spells|extracts) (?:known|prepared))`,
);

const oneLine = (text: string) => text.replaceAll('\n', ' ');
const before = (text: string, end: RegExp) => text.slice(0, end.exec(text)?.index);

/** `hp 63 (6d8+36)`, `hp 45 (6 HD)`, `Hit Dice: 4d8+11 (29 hp)` or `HD 2d8+2; hp 11`. */
function readHitPoints(text: string, { fields, problems }: Printed): void {
  const dice = findValue(text, HIT_DICE);
  const points = findValue(text, HIT_POINTS);
  const hp = oneLine(points?.text ?? '');
  fields.hp = /^\d{1,3}(?:,\d{3})+(?!\d)|^\d+(?:\.\d+)?/.exec(hp)?.[0];
  const bracketed = /\( ?((?:[\d/]+ ?(?:d ?\d|hd|hit dice)|d\d)(?:[^()]|\([^()]{0,60}\))*)\)( ?[+-] ?\d+)?/i.exec(hp);
  if (bracketed) {
    fields.hitDice = `${bracketed[1]}${bracketed[2] ?? ''}`;
  } else if (dice) {
    const line = rejoin(dice.text);
    const totals = [...line.matchAll(/[(;,] ?(?:(\d[\d,]{0,6}) ?(?:hp|hit points)|hp ?(\d[\d,]{0,6}))|\((\d+)\)/gi)];
    if (totals.length > 1) {
      problems.push(
        'Several creatures stand side by side without their columns; paste the table with its tabs, or into cells.',
      );
      fields.hp = undefined;
      return;
    }
    fields.hitDice = line.slice(0, totals[0]?.index).replace(/[()]/g, '').trim();
    fields.hp = totals[0]?.slice(1).find(Boolean) ?? fields.hp;
  }
}

/** A list ends at a semicolon, unless another amount follows. */
function readList(text: string, label: RegExp): string {
  const values: string[] = [];
  label.lastIndex = 0;
  while (values.length < 5 && label.test(text)) {
    const { text: value, end } = valueAt(text, label.lastIndex);
    const line = rejoin(value);
    values.push(
      line.slice(
        0,
        /;(?! ?\d+\/| ?(?:acid|cold|electricity|fire|sonic)\b)|[,;] ?(?:fast healing|regeneration) \d/i.exec(
          maskBrackets(line),
        )?.index,
      ),
    );
    label.lastIndex = end;
  }
  return values.filter(Boolean).join(', ');
}

const isAttackLine = (line: string) =>
  /[+-]\d|^[^.]{1,40}\(\d+d\d/.test(line) && !/^[^(]*\((?:CL|Ex|Su|Sp)\b/.test(line);

/** An attack line ends with its last bracket or bonus; what follows is the start of a label, as in `Cleric Spells Prepared`. */
function attackLine(value: string): string {
  const line = rejoin(value, isAttackLine);
  return (
    /^(.*\)(?: (?:melee|ranged)\b(?: touch)?)?)(?: (?!plus |melee|ranged|touch|x\b)[a-z' -]{1,40})$/i.exec(line)?.[1] ??
    line
  );
}

/** Up to the next label, less the class that starts a heading such as `Cleric Spells Prepared`. */
function readSpecials(text: string): string {
  const lines = allMatches(text, SPECIALS)
    .slice(0, 4)
    .map(({ 0: label, index }) => {
      const start = index + label.length;
      const { end } = valueAt(text, start, AMONG_SPECIALS);
      const spellsAt = text.slice(start, end + 20).search(SPELL_HEADING);
      const value = text.slice(start, spellsAt < 0 ? end : start + spellsAt);
      return rejoin(
        (spellsAt < 0 ? value : value.replace(/\n[^\n,]{0,60}$|(?<=[a-z)\d]) (?:[A-Z][a-z]+ ){1,2}$/, '')).trim(),
      );
    });
  return lines.filter(Boolean).join(', ');
}

function readAttacks(text: string, fields: Fields): void {
  const whole = [findValue(text, FULL_ATTACK), findValue(text, ATTACK)]
    .map((it) => attackLine(it?.text ?? ''))
    .find((it) => /\w/.test(it));
  if (whole) {
    fields.attack = whole;
    return;
  }
  if (FULL_ATTACK.test(text)) fields.attack = '';
  const lines = before(text.slice(Math.max(text.search(OFFENCE), 0)), SPECIAL_ATTACKS);
  WEAPON_LINE.lastIndex = 0;
  for (let match, count = 0; count < 50 && (match = WEAPON_LINE.exec(lines)); count++) {
    const key = match[1]?.toLowerCase() === 'melee' ? 'attack' : 'ranged';
    const value = valueAt(lines, WEAPON_LINE.lastIndex);
    const line = attackLine(value.text);
    const earlier = fields[key];
    // Some layouts give each alternative a label of its own.
    fields[key] = !earlier ? line : /\b(?:or|and)$/.test(earlier) ? `${earlier} ${line}` : `${earlier} or ${line}`;
    WEAPON_LINE.lastIndex = value.end;
  }
}

/** Feats are capitalised, so only a line that reads as prose ends them. */
const isFeatLine = (line: string) =>
  !/\b(?!on the|of the|from the)[a-z]{2,} [a-z]{2,}\b|[a-z]{6}\.|:/.test(line.replace(/\([^()]*\)?|^[^()]*\)/g, ''));

/** The block without its tactics, which quote other numbers for the same creature. */
function withoutAside(text: string): string {
  const start = ASIDE.exec(text)?.index;
  if (start === undefined) return text;
  const rest = text.slice(start);
  const resumed = /\bstr:? ?[\d/-]+,?\sdex/i.test(text.slice(0, start))
    ? undefined
    : RESUMED.map((sign) => rest.search(sign)).find((at) => at >= 0);
  return `${text.slice(0, start)}\n${resumed === undefined ? '' : rest.slice(resumed)}`;
}

export function readBlock({ heading, title, text: written }: Block): Printed {
  // What follows a table of several creatures may be about any of them.
  const [whole = ''] = written.split(END_OF_TABLE, 1);
  const main = withoutAside(unbracket(whole));
  const abilitiesAt = Math.max(main.search(/\bstr:?\s?[\d-]+[^a-z]{1,12}dex/i), 0);
  const text = main.slice(0, abilitiesAt) + before(main.slice(abilitiesAt), abilitiesAt ? PROSE : /$/);
  const fields: Fields = { ...readCounted(heading.name), race: heading.race, class: heading.class };
  const raging = /\bnot\sraging\b|-\s?2\srage\b/i.test(whole);
  const printed: Printed = {
    fields,
    text: (title + written).replace(END_OF_TABLE, '').replaceAll(':\n', ': ').trim(),
    paragraphs: readParagraphs(whole),
    older: OLDER.test(text),
    raging,
    notes: [],
    problems: [],
  };
  if (whole.includes(LOST_CELL))
    printed.notes.push('A pasted cell shows an error or is out of its column, so what it held was not read.');
  if (heading.runOn) printed.notes.push('Its name ran on from the text before it; check the name.');

  const type = TYPE_LINE.exec(text.slice(0, 700));
  if (type) {
    fields.size = type[1];
    fields.type = oneLine(type[2] ?? '');
    const between = text
      .slice(0, type.index)
      .replace(/^xp:?\s?[\d,]+(?:\seach)?|^source\b.*|\b(?:[LNC][GNE]|N)\s$/gim, '');
    if (!fields.class) Object.assign(fields, readClassLine(oneLine(between).trim()));
  }
  readHitPoints(text, printed);
  Object.assign(fields, readArmorClass(oneLine(findValue(text, ARMOR_CLASS)?.text ?? '')), readAbilities(text));
  fields.init = INIT.exec(text)?.[1];
  Object.assign(fields, readSaves(text));
  Object.assign(fields, readManoeuvres(text.slice(Math.max(text.search(BASE_ATTACK), 0))));
  fields.cr = heading.cr ?? CHALLENGE.exec(text)?.[1];
  fields.baseAttack = BASE_ATTACK.exec(text)?.[1];
  fields.feats = rejoin(findValue(text, FEATS)?.text ?? '', isFeatLine);
  fields.gear = allMatches(text, GEAR)
    .slice(0, 4)
    .map((match) => oneLine(valueAt(text, match.index + match[0].length, AMONG_GEAR).text))
    .join(', ');
  readAttacks(text.slice(0, abilitiesAt || undefined), fields);

  const defence = before(text, OFFENCE);
  const defenceStart = Math.max(defence.search(/\b(?:ac|hp|armou?r class|hit dice)\b/i), 0);
  for (const key of ['dr', 'immune', 'resist', 'vulnerable'] as const)
    fields[key] = readList(defence.slice(defenceStart), LISTS[key]);
  fields.qualities = [
    ...(oneLine(defence).match(HEALING) ?? []),
    HARDNESS.exec(maskBrackets(defence))?.[0].replace('\n', ' '),
    rejoin(findValue(defence, DEFENSIVE, /^hardness/i)?.text ?? ''),
    rejoin(findValue(text, QUALITIES, AMONG_QUALITIES)?.text ?? ''),
  ].join('; ');
  fields.sr = readSpellResistance(defence) ?? readSpellResistance(fields.qualities);
  fields.senses = rejoin(findValue(defence, SENSES)?.text ?? '');
  fields.aura = rejoin(findValue(defence, AURA, /^aura/i)?.text ?? '');
  fields.specialAttacks = readSpecials(text);
  fields.spells = main;
  fields.baseStatistics = main.length < whole.length ? BASE_STATISTICS.exec(whole)?.[0] : undefined;
  return printed;
}
