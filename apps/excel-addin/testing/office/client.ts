// Stands in for office.js in the page. Like the real one it only queues steps; the workbook is in another process.
import { LOADABLE, type Batch, type Bridge, type Reply, type Step } from './protocol.ts';

const bridge = globalThis as unknown as Bridge;
const handlers: [event: string, handler: (args: object) => unknown][] = [];
const ID = Symbol('id');
let contexts = 0;

function misuse(code: string, message: string): never {
  bridge.excelMisuse(message);
  throw Object.assign(new Error(message), { code });
}

function newContext(delayForCellEdit: boolean) {
  const context = ++contexts;
  const loaded = new Map<number, Record<string, unknown>>();
  let steps: Step[] = [];
  let objects = 0;

  const encode = (arg: unknown) => (typeof arg === 'function' ? { object: Reflect.get(arg, ID) as number } : arg);

  /** A member is a property or a method. Which, is known only once it is used, so it gets its number then. */
  function proxy(identify: () => number, invoke?: (args: unknown[]) => unknown): unknown {
    const self: unknown = new Proxy(() => {}, {
      apply: (_target, _this, args: unknown[]) => invoke?.(args),
      set(_, name: string, value: unknown) {
        steps.push({ set: name, of: identify(), value });
        return true;
      },
      get(_, name) {
        if (name === ID) return identify();
        if (typeof name === 'symbol' || name === 'then') return undefined;
        if (name === 'load') {
          return (names: string | string[]) => {
            steps.push({ load: [names].flat(), of: identify() });
            return self;
          };
        }
        if (/^on[A-Z]/.test(name)) return { add: (handler: () => unknown) => handlers.push([name, handler]) };
        if (!LOADABLE.includes(name)) return member(identify(), name);
        const known = loaded.get(identify()) ?? {};
        return name in known ? known[name] : misuse('PropertyNotLoaded', `${name} was read before load and sync`);
      },
    });
    return self;
  }

  function member(of: number, name: string): unknown {
    let own: number | undefined;
    const identify = () => {
      if (own === undefined) steps.push({ get: name, of, id: (own = ++objects) });
      return own;
    };
    return proxy(identify, (args) => {
      const id = ++objects;
      steps.push({ call: name, of, id, args: args.map(encode) });
      return proxy(() => id);
    });
  }

  async function sync<T>(passOn?: T): Promise<T> {
    const batch: Batch = { context, steps, delayForCellEdit };
    steps = [];
    const reply = JSON.parse(await bridge.excelSync(JSON.stringify(batch))) as Reply;
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
    for (const [id, properties] of reply.loaded) loaded.set(id, { ...loaded.get(id), ...properties });
    return passOn as T;
  }

  const request: Pick<Excel.RequestContext, 'workbook' | 'sync'> = { workbook: proxy(() => 0) as Excel.Workbook, sync };
  return { request: request as Excel.RequestContext, unsent: () => steps.length };
}

type Work<T> = (context: Excel.RequestContext) => Promise<T>;

async function run<T>(...args: [Work<T>] | [Excel.RunOptions, Work<T>]): Promise<T> {
  const [options, work] = args.length === 1 ? [{}, args[0]] : args;
  const { request, unsent } = newContext(options.delayForCellEdit ?? false);
  const result = await work(request);
  return unsent() > 0 ? misuse('Unsynced', 'A batch ended with steps that were never synced') : result;
}

const office = {
  HostType: { Excel: 'Excel' },
  StartupBehavior: { load: 'Load' },
  context: {},
  addin: { setStartupBehavior: async () => {} } satisfies Pick<Office.Addin, 'setStartupBehavior'>,
  onReady: async () => ({ host: 'Excel' }),
} satisfies Partial<Record<keyof typeof Office, unknown>>;

bridge.excelFunctions = [];
bridge.excelEvent = (name, args) => {
  for (const [event, handler] of handlers) if (event === name) handler(args);
};
Object.assign(globalThis, {
  Office: office,
  Excel: { run },
  CustomFunctions: { associate: (id: string) => bridge.excelFunctions.push(id) },
});
