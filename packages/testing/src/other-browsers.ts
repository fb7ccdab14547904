import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import getPort from 'get-port';
import puppeteer from 'puppeteer-core';

/** The little that Firefox and WebKit have in common, as Debian packages them. Playwright drives only its own builds. */
export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Clicks the first element that an XPath finds, once there is one. */
  click(xpath: string): Promise<unknown>;
  /** Types wherever the focus is. A line break is Enter. */
  type(text: string): Promise<unknown>;
  /** Runs a function in the page, which therefore can use nothing from around it. */
  run<Argument, Value>(script: (argument: Argument) => Value, argument?: Argument): Promise<Awaited<Value>>;
  close(): Promise<unknown>;
}

const FIREFOX = '/usr/bin/firefox-esr';
const WEBKIT_DRIVER = '/usr/bin/WebKitWebDriver';
const PATIENCE_MS = 30_000;

const call = (script: (argument: never) => unknown, argument: unknown) =>
  `(${String(script)})(${JSON.stringify(argument)})`;

/** Tries something until it works, as Playwright's and Puppeteer's own actions do. */
async function patiently<Value>(attempt: () => Promise<Value>, due = Date.now() + PATIENCE_MS): Promise<Value> {
  try {
    return await attempt();
  } catch (error) {
    if (Date.now() > due) throw error;
    await pause(100);
    return patiently(attempt, due);
  }
}

async function openFirefox(): Promise<Browser> {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: {
      'app.normandy.enabled': false,
      'app.shield.optoutstudies.enabled': false,
      'app.update.enabled': false,
      'datareporting.healthreport.uploadEnabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
      // With no names to look up, it can reach only the addresses that a test gives it.
      'network.dns.disabled': true,
    },
  });
  const page = await firefox.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (xpath) => page.locator(`xpath/${xpath}`).setTimeout(PATIENCE_MS).click(),
    type: (text) => page.keyboard.type(text),
    run: (script, argument) => page.evaluate(call(script, argument)) as never,
    close: () => firefox.close(),
  };
}

async function openWebKit(): Promise<Browser> {
  const port = await getPort({ host: '127.0.0.1' });
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', WEBKIT_DRIVER, '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const stop = () => process.kill(-driver.pid!);

  async function ask<Value>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await reply.json()) as { value: Value };
    if (!reply.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
    return value;
  }

  async function openSession(): Promise<string> {
    await patiently(() => ask('status'));
    const [binary] = globSync('/usr/lib/*/webkit2gtk-4.1/MiniBrowser');
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    return `session/${(await ask<{ sessionId: string }>('session', { capabilities: { alwaysMatch } })).sessionId}`;
  }

  const session = await openSession().catch((error: unknown) => {
    stop();
    throw error;
  });
  const element = (found: object) => `${session}/element/${String(Object.values(found)[0])}`;
  return {
    goto: (url) => ask(`${session}/url`, { url }),
    reload: () => ask(`${session}/refresh`, {}),
    click: (value) =>
      patiently(async () => ask(`${element(await ask(`${session}/element`, { using: 'xpath', value }))}/click`, {})),
    type: async (text) =>
      ask(`${element(await ask(`${session}/element/active`))}/value`, { text: text.replaceAll('\n', '\uE007') }),
    run: (script, argument) => ask(`${session}/execute/sync`, { script: `return ${call(script, argument)}`, args: [] }),
    close: () => ask(session, undefined, 'DELETE').finally(stop),
  };
}

/** Each `open` starts a browser with nothing stored, so a second one can stand for a player's phone. */
export const OTHER_BROWSERS = [
  { name: 'Firefox', installed: existsSync(FIREFOX), open: openFirefox },
  { name: 'WebKit', installed: existsSync(WEBKIT_DRIVER), open: openWebKit },
];
