import {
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
import { createUniver, defaultTheme, LocaleType, type FUniver } from '@univerjs/presets';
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

const isDark = () => document.documentElement.dataset.theme === 'dark';

/** A bare grid: the page supplies the formula bar and the sheet tabs, which a screen reader can use. */
export function startUniver(container: HTMLElement, touch: boolean): FUniver {
  const preset = UniverSheetsCorePreset({
    container,
    header: false,
    toolbar: false,
    formulaBar: false,
    footer: false,
    disableAutoFocus: true,
    sheets: { disableForceStringAlert: true, disableForceStringMark: true },
  });
  const { univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: enUS },
    darkMode: isDark(),
    theme: { ...defaultTheme, primary: defaultTheme.red },
    presets: [touch ? { ...preset, plugins: preset.plugins.map(forTouch) } : preset],
  });
  new MutationObserver(() => univerAPI.toggleDarkMode(isDark())).observe(document.documentElement, {
    attributeFilter: ['data-theme'],
  });
  return univerAPI;
}
