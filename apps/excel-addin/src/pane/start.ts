// taskpane.js. It imports nothing, so it runs even when a deploy has removed the scripts that it names.

/** What was built with this script: the stamp on functions.js, the pane's first script, and all its others. */
declare const SCRIPTS: { readonly stamp: string; readonly first: string; readonly later: readonly string[] };
declare const woundbookStamp: string | undefined;

/** These keep their names from build to build, so a cache may hold any of them from an earlier one. */
const UNHASHED = ['functions.js', 'taskpane.js', 'taskpane.css'];

/** Leaves the network to the pane's first reads. */
const LATER_DELAY = 1000;

const advise = () => document.querySelector('#advice')?.classList.remove('waiting');

const load = (file: string): Promise<unknown> => import(/* @vite-ignore */ `./${file}`);

/** The page keeps a script that it has fetched for as long as it lives, whatever the server then has. */
function preload(href: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href, onload, onerror }),
    ),
  );
}

/** Gets past the cache and starts again, unless this is already a second start. */
async function startAfresh(): Promise<void> {
  await Promise.all(UNHASHED.map(async (file) => (await fetch(file, { cache: 'reload' })).blob()));
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'reload') advise();
  else location.reload();
}

async function start(): Promise<void> {
  if (typeof Office === 'undefined') return advise();
  if (typeof woundbookStamp === 'undefined' || woundbookStamp !== SCRIPTS.stamp) return startAfresh();
  preload(SCRIPTS.first).catch(() => {});
  if ((await Office.onReady()).host !== Office.HostType.Excel) return advise();
  await load(SCRIPTS.first);
  // Excel keeps this page for as long as the workbook is open, even with the pane closed, and that may outlast a deploy.
  await new Promise((resolve) => setTimeout(resolve, LATER_DELAY));
  // Safari 16 cannot fetch a script without running it.
  const canPreload = document.createElement('link').relList.supports('modulepreload');
  await Promise.all(SCRIPTS.later.map(canPreload ? preload : load));
}

void start().catch(startAfresh).catch(advise);
