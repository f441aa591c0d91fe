import { clipped, counted } from '../../text/format.js';
import { markup, type Content } from '../../text/markup.js';
import { bullets, folded, listed, note, sentence } from '../blocks.js';
import type { Results } from './results.js';

type Warning = Results['warnings'][number];

const MAX_WARNINGS = 20;

/** A manager reads one or two names. More are only counted. */
const subjectOf = (columns: string[]): string =>
  columns.length > 2
    ? counted(columns.length, 'column')
    : columns.map((name) => `“${clipped(name)}”`).join(' and ');

/** By a warning's code: what only the plant can answer, and why it matters. */
const QUESTIONS = new Map<string, (subject: string, target: string) => [string, string]>([
  [
    'own-row',
    (subject, target) => [
      `Do you have ${subject} before ${target} is measured?`,
      'The test took it that you do. If not, it flatters the model.',
    ],
  ],
  [
    'leak',
    (subject, target) => [
      `Do you get ${subject} only together with ${target}, or work it out from ${target}?`,
      'It looks that way, so the model reads only earlier values. If not, it could do better.',
    ],
  ],
  [
    'interpolated',
    (subject) => [
      `Does the historian fill in ${subject} between samples?`,
      'It looks that way, so the model waits for the next sample. If not, it could do better.',
    ],
  ],
  [
    'low-match',
    () => [
      'Do all the files cover the same period, on the same clock?',
      'Fewer than half of the events found a value in one of them.',
    ],
  ],
  [
    'no-gain',
    (_, target) => [
      `Is there a longer record, or a measurement that moves before ${target} does?`,
      'Either could give the model a gain.',
    ],
  ],
]);

function engineersNote({ message, columns = [] }: Warning): Content {
  const isNamed = columns.every((name) => message.includes(name));
  return [note(sentence(message)), !isNamed && note(`It concerns ${listed(columns, 100)}.`)];
}

/** The warnings: as questions where the plant has the answer, with the settings behind a click. */
export function questionBlocks({ target, warnings: all }: Results): Content {
  const warnings = all.slice(0, MAX_WARNINGS);
  const questions = [...QUESTIONS].flatMap(([code, ask]) => {
    const own = warnings.filter((warning) => warning.code === code);
    if (own.length === 0) return [];
    const subject = subjectOf(own.flatMap(({ columns = [] }) => columns));
    const [question, stake] = ask(subject, clipped(target.name));
    return markup`<li><b>${question}</b> ${stake}${folded('Details for the engineer', own.map(engineersNote))}</li>`;
  });
  const others = warnings.filter(({ code = '' }) => !QUESTIONS.has(code));
  return [
    questions.length > 0 && markup`<h3>What to ask the plant</h3><ol>${questions}</ol>`,
    others.length > 0 && [
      markup`<h3>Worth knowing</h3>`,
      bullets(others.map(({ message }) => message)),
    ],
  ];
}
