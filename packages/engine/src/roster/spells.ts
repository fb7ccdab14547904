import { FIVE_ENERGIES } from '../creature/damage-types.ts';
import { fold, signed } from '../input/words.ts';
import { SPELLS, type Spell } from './spell-table.ts';

export const SPELL_NAMES = Object.keys(SPELLS).sort();
const BY_KEY = new Map(SPELL_NAMES.map((name) => [fold(name), name]));

/** The table's name for a spell, which a source may give its inventor's name or a raised letter. */
export function findSpell(written: string): string | undefined {
  const key = fold(written.replace(/^(?:melf|tasha|otiluke)'?s /i, '').replace(/^blindness$/i, '$&deafness'));
  return BY_KEY.get(key) ?? (key.endsWith('d') ? BY_KEY.get(key.slice(0, -1)) : undefined);
}

export interface NamedSpell extends Spell {
  readonly name: string;
  /** The feats in front of its name that change what it does. */
  readonly metamagic: readonly string[];
}

const BEFORE_A_SPELL =
  /^(?:(?:empower|maximi[sz]|quicken|still|silent|widen|heighten)(?:ed?)? |(?:potion|scroll|wand|oil) of )+/;

/** The spell that an action is named for: `fireball`, `empowered fireball`, `wand of fireball`. */
export function spellNamed(action: string): NamedSpell | undefined {
  const [before = ''] = BEFORE_A_SPELL.exec(action.toLowerCase()) ?? [];
  const name = findSpell(action.slice(before.length).replace(/^(.*), ?(mass|greater|lesser)$/i, '$2 $1'));
  const metamagic = (before.match(/empower|maximi[sz]|quicken/g) ?? []).map((feat) => `${feat}ed`);
  return name === undefined ? undefined : { ...SPELLS[name]!, name, metamagic };
}

/** A spell as one caster has it. */
export interface Casting {
  readonly level: number;
  readonly dc?: number;
  readonly touch?: number;
  readonly ray?: number;
  /** The one that it wards off, or that it deals in place of its own. */
  readonly energy?: string;
}

const ANY_ENERGY = new RegExp(String.raw`ENERGY|\b(?:${FIVE_ENERGIES.join('|')})\b(?![^,]*:)`, 'g');

/** A known spell's parts, or what it cannot do without. */
export function spellParts(
  name: string,
  casting: Casting,
): { parts: string } | { lacks: 'dc' | 'touch' | 'ray' | 'energy' } {
  const { level, dc, energy } = casting;
  let parts = SPELLS[name]!.does(level);
  const roll = /^(?:ray|touch)(?=,)/.exec(parts)?.[0] as 'ray' | 'touch' | undefined;
  if (roll) {
    const bonus = casting[roll];
    if (bonus === undefined) return { lacks: roll };
    parts = `${roll === 'ray' ? 'ranged ' : ''}touch ${signed(bonus)}${parts.slice(roll.length)}`;
  }
  if (energy) parts = parts.replace(ANY_ENERGY, energy);
  else if (parts.includes('ENERGY')) return { lacks: 'energy' };
  if (dc === undefined) parts = parts.replace(/, \w+ DC\? \w+/g, '');
  if (dc === undefined && /\bDC\b/.test(parts)) return { lacks: 'dc' };
  return { parts: parts.replace(/\bDC\b\??/g, `DC ${dc}`) };
}
