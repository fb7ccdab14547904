import { leftOutOf } from '../creature/left-out.ts';
import { list } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';

/** What takes a character out of a fight at a stroke, brings more foes to it, or is a monster's main weapon. */
const DECISIVE = new RegExp(
  [
    String.raw`petrif|to stone|calcif|dominat|enslave|possession|magic jar|captivat|mind blast`,
    String.raw`swallow|engulf|\bsummon(?!er)|\bgate\b|^split`,
    String.raw`\bgaze\b|breath weapon|^breath\b|energy drain|paralys|paralyz(?!ed)`,
    String.raw`\bslay|death (?:attack|ray|touch)|of death|disintegrat|^destruction|implosion|banshee|phantasmal killer|^weird`,
    String.raw`baleful polymorph|\bmaze\b|imprison|power word|blasphemy|holy word|dictum|word of chaos|prismatic|^wish|time stop`,
  ].join('|'),
  'i',
);

/** Why a verdict on a fight against these foes would mislead. It is empty if one would not. */
export function whyNotJudged(foes: readonly Member[]): string {
  const reasons = foes.flatMap(({ group, body: { creature } }) => {
    // What follows a name in brackets is its description, or the lesser part of an action that is run.
    const names = leftOutOf({ ...creature, actions: [] }).map((it) => it.replace(/ ?\(.*/s, ''));
    const decisive = names.filter((it) => DECISIVE.test(it));
    if (decisive.length > 0)
      return `${group} has ${list(decisive, 'and')}, which could decide the fight and cannot be run.`;
    const isArmed = creature.attacks.length > 0 || creature.actions.some(({ helps, self }) => !helps && !self);
    return isArmed ? [] : `${group} has no attack that can be run.`;
  });
  return [...new Set(reasons)].join(' ');
}
