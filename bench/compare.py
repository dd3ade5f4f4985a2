#!/usr/bin/env python3
"""Times spangl beside llvmpipe, case by case, and checks that their pictures agree."""

import argparse
import fnmatch
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import report

# The share of pixels that may be far from spangl's. Drivers differ at edges and thresholds.
MAX_DISAGREEMENT = 0.02
COLD_RUNS = 21


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["demos", "scenes", "cold"],
                        help="cases, patterns, or the groups demos, scenes, features and cold")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    parser.add_argument("--mesa", type=Path, action="append", default=[], metavar="PREFIX",
                        help="another Mesa to time, besides the system's")
    parser.add_argument("--cores", type=int, default=1, help="for each driver (default 1)")
    parser.add_argument("--rounds", type=int, default=5, help="turns for each driver (default 5)")
    parser.add_argument("--seconds", type=float, default=0.1, help="in a turn (default 0.1)")
    parser.add_argument("--alone", action="store_true", help="time spangl only")
    return parser.parse_args()


def driver_environments(options, folder):
    """The environment that selects each driver, with spangl's first."""
    vendors = {"spangl": (options.build / "spangl_egl.json").resolve()}
    libraries = {"llvmpipe": "libEGL_mesa.so.0"}
    libraries.update({p.name: str(p.resolve() / "lib/libEGL_mesa.so.0") for p in options.mesa})
    for name, library in {}.items() if options.alone else libraries.items():
        vendors[name] = folder / f"{name}.json"
        vendors[name].write_text(
            json.dumps({"file_format_version": "1.0.0", "ICD": {"library_path": library}}))
    common = {
        "SPANGL_THREADS": str(options.cores),
        "LP_NUM_THREADS": str(options.cores if options.cores > 1 else 0),
        "GALLIUM_DRIVER": "llvmpipe",
        "LIBGL_ALWAYS_SOFTWARE": "1",
    }
    return {name: {**os.environ, **common, "__EGL_VENDOR_LIBRARY_FILENAMES": str(vendor)}
            for name, vendor in vendors.items()}


class Worker:
    """One driver, warmed up on one case."""

    def __init__(self, name, command, environment):
        self.process = subprocess.Popen(command, env=environment, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.renderer = self.process.stdout.readline().strip()
        if not self.renderer.startswith("spangl" if name == "spangl" else "llvmpipe"):
            sys.exit(f"{command[1]} did not run on {name}")
        self.disagreement = float(self.process.stdout.readline())
        self.turns = []

    def take_turn(self, seconds):
        print(seconds, file=self.process.stdin, flush=True)
        self.turns.append(statistics.median(map(float, self.process.stdout.readline().split())))


def summary(samples):
    middle = statistics.median(samples)
    return {"seconds": middle, "spread": (max(samples) - min(samples)) / middle}


def time_case(options, environments, name, picture):
    """The drivers take turns, so that a busy moment on the machine falls on all alike."""
    command = [options.build / "bench/frames", name, picture]
    workers = {driver: Worker(driver, command, env) for driver, env in environments.items()}
    for _ in range(options.rounds):
        for worker in workers.values():
            worker.take_turn(options.seconds)
    for worker in workers.values():
        worker.process.communicate()
    picture.unlink()
    return {driver: {**summary(w.turns), "renderer": w.renderer, "disagreement": w.disagreement}
            for driver, w in workers.items()}


def time_cold_start(options, environments):
    """The first run, which fills Mesa's shader cache, does not count."""
    runs = {driver: [] for driver in environments}
    for _ in range(1 + COLD_RUNS):
        for driver, environment in environments.items():
            line = subprocess.check_output([options.build / "bench/cold"], env=environment)
            runs[driver].append([float(word) for word in line.split()])
    columns = {driver: list(zip(*each[1:])) for driver, each in runs.items()}
    return {driver: {**summary(spawned), "seconds_from_main": statistics.median(entered),
                     "megabytes": statistics.median(kilobytes) / 1024}
            for driver, (spawned, entered, kilobytes) in columns.items()}


def chosen_cases(options):
    listed = subprocess.check_output([options.build / "bench/frames"], text=True).splitlines()
    cases = [line.split() for line in listed] + [["cold", "cold-start"]]
    return [(group, name) for group, name in cases
            if any(want == group or fnmatch.fnmatch(name, want) for want in options.names)]


def main():
    options = parse_options()
    cpus = sorted(os.sched_getaffinity(0))
    if not 1 <= options.cores <= len(cpus):
        sys.exit(f"--cores must be from 1 to {len(cpus)}")
    os.sched_setaffinity(0, cpus[-options.cores:])
    results = []
    with tempfile.TemporaryDirectory() as folder:
        environments = driver_environments(options, Path(folder))
        report.print_heading(environments)
        for group, name in chosen_cases(options):
            drivers = (time_cold_start(options, environments) if group == "cold" else
                       time_case(options, environments, name, Path(folder) / "picture"))
            results.append({"group": group, "name": name, "drivers": drivers})
            report.print_row(results[-1])
    if not results:
        sys.exit("no case has such a name")
    wrong = [f"{result['name']}: {figures['disagreement']:.1%} of {driver}'s pixels are far off"
             for result in results for driver, figures in result["drivers"].items()
             if figures.get("disagreement", 0) > MAX_DISAGREEMENT]
    if wrong:
        sys.exit("\n".join(wrong))
    report.finish(results, options.cores, options.build / "bench")


if __name__ == "__main__":
    main()
