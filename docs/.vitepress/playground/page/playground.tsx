import { defineComponent, onMounted, onUnmounted, ref, watch, type VNode } from 'vue';
import { dataControls } from './data-controls.js';
import { alert, button } from './fields.js';
import './playground.css';
import { questions } from './questions.js';
import { progressBar, results } from './results.js';
import { Session } from './session.js';
import { taskControls } from './task-controls.js';

/** It outlives the page, so that files, choices and results are there after a visit to the manual. */
let kept: Session | undefined;

export default defineComponent(() => {
  const session = (kept ??= new Session());
  const { state } = session;
  const output = ref<HTMLElement>();

  let width = 0;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const room = Math.max(240, Math.floor(contentRect.width));
    if (room !== width) session.resize((width = room));
  });
  // A file that misses the drop zone would take the page's place, so the whole page takes it.
  const accept = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') session.openFiles([...event.dataTransfer.files]);
  };
  const mounted = new AbortController();
  onMounted(() => {
    if (output.value) observer.observe(output.value);
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, accept, { signal: mounted.signal });
    }
  });
  onUnmounted(() => {
    mounted.abort();
    observer.disconnect();
    session.pause();
  });
  watch(
    () => state.progress !== undefined,
    (isTraining) => {
      if (isTraining) output.value?.scrollIntoView({ block: 'nearest' });
    },
    { flush: 'post' },
  );

  const trainControls = (): VNode => (
    <section class="train">
      {button(
        'Train and test',
        () => {
          session.train();
        },
        'action main',
      )}
      {state.choices.target && alert(state.survey?.problem)}
      {!state.choices.target && <p class="hint">Choose a target first.</p>}
      {state.result && state.result.choices !== state.choices && (
        <p class="hint">The result above is from your earlier choices.</p>
      )}
    </section>
  );

  return () => {
    const { survey, progress, result, errors, running } = state;
    return (
      <div class="playground" aria-busy={running !== undefined}>
        {dataControls(session)}
        <div class="output" ref={output}>
          {alert(errors.train ?? errors.draw)}
          {progress ? progressBar(session, progress) : result && results(session, result)}
        </div>
        {survey && errors.survey === undefined && (
          <fieldset disabled={progress !== undefined}>
            {taskControls(session, survey)}
            {questions(session, survey.links)}
            {trainControls()}
          </fieldset>
        )}
      </div>
    );
  };
});
