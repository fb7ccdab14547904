import type { Weapon } from '../creature/creature.ts';
import { refuse } from '../input/refusal.ts';
import { fold, list, Vocabulary } from '../input/words.ts';
import { dicePartsOf } from '../rules/common/hit.ts';
import type { Member } from './member.ts';
import type { Names } from './names.ts';

/** What a `Source` cell lends to a row. */
export interface Source {
  /** The attack that it names or else, first the usual one, each of its creature's that differs from those before. */
  readonly weapons: readonly Weapon[];
  /** One of those whose dice or multiplier are not the first one's. */
  readonly other?: Weapon;
  /** The part of the text that names its creature. */
  readonly owner?: string;
  /** For a source that is nobody: who it may have meant. */
  readonly meant?: string;
}

const MOST_WORDS = 6;

function counts({ multiplier, damage }: Weapon): string {
  return JSON.stringify([multiplier, dicePartsOf(damage)]);
}

function allAttacks(attacker: Member): Source {
  const all = weaponsOf(attacker);
  if (all.length < 2) return { weapons: all };
  const kinds = new Map<string, Weapon>();
  for (const weapon of all) {
    const kind = counts(weapon) + weapon.qualities.join();
    if (!kinds.has(kind)) kinds.set(kind, weapon);
  }
  const weapons = [...kinds.values()];
  return { weapons, other: weapons.find((it) => counts(it) !== counts(weapons[0]!)) };
}

/** `Troll claw` and `Troll's claw` name an attack. `big Troll` and `Troll shaman` may be the troll, or may not. */
function withStrayWords(text: string, names: Names): Source | undefined {
  const words = text.replace(/['’]s\b/, '').split(/\s+/, MOST_WORDS);
  for (let at = words.length - 1; at > 0; at--) {
    const [head, tail] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    const owner = names.source(head);
    const weapon =
      owner && fold(tail).length > 2 && weaponsOf(owner).find(({ name }) => fold(name).includes(fold(tail)));
    if (weapon) return { weapons: [weapon], owner: head };
    if (owner ?? names.source(tail)) return { weapons: [], meant: owner ? head : tail };
  }
  return undefined;
}

/** `Troll`, or `Troll: claw` or `Troll (claw)` for one attack of several. Any other text lends nothing. */
export function readSource(text: string, names: Names): Source {
  if (text === '') return { weapons: [] };
  const attacker = names.source(text);
  if (attacker) return { ...allAttacks(attacker), owner: text };
  const at = Math.max(text.lastIndexOf(':'), text.lastIndexOf('('));
  const owner = at > 0 ? names.source(text.slice(0, at)) : undefined;
  if (owner) return { weapons: [findWeapon(owner, text.slice(at + 1), "Source's attack")], owner: text.slice(0, at) };
  const meant = names.nearestSource(at > 0 ? text.slice(0, at) : text);
  return meant ? { weapons: [], meant } : (withStrayWords(text, names) ?? { weapons: [] });
}

export function weaponsOf(member: Member): Weapon[] {
  return member.body.creature.attacks.flat();
}

/** By its name or a part of it: `claw` finds `claws`. */
export function findWeapon(member: Member, name: string, field: string): Weapon {
  const weapons = weaponsOf(member);
  const wanted = fold(name);
  const found = weapons.find((it) => fold(it.name) === wanted) ?? weapons.find((it) => fold(it.name).includes(wanted));
  if (found) return found;
  const names = weapons.map((it) => it.name);
  const expected =
    names.length > 0 ? `one of ${member.name}'s attacks: ${list(names)}` : `an Attack for ${member.name} in the roster`;
  const suggestion = new Vocabulary(names).nearest(name);
  return refuse(field, name, expected, { code: 'unknown-name', suggestion });
}
