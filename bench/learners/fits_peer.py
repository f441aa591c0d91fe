"""Times scikit-learn or statsmodels on the cases of fits.ts. Prints milliseconds and quality."""

import json
import statistics
import sys
import time
import warnings

import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, DotProduct, WhiteKernel
from sklearn.linear_model import HuberRegressor, Ridge, RidgeCV
from sklearn.model_selection import GridSearchCV
from sklearn.neural_network import MLPRegressor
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
PLS = {
    "pls": lambda: PLSRegression(10),
    "pls-cv": lambda: GridSearchCV(
        PLSRegression(), {"n_components": range(1, 31)}, scoring="neg_mean_squared_error"
    ),
}


def fit_network(x, y, steps):
    epochs = steps * 32 // len(y)
    network = MLPRegressor(
        hidden_layer_sizes=(48, 48), batch_size=32, max_iter=epochs, n_iter_no_change=epochs, random_state=0
    )
    return make_pipeline(StandardScaler(), network).fit(x, y)


def fit_process(x, y, is_given):
    kernel = 0.04 * DotProduct(0, "fixed") + 1.0 * RBF([5.0] * x.shape[1]) + WhiteKernel(0.25)
    optimizer = None if is_given else "fmin_l_bfgs_b"
    process = GaussianProcessRegressor(kernel, optimizer=optimizer, normalize_y=True)
    return make_pipeline(StandardScaler(), process).fit(x, y)


def measure(case):
    data = np.fromfile(case["file"]).reshape(-1, case["rows"]).T
    x, y = data[:, :-1], data[:, -1]
    early = len(y) * 4 // 5 if case["kind"].startswith(("network", "process")) else 0
    times = []
    for _ in range(case["runs"]):
        start = time.perf_counter()
        if case["kind"] == "arimax":
            model = ARIMA(y, x, order=tuple(case["order"])).fit(cov_type="none")
        elif case["kind"] == "network":
            model = fit_network(x[:early], y[:early], case["steps"])
        elif case["kind"].startswith("process"):
            model = fit_process(x[:early], y[:early], case["kind"] == "process-given")
        elif case["kind"] in PLS:
            model = PLS[case["kind"]]().fit(x, y)
        else:
            model = make_pipeline(StandardScaler(), LINEAR[case["kind"]]()).fit(x, y)
        times.append(1000 * (time.perf_counter() - start))
    quality = model.llf if case["kind"] == "arimax" else abs(model.predict(x) - y)[early:].mean()
    return {"ms": statistics.median(times), "quality": quality}


print(json.dumps([measure(case) for case in json.loads(sys.argv[1])]))
