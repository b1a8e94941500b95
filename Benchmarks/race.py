#!/usr/bin/env python3
"""Time perunit beside its peers on the same feeds, in turns, and hold each figure to its target.

    race.py [--rows N] [--runs N] [--cache DIR] [PART...]

The parts are csv, jsonl, json, xml, names, convert, start, scale, imports and shopping; the default is all.
The job of the first five is the ten cheapest offers per category and dimension. Times are whole-process
wall medians, the peers' start-up included. PERUNIT names the program.
"""

import argparse
import csv
import io
import itertools
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
PROGRAM = os.environ.get("PERUNIT", ".build/release/perunit")
REAL_NAMES = HERE.parent.parent / "shared" / "feeds" / "uk-sainsburys.csv"
MOST_RATIO = {"csv": 0.5, "jsonl": 0.6, "json": 0.2, "xml": 1.6, "names": 1.5, "convert": 2.0}
MOST_MIB = 64
PARTS = [*MOST_RATIO, "start", "scale", "imports", "shopping"]


class Run(NamedTuple):
    seconds: float
    mib: float
    output: str


def write_names(rows: int, out: io.TextIOWrapper) -> None:
    with REAL_NAMES.open(encoding="utf-8", newline="") as file:
        header, *real = csv.reader(file)
    words = ("Q" + "".join(letters) for letters in itertools.product("bcdfghjmnprstvwz", repeat=6))
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(header)
    for _, word, (category, name, price) in zip(range(rows), words, itertools.cycle(real)):
        writer.writerow([category, f"{word} {name}", price])


def feed(kind: str, rows: int, cache: Path) -> Path:
    path = cache / (f"names-{rows}.csv" if kind == "names" else f"feed-{rows}.{kind}")
    if not path.exists():
        partial = path.with_name(path.name + ".partial")
        with partial.open("w", encoding="utf-8", newline="") as out:
            if kind == "names":
                write_names(rows, out)
            else:
                generate = [sys.executable, str(HERE / "gen_feed.py"), "--rows", str(rows), "--format", kind]
                subprocess.run(generate, stdout=out, check=True)
        partial.rename(path)
    return path


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=True)
    return Run(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout)


def peer(name: str, path: Path) -> list[str]:
    return [sys.executable, str(HERE / "peers.py"), name, str(path)]


def agrees(ours: str, theirs: str) -> bool:
    """Whether both rankings have the same unit price at each place of each table."""

    def places(text: str, group: str) -> dict[tuple[str, str, str], float]:
        rows = csv.DictReader(io.StringIO(text))
        return {(r[group].lower(), r["dimension"], r["rank"]): float(r["unit_price"]) for r in rows}

    got, wanted = places(ours, "group"), places(theirs, "category")
    return got.keys() == wanted.keys() and all(abs(got[p] - wanted[p]) < 2e-6 for p in wanted)


def winners_are_cheapest(ranking: str, path: Path) -> bool:
    """Whether each table's winner is the cheapest that `convert` finds, and most offers have a size."""
    offers = list(csv.DictReader(io.StringIO(run([PROGRAM, "convert", str(path)]).output)))
    cheapest: dict[tuple[str, str], float] = {}
    for offer in offers:
        table = offer["category"], offer["dimension"]
        cheapest[table] = min(cheapest.get(table, math.inf), float(offer["unit_price"]))
    rows = csv.DictReader(io.StringIO(ranking))
    winners = {(r["category"], r["dimension"]): float(r["unit_price"]) for r in rows if r["rank"] == "1"}
    return winners == cheapest and len(offers) > 0.8 * path.read_bytes().count(b"\n")


def in_turns(commands: dict[str, list[str]], runs: int) -> dict[str, Run]:
    """Return each command's median time, with the memory and output of its last run."""
    rounds = [{name: run(command) for name, command in commands.items()} for _ in range(runs)]
    return {n: rounds[-1][n]._replace(seconds=statistics.median(r[n].seconds for r in rounds)) for n in commands}


def report(part: str, runs: dict[str, Run], verdict: str, is_met: bool) -> bool:
    figures = ", ".join(f"{name} {r.seconds:.3f} s {r.mib:.0f} MiB" for name, r in runs.items())
    print(f"{'ok  ' if is_met else 'MISS'} {part:8} {verdict}: {figures}", flush=True)
    return is_met


def race(part: str, rows: int, runs: int, cache: Path) -> bool:
    if part == "names" and not REAL_NAMES.exists():
        print(f"skip names    it needs real product names, and {REAL_NAMES} is not there")
        return True
    plain = feed("csv", rows, cache)
    path = plain if part == "convert" else feed(part, rows, cache)
    job = ["convert", "-o", os.devnull] if part == "convert" else ["rank", "--format", "csv"]
    commands = {"perunit": [PROGRAM, *job, str(path)]}
    if part == "xml":
        commands["xmllint --sax"] = ["xmllint", "--sax", "--noout", str(path)]
    else:
        names = ["polars"] if part == "json" else ["duckdb", "polars"]
        commands |= {name: peer(name, plain if part == "names" else path) for name in names}
    found = in_turns(commands, runs)
    ours = found["perunit"]
    ratio = ours.seconds / min(r.seconds for name, r in found.items() if name != "perunit")
    if part == "names":
        is_right = winners_are_cheapest(ours.output, path)
    else:
        is_right = part == "convert" or agrees(ours.output, run(peer("duckdb", plain)).output)
    verdict = f"{ratio:.2f} times (at most {MOST_RATIO[part]}){'' if is_right else ' WRONG RANKING'}"
    return report(part, found, verdict, is_right and ratio <= MOST_RATIO[part] and ours.mib <= MOST_MIB)


def start(runs: int, cache: Path) -> bool:
    """Time `compare` beside an empty Swift program, a hundred starts to a run."""
    (cache / "empty.swift").write_text("")
    subprocess.run(["swiftc", "-O", str(cache / "empty.swift"), "-o", str(cache / "empty")], check=True)
    loop = ["sh", "-ec", 'for i in $(seq 100); do "$@"; done', "sh"]
    ours = [PROGRAM, "compare", "3.49 for 500 g", "2*2.99 for 1.2 kg"]
    found = in_turns({"compare x 100": loop + ours, "empty x 100": loop + [str(cache / "empty")]}, runs)
    ratio = found["compare x 100"].seconds / found["empty x 100"].seconds
    return report("start", found, f"{ratio:.2f} times (at most 3)", ratio <= 3)


def scale(rows: int, runs: int, cache: Path) -> bool:
    """Rank ten times the rows, from a file and from a pipe."""
    small, large = feed("csv", rows, cache), feed("csv", 10 * rows, cache)
    rank = [PROGRAM, "rank", "--format", "csv"]
    commands = {
        "once": [*rank, str(small)],
        "tenfold": [*rank, str(large)],
        "piped": ["sh", "-c", 'cat "$0" | "$@"', str(large), *rank],
        "convert": [PROGRAM, "convert", "-o", os.devnull, str(large)],
    }
    found = in_turns(commands, min(runs, 3))
    ratio = found["tenfold"].seconds / found["once"].seconds
    is_met = ratio <= 11 and all(r.mib <= MOST_MIB for r in found.values())
    return report("scale", found, f"{ratio:.1f} times (at most 11)", is_met)


def script(part: str, rows: int, runs: int, cache: Path) -> bool:
    """Run the benchmark that has a script of its own."""
    plain = feed("csv", rows, cache)
    command = [sys.executable, str(HERE / f"{part}.py"), "--rows", str(rows), "--cache", str(cache)]
    if part == "shopping":
        peers = in_turns({name: peer(name, plain) for name in ("duckdb", "polars")}, runs)
        command += ["--peer-seconds", str(min(r.seconds for r in peers.values()))]
    return subprocess.run(command, env=os.environ | {"PERUNIT": PROGRAM}).returncode == 0


def measure(part: str, rows: int, runs: int, cache: Path) -> bool:
    if part in MOST_RATIO:
        return race(part, rows, runs, cache)
    if part == "start":
        return start(runs, cache)
    return scale(rows, runs, cache) if part == "scale" else script(part, rows, runs, cache)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "perunit-bench")
    parser.add_argument("parts", nargs="*", default=PARTS)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"{', '.join(sorted(unknown))}: the parts are {', '.join(PARTS)}")
    arguments.cache.mkdir(parents=True, exist_ok=True)
    results = [measure(part, arguments.rows, arguments.runs, arguments.cache) for part in arguments.parts]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
