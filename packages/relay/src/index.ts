export { addLocalRelay, serveAlone, type LocalOptions } from './servers.ts';
