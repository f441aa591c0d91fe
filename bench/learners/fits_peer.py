"""Times scikit-learn or statsmodels on the cases of fits.ts. Prints milliseconds and quality."""

import json
import statistics
import sys
import time
import warnings

import numpy as np
from sklearn.linear_model import HuberRegressor, Ridge, RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from statsmodels.tsa.arima.model import ARIMA

warnings.simplefilter("ignore")
LINEAR = {
    "ridge": lambda: Ridge(alpha=1),
    "ridge-cv": lambda: RidgeCV(alphas=np.logspace(-3, 6, 10)),
    "huber": lambda: HuberRegressor(max_iter=1000),
    "near-absolute": lambda: HuberRegressor(epsilon=1.01, max_iter=1000),
}


def measure(case):
    data = np.fromfile(case["file"]).reshape(-1, case["rows"]).T
    x, y = data[:, :-1], data[:, -1]
    times = []
    for _ in range(case["runs"]):
        start = time.perf_counter()
        if case["kind"] == "arimax":
            model = ARIMA(y, x, order=tuple(case["order"])).fit(cov_type="none")
        else:
            model = make_pipeline(StandardScaler(), LINEAR[case["kind"]]()).fit(x, y)
        times.append(1000 * (time.perf_counter() - start))
    quality = model.llf if case["kind"] == "arimax" else abs(model.predict(x) - y).mean()
    return {"ms": statistics.median(times), "quality": quality}


print(json.dumps([measure(case) for case in json.loads(sys.argv[1])]))
