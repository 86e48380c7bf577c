import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The arrows of docs/architecture.md: which of our packages each one may import. */
const ARROWS = {
  'packages/plugin-api': [],
  'packages/config': ['plugin-api'],
  'packages/plugin-discovery': ['plugin-api', 'config'],
  'plugins/*': ['plugin-api', 'config'],
  'packages/cli': ['plugin-api', 'config', 'plugin-discovery', 'disk-cleanup'],
};
const TESTS = ['**/*.test.ts', '**/test/**', '**/__fixtures__/**', 'scripts/testing/**'];

function holdToArrows([folder, allowed]) {
  const forbidden = [
    `^@hermes.(?!(${allowed.join('|')})\\b(?!-))[a-z]`,
    '^[.].*\\b(packages|plugins|plugin-api|config|plugin-discovery|disk-cleanup|cli).(src|dist)\\b',
    ...(allowed.length === 0 ? ['^[^.]'] : []),
  ].join('|');
  const imports =
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration';
  return {
    files: [`${folder}/**/*.ts`],
    ignores: [...TESTS, '**/tsup.config.ts'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': ['error', { object: 'process', property: 'exit' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(${imports})[source.value=/${forbidden}/]`,
          message: `${folder} may import only these packages of ours, by name: ${allowed.join(', ') || 'none'}.`,
        },
      ],
    },
  };
}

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
  Object.entries(ARROWS).map(holdToArrows),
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
  { files: ['**/bin/*.js', '**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
