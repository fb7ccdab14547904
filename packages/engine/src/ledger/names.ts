import { saysParty } from '../creature/party.ts';
import { file } from '../input/filing.ts';
import { nearest } from '../input/nearest.ts';
import { refuse, type Particulars } from '../input/refusal.ts';
import { NAMES_SHOWN } from '../input/words.ts';
import type { Member } from './member.ts';
import { EVERYONE, nameKey, type RosterLine } from './roster-lines.ts';

const SEPARATOR = /[,;\n]/;
const SHORT_LIST = 20;

/** Comparisons to spend on suggestions in all. A log that uses them up is past mending name by name. */
const MOST_COMPARISONS = 2_000_000;

function joined(pieces: readonly string[], from: number, length: number): string {
  return length === 1 ? (pieces[from] ?? '') : pieces.slice(from, from + length).join(',');
}

/** Whom a `Target` names. */
export interface Reach {
  /** Each once, in the order named. */
  readonly members: readonly Member[];
  /** Some come from `all` or a side, and are reached only when present. */
  readonly grouped: boolean;
  /** If it is grouped, those who are reached anyway. */
  readonly named: ReadonlySet<Member>;
  /** The member, if there is just one. */
  readonly only: Member | undefined;
}

/**
 * A hit on `Orc` may mean any one of three, but copies that act or move `together` go by the name they share.
 * A side is those present and so brings nobody in: for `joining`, an encounter of the same name beats it.
 */
export type Aim = 'each' | 'together' | 'joining';

interface Found {
  readonly members: readonly Member[];
  readonly grouped: boolean;
  /** The encounter that a side of the same name hides. */
  readonly encounter?: Found;
}

const NOBODY: ReadonlySet<Member> = new Set();

function refuseName(field: string, text: string, expected: string, particulars: Particulars): never {
  return refuse(field, text.trim(), expected, {
    ...(/^(?:Target|Details)$/.test(field) && { column: field.toLowerCase() }),
    ...particulars,
  });
}

/** Finds creatures by the names, sides, encounters and lists that a log uses. A name beats a side, which beats an encounter. */
export class Names {
  readonly #members: readonly Member[];
  readonly #byName = new Map<string, (Member | RosterLine)[]>();
  readonly #bySide = new Map<string, Member[]>();
  readonly #byEncounter = new Map<string, Member[]>();
  readonly #byGroup = new Map<string, Member[]>();
  /** Every name, side and encounter as it is written. */
  readonly #labels = new Map([[EVERYONE, EVERYONE]]);
  /** Those with an attack to lend, as they are written. */
  readonly #sources = new Map<string, string>();

  /** Each creature by its name exactly as the roster has it, which is how most rows do. */
  readonly #spelt = new Map<string, Member>();
  /** Lists repeat their names in ever new orders, so each spelling is looked up once. */
  readonly #found = new Map<string, Found>();
  /** The most pieces that a list's separators make of any one name or side: 2 for `Smith, John`. */
  #longest = 1;
  #comparisons = 0;

  /** `members` has the member for each line that could be read. */
  constructor(lines: readonly RosterLine[], members: ReadonlyMap<RosterLine, Member>) {
    this.#members = [...members.values()];
    for (const line of lines) {
      const member = members.get(line);
      const key = line.name && this.#file(this.#byName, line.name, member ?? line);
      const [first, twin] = this.#byName.get(key) ?? [];
      if (twin) this.#spelt.delete(first!.name);
      if (!member) continue;
      if (!twin) this.#spelt.set(line.name, member);
      // An encounter's own side goes by the encounter's name, and must not hide it.
      if (member.body.creature.side || !member.encounter) this.#file(this.#bySide, member.side, member);
      if (member.encounter) this.#file(this.#byEncounter, member.encounter, member);
      const group = line.group === line.name ? key : nameKey(line.group);
      if (group !== key) file(this.#byGroup, group, member);
      if (member.body.creature.attacks.length > 0) this.#sources.set(group, line.group).set(key, line.name);
    }
  }

  reach(text: string, field = 'Target', aim: Aim = 'each'): Reach {
    const listed = this.#listed(text);
    if (listed) return { members: listed, grouped: false, named: NOBODY, only: listed[1] ? undefined : listed[0] };
    const pieces = text.split(SEPARATOR).filter((piece) => piece.trim() !== '');
    const parts: Found[] = [];
    for (let at = 0; at < pieces.length;) {
      let length = Math.min(this.#longest, pieces.length - at);
      let found: Found | undefined;
      while (length > 0 && !(found = this.#find(joined(pieces, at, length), field))) length--;
      parts.push(...(found ? [found] : this.#withAnd(pieces[at] ?? '', field, aim)));
      at += Math.max(1, length);
    }
    const meant = [...new Set(parts.map((part) => (aim === 'joining' && part.encounter) || part))];
    const members = meant.length === 1 ? meant[0]!.members : [...new Set(meant.flatMap((part) => part.members))];
    if (members.length === 0) this.#unknown(text, field);
    const grouped = meant.some((part) => part.grouped);
    const named = grouped ? new Set(meant.flatMap((part) => (part.grouped ? [] : part.members))) : NOBODY;
    return { members, grouped, named, only: members.length === 1 ? members[0] : undefined };
  }

  one(text: string, field: string): Member {
    return this.reach(text, field).only ?? refuseName(field, text, 'one creature', { code: 'ambiguous' });
  }

  /** The creature behind a `Source`, which is free text and so need not name one. Copies all fight alike. */
  source(text: string): Member | undefined {
    const spelt = this.#spelt.get(text);
    if (spelt) return spelt;
    const key = nameKey(text);
    const [named] = this.#byName.get(key) ?? this.#byGroup.get(key) ?? [];
    return named && 'pools' in named ? named : undefined;
  }

  /** The name, side or encounter that some text is most likely a slip for. */
  nearest(text: string): string | undefined {
    return this.#labels.get(this.#nearestKey(text, this.#labels));
  }

  /** Likewise for a `Source`, which may be a creature or the name that its copies share. */
  nearestSource(text: string): string | undefined {
    const slip = this.#sources.get(this.#nearestKey(text, this.#sources));
    const key = nameKey(text);
    if (slip || key.length < 3 || this.#comparisons > MOST_COMPARISONS) return slip;
    // `Ogre` for `Ogre Chief` or `Old Ogre`.
    for (const [known, name] of this.#sources) if (known.startsWith(key) || known.endsWith(key)) return name;
    return undefined;
  }

  /** Whether this creature's name is also that of a side or encounter with others in it, which no row can then name. */
  hidesOthers(member: Member): boolean {
    const key = nameKey(member.name);
    const side = this.#bySide.get(key)?.filter(({ body }) => body.creature.side);
    return [side, this.#byEncounter.get(key)].some((members) => members?.some((it) => it !== member));
  }

  /** The quick way, for a short list of different names that are each spelt as the roster has them. */
  #listed(text: string): Member[] | undefined {
    const members: Member[] = [];
    for (const name of this.#longest === 1 ? text.split(', ') : [text]) {
      const member = this.#spelt.get(name);
      if (!member || members.length === SHORT_LIST || members.includes(member)) return undefined;
      members.push(member);
    }
    return members;
  }

  #nearestKey(text: string, labels: ReadonlyMap<string, string>): string {
    if (this.#comparisons > MOST_COMPARISONS) return '';
    this.#comparisons += labels.size;
    return nearest(nameKey(text), labels.keys()) ?? '';
  }

  #file<Item>(index: Map<string, Item[]>, label: string, item: Item): string {
    const key = nameKey(label);
    file(index, key, item);
    if (!this.#labels.has(key)) this.#labels.set(key, label);
    if (SEPARATOR.test(label)) this.#longest = Math.max(this.#longest, label.split(SEPARATOR).length);
    return key;
  }

  /** `Ash and Bree`, once the whole has failed as a name. */
  #withAnd(piece: string, field: string, aim: Aim): Found[] {
    const names = piece.split(/\band\b|[&+]/i).filter((name) => name.trim() !== '');
    const copiesOf = (name: string) => {
      const members = aim === 'each' ? undefined : this.#byGroup.get(nameKey(name));
      return members && { members, grouped: false };
    };
    return names.map((name) => this.#find(name, field) ?? copiesOf(name) ?? this.#unknown(name, field));
  }

  #find(text: string, field: string): Found | undefined {
    const found = this.#found.get(text) ?? this.#lookUp(text, field);
    if (found) this.#found.set(text, found);
    return found;
  }

  #lookUp(text: string, field: string): Found | undefined {
    const spelt = this.#spelt.get(text.trim());
    if (spelt) return { members: [spelt], grouped: false };
    const key = nameKey(text);
    const everyone = { members: this.#members, grouped: true };
    if (key === EVERYONE) return everyone;
    const [named, twin] = this.#byName.get(key) ?? [];
    if (twin)
      refuseName(field, text, 'a name that only one creature has', {
        cause: 'which the roster has twice',
        code: 'duplicate',
      });
    if (named && 'pools' in named) return { members: [named], grouped: false };
    if (named)
      refuseName(field, text, 'that problem put right', { cause: `whose roster row (${named.row}) has a problem` });
    const [side, members] = [this.#bySide.get(key), this.#byEncounter.get(key)];
    const encounter = members && { members, grouped: false };
    if (side) return { members: side, grouped: true, encounter };
    if (encounter || key === 'everyone') return encounter ?? everyone;
    const party = saysParty(text) ? this.#members.filter(({ inParty }) => inParty) : [];
    return party.length > 0 ? { members: party, grouped: true } : undefined;
  }

  #unknown(text: string, field: string): never {
    const copies = this.#byGroup.get(nameKey(text));
    if (copies)
      refuseName(field, text, `one of them, such as "${copies[0]?.name}", or their Side`, {
        cause: `which is ${copies.length} creatures`,
        code: 'ambiguous',
      });
    const names = this.#members.slice(0, NAMES_SHOWN).map((member) => member.name);
    const more = this.#members.length > NAMES_SHOWN ? ', …' : '';
    const expected = `a name from the roster (${names.join(', ')}${more}), a side, an encounter or "all"`;
    return refuseName(field, text, expected, text ? { code: 'unknown-name', suggestion: this.nearest(text) } : {});
  }
}
