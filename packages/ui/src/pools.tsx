import type { CreatureStatus, PoolStatus, PoolValues } from '@woundbook/engine';

function Bar({ pool: { key, header, value, max, temp, nonlethal, threshold } }: { readonly pool: PoolStatus }) {
  const left = Math.max(0, value);
  const whole = Math.max(1, max, left + temp);
  const share = (points: number) => `${(100 * points) / whole}%`;
  return (
    <span class={`wb-pool wb-pool-${key}`} data-pool={key} data-below={value < 0}>
      <span class="wb-pool-label">{`${header} `}</span>
      <span class="wb-pool-track" aria-hidden="true">
        <span class="wb-pool-fill" style={{ width: share(left) }} />
        {temp > 0 && <span class="wb-pool-temp" style={{ width: share(temp) }} />}
        {nonlethal > 0 && <span class="wb-pool-nonlethal" style={{ width: share(Math.min(nonlethal, whole)) }} />}
        {threshold !== undefined && <span class="wb-pool-threshold" style={{ left: share(threshold) }} />}
      </span>
      <span class="wb-pool-value">
        <b>{value}</b>
        {`/${max} `}
        {temp > 0 && <span class="wb-pool-extra">{`+${temp} temp `}</span>}
        {nonlethal > 0 && `· ${nonlethal} nonlethal `}
      </span>
    </span>
  );
}

/** A creature's bars. They lay themselves out in the grid of a `.wb-pools`. */
export function PoolBars({ pools }: { readonly pools: readonly PoolStatus[] }) {
  return pools.map((pool) => <Bar key={pool.key} pool={pool} />);
}

/** The numbers that have no bar: `threshold 14`, `armor 30 hp`. */
export function poolFacts({ threshold, bleed, armorHp, blockHp }: PoolValues): string[] {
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
      <PoolBars pools={status.pools} />
    </div>
  );
}
