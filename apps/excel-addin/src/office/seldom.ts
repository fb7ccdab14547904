// What a fight does not need, which the pane fetches when it is first asked for.
export { addColumns } from './draw.ts';
export { addMonsters, loadLibrary, removeMonsters } from './library.ts';
export { closeNight, findNights, loadNight } from './nights.ts';
export { editRulings } from './rulings.ts';
export { upgradeWorkbook } from './upgrade.ts';
