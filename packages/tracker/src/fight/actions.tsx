import type { ActionStatus, CreatureStatus } from '@woundbook/engine';
import { counted } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { Button, Chip } from '../controls.tsx';
import { chosenActions } from '../creatures.ts';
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
      {chosenActions(user).map((action) => (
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
  const [switched, setSwitched] = useState<Readonly<Partial<Record<string, boolean>>>>({});
  const caughtOut = view.campaign.open.yetToAct();
  const flags: typeof switched = { 'flat-footed': targets.some((name) => caughtOut.includes(name)), ...switched };
  const request = {
    user: user.name,
    action: action.name,
    targets,
    wounds: flags['to wounds'],
    // Rays may go to some who have acted and some who have not.
    flatFooted: switched['flat-footed'] ?? caughtOut,
    pay: true,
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
        label={`${user.name}: ${action.name}`}
        resolve={({ open }, { rolls }) => open.useAction({ ...request, rolls })}
        onDone={onEntered}
      >
        <div class="chips">
          {offered.map((flag) => (
            <Chip on={!!flags[flag]} onToggle={() => setSwitched({ ...switched, [flag]: !flags[flag] })}>
              {flag}
            </Chip>
          ))}
        </div>
      </DiceForm>
    </>
  );
}
