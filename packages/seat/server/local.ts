import type { Server } from 'node:http';
import { join } from 'node:path';
import { addLocalRelay, type LocalOptions } from '@woundbook/relay';

/** The built page that phones are served. */
export const SEAT_PAGE = join(import.meta.dirname, '../dist');

/** Lets the tracker on this localhost server invite players from the local network. */
export function welcomePlayers(server: Server, options?: Omit<LocalOptions, 'page'>): void {
  addLocalRelay(server, { page: SEAT_PAGE, ...options });
}
