import type { Effect } from '../../creature/effect.ts';
import { SAVE_NAMES, saveText } from '../../creature/save.ts';
import { capitalised } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { isSavedAgainst, judgeSave, naturalToSave, saveBonus, shareTaken, type SaveRules } from '../common/saves.ts';
import type { Body } from '../rule-set.ts';
import type { Details } from './details.ts';
import type { ApplyRow } from './event.ts';

export const SAVE_ROLL = 'with a save in Details: saved, failed or the d20, for each target in order';

/** What these events are to one who saves against them. */
const ENERGIES: Readonly<Record<string, string>> = { heal: 'positive energy', negative: 'negative energy' };

/** Puts a row's save, if it has one, before what the row does. `effect` is the one that an `effect` row starts. */
export function withSave<B extends Body, P extends Pools>(
  rules: SaveRules<B, P>,
  event: string,
  { save, words }: Details,
  apply: ApplyRow<B, P>,
  effect?: Effect,
): ApplyRow<B, P> {
  if (!save) return apply;
  const { kind, dc } = save;
  return (pools, body, row, trace) => {
    if (!isSavedAgainst(rules, pools, body, event, effect)) return apply(pools, body, row, trace);
    const known = dc !== undefined && body.creature[kind] !== undefined;
    const need = known ? naturalToSave(dc, saveBonus(rules, pools, body, kind)) : undefined;
    const saved = judgeSave(rules, pools, body, save, row.saveRoll(`make the ${SAVE_NAMES[kind]} save`, need), trace);
    const share = shareTaken(rules, pools, body, save, event, saved, words.has('helpless'), trace);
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
