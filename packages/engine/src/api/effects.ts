import { KNOWN_BUFFS, KNOWN_CONDITIONS, type EffectName } from '../creature/known-effects.ts';
import { keysOf } from '../input/table.ts';

/** A name that an `effect` row knows. */
export interface KnownEffect {
  readonly name: EffectName;
  readonly kind: 'condition' | 'buff';
  /** What it does, in words. */
  readonly changes: string;
}

/** The conditions and buffs that bring their own changes. */
export function listEffects(): KnownEffect[] {
  return [
    ...keysOf(KNOWN_CONDITIONS).map((name): KnownEffect => {
      const { changes, hindrances = [] } = KNOWN_CONDITIONS[name];
      return { name, kind: 'condition', changes: [changes ?? [], hindrances].flat().join(', ') };
    }),
    ...keysOf(KNOWN_BUFFS).map((name): KnownEffect => ({ name, kind: 'buff', changes: KNOWN_BUFFS[name] })),
  ];
}
