"""Trains XGBoost on simulated casts, and saves it for python-model.ts.

    python3 examples/jobs/python-model.py MODEL
"""
import sys

import numpy as np
import pandas as pd
import xgboost

random = np.random.default_rng(0)
casts = pd.DataFrame({"wind": random.normal(5000, 200, 500), "coke": random.normal(380, 10, 500)})
silicon = casts.coke / 200 - casts.wind / 3600 + random.normal(0, 0.02, 500)

model = xgboost.XGBRegressor(n_estimators=100, max_depth=3).fit(casts, silicon)
model.save_model(sys.argv[1])
print(float(model.predict(pd.DataFrame({"wind": [5100], "coke": [385]}))[0]))
