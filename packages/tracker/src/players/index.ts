// What a seat's page shares with the tracker.
export { Button, Chip, Form, toggled } from '../controls.tsx';
export { typed } from '../entries.ts';
export { stored } from './kept.ts';
export * from './messages.ts';
export * from './screen-channel.ts';
