import type { Result, RuleSetId, Simulation } from '@woundbook/engine';
import { percent, Table } from '@woundbook/ui';
import { RULE_SET_NAMES } from '@woundbook/workbook';

function Figures({ simulation, party, open }: { simulation: Simulation; party: string; open: boolean }) {
  const { sides, draw, rounds, creatures, caveat } = simulation;
  const margin = Math.max(...[...sides, ...creatures].map((it) => it.margin));
  const ours = sides.find(({ side }) => side === party) ?? sides[0];
  return (
    <>
      <div class="figures">
        <p>
          <b>{percent(ours?.wins ?? 0, 0)}</b> <small>won by {ours?.side}</small>
        </p>
        <p>
          <b>{percent(ours?.anyDead ?? 0, 0)}</b> <small>one of them dies</small>
        </p>
        <p>
          <b>{rounds.toFixed(1)}</b> <small>rounds</small>
        </p>
      </div>
      {caveat && <p class="problem">{caveat}</p>}
      <p class="aside">
        {sides.map((it) => it !== ours && `Won by ${it.side} ${percent(it.wins, 0)}. `)}
        {draw > 0 && `Nobody wins ${percent(draw, 0)}. `}Good to ±{(margin * 100).toFixed(1)} points.
      </p>
      <details open={open}>
        <summary>Each creature, as the fight ends</summary>
        <Table
          title="Each creature's chances"
          header={['Name', 'Wounded', 'Out cold', 'Dead']}
          rows={creatures.map((it) => [
            it.name,
            ...[it.wounded, it.unconscious, it.dead].map((chance) => percent(chance, 0)),
          ])}
        />
      </details>
    </>
  );
}

export function Verdict({
  rules,
  result,
  ...shown
}: {
  rules: RuleSetId;
  result: Result<Simulation>;
  party: string;
  open: boolean;
}) {
  return (
    <section class="panel stack" aria-label={RULE_SET_NAMES[rules]}>
      <h3>{RULE_SET_NAMES[rules]}</h3>
      {result.ok ? <Figures simulation={result.value} {...shown} /> : <p class="problem">{result.error.message}</p>}
    </section>
  );
}
