import type { Weapon } from '../creature/creature.ts';
import { file } from '../input/filing.ts';
import { refuse } from '../input/refusal.ts';
import { fold, list } from '../input/words.ts';
import type { Member } from './member.ts';
import { EVERYONE, nameKey, type RosterLine } from './roster-lines.ts';

const SEPARATOR = /[,;\n]/;
const NAMES_SHOWN = 8;

function joined(pieces: readonly string[], from: number, length: number): string {
  return length === 1 ? (pieces[from] ?? '') : pieces.slice(from, from + length).join(',');
}

export function weaponsOf(member: Member): Weapon[] {
  return member.body.creature.attacks.flat();
}

/** By its name or a part of it: `claw` finds `claws`. */
export function findWeapon(member: Member, name: string, field: string): Weapon {
  const weapons = weaponsOf(member);
  const wanted = fold(name);
  const found = weapons.find((it) => fold(it.name) === wanted) ?? weapons.find((it) => fold(it.name).includes(wanted));
  const names = weapons.map((it) => it.name);
  return (
    found ??
    refuse(
      field,
      name,
      names.length > 0
        ? `one of ${member.name}'s attacks: ${list(names)}`
        : `an Attack for ${member.name} in the roster`,
    )
  );
}

/** Finds creatures by the names, sides and lists that a log uses. */
export class Names {
  readonly #members: readonly Member[];
  readonly #byName = new Map<string, (Member | RosterLine)[]>();
  readonly #bySide = new Map<string, Member[]>();
  readonly #byGroup = new Map<string, Member[]>();

  /** Lists repeat their names in ever new orders, so each spelling is looked up once. */
  readonly #found = new Map<string, readonly Member[]>();
  /** The most pieces that a list's separators make of any one name or side: 2 for `Smith, John`. */
  readonly #longest: number;

  /** `members` has the member for each line that could be read. */
  constructor(lines: readonly RosterLine[], members: ReadonlyMap<RosterLine, Member>) {
    this.#members = [...members.values()];
    const labels = [...lines.map(({ name }) => name), ...this.#members.map(({ body }) => body.creature.side)];
    this.#longest = labels.reduce((most, label) => Math.max(most, label.split(SEPARATOR).length), 1);
    for (const line of lines) {
      const member = members.get(line);
      if (line.name) file(this.#byName, nameKey(line.name), member ?? line);
      if (member?.body.creature.side) file(this.#bySide, nameKey(member.body.creature.side), member);
      if (member && line.group !== line.name) file(this.#byGroup, nameKey(line.group), member);
    }
  }

  /** Everyone that a `Target` names, each once. */
  targets(text: string, field = 'Target'): readonly Member[] {
    const pieces = text.split(SEPARATOR).filter((piece) => piece.trim() !== '');
    const found = new Set<Member>();
    for (let at = 0; at < pieces.length;) {
      let length = Math.min(this.#longest, pieces.length - at);
      let members: readonly Member[] | undefined;
      while (length > 0 && !(members = this.#find(joined(pieces, at, length), field))) length--;
      for (const member of members ?? this.#withAnd(pieces[at] ?? '', field)) found.add(member);
      at += Math.max(1, length);
    }
    return found.size > 0 ? [...found] : this.#unknown(text, field);
  }

  one(text: string, field: string): Member {
    const [member, another] = this.targets(text, field);
    return member && !another ? member : refuse(field, text, 'one creature');
  }

  /** The creature behind a `Source`, which is free text and so need not name one. Copies all fight alike. */
  source(text: string): Member | undefined {
    const key = nameKey(text);
    const [named] = this.#byName.get(key) ?? this.#byGroup.get(key) ?? [];
    return named && 'pools' in named ? named : undefined;
  }

  /** `Ash and Bree`, once the whole has failed as a name. */
  #withAnd(piece: string, field: string): Member[] {
    const names = piece.split(/\band\b|[&+]/i).filter((name) => name.trim() !== '');
    return names.flatMap((name) => this.#find(name, field) ?? this.#unknown(name.trim(), field));
  }

  #find(text: string, field: string): readonly Member[] | undefined {
    const found = this.#found.get(text) ?? this.#lookUp(text, field);
    if (found) this.#found.set(text, found);
    return found;
  }

  #lookUp(text: string, field: string): readonly Member[] | undefined {
    const key = nameKey(text);
    if (key === EVERYONE) return this.#members;
    const [named, twin] = this.#byName.get(key) ?? [];
    const side = this.#bySide.get(key);
    if (!named) return side ?? (key === 'everyone' ? this.#members : undefined);
    if (twin) refuse(field, text.trim(), 'a name that only one creature has', 'which the roster has twice');
    if (!('pools' in named))
      refuse(field, text.trim(), 'that problem put right', `whose roster row (${named.row}) has a problem`);
    if (side?.some((member) => member !== named))
      refuse(field, text.trim(), 'one of them renamed', 'which is both a creature and a side');
    return [named];
  }

  #unknown(text: string, field: string): never {
    const copies = this.#byGroup.get(nameKey(text));
    if (copies)
      refuse(
        field,
        text,
        `one of them, such as "${copies[0]?.name}", or their Side`,
        `which is ${copies.length} creatures`,
      );
    const names = this.#members.slice(0, NAMES_SHOWN).map((member) => member.name);
    const more = this.#members.length > NAMES_SHOWN ? ', …' : '';
    return refuse(field, text, `a name from the roster (${names.join(', ')}${more}), a side or "all"`);
  }
}
