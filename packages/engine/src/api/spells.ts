import { parseAction } from '../roster/action.ts';
import { FIVE_ENERGIES } from '../creature/damage-types.ts';
import { BONUS, readOptionalWhole, readText, readWhole } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { Vocabulary } from '../input/words.ts';
import { findSpell, SPELL_NAMES, spellParts } from '../roster/spells.ts';
import { checkKeys } from './input.ts';

export interface SpellRequest {
  /** One of {@link listSpells}. */
  readonly name: string;
  readonly casterLevel: number | string;
  /** Needed if the spell allows a save. */
  readonly dc?: number | string;
  /** The caster's attack bonus with it. Needed for a touch or a ray. */
  readonly touch?: number | string;
  /** A day's uses. Without it, the spell is at will. */
  readonly uses?: number | string;
  /** Needed for a spell that wards one off. For any other, it replaces the spell's own. */
  readonly energy?: string;
}

/** The spells that {@link spellAction} and `convert` know, in alphabetical order. */
export function listSpells(): string[] {
  return [...SPELL_NAMES];
}

/** A core spell as one entry of the roster's `Actions`: `fireball (7d6 fire, Reflex DC 17 half, CL 7, 2/day)`. */
export function spellAction(request: SpellRequest): Result<string> {
  return attempt(() => {
    checkKeys('request', request, ['name', 'casterLevel', 'dc', 'touch', 'uses', 'energy']);
    const typed = readText('name', request.name);
    const name =
      findSpell(typed.replace(/^(.*), ?(.*)$/, '$2 $1')) ??
      refuse('name', typed, 'a spell that Woundbook knows; write any other in Actions', {
        code: 'unknown-word',
        suggestion: new Vocabulary(SPELL_NAMES).nearest(typed),
      });
    const level = readWhole('casterLevel', request.casterLevel, { min: 1, max: 60 });
    const dc = readOptionalWhole('dc', request.dc, { min: 1, max: BONUS.max });
    const touch = (request.touch ?? '') === '' ? undefined : readWhole('touch', request.touch, BONUS);
    const uses = readOptionalWhole('uses', request.uses, { min: 1, max: 1000 });
    const energy = request.energy ? new Vocabulary(FIVE_ENERGIES).read('energy', request.energy) : undefined;
    const read = spellParts(name, { level, dc, touch, ray: touch, energy });
    if ('lacks' in read && read.lacks === 'energy') refuse('energy', '', `the energy that ${name} wards off`);
    if ('lacks' in read)
      return read.lacks === 'dc'
        ? refuse('dc', '', `the DC of the save against ${name}`)
        : refuse('touch', '', `the caster's ${read.lacks === 'ray' ? 'ranged' : 'melee'} touch attack bonus`);
    const action = `${name} (${read.parts}, CL ${level}${uses ? `, ${uses}/day` : ''})`;
    parseAction(action);
    return action;
  });
}
