"""Measures Siembra's Oware speed against Aalina's, one after the other in the same run.

Usage: python3 scripts/side_by_side.py PATH_TO_SIEMBRA AALINA_COMMAND...
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PERFT_DEPTH = 12
SEARCH_MS = 4000
OPENINGS = ["", "FfBe", "FeDbBdAa", "FfBeBcDaAbCcDbAc"]


def output(*command: str) -> str:
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, check=True).stdout


def figure(report: str, label: str) -> int:
    return int(re.findall(label + r":\s+([\d,]+)", report)[-1].replace(",", ""))


def main(siembra: str, aalina: list[str]) -> None:
    depth = str(PERFT_DEPTH)
    ours = json.loads(output(siembra, "perft", "oware", depth, "--no-bulk", "--json"))
    report = output(*aalina, "test", "perft", "--min-depth", depth, "--depth", depth)
    # Aalina's own clock, so that starting Java is not counted.
    seconds = figure(report, "Node visits count") / figure(report, "Node visits per second")
    if f"{ours['nodes']:,}" not in report:
        sys.exit(f"Aalina did not count {ours['nodes']:,} leaves:\n{report}")
    print(f"perft {depth}: {ours['seconds']:.2f} s against {seconds:.2f} s, {seconds / ours['seconds']:.1f} times")

    searches = [
        json.loads(output(siembra, "analyse", "oware", "--moves", moves, "--time", str(SEARCH_MS), "--json"))
        for moves in OPENINGS
    ]
    speed = sum(search["nodes"] for search in searches) / sum(search["seconds"] for search in searches)
    with tempfile.TemporaryDirectory() as folder:
        suite = Path(folder, "openings.suite")
        states = [json.loads(output(siembra, "show", "oware", "--moves", moves, "--json")) for moves in OPENINGS]
        suite.write_text("".join(state["position"] + "\n" for state in states))
        report = output(*aalina, "test", "bench", "--movetime", str(SEARCH_MS), "--file", str(suite))
    theirs = figure(report, "Node visits per second")
    print(f"search: {speed / 1e6:.2f} M nodes/s against {theirs / 1e6:.2f} M, {speed / theirs:.1f} times")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
