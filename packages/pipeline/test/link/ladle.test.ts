import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { expectClose, hasPython, hasShared, sharedPath } from '../../../../test/support/index.js';
import { defineEvents, link } from '../../src/link/index.js';
import { readTable } from '../../src/node.js';

/** The inputs that the ladle task's peers are given, made by joining all pairs within each heat. */
const PANDAS = `
import json, sys, pandas as pd
temps = pd.read_csv(sys.argv[1], parse_dates=[1]).set_axis(["key", "t", "y"], axis=1).reset_index()
arcs = pd.read_csv(sys.argv[2], parse_dates=[1, 2]).set_axis(["key", "a", "b", "p", "q"], axis=1)
earlier = temps.merge(temps, on="key").query("t_y < t_x").sort_values("t_y", kind="stable")
temps["since"] = earlier.groupby("index_x").t_y.max()
pairs = temps.merge(arcs, on="key").query("b <= t and not b <= since")
pairs["seconds"] = (pairs.b - pairs.a).dt.total_seconds()
sums = pairs.groupby("index")[["seconds", "p"]].sum().reindex(temps.index, fill_value=0)
last = earlier.groupby("index_x").y_y.last().reindex(temps.index).fillna(-1)
print(json.dumps([list(last), list(sums.seconds), list(sums.p)]))
`;

it.skipIf(!hasShared() || !hasPython('pandas'))(
  "links a real ladle furnace's readings and arcs as pandas does",
  async () => {
    const paths = ['temp', 'arc'].map((name) => sharedPath(`data/ladle-furnace/data_${name}.csv`));
    const [readings, arcs] = await Promise.all(paths.map((path) => readTable(path)));
    const options = { time: 'Sampling time', key: 'key', target: 'Temperature' };
    const events = defineEvents(readings, options);
    const [last] = link(events, readings, { key: 'key' }).columns;
    const [seconds, power] = link(events, arcs, {
      time: 'Arc heating end',
      key: 'key',
      timeUnit: '1s',
      columns: { Arc: { between: ['Arc heating start', 'Arc heating end'] } },
      aggregates: [
        { columns: ['Arc', 'Active power'], statistics: ['sum'], window: 'sincePrevious' },
      ],
    }).columns;
    const { stdout } = spawnSync('python3', ['-c', PANDAS, ...paths], { encoding: 'utf8' });
    const expected = JSON.parse(stdout);
    expect(Array.from(last.values, (value) => value || -1)).toEqual(expected[0]);
    expectClose(seconds.values, expected[1], 0);
    expectClose(power.values, expected[2], 1e-12);
  },
);
