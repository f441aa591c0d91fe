// Turns each TypeScript snippet into a module whose line numbers are those of its page. A snippet
// may use what an earlier one on its page declared or imported, and what the page's set-up exports.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { blocksOf, root } from './markdown.js';

/** The set-up of `docs/gbtree.md` or `packages/gbtree/README.md` is `setup/gbtree.ts`. */
function setupOf(page) {
  const name = page.replace(/^(docs|packages)\/|(\/README)?\.md$/g, '');
  const path = join(root, 'test/docs/setup', `${name}.ts`);
  return existsSync(path) ? path : undefined;
}

const parse = (code) => ts.createSourceFile('snippet.ts', code, ts.ScriptTarget.Latest);

const boundBy = (name) =>
  ts.isIdentifier(name)
    ? [name.text]
    : name.elements.flatMap((element) => (element.name ? boundBy(element.name) : []));

/** The names that a statement declares, each with `type` before it if it is no value. */
function declaredBy(statement) {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.flatMap(({ name }) => boundBy(name));
  }
  if (ts.isImportDeclaration(statement)) {
    const { name, namedBindings, isTypeOnly } = statement.importClause ?? {};
    const bindings = [{ name }, ...(namedBindings?.elements ?? [namedBindings ?? {}])];
    return bindings
      .filter((binding) => binding.name)
      .map((binding) => `${isTypeOnly || binding.isTypeOnly ? 'type ' : ''}${binding.name.text}`);
  }
  const isType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
  return statement.name ? [`${isType ? 'type ' : ''}${statement.name.text}`] : [];
}

const isExported = ({ modifiers }) =>
  modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;

/** Writes a page's snippets into a new folder under `parent`. Its set-up and they run there, in order. */
export function writeSnippets(page, parent) {
  const folder = join(parent, page);
  mkdirSync(folder, { recursive: true });
  const setup = setupOf(page);
  const given = setup ? parse(readFileSync(setup, 'utf8')).statements.filter(isExported) : [];
  const origins = new Map(given.flatMap(declaredBy).map((name) => [name, setup]));

  const files = blocksOf(page, 'ts', 'typescript').map(({ code, above }, i) => {
    const file = join(folder, `snippet-${i + 1}.ts`);
    const { statements } = parse(code);
    const own = statements.flatMap(declaredBy);
    const words = new Set(code.match(/[\w$]+/g));
    const imports = [...origins]
      .filter(([name]) => !own.includes(name) && words.has(name.replace('type ', '')))
      .map(
        ([name, from]) => `import { ${name} } from ${JSON.stringify(from.replace(/ts$/, 'js'))};`,
      );
    const unexported = statements.filter((statement) => !isExported(statement)).flatMap(declaredBy);
    const exports = `export { ${unexported.join(', ')} };`;
    writeFileSync(file, `${imports.join('')}${'\n'.repeat(above)}${code}${exports}\n`);
    for (const name of own) origins.set(name, file);
    return file;
  });
  return { page, folder, setup, files };
}

/** Type-checks these files in one program, and gives each one's errors as text. */
export function typeErrors(files) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(files, {
    ...options,
    // A snippet may be for Node or for a browser.
    lib: [...options.lib, 'lib.dom.d.ts'],
    typeRoots: [join(root, 'node_modules/@types')],
  });
  const errorsIn = (source) =>
    [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ start, messageText }) =>
        `line ${source.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  return new Map(files.map((file) => [file, errorsIn(program.getSourceFile(file))]));
}
