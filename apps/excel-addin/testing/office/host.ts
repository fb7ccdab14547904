import { workbookObject } from './objects.ts';
import type { Batch, Reply, Step } from './protocol.ts';
import { NULL_OBJECT } from './range.ts';
import { ExcelError, type Spreadsheet } from './spreadsheet.ts';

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
  /** Makes the first step that it accepts fail, as a lost connection would. */
  failAt: ((step: Step) => boolean) | undefined;
  readonly #contexts = new Map<number, Objects>();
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

  /** A page that has just loaded numbers its contexts from 1 again. */
  forgetContexts(): void {
    this.#contexts.clear();
  }

  async sync({ context, steps, delayForCellEdit }: Batch): Promise<Reply> {
    if (delayForCellEdit) await this.#cellEdit;
    const objects = this.#contexts.get(context) ?? new Map([[0, workbookObject(this.book)]]);
    this.#contexts.set(context, objects);
    try {
      if (this.#cellEdit) throw new ExcelError('InvalidOperationInCellEditMode');
      return { loaded: steps.flatMap((step) => this.#take(step, objects)) };
    } catch (thrown) {
      if (thrown instanceof ExcelError) return { loaded: [], error: { code: thrown.code, message: thrown.message } };
      this.misuses.push(thrown instanceof Error ? (thrown.stack ?? '') : String(thrown));
      return { loaded: [], error: { code: 'GeneralException', message: String(thrown) } };
    }
  }

  #take(step: Step, objects: Objects): Reply['loaded'] {
    if (this.failAt?.(step)) {
      this.failAt = undefined;
      throw new ExcelError('GeneralException', 'There was an internal error while processing the request.');
    }
    const object = objects.get(step.of);
    if ('load' in step) {
      const names = object === NULL_OBJECT ? [] : step.load;
      return [[step.of, Object.fromEntries(names.map((name) => [name, member(object, name)[name]]))]];
    }
    if ('set' in step) member(object, step.set)[step.set] = step.value;
    else if ('get' in step) objects.set(step.id, member(object, step.get)[step.get]);
    else {
      const args = step.args.map((arg) => objects.get((arg as { object?: number } | null)?.object ?? -1) ?? arg);
      const result: unknown = Reflect.apply(member(object, step.call)[step.call] as () => unknown, object, args);
      objects.set(step.id, result);
      if (step.call.endsWith('OrNullObject')) return [[step.id, { isNullObject: result === NULL_OBJECT }]];
    }
    return [];
  }
}
