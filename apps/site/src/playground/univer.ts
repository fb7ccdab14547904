import {
  CalculationMode,
  DISABLE_AUTO_FOCUS_KEY,
  MobileSelectionControl,
  UniverDocsMobileUIPlugin,
  UniverDocsUIPlugin,
  UniverMobileUIPlugin,
  UniverSheetsCorePreset,
  UniverSheetsFormulaMobileUIPlugin,
  UniverSheetsFormulaUIPlugin,
  UniverSheetsMobileUIPlugin,
  UniverSheetsNumfmtMobileUIPlugin,
  UniverSheetsNumfmtUIPlugin,
  UniverSheetsUIPlugin,
  UniverUIPlugin,
} from '@univerjs/preset-sheets-core';
import enUS from '@univerjs/preset-sheets-core/locales/en-US';
import { createUniver, defaultTheme, IContextService, LocaleType } from '@univerjs/presets';
import '@univerjs/preset-sheets-core/lib/index.css';

/** Only these plugins let a finger scroll the grid. */
const FOR_TOUCH = new Map<unknown, unknown>([
  [UniverUIPlugin, UniverMobileUIPlugin],
  [UniverDocsUIPlugin, UniverDocsMobileUIPlugin],
  [UniverSheetsUIPlugin, UniverSheetsMobileUIPlugin],
  [UniverSheetsNumfmtUIPlugin, UniverSheetsNumfmtMobileUIPlugin],
  [UniverSheetsFormulaUIPlugin, UniverSheetsFormulaMobileUIPlugin],
]);

const forTouch = <Plugin>(plugin: Plugin): Plugin =>
  (Array.isArray(plugin) ? [forTouch(plugin[0]), plugin[1]] : (FOR_TOUCH.get(plugin) ?? plugin)) as Plugin;

// A selection's handles take every tap within 20 pixels of them, which covers a narrow cell beside it.
// Univer narrows them to the dot that it draws where it finds a widget underneath, so it always finds one.
Object.assign(MobileSelectionControl.prototype, { _isCellWidgetHit: () => true });

/** Where Univer puts its menus and hints, outside the grid. */
const PORTALS = 'body > div[dir]';
const UNIVERS_OWN = `${PORTALS}, [data-u-comp]`;

const isDark = () => document.documentElement.dataset.theme === 'dark';

/** Univer takes typing only while it may also seize the focus, so it may do that only while the reader is in the grid. */
function shareFocus(container: HTMLElement, context: IContextService): void {
  const follow = ({ target }: Event) => {
    const inGrid = target instanceof Element && (container.contains(target) || target.closest(UNIVERS_OWN) !== null);
    context.setContextValue(DISABLE_AUTO_FOCUS_KEY, !inGrid);
  };
  for (const event of ['pointerdown', 'focusin']) addEventListener(event, follow, { capture: true });
}

/** Univer expects a page to itself. Tab would go to its canvas first and never leave, so a keyboard uses the bar. */
function fitIn(container: HTMLElement): void {
  for (const canvas of container.querySelectorAll<HTMLElement>('canvas[tabindex="1"]')) canvas.tabIndex = -1;
  for (const [at, portal] of document.querySelectorAll(PORTALS).entries()) {
    portal.setAttribute('role', 'region');
    portal.setAttribute('aria-label', `Spreadsheet pop-up ${at + 1}`);
  }
  for (const toasts of document.querySelectorAll('section[aria-label^="Notifications"]'))
    toasts.removeAttribute('aria-label');
}

/** A bare grid: the page supplies the formula bar and the sheet tabs, which a screen reader can use. */
export function startUniver(container: HTMLElement, touch: boolean) {
  const preset = UniverSheetsCorePreset({
    container,
    header: false,
    toolbar: false,
    formulaBar: false,
    footer: false,
    disableAutoFocus: true,
    formula: { initialFormulaComputing: CalculationMode.FORCED },
    sheets: { disableForceStringAlert: true, disableForceStringMark: true },
  });
  const { univer, univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: enUS },
    darkMode: isDark(),
    theme: { ...defaultTheme, primary: defaultTheme.red },
    presets: [touch ? { ...preset, plugins: preset.plugins.map(forTouch) } : preset],
  });
  new MutationObserver(() => univerAPI.toggleDarkMode(isDark())).observe(document.documentElement, {
    attributeFilter: ['data-theme'],
  });
  const injector = univer.__getInjector();
  if (!touch) shareFocus(container, injector.get(IContextService));
  new MutationObserver(() => fitIn(container)).observe(document.body, { childList: true, subtree: true });
  return { api: univerAPI, injector };
}
