import { render } from 'preact';
import { App } from './app.tsx';
import { Session } from './session.ts';

const root = document.querySelector('#pane')!;

/** Excel's theme where it tells of one, and otherwise the system's. */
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

async function start(): Promise<void> {
  const inExcel = typeof Office !== 'undefined' && (await Office.onReady()).host === Office.HostType.Excel;
  if (!inExcel) return document.querySelector('#outside')?.removeAttribute('hidden');
  followTheme();
  root.replaceChildren();
  const session: Session = new Session(() => render(<App session={session} />, root));
  render(<App session={session} />, root);
  await session.start();
}

void start();
