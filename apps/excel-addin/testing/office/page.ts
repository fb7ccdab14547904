// Stands in for office.js in the page. The workbook is in another process.
import { connect } from './client.ts';
import type { Bridge } from './protocol.ts';

const bridge = globalThis as unknown as Bridge;
const { run, raise } = connect({
  excelSync: (batch) => bridge.excelSync(batch),
  excelMisuse: (what) => bridge.excelMisuse(what),
});

const office = {
  HostType: { Excel: 'Excel' },
  StartupBehavior: { load: 'Load' },
  // As on the web, there is no `officeTheme`.
  context: {
    document: { url: 'Campaign.xlsx' },
    requirements: { isSetSupported: () => true } satisfies Office.RequirementSetSupport,
  },
  addin: {
    setStartupBehavior: async () => {},
    showAsTaskpane: async () => void (document.documentElement.dataset.broughtUp = 'true'),
  } satisfies Partial<Office.Addin>,
  onReady: async () => ({ host: 'Excel' }),
} satisfies Partial<Record<keyof typeof Office, unknown>>;

bridge.excelFunctions = [];
bridge.excelEvent = raise;
Object.assign(globalThis, {
  Office: office,
  Excel: { run },
  CustomFunctions: { associate: (id: string) => bridge.excelFunctions.push(id) },
});
