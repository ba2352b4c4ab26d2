import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

export const VIEWPORT = { width: 1000, height: 640 };

/** What the tests need of a browser. */
export interface Driver {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses a key, named as `KeyboardEvent.key` names it. */
  press(key: string): Promise<void>;
  doubleClick(x: number, y: number): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** The program that the environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!path)
    throw new Error(`${names[0]} was not found. Install it (see docs/browsers.md), or set ${variable}.`);
  return path;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server, and waits until `url` answers. Returns the function that stops it and its children. */
export async function startServer(url: string, command: string, ...args: string[]): Promise<() => void> {
  const child = spawn(command, args, { stdio: 'ignore', detached: true });
  while (!(await fetch(url).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`${command} stopped with status ${child.exitCode}.`);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return () => process.kill(-child.pid);
}
