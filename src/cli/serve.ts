import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

export const DEFAULT_PORT = 1987;
const LOOPBACK = '127.0.0.1';

function setHeaders(response: ServerResponse, path: string): void {
  // The name of an asset changes with its content. Everything else is checked on each visit.
  const isAsset = path.startsWith('/assets/');
  response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** sirv pipes a file and forgets it, so a download that is broken off would keep its file open for good. */
function closeFileWithConnection({ socket }: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file: Readable) => {
    const close = (): void => void file.destroy();
    // On the socket, because a response that is still waiting its turn is never told that the connection has gone.
    socket.setMaxListeners(0).once('close', close);
    file.once('close', () => socket.off('close', close));
    file.once('error', () => socket.destroy());
    if (socket.destroyed) close();
  });
}

/** Serves the files under `root`, or the compressed copies that the build leaves beside them. */
export function createGameServer(root: string): Server {
  // `dev` looks each file up when it is asked for, so that a new build does not need a new server.
  const files = sirv(root, { dev: true, etag: true, gzip: true, brotli: true, setHeaders });
  return createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // The game asks for no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    closeFileWithConnection(request, response);
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    });
  });
}

function listenFailure({ code, message }: NodeJS.ErrnoException, port: number): string {
  const advice = `Choose another, such as --port ${port === 8080 ? 8081 : 8080}.`;
  if (code === 'EADDRINUSE') return `Port ${port} is already in use, perhaps by this game. ${advice}`;
  if (code === 'EACCES') return `You do not have permission to use port ${port}. ${advice}`;
  return `Cannot serve on port ${port}: ${message}`;
}

/** Starts serving the game built in `root`, and returns the exit status. */
export async function serve(root: string, port: number): Promise<number> {
  if (!existsSync(join(root, 'index.html'))) {
    console.error(`The game has not been built: there is no page in ${root}. Run "npm run build".`);
    return 1;
  }
  const server = createGameServer(root);
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    console.error(listenFailure(error as NodeJS.ErrnoException, port));
    return 1;
  }
  console.log(`XorGramana is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  console.log('Open that address in a browser. Ctrl+C stops the server.');
  return 0;
}
