import type { Affected } from '../effects/running.ts';
import type { ConChanges } from './constitution.ts';
import type { Regenerating } from './natural-healing.ts';
import type { Temporary } from './temporary.ts';

/** What every rule set keeps of a creature's state, beside its own pools. */
export interface Pools extends Temporary, ConChanges, Regenerating, Affected {
  negativeLevels: number;
}
