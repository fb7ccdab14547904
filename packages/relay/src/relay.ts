import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders, Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { REFUSALS, RELAY_LIMITS, type FromRelay, type ToRelay } from './protocol.ts';

type Peer = Socket<ToRelay, FromRelay>;

interface Table {
  gm: Peer;
  readonly seats: Map<string, Peer>;
}

/** Who may come in through one server, by the origin of their page. */
export interface Entrance {
  readonly gm?: (origin: string) => boolean;
  readonly seat?: (origin: string, headers: IncomingHttpHeaders) => boolean;
}

export interface Watcher {
  /** A GM has connected. Gives the addresses of the players' page. */
  opened(): Promise<readonly string[]>;
  /** No table is left. Unless the GM `ended` the last, its tracker may only be reloading. */
  emptied(ended: boolean): void;
}

const Secret = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const Hash = v.pipe(v.string(), v.regex(/^[\w-]{22}$/));
const Credentials = v.union([v.strictObject({ secret: Secret }), v.strictObject({ table: Hash, key: Secret })]);
const Say = v.strictTuple([v.literal('say'), v.pipe(v.string(), v.maxLength(RELAY_LIMITS.fromSeat))]);
const Command = v.union([
  v.strictTuple([v.literal('tell'), Hash, v.pipe(v.string(), v.maxLength(RELAY_LIMITS.toSeat))]),
  v.strictTuple([v.literal('end')]),
]);

/** Since codes and ids are worked out and not stored, a relay that restarts has nothing to remember. */
const hash = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 22);

/** A message of the wrong shape ends the connection. One past the rate is dropped, and its sender repeats it. */
function police(peer: Peer, schema: v.GenericSchema, rate: number): void {
  let [since, spent] = [0, 0];
  peer.use((message, pass) => {
    if (!v.is(schema, message)) return void peer.disconnect(true);
    if (Date.now() - since >= RELAY_LIMITS.rateSeconds * 1000) [since, spent] = [Date.now(), 0];
    spent += Math.ceil(String(message.at(-1)).length / 1000) || 1;
    if (spent <= rate) pass();
  });
}

function sendAway(peer: Peer | undefined, why?: 'replaced' | 'ended'): void {
  if (why) peer?.emit(why);
  peer?.disconnect(true);
}

/** Passes text between each GM and the seats at that table. A table lasts as long as its GM is connected. */
export class Relay {
  readonly #tables = new Map<string, Table>();
  readonly #watcher: Watcher | undefined;

  constructor(watcher?: Watcher) {
    this.#watcher = watcher;
  }

  /** Answers at `/relay/` on a server. Closing the result closes that server too. */
  attach(server: HttpServer, entrance: Entrance): Server<ToRelay, FromRelay> {
    const io = new Server<ToRelay, FromRelay>(server, {
      path: '/relay/',
      serveClient: false,
      // Long polling sends no Origin from a page's own site.
      transports: ['websocket'],
      connectTimeout: 10_000,
      // A character takes up to three bytes.
      maxHttpBufferSize: 3 * (entrance.gm ? RELAY_LIMITS.toSeat : RELAY_LIMITS.fromSeat) + 100,
    });
    io.use((peer, next) => {
      const refusal = this.#refusal(peer, entrance);
      next(refusal && new Error(REFUSALS[refusal]));
      if (refusal) setTimeout(() => peer.conn.close());
    });
    io.on('connection', (peer) => {
      // Others may have come or gone since it was let in.
      if (this.#refusal(peer, entrance)) return sendAway(peer);
      const credentials = v.parse(Credentials, peer.handshake.auth);
      if ('secret' in credentials) void this.#host(peer, hash(credentials.secret));
      else this.#seat(peer, this.#tables.get(credentials.table)!, hash(credentials.key));
    });
    return io;
  }

  #refusal({ handshake: { auth, headers } }: Peer, { gm, seat }: Entrance): keyof typeof REFUSALS | undefined {
    if (!v.is(Credentials, auth)) return 'credentials';
    const { origin = '' } = headers;
    if (!('secret' in auth ? gm?.(origin) : seat?.(origin, headers))) return 'origin';
    if ('secret' in auth)
      return this.#tables.size < RELAY_LIMITS.tables || this.#tables.has(hash(auth.secret)) ? undefined : 'tables';
    const seats = this.#tables.get(auth.table)?.seats;
    if (!seats) return 'absent';
    return seats.size < RELAY_LIMITS.seats || seats.has(hash(auth.key)) ? undefined : 'seats';
  }

  async #host(gm: Peer, code: string): Promise<void> {
    const table = this.#tables.get(code) ?? { gm, seats: new Map<string, Peer>() };
    const before = table.gm;
    table.gm = gm;
    this.#tables.set(code, table);
    if (before !== gm) sendAway(before, 'replaced');

    let ended = false;
    police(gm, Command, RELAY_LIMITS.gmRate);
    gm.on('tell', (seat, text) => void table.seats.get(seat)?.emit('told', text));
    gm.on('end', () => {
      ended = true;
      sendAway(gm);
    });
    gm.on('disconnect', () => {
      if (table.gm !== gm) return;
      this.#tables.delete(code);
      for (const seat of table.seats.values()) sendAway(seat, ended ? 'ended' : undefined);
      if (this.#tables.size === 0) this.#watcher?.emptied(ended);
    });
    gm.emit('opened', { table: code, addresses: await this.#watcher?.opened() });
  }

  #seat(seat: Peer, table: Table, id: string): void {
    const before = table.seats.get(id);
    table.seats.set(id, seat);
    sendAway(before, 'replaced');

    police(seat, Say, RELAY_LIMITS.seatRate);
    seat.on('say', (text) => void table.gm.emit('said', id, text));
    seat.on('disconnect', () => {
      if (table.seats.get(id) !== seat) return;
      table.seats.delete(id);
      table.gm.emit('left', id);
    });
  }
}
