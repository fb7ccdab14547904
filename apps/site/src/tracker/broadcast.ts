import type { Session } from '@woundbook/tracker';
import { playersChannel, type PlayersMessage } from './channel.ts';

/** Keeps any players' window on this campaign up to date. Gives the way to stop. */
export function broadcast(session: Session, id: string): () => void {
  const channel = playersChannel(id);
  const post = (message: PlayersMessage) => channel.postMessage(message);
  let sent: unknown;
  function send() {
    const { campaign } = session.state;
    sent = campaign;
    if (campaign) post(campaign.open.playersView());
  }
  const listening = new AbortController();
  channel.onmessage = ({ data }: MessageEvent<PlayersMessage>) => data === 'ask' && send();
  addEventListener('pagehide', () => post('closing'), listening);
  addEventListener('pageshow', send, listening);
  const unsubscribe = session.subscribe(() => session.state.campaign === sent || send());
  return () => {
    unsubscribe();
    listening.abort();
    post('closing');
    channel.close();
  };
}
