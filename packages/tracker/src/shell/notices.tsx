import { Button } from '../controls.tsx';
import type { Session } from '../session/session.ts';

export function Notices({ session }: { session: Session }) {
  const { campaign, notice, unread, stalled, retrying, pending } = session.state;
  const [first, ...behind] = pending.filter(({ label }) => label);
  return (
    <div class="notices" role="alert">
      {campaign && unread && (
        <div class="notice row failed">
          <p class="grow">The campaign could not be read, so this may be out of date. {unread}</p>
          <Button onPress={() => session.refresh()}>Read again</Button>
        </div>
      )}
      {stalled && (
        <div class="notice row failed">
          <p class="grow">
            <b>Not saved yet: {first?.label}.</b> {stalled}{' '}
            {behind.length > 0 && `${behind.length} more will follow it.`}
          </p>
          <Button off={retrying} onPress={() => session.resume(true)}>
            {retrying ? 'Trying…' : 'Try again'}
          </Button>
          <Button off={retrying} onPress={() => session.resume(false)}>
            Discard
          </Button>
        </div>
      )}
      {notice && (
        <div class={`notice row${notice.failed ? ' failed' : ''}`}>
          <p class="grow">{notice.text}</p>
          {notice.offer && <Button onPress={notice.offer.take}>{notice.offer.label}</Button>}
          <Button class="quiet" aria-label="Dismiss" onPress={() => session.say(undefined)}>
            ×
          </Button>
        </div>
      )}
    </div>
  );
}
