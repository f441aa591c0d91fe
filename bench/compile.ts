import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const ROOT = new URL('../', import.meta.url);
const OUTPUT = new URL('dist/', import.meta.url);
const SKIPPED = ['node_modules', 'dist', 'test', '__pycache__'];

function toJavaScript(source: string): string {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };
  // A suite names the script of a child process by its source file.
  return ts.transpileModule(source, { compilerOptions }).outputText.replaceAll(".ts'", ".js'");
}

function compileFolder(folder: string): void {
  mkdirSync(new URL(folder, OUTPUT), { recursive: true });
  for (const entry of readdirSync(new URL(folder, ROOT), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (SKIPPED.includes(entry.name)) continue;
    if (entry.isDirectory()) compileFolder(`${path}/`);
    else {
      const bytes = readFileSync(new URL(path, ROOT));
      const output = path.endsWith('.ts') ? toJavaScript(bytes.toString()) : bytes;
      writeFileSync(new URL(path.replace(/\.ts$/, '.js'), OUTPUT), output);
    }
  }
}

/**
 * Copies the suites and the examples that they import to `bench/dist`, as JavaScript, and returns
 * the suites' new folder. Under tsx they would be timed unfairly: it detaches an `ArrayBuffer`, after
 * which Node 20 checks for that at every access to a typed array.
 */
export function compileSuites(): URL {
  rmSync(OUTPUT, { recursive: true, force: true });
  compileFolder('bench/');
  compileFolder('examples/');
  return new URL('bench/', OUTPUT);
}
