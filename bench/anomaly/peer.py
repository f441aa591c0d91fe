"""Times scikit-learn or pandas on one case of suite.ts, and prints the median milliseconds."""

import json
import statistics
import sys
import time
import warnings

import numpy as np

case = json.loads(sys.argv[1])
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
