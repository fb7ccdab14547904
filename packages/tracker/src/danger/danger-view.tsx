import { TARGETINGS, type Fight, type SimulationOptions, type Targeting } from '@woundbook/engine';
import { Progress, Segments, SelectField, useJob, type Choice } from '@woundbook/ui';
import { useMemo, useState } from 'preact/hooks';
import type { JOBS } from '../adventure/jobs.ts';
import { SampleFights } from '../adventure/sample-fights.tsx';
import { startWorker } from '../adventure/start-worker.ts';
import { Remarks, type ViewProps } from '../controls.tsx';
import { groupBy, isFoeInPlay, namesOf, nextEncounter, partySide, waitingEncounters } from '../creatures.ts';
import { someNames } from '../wording.ts';
import { fighters, fightFromNow, freshFights, openingOf } from './fights.ts';
import { Verdict } from './verdict.tsx';

const FIGHTS = [1_000, 10_000, 100_000, 1_000_000];
const TACTICS: Readonly<Record<Targeting, string>> = {
  random: 'One, until it falls',
  spread: 'Any foe, each turn',
  focus: 'All on one foe',
  weakest: 'The weakest foe',
};

export function DangerView({ session, campaign }: ViewProps) {
  const { creatures, fight } = campaign;
  const [chosen, setChosen] = useState<{ encounter?: string; start?: string }>({});
  const [targeting, setTargeting] = useState<string>(TARGETINGS[0]);
  const [fights, setFights] = useState('10000');

  const party = partySide(creatures);
  const encounters = waitingEncounters(creatures).map(([name]) => name);
  const inPlay = creatures.some(isFoeInPlay) ? '' : nextEncounter(creatures);
  const encounter = ['', ...encounters].find((name) => name === chosen.encounter) ?? inPlay;
  const start = chosen.start ?? (fight ? 'now' : 'full');
  const fighting = fighters(creatures, encounter);
  const sides = groupBy(fighting, ({ side }) => side);
  const tactics = { targeting: targeting as Targeting, ...openingOf(fighting, encounter, start === 'now') };
  const questions = useMemo(
    () => (start === 'now' ? [fightFromNow(campaign, encounter)] : freshFights(campaign, encounter)),
    [campaign.creatures, encounter, start],
  );
  const asked = useMemo(
    () => questions.map((it): [Fight, SimulationOptions] => [it, { ...tactics, fights: Number(fights) }]),
    [questions, fights, targeting],
  );
  const work = useJob<typeof JOBS, 'danger'>(startWorker, 'danger', sides.length > 1 ? asked : undefined);
  const verdicts = work.answer ?? [];

  return (
    <div class="page wide stack">
      <h2>How dangerous is this?</h2>
      <p class="aside">
        {sides.length > 1
          ? `${sides.map(([, them]) => someNames(namesOf(them))).join(' against ')}.`
          : 'There is nobody to fight. Add some foes under Creatures.'}
      </p>
      <div class="settings">
        <Segments
          label="Start"
          value={start}
          onValue={(value) => setChosen({ ...chosen, start: value })}
          choices={[
            ['full', 'From full health'],
            ['now', 'From now'],
          ]}
        />
        {encounters.length > 0 && (
          <SelectField
            label="Against"
            value={encounter}
            onValue={(value) => setChosen({ ...chosen, encounter: value })}
            choices={[['', 'Those who are here'], ...encounters]}
          />
        )}
        <SelectField
          label="Whom they attack"
          value={targeting}
          onValue={setTargeting}
          choices={TARGETINGS.map((it): Choice => [it, TACTICS[it]])}
        />
        <SelectField
          label="Fights"
          value={fights}
          onValue={setFights}
          choices={FIGHTS.map((it): Choice => [String(it), it.toLocaleString()])}
        />
      </div>
      <div class="columns" aria-live="polite">
        {verdicts.map((result, at) => (
          <Verdict rules={questions[at]!.rules} result={result} party={party} open={at === 0} />
        ))}
      </div>
      {work.stage !== 'done' && <Progress work={work} />}
      {sides.length > 1 && questions[0] && (
        <>
          <h3>Show me</h3>
          <SampleFights fight={questions[0]} {...tactics} site={session.site} />
        </>
      )}
      <Remarks kind="aside" texts={verdicts.flatMap((result) => (result.ok ? result.value.notes : []))} />
    </div>
  );
}
