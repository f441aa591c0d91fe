"""Runs scikit-learn or pandas on one case of suite.ts, and prints the median milliseconds or an AUC."""

import json
import statistics
import sys
import time
import warnings

import numpy as np

case = json.loads(sys.argv[1])

if case["kind"] == "auc":
    from sklearn.ensemble import IsolationForest
    from sklearn.metrics import roc_auc_score

    table = np.loadtxt(case["file"], delimiter=",", skiprows=1)
    x, labels = table[:, :-1], table[:, -1]
    scores = [IsolationForest(random_state=seed).fit(x).score_samples(x) for seed in range(10)]
    print(json.dumps(statistics.mean(roc_auc_score(labels, -score) for score in scores)))
    sys.exit()

x = np.fromfile(case["file"]).reshape(-1, case["width"])

if case["kind"] == "forest":
    from sklearn.ensemble import IsolationForest

    def work():
        IsolationForest(n_estimators=100, max_samples=256, random_state=0).fit(x).score_samples(x)

elif case["kind"] == "mixture":
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.mixture import GaussianMixture

    warnings.simplefilter("ignore", ConvergenceWarning)
    covariance = {"diagonal": "diag"}.get(case["covariance"], case["covariance"])

    def work():
        GaussianMixture(4, covariance_type=covariance, max_iter=20, tol=0, random_state=0).fit(x)

else:
    import pandas as pd

    series = pd.Series(x[:, 0])

    def work():
        series.rolling(case["window"]).median()


times = []
for _ in range(case["warmUps"] + case["runs"]):
    start = time.perf_counter()
    work()
    times.append(1000 * (time.perf_counter() - start))
print(json.dumps(statistics.median(times[case["warmUps"] :])))
