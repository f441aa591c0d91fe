import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A package may import those in the layers before its own. */
const layers = [
  ['core'],
  ['table', 'stats', 'mars', 'gbtree', 'anomaly'],
  ['pipeline'],
  ['report'],
  ['cli'],
];

const nodeOnly = 'A main entry runs in a browser. Files and threads belong under src/node/.';

function importRules(name, allowed) {
  const direction = [
    {
      regex: `^@hm/(?!(${allowed.join('|')})(/|$))`,
      message: `@hm/${name} may import only: ${allowed.join(', ') || 'no sibling'}.`,
    },
    { regex: '^\\.\\./.*/(src|dist)/', message: 'Import another package by its name.' },
  ];
  const portable = [
    { regex: `^(node:.*|${builtinModules.join('|')})$`, message: nodeOnly },
    {
      regex: '^(\\.|@hm/).*/node(/|\\.js$|$)|^\\./node(/|\\.js$)|/internal/read$',
      message: nodeOnly,
    },
  ];
  const source = `packages/${name}/src`;
  const everywhere = {
    files: [`${source}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: direction }] },
  };
  if (name === 'cli') return [everywhere];
  return [
    everywhere,
    { files: everywhere.files, rules: { 'no-console': 'error' } },
    {
      files: everywhere.files,
      ignores: [`${source}/{node,jobs,*worker}.ts`, `${source}/node/**`],
      rules: {
        'no-restricted-imports': ['error', { patterns: [...direction, ...portable] }],
        'no-restricted-globals': ['error', 'process', 'Buffer', 'require', '__dirname'],
      },
    },
  ];
}

export default defineConfig(
  { ignores: ['**/dist', 'docs/api', 'docs/.vitepress/.temp'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'docs/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.js', '**/test/**'],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: { URL: 'readonly' } },
  },
  layers.flatMap((layer, depth) =>
    layer.flatMap((name) => importRules(name, layers.slice(0, depth).flat())),
  ),
);
