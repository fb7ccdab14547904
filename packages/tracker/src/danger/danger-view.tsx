import { startSimulation, TARGETINGS, type Result, type Simulation, type Targeting } from '@woundbook/engine';
import { Segments, SelectField, type Choice } from '@woundbook/ui';
import { rulePage } from '@woundbook/workbook';
import { runInSlices } from '@woundbook/workbook/slices';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { SampleFights } from '../adventure/sample-fights.tsx';
import { Button, Remarks, type ViewProps } from '../controls.tsx';
import { groupBy, namesOf, nextEncounter, partySide, waitingEncounters } from '../creatures.ts';
import { someNames } from '../wording.ts';
import { fighters, fightFromNow, freshFights, type Rules } from './fights.ts';
import { Verdict } from './verdict.tsx';

const FIGHTS = [1_000, 10_000, 100_000, 1_000_000];
const TACTICS: Readonly<Record<Targeting, string>> = {
  random: 'One, until it falls',
  spread: 'Any foe, each turn',
  focus: 'All on one foe',
  weakest: 'The weakest foe',
};

export function DangerView({ session, campaign }: ViewProps) {
  const { creatures, book, fight } = campaign;
  const [chosen, setChosen] = useState<{ encounter?: string; start?: string }>({});
  const [targeting, setTargeting] = useState<string>(TARGETINGS[0]);
  const [fights, setFights] = useState('10000');
  const [verdicts, setVerdicts] = useState<(readonly [Rules, Result<Simulation>])[]>([]);
  const [running, setRunning] = useState<{ share: number; cancel: () => void }>();

  const party = partySide(creatures);
  const encounters = waitingEncounters(creatures).map(([name]) => name);
  const inPlay = fighters(creatures, '').some(({ side }) => side !== party) ? '' : nextEncounter(creatures);
  const encounter = ['', ...encounters].find((name) => name === chosen.encounter) ?? inPlay;
  const start = chosen.start ?? (fight ? 'now' : 'full');
  const sides = groupBy(fighters(creatures, encounter), ({ side }) => side);
  const tactics = { targeting: targeting as Targeting, ready: start === 'now' };
  const questions = useMemo(
    () => (start === 'now' ? [fightFromNow(campaign, encounter)] : freshFights(campaign, encounter)),
    [campaign.creatures, encounter, start, targeting],
  );

  useLayoutEffect(() => {
    let wanted = true;
    function cancel() {
      wanted = false;
      setRunning(undefined);
    }
    async function simulate() {
      const options = { ...tactics, fights: Number(fights) };
      for (const [at, question] of questions.entries()) {
        const result = await runInSlices(startSimulation(question, options), (share) => {
          if (wanted) setRunning({ share: (at + share) / questions.length, cancel });
          return wanted;
        });
        if (!result || !wanted) return;
        setVerdicts((earlier) => [...earlier, [question.rules, result]]);
      }
      cancel();
    }
    setVerdicts([]);
    // The view is drawn before the first fight is fought.
    if (sides.length > 1) setTimeout(() => void (wanted && simulate()));
    return cancel;
  }, [questions, fights]);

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
        {verdicts.map(([rules, result]) => (
          <Verdict rules={rules} result={result} party={party} open={rules === book.rules} />
        ))}
      </div>
      {running && (
        <div class="row">
          <progress class="grow" aria-label="Fights fought" value={running.share} />
          <Button onPress={running.cancel}>Cancel</Button>
        </div>
      )}
      {sides.length > 1 && questions[0] && (
        <>
          <h3>Show me</h3>
          <SampleFights fight={questions[0]} {...tactics} hrefOf={(rule) => rulePage(session.site, rule)} />
        </>
      )}
      <Remarks kind="aside" texts={verdicts.flatMap(([, result]) => (result.ok ? result.value.notes : []))} />
    </div>
  );
}
