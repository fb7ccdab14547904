import { splitClauses } from '../creature/clauses.ts';
import { abilityModifier, SIZE_WORDS, SIZES } from '../creature/creature.ts';
import { FIVE_ENERGIES } from '../creature/damage-types.ts';
import { toNumber } from '../input/cell.ts';
import { signed } from '../input/words.ts';
import type { Printed } from './printed.ts';
import type { Repertoire } from './repertoire.ts';
import type { ListedSpell } from './spell-lists.ts';
import { CHANGED_SINCE_35 } from '../roster/spell-table.ts';
import { isPeaceful } from './threats.ts';
import { isTrait } from './traits.ts';
import { findSpell, spellParts, type Casting } from '../roster/spells.ts';

const SIZE_BONUS = [8, 4, 2, 1, 0, -1, -2, -4, -8];
const CASTER =
  /\b(?:adept|alchemist|arcanist|bard|cleric|druid|inquisitor|magus|oracle|shaman|sorcerer|summoner|warpriest|witch|wizard|(?:abjur|conjur|divin|enchant|evok|necromanc|transmut)er|illusionist)\b/i;
/** Powers of a domain, a school or a bloodline that print their dice. */
const RAY_POWER = /^(?:acid dart|acidic ray|elemental ray|fire bolt|icicle|lightning arc)$/;
const METAMAGIC = /^(?:(?:empow|maxim|quick|still|silent|extend|enlarge|widen|height)[a-z]* )+/;

/** An attack with a spell is the base attack, a score's modifier and the size's. */
export function touchBonuses({ fields }: Printed): Pick<Casting, 'touch' | 'ray'> {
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
  const timed = feats.includes('extend')
    ? parts.replace(
        /(?<= )(\d+) (round|minute|hour)s?/g,
        (_, count: string, unit: string) => `${2 * Number(count)} ${unit}s`,
      )
    : parts;
  return [timed, ...Object.entries(words).flatMap(([stem, word]) => (feats.includes(stem) ? word : []))].join(', ');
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

/** These guard their caster in ways that no printed number shows. */
const UNSEEN_IN_NUMBERS = /mirror image|blur|displacement|invisib|protection from|resist energy|true seeing/;
/** What the lists' own readers have taken from a spell's brackets. */
const TAKEN = /^(?:dc:? ?\d+|(?:cl|caster level):? ?\d+\w*|x?\d+|\d+ ?\/ ?day|at will|\d+ charges?)$/;
const TARGETS = /, (?:area|\d+ targets?)(?=,|$)/g;

/** A known spell's parts as its brackets change them, or `undefined` if they say what cannot be run. */
export function castAs(name: string, remark: string, casting: Casting): string | undefined {
  const said = splitClauses(remark.toLowerCase().replace(/[()]/g, ','), /[,;]/g).map(({ text }) => text);
  const energy = FIVE_ENERGIES.find((it) => said.includes(it));
  const read = spellParts(name, { ...casting, energy });
  if (!('parts' in read)) return undefined;
  let { parts } = read;
  for (const words of said) {
    const rays = /^(\d+) rays?(?: only)?$/.exec(words)?.[1];
    if (rays) parts = parts.replace(/, \d+ rays/, '') + (rays === '1' ? '' : `, ${rays} rays`);
    else if (words === 'self only') parts = `self, ${parts.replace(/^self, /, '').replace(TARGETS, '')}`;
    else if (/^(?:single|one|1) (?:target|creature)(?: only)?$/.test(words))
      parts = `${parts.replace(TARGETS, '')}, 1 target`;
    else if (words !== energy && !TAKEN.test(words)) return undefined;
  }
  return `${parts}, CL ${casting.level}`;
}

/** All that a spell's name does not say. */
function numbersOf(parts: string): string {
  return [/^(?:ranged )?touch [+-]\d+/, /\bDC \d+/, /\bCL \d+$/].flatMap((it) => it.exec(parts)?.[0] ?? []).join(', ');
}

/** Adds the spells that can be run as actions, and names the others that bear on a fight. */
export function addSpells(listed: readonly ListedSpell[], printed: Printed, repertoire: Repertoire): void {
  const { fields } = printed;
  if (listed.length === 0) {
    if (CASTER.test(fields.class ?? '') && !fields.actions && !fields.leftOut)
      repertoire.leaveOut('spells (none are printed)');
    return;
  }
  const bonuses = touchBonuses(printed);
  const casts = new Map<
    string,
    { name: string; feats: string; parts: string; numbers?: string; uses: number; pool?: string }
  >();
  for (const spell of listed) {
    const [feats = ''] = findSpell(spell.name) ? [] : (METAMAGIC.exec(spell.name) ?? []);
    const name = findSpell(spell.name.slice(feats.length));
    const { level, dc, uses, slots, remark } = spell;
    const pool = slots && uses ? repertoire.pool(slots, `${uses}/day`) : undefined;
    const counted = name && isCounted(name, spell, printed);
    if (
      isTrait(spell) ||
      (spell.constant && repertoire.isSettled(spell.name)) ||
      (counted && !UNSEEN_IN_NUMBERS.test(name))
    )
      continue;
    const ray = RAY_POWER.test(spell.name) && /\d+d\d+[^()]*/i.exec(remark)?.[0];
    if (ray && uses && bonuses.ray !== undefined) {
      const limit = uses < Infinity && `${uses}/day`;
      if (
        repertoire.run(spell.name, [
          `ranged touch ${signed(bonuses.ray)}`,
          ray,
          spell.name !== 'acid dart' && 'SR',
          `CL ${level}`,
          limit,
        ])
      )
        continue;
    }
    const runs = name && level && uses && !counted && !(printed.older && CHANGED_SINCE_35.test(name));
    const cast = runs && castAs(name, remark, { level, dc, ...bonuses });
    if (!cast) {
      const leaves = spell.name === 'plane shift' && /only/i.test(remark);
      if (!isPeaceful(spell.name) && !leaves) repertoire.leaveOut(spell.name);
      continue;
    }
    const parts = withMetamagic(cast, feats);
    const key = `${name} ${parts} ${pool}`;
    const isPlain = !feats.includes('extend') && cast === castAs(name, '', { level, dc, ...bonuses });
    const numbers = isPlain ? numbersOf(cast) : undefined;
    casts.set(key, { name, feats, parts, numbers, pool, uses: (casts.get(key)?.uses ?? 0) + uses });
  }
  for (const { name, feats, parts, numbers, uses, pool } of casts.values()) {
    const limit = pool ?? (uses < Infinity && `${uses}/day`);
    repertoire.cast(feats + name, name, [parts, limit], numbers ? [numbers, limit] : undefined);
  }
}
