import { FILE_PREFIX } from '@woundbook/workbook';
import { WHEN_FREE, type Run } from './cells.ts';
import { calls, formulaOf, loadAnchors, writeCall } from './anchors.ts';

/** What is wrong with the sheets' formulas. One that is `unbound` is ours, but Excel does not know its function. */
export type Fault = 'unbound' | 'too-large' | 'broken';

/**
 * The waits before each further look at a fault, in milliseconds. Excel leaves a formula unbound until the functions
 * have registered, and gives no sign when they have, so a fault is believed only once it has outlasted them all.
 */
const WAITS: Readonly<Record<Fault, readonly number[]>> = {
  unbound: [1000, 2000, 4000, 8000],
  'too-large': [1000],
  broken: [1000],
};

/** Each entry makes Excel calculate. */
const CALCULATION_LULL = 1000;

const IDS = ['WOUNDS_TRACK', 'WOUNDS_HISTORY'];

function faultOf(cell: Excel.Range | undefined, id: string): Fault | undefined {
  const value: unknown = cell?.values[0]?.[0];
  if (!cell || !calls(cell, id) || value === '#REF!' || value === '#SPILL!') return 'broken';
  if (value === '#NAME?' || formulaOf(cell).includes(FILE_PREFIX)) return 'unbound';
  return value === '#CALC!' ? 'too-large' : undefined;
}

/** With `prefix`, it also enters any unbound formula again, which is what binds it to this installation. */
async function findFault(context: Excel.RequestContext, prefix?: string): Promise<Fault | undefined> {
  const anchors = await loadAnchors(context);
  const faults = IDS.map((id, at) => {
    const [cell, fault] = [anchors[at], faultOf(anchors[at], id)];
    if (cell && fault === 'unbound' && prefix !== undefined) writeCall(cell, prefix, id);
    return fault;
  });
  await context.sync();
  return faults.find(Boolean) ?? (anchors.includes(undefined) ? 'broken' : undefined);
}

/** Binds the formulas of a file that came unbound, and tells of any fault that lasts, and of its end. */
export class FormulaWatch {
  readonly #run: Run;
  readonly #prefix: string;
  readonly #tell: (fault: Fault | undefined) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listening = false;
  /** How many looks in a row have found a fault. */
  #faulty = 0;

  constructor(run: Run, prefix: string, tell: (fault: Fault | undefined) => void) {
    this.#run = run;
    this.#prefix = prefix;
    this.#tell = tell;
  }

  /** After the first, it also looks whenever Excel has calculated. */
  look(inMilliseconds = 0): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#look(), inMilliseconds);
  }

  async #look(): Promise<void> {
    const binds = this.#faulty > 0 && this.#faulty < WAITS.unbound.length;
    const found = await this.#run(WHEN_FREE, async (context) => {
      await this.#listen(context);
      return findFault(context, binds ? this.#prefix : undefined);
    }).catch(() => (binds ? 'unbound' : 'unread'));
    this.#timer = undefined;
    if (found === 'unread') return;
    const wait = found && WAITS[found][this.#faulty];
    this.#faulty = found ? this.#faulty + 1 : 0;
    if (wait) this.look(wait);
    else this.#tell(found);
  }

  async #listen(context: Excel.RequestContext): Promise<void> {
    if (this.#listening) return;
    const changed = async () => {
      // Binding makes Excel calculate, which must not cut short the wait for it.
      if (this.#timer === undefined) this.look(CALCULATION_LULL);
    };
    const { worksheets } = context.workbook;
    for (const event of [worksheets.onCalculated, worksheets.onChanged, worksheets.onDeleted]) event.add(changed);
    await context.sync();
    this.#listening = true;
  }
}
