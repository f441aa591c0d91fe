import { builtinModules } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A package may import those in the layers before its own. */
const layers = [
  ['core'],
  ['table', 'stats', 'mars', 'gbtree', 'anomaly'],
  ['pipeline'],
  ['report'],
  ['service'],
  ['cli'],
];

/** Likewise, a folder of a package's `src` may import those in the layers before its own. */
const folderLayers = {
  pipeline: [
    ['link'],
    ['plan'],
    ['history', 'config'],
    ['features', 'learners', 'draft', 'response'],
    ['forecast'],
    ['fit'],
    ['results'],
    ['train'],
    ['node'],
  ],
  core: [['input'], ['classify']],
  table: [['table'], ['read', 'profile'], ['node']],
  stats: [
    ['numeric'],
    ['linear', 'network', 'process', 'arimax', 'select', 'encode', 'evaluate', 'tune'],
    ['validate', 'monitor', 'response'],
  ],
  mars: [
    ['model'],
    ['prune', 'export'],
    ['forward'],
    ['refit'],
    ['validate', 'explain'],
    ['fit'],
    ['rolling', 'classify'],
    ['node'],
  ],
  gbtree: [
    ['model'],
    ['explain', 'bin', 'objectives'],
    ['model.ts', 'grow'],
    ['formats', 'boost'],
    ['fit.ts'],
    ['classify'],
    ['node'],
  ],
  anomaly: [
    ['filters', 'joint'],
    ['forest', 'mixture'],
  ],
  report: [['text'], ['svg'], ['charts'], ['page']],
  service: [['connect'], ['queue', 'store'], ['loop'], ['page'], ['http']],
  cli: [['output'], ['input'], ['init'], ['commands']],
};

/** Holds imports to `folderLayers`. A file directly in `src` is held to it only where it is listed. */
const oneWay = {
  create(context) {
    const placeOf = (path) => relative(join(import.meta.dirname, 'packages'), path).split(sep);
    const [name, , own] = placeOf(context.filename);
    if (!folderLayers[name]) return {};
    const depthOf = (part) => folderLayers[name].findIndex((layer) => layer.includes(part));
    if (depthOf(own) < 0) {
      const message = `Add ${own} to folderLayers in eslint.config.js.`;
      return own.endsWith('.ts') ? {} : { Program: (node) => context.report({ node, message }) };
    }
    return {
      'Literal.source[value=/^\\./]'(node) {
        const path = join(dirname(context.filename), node.value.replace(/\.js$/, '.ts'));
        const [, , other] = placeOf(path);
        if (other === own || depthOf(other) < depthOf(own)) return;
        context.report({ node, message: `${own} may not import ${other}: see folderLayers.` });
      },
    };
  },
};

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
  const silent = { files: everywhere.files, rules: { 'no-console': 'error' } };
  if (name === 'service') return [everywhere, silent];
  return [
    everywhere,
    silent,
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
        project: ['tsconfig.json', 'docs/tsconfig.json', 'packages/report/script/tsconfig.json'],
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
  {
    files: ['packages/*/src/**/*.ts'],
    plugins: { hm: { rules: { 'one-way': oneWay } } },
    rules: { 'hm/one-way': 'error' },
  },
  layers.flatMap((layer, depth) =>
    layer.flatMap((name) => importRules(name, layers.slice(0, depth).flat())),
  ),
);
