import type { PlayersView } from '@woundbook/engine';
import type { SeatSheet } from '@woundbook/engine/sheet';
import { Button, describe, SEAT_LIMITS, stored, type Verdict } from '@woundbook/tracker/players';
import { capitalized, ConditionTag, PoolBars, poolFacts, signed, TextField } from '@woundbook/ui';
import { useEffect, useState } from 'preact/hooks';
import { Owing } from './owing.tsx';
import { Seen } from './screen.tsx';
import type { Seating } from './seating.ts';
import { Sending } from './sending.tsx';
import { Television, TOO_LARGE } from './television.tsx';

const VERDICTS: Record<Verdict, string> = {
  accepted: 'Accepted',
  changed: 'Accepted with changes',
  declined: 'Declined',
};

function Choosing({ seating, characters }: { seating: Seating; characters: readonly string[] }) {
  const [name, setName] = useState(stored('player') ?? '');
  if (seating.requests.length > 0) return null;

  function join(character: string) {
    const player = (name.trim() || (character ? `${character}'s player` : 'A guest')).slice(0, SEAT_LIMITS.playerName);
    stored('player', name.trim());
    seating.request({ kind: 'join', player, character });
  }

  return (
    <div class="stack">
      <TextField label="Your name" value={name} onValue={setName} />
      <h2>Whom do you play?</h2>
      {characters.map((character) => (
        <Button class="primary" onPress={() => join(character)}>
          {character}
        </Button>
      ))}
      <Button onPress={() => join('')}>Nobody, I only watch</Button>
    </div>
  );
}

function Sheet({ sheet }: { sheet: SeatSheet }) {
  const { name, pools, values, conditions, ac, touch, flatFooted, cmb, cmd, fort, ref, will, init, lastChange } = sheet;
  const listed = (figures: Record<string, number | undefined>, say: (figure: number) => string) =>
    Object.entries(figures).flatMap(([label, figure]) => (figure === undefined ? [] : `${label} ${say(figure)}`));
  const defences = listed({ AC: ac, touch, 'flat-footed': flatFooted, CMD: cmd }, String);
  const bonuses = listed({ Fort: fort, Ref: ref, Will: will, Init: init, CMB: cmb }, signed);
  const losses = sheet.losses.map(({ score, kind, points }) => `${points} ${capitalized(score)} ${kind}`);
  const uses = sheet.uses.map(({ name, left, size }) => `${name} ${left}/${size}`);
  return (
    <section class="seen own" aria-label="Your character">
      <h2>{name}</h2>
      <div class="wb-pools">
        <PoolBars pools={pools} />
      </div>
      <div class="seen-tags">
        {conditions.map((condition) => (
          <ConditionTag key={condition.name} {...condition} />
        ))}
      </div>
      <p class="aside">{[...poolFacts(values), ...defences].join(' · ')}</p>
      <p class="aside">{[...bonuses, ...losses, ...uses].join(' · ')}</p>
      {lastChange && (
        <p>
          <b>Last change:</b> {lastChange.moves.join(', ')}{' '}
          {lastChange.reasons.length > 0 && `(${lastChange.reasons.join('; ')})`}
        </p>
      )}
    </section>
  );
}

function Outbox({ seating: { requests, outcome } }: { seating: Seating }) {
  return (
    <div class="outbox" role="status" aria-label="Sent">
      {outcome && (
        <p data-verdict={outcome.verdict}>
          <b>{VERDICTS[outcome.verdict]}:</b> {outcome.what}.
        </p>
      )}
      {requests.map(({ body }) => (
        <p>
          <b>Waiting for the GM:</b> {describe(body)}.
        </p>
      ))}
    </div>
  );
}

function turnOf({ round, creatures }: PlayersView, name: string): string {
  const own = creatures.find((it) => it.name === name)?.turn;
  const acting = creatures.filter(({ turn }) => turn === 'now').map((it) => it.name);
  if (own === 'now') return 'Your turn';
  if (own === 'next') return 'You are next';
  return round ? acting.join(', ') : 'No fight is on';
}

function callPlayer(): void {
  scrollTo(0, 0);
  // An iPhone has no such thing.
  navigator.vibrate?.(200);
}

function Playing({ seating, view, sheet }: { seating: Seating; view: PlayersView; sheet: SeatSheet }) {
  const isOwnTurn = view.creatures.some(({ name, turn }) => name === sheet.name && turn === 'now');
  const ask = seating.state?.ask;
  useEffect(() => {
    document.title = `${ask ? 'Roll' : isOwnTurn ? 'Your turn' : sheet.name} · Woundbook`;
  }, [isOwnTurn, ask?.id]);
  useEffect(() => {
    if (isOwnTurn) callPlayer();
  }, [isOwnTurn, view.round]);
  useEffect(() => {
    if (ask) callPlayer();
  }, [ask?.id]);
  return (
    <>
      <h1 aria-live="polite" data-own={isOwnTurn}>
        {view.round && <small>Round {view.round} </small>}
        {turnOf(view, sheet.name)}
      </h1>
      <Owing seating={seating} sheet={sheet} />
      <Sheet sheet={sheet} />
      <Sending seating={seating} view={view} sheet={sheet} />
      <ol aria-label={view.round ? 'Order' : 'Who is here'} data-fight={!!view.round}>
        {view.creatures.map((creature) => (
          <Seen key={creature.name} creature={creature} />
        ))}
      </ol>
    </>
  );
}

export function Phone({ seating, trouble }: { seating: Seating; trouble: string | undefined }) {
  const { characters, view, sheet, tooLarge } = seating.state ?? {};
  const note = trouble ?? (tooLarge && TOO_LARGE);
  if (view && !sheet) return <Television view={view} note={note} />;
  return (
    <main class="phone stack">
      <p class="trouble" role="alert">
        {note}
      </p>
      {view && sheet ? <Playing seating={seating} view={view} sheet={sheet} /> : <h1>Woundbook</h1>}
      {characters && <Choosing seating={seating} characters={characters} />}
      {seating.state && <Outbox seating={seating} />}
    </main>
  );
}
