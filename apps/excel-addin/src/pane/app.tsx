import type { FunctionComponent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CampaignView, RepairButton } from './campaign-view.tsx';
import type { ViewProps } from './controls.tsx';
import { CreateView } from './create-view.tsx';
import { DangerView } from './danger-view.tsx';
import { FightView } from './fight/fight-view.tsx';
import { RestView } from './rest-view.tsx';
import { RosterView } from './roster-view.tsx';
import type { Session } from './session.ts';

const VIEWS: Readonly<Record<string, FunctionComponent<ViewProps>>> = {
  Fight: FightView,
  Roster: RosterView,
  Danger: DangerView,
  Rest: RestView,
  Campaign: CampaignView,
};

/** A view that is out of sight keeps what was typed in it, and is spared the work of following the campaign. */
function Tab({ View, shown, ...props }: ViewProps & { View: FunctionComponent<ViewProps>; shown: boolean }) {
  const drawn = useRef<ReturnType<typeof View>>(null);
  if (shown) drawn.current = <View {...props} />;
  return (
    <div class="view" hidden={!shown}>
      {drawn.current}
    </div>
  );
}

function Notices({ session }: { session: Session }) {
  const { notice, brokenFormulas, unread, screen } = session.state;
  return (
    <div class="notices" role="alert">
      {brokenFormulas && screen.kind === 'open' && (
        <div class="notice row failed">
          <p class="grow">The sheets' formulas are not working. This pane still is.</p>
          <RepairButton session={session} rules={screen.campaign.book.rules} />
        </div>
      )}
      {unread && (
        <div class="notice row failed">
          <p class="grow">The workbook could not be read, so this may be out of date. {unread}</p>
          <button type="button" onClick={() => void session.refresh()}>
            Read again
          </button>
        </div>
      )}
      {notice && (
        <div class={`notice row${notice.failed ? ' failed' : ''}`}>
          <p class="grow">{notice.text}</p>
          {notice.offer && (
            <button type="button" onClick={notice.offer.take}>
              {notice.offer.label}
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => session.dismiss()}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

export function App({ session }: { session: Session }) {
  const [tab, setTab] = useState('Fight');
  const { screen, busy } = session.state;
  return (
    <main data-busy={busy}>
      <h1 class="unseen">Woundbook</h1>
      {screen.kind === 'open' && (
        <nav aria-label="Views">
          {Object.keys(VIEWS).map((name) => (
            <button type="button" aria-current={name === tab && 'page'} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </nav>
      )}
      {screen.kind === 'loading' && <p class="page">Reading the workbook…</p>}
      {screen.kind === 'incomplete' && <CreateView session={session} missing={screen.missing} rules={screen.rules} />}
      {screen.kind === 'refused' && (
        <div class="page stack">
          <h2>This campaign cannot be opened</h2>
          <p class="problem">{screen.why}</p>
          <button type="button" onClick={() => void session.refresh()}>
            Try again
          </button>
        </div>
      )}
      {screen.kind === 'open' &&
        Object.entries(VIEWS).map(([name, View]) => (
          <Tab key={name} View={View} shown={name === tab} session={session} campaign={screen.campaign} />
        ))}
      <Notices session={session} />
    </main>
  );
}
