import { href } from '../links.ts';

// A browser offers no service worker over plain HTTP, and may refuse one. The site then works online only.
addEventListener('load', () => void navigator.serviceWorker?.register(href('sw.js')).catch(() => {}));
