import type { Page } from '@playwright/test';
import { formatTime, markdownTable, median } from './measure.ts';
import { inBuiltSite } from './site.ts';
import { statBlocks } from './workloads.ts';

const SLOWDOWN = 4;
const TARGET_MILLISECONDS = 100;
const WARM_UP_EDITS = 2;
const EDITS = 7;

interface Edit {
  readonly work: string;
  readonly calculator: string;
  /** The fields that differ from the calculator's example. */
  readonly address?: Record<string, string | number>;
  readonly field: string;
  /** Differs each time, so that nothing is answered from memory. */
  readonly typed: (nth: number) => string | number;
}

function rows(list: string, count: number, row: (at: number) => Record<string, string | number>) {
  const fields = Array.from({ length: count }, (_, at) =>
    Object.entries(row(at)).map(([field, value]) => [`${list}.${at + 1}.${field}`, value] as const),
  );
  return { [list]: count, ...Object.fromEntries(fields.flat()) };
}

const GIANT = { 'creature.hitDice': '20d12+200', 'creature.hp': 330, 'creature.con': 30, 'creature.ac': 30 };
const hitPoints = (from: number) => ({ field: 'creature.hp', typed: (nth: number) => from + nth });
const soldier = (at: number) => ({
  name: `Soldier ${at + 1}`,
  side: at % 2 ? 'Blue' : 'Red',
  count: '',
  hitDice: '4d10+8',
  hp: 30,
  con: 14,
  ac: 17,
  attack: 'sword +7 (1d8+4/19-20)',
});

// prettier-ignore
const WORK: readonly Edit[] = [
  { work: 'Creature: one, by its fields', calculator: 'creature', ...hitPoints(43) },
  { work: 'Creature: 2 stat blocks', calculator: 'creature', address: { mode: 'paste' }, field: 'text', typed: (nth) => statBlocks(2, nth) },
  { work: 'Creature: 100 stat blocks', calculator: 'creature', address: { mode: 'paste' }, field: 'text', typed: (nth) => statBlocks(100, nth) },
  { work: 'Attack: one swing', calculator: 'attack', address: { rules: 'war' }, ...hitPoints(41) },
  { work: 'Attack: a series of 100', calculator: 'attack', ...hitPoints(331), address: { ...GIANT, mode: 'series', ...rows('hit', 100, () => ({ event: 'damage', amount: 3, dice: '1d4', details: '' })) } },
  { work: 'Recovery: 18 wounds', calculator: 'recovery', ...hitPoints(41) },
  { work: 'Recovery: 450 wounds, with checks', calculator: 'recovery', ...hitPoints(331), address: { ...GIANT, rules: 'war', 'creature.size': 'Colossal', 'lost.wounds': 450 } },
  { work: 'Odds: 2 attackers, 8 rounds', calculator: 'odds', ...hitPoints(41) },
  { work: 'Odds: 330 hit points, 4 attackers, 10 rounds', calculator: 'odds', ...hitPoints(331), address: { ...GIANT, rounds: 10, ...rows('attacker', 4, (at) => ({ attack: `axe +${20 + at}/+15 (2d6+12/x3)` })) } },
  { work: 'Odds: a duel at 5th level', calculator: 'odds', address: { mode: 'duel' }, ...hitPoints(41) },
  { work: 'Odds: 2 against 3, 2,000 fights', calculator: 'odds', address: { mode: 'encounter' }, field: 'seed', typed: (nth) => 2 + nth },
  { work: 'Odds: 10 against 10, 2,000 fights', calculator: 'odds', address: { mode: 'encounter', ...rows('roster', 20, soldier) }, field: 'seed', typed: (nth) => 2 + nth },
  { work: 'Dice: 2d6 against 1d12', calculator: 'dice', field: 'dice.1.notation', typed: (nth) => `2d6+${7 + nth}` },
  { work: 'Dice: 100d100 against 1d12', calculator: 'dice', field: 'dice.1.notation', typed: (nth) => `100d100+${nth}` },
];

/** From the input event until the first answer, which may be an estimate, and the final one have been painted. */
function timeEdit(page: Page, field: string, typed: string) {
  return page.evaluate(
    async ([name, value]) => {
      const calculator = document.querySelector<HTMLElement>('.calc')!;
      const input = calculator.querySelector<HTMLInputElement>(`[name="${name}"]`)!;
      const results = calculator.querySelector('.calc-results')!;
      input.value = value!;
      // Putting the text in the box is the browser's work, and done before an edit begins.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 250)));
      const before = results.textContent;
      const start = performance.now();
      const painted = async (shown: () => boolean) => {
        const worked = await new Promise<string | undefined>((resolve) => {
          const observer = new MutationObserver(() => {
            if (!shown()) return;
            observer.disconnect();
            resolve(calculator.dataset.worked);
          });
          observer.observe(calculator, { subtree: true, attributes: true, characterData: true, childList: true });
        });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return { elapsed: performance.now() - start, inWorker: Number(worked ?? 0) };
      };
      const done = () => calculator.dataset.stage === 'done';
      const answers = Promise.all([painted(() => done() || calculator.dataset.draft === 'true'), painted(done)]);
      input.dispatchEvent(new Event('input', { bubbles: true }));
      const times = await answers;
      const problem = calculator.querySelector('.calc-blocked')?.textContent;
      if (problem || results.textContent === before) throw new Error(problem ?? 'The answer did not change.');
      return times;
    },
    [field, typed],
  );
}

async function timeWork(page: Page, site: string, { work, calculator, address = {}, field, typed }: Edit) {
  const fragment = new URLSearchParams(Object.entries(address).map(([key, value]) => [key, String(value)]));
  await page.goto(`${site}calculators/${calculator}/#${fragment.toString()}`, { waitUntil: 'networkidle' });
  await page.waitForSelector('.calc[data-ready="true"][data-stage="done"]');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const edits: number[][] = [];
  for (let nth = 0; nth < WARM_UP_EDITS + EDITS; nth++) {
    const times = await timeEdit(page, field, String(typed(nth)));
    // Chromium slows only the page's own thread, so the worker's time is scaled here.
    if (nth >= WARM_UP_EDITS) edits.push(times.map(({ elapsed, inWorker }) => elapsed + inWorker * (SLOWDOWN - 1)));
  }
  const [first = 0, final = 0] = [0, 1].map((at) => median(edits.map((times) => times[at]!)));
  const verdict = final <= TARGET_MILLISECONDS ? 'met' : first <= TARGET_MILLISECONDS ? 'first estimate only' : 'MISS';
  return [work, calculator === 'odds' ? formatTime(first) : '', formatTime(final), verdict];
}

export function benchCalculators(): Promise<void> {
  return inBuiltSite(async (browser, site) => {
    const table: string[][] = [];
    for (const edit of WORK) {
      const page = await browser.newPage({ viewport: { width: 375, height: 740 }, serviceWorkers: 'block' });
      table.push(await timeWork(page, site, edit));
      await page.close();
    }
    const header = ['Edit', 'First estimate', 'Answer', `Within ${TARGET_MILLISECONDS} ms`];
    console.log(`\n## Calculators, with the CPU slowed ${SLOWDOWN} times\n\n${markdownTable(header, table)}`);
  });
}
