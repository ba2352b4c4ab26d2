import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createGameServer } from '../../../src/cli/serve';

const SIZE = 32 * 2 ** 20;
const root = mkdtempSync(join(tmpdir(), 'xorgramana-server-'));
const server = createGameServer(root);
const files = [];

beforeAll(async () => {
  // Larger than a socket's buffers, so that it cannot all be sent before the download is broken off.
  writeFileSync(join(root, 'large.js'), Buffer.alloc(SIZE));
  server.prependListener('request', (_, response) => response.on('pipe', (file) => files.push(file)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  server.close().closeAllConnections();
  rmSync(root, { recursive: true });
});

test('a download that is broken off closes its file, even one still waiting its turn', async () => {
  for (let count = 0; count < 10; count++) {
    const socket = connect(server.address().port, '127.0.0.1');
    socket.write('GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(2));
    await once(socket, 'data');
    socket.destroy();
  }
  expect(files).toHaveLength(20);
  await expect.poll(() => files.filter((file) => !file.closed).length, { timeout: 20_000 }).toBe(0);

  const whole = await fetch(`http://127.0.0.1:${server.address().port}/large.js`);
  expect((await whole.arrayBuffer()).byteLength).toBe(SIZE);
});
