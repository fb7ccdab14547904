// These bring ExcelTS with them, so a page imports them only when a file is opened or saved.
export { readCampaignFile } from './read.ts';
export { writeCampaignFile } from './write.ts';
