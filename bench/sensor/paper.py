"""The silicon paper's steps in pandas, statsmodels, XGBoost and Optuna. Arguments: file rows columns trials."""
import json
import sys
import time

import numpy as np
import optuna
import pandas as pd
import xgboost as xgb
from sklearn.model_selection import KFold
from sklearn.preprocessing import RobustScaler
from statsmodels.stats.outliers_influence import variance_inflation_factor

rows, columns, trials = map(int, sys.argv[2:5])
data = np.fromfile(sys.argv[1]).reshape(columns + 1, rows).T
everything, target = pd.DataFrame(data[:, :-1]).add_prefix("x"), pd.Series(data[:, -1])
split = rows - int(np.ceil(0.15 * rows))
optuna.logging.set_verbosity(optuna.logging.WARNING)
start = time.perf_counter()

x, y = everything[:split], target[:split]
correlation = np.abs(np.corrcoef(x.to_numpy(), rowvar=False))
kept = []
for j in np.argsort(-x.corrwith(y).abs().to_numpy()):
    if not kept or correlation[j, kept].max() < 0.95:
        kept.append(j)
names = list(x.columns[kept])

while True:
    design = np.column_stack([x[names], np.ones(split)])
    vifs = [variance_inflation_factor(design, j) for j in range(len(names))]
    if max(vifs) <= 10:
        break
    names.pop(int(np.argmax(vifs)))

inputs = everything[names].copy()
curves = pd.DataFrame({lag: x[names].diff().shift(lag).corrwith(y.diff()).abs() for lag in range(13)})
for name, curve in curves.iterrows():
    if curve.idxmax() > 0 and curve.max() > 4 / np.sqrt(split):
        inputs[f"{name} lagged"] = everything[name].shift(curve.idxmax())
scaled = RobustScaler().fit(inputs[:split]).transform(inputs)
selected = time.perf_counter()

BINS = 64
folds = [
    (xgb.QuantileDMatrix(scaled[train], y.iloc[train], max_bin=BINS), scaled[test], y.iloc[test])
    for train, test in KFold(5, shuffle=True, random_state=0).split(y)
]


def fit(parameters, matrix):
    return xgb.train({**parameters, "subsample": 0.8, "max_bin": BINS}, matrix, 400)


def objective(trial):
    trial.suggest_float("learning_rate", 0.01, 0.1, log=True)
    trial.suggest_int("max_depth", 2, 8)
    trial.suggest_float("min_child_weight", 2, 60, log=True)
    trial.suggest_float("colsample_bytree", 0.15, 0.7)
    errors = []
    for step, (matrix, held_out, actual) in enumerate(folds):
        errors.append(np.abs(fit(trial.params, matrix).inplace_predict(held_out) - actual).mean())
        trial.report(np.mean(errors), step)
        if trial.should_prune():
            raise optuna.TrialPruned()
    return np.mean(errors)


study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=0))
study.optimize(objective, n_trials=trials)
model = fit(study.best_params, xgb.QuantileDMatrix(scaled[:split], y, max_bin=BINS))
mae = np.abs(model.inplace_predict(scaled[split:]) - target[split:]).mean()
end = time.perf_counter()
print(json.dumps({"ms": 1000 * (end - start), "selectionMs": 1000 * (selected - start), "mae": mae, "inputs": len(names)}))
