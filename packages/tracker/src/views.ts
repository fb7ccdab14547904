import type { FunctionComponent } from 'preact';
import type { ViewProps } from './controls.tsx';
import { FightView } from './fight/fight-view.tsx';
import { lazy } from './lazy.tsx';

export interface View {
  readonly name: string;
  readonly View: FunctionComponent<ViewProps>;
  /** It is taken down when it is out of sight, which stops any work that it has in hand. */
  readonly transient?: boolean;
}

/** In the order of their tabs. A narrow screen shows the first four, and the rest under More. */
export const VIEWS: readonly View[] = [
  { name: 'Fight', View: FightView },
  { name: 'Creatures', View: lazy(async () => (await import('./campaign/creatures-view.tsx')).CreaturesView) },
  { name: 'Danger', transient: true, View: lazy(async () => (await import('./danger/danger-view.tsx')).DangerView) },
  { name: 'Rest', View: lazy(async () => (await import('./night/rest-view.tsx')).RestView) },
  { name: 'Log', View: lazy(async () => (await import('./campaign/log-view.tsx')).LogView) },
  { name: 'Library', View: lazy(async () => (await import('./library/library-view.tsx')).LibraryView) },
  { name: 'Adventure', View: lazy(async () => (await import('./adventure/adventure-view.tsx')).AdventureView) },
  { name: 'Campaign', View: lazy(async () => (await import('./campaign/campaign-view.tsx')).CampaignView) },
];
