"""Times the nearest Python work to each case of judging.ts. Prints median milliseconds by job."""

import json
import statistics
import sys
import timeit

import numpy as np
from scipy import stats
from sklearn import metrics
from statsmodels.tsa.stattools import acf

actual, predicted, baseline, *inputs = np.fromfile(sys.argv[1]).reshape(-1, int(sys.argv[2]))


def score():
    for metric in metrics.mean_absolute_error, metrics.root_mean_squared_error, metrics.r2_score:
        metric(actual, predicted)


def compare():
    gains = abs(baseline - actual)[:2000] - abs(predicted - actual)[:2000]
    stats.bootstrap([gains], np.mean, n_resamples=2000, method="percentile")


def intervals():
    sizes = abs(actual[:1500])
    for step in range(1000):
        np.quantile(sizes[step : step + 500], 0.9)


def summarise():
    for values in inputs:
        values.mean(), values.std(), values.min(), values.max(), acf(values, nlags=100)


def monitor():
    for values in [predicted, *inputs]:
        stats.ks_2samp(values[:2000], values[2000:2200], method="asymp")


times = {
    job.__name__: 1000 * statistics.median(timeit.repeat(job, number=1, repeat=15))
    for job in [score, compare, intervals, summarise, monitor]
}
print(json.dumps(times))
