import type { ActionDone, Owed, RollNeeded, SuppliedRoll } from '@woundbook/engine';
import { capitalized, rollThrough, TextField } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Form, Remarks, type ViewProps } from '../controls.tsx';
import { typed } from '../entries.ts';
import { AskPlayers } from '../players/ask.tsx';
import { askFor, badRoll, isPlayersSave, rollNow } from '../rolling.ts';
import type { CampaignState } from '../session/campaign.ts';
import { asRolled } from './entry.ts';

interface PromptProps {
  /** Given this, a player's save can be asked of their phone. */
  readonly session?: ViewProps['session'];
  /** Whose die it is. */
  readonly name: string;
  readonly needs: RollNeeded | undefined;
  readonly button: string;
  /** A choice is offered, where anything else is asked for. */
  readonly offered?: boolean;
  readonly problem?: string | undefined;
  /** With no roll, the die is to be rolled for them. */
  readonly onRoll: (roll: number | undefined) => void;
  readonly children: ComponentChildren;
}

/** One thing to see to, with its die. */
export function Prompt({ session, name, needs, button, offered, problem, onRoll, children }: PromptProps) {
  const [roll, setRoll] = useState('');
  const [refusal, setRefusal] = useState<string>();

  function submit() {
    const bad = needs && badRoll(roll, needs);
    setRefusal(bad);
    if (bad) return;
    onRoll(roll.trim() ? Number(typed(roll)) : undefined);
    setRoll('');
  }

  return (
    <Form onSubmit={submit}>
      <div class="row">
        <p class="grow">{children}</p>
        {needs && (
          <div class="die">
            <TextField
              label={`Roll of ${name}`}
              placeholder={needs.dice.replace(/^1d/, 'd')}
              digits
              value={roll}
              onValue={setRoll}
            />
          </div>
        )}
        <button
          class={offered ? '' : 'primary'}
          aria-keyshortcuts={offered ? undefined : 'I'}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {button}
        </button>
      </div>
      {session && needs?.purpose === 'save' && (
        <AskPlayers session={session} names={[name]} what="save" onRoll={(_, total) => setRoll(String(total))} />
      )}
      <Remarks kind="problem" texts={[refusal ?? problem]} />
    </Form>
  );
}

/** The dice for how long and how much are rolled unasked, unless they are those of a player's own deed. */
export function OwedNow({ session, campaign, owed }: ViewProps & { owed: Owed }) {
  const { creature, name, text, when } = owed;
  const isChoice = when === 'choice';
  const ownDeed = isChoice && campaign.creatures.some((it) => it.name === creature && it.inParty);
  const [given, setGiven] = useState<readonly SuppliedRoll[]>([]);
  const settle = ({ open }: CampaignState, rolls: readonly SuppliedRoll[]) =>
    open.settle({ ...owed, rolls, pay: true });
  const rollUntil = (stops: (needs: RollNeeded) => boolean, from: readonly SuppliedRoll[]) =>
    session.ahead((now) =>
      rollThrough<ActionDone>(
        (rolls) => settle(now, rolls),
        (needs) => (stops(needs) ? undefined : rollNow(needs.dice)),
        from,
      ),
    );
  const { rolls, result } = useMemo(
    () => rollUntil(({ purpose }) => ownDeed || purpose === 'save' || purpose === 'check', given),
    [campaign, given, session.state.pending],
  );
  const needs = result.ok && !result.value.done ? result.value.needs : undefined;
  const label = `${creature}: ${name}`;
  const saving = session.state.pending.some((it) => it.label === label);

  function onRoll(roll: number | undefined) {
    if (saving) return;
    const stops = (next: RollNeeded) => isPlayersSave(campaign, next) || (ownDeed && roll !== undefined);
    const end = needs ? rollUntil(stops, [...rolls, roll ?? rollNow(needs.dice)]) : { rolls, result };
    if (!end.result.ok) return;
    const state = end.result.value;
    setGiven(state.done ? [] : end.rolls);
    if (!state.done) return;
    void session.log(
      asRolled(state, (now) => settle(now, end.rolls)),
      label,
      { report: state.text },
    );
  }

  if (saving) return null;
  return (
    <Prompt
      session={session}
      name={needs?.creature ?? creature}
      needs={needs}
      button={given.length > 0 ? 'Roll' : isChoice || !needs ? capitalized(name) : 'Roll'}
      offered={isChoice}
      problem={result.ok || session.state.pending.length > 0 ? undefined : result.error.message}
      onRoll={onRoll}
    >
      <b>{creature}</b>
      {isChoice ? ` may ${text}` : owed.source ? ` meets ${text}` : `, ${name}: ${text}`}
      {when === 'end' && ', as its turn ends'}.{given.length > 0 && needs && <b> {askFor(needs)}</b>}
    </Prompt>
  );
}
