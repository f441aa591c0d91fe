import type { VNode, VNodeChild } from 'vue';
import type { ReadingOption, SampleName } from '../protocol.js';
import { alert, button, choice, text } from './fields.js';
import { SAMPLES } from './samples.js';
import type { Session } from './session.js';

const AS_SHOWN = [undefined, 'As the file shows'] as const;

/** Each has a list of values or a hint. Messages about a file call an option by its name, so its label has that too. */
const READING: [ReadingOption, string, (readonly [string | undefined, string])[] | string][] = [
  ['missing', 'Codes for unknown', 'such as -200, 9999'],
  [
    'dateOrder',
    'Dates',
    [
      AS_SHOWN,
      ['dmy', 'Day first (dmy)'],
      ['mdy', 'Month first (mdy)'],
      ['ymd', 'Year first (ymd)'],
    ],
  ],
  ['decimal', 'Decimal mark', [AS_SHOWN, ['.', 'Point: 1.5'], [',', 'Comma: 1,5']]],
  ['timeZone', 'Time zone', 'UTC, or such as Europe/Berlin'],
  [
    'repeatedHour',
    'Autumn hour',
    [AS_SHOWN, ['first', 'Its first pass'], ['second', 'Its second pass']],
  ],
  ['encoding', 'Characters', 'utf-8, or such as windows-1252'],
  ['sheet', "A workbook's sheet", 'the first with a table'],
  [
    'layout',
    'Tags',
    [
      AS_SHOWN,
      ['wide', 'A column each (wide)'],
      ['long', 'A row a value (long)'],
      ['side-by-side', 'Tables side by side'],
    ],
  ],
];

function readingControls(session: Session): VNode {
  const { choices, errors } = session.state;
  const { reading } = choices;
  return (
    <details open={errors.survey !== undefined || Object.keys(reading).length > 0}>
      <summary>How to read the files</summary>
      <div class="fields">
        {READING.map(([option, title, values]) => {
          const label = `${title} (${option})`;
          const change = (value: string | undefined): void => {
            session.choose({ reading: { ...reading, [option]: value } });
          };
          return typeof values === 'string'
            ? text(label, values, reading[option], change)
            : choice(label, values, reading[option], change);
        })}
      </div>
    </details>
  );
}

function filePicker(kind: string, label: VNodeChild, take: (files: File[]) => void): VNode {
  const pick = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (field.files?.length) take([...field.files]);
    field.value = '';
  };
  return (
    <label class={kind}>
      <input type="file" multiple class="visually-hidden" onChange={pick} />
      {label}
    </label>
  );
}

function fileList(session: Session, files: File[]): VNode {
  const without = (others: File[]): File[] =>
    files.filter((file) => !others.some(({ name }) => name === file.name));
  return (
    <ul class="files">
      {files.map((file) => (
        <li key={file.name}>
          {file.name}
          {button(
            'remove',
            () => {
              session.openFiles(without([file]));
            },
            'link',
          )}
        </li>
      ))}
      <li>
        {filePicker('link', 'Add files', (added) => {
          session.openFiles([...without(added), ...added]);
        })}
      </li>
    </ul>
  );
}

export function dataControls(session: Session): VNode {
  const { data, names, survey, errors, running } = session.state;
  const files = 'files' in data ? data.files : [];
  const samples = Object.entries(SAMPLES).map(
    ([name, { title }]) => [name as SampleName, title] as const,
  );
  return (
    <section>
      <div class="data">
        {filePicker(
          'drop',
          ['Drop or choose your own files', <small>One or more: CSV, xlsx or Parquet</small>],
          (chosen) => {
            session.openFiles(chosen);
          },
        )}
        {choice<SampleName | undefined>(
          'Or a simulated plant',
          'sample' in data ? samples : [[undefined, 'Choose one'], ...samples],
          'sample' in data ? data.sample : undefined,
          (sample) => {
            if (sample) session.openSample(sample);
          },
        )}
      </div>
      {files.length < names.length && (
        <p class="warning">
          Your choices are kept, but files are never stored. Drop these again: {names.join(', ')}
        </p>
      )}
      {files.length > 0 && fileList(session, files)}
      {alert(errors.survey)}
      {files.length > 0 && readingControls(session)}
      {survey && survey.notes.length > 0 && (
        <details>
          <summary>Notes from reading</summary>
          <ul class="notes">
            {survey.notes.map((note) => (
              <li>{note}</li>
            ))}
          </ul>
        </details>
      )}
      {running === 'survey' && !survey && <p role="status">Reading…</p>}
    </section>
  );
}
