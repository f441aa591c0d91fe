"""Prints scikit-learn's classification sets as JSON, each with XGBoost's out-of-fold probabilities."""

import json
import sys

import numpy as np
from sklearn import datasets
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from xgboost import XGBClassifier

results = []
for name in ["breast_cancer", "iris", "wine", "digits"]:
    x, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    folds = PredefinedSplit(np.arange(len(y)) % int(sys.argv[1]))
    peer = cross_val_predict(XGBClassifier(n_jobs=1), x, y, cv=folds, method="predict_proba")
    results.append({"name": name, "x": x.tolist(), "y": y.tolist(), "peer": peer.ravel().tolist()})
print(json.dumps(results))
