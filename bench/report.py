"""The scene benchmark's table, JSON and chart."""

import json
import statistics
from html import escape
from pathlib import Path


def ratio(result):
    """How many times as fast as the faster Mesa, or None without one."""
    times = [figures["seconds"] for figures in result["drivers"].values()]
    return min(times[1:]) / times[0] if times[1:] else None


def print_heading(drivers):
    print(f"{'ms a frame, and spread':22}" + "".join(f"{d:>17}" for d in drivers) + "    ratio")


def print_row(result):
    cells = "".join(f"{figures['seconds'] * 1000:11.3f} {figures['spread']:5.0%}"
                    for figures in result["drivers"].values())
    times = f"{ratio(result):8.2f}x" if ratio(result) else ""
    print(f"{result['name']:22}{cells}{times}", flush=True)
    if result["group"] == "cold":
        for label, key, scale in ("ms from main()", "seconds_from_main", 1000), ("MB", "megabytes", 1):
            print(f"  {label:20}" + "".join(f"{figures[key] * scale:11.3f}      "
                                            for figures in result["drivers"].values()))


def chart(results):
    """A bar for each case, and a line where spangl and llvmpipe are level."""
    left, row, width = 150, 20, 480
    scale = width / max(1, *map(ratio, results))
    height = row * len(results) + 30
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + width + 60}" '
             f'height="{height}" font-family="sans-serif" font-size="12">',
             '<rect width="100%" height="100%" fill="white"/>',
             f'<text x="{left}" y="16">times as fast as the faster llvmpipe</text>']
    for index, result in enumerate(results):
        y, length = 26 + row * index, ratio(result) * scale
        parts.append(
            f'<text x="{left - 6}" y="{y + 12}" text-anchor="end">{escape(result["name"])}</text>'
            f'<rect x="{left}" y="{y}" width="{length:.1f}" height="15" fill="#3b75af"/>'
            f'<text x="{left + length + 5:.1f}" y="{y + 12}">{ratio(result):.1f}</text>')
    parts.append(f'<path d="M{left + scale:.1f} 22V{height}" stroke="#c33"/></svg>\n')
    return "\n".join(parts)


def cpu_name():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    return next((line.partition(":")[2].strip() for line in lines if "model name" in line), None)


def finish(results, cores, folder):
    compared = [r for r in results if ratio(r) and r["group"] != "cold"]
    means = {}
    for group in dict.fromkeys(r["group"] for r in compared):
        members = [r for r in compared if r["group"] == group]
        means[group] = statistics.geometric_mean(map(ratio, members))
        worst = min(members, key=ratio)
        print(f"{group}: {means[group]:.2f}x in the geometric mean; "
              f"the least is {worst['name']} at {ratio(worst):.2f}x")
    record = {"cpu": cpu_name(), "cores": cores, "geometric_means": means,
              "cases": [{**result, "ratio": ratio(result)} for result in results]}
    (folder / "results.json").write_text(json.dumps(record, indent=1) + "\n")
    if compared:
        (folder / "results.svg").write_text(chart(compared))
        print(f"The figures are in {folder}/results.json, and a chart in results.svg beside it.")
