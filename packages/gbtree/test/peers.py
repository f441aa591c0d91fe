"""Runs the tasks of the tests in XGBoost and LightGBM: JSON in, JSON out."""

import json
import sys

import lightgbm as lgb
import numpy as np
import pandas as pd
import xgboost as xgb


def frame(columns):
    """A column is a list of cells, or a category with its `cells`, `levels`, `dtype` and `ordered`."""

    def series(cells):
        if isinstance(cells, dict):
            levels = pd.Index(cells["levels"], dtype=cells.get("dtype"))
            return pd.Categorical(cells["cells"], levels, ordered=cells.get("ordered", False))
        if any(isinstance(cell, str) for cell in cells):
            return pd.Categorical(cells)
        return np.array(cells, dtype=float)

    return pd.DataFrame({name: series(cells) for name, cells in columns.items()})


def flat(values):
    return np.asarray(values, dtype=float).ravel().tolist()


def load(task):
    booster = xgb.Booster(model_file=bytearray(task["model"].encode()))
    booster.set_param("nthread", 1)
    x = frame(task["x"])
    data = xgb.DMatrix(x, enable_categorical=True)
    return {
        "batch": flat(booster.predict(data)),
        "single": flat([booster.inplace_predict(x.iloc[i : i + 1]) for i in range(25)]),
        "shap": flat(booster.predict(data, pred_contribs=True)),
    }


def xgboost(task):
    missing = task.get("missing", np.nan)
    data = xgb.DMatrix(frame(task["x"]), task["y"], weight=task.get("weights"), missing=missing, enable_categorical=True)
    history = {}
    params = {**task["params"], "nthread": 1}
    booster = xgb.train(params, data, 4, evals=[(data, "train")], evals_result=history, verbose_eval=False)
    return {
        "model": booster.save_raw("json").decode(),
        "ubjson": booster.save_raw("ubj").hex(),
        "batch": flat(booster.predict(data)),
        "shap": flat(booster.predict(data, pred_contribs=True)) if task.get("shap") else None,
        "scores": history["train"],
    }


def lightgbm(task):
    x = frame(task["x"])
    params = {**task["params"], "num_threads": 1, "verbose": -1}
    data = lgb.Dataset(x, np.array(task["y"], dtype=float), categorical_feature=task.get("declared", "auto"))
    booster = lgb.train(params, data, 4)
    return {"model": booster.model_to_string(), "batch": flat(booster.predict(frame(task.get("test", task["x"]))))}


runners = {"load": load, "xgboost": xgboost, "lightgbm": lightgbm}
json.dump({name: runners[task["kind"]](task) for name, task in json.load(sys.stdin).items()}, sys.stdout)
