"""python -m bench.speed [NAME ...]: runs the benchmarks named, or all, and prints the medians. Linux only."""

import argparse
import gc
import os
import resource
import statistics

import uvloop

from bench.speed import alone, beside_peers, cluster
from bench.speed.process import LOAD_CORE

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        *(beside_peers.peers, alone.loop, alone.scale, alone.bots, alone.startup),
        *(cluster.cluster, cluster.failover),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=5, help="of each load")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")

    os.sched_setaffinity(0, {LOAD_CORE})
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A pause here would count as the server's delay.
    gc.disable()
    for name in arguments.names or BENCHMARKS:
        rounds = []
        for _ in range(arguments.rounds):
            rounds.append(uvloop.run(BENCHMARKS[name](arguments.seconds)))
            gc.collect()
        print(name)
        for what in rounds[0]:
            values = [figures[what] for figures in rounds]
            spread = f"({min(values):.1f} to {max(values):.1f})"
            print(f"  {what:44}{statistics.median(values):9.2f}  {spread}", flush=True)


main()
