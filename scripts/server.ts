import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Runs a built `xorgramana` on a free port, and waits for its address. */
export async function startServer(bin: string): Promise<{ address: string; stop: () => void }> {
  const child = spawn(process.execPath, [bin, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, stop: () => void child.kill() };
  }
  throw new Error(`${bin} ended without serving.`);
}
