export const pick = (random, items) => items[random.below(items.length)];

const NUMBERS = [
  0,
  -0,
  1,
  -1,
  2,
  3,
  0.5,
  -0.5,
  255,
  1000,
  65536,
  1e6,
  1e8,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  1e-12,
  5e-324,
  1e308,
  -1e308,
];
const WORDS = [
  '',
  ' ',
  'x',
  '__proto__',
  'constructor',
  'toString',
  'length',
  '0m',
  '99999999d',
  '1e-9s',
  '-1',
  '1e99',
  '[]',
  '\ud800',
  '9'.repeat(400),
];
const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);
const OTHERS = [
  'null',
  'true',
  'false',
  '[]',
  '{}',
  '[[]]',
  '[null]',
  '{"length":1e9}',
  '{"__proto__":{"polluted":1}}',
  '{"toString":1}',
  '"@deep"',
];

/** Every place in a document, grouped so that a long array counts no more than one property. */
function placesOf(parent, key, kind = '', groups = new Map()) {
  if (!groups.has(kind)) groups.set(kind, []);
  groups.get(kind).push({ parent, key, kind });
  const value = parent[key];
  if (typeof value === 'object' && value !== null) {
    for (const inner of Object.keys(value)) {
      placesOf(value, inner, Array.isArray(value) ? `${kind}[]` : `${kind}.${inner}`, groups);
    }
  }
  return groups;
}

const define = (parent, key, value) =>
  Object.defineProperty(parent, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });

/** A value of the same type, which is more likely to get past the first checks. */
function similar(random, value, other) {
  if (typeof value === 'number')
    return pick(random, [
      pick(random, NUMBERS),
      pick(random, NUMBERS),
      value + 1,
      value - 1,
      -value,
    ]);
  if (typeof value === 'string')
    return pick(random, [pick(random, WORDS), String(pick(random, NUMBERS)), other]);
  if (typeof value === 'boolean') return !value;
  if (!Array.isArray(value)) return define({ ...value }, pick(random, WORDS), { polluted: 1 });
  return pick(random, [
    [],
    value.slice(1),
    value.slice(0, 1),
    value.toReversed(),
    [...value, ...value],
  ]);
}

/** JSON text with up to three places changed, and an account of the changes. */
export function mutateJson(random, text) {
  const root = { document: JSON.parse(text) };
  const groups = [...placesOf(root, 'document').values()];
  const changes = [];
  for (let left = pick(random, [1, 1, 2, 3]); left > 0; left--) {
    const group = pick(random, groups);
    const { parent, key, kind } = pick(random, group);
    const donor = pick(random, random.below(2) ? group : pick(random, groups));
    const other = structuredClone(donor.parent[donor.key]);
    const choice = random.below(10);
    let value;
    if (choice < 6) value = similar(random, parent[key], other);
    else if (choice === 6) value = other;
    else if (choice < 9) value = JSON.parse(pick(random, OTHERS));
    define(parent, key, value);
    changes.push(`${kind} = ${JSON.stringify(value)?.slice(0, 50)}`);
  }
  return { input: JSON.stringify(root.document ?? null).replaceAll('"@deep"', DEEP), changes };
}

const TOKENS = [
  ...NUMBERS.map(String),
  ...WORDS,
  ...'\n\r\t\0,;|"\'.:-+/=%<TZ\ufeff\u00a0−',
  '\n\n',
  'nan',
  'inf',
  '1e999',
  '24:00',
  '23:59:60',
  '31/02/2021',
  '0000-00-00',
  '275760-09-14',
  '+99:99',
  'PM',
  'Mar',
  '2021-10-31 02:30',
  '1.234,5',
  '<0.005',
  'Bad',
  'Total',
];

/** Text with a few of its words, marks or lines replaced, dropped or repeated, or cut short. */
export function mutateText(random, text) {
  let input = text;
  const changes = [];
  for (let left = 1 + random.below(4); left > 0; left--) {
    const parts = input.split(pick(random, [/(\W)/, /([\s,;=])/, /(?<=\n)/])).filter(Boolean);
    const at = random.below(parts.length || 1);
    const old = parts[at] ?? '';
    const token = pick(random, TOKENS);
    const part = pick(random, [
      token,
      token,
      token,
      old + token,
      '',
      pick(random, parts) ?? '',
      old.slice(0, 40).repeat(pick(random, [2, 3000])),
    ]);
    if (random.below(20) === 0) parts.length = at;
    else if (random.below(8) === 0) parts.forEach((each, i) => each === old && (parts[i] = token));
    else parts[at] = part;
    input = parts.join('');
    changes.push(`${JSON.stringify(old.slice(0, 30))} → ${JSON.stringify(part.slice(0, 30))}`);
  }
  return { input, changes };
}

/** Bytes with a few overwritten, often by UBJSON's markers, or cut short. */
export function mutateBytes(random, bytes) {
  const input = Uint8Array.from(bytes);
  const changes = [];
  for (let left = 1 + random.below(3); left > 0; left--) {
    const at = random.below(input.length);
    input[at] = pick(random, [
      random.below(256),
      0,
      127,
      255,
      pick(random, '[]{}$#ZTNLlUiSdD').charCodeAt(0),
    ]);
    changes.push(`byte ${at} = ${input[at]}`);
  }
  return { input: random.below(10) ? input : input.slice(0, random.below(input.length)), changes };
}
