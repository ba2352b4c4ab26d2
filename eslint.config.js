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
    files: ['src/maze/**', 'src/motus/**', 'src/formats/**', 'src/game/**'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_AND_CLOCK] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/messages/*/**', 'src/cli/**', 'src/formats/link-dictionary.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['Literal[value', 'TemplateElement[value.raw'].map((node) => ({
          selector: `${node}=/^[A-Z][a-z]* [a-z]+/]:not(NewExpression[callee.name=/Error$/] *)`,
          message: 'Text for the page belongs in src/messages.',
        })),
      ],
    },
  },
);
