import { splitClauses } from '../creature/clauses.ts';
import { parseDefences, parseRegeneration, type DefenceTexts } from '../creature/defences.ts';
import type { RosterEntry } from '../roster/columns.ts';
import { isDash } from '../input/cell.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { remembered } from '../input/remembered.ts';
import { list } from '../input/words.ts';
import type { Printed } from './printed.ts';

type Lists = Record<keyof DefenceTexts, string[]>;
type DefenceColumns = Pick<RosterEntry, keyof DefenceTexts | 'fastHealing' | 'regeneration'>;

const NONE: DefenceTexts = { dr: '', resist: '', immune: '', vulnerable: '' };
const KEYS = ['dr', 'resist', 'immune', 'vulnerable'] as const;
const TITLES = { dr: 'DR', resist: 'resistance', immune: 'immunity', vulnerable: 'vulnerability' } as const;

const ENERGY = '(?:acid|cold|electricity|fire|sonic)';
const CONDITION =
  '(?:poison|petrification|paralysis|sleep|disease|stunning|polymorph|fear|charm|critical hits|mind-affecting(?: effects)?|magic)';

/** In a 3.5 list of qualities, commas part the qualities and also the items of one. */
const OPENS: readonly (readonly [keyof Lists, RegExp, RegExp | undefined])[] = [
  ['dr', /^(?:damage reduction|dr) ?(\d.*)/i, undefined],
  [
    'resist',
    new RegExp(`^resist(?:ances?|ant)?(?: to)? (${ENERGY}.*)`, 'i'),
    new RegExp(`^(?:and )?${ENERGY}(?: \\d+)?(?: and |$)`, 'i'),
  ],
  ['immune', /^immun(?:e|ity|ities) to (.*)/i, new RegExp(`^and |^(?:${ENERGY}|${CONDITION})(?: and |$)`, 'i')],
  ['vulnerable', /^vulnerab(?:le|ility) to (.*)/i, undefined],
];
const MISSED = new RegExp(`^(?=.*\\b${ENERGY}\\b).*(?:resist|immun|vulnerab)|damage reduction`, 'i');

const ENERGIES = new RegExp(`^(?:and )?${ENERGY}(?: and ${ENERGY})?$`, 'i');
/** `acid, cold, and fire resistance 15` has its noun last. */
const CLOSES = new RegExp(`^(and )?(${ENERGY}(?: and ${ENERGY})?) (resist|immun|vulnerab)\\w+( \\d+)?`, 'i');
const LIST_OF = { r: 'resist', i: 'immune', v: 'vulnerable' } as const;

function readQualities(qualities: string, lists: Lists, notes: string[]): void {
  let open: (typeof OPENS)[number] | undefined;
  /** Energies whose list is not yet known. */
  let waiting: string[] = [];
  const settle = () => {
    if (open) lists[open[0]].push(...waiting);
    waiting = [];
  };
  for (const { joint, text } of splitClauses(qualities, /[,;]/g)) {
    const [, and, energy, noun, amount = ''] = CLOSES.exec(text) ?? [];
    const item = text.replace(/^and /i, '');
    // After `immunity to acid`, a bare energy is another immunity, unless an `and` shows that a new list began.
    if (joint.includes(';') || (noun && open && !and && !energy?.includes(' '))) settle();
    if (noun) {
      lists[LIST_OF[noun.charAt(0).toLowerCase() as keyof typeof LIST_OF]].push(
        [...waiting, energy].join(', ') + amount,
      );
      [open, waiting] = [undefined, []];
    } else if (ENERGIES.test(text)) {
      waiting.push(item);
      if (open && text.includes('and ')) settle();
    } else {
      settle();
      if (open?.[2]?.test(text)) lists[open[0]].push(item);
      else if ((open = OPENS.find(([, start]) => start.test(item)))) lists[open[0]].push(open[1].exec(item)?.[1] ?? '');
      else if (MISSED.test(text)) notes.push(`"${shorten(text)}" is not applied.`);
    }
  }
  settle();
}

/** Whether a roster can apply some text in that column. Bestiaries repeat a few lists many times. */
function readsAs(key: keyof Lists): (text: string) => boolean {
  const sometimes = (text: string) => key === 'dr' && /\b(?:vs|versus|against|only|while|when)\b/i.test(text);
  return remembered((text) => !sometimes(text) && attempt(() => parseDefences({ [key]: text })).ok);
}

const READS = {
  dr: readsAs('dr'),
  resist: readsAs('resist'),
  immune: readsAs('immune'),
  vulnerable: readsAs('vulnerable'),
};

/** A list that is refused as a whole keeps the entries that can be read. */
function readable(key: keyof Lists, text: string, notes: string[]): string {
  const reads = READS[key];
  if (!text || reads(text)) return text;
  const kept = splitClauses(text, /[,;]/g).filter((entry) => {
    if (reads(entry.text)) return true;
    notes.push(`The ${TITLES[key]} "${shorten(entry.text)}" cannot be applied, so it is left out.`);
    return false;
  });
  const rest = kept.map((entry) => entry.text).join(', ');
  return reads(rest) ? rest : '';
}

/** What the core rules give a type or subtype, whether or not the block repeats it. */
function addImplied({ fields, older }: Printed, columns: Record<keyof Lists, string>, notes: string[]): void {
  const type = (fields.type ?? '').toLowerCase();
  const traits = `${type} ${fields.qualities ?? ''}`;
  const implied: ['immune' | 'vulnerable', 'critical hits' | 'precision' | 'weapon' | 'fire' | 'cold'][] = [];
  // What the incorporeal are immune to depends on the weapon, so it is left to their trait.
  if (
    /\b(?:ooze|elemental|swarm)\b/.test(type) ||
    /\b(?:amorphous(?! \w)|(?:ooze|swarm|elemental) traits)/i.test(traits) ||
    (older && /^(?:undead|construct|plant|deathless)/.test(type))
  )
    implied.push(['immune', 'critical hits'], ['immune', 'precision']);
  if (/\bswarm\b/.test(type) && /^(?:fine|diminutive)$/i.test(fields.size ?? '')) implied.push(['immune', 'weapon']);
  const [fire, cold] = [/\(.*\bfire\b/.test(type), /\(.*\bcold\b(?! iron)/.test(type)];
  if (fire) implied.push(['immune', 'fire']);
  if (cold) implied.push(['immune', 'cold']);
  if (fire !== cold) implied.push(['vulnerable', fire ? 'cold' : 'fire']);
  const kind = /^(?:undead|construct|plant|ooze)|\belemental\b/.exec(type)?.[0];
  if (kind && !columns.immune.toLowerCase().includes(kind))
    columns.immune = [columns.immune, `${kind} traits`].filter(Boolean).join(', ');
  if (implied.length === 0) return;

  const known = parseDefences(columns);
  const added = implied
    .filter(
      ([key, what]) =>
        !known.immune.has(what) && !(key === 'vulnerable' && what !== 'critical hits' && known.vulnerable.has(what)),
    )
    .map(([key, what]) => {
      const word = what === 'weapon' || what === 'precision' ? `${what} damage` : what;
      columns[key] = columns[key] ? `${columns[key]}, ${word}` : word;
      return `${key} to ${word}`;
    });
  if (added.length > 0) notes.push(`By its type, ${list(added, 'and')}.`);
}

function noteUntracked({ fields }: Printed, columns: DefenceTexts, notes: string[]): void {
  if (/(?:^|[,;]) ?immunities ?(?:$|[,;])/i.test(fields.qualities ?? ''))
    notes.push('Its immunities are not listed in the block; add any that apply.');
  if (/\(\d+ (?:points|hp)/i.test(columns.dr)) notes.push('Its DR comes from a spell that runs out; clear it then.');
}

function readHealing({ fields }: Printed, notes: string[]): Pick<RosterEntry, 'fastHealing' | 'regeneration'> {
  const qualities = fields.qualities ?? '';
  const [, planar, amount, only] = /(planar )?fast healing:? (\d+)( ?\([^()]{0,200}\))?/i.exec(qualities) ?? [];
  if (planar || only) notes.push(`Its fast healing works only sometimes${only ?? ''}; clear it when it does not.`);
  let regeneration =
    fields.regeneration ?? /regeneration:? (\d+(?: ?\([^()]{0,200}\)|\/[a-z]+(?: or [a-z]+)?)?)/i.exec(qualities)?.[1];
  if (regeneration && !isDash(regeneration)) {
    const written = regeneration;
    const read = attempt(() => parseRegeneration(written));
    if (!read.ok) notes.push(`Left out: ${read.error.message}`);
    else if (read.value.stoppedBy.length === 0)
      notes.push('Nothing is printed as stopping its regeneration; add it, as in 5 (acid or fire).');
    if (!read.ok) regeneration = undefined;
  }
  return { fastHealing: fields.fastHealing ?? amount, regeneration };
}

export function readDefences(printed: Printed, notes: string[]): DefenceColumns {
  const { fields } = printed;
  const lists: Lists = { dr: [], resist: [], immune: [], vulnerable: [] };
  for (const key of KEYS) if (fields[key] && !isDash(fields[key])) lists[key].push(fields[key]);
  if (/immun|resist|vulnerab|reduction|\bdr\b/i.test(fields.qualities ?? ''))
    readQualities(fields.qualities ?? '', lists, notes);
  const columns = { ...NONE };
  for (const key of KEYS) columns[key] = readable(key, [...new Set(lists[key])].join(', '), notes);
  addImplied(printed, columns, notes);
  noteUntracked(printed, columns, notes);
  return { ...columns, ...readHealing(printed, notes) };
}
