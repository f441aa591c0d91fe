/** One way to forecast. The letters are those of the paper's Table 2. */
export type Configuration =
  | { method: 'moving-average' | 'arimax'; w: number }
  | ({ method: 'mars'; w: number } & Record<Setting, number>);

export type Setting = 'I' | 'MF' | 'd' | 'L';

/** A chart of the mean absolute error, as configurations still to be scored. */
export interface PlannedFigure {
  id: string;
  title: string;
  xLabel: string;
  xScale: 'linear' | 'log';
  series: { label: string; points: { x: number; configuration: Configuration }[] }[];
}

const BASE = { I: 1, MF: 21, d: 2, L: 0 };

const SWEEPS: Record<Setting, { label: string; values: number[] }> = {
  I: { label: 'interaction order, I', values: [1, 2, 3, 4, 5] },
  MF: { label: 'terms of the forward pass, M_F', values: [3, 5, 7, 11, 15, 21, 31, 41, 49] },
  d: { label: 'penalty, d', values: [0, 1, 2, 3, 4, 6, 8, 10, 12] },
  L: { label: 'lagged results, L', values: [0, 1, 2, 3, 4, 5, 6] },
};

export const MOST_LAGS = Math.max(...SWEEPS.L.values);
export const WINDOWS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/** Figures 3, 4 and 7 of Díaz, Fernández and Prieto 2020, for windows up to `longest`. */
export function planFigures(longest: number): PlannedFigure[] {
  const windowsFrom = (least: number): number[] =>
    WINDOWS.filter((w) => w >= least && w <= longest);

  const sweep = (id: string, setting: Setting, L: number): PlannedFigure => ({
    id,
    title: `Error by ${SWEEPS[setting].label}${L > 0 ? `, with L = ${L}` : ''}`,
    xLabel: setting,
    xScale: 'linear',
    series: windowsFrom(Math.min(100, longest)).map((w) => ({
      label: `w = ${w}`,
      points: SWEEPS[setting].values.map((x) => ({
        x,
        configuration: { method: 'mars', w, ...BASE, L, [setting]: x },
      })),
    })),
  });
  const byWindow = (label: string, least: number, at: (w: number) => Configuration) => ({
    label,
    points: windowsFrom(least).map((w) => ({ x: w, configuration: at(w) })),
  });

  return [
    sweep('3a', 'I', 0),
    sweep('3b', 'MF', 0),
    sweep('3c', 'd', 0),
    sweep('3d', 'L', 0),
    sweep('4a', 'MF', 4),
    sweep('4b', 'd', 4),
    {
      id: '7',
      title: 'Error of each method by window',
      xLabel: 'w',
      xScale: 'log',
      series: [
        byWindow('moving average', 1, (w) => ({ method: 'moving-average', w })),
        byWindow('ARIMAX', 100, (w) => ({ method: 'arimax', w })),
        byWindow('MARS, L = 0', 10, (w) => ({ method: 'mars', w, ...BASE })),
        byWindow('MARS, L = 4', 100, (w) => ({ method: 'mars', w, ...BASE, L: 4 })),
      ],
    },
  ];
}
