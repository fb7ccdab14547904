import { percent, rounded } from '@woundbook/ui';

interface MeasureProps {
  readonly label: string;
  readonly value: number;
  /** Under plain hit points. */
  readonly plain: number;
  /** For a count, the length of a full bar. A chance has none. */
  readonly most?: number;
  readonly rough?: boolean;
}

/** One figure and its bar, over the same under plain hit points. */
export function Measure({ label, value, plain, most, rough }: MeasureProps) {
  const bar = (figure: number, whose: string) => (
    <dd data-rules={whose}>
      <span class="adv-bar" aria-hidden="true">
        <i style={{ width: `${(100 * figure) / (most ?? 1)}%` }} />
      </span>
      <span class="unseen">{whose === 'plain' && 'With plain hit points '}</span>
      {rough && '~'}
      {most ? figure.toFixed(1) : rough ? `${rounded(100 * figure, 0)}%` : percent(figure, 0)}
    </dd>
  );
  return (
    <div class="adv-measure">
      <dt>{label}</dt>
      {bar(value, 'variant')}
      {bar(plain, 'plain')}
    </div>
  );
}
