import type { RuleSetId } from '@woundbook/engine';
import { readOwnSheet, type OwnCreature, type OwnKey, type OwnSheet } from '@woundbook/engine/sheet';
import { Button, Remarks } from '@woundbook/tracker';
import { CheckField, PoolBars } from '@woundbook/ui';
import { headerOf, valueOf, type Book } from '@woundbook/workbook';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { whyFailed, type Run } from '../office/cells.ts';
import { readSelection } from '../office/selection.ts';
import { ownCampaign } from './own-campaign.ts';

interface Props {
  readonly run: Run;
  readonly rules: RuleSetId;
  readonly busy: boolean;
  readonly onCreate: (book: Book) => unknown;
}

const meaningOf = (key: OwnKey) => (key === 'currentHp' ? 'Current HP' : key === 'hp' ? 'Max HP' : headerOf(key));

function withMember<T>(set: ReadonlySet<T>, member: T, isIn: boolean): Set<T> {
  return new Set(isIn ? [...set, member] : [...set].filter((it) => it !== member));
}

/** What was understood, and what each character becomes. The GM may leave out any heading or character. */
function Understood({ sheet, rules, busy, onCreate }: Omit<Props, 'run'> & { sheet: OwnSheet }) {
  const [ignored, setIgnored] = useState<ReadonlySet<string>>(new Set());
  const creatures = sheet.creatures.map(
    (it) => Object.fromEntries(Object.entries(it).filter(([key]) => !ignored.has(key))) as OwnCreature,
  );
  // A row with a Count is several creatures, all alike.
  const statuses = [...new Map(ownCampaign(rules, creatures).creatures.map((it) => [it.row, it])).values()];
  // Among rows that can be read, one that cannot is most often a total or a note.
  const [leftOut, setLeftOut] = useState<ReadonlySet<number>>(
    () => new Set(statuses.some((it) => it.readable) ? statuses.flatMap((it, at) => (it.readable ? [] : at)) : []),
  );
  const chosen = creatures.filter((_, at) => !leftOut.has(at));
  const headings = (Object.entries(sheet.read) as [OwnKey, string][]).filter(([key]) => key !== 'name');

  return (
    <>
      <h3>What is read</h3>
      <div class="chips" style={{ columnGap: '1rem' }}>
        {headings.map(([key, heading]) => (
          <CheckField checked={!ignored.has(key)} onChecked={(on) => setIgnored(withMember(ignored, key, !on))}>
            {heading.replace(/:$/, '').toLowerCase() === meaningOf(key).toLowerCase()
              ? meaningOf(key)
              : `${heading} as ${meaningOf(key)}`}
          </CheckField>
        ))}
      </div>
      <Remarks kind="aside" texts={[sheet.unread.length > 0 ? `Not read: ${sheet.unread.join(', ')}.` : undefined]} />
      <Remarks kind="problem" texts={sheet.doubts} />
      <h3>What they become</h3>
      {statuses.map((status, at) => (
        <div class="panel stack" role="group" aria-label={creatures[at]!.name}>
          <CheckField checked={!leftOut.has(at)} onChecked={(on) => setLeftOut(withMember(leftOut, at, !on))}>
            <b>{creatures[at]!.name}</b>
          </CheckField>
          <div class="wb-pools">
            <PoolBars pools={status.pools} />
          </div>
          <Remarks kind="aside" texts={status.notes} />
          <Remarks
            kind="problem"
            texts={status.remarks.flatMap(({ code, message }) => (code === 'to-do' ? [] : message))}
          />
        </div>
      ))}
      <p class="aside">
        They are copied to a new Roster sheet, where you can fill in whatever is missing. Afterwards, the My sheet tab
        can make your own cells follow the log.
      </p>
      <Button
        class="primary"
        off={busy || chosen.length === 0}
        onPress={() => onCreate(ownCampaign(rules, chosen).book)}
      >
        Create it from these
      </Button>
    </>
  );
}

/** Starts a campaign from the characters that a GM already keeps. `children` is the other way to start one. */
export function OwnSheetForm({ run, children, ...rest }: Props & { children: ComponentChildren }) {
  const [found, setFound] = useState<{ address?: string; sheet?: OwnSheet; failure?: string; reads: number }>({
    reads: 0,
  });

  async function read() {
    const reads = found.reads + 1;
    try {
      const { address, cells } = await run({}, readSelection);
      const sheet = valueOf(readOwnSheet(cells));
      // A roster past a limit is refused here, where the cause can be shown.
      ownCampaign(rest.rules, sheet.creatures);
      setFound({ address, sheet, reads });
    } catch (thrown) {
      setFound({ failure: `Not read. ${whyFailed(thrown)}`, reads });
    }
  }

  return (
    <div class="stack">
      <p>Already keep your characters in this workbook? Select them, with their headings.</p>
      <Button onPress={read}>Use my sheet</Button>
      <div role="status">
        <Remarks kind="problem" texts={[found.failure]} />
        <Remarks kind="aside" texts={[found.address && `From ${found.address}.`]} />
      </div>
      {found.sheet ? (
        <>
          <Understood key={found.reads} sheet={found.sheet} {...rest} />
          <Button class="quiet" onPress={() => setFound({ reads: found.reads })}>
            Start without them
          </Button>
        </>
      ) : (
        <>
          <p>Or start afresh.</p>
          {children}
        </>
      )}
    </div>
  );
}
