import type { ViewProps } from '../controls.tsx';
import { CloseNight } from '../night/close-night.tsx';
import { Nights } from './nights.tsx';
import { Rulings } from './rulings.tsx';

export function CampaignView(props: ViewProps) {
  return (
    <div class="page stack sections">
      <CloseNight {...props} />
      <Nights {...props} />
      <Rulings {...props} />
    </div>
  );
}
