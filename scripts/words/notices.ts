import { readdirSync } from 'node:fs';
import { packageJson, packagePath, packageText } from './packages.ts';

const LICENCE_FILE = /licen[cs]e|notice|copyright|CC-BY|morph-it/i;

/** A package's licence and notice files in full, under its name and version. */
export function noticeOf(name: string): string {
  const { version } = packageJson<{ version: string }>(`${name}/package.json`);
  const files = readdirSync(packagePath(name), { recursive: true, encoding: 'utf8' })
    .filter((file) => LICENCE_FILE.test(file) && !file.includes('node_modules'))
    .sort();
  if (files.length === 0) throw new Error(`${name} has no licence file to ship with its words`);
  return files
    .map((file) => `==== ${name} ${version}: ${file} ====\n\n${packageText(`${name}/${file}`)}\n`)
    .join('\n');
}
