"""Times XGBoost on the table that speed.ts wrote, and prints JSON. Arguments: file rows classes rounds."""

import json
import statistics
import sys
import time

import numpy as np
import pandas as pd
from xgboost import XGBClassifier, XGBRegressor

rows, classes, rounds = map(int, sys.argv[2:5])
table = np.fromfile(sys.argv[1], np.float32).reshape(-1, rows)
x, y = np.ascontiguousarray(table[:-1].T), table[-1]


def timed(work):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


model = (XGBClassifier if classes else XGBRegressor)(n_estimators=rounds, n_jobs=1)
times = {"fit": timed(lambda: model.fit(x, y))}
if classes:
    times["predict"] = timed(lambda: model.predict(x))
    times["probabilities"] = timed(lambda: model.predict_proba(x))
    times["single"] = timed(lambda: [model.predict(x[i : i + 1]) for i in range(1000)])
else:
    records = pd.DataFrame(x).map("{:.4f}".format).to_dict("records")
    times["text"] = times["fit"] + timed(lambda: pd.DataFrame(records).astype(float))
print(json.dumps(times))
