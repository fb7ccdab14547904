import type { CreatureStatus } from '@woundbook/engine';

interface BarProps {
  readonly kind: 'vigor' | 'hp' | 'wounds';
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly temp?: number | undefined;
  readonly threshold?: number | undefined;
}

function Bar({ kind, label, value, max, temp = 0, threshold }: BarProps) {
  const left = Math.max(0, value);
  const whole = Math.max(1, max, left + temp);
  const share = (points: number) => `${(100 * points) / whole}%`;
  return (
    <span class={`wb-pool wb-pool-${kind}`} data-pool={kind}>
      <span class="wb-pool-label">{`${label} `}</span>
      <span class="wb-pool-track" aria-hidden="true">
        <span class="wb-pool-fill" style={{ width: share(left) }} />
        {temp > 0 && <span class="wb-pool-temp" style={{ width: share(temp) }} />}
        {threshold !== undefined && <span class="wb-pool-threshold" style={{ left: share(threshold) }} />}
      </span>
      <span class="wb-pool-value">
        <b>{value}</b>
        {`/${max} `}
        {temp > 0 && <span class="wb-pool-extra">{`+${temp} temp `}</span>}
      </span>
    </span>
  );
}

export type PoolFigures = Pick<
  CreatureStatus,
  'vigor' | 'maxVigor' | 'hp' | 'maxHp' | 'temp' | 'wounds' | 'maxWounds' | 'tempWounds' | 'threshold'
>;

/** A creature's bars, under either rule set. They lay themselves out in the grid of a `.wb-pools`. */
export function PoolBars({ status }: { readonly status: PoolFigures }) {
  const { vigor, maxVigor = 0, hp, maxHp = 0, temp, wounds, maxWounds = 0, tempWounds, threshold } = status;
  return (
    <>
      {vigor !== undefined && <Bar kind="vigor" label="Vigor" value={vigor} max={maxVigor} temp={temp} />}
      {hp !== undefined && <Bar kind="hp" label="HP" value={hp} max={maxHp} temp={temp} />}
      {wounds !== undefined && (
        <Bar kind="wounds" label="Wounds" value={wounds} max={maxWounds} temp={tempWounds} threshold={threshold} />
      )}
    </>
  );
}

/** The numbers that have no bar: `threshold 14`, `armor 30 hp`. */
export function poolFacts({ threshold, bleed, armorHp, blockHp }: CreatureStatus): string[] {
  return [
    threshold !== undefined && `threshold ${threshold}`,
    !!bleed && `bleed ${bleed}`,
    armorHp !== undefined && `armor ${armorHp} hp`,
    blockHp !== undefined && `blocking item ${blockHp} hp`,
  ].filter((fact) => fact !== false);
}

export function ConditionTag({ name, text }: { readonly name: string; readonly text: string }) {
  return (
    <span class="wb-condition" data-condition={name}>
      {text}
    </span>
  );
}

/** A creature's name, conditions and bars. */
export function Pools({ status }: { readonly status: CreatureStatus }) {
  const facts = poolFacts(status);
  return (
    <div class="wb-pools not-content" role="group" aria-label={status.name} data-creature={status.name}>
      <div class="wb-pools-head">
        <b class="wb-pools-name">{status.name}</b>
        {status.conditions.map(({ name, text }) => (
          <ConditionTag key={name} name={name} text={text} />
        ))}
        {facts.length > 0 && <span class="wb-pools-facts">{facts.join(' · ')}</span>}
      </div>
      <PoolBars status={status} />
    </div>
  );
}
