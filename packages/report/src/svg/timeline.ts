import { markup, type Content } from '../text/markup.js';
import { frame, xOf, yOf, type Area } from './frame.js';
import { stack, type Part } from './layout.js';
import { DASH, legend, symbolAt, type Key, type SymbolName } from './legend.js';
import { clockScale, extentOf, fromZero, padded, type Extent, type Timing } from './scales.js';
import { slicesOf, thinBand, thinCloud, thinLine, type Point } from './thin.js';

/** One series of a timeline. `values`, `low` and `high` have a place for each of its times. */
export type Layer = { text: string; colour: string } & (
  | { kind: 'line'; values: number[]; weight: number; hasDots?: boolean }
  | { kind: 'stems'; values: number[]; hasDots?: boolean }
  | { kind: 'band'; low: number[]; high: number[] }
  | { kind: 'levels'; at: number[] }
  // Flags have times of their own and leave the scale alone. One without a value sits at the bottom.
  | { kind: 'flags'; points: Point[]; shape: SymbolName }
);

/** A chart over time, as plain data: a page holds it, so that its script can draw any part of it. */
export interface Timeline extends Timing {
  /** As `onClock` gives them. */
  times: number[];
  /** Of the upright axis. */
  title: string;
  height: number;
  isFromZero?: boolean;
  /** The first lies on top. */
  layers: Layer[];
}

const BAND_OPACITY = 0.35;
const LEFT = 60;

/** A layer's lists that have a place for each time. */
export function seriesOf(layer: Layer): number[][] {
  if (layer.kind === 'band') return [layer.low, layer.high];
  return 'values' in layer ? [layer.values] : [];
}

/** The same with only some of its times. Flags stay if they lie between the first and the last. */
export function withRows(timeline: Timeline, rows: readonly number[]): Timeline {
  const pick = (list: number[]): number[] => rows.map((row) => list[row]);
  const times = pick(timeline.times);
  const [from, to] = extentOf(times);
  const layers = timeline.layers.map((layer): Layer => {
    if (layer.kind === 'band') return { ...layer, low: pick(layer.low), high: pick(layer.high) };
    if (layer.kind !== 'flags') {
      return 'values' in layer ? { ...layer, values: pick(layer.values) } : layer;
    }
    return { ...layer, points: layer.points.filter(([time]) => time >= from && time <= to) };
  });
  return { ...timeline, times, layers };
}

/** About `limit` of some flags, with those that stand apart. */
export function thinFlags(points: Point[], limit: number): Point[] {
  const [times, values] = [points.map(([time]) => time), points.map(([, value]) => value || 0)];
  return thinCloud(times, values, limit).map((i) => points[i]);
}

/** The stretches of a list between its breaks. */
function runsOf<T>(items: T[], isBreak: (item: T) => boolean): T[][] {
  const runs: T[][] = [[]];
  for (const item of items) {
    if (isBreak(item)) runs.push([]);
    else runs[runs.length - 1].push(item);
  }
  return runs.filter(({ length }) => length > 0);
}

interface View {
  area: Area;
  times: number[];
  slices: number[][];
  /** Whether there is room for a dot at each time. */
  isSparse: boolean;
}

function drawLayer(layer: Layer, { area, times, slices, isSparse }: View): Content {
  const { colour } = layer;
  const place = ([time, value]: Point): string => `${xOf(area, time)},${yOf(area, value)}`;
  const stroked = (path: string[], weight: number, opacity = 1): Content =>
    markup`<path fill="none" stroke="${colour}" stroke-width="${weight}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round" d="${path}"/>`;
  // A round end makes a dot of a line without length, so a lone value shows too.
  const through = (run: Point[]): string => `M${run.map(place).join(' ')}h0`;
  const dots = (points: Point[]): Content =>
    stroked(
      points.map((point) => through([point])),
      4.5,
    );
  const [bottom, top] = padded(area.up.extent, -0.025);
  switch (layer.kind) {
    case 'line':
    case 'stems': {
      const runs = runsOf(thinLine(slices, times, layer.values), ([time]) => Number.isNaN(time));
      const points = runs.flat();
      if (layer.kind === 'stems') {
        const stems = points.map((point) => `M${place(point)}V${yOf(area, 0)}`);
        return [stroked(stems, 1, 0.7), layer.hasDots && dots(points)];
      }
      const weight = isSparse && !layer.hasDots ? Math.max(2, layer.weight) : layer.weight;
      const opacity = layer.hasDots ? (isSparse ? 0.4 : 0.7) : 1;
      return [
        stroked(runs.map(through), weight, opacity),
        isSparse && layer.hasDots && dots(points),
      ];
    }
    case 'band': {
      const band = thinBand(slices, times, layer.low, layer.high);
      const outlines = runsOf(band, ({ x, low, high }) => !Number.isFinite(x + low + high)).map(
        (run) =>
          through([
            ...run.map(({ x, high }): Point => [x, high]),
            ...run.map(({ x, low }): Point => [x, low]).reverse(),
          ]),
      );
      return markup`<path fill="${colour}" stroke="${colour}" stroke-linejoin="round" opacity="${BAND_OPACITY}" d="${outlines}"/>`;
    }
    case 'levels': {
      const rules = layer.at.map((value) => `M${area.left},${yOf(area, value)}h${area.width}`);
      return markup`<path stroke="${colour}" stroke-dasharray="${DASH}" d="${rules}"/>`;
    }
    case 'flags': {
      const symbols = thinFlags(layer.points, area.width / 4).map(([time, value]) =>
        symbolAt(layer.shape, place([time, value > bottom ? Math.min(value, top) : bottom])),
      );
      return markup`<path fill="${colour}" d="${symbols}"/>`;
    }
  }
}

function keyOf(layer: Layer, isSparse: boolean): Key {
  const { text, colour } = layer;
  if (layer.kind === 'flags') return { text, colour, shape: layer.shape };
  if (layer.kind === 'band') return { text, colour, shape: 'area', opacity: BAND_OPACITY };
  if (layer.kind === 'levels') return { text, colour, shape: 'dash' };
  if (layer.kind === 'stems') return { text, colour, shape: layer.hasDots ? 'circle' : 'tick' };
  return { text, colour, shape: layer.hasDots && isSparse ? 'circle' : 'line' };
}

/** A timeline under its legend. A long series is thinned, and keeps its extremes. */
export function drawTimeline(timeline: Timeline, width: number): Part & { area: Area } {
  const { times, title, height, isFromZero, layers } = timeline;
  const flags = layers.flatMap((layer) => (layer.kind === 'flags' ? layer.points : []));
  const values = layers.flatMap((layer) =>
    layer.kind === 'levels' ? [layer.at] : seriesOf(layer),
  );
  const extent: Extent = isFromZero ? fromZero(...values) : padded(extentOf(...values), 0.07);
  const x = clockScale(timeline, times.concat(flags.map(([time]) => time)));
  const isSparse = times.length <= width / 5;
  const keys = legend(
    layers.map((layer) => keyOf(layer, isSparse)),
    width,
  );
  const drawn = frame({ width, height, left: LEFT, x, y: { title, extent } }, (area) => {
    const slices = slicesOf(times, area.width / 2);
    const order = (layer: Layer): number => Number(layer.kind === 'flags');
    return layers
      .toReversed()
      .sort((a, b) => order(a) - order(b))
      .map((layer) => drawLayer(layer, { area, times, slices, isSparse }));
  });
  return { ...stack(keys, drawn), area: { ...drawn.area, top: drawn.area.top + keys.height } };
}
