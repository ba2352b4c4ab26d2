import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const PAGE_AND_CLOCK = [
  'window',
  'document',
  'navigator',
  'localStorage',
  'performance',
  'Date',
  'setTimeout',
  'setInterval',
  'requestAnimationFrame',
  'fetch',
  'process',
];

/** Imports point one way: `files` may not import from the named folders or packages. */
function forbidImports(files, folders, packages) {
  const group = [...folders.map((folder) => `**/${folder}/**`), ...packages];
  return {
    files,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group, message: 'Imports point one way: see docs/architecture.md.' }] },
      ],
    },
  };
}

const PAGE_FOLDERS = ['scenes', 'platform', 'ui', 'art', 'app', 'saves'];
const PAGE_PACKAGES = ['phaser', 'howler'];
const HEADLESS_PACKAGES = [...PAGE_PACKAGES, 'node:*'];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts', 'sfx/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML', message: 'Text from a file or a link must stay text.' },
      ],
    },
  },
  {
    files: ['**/*.js', '**/*.mjs'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/maze/**', 'src/motus/**', 'src/formats/**'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_AND_CLOCK] },
  },
  forbidImports(
    ['src/maze/**', 'src/motus/**'],
    [...PAGE_FOLDERS, 'cli', 'formats', 'solver'],
    HEADLESS_PACKAGES,
  ),
  forbidImports(['src/formats/**'], [...PAGE_FOLDERS, 'cli', 'solver'], HEADLESS_PACKAGES),
  forbidImports(['src/solver/**', 'src/editor/**'], [...PAGE_FOLDERS, 'cli'], HEADLESS_PACKAGES),
  forbidImports(['src/cli/**'], PAGE_FOLDERS, PAGE_PACKAGES),
  forbidImports(['src/platform/**'], ['scenes', 'ui', 'art', 'app', 'saves', 'cli'], ['phaser']),
  forbidImports(['src/saves/**', 'src/ui/**', 'src/art/**'], ['scenes', 'app', 'cli'], []),
);
