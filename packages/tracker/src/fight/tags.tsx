import type { CreatureStatus } from '@woundbook/engine';
import { ConditionTag } from '@woundbook/ui';
import type { Session } from '../session/session.ts';
import type { WAITING } from './turns.ts';

export type ActNow = (name: string, how: keyof typeof WAITING) => void;

export function defenceLine({ side }: CreatureStatus): string {
  return side;
}

export function Tags({ creature }: { session: Session; creature: CreatureStatus; onActNow: ActNow }) {
  if (creature.conditions.length === 0) return null;
  return (
    <div class="tags">
      {creature.conditions.map((condition) => (
        <ConditionTag {...condition} />
      ))}
    </div>
  );
}
