import { RuleLinks } from '../../components/RuleLinks.tsx';

/** The squares around the target for a d8 of 1 to 8: clockwise from the attacker, who stands below. */
const SQUARES = [
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
] as const;

const SIDE = 40;

export function Scatter({ roll }: { readonly roll: number | undefined }) {
  const [x = 0, y = 0] = (roll && SQUARES[roll - 1]) || [];
  const label = `The eight squares around the target, clockwise from the attacker's side${roll ? `, with ${roll} marked` : ''}`;
  return (
    <figure class="calc-figure calc-scatter">
      <svg viewBox="-62 -62 124 168" role="img" aria-label={label}>
        {SQUARES.map(([column, row], at) => (
          <g key={at} transform={`translate(${column * SIDE} ${row * SIDE})`} class={at + 1 === roll ? 'struck' : ''}>
            <rect x="-18.5" y="-18.5" width="37" height="37" rx="4" />
            <text dy="0.35em">{at + 1}</text>
          </g>
        ))}
        {roll && <path class="glance" d={`M0 0L${x * SIDE * 0.72} ${y * SIDE * 0.72}`} />}
        <circle class="target" r="12" />
        <path class="attacker" d="M0 66l9 18H-9z" />
        <text y="101" class="name">
          attacker
        </text>
      </svg>
      <figcaption>
        {roll ? <b>The graze glances off to square {roll}.</b> : 'A graze would glance off to one of these squares.'}{' '}
        <RuleLinks rules={['war.armor-class']} />
      </figcaption>
    </figure>
  );
}
