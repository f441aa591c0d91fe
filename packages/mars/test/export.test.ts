import { execFileSync } from 'node:child_process';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../test/support';
import { exportMars, fitMars } from '../src/index';
import { plant } from './support';

const NAMES = {
  wind: 'wind"); DROP TABLE t; --\n\'*) `${x}` \\',
  coke: '__proto__',
  ore: 'Erz [Süd] #1 @ 🔥 */',
  crew: 'select',
};
const LEVELS = { a: "it's", b: 'say "b"\n$N', c: 'C:\\', d: 'Süd 🔥', e: "') OR 1=1 --" };
const hostile = (rows) =>
  rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([k, v]) => [NAMES[k], LEVELS[v] ?? v])),
  );

const data = plant(700);
const rows = hostile([
  ...plant(60, 2).x,
  { wind: 500, coke: -3, ore: 'new', crew: 'new' },
  { wind: null, coke: null, ore: null, crew: null },
]);
const fit = (target, options) => fitMars(hostile(data.x), target, { maxDegree: 2, ...options });
const MODELS = [
  fit(data.y),
  fit(data.y, { form: 'cubic', clamp: true, maxSelfInteraction: 2, maxKept: 8 }),
  fit(
    data.y.map((v) => v + 2 * data.random.normal() > 2),
    { family: 'binomial', linear: [NAMES.coke] },
  ),
  fit(
    data.y.map((v) => Math.round(Math.abs(v))),
    { family: 'poisson' },
  ),
  fit(
    data.y.map((v) => -1e-9 * v),
    { maxTerms: 1 },
  ),
];
const expected = MODELS.flatMap((model) => [...model.predict(rows)]);

function inPython(script, format) {
  const input = JSON.stringify([MODELS.map((model) => exportMars(model, format)), rows]);
  const program = `import json, sqlite3, sys\ncodes, rows = json.load(sys.stdin.buffer)\nout = []\n${script}\nprint(json.dumps(out))`;
  return JSON.parse(execFileSync('python3', ['-c', program], { input }));
}

describe('with quotes and newlines in names and levels, the model is what is predicted by', () => {
  test('TypeScript, which also passes the strict compiler', () => {
    const sources = MODELS.map((model, k) =>
      exportMars(model, 'typescript', { name: `f${k}` }),
    ).join('');
    const options = {
      strict: true,
      module: 'commonjs',
      target: 'es2022',
      lib: ['es2016'],
      types: [],
    };
    const { options: parsed } = ts.convertCompilerOptionsFromJson(options, '.');
    const host = ts.createCompilerHost(parsed);
    const { readFile } = host;
    host.readFile = (file) => (file === 'model.ts' ? sources : readFile(file));
    const program = ts.createProgram(['model.ts'], parsed, host);
    expect(program.getSemanticDiagnostics(program.getSourceFile('model.ts'))).toEqual([]);
    const functions = {};
    program.emit(undefined, (_, code) => new Function('exports', code)(functions));
    expectClose(
      MODELS.flatMap((_, k) => rows.map(functions[`f${k}`])),
      expected,
      1e-12,
    );
  });

  test.skipIf(!hasPython())('Python', () => {
    const script = 'for code in codes:\n  exec(code)\n  out += map(predict, rows)';
    expectClose(inPython(script, 'python'), expected, 1e-12);
  });

  test.skipIf(!hasPython('sqlite3'))('SQL, in SQLite', () => {
    const script = `db = sqlite3.connect(':memory:')
db.execute('CREATE TABLE t (%s)' % ','.join('"%s"' % name.replace('"', '""') for name in rows[0]))
db.executemany('INSERT INTO t VALUES (?, ?, ?, ?)', [list(row.values()) for row in rows])
for code in codes:\n  out += [value for value, in db.execute('SELECT %s FROM t' % code)]`;
    expectClose(inPython(script, 'sql'), expected, 1e-12);
  });

  // No spreadsheet or controller is at hand, so these two are read token by token as JavaScript.
  const FUNCTIONS = {
    MAX: Math.max,
    MIN: Math.min,
    EXP: Math.exp,
    IF: (test, yes, no) => (test ? yes : no),
    OR: (...tests) => tests.includes(true),
    EXACT: (a, b) => a === b,
    SEL: (test, no, yes) => (test ? yes : no),
    LIMIT: (min, value, max) => Math.min(max, Math.max(min, value)),
  };
  const run = (code, scope = {}) => {
    const all = { ...FUNCTIONS, ...scope };
    return new Function(...Object.keys(all), code)(...Object.values(all));
  };

  test('the Excel formula', () => {
    const evaluate = (formula, row) =>
      run(
        `return ${formula
          .slice(1)
          .replace(/\[@\[((?:'[^]|[^[\]#'@])*)\]\]|"((?:""|[^"])*)"|=/g, (token, name, text) =>
            token === '='
              ? '==='
              : JSON.stringify(
                  name ? (row[name.replace(/'([^])/g, '$1')] ?? '') : text.replaceAll('""', '"'),
                ),
          )}`,
      );
    const results = MODELS.flatMap((model) =>
      rows.map((row) => evaluate(exportMars(model, 'excel'), row)),
    );
    expectClose(results, expected, 1e-12);
  });

  test('Structured Text', () => {
    const evaluate = (code, row) => {
      expect(code).toMatch(/^FUNCTION predict : LREAL\n[\n -~]*END_FUNCTION\n$/);
      const scope = {};
      for (const [, variable, name] of code.matchAll(/(\w+) : [^;\n]+; \(\* ([^*]*) \*\)/g)) {
        const cell = row[JSON.parse(name)];
        Object.assign(scope, { [variable]: cell ?? 0, [`${variable}_missing`]: cell === null });
      }
      const unescape = (text, digits) =>
        JSON.stringify(
          text.replace(new RegExp(`\\$(.{${digits}})`, 'g'), (_, hex) =>
            String.fromCharCode(parseInt(hex, 16)),
          ),
        );
      const words = { 'LREAL#': '', ' OR ': '||', ':=': '=', '=': '===' };
      const body = code
        .slice(code.search(/^ {2}\w+ :=/m), code.lastIndexOf('END_FUNCTION'))
        .replace(
          /"([^"]*)"|'([^']*)'|LREAL#| OR |:=|=/g,
          (token, wide, narrow) => words[token] ?? unescape(wide ?? narrow, wide ? 4 : 2),
        );
      return run(`let predict, v0, v1; ${body} return predict;`, scope);
    };
    const results = MODELS.flatMap((model) =>
      rows.map((row) => evaluate(exportMars(model, 'structured-text'), row)),
    );
    expectClose(results, expected, 1e-12);
  });
});

const load = Array.from({ length: 41 }, (_, i) => i - 30);
const bend = load.map((value) => 5 - 2e-7 * Math.max(0, value + 10));
const small = (name, more = {}) => fitMars({ [name]: load, ...more }, bend, { minSpan: 1 });

test('LaTeX, Excel cells and SQL dialects write names their own way', () => {
  expect(exportMars(small('a_1 % \\input{x}\n'), 'latex', { name: 'T$' })).toBe(
    String.raw`\begin{aligned}
  \text{T\$} &= 5 \\
  &\quad - 2 \times 10^{-7} \cdot \left(\text{a\_1 \% \textbackslash{}input\{x\} } + 10\right)_+
\end{aligned}`,
  );
  expect(exportMars(small('a'), 'excel', { cells: { a: '$B2' } })).toContain(
    'MAX(0,IF($B2="",-10,$B2) + 10)',
  );
  expect(exportMars(small('a`]'), 'sql', { dialect: 'mysql' })).toContain('WHEN `a``]` IS NULL');
  expect(exportMars(small('a`]'), 'sql', { dialect: 'sqlserver' })).toContain(
    'WHEN [a`]]] IS NULL',
  );
  expect(exportMars(MODELS[2], 'text')).toBe(MODELS[2].equation());
});

test.each(
  [
    [small('a\0'), 'sql', {}, 'unsupported', /column name/],
    [small('si', { Si: load }), 'sql', {}, 'unsupported', /only in case/],
    [MODELS[0], 'sql', { dialect: 'mysql' }, 'unsupported', /level/],
    [
      fit(data.y, { maxTerms: 99, threshold: 0, prune: 'none' }),
      'excel',
      {},
      'unsupported',
      /8192/,
    ],
    [small('a'), 'excel', { cells: { a: 'A1+cmd' } }, 'invalid-option', /address/],
    [small('a'), 'python', { name: 'lambda' }, 'invalid-option', /cannot name/],
    [small('a'), 'typescript', { name: 'f(){}' }, 'invalid-option', /cannot name/],
    [small('a'), 'structured-text', { name: 'End_If' }, 'invalid-option', /cannot name/],
    [small('a'), 'cobol', {}, 'invalid-option', /format must be one of/],
  ].map(([model, ...rest]) => [...rest, model]),
)('%s %j is refused: %s %s', (format, options, code, message, model) => {
  expectHmError(() => exportMars(model, format, options), code, message);
});
