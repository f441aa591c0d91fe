import { check, readOptions, type Check, type OptionShape } from '@hm/core';
import { thresholdOptionChecks, type ThresholdOptions } from './excursion.js';
import { createSensorFilter, type SensorFilter } from './filter.js';
import { frozenOptionChecks, learnFrozen, type FrozenOptions } from './frozen.js';
import { limitsCheck, type LimitsRule } from './limits.js';
import { learnRate, rateOptionChecks, type RateOptions } from './rate.js';
import { learnSentinels, sentinelOptionChecks, type SentinelOptions } from './sentinel.js';
import { readingsOf, readSeries, type Times, type Values } from './series.js';
import { learnSpikes, spikeOptionChecks, type SpikeOptions } from './spike.js';
import { learnThreshold } from './threshold.js';
import { maxRunCheck } from './watcher.js';

/** With `times`, durations and rates are in their unit. Without, they count samples. */
export interface TimesOption {
  times?: Times;
}

const readValues = (values: Values): Float64Array => readSeries(values, undefined).values;

/**
 * Flags values beyond v90 + α(v90 − v50) or v10 − α(v50 − v10), the training values' percentiles
 * (Materials 18(3) 632, 2025, section 2.2.4). The bounds are in `rules.threshold`.
 *
 * The default α flags 0.012% of Gaussian values, and more of heavy-tailed ones. A tag that left its
 * value under 5 times, or under 0.5% of the time, counts as constant: any change is flagged.
 */
export function fitDynamicThreshold(values: Values, options?: ThresholdOptions): SensorFilter {
  const settings = readOptions('fitDynamicThreshold', options, thresholdOptionChecks());
  return createSensorFilter({ threshold: learnThreshold(readValues(values), settings) });
}

/**
 * Flags spikes: the dynamic threshold on each value's distance from the median of those before it.
 *
 * @example
 * const flags = fitSpikeDetector(history, { window: 7 }).flag(today);
 */
export function fitSpikeDetector(values: Values, options?: SpikeOptions): SensorFilter {
  const settings = readOptions('fitSpikeDetector', options, spikeOptionChecks());
  return createSensorFilter({ spike: learnSpikes(readValues(values), settings) });
}

/**
 * Flags false zeros and codes for "unknown". Those found are in `rules.sentinel.values`.
 *
 * A sentinel occurs at least three times and stands clear of the other values, with next to nothing
 * in the gap. It is also zero, of the opposite sign to the rest, over five times their size, or
 * further from them than they are wide. Zero is left alone where the other values reach down to it,
 * where it is half of the series or more, or where it is a tenth or more and comes in spells. A tag
 * with under five other values has no sentinels.
 */
export function fitSentinelDetector(values: Values, options?: SentinelOptions): SensorFilter {
  const settings = readOptions('fitSentinelDetector', options, sentinelOptionChecks());
  return createSensorFilter({ sentinel: learnSentinels(readValues(values), settings) });
}

/**
 * Flags a value held for far longer than is usual. A set point gets no rule, and no flags.
 *
 * The learned `duration` is five times the 99th percentile of the holds, and at least 20 samples. A
 * value with three or more long holds may be held for ever. A set point is a tag that spends over
 * half its time in holds of more than 20 samples. One gap in the times counts for at most half the
 * duration.
 */
export function fitFrozenDetector(
  values: Values,
  options?: FrozenOptions & TimesOption,
): SensorFilter {
  const { times, ...settings } = readOptions<FrozenOptions & TimesOption>(
    'fitFrozenDetector',
    options,
    { ...frozenOptionChecks(), times: check.list() },
  );
  const readings = readingsOf(readSeries(values, times));
  return createSensorFilter({ frozen: learnFrozen(readings, settings) });
}

/** Flags a value that moved from the last accepted one faster than is usual. */
export function fitRateDetector(values: Values, options?: RateOptions & TimesOption): SensorFilter {
  const { times, ...settings } = readOptions<RateOptions & TimesOption>(
    'fitRateDetector',
    options,
    { ...rateOptionChecks(), times: check.list() },
  );
  return createSensorFilter({ rate: learnRate(readingsOf(readSeries(values, times)), settings) });
}

/** The rules to learn for a sensor. Each is `true`, `false` or its own options. */
export interface SensorFilterOptions extends TimesOption {
  /** Default: none. */
  limits?: LimitsRule;
  /** Default `true`. */
  sentinel?: boolean | SentinelOptions;
  /** Default `true`. */
  frozen?: boolean | FrozenOptions;
  /** Default `true`. */
  spike?: boolean | SpikeOptions;
  /** Default `false`. */
  rate?: boolean | RateOptions;
  /** Default `false`. */
  threshold?: boolean | ThresholdOptions;
  /** The `maxRun` of each rule that does not set its own. Default 3. */
  maxRun?: number;
}

function switchable<T>(shape: OptionShape<T>): Check<boolean | Partial<T>> {
  return (value, path) => (typeof value === 'boolean' ? value : check.partial(shape)(value, path));
}

/** A fence from fewer values would flag good ones. */
const MIN_VALUES = 20;

/**
 * Learns several rules for one sensor. Sentinels and values outside the limits are set aside first,
 * and the other rules learn from the rest. With under 20 values left, they are not learned.
 *
 * @example
 * const filter = fitSensorFilter(history, { limits: { min: 50, max: 2200 } });
 * REASONS[filter.mask(today)[0]]; // 'ok', 'sentinel', 'limits', 'frozen' or 'spike'
 */
export function fitSensorFilter(values: Values, options?: SensorFilterOptions): SensorFilter {
  const settings = readOptions<SensorFilterOptions>('fitSensorFilter', options, {
    times: check.list(),
    limits: limitsCheck,
    sentinel: switchable(sentinelOptionChecks()),
    frozen: switchable(frozenOptionChecks()),
    spike: switchable(spikeOptionChecks()),
    rate: switchable(rateOptionChecks()),
    threshold: switchable(thresholdOptionChecks()),
    maxRun: maxRunCheck,
  });
  const { limits, maxRun } = settings;
  const series = readSeries(values, settings.times);
  const sentinelOptions = optionsOf(settings.sentinel ?? true);
  const sentinel = sentinelOptions && learnSentinels(series.values, sentinelOptions);
  const invalid = createSensorFilter({ sentinel, limits }).mask(series.values);
  const valid = series.values.slice();
  for (let i = 0; i < valid.length; i++) if (invalid[i]) valid[i] = NaN;
  const readings = readingsOf({ values: valid, times: series.times });

  const enough = readings.values.length >= MIN_VALUES;
  const frozen = optionsOf(settings.frozen ?? true);
  const spike = optionsOf(enough && (settings.spike ?? true));
  const threshold = optionsOf(enough && settings.threshold);
  const rate = optionsOf(settings.rate);
  const hasFrozen = frozen && (enough || frozen.duration !== undefined);
  const hasRate = rate && (enough || (rate.rise !== undefined && rate.fall !== undefined));
  return createSensorFilter({
    sentinel,
    limits,
    frozen: hasFrozen ? learnFrozen(readings, frozen) : undefined,
    spike: spike && learnSpikes(readings.values, { maxRun, ...spike }),
    rate: hasRate ? learnRate(readings, { maxRun, ...rate }) : undefined,
    threshold: threshold && learnThreshold(readings.values, { maxRun, ...threshold }),
  });
}

/** A rule's options, or `undefined` where it is switched off. */
function optionsOf<T extends object>(setting: boolean | T | undefined): Partial<T> | undefined {
  return setting === true ? {} : setting || undefined;
}
