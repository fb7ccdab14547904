import { allMatches, splitClauses, withoutBrackets } from '../creature/clauses.ts';
import { TRAIT_WORDS } from '../roster/traits.ts';
import type { Printed } from './printed.ts';
import type { Repertoire } from './repertoire.ts';
import type { ListedSpell } from './spell-lists.ts';

/** A trait counts as an entry of a list: `swarm form` and `ring of evasion` are none. */
const TRAIT =
  /(?:^|[,;]) ?(?:and )?(?:improved (?=uncanny))?((?:improved )?evasion|incorporeal|swarm(?= traits)|negative energy affinity|hardness:? \d+|ferocity|uncanny dodge|pounce|channel resistance \+?\d+|true seeing|see invisibility|blindsight|(?:natural|greater) invisibility|blur|displacement)(?:ity| traits| subtype| \d+ ?(?:ft|feet))?(?= ?(?:$|[,;(.]))/gi;

/** What these come to when they are always on. */
const AS_TRAIT: Readonly<Record<string, string>> = {
  blur: 'miss 20%',
  displacement: 'miss 50%',
  'natural invisibility': 'unseen',
  'greater invisibility': 'unseen',
  'true seeing': 'true seeing',
  'see invisibility': 'see invisibility',
};

/** Defences that would change a fight, and that no rule here runs. */
const NOT_RUN =
  /^(?:orc ferocity|blink|split|spell turning|fortification|freedom of movement|defensive roll|mirror image|fire shield)\b|chance to negate|concealment|miss chance/i;

export const isTrait = ({ name, constant }: ListedSpell): boolean => constant && name in AS_TRAIT;

/** Published tables have a Traits column of their own, for a character's background. */
const isOwn = (entry: string) => TRAIT_WORDS.trait?.(entry.toLowerCase()) !== undefined;

/** `CMD 25 (29 vs. bull rush or trip)` is a stability of 4. */
function footingOf({ cmd, againstManoeuvres = '' }: Printed['fields']): string[] {
  if (/\bcan(?:'t|not) be\b[^;]*tripped/i.test(againstManoeuvres)) return ['cannot be tripped'];
  const more = Number(/(?<![+\d])(\d+) (?:vs|versus)\b\D*\btrip/i.exec(againstManoeuvres)?.[1]) - Number(cmd);
  return more > 0 ? [`stability ${more}`] : [];
}

/** The `Traits` cell. */
export function readTraits({ fields }: Printed, spells: readonly ListedSpell[], repertoire: Repertoire): string {
  const lists = [fields.qualities, fields.immune, fields.vulnerable, fields.senses, fields.specialAttacks].join(';');
  const listed = allMatches(withoutBrackets(lists), TRAIT).map(([, trait = '']) =>
    trait.toLowerCase().replace(/[:+]/g, ''),
  );
  const type = fields.type?.toLowerCase() ?? '';
  const traits = new Set([
    ...splitClauses(fields.traits ?? '', /[,;]/g).flatMap(({ text }) => (isOwn(text) ? text.toLowerCase() : [])),
    ...(type.match(/\b(?:swarm|incorporeal)\b/g) ?? []),
    ...[...listed, ...spells.filter(isTrait).map(({ name }) => name)].map((it) => AS_TRAIT[it] ?? it),
    ...(/[([].*/.exec(type)?.[0].match(/\b(?:good|evil|lawful|chaotic)\b/g) ?? []),
    ...footingOf(fields),
  ]);
  if (traits.has('improved evasion')) traits.delete('evasion');
  for (const name of listed) repertoire.settle(name);
  for (const { text } of splitClauses(fields.qualities ?? '', /[,;]/g))
    if (NOT_RUN.test(withoutBrackets(text))) repertoire.leaveOut(text);
  return [...traits].join(', ');
}
