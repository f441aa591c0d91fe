"""What a Python user does in place of `hm inspect`. The peak memory in kB goes to file 3."""

import os
import resource
import sys

import pandas as pd

print(pd.read_csv(sys.argv[1], parse_dates=["Time"]).describe(include="all").to_string())
os.write(3, str(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss).encode())
