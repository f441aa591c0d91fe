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
