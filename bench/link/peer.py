"""Times pandas on the linking tasks, and prints the results as JSON."""

import json
import sys
import time
from functools import cache
from pathlib import Path
from statistics import median
from timeit import repeat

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
    return [{"ms": median(times[1:]), "total": joined["right"].sum()}]


def calls(path, case):
    """The median time of each call's counterpart, on the table that the suite wrote."""
    from scipy import stats

    case = json.loads(case)
    t, k, *values = np.fromfile(path).reshape(-1, case["rows"])
    tags = pd.DataFrame({f"v{j}": column for j, column in enumerate(values)})
    frame = pd.concat([pd.DataFrame({"t": t.astype("datetime64[ms]"), "k": k.astype(int)}), tags], axis=1)
    timed = tags.set_index(frame["t"])
    events = timed.index[143::144]
    first = values[0]

    def rolling(window, *statistics):
        return pd.concat([getattr(timed.rolling(window), s)().loc[events] for s in statistics])

    def live():
        recent = timed.loc[events[0] - pd.Timedelta("179min") : events[0]]
        return pd.DataFrame([recent.mean(), recent.std(), recent.max()])

    def resampled(every):
        return timed.resample(every, closed="right", label="right")

    def profile():
        frame.duplicated().sum()
        shares = [0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99]
        return frame.describe(percentiles=shares).loc["90%", tags.columns].sum()

    def density():
        kernel = stats.gaussian_kde(first)
        reach = 3 * kernel.covariance[0, 0] ** 0.5
        return kernel(np.linspace(first.min() - reach, first.max() + reach, 200)).sum()

    @cache
    def doubled():
        return pd.concat([frame, frame], ignore_index=True)

    @cache
    def records():
        return frame.to_dict("records")

    counterparts = {
        "link: mean, sd and max over 3 h": lambda: rolling("3h", "mean", "std", "max"),
        "link: the same, one live event": live,
        "link: mean over 7 days": lambda: rolling("7D", "mean"),
        "link: mean of all so far": lambda: timed.sort_index().expanding().mean().loc[events],
        "link: median over 7 days": lambda: rolling("7D", "median"),
        "resample: hourly means": lambda: resampled("1h").mean(),
        "resample: 5-minute means": lambda: resampled("5min").mean(),
        "resample: hourly medians": lambda: resampled("1h").median(),
        "aggregateByKey": lambda: tags.groupby(frame["k"], sort=False).mean(),
        "exactJoin: half of the times": lambda: frame[["t"]][len(frame) // 2 :].merge(frame, on="t", how="left"),
        "profileTable": profile,
        "dropDuplicates: each row twice": lambda: doubled().drop_duplicates(),
        "histogram": lambda: np.histogram(first, 50)[0][7],
        "kernelDensity": density,
        "fitBeta": lambda: round(100 * stats.beta.fit(first, floc=0, fscale=1000)[0]),
        "Table.fromRows": lambda: pd.DataFrame(records()),
        "toRows": lambda: len(frame.to_dict("records")),
        "Table.concat": lambda: pd.concat([frame, frame], ignore_index=True),
    }

    def measure(work):
        result = work()
        if isinstance(result, pd.DataFrame):
            result = result.filter(like="v").sum().sum()
        return {"ms": 1000 * median(repeat(work, number=1, repeat=case["runs"])), "total": float(result)}

    return [measure(counterparts[name]) for name in case["calls"]]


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
    return [{"ms": ms, "megabytes": megabytes, "total": means.sum().sum()}]


print(json.dumps({"asof": asof, "calls": calls, "furnace": furnace}[sys.argv[1]](*sys.argv[2:])))
