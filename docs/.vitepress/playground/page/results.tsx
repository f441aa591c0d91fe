import type { VNode, VNodeChild } from 'vue';
import type { Frame, Progress } from '../protocol.js';
import { button } from './fields.js';
import { STEPS, type Session, type Shown } from './session.js';

/** The charts of `@hm/report` escape all text, so they can go in as markup. */
const chart = (name: string, svg: string): VNode => (
  <div class="chart" data-chart={name} innerHTML={svg} />
);

export function progressBar(session: Session, { label, done, total }: Progress): VNode {
  return (
    <div class="progress">
      <span role="status">{label}…</span>
      <progress key={label} aria-label={label} {...(total && { max: total, value: done })} />
      {button('Cancel', () => {
        session.cancel();
      })}
    </div>
  );
}

function windowOf(session: Session, frame: Frame): VNode {
  const { playing, step } = session.state;
  return (
    <section>
      <h2>A closer look</h2>
      <div class="slider">
        {button(playing ? 'Pause' : 'Play', () => {
          if (playing) session.pause();
          else session.moveTo(step % STEPS, true);
        })}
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
      <p class="window">
        <b>{frame.span}</b> {frame.errors}
      </p>
      <div class="charts">
        {chart('window', frame.window)}
        <div>
          <h3>What the finished sensor leans on here</h3>
          {chart('inputs', frame.inputs)}
        </div>
      </div>
    </section>
  );
}

export function results(session: Session, { verdict, warnings, urls }: Shown): VNodeChild[] {
  const { frame } = session.state;
  const download = (href: string, name: string, file: string): VNode => (
    <a class="action" href={href} download={file}>
      Download the {name}
    </a>
  );
  return [
    <section>
      <h2>Forecast against actual</h2>
      {frame && chart('test', frame.test)}
      <p class="verdict">{verdict.join(' ')}</p>
      {warnings.map((warning) => (
        <p class="warning">{warning}</p>
      ))}
      <div class="actions">
        <a class="action main" href={urls.report} target="_blank">
          Read the report
        </a>
        {download(urls.report, 'report', 'report.html')}
        {download(urls.model, 'model', 'model.json')}
        {download(urls.config, 'config', 'hm.config.json')}
      </div>
    </section>,
    frame && windowOf(session, frame),
  ];
}
