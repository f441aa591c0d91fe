import { describeValue, listNames } from '@hm/core';
import { percent, rounded } from '@hm/stats/internal';
import { columnConfigOf } from '../config/lookup.js';
import type { TargetPlan } from '../plan/plan.js';
import type { DataReport, ForecastRun, SensorWarning } from './evaluation.js';
import { impossibleResults, type Findings } from './findings.js';

const listed = (names: readonly string[]): string => listNames(names, 12, describeValue);

const VOUCH = { option: 'vouched', value: true };

/** The test's result in plain sentences. */
export function verdictOf(
  { column, unit }: TargetPlan,
  { score, baselines: [last], level, coverage }: ForecastRun,
): string[] {
  const inUnits = (value: number): string => rounded(value) + (unit ? ` ${unit}` : '');
  return [
    `In a test on the last ${score.count} events, using only what was known at the time, forecasts of ${column} were off by ${inUnits(score.mae)} on average. Repeating the last value was off by ${inUnits(last.baselineMae)}.`,
    last.sentence,
    `The ${percent(level)} intervals held ${percent(coverage)} of the results.`,
  ];
}

/** "the code -200", "out of range", or both. */
function faultsOf({ rules }: TargetPlan, impossible: number[]): string {
  const codes = rules.sentinel?.values.filter((code) => impossible.includes(code)) ?? [];
  return [
    codes.length > 0 && `the code ${codes.join(' or ')}`,
    impossible.some((value) => !codes.includes(value)) && 'out of range',
  ]
    .filter(Boolean)
    .join(', or ');
}

/** What the user should act on, the most serious first. */
export function warningsOf(findings: Findings, data: DataReport): SensorWarning[] {
  const { settings, test } = findings;
  const { plan, log } = findings.data.history;
  const { leaks, rowsGiven } = findings.linked;
  const impossible = impossibleResults(findings);
  const { score, coverage, level, abstained } = test;
  const suspects = leaks.map(({ name }) => name);
  const isUnconfirmed = (name: string): boolean =>
    plan.tags.some(
      (tag) => tag.name === name && !columnConfigOf(settings, tag.source, tag.column).vouched,
    ) && data.columns.some((column) => column.name === name && !column.dropped);
  const ownRow = plan.signals
    .filter(({ ownRow, role, tag }) => ownRow && role === 'main' && isUnconfirmed(tag))
    .map(({ tag }) => tag);
  const unmatched = data.sources.filter(({ columns, matchRate }) => columns > 0 && matchRate < 0.5);
  const timeless = rowsGiven - log.rows.length;
  const coverageNoise = 3 * Math.sqrt((level * (1 - level)) / score.count);
  const warnings: (SensorWarning | false)[] = [
    suspects.length > 0 && {
      code: 'leak',
      columns: suspects,
      message: `${listed(suspects)} may be measured together with ${plan.target.column}, so only earlier events' values are used. If one really is known in time, set vouched for it.`,
      remedy: VOUCH,
    },
    test.baselines[0].verdict !== 'better' && {
      code: 'no-gain',
      message:
        'The sensor is not clearly better than repeating the last value. More events, or inputs that move before the target does, may help.',
    },
    ...unmatched.map(({ name, matchRate }): SensorWarning => ({
      code: 'low-match',
      message: `Only ${percent(matchRate)} of the events found a value in ${JSON.stringify(name)}. Check its time column, time zone, key and period.`,
    })),
    ownRow.length > 0 && {
      code: 'own-row',
      columns: ownRow,
      message: `${listed(ownRow)} stand in the same row as ${plan.target.column} and are taken to be known at that row's time. If one arrives later, the test is too kind: ignore it, or give it a delay in the config. To confirm the others, set vouched for them.`,
      remedy: VOUCH,
    },
    impossible.length > 0 && {
      code: 'targets-removed',
      message: `${impossible.length} values of ${plan.target.column} were impossible (${faultsOf(plan.target, impossible)}) and count as missing.`,
    },
    timeless > 0 && {
      code: 'rows-without-time',
      message: `${timeless} rows of ${JSON.stringify(plan.target.source)} have no time and were left out.`,
    },
    Math.abs(coverage - level) > Math.max(0.04, coverageNoise) && {
      code: 'coverage',
      message: `The intervals held ${percent(coverage)} of the results, not ${percent(level)}. Do not rely on their width yet.`,
    },
    abstained > 0.05 * score.count && {
      code: 'abstained',
      message: `The sensor abstained on ${percent(abstained / score.count)} of the test, for a stopped plant or missing inputs. Those events are scored with the last value.`,
    },
    score.count < 50 && {
      code: 'small-test',
      message: `The test has only ${score.count} events, so its figures are rough.`,
    },
  ];
  return warnings.filter((warning) => warning !== false);
}
