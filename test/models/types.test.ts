import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('the types refuse what would fail, and take what works', () => {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const { options } = ts.getParsedCommandLineOfConfigFile(here('../../tsconfig.json'), {}, ts.sys);
  const files = ['usage.types.ts', 'validation.types.ts'].map(here);
  const program = ts.createProgram(files, options);
  const errors = files.flatMap((file) =>
    program.getSemanticDiagnostics(program.getSourceFile(file)),
  );
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});
