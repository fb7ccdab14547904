import type { Fight, LogEntry, RosterChange, RuleId, SampleOptions } from '@woundbook/engine';
import { counted, RuleLinks, useJob } from '@woundbook/ui';
import { RULE_SET_LIST } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import type { JOBS, SampleQuestion, ToldFight } from './jobs.ts';
import { startWorker } from './start-worker.ts';

const BASELINE = RULE_SET_LIST.find(({ baseline }) => baseline)!.id;

const PICKS = { typical: 'A typical fight', death: 'One in which a character dies' } as const;

/** These rows keep the order of play, which the rounds and their sentences show anyway. */
const UNTOLD = new Set<LogEntry['event']>(['join', 'leave', 'initiative', 'turn', 'end fight']);

/** The end of a round that cites only these has nothing to tell but what is still running. */
const BOOKKEEPING = new Set<RuleId>(['common.effect-time', 'common.actions']);

function roundsOf({ log, lines, withdrawals }: ToldFight) {
  const rounds: { who: string; text: string; rules: readonly RuleId[] }[][] = [[]];
  const cited = new Set<RuleId>();
  // A rule is linked where it first applies.
  const tell = (who: string, text: string, rules: readonly RuleId[]) =>
    rounds.at(-1)?.push({ who, text, rules: rules.filter((rule) => !cited.has(rule) && cited.add(rule)) });
  for (const [at, { text, rules, targets }] of lines.entries()) {
    for (const { name, after, returns } of withdrawals)
      if (after === at) tell(name, returns ? 'Returns to the fight.' : 'Withdraws.', ['common.withdrawal']);
    const { event, source, target, details } = log[at] ?? {};
    const who = [...new Set([source, target && targets])].filter(Boolean).join(' → ');
    const idle = event === 'rounds' && rules.every((rule) => BOOKKEEPING.has(rule));
    if (details === 'charging') tell(who, 'Charges.', ['common.charge']);
    else if (!UNTOLD.has(event) && !idle) tell(who, text, rules);
    if (event === 'rounds') rounds.push([]);
  }
  return rounds.slice(0, rounds.findLastIndex((round) => round.length > 0) + 1);
}

function Story({ told, site }: { readonly told: ToldFight; readonly site: string }) {
  const { winner, rounds, dead } = told;
  return (
    <>
      <p>
        <b>
          {winner ? `Victory for ${winner}` : 'A draw'} after {counted(rounds, 'round')}.
        </b>{' '}
        {dead.length > 0 ? `Dead: ${dead.join(', ')}.` : 'Nobody dies.'} <small>Misses are not told.</small>
      </p>
      {roundsOf(told).map((sentences, round) => (
        <div key={round} class="adv-round">
          <b>{round < rounds ? `Round ${round + 1}` : 'Afterwards'}</b>
          {sentences.length === 0 && <p>Nothing lands.</p>}
          {sentences.map(({ who, text, rules }, at) => (
            <p key={at}>
              {who && <b>{who}. </b>}
              {text} <RuleLinks rules={rules} site={site} newTab />
            </p>
          ))}
        </div>
      ))}
    </>
  );
}

function Sample({ question, title, site }: { question: SampleQuestion; title: string | false; site: string }) {
  const work = useJob<typeof JOBS, 'sample'>(startWorker, 'sample', question);
  const told = work.answer?.ok ? work.answer.value : undefined;
  const problem = work.answer?.ok === false ? work.answer.error.message : work.problem;
  return (
    <div class="adv-samples">
      {title && <b>{title}</b>}
      <p role="status" class={problem ? 'wb-error' : 'wb-hint'}>
        {problem ?? (!told && (told === null ? 'No character died in any of the fights tried.' : 'Fighting…'))}
      </p>
      {told && <Story told={told} site={site} />}
    </div>
  );
}

interface SampleProps extends Omit<SampleOptions, 'pick'> {
  readonly site: string;
  readonly fight: Fight;
  /** What is told before the GM has asked for anything. */
  readonly first?: keyof typeof PICKS;
  /** With this, the fight as it was written can be set beside it, under plain hit points. */
  readonly restore?: readonly RosterChange[];
}

/** Simulated fights, sentence by sentence, so that a GM can judge how they are played. */
export function SampleFights({ fight, first, restore, site, ...options }: SampleProps) {
  const [pick, setPick] = useState(first);
  const [beside, setBeside] = useState(false);
  const [question, other] = useMemo((): (SampleQuestion | undefined)[] => {
    const asked = { ...options, pick };
    return pick ? [[fight, asked], restore && [{ ...fight, rules: BASELINE }, asked, restore]] : [];
  }, [fight, restore, pick, JSON.stringify(options)]);
  return (
    <div class="adv-samples">
      <div class="wb-actions">
        {(['typical', 'death'] as const).map((it) => (
          <button key={it} type="button" class="wb-button" aria-pressed={it === pick} onClick={() => setPick(it)}>
            {PICKS[it]}
          </button>
        ))}
        {other && (
          <button type="button" class="wb-button" aria-pressed={beside} onClick={() => setBeside(!beside)}>
            Beside hit points
          </button>
        )}
      </div>
      <div class="adv-beside">
        {question && <Sample question={question} title={beside && 'With these rules'} site={site} />}
        {beside && other && <Sample question={other} title="With plain hit points" site={site} />}
      </div>
    </div>
  );
}
