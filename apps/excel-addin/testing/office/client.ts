// Like the real office.js, this only queues steps, and knows nothing of the workbook but what it has loaded.
import type { Run } from '../../src/office/cells.ts';
import { LOADABLE, type Batch, type Bridge, type Item, type Reply, type Step } from './protocol.ts';

type Link = Pick<Bridge, 'excelSync' | 'excelMisuse'>;
type Handlers = [event: string, handler: (args: object) => unknown][];

const ID = Symbol('id');

function misuse(bridge: Link, code: string, message: string): never {
  bridge.excelMisuse(message);
  throw Object.assign(new Error(message), { code });
}

function newContext(bridge: Link, handlers: Handlers, options: Batch['options']) {
  const context = crypto.randomUUID();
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
        if (!(name in known)) misuse(bridge, 'PropertyNotLoaded', `${name} was read before load and sync`);
        return name === 'items' ? (known.items as Item[]).map(item) : known[name];
      },
    });
    return self;
  }

  function item([id, properties]: Item): unknown {
    loaded.set(id, { ...properties, ...loaded.get(id) });
    return proxy(() => id);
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
    const batch: Batch = { context, steps, options };
    steps = [];
    const reply = JSON.parse(await bridge.excelSync(JSON.stringify(batch))) as Reply;
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
    for (const [id, properties] of reply.loaded) loaded.set(id, { ...loaded.get(id), ...properties });
    return passOn as T;
  }

  const request: Pick<Excel.RequestContext, 'workbook' | 'sync'> = { workbook: proxy(() => 0) as Excel.Workbook, sync };
  return { request: request as Excel.RequestContext, unsent: () => steps.length };
}

/** One add-in's `Excel.run`, and the way to raise the events that it listens for. */
export function connect(bridge: Link): { run: Run; raise: Bridge['excelEvent'] } {
  const handlers: Handlers = [];
  return {
    async run(options, work) {
      const { request, unsent } = newContext(bridge, handlers, options);
      const result = await work(request);
      return unsent() > 0 ? misuse(bridge, 'Unsynced', 'A batch ended with steps that were never synced') : result;
    },
    raise(name, args) {
      for (const [event, handler] of handlers) if (event === name) handler(args);
    },
  };
}
