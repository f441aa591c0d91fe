import type { VNode } from 'vue';
import type { Reading, SampleName } from '../protocol.js';
import { choice, text } from './fields.js';
import type { Session } from './session.js';

const SAMPLES: [SampleName, string][] = [
  ['route', 'Simulated torpedo route'],
  ['furnace', 'Simulated blast furnace'],
  ['friedman', "Friedman's test function"],
];

/** The choices that a message about an ambiguous file can ask for, under the names that it uses. */
function readingControls(session: Session, file: File, reading: Reading): VNode {
  const change = (changes: Reading): void => {
    session.open({ file, reading: { ...reading, ...changes } });
  };
  const inferred = [undefined, 'As the file shows'] as const;
  const { error, overview } = session.state;
  return (
    <details open={(error !== undefined && !overview) || Object.keys(reading).length > 0}>
      <summary>How to read the file</summary>
      {choice<Reading['dateOrder']>(
        'Dates (dateOrder)',
        [
          inferred,
          ['dmy', 'Day first (dmy)'],
          ['mdy', 'Month first (mdy)'],
          ['ymd', 'Year first (ymd)'],
        ],
        reading.dateOrder,
        (dateOrder) => {
          change({ dateOrder });
        },
      )}
      {choice<Reading['decimal']>(
        'Decimal mark (decimal)',
        [inferred, ['.', 'Point: 1.5'], [',', 'Comma: 1,5']],
        reading.decimal,
        (decimal) => {
          change({ decimal });
        },
      )}
      {choice(
        'Characters (encoding)',
        [
          [undefined, 'utf-8'],
          ['windows-1252', 'windows-1252'],
          ['utf-16le', 'utf-16le'],
        ],
        reading.encoding,
        (encoding) => {
          change({ encoding });
        },
      )}
      {text(
        'Codes for unknown (missing)',
        'by rule; or -200 9999, or none',
        reading.missing?.join(' ') ?? '',
        (codes) => {
          const words = codes.match(/\S+/g);
          change({
            missing: words?.map((word) => (Number.isNaN(Number(word)) ? word : Number(word))),
          });
        },
      )}
    </details>
  );
}

export function dataControls(session: Session): VNode {
  const { source, overview } = session.state;
  const isFile = 'file' in source;
  const pick = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const file = field.files?.item(0);
    if (file) session.open({ file, reading: {} });
    field.value = '';
  };
  return (
    <fieldset>
      <legend>Data</legend>
      {choice<SampleName | undefined>(
        'Sample',
        isFile ? [[undefined, source.file.name], ...SAMPLES] : SAMPLES,
        isFile ? undefined : source.sample,
        (sample) => {
          if (sample) session.open({ sample });
        },
      )}
      <label class="drop">
        <input type="file" class="visually-hidden" onChange={pick} />
        Drop or choose your own file
        <small>CSV, xlsx or Parquet</small>
      </label>
      {isFile && readingControls(session, source.file, source.reading)}
      {overview && overview.notes.length > 0 && (
        <details>
          <summary>Notes from reading ({overview.notes.length})</summary>
          <ul class="notes">
            {overview.notes.map((note) => (
              <li>{note}</li>
            ))}
          </ul>
        </details>
      )}
    </fieldset>
  );
}
