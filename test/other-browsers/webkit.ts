import { existsSync, readdirSync } from 'node:fs';
import { findProgram, freePort, startServer, VIEWPORT, type Driver } from './driver';

/** WebDriver's codes for the keys that type nothing. */
const KEYS = {
  Backspace: '\uE003',
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  F4: '\uE034',
};

function findMiniBrowser(): string {
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
  const paths = folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`);
  return (
    process.env.MINIBROWSER_PATH ?? paths.find(existsSync) ?? findProgram('MINIBROWSER_PATH', 'MiniBrowser')
  );
}

/** WebKitGTK's own browser, on a virtual display, over plain WebDriver. */
export async function startWebKit(): Promise<Driver> {
  const binary = findMiniBrowser();
  const port = await freePort();
  const root = `http://127.0.0.1:${port}`;
  const stop = await startServer(
    `${root}/status`,
    findProgram('XVFB_RUN_PATH', 'xvfb-run'),
    '--auto-servernum',
    '--server-args=-screen 0 1400x1000x24',
    findProgram('WEBKIT_DRIVER_PATH', 'WebKitWebDriver'),
    `--port=${port}`,
  );
  let session = `${root}/session`;
  const send = async (method, path, body?) => {
    const response = await fetch(session + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const evaluate = (expression) =>
    send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });

  try {
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    session += `/${(await send('POST', '', { capabilities: { alwaysMatch } })).sessionId}`;
    const [frameWidth, frameHeight] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
    await send('POST', '/window/rect', {
      width: VIEWPORT.width + frameWidth,
      height: VIEWPORT.height + frameHeight,
    });
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    evaluate,
    press: (key) => {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
      return send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    doubleClick: (x, y) => {
      const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', x, y }, ...click, ...click];
      return send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(stop),
  };
}
