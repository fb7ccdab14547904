import { allMatches, maskBrackets, splitClauses, withoutBrackets } from '../creature/clauses.ts';
import { pattern } from './labels.ts';

/** One entry of a list of spells or spell-like abilities. */
export interface ListedSpell {
  /** In lower case, with `greater` or `quickened` in front. */
  name: string;
  /** What its brackets say. */
  readonly remark: string;
  readonly level: number | undefined;
  readonly dc: number | undefined;
  /** A day's uses, `Infinity` at will, or `undefined` if it is constant or rarer than daily. */
  readonly uses: number | undefined;
  readonly constant: boolean;
  /** The slots that it shares with the other spells of its level, such as `3rd level`. */
  readonly slots: string | undefined;
}

const HEADER = pattern(
  String.raw`\b(?:(?:spell|psi)- ?like abilities|(?:spells|extracts) (?:known|prepared)|psychic magic|psionics(?= \(sp\)))(?: \(sp\))?`,
  'g',
);
const END = pattern(
  String.raw`\b(?:statistics|tactics|(?:before|during) combat|str:? ?[\d-]+,? dex|special (?:qualities|attacks|abilities|actions)|saves:|abilities\b|speed:? \d|(?<=\n)(?:melee|ranged|sq|feats|skills)\b)|\n[^\n,;]{1,40}\((?:ex|su)\)`,
);
/** What follows a list, in its last entry's place. */
const TRAILER =
  /(?:^| )(?:[DMS] )?(?:domain spells?|domains?|opposition|prohibited|bloodline|mystery|patron|deity|caster level|the save)\b.*|\.(?: .*)?$/i;

/** `3rd (5/day)-`, `At will-` or `2/day-`, in text whose brackets are masked. Old builders print no dash. */
const GROUP =
  /(?<![\w+/-])(?:(?:at will|constant|always active|\d+(?: rounds| minutes)? ?\/ ?(?:day|week|month|year))(?: each)? ?[-:]? ?(?=[a-z])|(\d)(?:(?:st|nd|rd|th)? ?\(_*\) ?[-:]?|(?:st|nd|rd|th) ?[-:](?! ?level)|(?<=0) ?[-:]))/gi;
const CASTER_LEVEL = /\b(?:cl|caster level):? ?(\d\d?)/i;

/** What an index puts after a comma, and what a builder cuts short. */
const AFTERWORDS =
  'greater lesser mass communal empowered maximized quickened stilled silent extended enlarged widened heightened'.split(
    ' ',
  );

const numberIn = (text: string, pattern: RegExp) => {
  const digits = pattern.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
};

const usesIn = (text: string) => (/at will/i.test(text) ? Infinity : numberIn(text, /(\d+) ?\/ ?day/i));

/** The spells of one level, or with one number of uses, start after this. */
interface Group {
  readonly mark: string;
  readonly index: number;
  /** The spells' level. */
  readonly rank?: string;
}

function readSection({ text, before, header }: Section, spells: ListedSpell[]): void {
  const kind = /known|prepared/i.exec(header)?.[0].toLowerCase();
  const startsLine = /^[A-Z][a-z]/.test(header) && /(?:^|[^:,]\n)(?:[A-Z][a-z]+ )?$/.test(before);
  const groups: Group[] = allMatches(maskBrackets(text), GROUP).map(({ 0: mark, 1: rank, index }) => ({
    mark,
    rank,
    index,
  }));
  // A bare list has its uses, if any, after each name.
  const bare = groups.length === 0 && startsLine && /^:? ?(?:\([^()]*\):? ?)?(?=[a-z])/i.exec(text);
  if (bare) groups.push({ mark: '', index: bare[0].length });
  const head = text.slice(0, groups[0]?.index);
  if (head.length > 200) return;
  const level =
    numberIn(head, CASTER_LEVEL) ??
    numberIn(withoutBrackets(text), CASTER_LEVEL) ??
    (kind ? numberIn(before, /\bas an? (\d\d?)\w\w-level/i) : undefined);
  // 3.5 prints `(6/7/5; save DC 13 + spell level)`.
  const baseDc = numberIn(head, /dc (\d+) ?\+ ?spell level/i);
  const slots = /\((\d(?:\/\d)+)/.exec(head)?.[1]?.split('/');
  for (const [at, { mark, rank, index }] of groups.entries()) {
    const label = text.slice(index, index + mark.length);
    const stated = usesIn(label) ?? numberIn(label, /\((\d+)\)/) ?? (rank === '0' && !slots ? Infinity : undefined);
    const prepared = kind === 'prepared' && stated !== Infinity;
    const daily = stated ?? (rank && slots?.[Number(rank)] ? Number(slots[Number(rank)]) : undefined);
    const shared = !prepared && rank !== undefined && daily !== undefined && daily < Infinity;
    const own = `${rank}${['th', 'st', 'nd', 'rd'][Number(rank)] ?? 'th'} level`;
    // A second class has slots of its own.
    const pool = spells.some((it) => it.slots === own) ? `other ${own}` : own;
    for (const { text: entry } of splitClauses(text.slice(index + mark.length, groups[at + 1]?.index), /[,;]/g)) {
      const words = withoutBrackets(entry);
      const trailer = TRAILER.exec(words);
      const name = words
        .slice(0, trailer?.index)
        .replace(/(?<=[a-z])[A-Z][A-Z\d]*$|^(?:and|or) /g, '')
        .trim()
        .toLowerCase();
      const remark = /\(.*\)/.exec(entry)?.[0] ?? '';
      const last = spells.at(-1);
      const dc = numberIn(remark, /\bdc:? ?(\d+)/i) ?? (baseDc && rank ? baseDc + Number(rank) : undefined);
      const copies = numberIn(remark, /[(,;] ?x?(\d\d?) ?[,;)]/) ?? 1;
      const afterword = name.length > 3 && AFTERWORDS.find((word) => word.startsWith(name));
      if (last && afterword)
        spells[spells.length - 1] = { ...last, name: `${afterword} ${last.name}`, dc: dc ?? last.dc };
      else if (/[a-z]{3}/.test(name))
        spells.push({
          name: name.replace(/^(?:empow|maxim|quick)\b/, (short) => AFTERWORDS.find((it) => it.startsWith(short))!),
          remark,
          level: numberIn(remark, CASTER_LEVEL) ?? level,
          dc,
          uses: usesIn(bare ? remark : '') ?? (prepared ? copies : daily),
          constant: /constant|always/i.test(bare ? remark : label),
          slots: shared ? pool : undefined,
        });
      if (trailer) break;
    }
  }
}

const LONGEST_LIST = 6_000;
const MOST_LISTS = 20;

/** What stands under a heading such as `Wizard Spells Prepared (CL 7th)` or `Spell-Like Abilities`. */
interface Section {
  readonly text: string;
  readonly before: string;
  readonly header: string;
}

export function findSpellLists(text: string): Section[] {
  const headers = allMatches(text, HEADER).slice(0, MOST_LISTS);
  return headers.map(({ 0: header, index }, at) => {
    const next = headers[at + 1]?.index;
    let section = text.slice(index + header.length, next).slice(0, LONGEST_LIST);
    const end = END.exec(
      maskBrackets(section).replace(/\(__\)/g, (all, at: number) => section.slice(at, at + all.length)),
    );
    if (end) section = section.slice(0, end.index);
    // The next heading starts with its class.
    else if (next) section = section.replace(/\n[^\n,]{0,60}$|(?<=[a-z)]) (?:[A-Z][a-z]+ (?:\([^()]*\) )?){1,2}$/, '');
    return { text: section.replaceAll('\n', ' '), before: text.slice(Math.max(index - 400, 0), index), header };
  });
}

export function readSpellLists(text: string): ListedSpell[] {
  const spells: ListedSpell[] = [];
  for (const section of findSpellLists(text)) readSection(section, spells);
  return spells;
}
