"""Runs Optuna on the functions of functions.ts. Prints each one's median best value and time."""

import json
import sys
import time
import warnings

import numpy as np
import optuna

warnings.simplefilter("ignore")
optuna.logging.set_verbosity(optuna.logging.ERROR)
case = json.loads(sys.argv[1])
heights, widths, centres = (np.array(case["hartmann"][key]) for key in ("heights", "widths", "centres"))
pi = np.pi

FUNCTIONS = {
    "Branin": lambda x: (x[1] - 5.1 * x[0] ** 2 / (4 * pi**2) + 5 * x[0] / pi - 6) ** 2
    + 10 * (1 - 1 / (8 * pi)) * np.cos(x[0]) + 10 - 0.397887,
    "Hartmann": lambda x: 3.32237 - heights @ np.exp(-(widths * (x - centres) ** 2).sum(axis=1)),
    "Rosenbrock": lambda x: (100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum(),
    "Ackley": lambda x: 20 + np.e - 20 * np.exp(-0.2 * np.sqrt((x**2).mean()))
    - np.exp(np.cos(2 * pi * x).mean()),
    "Styblinski–Tang": lambda x: ((x**4 - 16 * x**2 + 5 * x) / 2 + 39.16617).sum(),
    "Sphere": lambda x: (x**2).sum(),
    "Rastrigin": lambda x: (x**2 + 10 - 10 * np.cos(2 * pi * x)).sum(),
    "Griewank": lambda x: 1 + (x**2).sum() / 4000
    - np.cos(x / np.sqrt(np.arange(1, len(x) + 1))).prod(),
    "Camel": lambda x: (4 - 2.1 * x[0] ** 2 + x[0] ** 4 / 3) * x[0] ** 2 + x[0] * x[1]
    + (4 * x[1] ** 2 - 4) * x[1] ** 2 + 1.031629,
    "Dixon–Price": lambda x: (x[0] - 1) ** 2
    + np.arange(2, len(x) + 1) @ (2 * x[1:] ** 2 - x[:-1]) ** 2,
    "Schwefel": lambda x: (418.9829 - x * np.sin(np.sqrt(abs(x)))).sum(),
}


def search(name, ranges, seed):
    def objective(trial):
        x = [trial.suggest_float(f"x{j}", *ends) for j, ends in enumerate(ranges)]
        return FUNCTIONS[name](np.array(x))

    start = time.perf_counter()
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, multivariate=True))
    study.optimize(objective, n_trials=case["trials"])
    return study.best_value, 1000 * (time.perf_counter() - start)


results = {}
for name, ranges in case["ranges"].items():
    best, ms = np.median([search(name, ranges, seed) for seed in range(case["seeds"])], axis=0)
    results[name] = {"best": best, "ms": ms}
print(json.dumps(results))
