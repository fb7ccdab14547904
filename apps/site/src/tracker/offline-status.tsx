import { Button } from '@woundbook/tracker';
import { useEffect, useState } from 'preact/hooks';
import { takeUpdate, watchOffline, type Offline } from '../offline/update.ts';

export function OfflineStatus() {
  const [{ ready, update }, setOffline] = useState<Offline>({ ready: false });
  const [crowded, setCrowded] = useState(false);
  useEffect(() => void watchOffline(setOffline), []);
  const notYet = isSecureContext ? 'Not yet ready to work offline.' : 'To work offline, the site needs HTTPS.';
  return (
    <div class="row" role="status">
      <p class="aside">
        {ready ? 'Ready to work offline.' : notYet} {update && 'A new version is here.'}{' '}
        {crowded && "Close Woundbook's other tabs first."}
      </p>
      {update && <Button onPress={async () => setCrowded(!(await takeUpdate(update)))}>Update</Button>}
    </div>
  );
}
