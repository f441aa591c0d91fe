import type { VNode, VNodeChild } from 'vue';
import type { Format, Frame, Settings } from '../protocol.js';
import { STEPS, type Session } from './session.js';

const DOWNLOADS: Record<Settings['learner'], [Format, text: string, file: string][]> = {
  mars: [
    ['model', 'JSON for loadMars', 'mars.json'],
    ['typescript', 'TypeScript', 'mars.ts'],
    ['python', 'Python', 'mars.py'],
    ['sql', 'SQL', 'mars.sql'],
    ['excel', 'Excel formula', 'mars-formula.txt'],
    ['structured-text', 'Structured Text', 'mars.st'],
  ],
  trees: [
    ['model', 'JSON for loadGbtree', 'trees.json'],
    ['xgboost', 'JSON for XGBoost', 'xgboost.json'],
  ],
};

function offer(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** The charts of `@hm/report` escape all text, so they can go in as markup. */
const chart = (name: string, svg: string | undefined, title: string, hint: string): VNodeChild =>
  svg !== undefined && (
    <section>
      <h2>{title}</h2>
      <p class="hint">{hint}</p>
      <div class="chart" data-chart={name} innerHTML={svg} />
    </section>
  );

export function windowControls(session: Session, { span, verdict }: Frame): VNode {
  const { playing, step } = session.state;
  return (
    <div class="window">
      <div class="slider">
        <button
          class="action"
          onClick={() => {
            session.togglePlay();
          }}
        >
          {playing ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Position of the window"
          min={0}
          max={STEPS}
          value={step}
          onInput={(event) => {
            session.moveTo((event.target as HTMLInputElement).valueAsNumber);
          }}
        />
      </div>
      <p>
        <span class="span">{span}</span> <span class="verdict">{verdict}</span>
      </p>
    </div>
  );
}

export function results(session: Session, frame: Frame, { learner, lags }: Settings): VNodeChild[] {
  return [
    frame.curves === undefined ? (
      <p class="hint">No input helps here, so the model is a constant.</p>
    ) : (
      chart(
        'curves',
        frame.curves,
        'The strongest inputs',
        'Each curve moves one input, with the others held at their usual values.',
      )
    ),
    frame.equation !== undefined && (
      <section>
        <h2>The equation</h2>
        <pre class="equation">{frame.equation}</pre>
      </section>
    ),
    chart(
      'mosaic',
      frame.mosaic,
      'Inputs in pairs',
      'Each map moves two inputs, and its colour is the forecast.',
    ),
    chart(
      'forecast',
      frame.forecast,
      'Forecast against actual',
      'For the results that follow the window.',
    ),
    chart(
      'importance',
      frame.importance,
      'What it leans on',
      'How much of the fit each input accounts for.',
    ),
    <h2>Download this model</h2>,
    <div class="downloads">
      {DOWNLOADS[learner].map(([format, text, name]) => (
        <button
          class="action"
          onClick={() => {
            session.save(format, (file) => {
              offer(file, name);
            });
          }}
        >
          {text}
        </button>
      ))}
    </div>,
    session.state.refusal !== undefined && (
      <p class="error" role="alert">
        {session.state.refusal}
      </p>
    ),
    <p class="hint" hidden={lags === 0}>
      Its input that ends in [t-1] is the latest known result, and [t-2] the one before.
    </p>,
  ];
}
