"""Replays apitrace recordings on spangl and on the system's llvmpipe, and prints the times.

Example: python3 bench/replay.py --same-bytes traces/*.trace
"""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

REPLAY = ["eglretrace", "--headless", "--benchmark"]
MESA = {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_DRIVER": "llvmpipe"}


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traces", nargs="+", type=Path, help="files, or folders of *.trace")
    parser.add_argument("--spangl", default=Path(__file__).parent.parent / "build/spangl")
    parser.add_argument("--threads", type=int, default=1, help="and CPUs, for both drivers")
    parser.add_argument("--repeats", type=int, default=3, help="of which the best counts")
    parser.add_argument("--same-bytes", action="store_true",
                        help="in place of timing, compare every frame across SPANGL_ISA and "
                             "SPANGL_THREADS")
    return parser.parse_args()


def output_of(command, **variables):
    environment = dict(os.environ, WAFFLE_PLATFORM="surfaceless_egl", **variables)
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def replay_time(command, variables):
    """The frames and the seconds, as eglretrace counts them."""
    found = re.search(r"Rendered (\d+) frames in ([\d.]+) secs", output_of(command, **variables))
    return int(found[1]), float(found[2])


def print_times(arguments, trace):
    threads = arguments.threads
    ours = [arguments.spangl, "run", "--", *REPLAY, trace], {"SPANGL_THREADS": str(threads)}
    theirs = [*REPLAY, trace], dict(MESA, LP_NUM_THREADS=str(threads if threads > 1 else 0))
    rounds = [(replay_time(*ours), replay_time(*theirs)) for _ in range(arguments.repeats)]
    (frames, our_time), (_, their_time) = map(min, zip(*rounds))
    print(f"{trace.stem:20}{frames:6} frames   spangl {our_time:7.3f} s   "
          f"llvmpipe {their_time:7.3f} s   {their_time / our_time:5.1f}x", flush=True)
    return True


def has_same_bytes(arguments, trace):
    sets = re.search(r"available: (.*)", output_of([arguments.spangl, "info"]))[1].split()
    command = [arguments.spangl, "run", "--", *REPLAY, "--snapshot-prefix=-",
               "--snapshot-format=MD5", trace]
    runs = {}
    for isa, threads in zip(sets, [1, 2, 5, 16]):
        lines = output_of(command, SPANGL_ISA=isa, SPANGL_THREADS=str(threads))
        runs[f"{isa} x{threads}"] = tuple(re.findall(r"^[0-9A-Fa-f]{32}$", lines, re.MULTILINE))
    frames = min(map(len, runs.values()))
    same = frames > 0 and len(set(runs.values())) == 1
    print(f"{trace.stem:20}{frames:6} frames   {'identical' if same else 'DIFFERENT'} on "
          f"{', '.join(runs)}", flush=True)
    return same


def main():
    arguments = parse_arguments()
    traces = [trace for path in arguments.traces
              for trace in (sorted(path.glob("*.trace")) if path.is_dir() else [path])]
    if not traces:
        sys.exit("there is no trace")
    if not arguments.same_bytes:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:arguments.threads])
    check = has_same_bytes if arguments.same_bytes else print_times
    sys.exit(not all([check(arguments, trace) for trace in traces]))


if __name__ == "__main__":
    main()
