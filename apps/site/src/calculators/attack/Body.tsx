import { pictureWounds, type CreatureStatus, type RuleSetId } from '@woundbook/engine';
import { percent } from '@woundbook/ui';
import { RuleLinks } from '../../components/RuleLinks.tsx';

/** A hundred tiles, so that each is one part in a hundred. */
const FIGURE = [
  '....HHH....',
  '....HHH....',
  '....HHH....',
  '.....H.....',
  '..ATTTTTB..',
  '.AATTTTTBB.',
  'AA.TTTTT.BB',
  'AA.TTTTT.BB',
  'AA.TTTTT.BB',
  'AA.TTTTT.BB',
  '...LL.RR...',
  '...LL.RR...',
  '...LL.RR...',
  '...LL.RR...',
  '...LL.RR...',
  '...LL.RR...',
  '...LL.RR...',
  '...LL.RR...',
  '..LLL.RRR..',
];

const TILES = FIGURE.flatMap((row, y) => row.split('').flatMap((part, x) => (part === '.' ? [] : { part, x, y })));

/** Parts are lost in the given order, each from its lowest tile up. */
function order(parts: string): Map<(typeof TILES)[number], number> {
  const sorted = TILES.toSorted((a, b) => parts.indexOf(a.part) - parts.indexOf(b.part) || b.y - a.y || a.x - b.x);
  return new Map(sorted.map((tile, at) => [tile, at]));
}

/** The rules liken a small loss to a hand or an arm, and a larger one to the legs. */
const FROM_THE_HAND = order('ABTLRH');
const FROM_THE_FEET = order('LRTABH');
const A_LEG = 20;

export function Body({ status, rules }: { readonly status: CreatureStatus; readonly rules: RuleSetId }) {
  const likened = rules === 'war';
  const { wounds = 0, maxWounds = 0 } = status;
  const lost = Math.min(maxWounds, maxWounds - wounds);
  const pictured = pictureWounds(lost, maxWounds);
  if (!pictured.ok || maxWounds === 0) return null;
  const { share, text } = pictured.value;
  const tiles = share > 0 ? Math.max(1, Math.floor(share * TILES.length + 1e-9)) : 0;
  const places = tiles < A_LEG ? FROM_THE_HAND : FROM_THE_FEET;
  return (
    <figure class="calc-figure calc-body">
      <svg viewBox="0 0 11 19" role="img" aria-label={`A figure of 100 tiles, ${tiles} of them lost`}>
        {TILES.map((tile, at) => (
          <rect
            key={at}
            x={tile.x + 0.06}
            y={tile.y + 0.06}
            width="0.88"
            height="0.88"
            rx="0.2"
            class={(places.get(tile) ?? 0) < tiles ? 'lost' : undefined}
          />
        ))}
      </svg>
      <figcaption>
        <b>{lost > 0 ? `${lost} of ${maxWounds} wounds lost.` : 'No wounds lost.'}</b>{' '}
        {lost > 0 && (likened ? `${text}.` : `That is ${percent(share, 0)} of them.`)}{' '}
        {likened && <RuleLinks rules={['war.picture']} />}
      </figcaption>
    </figure>
  );
}
