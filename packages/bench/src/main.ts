import { arch, cpus, platform } from 'node:os';
import { benchAdventure } from './adventure.ts';
import { benchBrowser } from './browser.ts';
import { benchCalculators } from './calculators.ts';
import { benchDice } from './dice.ts';
import { benchFiles } from './files.ts';
import { benchGrowth, benchRolls, serveEveryUse } from './functions.ts';
import { benchImport } from './import.ts';
import { benchLogs } from './logs.ts';
import { benchOdds } from './odds.ts';
import { benchHistoryGrowth, benchOpenCampaign } from './open-campaign.ts';
import { benchPane } from './pane.ts';
import { benchPhones } from './phones.ts';

const PARTS: Record<string, () => Promise<void>> = {
  dice: benchDice,
  rolls: benchRolls,
  logs: benchLogs,
  import: benchImport,
  files: benchFiles,
  open: benchOpenCampaign,
  history: benchHistoryGrowth,
  odds: benchOdds,
  growth: benchGrowth,
  pane: benchPane,
  browser: benchBrowser,
  phones: benchPhones,
  calculators: benchCalculators,
  adventure: benchAdventure,
};

const names = Object.keys(PARTS);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". The parts are: ${names.join(', ')}.`);

console.log(`Node ${process.version}, ${platform()} ${arch()}, ${cpus().length} cores`);
await serveEveryUse();
for (const name of wanted.length > 0 ? wanted : names) await PARTS[name]?.();
