import type { CreatureStatus } from '@woundbook/engine';
import { ConditionTag, signed } from '@woundbook/ui';
import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { HideButton, ShareButton } from './sharing.tsx';

/** `mark` is the effect that it carries while it waits. */
export type ActNow = (name: string, mark: 'delaying' | 'readied') => void;

/** `AC 19 · F+8 R+4 W+3`, or in full with touch and flat-footed AC. */
export function defenceLine({ ac, touch, flatFooted, fort, ref, will }: CreatureStatus, inFull = false): string {
  const given = (figures: Record<string, number | undefined>) =>
    Object.entries(figures).filter((it): it is [string, number] => it[1] !== undefined);
  const armor = given({ AC: ac, ...(inFull && { touch, 'flat-footed': flatFooted }) }).map((it) => it.join(' '));
  const saves = given({ Fort: fort, Ref: ref, Will: will }).map(
    ([save, bonus]) => (inFull ? `${save} ` : save[0]) + signed(bonus),
  );
  return [armor.join(', '), saves.join(inFull ? ', ' : ' ')].filter(Boolean).join(' · ');
}

/** A creature's conditions, and its effects, each of which ends at a click. */
export function Tags({
  session,
  creature,
  onActNow,
}: {
  session: Session;
  creature: CreatureStatus;
  onActNow: ActNow;
}) {
  const { name: target, conditions, effects, hidden } = creature;
  if (conditions.length === 0 && !hidden) return null;
  return (
    <div class="tags">
      {hidden && <HideButton session={session} creatures={[creature]} />}
      {conditions.map(({ name, text }) => {
        const effect = effects.find((it) => it.name === name);
        const how = (['delaying', 'readied'] as const).find((it) => it === name);
        if (!effect) return <ConditionTag key={name} name={name} text={text} />;
        return how ? (
          <Button key={name} class="chip primary" onPress={() => onActNow(target, how)}>
            {name}: act now
          </Button>
        ) : (
          <span key={name} class="shared">
            <Button
              once
              class="effect"
              title={effect.changes}
              aria-label={`End ${text}${effect.left ? ` ${effect.left}` : ''} on ${target}`}
              onPress={() => session.log([{ target, event: 'end', details: name }], `End ${name} on ${target}`)}
            >
              {text}
              {effect.left && <small> {effect.left}</small>}
            </Button>
            <ShareButton session={session} creature={creature} effect={name} />
          </span>
        );
      })}
    </div>
  );
}
