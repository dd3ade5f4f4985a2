"""Runs the piglit tests in piglit.tsv on the EGL driver that the environment selects.

Each line of the list is a tier, a tab and a command. Anything but a pass is a failure.
"""

import argparse
import glob
import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

VERDICT = re.compile(r'^PIGLIT: \{"result": "(\w+)"', re.MULTILINE)


def parse_arguments():
    installed = glob.glob("/usr/lib/*/piglit")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=Path, default=Path(__file__).with_name("piglit.tsv"))
    parser.add_argument("--piglit", default=installed[0] if installed else None,
                        help="the folder that holds piglit's bin/")
    parser.add_argument("--filter", default="", help="a regular expression for 'TIER COMMAND'")
    parser.add_argument("--seconds", type=float, default=60, help="the limit for each test")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--logs", type=Path, required=True, help="a folder, which is replaced")
    arguments = parser.parse_args()
    if not arguments.piglit:
        parser.error("piglit is not installed (apt-get install piglit)")
    return arguments


def run(arguments, command):
    """Returns the verdict, the output and the seconds taken."""
    program, *words = command.split()
    environment = dict(os.environ, PIGLIT_PLATFORM="surfaceless_egl", PIGLIT_NO_WINDOW="1",
                       PIGLIT_SOURCE_DIR=arguments.piglit)
    start = time.monotonic()
    try:
        done = subprocess.run([f"{arguments.piglit}/bin/{program}", *words, "-auto"],
                              env=environment, cwd=arguments.logs, timeout=arguments.seconds,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, check=False)
    except subprocess.TimeoutExpired as expired:
        return "timeout", (expired.stdout or b"").decode(errors="replace"), arguments.seconds
    except OSError as error:
        return "missing", str(error), 0
    output = done.stdout.decode(errors="replace")
    verdict = (VERDICT.findall(output) or ["crash"])[-1]
    if verdict == "pass" and done.returncode != 0:
        verdict = "crash"
    return verdict, output, time.monotonic() - start


def main():
    arguments = parse_arguments()
    lines = arguments.list.read_text(encoding="utf-8").splitlines()
    commands = [line.split("\t")[1] for line in lines
                if "\t" in line and re.search(arguments.filter, line.replace("\t", " "))]
    if not commands:
        sys.exit(f"no test in {arguments.list} matches '{arguments.filter}'")
    shutil.rmtree(arguments.logs, ignore_errors=True)
    arguments.logs.mkdir(parents=True)
    _, about, _ = run(arguments, "glinfo")
    if not re.search(r"GL_RENDERER\s*= spangl", about):
        sys.exit(f"piglit is not running on spangl:\n{about}")

    passed, slowest = 0, (0, "")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = pool.map(lambda command: run(arguments, command), commands)
        for command, (verdict, output, seconds) in zip(commands, results):
            log = arguments.logs / (re.sub(r"[^\w.=-]", "_", command) + ".log")
            log.write_text(output, encoding="utf-8")
            passed += verdict == "pass"
            slowest = max(slowest, (seconds, command))
            if verdict != "pass":
                print(f"{verdict:8}{command}: {output.strip().partition(chr(10))[0][:100]}",
                      flush=True)
    print(f"piglit: {passed} of {len(commands)} pass; logs are in {arguments.logs}; "
          f"slowest: {slowest[1]} ({slowest[0]:.1f} s)")
    sys.exit(passed != len(commands))


if __name__ == "__main__":
    main()
