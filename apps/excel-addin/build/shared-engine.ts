// The functions and the pane run in one page. So that Excel loads the engine once, the pane borrows the functions'.
import * as engine from '@woundbook/engine';
import * as sheet from '@woundbook/engine/sheet';
import type { Plugin } from 'rolldown';

const GLOBAL = 'woundbookEngine';
const EXPORTS: Readonly<Record<string, readonly string[]>> = {
  '@woundbook/engine': Object.keys(engine),
  '@woundbook/engine/sheet': Object.keys(sheet),
};

/** For the pane's build. Only the names that it uses are left in its scripts. */
export const borrowEngine: Plugin = {
  name: 'borrow-engine',
  resolveId: (source) => (source in EXPORTS ? `\0${source}` : null),
  load: (id) =>
    EXPORTS[id.slice(1)]
      ?.map((name) => `export const ${name} = /* @__PURE__ */ (() => ${GLOBAL}.${name})();`)
      .join('\n'),
};

/** Source for the functions' build, which lends what these scripts borrow and no more. */
export function lendingTo(scripts: readonly string[]): string {
  const borrowed = new Set(scripts.join().match(new RegExp(`(?<=${GLOBAL}\\.)\\w+`, 'g')));
  const imports = Object.entries(EXPORTS).map(([source, names], at) => ({
    line: `import * as module${at} from '${source}';`,
    lent: names.filter((name) => borrowed.has(name)).map((name) => `${name}: module${at}.${name}`),
  }));
  return `${imports.map(({ line }) => line).join('')} globalThis.${GLOBAL} = { ${imports.flatMap(({ lent }) => lent).join()} };`;
}
