import { connection, newSecret, type FromRelay, type ToRelay } from '@woundbook/relay/protocol';
import { stored, type Request } from '@woundbook/tracker/players';
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { io, type Socket } from 'socket.io-client';
import { Phone } from './phone.tsx';
import { Seating, SYNC_MS } from './seating.ts';

const RECONNECTING = 'Not connected. Trying again…';

const table = location.hash.slice(1);
const kept = JSON.parse(stored(`seat ${table}`) ?? '{}') as { key?: string; requests?: Request[] };
const key = kept.key ?? newSecret();
const socket: Socket<FromRelay, ToRelay> = io(...connection(location.href, { table, key }));
// What is said while the line is down is not queued, since the next sync says it again.
const seating = new Seating((text) => socket.connected && socket.emit('say', text), draw, kept.requests);
let trouble = 'Connecting…';
/** It no longer tries to connect. */
let stopped = false;
let redraw: (fresh: object) => void = () => {};

function draw(): void {
  if (!stopped) stored(`seat ${table}`, JSON.stringify({ key, requests: seating.requests }));
  redraw({});
}

/** Calling `render` for each change would hand out the ids of fields afresh. */
function Page() {
  [, redraw] = useState({});
  return <Phone seating={seating} trouble={seating.live ? undefined : trouble} />;
}

function lose(why: string): void {
  if (!stopped) trouble = why;
  seating.lose();
}

function stop(why: string): void {
  [trouble, stopped] = [why, true];
  seating.state = undefined;
  seating.lose();
}

socket.on('connect', () => seating.sync());
socket.on('told', (text) => seating.hear(text));
socket.on('disconnect', () => lose(RECONNECTING));
socket.on('connect_error', ({ message }) => lose(socket.active ? RECONNECTING : message));
socket.on('replaced', () => stop('This seat is open in another tab. Reload to have it here.'));
socket.on('ended', () => {
  stop('The GM has ended this table.');
  stored(`seat ${table}`, '');
});

setInterval(() => {
  if (socket.connected) seating.sync();
  else if (!socket.active && !stopped) socket.connect();
}, SYNC_MS);
// A phone that has slept can be left with a dead socket that looks open.
document.addEventListener('visibilitychange', () => document.hidden || stopped || socket.disconnect().connect());
addEventListener('hashchange', () => location.reload());

const light = matchMedia('(prefers-color-scheme: light)');
const followTheme = () => (document.documentElement.dataset.theme = light.matches ? 'light' : 'dark');
light.addEventListener('change', followTheme);
followTheme();
render(<Page />, document.body);
