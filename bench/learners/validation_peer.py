"""Times scikit-learn on each case of validation.ts. Prints median milliseconds by case."""

import json
import statistics
import sys
import timeit

import numpy as np
from sklearn import metrics
from sklearn.calibration import _SigmoidCalibration
from sklearn.inspection import permutation_importance
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold, cross_val_score

y, labels, p, predicted, groups, *inputs = np.fromfile(sys.argv[1]).reshape(-1, int(sys.argv[2]))
labels, predicted, groups = (values.astype(int) for values in (labels, predicted, groups))
x = np.column_stack(inputs)
model = Ridge().fit(x, y)
MAE = "neg_mean_absolute_error"

cases = {
    "cross-validate ridge": lambda: cross_val_score(
        Ridge(), x, y, cv=KFold(shuffle=True), scoring=MAE
    ),
    "stratified folds": lambda: list(StratifiedKFold(shuffle=True).split(x, labels)),
    "grouped folds": lambda: list(GroupKFold().split(x, groups=groups)),
    "AUC": lambda: metrics.roc_auc_score(labels, p),
    "log loss": lambda: metrics.log_loss(labels, p),
    "Brier score": lambda: metrics.brier_score_loss(labels, p),
    "confusion matrix": lambda: metrics.confusion_matrix(labels, predicted),
    "Platt calibration": lambda: _SigmoidCalibration().fit(p, labels).predict(p),
    "isotonic calibration": lambda: IsotonicRegression().fit(p, labels).predict(p),
    "permutation importance": lambda: permutation_importance(model, x, y, scoring=MAE),
}
times = {
    name: 1000 * statistics.median(timeit.repeat(work, number=1, repeat=9))
    for name, work in cases.items()
}
print(json.dumps(times))
