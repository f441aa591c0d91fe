"""Times XGBoost and LightGBM on the tables that suite.ts wrote, and prints JSON."""

import json
import statistics
import sys
import time

import lightgbm as lgb
import numpy as np
import xgboost as xgb

task = json.loads(sys.argv[1])
folder, threads, options = task["folder"], task["threads"], task["options"]
categories = list(range(5, 5 + task.get("categories", 0)))
objective = options.get("objective", "reg:squarederror")
classes = {"num_class": task["classes"]} if objective == "multi:softprob" else {}


def read(name):
    table = np.fromfile(f"{folder}/{name}", np.float32).reshape(task["features"] + 1, -1)
    return np.ascontiguousarray(table[:-1].T), table[-1]


def timed(work, runs):
    """The median milliseconds, and the last result."""
    for _ in range(task["warmUps"]):
        work()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), result


def fit_xgboost(x, y):
    types = ["c" if j in categories else "q" for j in range(x.shape[1])]
    data = xgb.QuantileDMatrix(
        x, y, max_bin=256, nthread=threads, feature_types=types, enable_categorical=True
    )
    params = {
        "objective": objective,
        **classes,
        "tree_method": "hist",
        "max_depth": options["maxDepth"],
        "eta": options["learningRate"],
        "subsample": options.get("subsample", 1),
        "colsample_bytree": options.get("colsampleBytree", 1),
        "nthread": threads,
    }
    return xgb.train(params, data, options["rounds"])


def fit_lightgbm(x, y):
    names = {"reg:squarederror": "l2", "reg:absoluteerror": "l1", "binary:logistic": "binary"}
    names["multi:softprob"] = "multiclass"
    params = {
        "objective": names[objective],
        **classes,
        "max_depth": options["maxDepth"],
        "num_leaves": 2 ** options["maxDepth"],
        "learning_rate": options["learningRate"],
        "max_bin": 255,
        "lambda_l2": 1,
        "min_data_in_leaf": 1,
        "min_sum_hessian_in_leaf": 1,
        "bagging_fraction": options.get("subsample", 1),
        "bagging_freq": 1,
        "feature_fraction": options.get("colsampleBytree", 1),
        "num_threads": threads,
        "verbose": -1,
    }
    data = lgb.Dataset(x, y, params=params, categorical_feature=categories)
    return lgb.train(params, data, options["rounds"])


def time_fits():
    x, y = read("train")
    test_x, test_y = read("test")
    if classes:
        test_y = np.eye(task["classes"])[test_y.astype(int)]
    results = {}
    for name, fit in [("xgboost", fit_xgboost), ("lightgbm", fit_lightgbm)]:
        ms, model = timed(lambda: fit(x, y), task["runs"])
        predict = model.inplace_predict if name == "xgboost" else model.predict
        error = np.sqrt(np.mean((predict(test_x) - test_y).astype(float) ** 2))
        results[name] = {"ms": ms, "error": float(error)}
    return results


def time_uses():
    """Each library uses its own model. XGBoost's is saved, so that we are timed on the same trees."""
    x, y = read("train")
    test, _ = read("test")
    xgboost, lightgbm = fit_xgboost(x, y), fit_lightgbm(x, y)
    xgboost.save_model(f"{folder}/model.ubj")
    rows = [test[i : i + 1] for i in range(task["singleRows"])]
    explained, crossed = test[: task["shapRows"]], test[: task["interactionRows"]]

    xgboost_text, lightgbm_text = xgboost.save_raw("json"), lightgbm.model_to_string()

    def explain(table, **kind):
        data = xgb.DMatrix(table, feature_types=xgboost.feature_types, enable_categorical=True)
        return xgboost.predict(data, **kind)

    works = {
        "xgboost": {
            "batch": lambda: xgboost.inplace_predict(test),
            "single": lambda: [xgboost.inplace_predict(row) for row in rows],
            "shap": lambda: explain(explained, pred_contribs=True),
            "interactions": lambda: explain(crossed, pred_interactions=True),
            "save": lambda: xgboost.save_raw("json"),
            "load": lambda: xgb.Booster(model_file=xgboost_text),
        },
        "lightgbm": {
            "batch": lambda: lightgbm.predict(test, num_threads=1),
            "single": lambda: [lightgbm.predict(row, num_threads=1) for row in rows],
            "shap": lambda: lightgbm.predict(explained, pred_contrib=True, num_threads=1),
            "save": lightgbm.model_to_string,
            "load": lambda: lgb.Booster(model_str=lightgbm_text),
        },
    }
    return {
        peer: {use: timed(work, task["runs"])[0] for use, work in uses.items()}
        for peer, uses in works.items()
    }


print(json.dumps(time_uses() if task["kind"] == "use" else time_fits()))
