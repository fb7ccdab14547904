import { logColumns, type LogEntry, type OpenCampaign, type Result } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Dialog, type ViewProps } from '../controls.tsx';
import { isFoeInPlay, isInPlay, isUnhurt, namesOf, nextEncounter, waitingEncounters } from '../creatures.ts';
import { lazy } from '../lazy.tsx';
import type { Entries } from '../session/session.ts';
import { someNames } from '../wording.ts';
import { bringIn } from './away.tsx';

const asking =
  (ask: (open: OpenCampaign) => Result<LogEntry[]>): Entries =>
  ({ open }) =>
    valueOf(ask(open));
const nextTurn = asking((open) => open.nextTurn());
const previousTurn = asking((open) => open.previousTurn());
const nextRound = asking((open) => open.nextRound());
const wait = (how: 'delay' | 'ready') => asking((open) => open.wait(how));

interface Props extends ViewProps {
  /** Logs rows that pass the turn on. */
  readonly pass: (entries: Entries, label: string) => void;
  readonly onStart: (encounter: string) => void;
}

const PatchUp = lazy(async () => (await import('./patch-up.tsx')).PatchUp);

function BetweenFights({ pass, onStart, ...view }: Props) {
  const { creatures } = view.campaign;
  const [patching, setPatching] = useState(false);
  const isHurt = creatures.some((it) => it.inParty && isInPlay(it) && !isUnhurt(it));
  const encounter = creatures.some(isFoeInPlay) ? '' : nextEncounter(creatures);
  return (
    <div class="row turn-bar">
      <Button class="primary grow" keys="N" onPress={() => onStart(encounter)}>
        {encounter ? `Start ${encounter}` : 'Roll initiative'}
      </Button>
      {isHurt && <Button onPress={() => setPatching(true)}>Patch up</Button>}
      <Button onPress={() => pass(nextRound, 'Next round')}>Next round</Button>
      {patching && (
        <Dialog title="Patch up" onClose={() => setPatching(false)}>
          <PatchUp {...view} onDone={() => setPatching(false)} />
        </Dialog>
      )}
    </div>
  );
}

export function TurnBar(props: Props) {
  const { session, campaign, pass } = props;
  const { fight, creatures, open } = campaign;
  const [menu, setMenu] = useState(false);
  const canGoBack = useMemo(() => open.previousTurn().ok, [campaign]);
  if (!fight) return <BetweenFights {...props} />;
  const { round, current, next } = fight;
  const won = !creatures.some(isFoeInPlay);
  const endFight = () => pass((now) => now.open.endFight(), 'End the fight');
  /** A save that is passed over would never be asked for again. */
  const moveOn = (entries: Entries, label: string) => {
    const owed = session.ahead((now) => now.fight?.owed ?? []).filter(({ when }) => when !== 'choice');
    if (owed.length === 0) return pass(entries, label);
    const text = `Still to be settled: ${someNames(owed.map(({ name, creature }) => `${name} for ${creature}`))}.`;
    session.say({ text, offer: { label: 'Pass it over', take: () => pass(entries, label) } });
  };
  // A turn may have been passed that is not stored yet.
  const waiting = menu ? session.ahead((now) => now.fight?.current ?? []) : [];
  const item = (label: string, hint: string, run: () => unknown) => (
    <Button
      class="item"
      onPress={() => {
        setMenu(false);
        run();
      }}
    >
      <b>{label}</b> <small>{hint}</small>
    </Button>
  );
  return (
    <div class="row turn-bar">
      <p class="grow turn" role="status" aria-label="Turn">
        <small>
          Round {round}
          {next.length > 0 && <span class="up-next"> · next {someNames(next)}</span>}
        </small>{' '}
        <b>{someNames(current) || 'Between turns'}</b>
      </p>
      {won && (
        <Button class="won" onPress={endFight}>
          End the fight
        </Button>
      )}
      <Button
        aria-label="Previous turn"
        title="Previous turn"
        keys="P"
        off={!canGoBack}
        onPress={() => pass(previousTurn, 'Previous turn')}
      >
        ‹
      </Button>
      <Button class="primary" keys="N" onPress={() => moveOn(nextTurn, 'Next turn')}>
        Next turn
      </Button>
      <Button
        aria-label="More for this turn"
        title="Delay, ready, reinforce or end"
        aria-haspopup="dialog"
        onPress={() => setMenu(true)}
      >
        …
      </Button>
      {menu && (
        <Dialog title={`Round ${round}`} onClose={() => setMenu(false)}>
          {waiting.length > 0 && (
            <>
              {item('Delay', `${someNames(waiting)} will take this turn later.`, () => pass(wait('delay'), 'Delay'))}
              {item('Ready', `${someNames(waiting)} will act when something happens.`, () =>
                pass(wait('ready'), 'Ready'),
              )}
            </>
          )}
          {item('Next round', 'Passes over the turns that are left in this one.', () =>
            moveOn(nextRound, 'Next round'),
          )}
          {item('End the fight', 'Clears the order, and sends its encounters away.', endFight)}
          {waitingEncounters(creatures).map(([name, them]) =>
            item(`Bring in ${name}`, someNames(namesOf(them)), () => bringIn(session, name, namesOf(them))),
          )}
        </Dialog>
      )}
    </div>
  );
}

/** What the last fight gave, for as long as no other has begun. */
export function LastFight({ campaign: { book, open, fight } }: ViewProps) {
  const text = useMemo(() => {
    const { event } = valueOf(logColumns(book.log[0] ?? []));
    const row = fight ? 0 : book.log.findLastIndex((cells) => cells[event] === 'end fight') + 1;
    return valueOf(open.history(row, row))[0]?.text;
  }, [book]);
  return text?.includes(' XP') ? <p class="aside">{text}</p> : null;
}
