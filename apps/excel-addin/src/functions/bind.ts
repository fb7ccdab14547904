import type { Result } from '@woundbook/engine';
import type { Arguments, SheetCall, Value } from '@woundbook/engine/sheet';
import { runInSlices } from '@woundbook/ui/slices';

function answer(result: Result<Value[][]>): Value[][] {
  if (result.ok) return result.value;
  throw new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, result.error.message);
}

/** The function that Excel calls: with a value for every parameter, then an invocation. */
export function bind(declared: SheetCall): (...args: Arguments) => Value[][] | Promise<Value[][]> {
  const count = declared.params.length;
  if ('call' in declared) return (...args) => answer(declared.call(args.slice(0, count)));
  return async (...args) => {
    let wanted = true;
    const invocation = (args[count] ?? {}) as CustomFunctions.CancelableInvocation;
    invocation.onCanceled = () => {
      wanted = false;
    };
    const result = await runInSlices(declared.start(args.slice(0, count)), () => wanted);
    if (!result) throw new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, 'Cancelled.');
    return answer(result);
  };
}
