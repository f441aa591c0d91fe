import { describeValue, listNames } from '@hm/core';
import { percent, rounded } from '@hm/stats/internal';
import type { TargetPlan } from '../plan/plan.js';
import type { DataReport, SensorWarning } from './evaluation.js';
import { impossibleResults, type Findings } from './findings.js';

const listed = (names: readonly string[]): string => listNames(names, 12, describeValue);

const VOUCH = { option: 'vouched', value: true };

/** The test's result in plain sentences. */
export function verdictOf({ data, test, reliance }: Findings): string[] {
  const { target, sources } = data.history.plan;
  const { column, unit, sampling } = target;
  const { score, skill, level, coverage, setAside } = test;
  const inUnits = (value: number): string => rounded(value) + (unit ? ` ${unit}` : '');
  const key = sources.find(({ isKeyFound }) => isKeyFound)?.key[0];
  const sentences = [
    `In a test on the last ${score.count} events, using only what was known at the time, forecasts of ${column} were off by ${inUnits(score.mae)} on average. The best forecast without a model, ${skill.baseline}, was off by ${inUnits(skill.baselineMae)}.`,
    skill.sentence,
    reliance &&
      `That gain rests on ${listed(reliance.columns)}, in the same row as ${column} and taken to be known before it. Without that, the error is ${inUnits(reliance.mae)}.`,
    `The ${percent(level)} intervals held ${percent(coverage)} of the results.`,
    key !== undefined && `Each ${describeValue(key)} is taken as a series of its own.`,
    sampling &&
      `${column} is ${sampling.kind} between samples, so only the samples are learned from and scored.`,
    setAside > 0 &&
      `${setAside} values of ${column} in that period were set aside, and are not scored.`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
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
  const { test, reliance } = findings;
  const { plan } = findings.data.history;
  const { leaks, interpolated, strays, timeless } = findings.linked;
  const impossible = impossibleResults(findings);
  const { score, skill, coverage, level, abstained } = test;
  const { column } = plan.target;
  const causes = {
    'with-target': `may be measured together with ${column}`,
    'from-results': `may be worked out from earlier values of ${column}`,
  };
  const heldBack = Object.entries(causes).flatMap(([kind, cause]): SensorWarning[] => {
    const columns = leaks.filter((leak) => leak.kind === kind).map(({ name }) => name);
    const message = `${listed(columns)} ${cause}, so only earlier events' values are used. If one really is known in time, set vouched for it.`;
    return columns.length > 0 ? [{ code: 'leak', columns, message, remedy: VOUCH }] : [];
  });
  const dated = strays.map(
    ({ row, time }) => `row ${row + 1} (${new Date(time).toISOString().slice(0, 10)})`,
  );
  const unmatched = data.sources.filter(({ columns, matchRate }) => columns > 0 && matchRate < 0.5);
  const coverageNoise = 3 * Math.sqrt((level * (1 - level)) / score.count);
  const warnings: (SensorWarning | false)[] = [
    ...heldBack,
    interpolated.length > 0 && {
      code: 'interpolated',
      columns: [...interpolated],
      message: `${listed(interpolated)} run in straight lines between samples, which gives the next sample away. So each is used only once that sample is in. If one is not interpolated, set vouched for it.`,
      remedy: VOUCH,
    },
    skill.verdict !== 'better' && {
      code: 'no-gain',
      message: `The sensor is not clearly better than ${skill.baseline}. More events, or inputs that move before the target does, may help.`,
    },
    ...unmatched.map(({ name, matchRate }): SensorWarning => ({
      code: 'low-match',
      message: `Only ${percent(matchRate)} of the events found a value in ${JSON.stringify(name)}. Check its time column, time zone, key and period.`,
    })),
    reliance !== undefined && {
      code: 'own-row',
      columns: reliance.columns,
      message: `Check when ${listed(reliance.columns)} become known. If one comes with ${column} or later, the test is too kind: ignore it, or give it a delay in the config. To confirm the others, set vouched for them.`,
      remedy: VOUCH,
    },
    strays.length > 0 && {
      code: 'stray-times',
      message: `In ${JSON.stringify(plan.target.source)}, the time of ${dated.join(' and ')} is far from those around it, so that result is set aside. Check its year.`,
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
