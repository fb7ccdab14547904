export { playersView, type PlayersView } from './projection.ts';
export { PlayersScreen } from './screen.tsx';
