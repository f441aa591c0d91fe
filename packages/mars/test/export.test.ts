import { execFileSync } from 'node:child_process';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../test/support';
import { hasPostgres, withPostgres } from '../../../test/support/postgres';
import { hasSpreadsheet, recalculate } from '../../../test/support/spreadsheet';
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

function inPython(script) {
  const input = JSON.stringify([MODELS.map((model) => exportMars(model, 'python')), rows]);
  const program = `import json, sys\ncodes, rows = json.load(sys.stdin.buffer)\nout = []\n${script}\nprint(json.dumps(out))`;
  return JSON.parse(execFileSync('python3', ['-c', program], { input }));
}

const quote = (name) => `"${name.replaceAll('"', '""')}"`;

const inPostgres = (model, types, rows) =>
  withPostgres(async (client) => {
    const columns = Object.keys(rows[0]).map((name, j) => `${quote(name)} ${types[j]}`);
    await client.query(`CREATE TEMPORARY TABLE t (${columns}, position serial)`);
    const insert = `INSERT INTO t VALUES (${types.map((_, j) => `$${j + 1}`)})`;
    for (const row of rows) await client.query(insert, Object.values(row));
    const query = `SELECT ${exportMars(model, 'sql')} AS y FROM t ORDER BY position`;
    return (await client.query(query)).rows.map(({ y }) => (y === null ? null : Number(y)));
  });

function inSqlite(model, type, rows) {
  const columns = Object.keys(rows[0]).map((name) => `${quote(name)} ${type}`);
  const program = `import json, sqlite3, sys
code, columns, rows = json.load(sys.stdin.buffer)
db = sqlite3.connect(':memory:')
db.execute('CREATE TABLE t (%s)' % ','.join(columns))
db.executemany('INSERT INTO t VALUES (%s)' % ','.join('?' * len(columns)), rows)
print(json.dumps([value for value, in db.execute('SELECT %s FROM t' % code)]))`;
  const input = JSON.stringify([exportMars(model, 'sql'), columns, rows.map(Object.values)]);
  return JSON.parse(execFileSync('python3', ['-c', program], { input }));
}

/** Each model's result for each row, from a sheet that has the row's cells and then the formula. */
function inSpreadsheet(models, rows) {
  const sheet = models
    .flatMap((model) => rows.map((row) => [model, row]))
    .map(([model, row], i) => {
      const addresses = Object.keys(row).map((name, j) => [name, `${'ABCDE'[j]}${i + 1}`]);
      const cells = Object.fromEntries(addresses);
      return [...Object.values(row), exportMars(model, 'excel', { cells })];
    });
  return recalculate(sheet).map((row) => row.at(-1));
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
    expectClose(inPython(script), expected, 1e-12);
  });

  test.skipIf(!hasPython('sqlite3'))('SQL, in SQLite', () => {
    const results = MODELS.flatMap((model) => inSqlite(model, '', rows));
    expectClose(results, expected, 1e-12);
  });

  test.skipIf(!hasPostgres())('SQL, in PostgreSQL', async () => {
    const types = ['float8', 'numeric', 'text', 'text'];
    const results = [];
    for (const model of MODELS) results.push(...(await inPostgres(model, types, rows)));
    expectClose(results, expected, 1e-12);
  });

  test.skipIf(!hasSpreadsheet())('the Excel formula over cells, in LibreOffice', () => {
    expectClose(inSpreadsheet(MODELS, rows), expected, 1e-12);
  });

  // A table's references and a controller's code are read token by token as JavaScript.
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

  test('the Excel formula over a table', () => {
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

describe.each([false, true])('on cells as plants keep them, with clamp: %s', (clamp) => {
  const { random } = data;
  const training = Array.from({ length: 400 }, (_, i) => ({
    wind: 5 + 200 * random.uniform(),
    purging: i % 2 === 0,
    probe: i % 5 === 0 ? null : 1 + random.uniform(),
    ore: 'ab'[i % 3 === 0 ? 0 : 1],
  }));
  const y = training.map(
    ({ wind, purging, probe, ore }) =>
      Math.abs(wind - 90) / 20 + 2 * purging + 3 * (probe === null) + 4 * (ore === 'a'),
  );
  const model = fitMars(training, y, { clamp });
  const sound = [...training.slice(0, 10), { wind: 1000, purging: null, probe: 1, ore: 'new' }];
  const predicted = model.predict(sound);
  const asText = sound.map((row) => ({ ...row, wind: String(row.wind) }));
  const spoilt = ['wind', 'purging', 'probe'].flatMap((name) =>
    ['Bad Input', '-', '12 kg'].map((text) => ({ ...sound[1], [name]: text })),
  );

  test.skipIf(!hasSpreadsheet())('a spreadsheet reads TRUE and "12.5", and fails on words', () => {
    const results = inSpreadsheet([model], [...spoilt, ...asText]);
    expect(results.splice(0, spoilt.length)).toEqual(spoilt.map(() => '#VALUE!'));
    expectClose(results, predicted, 1e-12);
  });

  test.skipIf(!hasPython('sqlite3'))('SQLite gives NULL for words and absent columns', () => {
    for (const type of ['REAL', 'TEXT']) {
      expectClose(inSqlite(model, type, asText), predicted, 1e-12);
      expect(inSqlite(model, type, spoilt)).toEqual(spoilt.map(() => null));
    }
    for (const name of Object.keys(sound[1])) {
      const lacking = Object.entries(sound[1]).filter(([key]) => key !== name);
      expect(inSqlite(model, '', [Object.fromEntries(lacking)])).toEqual([null]);
    }
  });

  test.skipIf(!hasPostgres())('PostgreSQL takes a boolean or a number, and no NaN', async () => {
    const types = (flag) => ['float8', flag, 'real', 'varchar'];
    expectClose(await inPostgres(model, types('boolean'), sound), predicted, 1e-12);
    const numbers = sound.map((row) => ({
      ...row,
      purging: row.purging === null ? null : +row.purging,
    }));
    for (const type of ['smallint', 'numeric(3, 2)', 'float8']) {
      expectClose(await inPostgres(model, types(type), numbers), predicted, 1e-12);
    }
    expect(await inPostgres(model, types('boolean'), [{ ...sound[1], wind: NaN }])).toEqual([null]);
  });
});

describe('a category of numbers', () => {
  const taps = Array.from({ length: 90 }, (_, i) => ({ taphole: 1 + (i % 3) }));
  const y = taps.map(({ taphole }) => [4, 9, 2][taphole - 1]);
  const model = fitMars(taps, y, { categorical: ['taphole'] });
  const three = taps.slice(0, 3);

  test('is matched in TypeScript', () => {
    const functions = {};
    new Function('exports', ts.transpile(exportMars(model, 'typescript'), { module: 'commonjs' }))(
      functions,
    );
    expectClose(three.map(functions.predict), [4, 9, 2], 1e-9);
  });

  test.skipIf(!hasPython('sqlite3'))('is matched in Python and SQLite', () => {
    const program = `${exportMars(model, 'python')}print([predict({'taphole': k}) for k in (1, 2.0, '3')])`;
    expectClose(JSON.parse(execFileSync('python3', ['-c', program])), [4, 9, 2], 1e-9);
    for (const type of ['INTEGER', 'REAL', 'TEXT'])
      expectClose(inSqlite(model, type, three), [4, 9, 2], 1e-9);
  });

  test.skipIf(!hasPostgres())('is matched in PostgreSQL', async () => {
    expectClose(await inPostgres(model, ['integer'], three), [4, 9, 2], 1e-9);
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

test.skipIf(!hasPython('sqlite3'))('SQLite tells a column named "7" from its absence', () => {
  expectClose(inSqlite(small('7'), 'INTEGER', [{ 7: 7 }]), small('7').predict([[7]]), 1e-12);
  expect(inSqlite(small('7'), 'INTEGER', [{ other: 7 }])).toEqual([null]);
});

test('Structured Text gives text no length, and a constant model an input', () => {
  expect(exportMars(MODELS[0], 'structured-text')).toMatch(/ : W?STRING;/);
  expect(exportMars(MODELS[4], 'structured-text')).toMatch(/VAR_INPUT\n {2}\w+ : BOOL/);
});

test('Structured Text refuses the names that a controller has taken, and no others', () => {
  const write = (name) => exportMars(MODELS[4], 'structured-text', { name });
  const taken = 'TON tp sr any any_num time_of_day r_trig ctud_dint int_to_real add_tod_time pid';
  for (const name of taken.split(' ')) expectHmError(() => write(name), 'invalid-option');
  for (const name of ['tons', 'coke_to_si', 'tap_time', 'add_lime']) {
    expect(write(name)).toContain(`FUNCTION ${name} `);
  }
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
