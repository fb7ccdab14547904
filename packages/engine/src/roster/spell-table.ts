import { BUFF_SPELLS } from './known-spells/buffs.ts';
import { DAMAGE_SPELLS } from './known-spells/damage.ts';
import { HEALING_SPELLS } from './known-spells/healing.ts';
import { HINDERING_SPELLS } from './known-spells/hindering.ts';
import type { Spells } from './known-spells/spell.ts';

export type { Spell } from './known-spells/spell.ts';

export const SPELLS: Spells = { ...DAMAGE_SPELLS, ...HEALING_SPELLS, ...HINDERING_SPELLS, ...BUFF_SPELLS };

/** These kill outright, deal other dice or do something else in 3.5, so the table does not serve its creatures. */
export const CHANGED_SINCE_35 =
  /destruction|finger of death|implosion|slay living|banshee|flaming sphere|incendiary|^poison|polar ray|fire storm|chain lightning|enfeeblement|blasphemy|holy word|dictum|word of chaos|divine power|death ward|mirror image|^web|glitterdust/;
