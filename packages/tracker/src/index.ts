export { Button, Dialog, Form, OutLink, Remarks, type ViewProps } from './controls.tsx';
export { lazy } from './lazy.tsx';
export { FileButton } from './library/file-button.tsx';
export type { CampaignState } from './session/campaign.ts';
export { reasonOf, Session, type Notice, type SessionState, type Splice } from './session/session.ts';
export { mount, type Home } from './shell/mount.tsx';
export * from './store/index.ts';
export type { View } from './views.ts';
