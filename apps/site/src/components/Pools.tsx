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
    <div class={`wb-pool wb-pool-${kind}`} data-pool={kind}>
      <span class="wb-pool-label">{label}</span>
      <span class="wb-pool-track" aria-hidden="true">
        <span class="wb-pool-fill" style={{ width: share(left) }} />
        <span class="wb-pool-temp" style={{ width: share(temp) }} />
        {threshold !== undefined && <span class="wb-pool-threshold" style={{ left: share(threshold) }} />}
      </span>
      <span class="wb-pool-value">
        <b>{value}</b>/{max}
        {temp > 0 && <span class="wb-pool-extra"> +{temp} temp</span>}
      </span>
    </div>
  );
}

/** A creature's pools and conditions, under either rule set. */
export function Pools({ status }: { readonly status: CreatureStatus }) {
  const { name, vigor, maxVigor = 0, hp, maxHp = 0, temp, wounds, maxWounds = 0, tempWounds, threshold } = status;
  const facts = [
    threshold !== undefined && `threshold ${threshold}`,
    !!status.bleed && `bleed ${status.bleed}`,
    status.armorHp !== undefined && `armor ${status.armorHp} hp`,
    status.blockHp !== undefined && `blocking item ${status.blockHp} hp`,
  ].filter(Boolean);
  return (
    <div class="wb-pools not-content" role="group" aria-label={name} data-creature={name}>
      <div class="wb-pools-head">
        <b class="wb-pools-name">{name}</b>
        {status.conditions.map((condition) => (
          <span key={condition.name} class="wb-condition" data-condition={condition.name}>
            {condition.text}
          </span>
        ))}
        {facts.length > 0 && <span class="wb-pools-facts">{facts.join(' · ')}</span>}
      </div>
      {vigor !== undefined && <Bar kind="vigor" label="Vigor" value={vigor} max={maxVigor} temp={temp} />}
      {hp !== undefined && <Bar kind="hp" label="HP" value={hp} max={maxHp} temp={temp} />}
      {wounds !== undefined && (
        <Bar kind="wounds" label="Wounds" value={wounds} max={maxWounds} temp={tempWounds} threshold={threshold} />
      )}
    </div>
  );
}
