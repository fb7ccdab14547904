import {
  startSimulation,
  TARGETINGS,
  type Fight,
  type Result,
  type Simulation,
  type Targeting,
} from '@woundbook/engine';
import { RULE_SET_NAMES, type Book } from '@woundbook/workbook';
import { runInSlices } from '@woundbook/workbook/slices';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form, Remarks, Segments, SelectField, type ViewProps } from './controls.tsx';

type Rules = NonNullable<Fight['rules']>;

const NAMES: Readonly<Record<Rules, string>> = { ...RULE_SET_NAMES, hp: 'Plain hit points' };
const FIGHTS = [1_000, 10_000, 100_000, 1_000_000];
const TACTICS: Readonly<Record<Targeting, string>> = {
  random: 'One, until it falls',
  spread: 'Any foe, each turn',
  focus: 'All on one foe',
  weakest: 'The weakest foe',
};

/** Only what never or always happened is 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

function Verdict({ rules, result, open }: { rules: Rules; result: Result<Simulation>; open: boolean }) {
  if (!result.ok) {
    return (
      <section class="panel stack" aria-label={NAMES[rules]}>
        <h3>{NAMES[rules]}</h3>
        <p class="problem">{result.error.message}</p>
      </section>
    );
  }
  const { sides, draw, rounds, creatures } = result.value;
  const margin = Math.max(...[...sides, ...creatures].map((it) => it.margin));
  return (
    <section class="panel stack" aria-label={NAMES[rules]}>
      <h3>{NAMES[rules]}</h3>
      {sides.map(({ side, wins }) => (
        <p class="pool stamina" style={`--share:${wins * 100}%`}>
          {`Won by ${side} `}
          <b>{percent(wins)}</b>
        </p>
      ))}
      <p class="aside">
        {draw > 0 && `Nobody wins ${percent(draw)}. `}About {rounds.toFixed(1)} rounds. Good to ±
        {(margin * 100).toFixed(1)} points.
      </p>
      <details open={open}>
        <summary>Each creature, as the fight ends</summary>
        <table>
          <thead>
            <tr>
              {['Name', 'Wounded', 'Out cold', 'Dead'].map((header) => (
                <th scope="col">{header}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {creatures.map(({ name, wounded, unconscious, dead }) => (
              <tr>
                <th scope="row">{name}</th>
                {[wounded, unconscious, dead].map((chance) => (
                  <td>{percent(chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

/** From full health, the campaign's own rules come first. A log can be replayed under those alone. */
function fightsOf(book: Book, fromNow: boolean): (Fight & { rules: Rules })[] {
  if (fromNow) return [book];
  return [...new Set<Rules>([book.rules, 'wv', 'war', 'hp'])].map((rules) => ({ ...book, rules, log: [] }));
}

export function DangerView({ campaign: { book } }: ViewProps) {
  const [start, setStart] = useState('full');
  const [targeting, setTargeting] = useState<string>(TARGETINGS[0]);
  const [fights, setFights] = useState('10000');
  const [verdicts, setVerdicts] = useState<(readonly [Rules, Result<Simulation>])[]>([]);
  const [progress, setProgress] = useState<number>();
  const run = useRef<object>();

  function cancel() {
    run.current = undefined;
    setProgress(undefined);
  }

  // An answer to another question must not stay on show.
  useLayoutEffect(() => {
    setVerdicts([]);
    return cancel;
  }, [book, start, targeting, fights]);

  async function simulate() {
    const mine = (run.current = {});
    const questions = fightsOf(book, start === 'now');
    const options = { fights: Number(fights), targeting: targeting as Targeting, ready: start === 'now' };
    setVerdicts([]);
    setProgress(0);
    for (const [at, fight] of questions.entries()) {
      const result = await runInSlices(startSimulation(fight, options), (share) => {
        if (run.current === mine) setProgress((at + share) / questions.length);
        return run.current === mine;
      });
      if (!result) return;
      setVerdicts((earlier) => [...earlier, [fight.rules, result]]);
    }
    cancel();
  }

  const running = progress !== undefined;
  return (
    <div class="page stack">
      <h2>How dangerous is this?</h2>
      <Form onSubmit={running ? cancel : simulate}>
        <Segments
          label="Start"
          value={start}
          onValue={setStart}
          choices={[
            ['full', 'From full health'],
            ['now', 'From now'],
          ]}
        />
        <div class="row name-and-count">
          <SelectField
            label="Whom they attack"
            value={targeting}
            onValue={setTargeting}
            choices={TARGETINGS.map((it) => [it, TACTICS[it]])}
          />
          <SelectField
            label="Fights"
            value={fights}
            onValue={setFights}
            choices={FIGHTS.map((it) => [String(it), it.toLocaleString()])}
          />
        </div>
        <button class={running ? undefined : 'primary'}>{running ? 'Cancel' : 'Fight it out'}</button>
        {running && <progress aria-label="Fights fought" value={progress} />}
      </Form>
      <div class="stack" aria-live="polite">
        {verdicts.map(([rules, result]) => (
          <Verdict rules={rules} result={result} open={rules === book.rules} />
        ))}
      </div>
      <Remarks
        kind="aside"
        texts={[...new Set(verdicts.flatMap(([, result]) => (result.ok ? result.value.notes : [])))]}
      />
      {!running && verdicts.length === 0 && (
        <p class="aside">Everyone in the roster fights for their Side, until one side is left.</p>
      )}
    </div>
  );
}
