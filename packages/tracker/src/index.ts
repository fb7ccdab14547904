export { Button, Dialog, Form, OutLink, Remarks } from './controls.tsx';
export { lazy } from './lazy.tsx';
export { reasonOf, Session } from './session/session.ts';
export { mount, type Home } from './shell/mount.tsx';
export * from './store/index.ts';
export type { View } from './views.ts';
