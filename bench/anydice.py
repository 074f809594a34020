"""Runs the AnyDice program on standard input in anydyce. Prints the milliseconds taken, and the last output's mean."""

import sys
import time
import warnings

from anydyce.anydice import run

warnings.simplefilter("ignore")
program = sys.stdin.read()
# The first run builds its parser.
run("output 1")

start = time.perf_counter()
outputs = run(program)
milliseconds = (time.perf_counter() - start) * 1000

_, odds = outputs[-1]
print(milliseconds, sum(outcome * ways for outcome, ways in odds.items()) / odds.total)
