import type { Fight, LogEntry, Rule, RuleId, SampleOptions } from '@woundbook/engine';
import { counted, RuleLinks } from '@woundbook/ui';
import { valueOf } from '@woundbook/workbook';
import { useEffect, useState } from 'preact/hooks';
import type { ToldFight } from './jobs.ts';
import { Lane } from './lane.ts';

/** Where a rule's link leads. */
export interface Citing {
  readonly hrefOf: (rule: Pick<Rule, 'id' | 'ruleSet'>) => string;
}

const PICKS = { typical: 'A typical fight', death: 'One in which a character dies' } as const;

/** These rows keep the order of play, which the rounds and their sentences show anyway. */
const UNTOLD = new Set<LogEntry['event']>(['join', 'leave', 'initiative', 'turn', 'end fight']);

function roundsOf({ log, lines }: ToldFight) {
  const rounds: { who: string; line: ToldFight['lines'][number] }[][] = [[]];
  const cited = new Set<RuleId>();
  for (const [at, { text, rules }] of lines.entries()) {
    // A rule is linked where it first applies.
    const line = { text, rules: rules.filter((rule) => !cited.has(rule) && cited.add(rule)) };
    const { event, source, target } = log[at] ?? {};
    const idle = event === 'rounds' && rules.length === 0;
    if (!UNTOLD.has(event) && !idle) rounds.at(-1)?.push({ who: [source, target].filter(Boolean).join(' → '), line });
    if (event === 'rounds') rounds.push([]);
  }
  return rounds.slice(0, rounds.findLastIndex((round) => round.length > 0) + 1);
}

function Story({ told, hrefOf }: Citing & { readonly told: ToldFight }) {
  const { winner, rounds, dead } = told;
  return (
    <>
      <p>
        <b>
          {winner ? `Victory for ${winner}` : 'A draw'} after {counted(rounds, 'round')}.
        </b>{' '}
        {dead.length > 0 ? `Dead: ${dead.join(', ')}.` : 'Nobody dies.'}
      </p>
      {roundsOf(told).map((sentences, round) => (
        <div key={round} class="adv-round">
          <b>{round < rounds ? `Round ${round + 1}` : 'Afterwards'}</b>
          {sentences.length === 0 && <p>Nothing lands.</p>}
          {sentences.map(({ who, line }, at) => (
            <p key={at}>
              {who && <b>{who}. </b>}
              {line.text} <RuleLinks rules={line.rules} hrefOf={hrefOf} newTab />
            </p>
          ))}
        </div>
      ))}
    </>
  );
}

interface SampleProps extends Citing, Omit<SampleOptions, 'pick'> {
  /** Another object puts away the fight on show. */
  readonly fight: Fight;
}

/** Simulated fights, sentence by sentence, so that a GM can judge how they are played. */
export function SampleFights({ fight, hrefOf, ...options }: SampleProps) {
  const [lane] = useState(() => new Lane());
  const [shown, setShown] = useState<{ fight: Fight; pick: string; told?: ToldFight | null; problem?: string }>();
  useEffect(() => () => lane.stop(), [lane]);

  function show(pick: keyof typeof PICKS) {
    setShown({ fight, pick });
    lane
      .run('sample', fight, { ...options, pick })
      .then(valueOf)
      .then(
        (told) => setShown({ fight, pick, told }),
        ({ message }: Error) => setShown({ fight, pick, problem: message }),
      );
  }

  const { pick, told, problem } = shown?.fight === fight ? shown : ({} as Partial<NonNullable<typeof shown>>);
  return (
    <div class="adv-samples">
      <div class="adv-picks">
        {(['typical', 'death'] as const).map((it) => (
          <button key={it} type="button" class="wb-button" aria-pressed={it === pick} onClick={() => show(it)}>
            {PICKS[it]}
          </button>
        ))}
      </div>
      <p role="status" class={problem ? 'wb-error' : 'wb-hint'}>
        {problem ?? (pick && !told && (told === null ? 'No character died in any of the fights tried.' : 'Fighting…'))}
      </p>
      {told && <Story told={told} hrefOf={hrefOf} />}
    </div>
  );
}
