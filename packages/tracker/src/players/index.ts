export { PlayersScreen } from './screen.tsx';
