"""Times pandas on the files of each case. Prints the median milliseconds as JSON."""

import json
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pandas as pd

case = json.loads(sys.argv[1])


def read_one(path):
    if path.endswith(".xlsx"):
        return pd.read_excel(path)
    if path.endswith(".parquet"):
        return pd.read_parquet(path, use_threads=False)
    if path.endswith(".jsonl"):
        return pd.read_json(path, lines=True, convert_dates=["Time"])
    return pd.read_csv(path, parse_dates=["Time"], **case["pandas"])


def read_all():
    with ThreadPoolExecutor(case["threads"]) as pool:
        frames = list(pool.map(read_one, case["files"]))
    frame = frames[0] if len(frames) == 1 else pd.concat(frames, ignore_index=True)
    if "Tag" in frame:
        frame = frame.pivot(index="Time", columns="Tag", values="Value").reset_index()
    return frame


if "convert" in case:
    source = read_one(case["files"][0])
    target = case["convert"]
    if target.endswith(".xlsx"):
        source.to_excel(target, index=False)
    elif target.endswith(".parquet"):
        source.to_parquet(target, index=False)
    else:
        source.to_json(target, orient="records", lines=True, date_format="iso")
    print("null")
    sys.exit()

frame = read_all()
times = []
for _ in range(case["runs"]):
    start = time.perf_counter()
    read_all()
    times.append((time.perf_counter() - start) * 1000)
assert frame["Time"].dtype.kind == "M"
print(json.dumps({"ms": statistics.median(times), "rows": len(frame)}))
