// What a tracker and a phone say to the relay. What they say to each other is text that the relay never reads.

export const RELAY_LIMITS = {
  tables: 500,
  /** Phones connected to one table, admitted or not. */
  seats: 20,
  /** Characters in one message. */
  fromSeat: 8000,
  toSeat: 200_000,
  /** Messages in `rateSeconds`. Each counts once for every 1,000 characters that it begins. */
  seatRate: 50,
  gmRate: 10_000,
  rateSeconds: 5,
} as const;

/** The table's code, which is in the players' link, is a hash of the GM's secret. A seat's id is one of its key. */
export type Credentials = { readonly secret: string } | { readonly table: string; readonly key: string };

/** Why the relay turns a connection away. */
export const REFUSALS = {
  origin: 'This relay does not serve pages from this address.',
  credentials: 'This link is not whole. Ask the GM for it again.',
  tables: 'This relay has no room for another table.',
  seats: 'This table is full.',
  absent: "The GM's tracker is not connected. This follows it again when it is.",
} as const;

export interface Opened {
  readonly table: string;
  /** Where phones find the players' page, if that is not the relay's own address. */
  readonly addresses?: readonly string[];
}

export interface FromRelay {
  opened(opened: Opened): void;
  /** To the GM. */
  said(seat: string, text: string): void;
  left(seat: string): void;
  /** To a seat. */
  told(text: string): void;
  ended(): void;
  /** The same secret or key has connected again from elsewhere. */
  replaced(): void;
}

export interface ToRelay {
  /** From a seat. */
  say(text: string): void;
  /** From the GM. */
  tell(seat: string, text: string): void;
  end(): void;
}

/** 128 random bits. A page on plain HTTP has no `randomUUID`. */
export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For socket.io's client, given the address of a relay or of a page that it serves. */
export function connection(address: string, auth: Credentials) {
  const { origin, pathname } = new URL('relay/', address);
  const options = { path: pathname, auth, transports: ['websocket'], forceNew: true, reconnectionDelayMax: 2000 };
  return [origin, options] as const;
}
