import { lazy, mount, type Home } from '@woundbook/tracker';
import { render } from 'preact';
import type { Run } from '../office/cells.ts';
import { Outdated, type Incomplete } from '../office/read.ts';
import { OfficeStore } from '../office/store.ts';
import { formulaViews } from './formula-views.tsx';
import { SITE } from './settings.ts';

const CreateView = lazy(async () => (await import('./create-view.tsx')).CreateView);
const UpgradeView = lazy(async () => (await import('./upgrade-view.tsx')).UpgradeView);
const FiguresView = lazy(async () => (await import('./figures-view.tsx')).FiguresView);
const root = document.querySelector('#pane')!;
const run: Run = (options, batch) => Excel.run(options, batch);

/** Excel's theme where it tells of one, and the system's on the web, where it does not. */
function followTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    const theme: Partial<Office.OfficeTheme> | undefined = Office.context.officeTheme;
    document.documentElement.dataset.theme = (theme?.isDarkTheme ?? system.matches) ? 'dark' : 'light';
  };
  system.addEventListener('change', apply);
  addEventListener('focus', apply);
  apply();
}

function openPane(): void {
  const keepsUndo = Office.context.requirements.isSetSupported('ExcelApi', '1.20');
  const store = new OfficeStore(run, { onUnopened: showUnopened, keepsUndo });
  const { watch, banner, View } = formulaViews(run);
  const views: Home['views'] = [
    { name: 'My sheet', View: (props) => <FiguresView {...props} run={run} /> },
    { name: 'Campaign', View },
  ];
  // Workbooks share the pane's storage. One that has never been saved has no address to tell it by.
  const players = { campaign: Office.context.document.url || crypto.randomUUID() };

  function showUnopened(why: Incomplete | Outdated): void {
    if (why instanceof Outdated) render(<UpgradeView {...{ run, store }} onUpgraded={showTracker} />, root);
    else render(<CreateView {...{ run, store }} missing={why.missing} rules={why.rules} onWhole={showTracker} />, root);
  }

  function showTracker(): void {
    const session = mount(root, { store, site: SITE, players, banner, views });
    const stop = session.subscribe(() => {
      if (!session.state.campaign) return;
      stop();
      watch();
      // Starting with the workbook binds its formulas, and keeps Snapshot, on nights when the pane is never opened.
      Office.addin.setStartupBehavior(Office.StartupBehavior.load).catch(() => {});
    });
  }

  root.replaceChildren();
  showTracker();
}

followTheme();
openPane();
