import type { ActionStatus, CreatureStatus } from '@woundbook/engine';
import { counted } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { Button, Chip, toggled } from '../controls.tsx';
import { DiceForm } from './dice-form.tsx';
import type { EntryProps } from './entry.ts';

export type ChooseAction = (user: CreatureStatus, action: ActionStatus) => void;

function limitOf({ usesLeft, recharge }: ActionStatus): string {
  if (recharge > 0) return `in ${counted(recharge, 'round')}`;
  return usesLeft === undefined ? '' : `${usesLeft} left`;
}

interface ButtonsProps {
  readonly user: CreatureStatus;
  readonly chosen?: string | undefined;
  readonly onAction: ChooseAction;
}

/** A creature's actions, with what is left of each. */
export function ActionButtons({ user, chosen, onAction }: ButtonsProps) {
  return (
    <>
      {user.actions.map((action) => (
        <Button
          class="chip"
          title={action.text}
          off={!action.ready}
          aria-pressed={action.name === chosen}
          onPress={() => onAction(user, action)}
        >
          {action.name} <small>{limitOf(action)}</small>
        </Button>
      ))}
    </>
  );
}

export function ActionForm({
  user,
  action,
  targets,
  onEntered,
  ...view
}: EntryProps & { user: CreatureStatus; action: ActionStatus }) {
  const [flags, setFlags] = useState<string[]>([]);
  const request = {
    user: user.name,
    action: action.name,
    targets,
    wounds: flags.includes('to wounds'),
    flatFooted: flags.includes('flat-footed'),
  };
  const offered = [action.choosesPool && 'to wounds', action.rollsToHit && 'flat-footed'].filter((it) => it !== false);
  return (
    <>
      <p>
        <b>
          {user.name}: {action.name}
        </b>{' '}
        <small class="aside">{action.text}</small>
      </p>
      <DiceForm
        {...view}
        subject={JSON.stringify(request)}
        prompt={
          !action.self &&
          targets.length === 0 &&
          (action.several ? 'Pick everyone whom it reaches.' : 'Pick whom it is for.')
        }
        resolve={({ rolls }) => view.campaign.open.useAction({ ...request, rolls })}
        onDone={({ entries }) => {
          void view.session.log(entries, `${user.name}: ${action.name}`);
          onEntered();
        }}
      >
        <div class="chips">
          {offered.map((flag) => (
            <Chip on={flags.includes(flag)} onToggle={() => setFlags(toggled(flags, flag))}>
              {flag}
            </Chip>
          ))}
        </div>
      </DiceForm>
    </>
  );
}
