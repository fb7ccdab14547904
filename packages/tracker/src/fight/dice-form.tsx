import type { ActionDone, AttackWaiting, Result, RollNeeded, SuppliedRoll } from '@woundbook/engine';
import { rollThrough, TextField } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, Citations, Form, Remarks } from '../controls.tsx';
import { typed } from '../entries.ts';
import { AskPlayers } from '../players/ask.tsx';
import { askFor, badRoll, isPlayersSave, rollNow } from '../rolling.ts';
import type { CampaignState } from '../session/campaign.ts';
import { refusalInForm, remarkInForm } from '../wording.ts';
import { asRolled, type EntryProps } from './entry.ts';
import { PreviewBox, Shifts } from './preview.tsx';

export interface Rolled {
  readonly rolls: readonly SuppliedRoll[];
  /** A player's attack total, given in place of the d20. */
  readonly total?: number;
}

const NOTHING: Rolled = { rolls: [] };
const LABELS = { attackBonus: 'To hit', damageBonus: 'To damage', total: 'The total' };

/** Nobody is asked to roll the 1 of `bite +0 (1)`. */
const fixedTotal = ({ min, max }: RollNeeded) => (min === max ? min : undefined);

interface Props extends Pick<EntryProps, 'session' | 'campaign' | 'firstField'> {
  /** Names what is being rolled for. The dice so far lapse if it changes. */
  readonly subject: string;
  /** If these change, only the attack roll is kept. */
  readonly options?: string;
  /** What is still to be chosen before any die is rolled. */
  readonly prompt: string | false;
  /** What the entry is called while it is saved. */
  readonly label: string;
  readonly resolve: (now: CampaignState, rolled: Rolled) => Result<AttackWaiting | ActionDone>;
  readonly takesTotal?: boolean;
  /** Something may change the damage after its dice, which the GM must then leave out of what they type. */
  readonly affected?: boolean;
  readonly onDone: () => void;
  readonly children?: ComponentChildren;
}

/** Asks for each die of an attack or an action in turn, and then shows what it would do. */
export function DiceForm({
  session,
  campaign,
  firstField,
  subject,
  options,
  prompt,
  label,
  resolve,
  takesTotal,
  affected,
  onDone,
  children,
}: Props) {
  const [held, setHeld] = useState({ subject, options, rolled: NOTHING });
  const [text, setText] = useState('');
  const [totalText, setTotalText] = useState('');
  const [problem, setProblem] = useState<string>();
  const rolled = useMemo(() => {
    if (held.subject !== subject || held.rolled === NOTHING) return NOTHING;
    const { rolls, total } = held.rolled;
    return held.options === options ? held.rolled : { total, rolls: total === undefined ? rolls.slice(0, 1) : [] };
  }, [held, subject, options]);
  const turnPassing = session.state.pending.some(({ passesTurn }) => passesTurn);
  const waits = turnPassing ? 'The turn is being saved.' : prompt;
  const resolveOn = (now: CampaignState, next = fixedTotal, from = rolled.rolls) =>
    rollThrough((rolls) => resolve(now, { ...rolled, rolls }), next, from);
  const {
    result,
    rolls = [],
    before = [],
  } = useMemo(
    (): Partial<ReturnType<typeof resolveOn> & { before: CampaignState['creatures'] }> =>
      waits ? {} : session.ahead((now) => ({ ...resolveOn(now), before: now.creatures })),
    [campaign, session.state.pending, subject, options, rolled, waits],
  );
  const state = result?.ok ? result.value : undefined;
  const needs = state?.done === false ? state.needs : undefined;
  const begun = rolled !== NOTHING;
  const asksTotal = takesTotal && !begun && needs?.purpose === 'attack';

  // A player's totals include bonuses that are not known here, so nothing can be rolled in their place.
  const playerRolls = rolled.total !== undefined && ['natural', 'confirm', 'damage'].includes(needs?.purpose ?? '');

  function hold(next: Rolled) {
    setHeld({ subject, options, rolled: next });
    setText('');
    setTotalText('');
    setProblem(undefined);
    if (firstField && 'current' in firstField) firstField.current?.focus();
  }

  const adding = (roll: SuppliedRoll) => ({ ...rolled, rolls: [...rolls, roll] });

  function rollOn(first: RollNeeded): Rolled {
    const next = (needs: RollNeeded) => (isPlayersSave(campaign, needs) ? undefined : rollNow(needs.dice));
    return { ...rolled, rolls: session.ahead((now) => resolveOn(now, next, adding(rollNow(first.dice)).rolls)).rolls };
  }

  function submit() {
    if (state?.done) {
      hold(NOTHING);
      void session.log(
        asRolled(state, (now) => resolveOn(now).result),
        label,
      );
      return onDone();
    }
    if (!needs) return setText('');
    const total = typed(totalText);
    if (asksTotal && total !== '') {
      if (text.trim() || typeof total !== 'number') return setProblem('Type either the d20 or a whole-number total.');
      return hold({ rolls: [], total });
    }
    const refusal = playerRolls && !text.trim() ? 'Type what the player rolled.' : badRoll(text, needs);
    if (refusal) return setProblem(refusal);
    hold(text.trim() ? adding(Number(typed(text))) : rollOn(needs));
  }

  const addsEffects = affected && needs?.purpose === 'damage';
  const verb = state?.done
    ? state.entries.length > 0
      ? 'Log'
      : 'Next'
    : playerRolls || (text + totalText).trim()
      ? 'Enter'
      : 'Roll';
  return (
    <Form onSubmit={submit}>
      <div class="row" data-takes-keys>
        <TextField
          label={needs ? askFor(needs) : 'Dice'}
          placeholder={
            state?.done
              ? 'All rolled'
              : playerRolls
                ? "The player's"
                : addsEffects
                  ? 'Effects are added for you'
                  : 'Blank rolls it'
          }
          digits
          value={text}
          onValue={setText}
          inputRef={firstField}
        />
        {asksTotal && <TextField label="or the total" digits value={totalText} onValue={setTotalText} />}
        {begun && (
          <Button aria-label="Discard the dice" title="Discard the dice" onPress={() => hold(NOTHING)}>
            ↺
          </Button>
        )}
        <button class="primary" aria-disabled={!state}>
          {verb}
        </button>
      </div>
      {needs?.purpose === 'save' && needs.creature && (
        <div class="chips">
          {(['saved', 'failed'] as const).map((word) => (
            <Button class="chip" onPress={() => hold(adding(word))}>
              {needs.creature} {word}
            </Button>
          ))}
          <AskPlayers
            key={rolled.rolls.length}
            session={session}
            names={[needs.creature]}
            what="save"
            onRoll={(_, roll) => hold(adding(roll))}
          />
        </div>
      )}
      <PreviewBox>
        <Remarks kind="aside" texts={[waits || undefined]} />
        <Remarks
          kind="problem"
          texts={[problem, result?.ok === false ? refusalInForm(result.error, LABELS) : undefined]}
        />
        {state?.done && <Shifts before={before} after={state.creatures} />}
        {state && <p>{state.text}</p>}
        {state?.done && <Remarks kind="aside" texts={state.lines.flatMap((line) => line.remarks.map(remarkInForm))} />}
        {state?.done && (
          <Citations session={session} lines={[{ rules: state.steps.map(({ rule }) => rule) }, ...state.lines]} />
        )}
      </PreviewBox>
      {children}
    </Form>
  );
}
