import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { afterAll, expect, test } from 'vitest';
import { withMissingTexts } from '../../scripts/build/licences';
import { readPackFiles } from '../../scripts/build/read-packs';

const text = (path) => readFileSync(path, 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'xorgramana-setup-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a maze that was checked out with CRLF ships without its comments', () => {
  const path = join(folder, '01-walk.maze');
  writeFileSync(path, '; Spoiler.\r\ntitle: Walk\r\ngrid:\r\n####\r\n#1>#\r\n####\r\n; Spoiler.');
  expect(readPackFiles(folder)[0].text).toBe('title: Walk\ngrid:\n####\n#1>#\n####');
});

test('npm refuses none of the Node versions that are promised, and every package runs on the oldest', () => {
  const refusing = (version) =>
    Object.entries(JSON.parse(text('package-lock.json')).packages)
      .filter(([, { engines }]) => !semver.satisfies(version, engines?.node ?? '*'))
      .map(([path]) => path);
  expect(refusing('20.19.0')).toEqual([]);
  const isStrict = /^engine-strict\s*=\s*true/m.test(text('.npmrc'));
  expect(isStrict ? ['21.7.0', '22.0.0', '22.12.0', '23.0.0'].flatMap(refusing) : []).toEqual([]);
});

test.each(['dist/cli/licences.txt', 'dist/web/licences.txt'])('%s has a text under every heading', (path) => {
  const entries = text(path)
    .split(/^## (?=\S+ - )/m)
    .slice(1);
  expect(entries.length).toBeGreaterThan(4);
  expect(entries.filter((entry) => entry.length < 400)).toEqual([]);
});

test('a library with no licence text stops the build', () => {
  expect(() => withMissingTexts('## new - 1.0.0 (MIT)\n\n## old - 1.0.0 (MIT)\n\nText.\n')).toThrow(
    'new has no',
  );
  expect(() => withMissingTexts('## old - 1.0.0 (MIT)\n\nText.\n\n## new - 1.0.0 (MIT)\n')).toThrow(
    'new has no',
  );
});

test('the French list comes with the text of the MPL, and the Italian is labelled GPL-3.0', () => {
  expect(text('public/words/fr.notice.txt')).toContain('3. Responsibilities');
  expect(JSON.parse(text('public/words/it.json')).notice).toContain('Licence: GPL-3.0.');
});
