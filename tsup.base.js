import { defineConfig } from 'tsup';

/** The build of one package, from the entries given. */
export function packageBuild(entry = ['src/index.ts']) {
  return defineConfig({
    entry,
    format: 'esm',
    target: 'es2022',
    tsconfig: '../../tsconfig.base.json',
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    removeNodeProtocol: false,
    clean: true,
  });
}

/**
 * The same, as CommonJS too. Its entries must share their classes, so they are split into chunks.
 * `treeshake` has Rollup write those as CommonJS, which also translates `import.meta.url`.
 */
export function dualBuild(entry) {
  return { ...packageBuild(entry), format: ['esm', 'cjs'], splitting: true, treeshake: true };
}
