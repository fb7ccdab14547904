import { splitClauses } from '../creature/clauses.ts';
import { parseDefences, parseRegeneration, type DefenceTexts } from '../creature/defences.ts';
import type { RosterEntry } from '../creature/roster-columns.ts';
import { isDash } from '../input/cell.ts';
import { attempt, shorten } from '../input/refusal.ts';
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
    new RegExp(`^resist(?:ances?|ant)?(?: to)? (${ENERGY}.*)|^(${ENERGY}(?: and ${ENERGY})?) resistance( \\d+)`, 'i'),
    new RegExp(`^(?:and )?${ENERGY}(?: \\d+)?(?: and |$)`, 'i'),
  ],
  [
    'immune',
    new RegExp(`^immun(?:e|ity|ities) to (.*)|^(${ENERGY}) immunity`, 'i'),
    new RegExp(`^and |^(?:${ENERGY}|${CONDITION})(?: and |$)`, 'i'),
  ],
  [
    'vulnerable',
    new RegExp(`^vulnerab(?:le|ility) to (.*)|^(${ENERGY}) vulnerability`, 'i'),
    new RegExp(`^(?:and )?${ENERGY}$`, 'i'),
  ],
];

function readQualities(qualities: string, lists: Lists): void {
  let open: (typeof OPENS)[number] | undefined;
  for (const { text } of splitClauses(qualities, /[,;]/g)) {
    if (open?.[2]?.test(text)) {
      lists[open[0]].push(text.replace(/^and /i, ''));
      continue;
    }
    open = OPENS.find(([, start]) => start.test(text));
    if (open) lists[open[0]].push(open[1].exec(text)?.slice(1).join('') ?? '');
  }
}

/** A list that is refused as a whole keeps the entries that can be read. */
function readable(key: keyof Lists, text: string, notes: string[]): string {
  const reads = (part: string) => attempt(() => parseDefences({ ...NONE, [key]: part })).ok;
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
  const implied: ['immune' | 'vulnerable', 'critical hits' | 'weapon' | 'fire' | 'cold'][] = [];
  if (
    /\b(?:ooze|elemental|swarm|incorporeal)\b/.test(type) ||
    /\b(?:amorphous(?! \w)|(?:ooze|swarm|elemental) traits)/i.test(traits) ||
    (older && /^(?:undead|construct|plant|deathless)/.test(type))
  )
    implied.push(['immune', 'critical hits']);
  if (/\bswarm\b/.test(type) && /^(?:fine|diminutive)$/i.test(fields.size ?? '')) implied.push(['immune', 'weapon']);
  const [fire, cold] = [/\(.*\bfire\b/.test(type), /\(.*\bcold\b(?! iron)/.test(type)];
  if (fire) implied.push(['immune', 'fire']);
  if (cold) implied.push(['immune', 'cold']);
  if (fire !== cold) implied.push(['vulnerable', fire ? 'cold' : 'fire']);
  if (implied.length === 0) return;

  const known = parseDefences(columns);
  const added = implied
    .filter(
      ([key, what]) =>
        !known.immune.has(what) && !(key === 'vulnerable' && what !== 'critical hits' && known.vulnerable.has(what)),
    )
    .map(([key, what]) => {
      const word = what === 'weapon' ? 'weapon damage' : what;
      columns[key] = columns[key] ? `${columns[key]}, ${word}` : word;
      return `${key} to ${word}`;
    });
  if (added.length > 0) notes.push(`By its type, ${list(added, 'and')}.`);
}

function noteUntracked({ fields }: Printed, columns: DefenceTexts, notes: string[]): void {
  const traits = `${fields.type} ${fields.qualities}`;
  if (/\bincorporeal\b/i.test(traits)) notes.push('Incorporeal: enter only the damage that reaches it.');
  if (/\bswarm\b/i.test(fields.type ?? '') && /^tiny$/i.test(fields.size ?? ''))
    notes.push('It takes half damage from slashing and piercing weapons: mark those hits "half".');
  if (/(?:^|[,;]) ?immunities ?(?:$|[,;])/i.test(fields.qualities ?? ''))
    notes.push('Its immunities are not listed in the block; add any that apply.');
  const hardness = /\bhardness \d+/i.exec(fields.qualities ?? '');
  if (hardness) notes.push(`Its ${hardness[0].toLowerCase()} is not applied; take it off each hit.`);
  if (/\(\d+ (?:points|hp)/i.test(columns.dr)) notes.push('Its DR comes from a spell that runs out; clear it then.');
  for (const limited of columns.immune.match(/\b[a-z]+ \((?:partial|\d+ (?:points|hp))\)/gi) ?? [])
    notes.push(`Its immunity to ${limited} is limited and is not applied.`);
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
    readQualities(fields.qualities ?? '', lists);
  const columns = { ...NONE };
  for (const key of KEYS) columns[key] = readable(key, [...new Set(lists[key])].join(', '), notes);
  addImplied(printed, columns, notes);
  noteUntracked(printed, columns, notes);
  return { ...columns, ...readHealing(printed, notes) };
}
