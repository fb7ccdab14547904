import { saysParty } from '../creature/party.ts';
import { appendTo } from '../input/append-to.ts';
import { readText, type Cell } from '../input/cell.ts';
import { nearest } from '../input/nearest.ts';
import { refuse, type Particulars } from '../input/refusal.ts';
import { NAMES_SHOWN } from '../input/words.ts';
import type { Member } from './member.ts';
import { NameList, piecesOf, SEPARATOR } from './name-list.ts';
import { EVERYONE, nameKey, type RosterLine } from './roster-lines.ts';

const SHORT_LIST = 20;

/** Comparisons to spend on suggestions in all. A log that uses them up is past mending name by name. */
const MOST_COMPARISONS = 2_000_000;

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
  /** `all` counts as a side: it reaches only those present. */
  readonly kind: 'creature' | 'copies' | 'side' | 'encounter' | 'nobody';
  /** None for a name that the roster has twice, or in a row with a problem. */
  readonly members: readonly Member[];
  /** The encounter that a side of the same name hides. */
  readonly encounter?: Found;
}

/** One of the names in a `Target`, as it is written there. */
export interface Part extends Found {
  readonly text: string;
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
  readonly list: NameList;
  readonly #members: readonly Member[];
  readonly #byName = new Map<string, (Member | RosterLine)[]>();
  readonly #lines = new Map<string, RosterLine>();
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
      else if (key) this.#lines.set(key, line);
      if (!member) continue;
      if (!twin) this.#spelt.set(line.name, member);
      // An encounter's own side goes by the encounter's name, and must not hide it.
      if (member.body.creature.side || !member.encounter) this.#file(this.#bySide, member.side, member);
      if (member.encounter) this.#file(this.#byEncounter, member.encounter, member);
      const group = line.group === line.name ? key : nameKey(line.group);
      if (group !== key) appendTo(this.#byGroup, group, member);
      if (member.body.creature.attacks.length > 0) this.#sources.set(group, line.group).set(key, line.name);
    }
    this.list = new NameList(this.#labels.values());
  }

  reach(text: string, field = 'Target', aim: Aim = 'each'): Reach {
    const listed = this.#listed(text);
    if (listed) return { members: listed, grouped: false, named: NOBODY, only: listed[1] ? undefined : listed[0] };
    const parts = this.split(text, aim);
    for (const part of parts) if (part.members.length === 0) this.#refuse(part.text, field);
    if (parts.length === 0) this.#refuse(text, field);
    const groups = [...new Set(parts.map((part) => part.members))];
    const members = groups.length === 1 ? groups[0]! : [...new Set(groups.flat())];
    const grouped = parts.some(({ kind }) => kind === 'side');
    const unsided = grouped ? new Set(parts.flatMap((part) => (part.kind === 'side' ? [] : [part.members]))) : [];
    const named = grouped ? new Set([...unsided].flat()) : NOBODY;
    return { members, grouped, named, only: members.length === 1 ? members[0] : undefined };
  }

  /** Takes the longest name at each place, since a name may hold commas. It refuses nothing. */
  split(text: string, aim: Aim): Part[] {
    const whole = this.#spelt.has(text) ? [{ text, quoted: true }] : undefined;
    const pieces = whole ?? piecesOf(text, (name) => this.#find(name) !== undefined);
    const parts: Part[] = [];
    for (let at = 0; at < pieces.length; at++) {
      let written = pieces[at]!.text;
      let found = this.#find(written);
      for (let [longer, from, next] = [written, at, at + 1]; next < from + this.#longest; next++) {
        if (pieces[from]!.quoted || pieces[next]?.quoted !== false) break;
        const longest = this.#find((longer += `,${pieces[next]!.text}`));
        if (longest) [written, found, at] = [longer, longest, next];
      }
      if (found) parts.push({ ...((aim === 'joining' && found.encounter) || found), text: written.trim() });
      else parts.push(...this.#withAnd(written, aim));
    }
    return parts;
  }

  one(text: string, field: string): Member {
    return this.reach(text, field).only ?? refuseName(field, text, 'one creature', { code: 'ambiguous' });
  }

  /** The roster's line of this name, though its row may have a problem. Of two, it is the first. */
  line(field: string, cell: Cell): RosterLine {
    const name = readText(field, cell);
    return (
      this.#lines.get(nameKey(name)) ??
      refuse(field, name, this.#aName(), { code: 'unknown-name', suggestion: this.nearest(name) })
    );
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
    appendTo(index, key, item);
    if (!this.#labels.has(key)) this.#labels.set(key, label);
    if (SEPARATOR.test(label)) this.#longest = Math.max(this.#longest, label.split(SEPARATOR).length);
    return key;
  }

  /** `Ash and Bree`, once the whole has failed as a name. */
  #withAnd(piece: string, aim: Aim): Part[] {
    const names = piece.split(/\band\b|[&+]/i).filter((name) => name.trim() !== '');
    return names.map((name) => {
      const copies = aim === 'each' ? undefined : this.#byGroup.get(nameKey(name));
      const found = this.#find(name) ?? { kind: copies ? 'copies' : 'nobody', members: copies ?? [] };
      return { ...((aim === 'joining' && found.encounter) || found), text: name.trim() };
    });
  }

  #find(text: string): Found | undefined {
    const found = this.#found.get(text) ?? this.#lookUp(text);
    if (found) this.#found.set(text, found);
    return found;
  }

  #lookUp(text: string): Found | undefined {
    const spelt = this.#spelt.get(text.trim());
    if (spelt) return { kind: 'creature', members: [spelt] };
    const key = nameKey(text);
    const everyone: Found = { kind: 'side', members: this.#members };
    if (key === EVERYONE) return everyone;
    const [named, twin] = this.#byName.get(key) ?? [];
    if (named) return { kind: 'creature', members: 'pools' in named && !twin ? [named] : [] };
    const [side, members] = [this.#bySide.get(key), this.#byEncounter.get(key)];
    const encounter: Found | undefined = members && { kind: 'encounter', members };
    if (side) return { kind: 'side', members: side, encounter };
    if (encounter || key === 'everyone') return encounter ?? everyone;
    const party = saysParty(text) ? this.#members.filter(({ inParty }) => inParty) : [];
    return party.length > 0 ? { kind: 'side', members: party } : undefined;
  }

  #aName(): string {
    const names = this.#members.slice(0, NAMES_SHOWN).map((member) => member.name);
    return `a name from the roster (${names.join(', ')}${this.#members.length > NAMES_SHOWN ? ', …' : ''})`;
  }

  /** For a name that reaches nobody. */
  #refuse(text: string, field: string): never {
    const [named, twin] = this.#byName.get(nameKey(text)) ?? [];
    if (twin)
      refuseName(field, text, 'a name that only one creature has', {
        cause: 'which the roster has twice',
        code: 'duplicate',
      });
    if (named && 'row' in named)
      refuseName(field, text, 'that problem put right', { cause: `whose roster row (${named.row}) has a problem` });
    const copies = this.#byGroup.get(nameKey(text));
    if (copies)
      refuseName(field, text, `one of them, such as "${copies[0]?.name}", or their Side`, {
        cause: `which is ${copies.length} creatures`,
        code: 'ambiguous',
      });
    const expected = `${this.#aName()}, a side, an encounter or "all"`;
    return refuseName(field, text, expected, text ? { code: 'unknown-name', suggestion: this.nearest(text) } : {});
  }
}
