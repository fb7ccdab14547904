import type { PlayersView } from '@woundbook/engine';
import { seatSheets, weighProposal, type Proposal, type SeatSheet } from '@woundbook/engine/sheet';
import { newSecret, RELAY_LIMITS } from '@woundbook/relay/protocol';
import { valueOf } from '@woundbook/workbook';
import { freshSeed } from '../rolling.ts';
import type { CampaignState } from '../session/campaign.ts';
import type { Session } from '../session/session.ts';
import { describe, readSync, SEAT_LIMITS, versionOf } from './messages.ts';
import type { Ask, Request, SeatState, Sync, Verdict } from './messages.ts';

/** What the GM has granted a seat. */
export interface Place {
  readonly player: string;
  /** Blank for one who only watches. */
  readonly character: string;
  /** Its checks and initiative go straight in. */
  readonly trusted: boolean;
}

/** All of a seat that outlives a reload of the tracker. */
export interface KeptSeat {
  readonly id: string;
  place?: Place | undefined;
  settled: number;
  verdict?: Verdict | undefined;
}

export interface Seat extends KeptSeat {
  /** Oldest first. Only the first can be settled. */
  waiting: Request[];
  /** Its first request is being stored. */
  busy?: boolean;
  /** Absent while it is not connected. */
  send?: ((text: string) => void) | undefined;
  told?: string;
  count: number;
}

type Answered = (total: number, player: string) => void;

/** The GM's side of every seat. It decides what each is told and what each may ask, whatever carries the messages. */
export class Table {
  readonly seats = new Map<string, Seat>();
  readonly #session: Session;
  readonly #run: string;
  readonly #listeners = new Set<() => void>();
  readonly #asks = new Map<string, Ask & { answered: Answered }>();
  /** Initiative that came before its fight. */
  readonly #early = new Map<string, readonly [total: number, player: string]>();
  #known: { campaign: CampaignState; names: string; view: PlayersView; sheets: SeatSheet[] } | undefined;
  readonly stop: () => void;

  constructor(session: Session, run = newSecret()) {
    this.#session = session;
    this.#run = run;
    let { campaign } = session.state;
    this.stop = session.subscribe(() => {
      if (campaign === session.state.campaign) return;
      campaign = session.state.campaign;
      if (campaign?.fight) this.#early.clear();
      this.#publish();
    });
  }

  /** It is called when the seats change, and not when the campaign does. */
  subscribe(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  /** Those whom a seat may play. */
  get characters(): string[] {
    return this.#projection()?.view.creatures.flatMap(({ name, pools }) => (pools ? name : [])) ?? [];
  }

  restore(kept: KeptSeat, send?: Seat['send']): Seat {
    const seat = { ...kept, send, waiting: [], count: 0 };
    this.seats.set(seat.id, seat);
    this.#changed();
    return seat;
  }

  hear(id: string, text: string, send: NonNullable<Seat['send']>): void {
    const sync = readSync(text);
    if (!sync) return;
    const seat = this.seats.get(id) ?? this.restore({ id, settled: 0 });
    const arrived = !seat.send;
    seat.send = send;
    const { count, waiting } = seat;
    const answered = this.#answer(seat, sync.answer);
    for (const request of sync.requests)
      if (request.number > (seat.waiting.at(-1)?.number ?? seat.settled) && seat.waiting.length < SEAT_LIMITS.waiting)
        seat.waiting = [...seat.waiting, request];
    if (seat.waiting[0] !== waiting[0]) this.#takeUp(seat);
    if (arrived || answered || seat.waiting !== waiting) this.#changed();
    if (seat.count === count && sync.has !== versionOf({ run: this.#run, count })) this.#send(seat);
  }

  left(id: string): void {
    const seat = this.seats.get(id);
    if (seat?.place) seat.send = undefined;
    else this.seats.delete(id);
    this.#changed();
  }

  /** Without a place, the seat is ended. Whatever it had proposed was for the character that it had. */
  setPlace(seat: Seat, place: Place | undefined): void {
    if (place?.character !== seat.place?.character && seat.waiting[0] && seat.place)
      Object.assign(seat, { settled: seat.waiting.at(-1)!.number, verdict: 'declined', waiting: [] });
    seat.place = place;
    if (!place && !seat.send) this.seats.delete(seat.id);
    this.#changed();
  }

  forget(seat: Seat): void {
    this.seats.delete(seat.id);
    this.#changed();
  }

  decline(seat: Seat): void {
    if (seat.waiting[0] && !seat.busy) this.#settle(seat, seat.waiting[0], 'declined');
  }

  /** Admits the seat, or logs its first proposal as one entry. `seed` rolls the dice that the proposal lacks. */
  async accept(seat: Seat, seed = freshSeed(), changed?: Proposal): Promise<void> {
    const [request] = seat.waiting;
    if (!request || seat.busy) return;
    const body = changed ?? request.body;
    if (body.kind === 'join') seat.place = { player: body.player, character: body.character, trusted: false };
    else if (body.kind === 'initiative' && this.isEarly(seat)) this.#keepInitiative(seat.place!, body.total);
    else if (!(await this.#log(seat, body, seed))) return this.#changed();
    this.#settle(seat, request, changed ? 'changed' : 'accepted');
  }

  /** Its initiative would be for a fight that has yet to start. */
  isEarly({ place }: Seat): boolean {
    return !this.#session.state.campaign?.fight || this.#asks.get(place!.character)?.what === 'initiative';
  }

  hasPhone(character: string): boolean {
    return [...this.seats.values()].some(({ place, send }) => send && place?.character === character);
  }

  /** Asks a character's player for a roll. Gives the way to stop asking. */
  ask(character: string, what: string, answered: Answered): () => void {
    const ask = { id: newSecret(), what, answered };
    this.#asks.set(character, ask);
    this.#publish();
    return () => {
      if (this.#asks.get(character) === ask) this.#asks.delete(character);
      this.#publish();
    };
  }

  earlyInitiative(character: string): readonly [total: number, player: string] | undefined {
    return this.#early.get(character);
  }

  #keepInitiative({ character, player }: Place, total: number): void {
    this.#early.set(character, [total, player]);
    const ask = this.#asks.get(character);
    if (ask?.what === 'initiative') ask.answered(total, player);
  }

  #answer({ place }: Seat, answer: Sync['answer']): boolean {
    const ask = place && this.#asks.get(place.character);
    if (!ask || ask.id !== answer?.ask) return false;
    if (ask.what !== 'initiative' && (answer.total < 1 || answer.total > 20)) return false;
    this.#asks.delete(place.character);
    ask.answered(answer.total, place.player);
    return true;
  }

  async #log(seat: Seat, proposal: Proposal, seed: string): Promise<boolean> {
    const { player, character } = seat.place!;
    seat.busy = true;
    this.#changed();
    const rows = ({ open }: CampaignState) => valueOf(weighProposal(open, character, proposal, seed)).entries;
    const logged = await this.#session.log(rows, `${character} (${player}) ${describe(proposal)}`);
    seat.busy = false;
    return logged;
  }

  #settle(seat: Seat, { number }: Request, verdict: Verdict): void {
    seat.settled = Math.max(seat.settled, number);
    seat.verdict = verdict;
    seat.waiting = seat.waiting.filter((it) => it.number > number);
    this.#takeUp(seat);
    this.#changed();
  }

  /** Deals with the seat's first request, if that needs no word from the GM. */
  #takeUp(seat: Seat): void {
    const [{ place, waiting }, { campaign }] = [seat, this.#session.state];
    const body = waiting[0]?.body;
    if (!body) return;
    if (body.kind === 'join' ? place : !place?.character) return this.decline(seat);
    if (!place?.trusted || !campaign || (body.kind !== 'due' && body.kind !== 'initiative')) return;
    // After the first round, a new initiative is a change of order, which is the GM's to allow.
    const isRoutine =
      body.kind === 'due'
        ? this.#stateOf(seat)?.sheet?.owes.some(({ name, choice }) => name === body.name && !choice)
        : (campaign.fight?.round ?? 1) === 1;
    const seed = freshSeed();
    if (isRoutine && weighProposal(campaign.open, place.character, body, seed).ok) void this.accept(seat, seed);
  }

  #projection() {
    const { campaign } = this.#session.state;
    if (!campaign) return undefined;
    const played = [...this.seats.values()].flatMap(({ place, send }) => (send && place?.character) || []);
    const names = JSON.stringify(played);
    if (this.#known?.campaign !== campaign || this.#known.names !== names)
      this.#known = { campaign, names, view: campaign.open.playersView(), sheets: seatSheets(campaign.open, played) };
    return this.#known;
  }

  #stateOf({ place, settled, verdict }: Seat): SeatState | undefined {
    const known = this.#projection();
    if (!known) return undefined;
    if (!place) return { settled, verdict, characters: this.characters };
    const sheet = known.sheets.find(({ name }) => name === place.character);
    const ask = sheet && this.#asks.get(sheet.name);
    return { settled, verdict, view: known.view, sheet, ask: ask && { id: ask.id, what: ask.what } };
  }

  /** A seat is sent nothing unless its own state differs, so even the number of messages tells it no secret. */
  #publish(): void {
    for (const seat of this.seats.values()) {
      const state = seat.send && this.#stateOf(seat);
      if (!state) continue;
      let told = JSON.stringify(state);
      if (told.length > RELAY_LIMITS.toSeat - 100) told = JSON.stringify({ ...state, view: undefined, tooLarge: true });
      if (told === seat.told) continue;
      seat.told = told;
      seat.count += 1;
      this.#send(seat);
    }
  }

  #send({ send, told, count }: Seat): void {
    if (told) send?.(`{"run":"${this.#run}","count":${count},"state":${told}}`);
  }

  #changed(): void {
    this.#publish();
    for (const changed of this.#listeners) changed();
  }
}
