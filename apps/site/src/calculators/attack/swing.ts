import { attack, roll } from '@woundbook/engine';
import type { AttackRequest, CampaignInput, InputError, RollNeeded } from '@woundbook/engine';
import { rollThrough } from '@woundbook/ui/roll-through';
import { creatureKey } from '../form/creature.ts';
import type { Reading } from '../form/reading.ts';

/** A die that the attack called for. */
export interface Die extends RollNeeded {
  readonly key: string;
  readonly label: string;
  /** What it shows unless the reader types their own. */
  readonly rolled: number;
}

/** What a natural roll comes to, before any other die. */
export type Face = 'miss' | 'graze' | 'hit' | 'threat';

/** The dice that an attack calls for once at most. Any other goes by the engine's name for it. */
const DICE: Partial<Record<RollNeeded['purpose'], { label: string; face?: Face }>> = {
  attack: { label: 'Attack' },
  confirm: { label: 'Confirm', face: 'threat' },
  scatter: { label: 'Scatter', face: 'graze' },
};

function dieFor(needs: RollNeeded, seed: string, earlier: readonly Die[]): Die {
  const label = DICE[needs.purpose]?.label ?? needs.name;
  const twins = earlier.filter((it) => it.label === label).length;
  const name = `${label}${'-again'.repeat(twins)}`.toLowerCase().replace(/[^a-z]+/g, '-');
  const rolled = roll(needs.dice, `${seed} ${name}`);
  return { ...needs, key: `roll.${name}`, label, rolled: rolled.ok ? rolled.value : needs.min };
}

function keyOf({ field, problem }: InputError, { bystander }: AttackRequest): string {
  if (field === 'target' || field === 'attacker') return 'creature.name';
  if (field === 'bystander') return 'bystander.name';
  return creatureKey(bystander && problem.creature === bystander ? 'bystander' : 'creature', problem) ?? 'attack';
}

/** Runs the attack die by die, taking each from its field or, where that is blank, from the seed. */
export function rollOut(reading: Reading, campaign: CampaignInput, request: AttackRequest) {
  const dice: Die[] = [];
  const { result } = rollThrough(
    (rolls) => attack(campaign, { ...request, rolls }),
    (needs) => {
      const die = dieFor(needs, reading.text('seed'), dice);
      dice.push(die);
      const { key, label, min, max, rolled } = die;
      const total = reading.text(key) === '' ? rolled : reading.whole(key, `${label} (${die.dice})`, min, max);
      return reading.failed ? undefined : total;
    },
  );
  const sofar = reading.take(result, (error) => keyOf(error, request));
  return { dice, done: sofar?.done ? sofar : undefined };
}

/** What each face of the d20 would do. */
export function faces(campaign: CampaignInput, request: AttackRequest, threat: number): Face[] {
  return Array.from({ length: 20 }, (_, at) => {
    const sofar = attack(campaign, { ...request, bystander: undefined, rolls: [at + 1] });
    if (!sofar.ok || sofar.value.done) return sofar.ok && sofar.value.done && sofar.value.entries[0] ? 'hit' : 'miss';
    return DICE[sofar.value.needs.purpose]?.face ?? (at + 1 >= threat ? 'threat' : 'hit');
  });
}
