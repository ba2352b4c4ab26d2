import { readdirSync } from 'node:fs';
import { packageJson, packagePath, packageText } from './packages.ts';

const LICENCE_FILE = /licen[cs]e|notice|copyright|CC-BY|morph-it/i;
/** The French dictionary only names its licence. This is a copy of the licence's text. */
const MPL_TEXT = 'bitecs/LICENSE';

/** A package's licence and notice files in full, under its name and version. */
export function noticeOf(name: string): string {
  const { version, license } = packageJson<{ version: string; license?: string }>(`${name}/package.json`);
  const files = readdirSync(packagePath(name), { recursive: true, encoding: 'utf8' })
    .filter((file) => LICENCE_FILE.test(file) && !file.includes('node_modules'))
    .sort();
  if (files.length === 0) throw new Error(`${name} has no licence file to ship with its words`);
  const notices = files.map(
    (file) => `==== ${name} ${version}: ${file} ====\n\n${packageText(`${name}/${file}`)}\n`,
  );
  if (license === 'MPL-2.0')
    notices.push(`==== ${name} ${version}: MPL-2.0 ====\n\n${packageText(MPL_TEXT)}\n`);
  return notices.join('\n');
}
