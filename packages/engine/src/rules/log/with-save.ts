import type { Peril } from '../../creature/descriptors.ts';
import type { Effect } from '../../creature/effect.ts';
import { saveText } from '../../creature/save.ts';
import { parseDice } from '../../dice/index.ts';
import { attempt, refuseCell } from '../../input/refusal.ts';
import { capitalised } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { isSavedAgainst, judgeSave, naturalNeeded, saveRollFor, shareTaken, shrugsOff } from '../common/saves.ts';
import type { Body } from '../rule-set.ts';
import type { Details } from './details.ts';
import type { ApplyRow, Row } from './event.ts';

export const SAVE_ROLL = 'with a save in Details: saved, failed or the d20, for each target in order';

/** What these events are to one who saves against them. */
const ENERGIES: Readonly<Record<string, string>> = { heal: 'positive energy', negative: 'negative energy' };

/** The log never rolls, so after a save for `5d6` the Amount has to be what those dice came to. */
function asLesser<B extends Body, P extends Pools>(details: Details, apply: ApplyRow<B, P>): ApplyRow<B, P> {
  const { lesser = '', words, multiplier } = details;
  const dice = attempt(() => parseDice(/^[\dd+ -]*/i.exec(lesser)![0]));
  const most = dice.ok ? dice.value.max * (words.has('crit') ? multiplier || 2 : 1) : Infinity;
  return (pools, body, row, trace) => {
    if ((row.amount ?? 0) > most)
      refuseCell('amount', row.amount, `what ${lesser} came to, in a row for those who made the save`);
    apply(pools, body, row, trace);
  };
}

/**
 * Puts immunities, and a row's save if it has one, before what the row does. `effect` is the one that an `effect` row
 * starts, and `lesser` what it does after a save that leaves something.
 */
export function withSave<B extends Body, P extends Pools>(
  event: string,
  details: Details,
  apply: ApplyRow<B, P>,
  effect?: Effect,
  lesser: ApplyRow<B, P> | undefined = details.lesser ? asLesser(details, apply) : undefined,
): ApplyRow<B, P> {
  const { save, words, descriptors, isSpell } = details;
  if (!save && !effect && !isSpell && descriptors.length === 0) return apply;
  const peril: Peril = { event, save, descriptors, effect };
  const helpless = words.has('helpless');
  const titleOf = ({ amount }: Row) =>
    capitalised(effect?.name ?? `${ENERGIES[event] ?? event}${amount === undefined ? '' : ` of ${amount}`}`);
  return (pools, body, row, trace) => {
    if (shrugsOff(pools, peril, trace)) return trace?.open(titleOf(row));
    for (const { againstSpells } of isSpell ? pools.modifiers.hooks : []) if (againstSpells) row.remind(againstSpells);
    if (!save || !isSavedAgainst(pools, body, peril)) return apply(pools, body, row, trace);
    const roll = row.saveRoll(saveRollFor(save), naturalNeeded(pools, body, peril, helpless));
    const saved = judgeSave(pools, body, peril, roll, helpless, trace);
    const share = saved && lesser ? 'all' : shareTaken(pools, body, save, event, saved, helpless, trace);
    if (share === 'none') trace?.open(titleOf(row));
    else {
      row.halved = share === 'half';
      try {
        ((saved && lesser) || apply)(pools, body, row, trace);
      } finally {
        row.halved = false;
      }
    }
    trace?.open(`${trace.title} (${saveText(save).replace(lesser ? ' negates' : '', '')})`);
  };
}
