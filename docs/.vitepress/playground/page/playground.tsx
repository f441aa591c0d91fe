import { defineComponent, onMounted, onUnmounted, ref } from 'vue';
import { dataControls } from './data-controls.js';
import { modelControls } from './model-controls.js';
import './playground.css';
import { results, windowControls } from './results.js';
import { Session } from './session.js';

/** Charts are drawn for the room that they have, in steps of this many pixels. */
const WIDTH_STEP = 20;

export default defineComponent(() => {
  const session = new Session();
  const output = ref<HTMLElement>();

  let width = 0;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const room = Math.max(360, WIDTH_STEP * Math.floor(contentRect.width / WIDTH_STEP));
    if (room !== width) session.resize((width = room));
  });
  // A file that misses the drop zone would take the page's place, so the whole page takes it.
  const accept = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.type === 'drop' && event.dataTransfer.files.item(0);
    if (file) session.open({ file, reading: {} });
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
    session.stop();
  });

  return () => {
    const { overview, settings, frame, error, busy, playing } = session.state;
    return (
      <div class="playground" aria-busy={busy}>
        <div class="controls">
          {dataControls(session)}
          {overview && settings && modelControls(session, overview, settings)}
        </div>
        <div class="output" ref={output}>
          {busy && !playing && (
            <div class="working" role="status">
              {overview ? 'Fitting…' : 'Reading…'}
              <button
                class="action"
                onClick={() => {
                  session.stop();
                }}
              >
                Stop
              </button>
            </div>
          )}
          {error !== undefined && (
            <p class="error" role="alert">
              {error}
            </p>
          )}
          {frame && windowControls(session, frame)}
          {frame && settings && results(session, frame, settings)}
        </div>
      </div>
    );
  };
});
