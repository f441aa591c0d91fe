import { z } from 'zod';
import { isDuration } from '../link/clock.js';
import type { Timing } from '../link/timing.js';
import { STATISTICS } from '../link/window/summary.js';

const name = z.string();
const names = z.array(name);
const count = z.int().min(1);
const share = z.number().gt(0).lt(1);
const settings = z.record(z.string(), z.json());

const duration = z
  .union([z.string(), z.number()])
  .refine(isDuration, 'must be a duration such as "90m", "1.5h" or "2d", or a count of rows');

const limits = {
  min: z.number().optional().describe('Values below this are impossible.'),
  max: z.number().optional().describe('Values above this are impossible.'),
};

const timing = {
  time: name.optional().describe('The column that says when each value was true.'),
  delay: duration.optional().describe('How long after its time a value is known.'),
  availableAt: name.optional().describe('A column that says when each value came in.'),
  interval: duration.optional().describe('For means over intervals: their length.'),
  stamp: z
    .enum(['start', 'middle', 'end'])
    .optional()
    .describe('Which part of the interval a time stamp marks. Default: start.'),
  maxHold: duration
    .optional()
    .describe('For a historian that stores only changes: the longest that a value stays in force.'),
  arrives: z
    .enum(['withTarget', 'withKey'])
    .optional()
    .describe(
      "withTarget: known for earlier events only, after the target's delay. withKey: a keyed source without times is known from its key's first event.",
    ),
} satisfies Record<keyof Timing, z.ZodType>;

const planned = z
  .union([z.boolean(), duration])
  .optional()
  .describe(
    'Known before its time, as a burden plan is. true: a whole horizon before. Or say how long before.',
  );

const sign = z.enum(['+', '-']);

const control = z
  .strictObject({
    sign: z
      .union([sign, z.record(name, sign)])
      .optional()
      .describe(
        '+ if more of it raises the target, - if it lowers it. With several targets, give one for each by name.',
      ),
    min: z.number().optional().describe('Advice never sets it below this.'),
    max: z.number().optional().describe('Advice never sets it above this.'),
    step: z.number().gt(0).optional().describe('The largest move that advice gives at a time.'),
  })
  .refine(({ min = -Infinity, max = Infinity }) => min < max, 'min must be below max');

const column = z.strictObject({
  ...timing,
  planned,
  ...limits,
  between: z
    .tuple([name, name])
    .optional()
    .describe('Makes a new column: the minutes from one time column to another.'),
  control: control
    .optional()
    .describe(
      'The operator sets this column. Training finds what a move does, for what-if and advise.',
    ),
  ignore: z.boolean().optional().describe('Never use this column.'),
  pinned: z.boolean().optional().describe('Selection never drops this column.'),
  vouched: z
    .boolean()
    .optional()
    .describe('This column really is known in time, whatever the leak screen suspects.'),
  clean: z
    .boolean()
    .optional()
    .describe('With false, only values outside min and max are blanked, as suits a set point.'),
});

const aggregate = z.strictObject({
  columns: names.optional().describe('Default: all its columns of numbers.'),
  statistics: z.array(z.enum(STATISTICS)).min(1).describe('What to work out for each.'),
  window: duration.describe('How far back from the cut-off.'),
  lag: duration.optional().describe('Moves the window earlier.'),
});

const source = z.strictObject({
  ...timing,
  planned,
  file: z
    .union([name, names])
    .optional()
    .describe('For hm: paths or patterns, relative to the config.'),
  connection: settings
    .optional()
    .describe('For hm: the database or server that gives its rows. No model file holds this.'),
  timesFile: z
    .union([name, names])
    .optional()
    .describe(
      "For hm: a table with this source's key and column names, whose cells are the times of this one's values.",
    ),
  timeZone: z
    .string()
    .optional()
    .describe(
      'The zone in which hm reads times that carry none, and the report shows them. Default: UTC.',
    ),
  read: settings
    .optional()
    .describe('For hm: the options of readTable, such as encoding, dateOrder or sheet.'),
  key: z
    .union([name, names.min(1)])
    .optional()
    .describe("What links a row to the target's events, such as the cast number."),
  columns: z.record(name, column).optional().describe('What differs for single columns.'),
  aggregates: z.array(aggregate).optional().describe('Inputs to build beside the automatic ones.'),
});

const learner = z.strictObject({
  learner: name.describe(
    'One of last-value, moving-average, ridge, huber, online-ridge, pls, arimax, mars, trees, gaussian-process, network, or a registered one.',
  ),
  label: name.optional().describe('Its name in results.'),
  on: z
    .enum(['change', 'level'])
    .optional()
    .describe('Whether it learns the change from the last known target, or the target itself.'),
  window: count.optional().describe('It learns from this many of the latest events at most.'),
  halfLife: z.number().gt(0).optional().describe('An event this many events old counts half.'),
  options: settings.default({}).describe("The learner's own options. Tuning leaves these alone."),
});

/** The windows bound each learner's time, and were chosen on the benchmark's tasks. */
const DEFAULT_LEARNERS: z.input<typeof learner>[] = [
  { learner: 'last-value' },
  { learner: 'moving-average' },
  { learner: 'huber', window: 4000 },
  { learner: 'online-ridge', on: 'level', window: 2000 },
  { learner: 'gaussian-process', label: 'level process', window: 2000, options: { centres: 128 } },
  {
    learner: 'gaussian-process',
    label: 'change process',
    on: 'change',
    window: 1500,
    options: { centres: 48 },
  },
  { learner: 'mars', window: 1000, options: { maxTerms: 15 } },
  { learner: 'trees', window: 10_000, options: { rounds: 200, learningRate: 0.055, maxDepth: 6 } },
  {
    learner: 'trees',
    label: 'level trees',
    on: 'level',
    window: 2500,
    options: { rounds: 70, learningRate: 0.13, maxDepth: 5, subsample: 0.6, maxBin: 32 },
  },
];

const cleaning = z.strictObject({
  sentinels: z
    .boolean()
    .default(true)
    .describe(
      "Find false zeros and codes such as -200. false also turns off the target's own checks.",
    ),
  frozen: z
    .boolean()
    .default(false)
    .describe(
      'Blank values that are held far longer than usual. By default they are kept, and doubted.',
    ),
  spikes: z
    .boolean()
    .optional()
    .describe('Flag spikes. Default: only in columns with several samples an event.'),
  joint: z
    .array(
      z.strictObject({
        columns: names.min(2).describe('Columns whose values belong together.'),
        method: z.enum(['mixture', 'forest']).default('mixture').describe('The detector.'),
      }),
    )
    .default([])
    .describe('Groups of columns that are also judged together.'),
});

const selection = z.strictObject({
  correlation: z
    .number()
    .gt(0)
    .max(1)
    .optional()
    .describe(
      'Of two columns more correlated than this, one goes. Default: 0.95 with more than maxInputs columns, else only copies go.',
    ),
  groups: z
    .record(name, names)
    .optional()
    .describe('Prune by correlation within these groups only.'),
  vif: z
    .number()
    .gt(1)
    .optional()
    .describe(
      'The highest variance inflation left. Default: 10 with more than maxInputs columns, else none.',
    ),
  maxInputs: count.default(50).describe('The most columns kept.'),
  maxLag: z.int().min(0).max(200).default(12).describe('The longest lag tested, in events.'),
});

/** Every setting, and every default that does not depend on the data. */
export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    target: z.strictObject({
      ...limits,
      source: name.optional().describe('The source that holds it. Default: the first.'),
      column: name.describe('The column to forecast.'),
      delay: duration.optional().describe('How long after its event the target is known.'),
      availableAt: timing.availableAt,
      weight: name
        .optional()
        .describe('A column that says how much each event counts in training.'),
      tolerance: z.number().gt(0).optional().describe('An error up to this counts as a hit.'),
      spec: z
        .strictObject({
          min: z.number().optional().describe('A result below this is off spec.'),
          max: z.number().optional().describe('A result above this is off spec.'),
        })
        .refine(({ min, max }) => (min ?? max) !== undefined, 'needs min or max')
        .refine(({ min = -Infinity, max = Infinity }) => min < max, 'min must be below max')
        .optional()
        .describe('Gives each forecast its chance of going off spec.'),
    }),
    horizon: duration
      .optional()
      .describe('How long before its event a forecast is made. Default: none.'),
    sources: z
      .record(name, source)
      .optional()
      .describe(
        'Each table, under a name of your choice. Default: all that are given, in row order.',
      ),
    preset: z
      .enum(['temperature-paper', 'silicon-paper'])
      .optional()
      .describe(
        "A paper's method as printed. A top-level setting of your own replaces the preset's.",
      ),
    operating: z
      .array(
        z.strictObject({
          source: name.optional().describe('The source that holds the column.'),
          column: name.describe('The column that shows whether the plant runs.'),
          min: z.number().optional().describe('Below this, the plant is stopped.'),
          max: z.number().optional().describe('Above this, the plant is stopped.'),
          is: z.string().optional().describe('At any other value, the plant is stopped.'),
        }),
      )
      .default([])
      .describe(
        'The plant runs while all of these rules hold. The sensor abstains while it is stopped, and does not learn from those events.',
      ),
    cleaning: z
      .union([z.literal(false), cleaning])
      .prefault({})
      .describe('How bad readings are blanked. false turns it off.'),
    leakScreen: z
      .boolean()
      .default(true)
      .describe('Hold back columns that follow the target too well to be known before it.'),
    selection: z
      .union([z.literal(false), selection])
      .prefault({})
      .describe('How columns are chosen. false turns it off.'),
    features: z
      .strictObject({
        derived: z
          .boolean()
          .default(true)
          .describe('Build changes, differences, averages and ages.'),
        targetLags: z
          .int()
          .min(0)
          .max(32)
          .default(4)
          .describe('How many earlier targets are inputs.'),
      })
      .prefault({})
      .describe('The inputs that are built from the columns.'),
    encode: z
      .array(
        z.looseObject({
          kind: z.string().describe('The encoder, such as pca. Its options go beside this.'),
          columns: names.optional().describe('The columns that it reads.'),
        }),
      )
      .default([])
      .describe(
        "Steps of fitEncoder, in order. Their outputs replace the columns' present values.",
      ),
    learners: z
      .array(learner)
      .min(1)
      .prefault(DEFAULT_LEARNERS)
      .describe('The learners to blend or choose from.'),
    combine: z
      .enum(['blend', 'best', 'first'])
      .default('blend')
      .describe(
        'blend weighs all learners and best keeps one; both add the last value as a candidate. first takes the first learner as it is.',
      ),
    tuning: z
      .strictObject({
        trials: z
          .int()
          .min(0)
          .max(10_000)
          .default(0)
          .describe(
            'How many settings to try for the trees, and for your own learners with a space.',
          ),
      })
      .prefault({})
      .describe("The search for the learners' options."),
    validation: z
      .strictObject({
        folds: z
          .int()
          .min(2)
          .max(50)
          .optional()
          .describe(
            'How many folds. Default: one, or four to tune, to choose the best learner or to shuffle.',
          ),
        method: z
          .enum(['forward', 'shuffled'])
          .default('forward')
          .describe('shuffled is for data without order. The test walks forward either way.'),
      })
      .prefault({})
      .describe('The folds before the test, on which learners are weighed and tuned.'),
    test: z
      .strictObject({
        share: share.default(0.15).describe('The share of the results that is tested.'),
        refitEvery: count
          .optional()
          .describe('The events between refits. Default: half of the test.'),
      })
      .prefault({})
      .describe('The walk-forward test on the latest results.'),
    level: share.default(0.9).describe('What the intervals should cover.'),
    seed: z.int().min(0).max(4294967295).default(0).describe('Seeds all random choices.'),
    run: settings.optional().describe('The settings of hm run. No model file holds them.'),
  })
  .meta({ title: 'hot-metal sensor config' });

const { target, horizon } = configSchema.shape;

/** A config as a file holds it, which may ask for several sensors. */
export const setSchema = configSchema
  .extend({
    target: z.union([target, z.array(target).min(1)]).describe('What to forecast, or a list.'),
    horizon: z
      .union([duration, z.array(duration).min(1)])
      .optional()
      .describe(`${horizon.description ?? ''} A list gives a sensor for each.`),
  })
  .meta(configSchema.meta() ?? {});
