import type { Run } from '../../src/office/cells.ts';
import { connect } from './client.ts';
import { sheetObject, workbookObject } from './objects.ts';
import type { Batch, Bridge, Reply, Step } from './protocol.ts';
import { NULL_OBJECT, Range } from './range.ts';
import { ExcelError, type Spreadsheet } from './spreadsheet.ts';

/** What Excel on the web takes in one request, and gives in one reply. */
const MOST_PAYLOAD = 5_000_000;

type Raise = Bridge['excelEvent'];
type Objects = Map<number, unknown>;

function member(object: unknown, name: string): Record<string, unknown> {
  if (object === NULL_OBJECT) throw new Error(`${name} was used on a null object`);
  if (typeof object !== 'object' || !object || !(name in object)) throw new Error(`The stand-in has no ${name} here`);
  return object as Record<string, unknown>;
}

/** Excel's side of `context.sync()`. As in Excel, a batch stops at its first error and keeps what it had done. */
export class Host {
  readonly book: Spreadsheet;
  /** Uses of Office.js that Excel would not allow, or that the stand-in does not know. */
  readonly misuses: string[] = [];
  /** Each step that this accepts fails, as it would on a lost connection. */
  failAt: ((step: Step) => boolean) | undefined;
  /** A batch with a step that this accepts is carried out, but its reply never comes. */
  loseReply: ((step: Step) => boolean) | undefined;
  /** In an undo group, each step that this accepts is refused, as Excel on the web is reported to. */
  ungroupable: ((step: Step) => boolean) | undefined;
  /** Hears of each batch before any of it is carried out. */
  beforeBatch: ((steps: readonly Step[]) => void) | undefined;
  /** False before ExcelApi 1.20, where any write by an add-in clears the undo stack. */
  keepsUndo = true;
  /** How long each reply takes, in milliseconds. */
  delay = 0;
  readonly #contexts = new Map<string, Objects>();
  readonly #clients = new Set<Raise>();
  #items = 0;
  #cellEdit: Promise<void> | undefined;

  constructor(book: Spreadsheet) {
    this.book = book;
  }

  /** Puts the GM in the middle of typing in a cell, until the function that it gives is called. */
  editCell(): () => void {
    let finish = () => {};
    this.#cellEdit = new Promise((resolve) => (finish = resolve));
    return () => {
      this.#cellEdit = undefined;
      finish();
    };
  }

  /** Makes one step fail: the first that `chosen` accepts, once `skipped` such steps have gone through. */
  failOnce(chosen: (step: Step) => boolean, skipped = 0): void {
    let seen = 0;
    this.failAt = (step) => chosen(step) && seen++ === skipped;
  }

  /** Lets in an add-in whose events go to `raise`. Gives the way for it to send its batches. */
  admit(raise: Raise): Bridge['excelSync'] {
    this.#clients.add(raise);
    return async (batch) => {
      if (this.delay > 0) await new Promise((resolve) => setTimeout(resolve, this.delay));
      const tooLarge = (code: string) => JSON.stringify({ loaded: [], error: { code, message: code } });
      if (batch.length > MOST_PAYLOAD) return tooLarge('RequestPayloadSizeLimitExceeded');
      const reply = JSON.stringify(await this.#sync(JSON.parse(batch) as Batch, raise));
      return reply.length > MOST_PAYLOAD ? tooLarge('ResponsePayloadSizeLimitExceeded') : reply;
    };
  }

  /** The `Excel.run` of one more add-in, in this process. */
  connect(): Run {
    const excelSync = this.admit((name, args) => client.raise(name, args));
    const client = connect({ excelSync, excelMisuse: (what) => void this.misuses.push(what) });
    return client.run;
  }

  /** Does something to the workbook as the GM would, and tells every add-in. */
  byHand(act: (book: Spreadsheet) => unknown): void {
    this.book.history.begin();
    act(this.book);
    this.#announce();
  }

  #announce(author?: Raise): void {
    for (const raise of this.#clients) {
      raise('onChanged', { triggerSource: raise === author ? 'ThisLocalAddin' : 'Unknown' });
      raise('onCalculated', {});
    }
  }

  async #sync({ context, steps, options }: Batch, author: Raise): Promise<Reply> {
    if (options.delayForCellEdit) await this.#cellEdit;
    this.beforeBatch?.(steps);
    const objects = this.#contexts.get(context) ?? new Map([[0, workbookObject(this.book)]]);
    this.#contexts.set(context, objects);
    const { changes } = this.book;
    try {
      if (this.#cellEdit) throw new ExcelError('InvalidOperationInCellEditMode');
      const loaded = steps.flatMap((step) => {
        if (options.mergeUndoGroup && this.ungroupable?.(step)) throw new ExcelError('UndoNotSupported');
        this.book.history.begin(options.mergeUndoGroup ? context : undefined);
        return this.#take(step, objects);
      });
      if (steps.some((step) => this.loseReply?.(step))) throw new ExcelError('GeneralException', 'No reply.');
      return { loaded };
    } catch (thrown) {
      if (thrown instanceof ExcelError) return { loaded: [], error: { code: thrown.code, message: thrown.message } };
      this.misuses.push(thrown instanceof Error ? (thrown.stack ?? '') : String(thrown));
      return { loaded: [], error: { code: 'GeneralException', message: String(thrown) } };
    } finally {
      if (this.book.changes > changes && !this.keepsUndo) this.book.history.clear();
      if (this.book.changes > changes) this.#announce(author);
    }
  }

  /** `items/name` is the name of each of a collection's items. The host numbers those, from -1 down. */
  #load(object: unknown, path: string, objects: Objects): [string, unknown] {
    const [name = '', ofEach] = path.split('/');
    const value = member(object, name)[name];
    if (!ofEach) return [name, value];
    const items = (value as unknown[]).map((item) => {
      objects.set(--this.#items, item);
      return [this.#items, { [ofEach]: member(item, ofEach)[ofEach] }];
    });
    return [name, items];
  }

  #take(step: Step, objects: Objects): Reply['loaded'] {
    if (this.failAt?.(step))
      throw new ExcelError('GeneralException', 'There was an internal error while processing the request.');
    const object = objects.get(step.of);
    if ('load' in step) {
      const names = object === NULL_OBJECT ? [] : step.load;
      return [[step.of, Object.fromEntries(names.map((name) => this.#load(object, name, objects)))]];
    }
    if ('set' in step) member(object, step.set)[step.set] = step.value;
    else if ('get' in step && step.get === 'worksheet' && object instanceof Range)
      objects.set(step.id, sheetObject(this.book, object.sheet));
    else if ('get' in step) objects.set(step.id, member(object, step.get)[step.get]);
    else {
      const args = step.args.map(
        (arg) => objects.get((arg as { object?: number } | null)?.object ?? NaN) ?? arg ?? undefined,
      );
      const result: unknown = Reflect.apply(member(object, step.call)[step.call] as () => unknown, object, args);
      objects.set(step.id, result);
      if (step.call.endsWith('OrNullObject')) return [[step.id, { isNullObject: result === NULL_OBJECT }]];
    }
    return [];
  }
}
