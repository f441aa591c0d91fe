"""Times the nearest Python peer of one case of suite.ts, and prints the median milliseconds."""

import json
import statistics
import sys
import time

import numpy as np
import pandas as pd


def vif_pass(x, y):
    from statsmodels.stats.outliers_influence import variance_inflation_factor

    design = np.column_stack([np.ones(len(x)), x])
    return lambda: [variance_inflation_factor(design, j) for j in range(1, design.shape[1])]


def prune(x, y):
    def work():
        # NumPy's matrix product is far faster than pandas, but cannot skip gaps.
        matrix = pd.DataFrame(x).corr().values if np.isnan(x).any() else np.corrcoef(x.T)
        kept = []
        for j, row in enumerate(np.abs(matrix)):
            if not (row[kept] >= 0.95).any():
                kept.append(j)

    return work


def correlate(x, y):
    return pd.DataFrame(x).corr


def leaks(x, y):
    return lambda: pd.DataFrame(x).corrwith(pd.Series(y))


def lags(x, y):
    from statsmodels.regression.linear_model import burg
    from statsmodels.tsa.stattools import ccf

    def whiten(series, order):
        return np.convolve(series - series.mean(), np.r_[1, -burg(series, order)[0]])[: len(series)]

    def work():
        target = whiten(y, 10)
        return [ccf(target, whiten(column, 3), nlags=13) for column in x.T]

    return work


def encoder(source):
    def prepare(x, y):
        from sklearn import decomposition, preprocessing

        step = eval(source, vars(decomposition) | vars(preprocessing))
        return lambda: step.fit_transform(x)

    return prepare


case = json.loads(sys.argv[1])
data = np.fromfile(case["file"]).reshape(-1, case["rows"]).T
stages = {"vif": vif_pass, "prune": prune, "correlate": correlate, "leaks": leaks, "lags": lags}
work = (stages.get(case["peer"]) or encoder(case["peer"]))(data[:, :-1], data[:, -1])

times = []
while len(times) < case["runs"] and sum(times) < 1000:
    start = time.perf_counter()
    work()
    times.append(1000 * (time.perf_counter() - start))
print(statistics.median(times))
