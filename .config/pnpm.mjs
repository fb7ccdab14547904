// Lets a machine with only Node and npm work here: installs with the pinned pnpm, then passes it the arguments.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const env = {
  ...process.env,
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  ASTRO_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
};

/** @param {string[]} args */
function pnpm(args) {
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    env,
    shell,
    stdio: 'inherit',
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

pnpm(['install', '--frozen-lockfile']);
pnpm(process.argv.slice(2));
