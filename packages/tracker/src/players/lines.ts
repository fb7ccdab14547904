// The two ways that the tracker reaches its seats.
import { connection, newSecret, type FromRelay, type Opened, type ToRelay } from '@woundbook/relay/protocol';
import { io, type Socket } from 'socket.io-client';
import { keepTable, keptTable, type KeptTable } from './kept.ts';
import { screenChannel, type ScreenMessage } from './screen-channel.ts';
import type { Seat, Table } from './table.ts';

const SCREEN = 'screen';

/** Seats the players' view of this device, with no character. Gives the way to stop. */
export function seatScreen(table: Table, campaign: string): () => void {
  const channel = screenChannel(campaign);
  const post = (message: ScreenMessage) => channel.postMessage(message);
  const send = (told: string) => post({ told });
  const closing = () => post('closing');
  table.restore({ id: SCREEN, settled: 0, place: { player: '', character: '', trusted: false } }, send);
  channel.onmessage = ({ data }: MessageEvent<ScreenMessage>) =>
    data !== 'closing' && 'say' in data && table.hear(SCREEN, data.say, send);
  addEventListener('pagehide', closing);
  return () => {
    removeEventListener('pagehide', closing);
    closing();
    channel.close();
  };
}

export const phonesAt = (table: Table): Seat[] => [...table.seats.values()].filter(({ id }) => id !== SCREEN);

export type LineStatus =
  | { readonly is: 'closed' | 'connecting' | 'elsewhere' }
  | { readonly is: 'open'; readonly links: readonly string[] }
  | { readonly is: 'down'; readonly refusal?: string | undefined };

/** The table's line to a relay. Nothing ever waits for it. */
export class RelayLine {
  status: LineStatus = { is: 'closed' };
  readonly #table: Table;
  readonly #campaign: string;
  readonly #changed: () => void = () => {};
  #open: (Omit<KeptTable, 'seats'> & { socket: Socket<FromRelay, ToRelay>; reached: boolean }) | undefined;

  constructor(table: Table, campaign: string, changed: () => void) {
    this.#table = table;
    this.#campaign = campaign;
    table.subscribe(() => this.#keep());
    this.resume();
    this.#changed = changed;
  }

  /** A table has been opened and not ended, though its relay may be out of reach. */
  get inUse(): boolean {
    return this.#open?.reached ?? false;
  }

  /** Takes up a table that was open before a reload, or in another tab. */
  resume(): void {
    const kept = keptTable(this.#campaign);
    this.#clear();
    for (const seat of kept?.seats ?? []) this.#table.restore(seat);
    if (kept) this.#connect(kept, true);
  }

  invite(relay: string): void {
    const secret = this.#open?.relay === relay ? this.#open.secret : undefined;
    // No relay is ever given the secret of a table on another.
    if (!secret) this.end();
    this.#connect({ relay, secret: secret ?? newSecret() }, this.inUse);
  }

  end(): void {
    if (this.#open?.socket.connected) this.#open.socket.emit('end');
    keepTable(this.#campaign, undefined);
    this.#clear();
  }

  /** Leaves the table to be resumed. */
  hangUp(): void {
    const socket = this.#open?.socket.off();
    this.#open = undefined;
    // The relay deals with an `end` a moment after it arrives, and only while its sender is connected.
    setTimeout(() => socket?.disconnect(), socket?.connected ? 200 : 0);
  }

  #clear(): void {
    this.hangUp();
    for (const seat of phonesAt(this.#table)) this.#table.forget(seat);
    this.#set({ is: 'closed' });
  }

  #connect({ relay, secret }: Omit<KeptTable, 'seats'>, reached: boolean): void {
    this.#open?.socket.off().disconnect();
    const socket: Socket<FromRelay, ToRelay> = io(...connection(relay, { secret }));
    const open = (this.#open = { relay, secret, socket, reached });
    this.#set({ is: 'connecting' });
    socket.on('opened', ({ table, addresses = [relay] }: Opened) => {
      open.reached = true;
      this.#set({ is: 'open', links: addresses.map((address) => `${address}#${table}`) });
      this.#keep();
    });
    socket.on('said', (id, said) => {
      if (id !== SCREEN) this.#table.hear(id, said, (text) => socket.connected && socket.emit('tell', id, text));
    });
    socket.on('left', (id) => this.#table.left(id));
    socket.on('replaced', () => {
      this.#clear();
      this.#set({ is: 'elsewhere' });
    });
    socket.on('connect_error', ({ message }) => {
      this.#set({ is: 'down', refusal: socket.active ? undefined : message });
      // A site with no relay is asked once.
      if (!open.reached) socket.disconnect();
    });
    socket.on('disconnect', () => {
      for (const { id } of phonesAt(this.#table)) this.#table.left(id);
      this.#set({ is: 'down' });
    });
  }

  #keep(): void {
    if (!this.#open?.reached) return;
    const seats = phonesAt(this.#table).flatMap(({ id, place, settled, verdict }) =>
      place ? { id, place, settled, verdict } : [],
    );
    keepTable(this.#campaign, { secret: this.#open.secret, relay: this.#open.relay, seats });
  }

  #set(status: LineStatus): void {
    this.status = status;
    this.#changed();
  }
}
