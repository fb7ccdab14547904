import { effectKey } from '../../creature/effect.ts';
import { EFFECT_NAMES } from '../../creature/known-effects.ts';
import { refuseCell } from '../../input/refusal.ts';
import { fold, list, Vocabulary } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { endTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { endEffects } from '../effects/effects.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { findDetailWord, type DetailWord } from './details.ts';
import { takeDuration } from './duration.ts';
import type { LogEvent } from './event.ts';

/** `endOwn` ends one of the rule set's own `conditions`. `ended` says that an effect of that name has just ended. */
export function endEvent<B extends Body, P extends Pools, Word extends DetailWord>(
  conditions: readonly Word[],
  endOwn: (pools: P, body: B, condition: Word, ended: boolean, trace?: Trace) => void,
): LogEvent<B, P> {
  return {
    name: 'end',
    synonyms: ['ends', 'end effect', 'dismiss'],
    summary: "Ends an effect by its name, a condition, or temporary points (only the Source's, if one is named).",
    named: true,
    details: [...conditions, 'temp'],
    read({ name: text }) {
      const [name = ''] = takeDuration(text)
        .rest.split(':')
        .map((it) => it.trim());
      const refuseName = () => refuseCell('details', text, `one effect's name, or ${list([...conditions, 'temp'])}`);
      if (name === '') refuseName();
      const word = fold(name) === 'bleed' ? 'bleeding' : findDetailWord(name);
      const own = conditions.find((it) => it === word);
      const key = effectKey(name);
      return (pools, body, row, trace) => {
        trace?.open(`End of ${own ?? name}`);
        if (word === 'temp') return endTemporary(pools, row.source, trace);
        // One grapple may end while another goes on.
        const from = key === 'grappled' && pools.effects.some(({ source }) => source === row.source) ? row.source : '';
        const ended = endEffects(pools, body, (it) => it.effect.key === key && (!from || it.source === from), trace);
        if (!ended && /[,;]/.test(name)) refuseName();
        if (own) return endOwn(pools, body, own, ended, trace);
        if (ended) return;
        trace?.cite(COMMON.ended, name, false);
        if (EFFECT_NAMES.find(name)) return;
        const names = [...pools.effects.map(({ effect }) => effect.name), ...conditions, 'temp'];
        const meant = new Vocabulary(names).nearest(key);
        const suggestion =
          names.find((it) => it === meant || fold(it).startsWith(key) || key.includes(fold(it))) ??
          EFFECT_NAMES.nearest(name);
        if (suggestion)
          row.remind(`it has no "${name}" to end; write "${suggestion}" if that was meant`, {
            code: 'near-miss',
            column: 'details',
            suggestion,
          });
      };
    },
  };
}
