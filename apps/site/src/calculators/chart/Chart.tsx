import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Fold } from '../form/Fields.tsx';
import { Figures, type FigureTable } from '../frame/Figures.tsx';
import type { Drawing } from './drawing.ts';

interface ChartProps {
  readonly title: string;
  readonly drawing: Drawing;
  readonly table: FigureTable;
  /** Its figures are about to be bettered. */
  readonly rough?: boolean;
}

/** Drawing takes longer than showing the figures, so a rough chart is drawn only if nothing better follows at once. */
const ROUGH_PAUSE = 100;

type Draw = (typeof import('./plot.ts'))['draw'];

function Legend({ drawing: { kind, series } }: { readonly drawing: Drawing }) {
  return (
    <ul class="calc-legend">
      {series.map(({ name, color, dash }, at) => (
        <li key={at}>
          <svg width="26" height="12" aria-hidden="true">
            <path
              d="M1 6h24"
              stroke={color}
              stroke-width={kind === 'lines' ? 3 : 12}
              stroke-dasharray={kind === 'lines' ? dash : undefined}
            />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

/** Plot is fetched only once a chart is on the page, and the figures can be read without it. */
export function Chart({ title, drawing, table, rough }: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [draw, setDraw] = useState<Draw | null>();

  useEffect(() => {
    import('./plot.ts').then(
      (plot) => setDraw(() => plot.draw),
      () => setDraw(null),
    );
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    observer.observe(holder.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!draw || width === 0) return undefined;
    const redraw = () => {
      const chart = draw(drawing, width);
      chart.setAttribute('aria-hidden', 'true');
      holder.current?.replaceChildren(chart);
    };
    if (!rough) return redraw();
    const timer = setTimeout(redraw, ROUGH_PAUSE);
    return () => clearTimeout(timer);
  }, [draw, drawing, width, rough]);

  return (
    <div class="wb-stack">
      <div class="calc-chart" data-kind={drawing.kind} role="img" aria-label={`Chart: ${title}`} ref={holder} />
      {draw === null && <p class="wb-error">The chart could not be loaded. Its figures are in the table below.</p>}
      {drawing.series.length > 1 && <Legend drawing={drawing} />}
      <Fold title="Figures as a table">
        <Figures title={title} {...table} />
      </Fold>
    </div>
  );
}
