import { abilityModifier, SIZE_WORDS, SIZES } from '../creature/creature.ts';
import { toNumber } from '../input/cell.ts';
import { signed } from '../input/words.ts';
import type { Printed } from './printed.ts';
import type { Repertoire } from './repertoire.ts';
import type { ListedSpell } from './spell-lists.ts';
import { CHANGED_SINCE_35 } from '../roster/spell-table.ts';
import { findSpell, spellParts, type Casting } from '../roster/spells.ts';

const SIZE_BONUS = [8, 4, 2, 1, 0, -1, -2, -4, -8];
const CASTER =
  /\b(?:adept|alchemist|arcanist|bard|cleric|druid|inquisitor|magus|oracle|shaman|sorcerer|summoner|warpriest|witch|wizard|(?:abjur|conjur|divin|enchant|evok|necromanc|transmut)er|illusionist)\b/i;
/** Powers of a domain, a school or a bloodline that print their dice. */
const RAY_POWER = /^(?:acid dart|acidic ray|elemental ray|fire bolt|icicle|lightning arc)$/;
const METAMAGIC = /^(?:(?:empow|maxim|quick|still|silent|extend|enlarge|widen|height)[a-z]* )+/;

/** An attack with a spell is the base attack, a score's modifier and the size's. */
function touchBonuses({ fields }: Printed): Pick<Casting, 'touch' | 'ray'> {
  const base = toNumber(fields.baseAttack?.split('/')[0]);
  const size = SIZE_BONUS[SIZES.indexOf(SIZE_WORDS.find(fields.size ?? '') ?? 'Medium')] ?? 0;
  const [str, dex] = [toNumber(fields.str), toNumber(fields.dex)];
  const bonus = (score: number | undefined) =>
    base === undefined || score === undefined ? undefined : base + size + abilityModifier(score);
  const nimble = str === undefined || (/weapon finesse/i.test(fields.feats ?? '') && (dex ?? 0) > str);
  return { touch: bonus(nimble ? dex : str), ray: bonus(dex) };
}

function withMetamagic(parts: string, feats: string): string {
  const words = { empow: 'empowered', maxim: 'maximized', quick: 'swift' };
  return [parts, ...Object.entries(words).flatMap(([stem, word]) => (feats.includes(stem) ? word : []))].join(', ');
}

/** A buff that the printed numbers include, or whose kind of bonus they have already. */
function isCounted(name: string, { remark }: ListedSpell, { fields }: Printed): boolean {
  const bonus = { 'mage armor': 'armor', shield: 'shield', 'shield of faith': 'deflection' }[name];
  return (
    /already cast|\bcast\)/i.test(remark) ||
    (bonus !== undefined && new RegExp(String.raw`\d ${bonus}`, 'i').test(fields.acParts ?? '')) ||
    `${fields.baseStatistics} ${fields.hitDice}`.toLowerCase().replaceAll('\n', ' ').includes(name)
  );
}

/** Adds the spells that can be run as actions, and names the others. */
export function addSpells(listed: readonly ListedSpell[], printed: Printed, repertoire: Repertoire): void {
  const { fields } = printed;
  if (listed.length === 0) {
    if (CASTER.test(fields.class ?? '') && !fields.actions && !fields.leftOut)
      repertoire.leaveOut('spells (none are printed)');
    return;
  }
  const bonuses = touchBonuses(printed);
  const casts = new Map<string, { name: string; parts: string; uses: number }>();
  for (const spell of listed) {
    const [feats = ''] = METAMAGIC.exec(spell.name) ?? [];
    const name = findSpell(spell.name) ?? findSpell(spell.name.slice(feats.length));
    const { level, dc, uses } = spell;
    const runs = name && level && uses && !(printed.older && CHANGED_SINCE_35.test(name));
    const read = runs && !isCounted(name, spell, printed) && spellParts(name, { level, dc, ...bonuses });
    const ray = RAY_POWER.test(spell.name) && /\d+d\d+[^()]*/i.exec(spell.remark)?.[0];
    if (ray && uses && bonuses.ray !== undefined) {
      repertoire.run(spell.name, [`ranged touch ${signed(bonuses.ray)}`, ray, uses < Infinity && `${uses}/day`]);
      continue;
    }
    if (!read || !('parts' in read)) {
      repertoire.leaveOut(spell.name);
      continue;
    }
    const self = /self only/i.test(spell.remark) && !read.parts.startsWith('self');
    const parts =
      withMetamagic(self ? `self, ${read.parts.replace(', area', '')}` : read.parts, feats) + `, CL ${level}`;
    const key = `${name} ${parts}`;
    const cast = casts.get(key) ?? { name: feats + name, parts, uses: 0 };
    casts.set(key, { ...cast, uses: spell.shared ? Math.max(cast.uses, uses) : cast.uses + uses });
    if (spell.shared) printed.notes.push('Its spells of one level share their uses, and each is given them all.');
  }
  for (const { name, parts, uses } of casts.values()) repertoire.run(name, [parts, uses < Infinity && `${uses}/day`]);
}
