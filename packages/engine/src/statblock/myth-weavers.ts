import { sumOfLevels } from '../creature/level.ts';
import { limitCreatures } from './limits.ts';
import { readAbilities, readArmorClass, readSaves } from './numbers.ts';
import type { Printed } from './printed.ts';

/** A name, then `Female LG Human Fighter, Level 5, Init 2, HP 31/44`, then lines as far as the scores. */
const SIGN = /, ?Level[^,\n]{0,20}, ?Init[^,\n]{0,20}, ?HP/i;
const MOST_LINES = 30;

const field = (text: string, label: string) =>
  new RegExp(String.raw`\b${label}:? ?([^,\n]*)`, 'i').exec(text)?.[1]?.trim();

function readSheet(lines: readonly string[]): Printed {
  const [name = '', top = '', ...rest] = lines;
  const text = lines.slice(1).join('\n');
  const who = top
    .slice(0, top.search(SIGN))
    .replace(/^(?:(?:(?:fe)?male|[MF]|[LNCT][GNE]|N|lawful|neutral|chaotic|good|evil|true)\b[ -]?)*/i, '');
  const [, race, classes = who] = /^(.*?) ((?:\S+(?: ?\d+)? ?\/+ ?)*\S+(?: \d+)?)$/.exec(who) ?? [];
  const level = sumOfLevels(field(top, 'Level') ?? '');
  // Each weapon has a line, whose bonus may lack a sign, and whose brackets after the name count ammunition.
  const weapons = rest
    .filter((line) => /\(\d*d\d/i.test(line))
    .map((line) =>
      line
        .replace(/(?<= )(?=\d+(?:\/[+-]?\d+)* ?\(\d*d\d)/, '+')
        .replace(/, ?\)/, ')')
        .replace(/ \(\d+\)/, ''),
    );
  const [, gear, acParts] = /^(.*)\(([+-]\d+ [a-z].*)\)$/im.exec(text) ?? [];
  const fields = {
    ...readArmorClass(/\bAC:? ?(.*)/.exec(text)?.[1] ?? ''),
    ...readSaves(text),
    ...readAbilities(text),
    name,
    race,
    class: classes.toLowerCase(),
    level: level?.toString(),
    init: field(top, 'Init'),
    hp: field(top, 'HP')?.match(/\d+/g)?.at(-1),
    dr: field(top, 'DR')?.replace(/^0$/, ''),
    baseAttack: field(text, 'Base Attack Bonus'),
    attack: weapons.join(' or ') || undefined,
    gear,
    acParts,
  };
  return { fields, text: lines.join('\n'), older: false, raging: false, notes: [], problems: [] };
}

/** The text in order, with each Myth-Weavers block in it read. */
export function splitMythWeavers(text: string): (string | Printed)[] {
  if (!SIGN.test(text)) return [text];
  const lines = text.split('\n');
  const pieces: (string | Printed)[] = [];
  let from = 0;
  for (let at = 0; at < lines.length; at++) {
    if (!SIGN.test(lines[at] ?? '')) continue;
    limitCreatures(pieces.length / 2);
    const following = lines.slice(at + 1, at + MOST_LINES);
    const next = following.findIndex((line) => SIGN.test(line));
    const own = next < 0 ? following : following.slice(0, Math.max(next - 1, 0));
    const end = at + 1 + (own.findIndex((line) => /^abilities/i.test(line)) + 1 || own.length);
    const name = at > from ? lines[at - 1] : '';
    pieces.push(
      lines.slice(from, Math.max(at - 1, from)).join('\n'),
      readSheet([name ?? '', ...lines.slice(at, end)].map((line) => line.slice(0, 500))),
    );
    from = end;
    at = end - 1;
  }
  return [...pieces, lines.slice(from).join('\n')];
}
