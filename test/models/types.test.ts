import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('the types refuse what would fail, and take what works', () => {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const { options } = ts.getParsedCommandLineOfConfigFile(here('../../tsconfig.json'), {}, ts.sys);
  const program = ts.createProgram([here('usage.types.ts')], options);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(here('usage.types.ts')));
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});
