export { HmError } from '@hm/core';
export {
  countChart,
  importanceChart,
  learnersChart,
  shareChart,
  type Bar,
  type Contender,
} from './charts/bars.js';
export {
  alarmChart,
  calibrationChart,
  type Alarms,
  type CalibrationBin,
} from './charts/chances.js';
export type { ChartOptions } from './charts/chart.js';
export { dependenceChart, shapSummaryChart, type Contributions } from './charts/contributions.js';
export { correlationChart, type Correlations } from './charts/correlation.js';
export {
  clusteringChart,
  contrastChart,
  variabilityChart,
  type ErrorContrast,
  type Spread,
  type VariabilityGroup,
} from './charts/errors.js';
export {
  forecastChart,
  predictedChart,
  rollingErrorChart,
  type Forecasts,
} from './charts/forecast.js';
export { histogramChart, residualChart, type Bins } from './charts/histogram.js';
export { lagChart, type LagCurves } from './charts/lags.js';
export {
  curvesChart,
  mosaicChart,
  type Curve,
  type InputAxis,
  type Mosaic,
  type Surface,
} from './charts/mosaic.js';
export { responseChart, type ResponseStep, type StepResponse } from './charts/response.js';
export { studyChart, type StudyFigure } from './charts/study.js';
export { trendChart, type FlaggedCell, type TrendData } from './charts/trend.js';
export { tuningChart, type TriedSetting } from './charts/tuning.js';
export type { Series } from './checks.js';
export { renderInspection, type InspectionOptions } from './page/inspection/inspection.js';
export { renderReport } from './page/report/report.js';
