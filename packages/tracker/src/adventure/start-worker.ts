/** Starts a worker that does the `JOBS`. */
export const startWorker = () => new Worker(new URL('./adventure-worker.ts', import.meta.url), { type: 'module' });
