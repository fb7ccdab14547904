import { SelectField, TextField } from '@woundbook/ui';
import { generate } from 'lean-qr';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Dialog, Form, OutLink, Remarks } from '../controls.tsx';
import { stored } from './kept.ts';
import type { RelayLine } from './lines.ts';
import { Knocks, Seated } from './seats.tsx';
import type { Table } from './table.ts';

const builtIn = () => `${location.origin}/`;

/** With or without its `https://` and its last slash. Plain HTTP would show the GM's secret to the network. */
function readRelay(text: string): string | undefined {
  const written = text.trim();
  try {
    const { origin, pathname, protocol, hostname } = new URL(written.includes('://') ? written : `https://${written}`);
    const isSafe = protocol === 'https:' || (protocol === 'http:' && /^(localhost|127(\.\d+){3})$/.test(hostname));
    return isSafe ? origin + pathname.replace(/\/*$/, '/') : undefined;
  } catch {
    return undefined;
  }
}

function Invitation({ links }: { links: readonly string[] }) {
  const [chosen, setChosen] = useState('');
  const link = links.includes(chosen) ? chosen : links[0]!;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => generate(link).toCanvas(canvas.current!, { off: [255, 255, 255, 255] }), [link]);
  return (
    <>
      <canvas ref={canvas} class="qr" role="img" aria-label="The players' link as a QR code" />
      <p class="players-link">
        <OutLink href={link}>{link}</OutLink>
      </p>
      <p class="aside">
        Players scan it or open it{link.startsWith('http:') && ' on the same Wi-Fi'}, and pick a character. They see no
        more until you admit them.
      </p>
      {links.length > 1 && (
        <SelectField
          label="If phones cannot reach it, try another address"
          value={link}
          onValue={setChosen}
          choices={links.map((it) => [it, new URL(it).hostname] as const)}
        />
      )}
    </>
  );
}

function RelayForm({ line }: { line: RelayLine }) {
  const [text, setText] = useState(stored('relay') ?? '');
  const [problem, setProblem] = useState<string>();

  function connect() {
    const relay = text.trim() ? readRelay(text) : '';
    setProblem(relay === undefined ? 'Type an address that starts with https://.' : undefined);
    if (relay === undefined) return;
    stored('relay', relay);
    line.invite(relay || builtIn());
  }

  return (
    <Form onSubmit={connect}>
      <div class="row">
        <TextField label="Relay's address" placeholder="Blank uses this site's own" value={text} onValue={setText} />
        <button>Connect</button>
      </div>
      <Remarks kind="problem" texts={[problem]} />
    </Form>
  );
}

interface Props {
  readonly site: string;
  readonly table: Table;
  readonly line: RelayLine;
  readonly onClose: () => void;
}

export function InviteDialog({ site, table, line, onClose }: Props) {
  const { status } = line;
  useLayoutEffect(() => {
    if (line.status.is === 'elsewhere') line.resume();
    if (!line.inUse) line.invite(stored('relay') ?? builtIn());
  }, []);
  const links = status.is === 'open' ? status.links : [];
  const isLost = status.is === 'down' || (status.is === 'open' && links.length === 0);

  function end() {
    line.end();
    onClose();
  }

  return (
    <Dialog title="Invite players" onClose={onClose}>
      {status.is === 'connecting' && <p class="aside">Opening the table…</p>}
      {links.length > 0 && <Invitation links={links} />}
      {status.is === 'open' && isLost && (
        <p class="problem">This computer is on no local network. Join the players' Wi-Fi, then press Connect.</p>
      )}
      {status.is === 'down' && (
        <>
          <p class="problem">{status.refusal ?? 'No relay answers, and phones need one.'}</p>
          <p>
            For one room, run Woundbook on your own computer with <code>npm start</code>, which has a relay built in.
            For an online game, run <code>npm run relay -- {location.origin}</code> behind an HTTPS host, and give its
            address here. <OutLink href={`${site}manual/players/`}>The manual has the steps.</OutLink>
          </p>
        </>
      )}
      {links.length > 0 && table.characters.length === 0 && (
        <p class="problem">Nobody here has Party as their Side, so players can only watch. Set it under Creatures.</p>
      )}
      <Knocks table={table} />
      <Seated table={table} />
      {line.inUse && <Button onPress={end}>End the table</Button>}
      <details open={isLost}>
        <summary>Playing online</summary>
        <RelayForm line={line} />
      </details>
    </Dialog>
  );
}
