import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, keepFocus } from '../controls.tsx';
import type { Session } from '../session/session.ts';
import { someNames } from '../wording.ts';
import type { Table } from './table.ts';

/** Each session's table, once its code has been fetched. */
export const TABLES = new WeakMap<Session, Table>();

interface Props {
  readonly session: Session;
  /** Whose rolls a form lacks. Those with no phone are passed over. */
  readonly names: readonly string[];
  /** `initiative` for a total. `save`, or a kind such as `Reflex`, for a natural d20. */
  readonly what: string;
  readonly onRoll: (name: string, total: number) => void;
}

/** Has players roll on their phones, straight into one of the GM's forms. Until it is pressed they are told nothing. */
export function AskPlayers({ session, names, what, onRoll }: Props) {
  const table = TABLES.get(session);
  const [asked, setAsked] = useState<readonly string[]>([]);
  const [rolled, setRolled] = useState<Readonly<Record<string, string>>>({});
  const [, redraw] = useState({});
  const latest = useRef(onRoll);
  latest.current = onRoll;

  const take = (name: string) => (total: number, player: string) => {
    setRolled((now) => ({ ...now, [name]: `${player} rolled ${total} for ${name}.` }));
    latest.current(name, total);
  };

  useLayoutEffect(() => table?.subscribe(() => redraw({})), [table]);
  useLayoutEffect(() => {
    for (const name of what === 'initiative' ? names : []) {
      const early = table?.earlyInitiative(name);
      if (early) take(name)(...early);
    }
    return () => {
      setAsked([]);
      setRolled({});
    };
  }, [what]);
  const waiting = asked.filter((name) => names.includes(name) && !Object.hasOwn(rolled, name));
  const stops = useRef(new Map<string, () => void>()).current;
  useLayoutEffect(() => {
    for (const name of waiting) if (table && !stops.has(name)) stops.set(name, table.ask(name, what, take(name)));
    for (const [name, stop] of stops) if (!waiting.includes(name) && stops.delete(name)) stop();
  });
  useLayoutEffect(() => () => stops.forEach((stop) => stop()), []);

  const unasked = names.filter((it) => table?.hasPhone(it) && !asked.includes(it) && !Object.hasOwn(rolled, it));
  const said = [...Object.values(rolled), waiting[0] && `Waiting for ${someNames(waiting)}.`].filter(Boolean);
  if (unasked.length + said.length === 0) return null;
  return (
    <div class="chips">
      {unasked.length > 0 && (
        <Button class="chip" onMouseDown={keepFocus} onPress={() => setAsked([...asked, ...unasked])}>
          Ask {someNames(unasked)} to roll
        </Button>
      )}
      <span class="aside" role="status">
        {said.join(' ')}
      </span>
    </div>
  );
}
