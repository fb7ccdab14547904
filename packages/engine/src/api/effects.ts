import { KNOWN_BUFFS } from '../creature/known-buffs.ts';
import { buffAt, KNOWN_CONDITIONS, type EffectName } from '../creature/known-effects.ts';
import { keysOf } from '../input/table.ts';

/** A name that an `effect` row knows. */
export interface KnownEffect {
  readonly name: EffectName;
  readonly kind: 'condition' | 'buff';
  /** What it does, in words. */
  readonly changes: string;
  /** It may be written with a caster level, as in `barkskin (CL 9)`, which also gives its time. */
  readonly takesLevel?: boolean;
  /** It needs an energy, as in `resist energy (fire, CL 7)`. */
  readonly takesEnergy?: boolean;
}

/** The conditions and buffs that bring their own changes. */
export function listEffects(): KnownEffect[] {
  return [
    ...keysOf(KNOWN_CONDITIONS).map((name): KnownEffect => {
      const { changes, hindrances = [] } = KNOWN_CONDITIONS[name];
      return { name, kind: 'condition', changes: [changes ?? [], hindrances].flat().join(', ') };
    }),
    ...keysOf(KNOWN_BUFFS).map((name): KnownEffect => ({
      name,
      kind: 'buff',
      changes: buffAt(name, undefined, 'one energy').changes,
      takesLevel: 'lasts' in KNOWN_BUFFS[name],
      takesEnergy: buffAt(name).changes === '',
    })),
  ];
}
