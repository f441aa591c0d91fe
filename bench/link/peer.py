"""Times pandas on the linking tasks, and prints the results as JSON."""

import json
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd


def asof(folder, case):
    """The median time of merge_asof on the columns that the suite wrote."""
    case = json.loads(case)

    def side(name):
        column = lambda part: np.fromfile(Path(folder, f"{name}-{part}"))
        frame = pd.DataFrame({"t": column("t").astype("datetime64[ms]"), name: column("v")})
        if case["groups"]:
            frame["g"] = column("g").astype("int64")
        if case.get("text"):
            frame["g"] = "unit " + frame["g"].astype(str)
        return frame

    left, right = side("left"), side("right")
    times = []
    for _ in range(8):
        start = time.perf_counter()
        sides = (left, right)
        if case.get("shuffled"):
            sides = [frame.sort_values("t", kind="stable") for frame in sides]
        joined = pd.merge_asof(*sides, on="t", by="g" if case["groups"] else None)
        times.append(1000 * (time.perf_counter() - start))
    return {"ms": median(times[1:]), "total": joined["right"].sum()}


def furnace(folder, status_words):
    """Each tag's mean from one tap to the next, a month at a time, which is pandas' quickest way."""
    start = time.perf_counter()
    taps = pd.read_csv(Path(folder, "casts.csv"), parse_dates=["Tap start"])["Tap start"]
    sums, counts = [], []
    for path in sorted(Path(folder, "minutes").glob("*.csv")):
        month = pd.read_csv(path, parse_dates=["Timestamp"], na_values=json.loads(status_words))
        casts = month.select_dtypes("number").groupby(taps.searchsorted(month["Timestamp"]))
        sums.append(casts.sum())
        counts.append(casts.count())
    total = lambda parts: pd.concat(parts).groupby(level=0).sum()
    means = (total(sums) / total(counts)).loc[1 : len(taps) - 1]
    ms = 1000 * (time.perf_counter() - start)
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 2 ** (20 if sys.platform == "darwin" else 10)
    return {"ms": ms, "megabytes": megabytes, "total": means.sum().sum()}


print(json.dumps({"asof": asof, "furnace": furnace}[sys.argv[1]](*sys.argv[2:])))
