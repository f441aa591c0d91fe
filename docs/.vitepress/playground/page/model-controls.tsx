import type { VNode } from 'vue';
import type { Overview, Settings } from '../protocol.js';
import { choice, count, text } from './fields.js';
import type { Session } from './session.js';

const named = (names: string[]) => names.map((name) => [name, name] as const);

function inputList(session: Session, { inputs, suspects }: Overview, settings: Settings): VNode {
  const ticked = new Set(settings.inputs);
  const keep = (isKept: (name: string) => boolean) => () => {
    session.change({ inputs: inputs.filter(isKept) });
  };
  return (
    <div class="field" role="group" aria-label="Inputs">
      <span>
        Inputs known in time
        <button class="link" onClick={keep((name) => !suspects.includes(name))}>
          all
        </button>
        <button class="link" onClick={keep(() => false)}>
          none
        </button>
      </span>
      <div class="inputs">
        {inputs.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={ticked.has(name)}
              onChange={keep((other) => ticked.has(other) !== (other === name))}
            />
            <span>
              {name}
              {suspects.includes(name) && <small>Seems to come with the target</small>}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function modelControls(session: Session, overview: Overview, settings: Settings): VNode[] {
  const set =
    <Key extends keyof Settings>(key: Key) =>
    (value: Settings[Key]): void => {
      session.change({ [key]: value });
    };
  const { target, time, delay, lags, window, learner } = settings;
  return [
    <fieldset>
      <legend>Forecast</legend>
      {choice('Target', named(overview.targets), target, (name) => {
        session.chooseTarget(name);
      })}
      {overview.times.length > 0 &&
        choice<string | null>(
          'Order rows by',
          [...named(overview.times), [null, 'Their place in the file']],
          time,
          (column) => {
            session.change({ time: column, delay: '' });
          },
        )}
      {text(
        'A result arrives after',
        time === null ? 'rows, such as 3' : 'such as 90m or 2h',
        delay,
        set('delay'),
      )}
      {inputList(session, overview, settings)}
      {count('Earlier results as inputs', [0, 12], lags, set('lags'))}
    </fieldset>,
    <fieldset>
      <legend>Model</legend>
      {choice<Settings['learner']>(
        'Method',
        [
          ['mars', 'MARS'],
          ['trees', 'Boosted trees'],
        ],
        learner,
        set('learner'),
      )}
      {count('Results in the window', [10, Math.max(10, overview.rows)], window, set('window'))}
      {learner === 'mars' ? (
        <div class="pair" key="mars">
          {count('Most terms', [3, 101], settings.maxTerms, set('maxTerms'))}
          {count('Inputs in a term', [1, 3], settings.maxDegree, set('maxDegree'))}
        </div>
      ) : (
        <div class="pair" key="trees">
          {count('Trees', [1, 2000], settings.rounds, set('rounds'))}
          {count('Depth', [1, 10], settings.maxDepth, set('maxDepth'))}
        </div>
      )}
    </fieldset>,
  ];
}
