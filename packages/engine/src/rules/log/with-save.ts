import type { Effect } from '../../creature/effect.ts';
import { SAVE_NAMES, saveText } from '../../creature/save.ts';
import { capitalised } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { isSavedAgainst, judgeSave, naturalToSave, saveBonus, shareTaken } from '../common/saves.ts';
import type { Body } from '../rule-set.ts';
import type { Details } from './details.ts';
import type { ApplyRow } from './event.ts';

export const SAVE_ROLL = 'with a save in Details: saved, failed or the d20, for each target in order';

/** What these events are to one who saves against them. */
const ENERGIES: Readonly<Record<string, string>> = { heal: 'positive energy', negative: 'negative energy' };

/** Puts a row's save, if it has one, before what the row does. `effect` is the one that an `effect` row starts. */
export function withSave<B extends Body, P extends Pools>(
  event: string,
  { save, words }: Details,
  apply: ApplyRow<B, P>,
  effect?: Effect,
): ApplyRow<B, P> {
  if (!save) return apply;
  const { kind, dc } = save;
  const roll = { purpose: 'save', name: `make the ${SAVE_NAMES[kind]} save` } as const;
  return (pools, body, row, trace) => {
    if (!isSavedAgainst(pools, body, event, effect)) return apply(pools, body, row, trace);
    const known = dc !== undefined && body.creature[kind] !== undefined;
    const need = known ? naturalToSave(dc, saveBonus(pools, body, kind)) : undefined;
    const saved = judgeSave(pools, body, save, row.saveRoll(roll, need), trace);
    const share = shareTaken(pools, body, save, event, saved, words.has('helpless'), trace);
    const { amount } = row;
    if (share === 'none') {
      const what = effect?.name ?? `${ENERGIES[event] ?? event}${amount === undefined ? '' : ` of ${amount}`}`;
      trace?.open(capitalised(what));
    } else {
      row.halved = share === 'half';
      try {
        apply(pools, body, row, trace);
      } finally {
        row.halved = false;
      }
    }
    trace?.open(`${trace.title} (${saveText(save)})`);
  };
}
