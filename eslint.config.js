import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oneWayImports } from './scripts/lint/one-way-imports.js';

const TESTS = ['**/*.test.ts', '**/__fixtures__/**', 'scripts/testing/**'];

export default defineConfig(
  { ignores: ['**/dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{packages,plugins}/**/*.ts'],
    ignores: [...TESTS, '**/tsup.config.ts'],
    plugins: { hermes: { rules: { 'one-way-imports': oneWayImports } } },
    rules: {
      'hermes/one-way-imports': 'error',
      'no-console': 'error',
      'no-restricted-properties': ['error', { object: 'process', property: 'exit' }],
    },
  },
  {
    // Tests and scripts carry no annotations, so their values are often untyped.
    files: [...TESTS, '**/*.{js,mjs,cjs}'],
    rules: Object.fromEntries(
      [
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-member-access',
        'no-unsafe-return',
        'restrict-plus-operands',
        'restrict-template-expressions',
        'no-unnecessary-condition',
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
  { files: TESTS, rules: { '@typescript-eslint/no-deprecated': 'off' } },
  { files: ['**/bin/*.js', '**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
