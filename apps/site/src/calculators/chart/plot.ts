import { barX, dot, line, plot, rectY, ruleX, ruleY, stackX, text, type Markish } from '@observablehq/plot';
import { percent } from '@woundbook/ui/numbers';
import type { Curves, Drawing, Point, Shares } from './drawing.ts';

const STYLE = { fontSize: '13px', fontFamily: 'inherit', overflow: 'visible' };
const MOST_DOTS = 16;
const PERCENT_TICKS = (value: number) => `${Number((value * 100).toPrecision(3))}%`;

const x = ([at]: Point) => at;
const y = ([, value]: Point) => value;

function guideMarks({ guide }: Curves): Markish[] {
  if (!guide) return [];
  const { axis, at, label } = guide;
  const ink = { strokeDasharray: '3 3', strokeOpacity: 0.8 };
  return axis === 'x'
    ? [ruleX([at], ink), text([at], { x: Number, text: () => label, frameAnchor: 'top', dy: -14 })]
    : [ruleY([at], ink), text([at], { y: Number, text: () => label, frameAnchor: 'right', dy: 10 })];
}

/** Whole numbers only, and on a stretched axis spaced so that their labels do not collide. */
function xTicks({ series, stretch }: Curves, width: number): number[] | number {
  const all = series.flatMap(({ points }) => points.map(x));
  const [least, most] = [Math.min(...all), Math.max(...all)];
  if (!stretch) return Math.max(1, Math.min(most - least, width / 60));
  const ticks = [0];
  for (const day of [1, 7, 14, 30, 60, 90, 180, 365, 730, 1825, 3650, 18_250, 36_500])
    if (day <= most && (Math.sqrt(day) - Math.sqrt(ticks.at(-1) ?? 0)) / Math.sqrt(most) > 36 / width) ticks.push(day);
  return ticks;
}

function curves(drawing: Curves, width: number) {
  const marks = drawing.series.flatMap(({ points, color, dash }): Markish[] => {
    if (drawing.kind === 'columns')
      return [rectY(points, { x1: (it: Point) => x(it) - 0.42, x2: (it: Point) => x(it) + 0.42, y, fill: color })];
    const path = line(points, { x, y, stroke: color, strokeWidth: 2.5, strokeDasharray: dash });
    return points.length > MOST_DOTS ? [path] : [path, dot(points, { x, y, fill: color, r: 3 })];
  });
  return plot({
    width,
    height: Math.round(Math.min(300, Math.max(230, width * 0.55))),
    marginLeft: 44,
    marginRight: 14,
    marginTop: 30,
    marginBottom: 40,
    style: STYLE,
    x: {
      label: drawing.x,
      labelAnchor: 'center',
      labelArrow: false,
      type: drawing.stretch ? 'sqrt' : 'linear',
      ticks: xTicks(drawing, width),
      tickFormat: ',d',
    },
    y: {
      label: drawing.y,
      labelArrow: false,
      grid: true,
      zero: true,
      ticks: Math.min(5, drawing.percent ? 5 : (drawing.top ?? 5)),
      tickSize: 0,
      tickFormat: drawing.percent ? PERCENT_TICKS : ',d',
      ...(drawing.top === undefined ? { nice: true } : { domain: [0, drawing.top] }),
    },
    marks: [ruleY([0], { strokeOpacity: 0.5 }), ...marks, ...guideMarks(drawing)],
  });
}

function shares({ series, rows }: Shares, width: number) {
  const parts = rows.flatMap(({ name, shares }) =>
    shares.map((share, at) => ({ name, share, color: series[at]?.color })),
  );
  const fits = (share: number) => share * width > 48;
  const place = { x: 'share', y: 'name' };
  return plot({
    width,
    height: rows.length * 58 + 6,
    margin: 0,
    marginTop: 6,
    style: STYLE,
    x: { domain: [0, 1], axis: null },
    y: { domain: rows.map(({ name }) => name), axis: null, padding: 0 },
    color: { type: 'identity' },
    marks: [
      barX(parts, { ...place, fill: 'color', insetTop: 22, insetBottom: 6, insetRight: 1, r: 3 }),
      text(rows, { y: 'name', text: 'name', frameAnchor: 'left', dy: -18, fontSize: 14 }),
      text(
        parts,
        stackX({
          ...place,
          text: ({ share }: { share: number }) => (fits(share) ? percent(share) : ''),
          fill: 'var(--sl-color-black)',
          fontWeight: 700,
          fontSize: 14,
          dy: 8,
        }),
      ),
    ],
  });
}

export function draw(drawing: Drawing, width: number): Element {
  return drawing.kind === 'shares' ? shares(drawing, width) : curves(drawing, width);
}
