#!/usr/bin/env python3
"""Time perunit beside its peers on the same feeds, in turns, and hold each figure to its target.

    race.py [--rows N] [--runs N] [--cache DIR] [PART...]

The parts are those of JOBS, then start, scale, imports and shopping; the default is all. Times are wall medians.
Ours is the whole process; from a peer's, its time on 100 rows is taken off, so that starting Python does not count
against it. PERUNIT names the program.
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
# A CSV of category, name and price; docs/performance.md says which one its figures are from.
REAL_NAMES = Path(os.environ.get("REAL_NAMES", HERE.parent.parent / "shared" / "feeds" / "uk-sainsburys.csv"))
MOST_MIB = 64


class Job(NamedTuple):
    feed: str
    arguments: str
    most_ratio: float
    most_mib: int = MOST_MIB


# The first four are the ten cheapest offers per category and dimension, beside peers that do the same. The yardstick
# of the others is the peers' time for "csv", which is an easier job.
JOBS = {
    "csv": Job("csv", "rank --format csv", 0.55),
    "jsonl": Job("jsonl", "rank --format csv", 0.65),
    "json": Job("json", "rank --format csv", 0.2),
    "xml": Job("xml", "rank --format csv", 1.6),
    "names": Job("names", "rank --format csv", 1.5),
    "convert": Job("csv", f"convert -o {os.devnull}", 3),
    "db": Job("csv", "rank --format csv --db", 2),
    "all": Job("csv", "rank --format csv --top all", 5, 400),
    "gtin": Job("csv", "rank --format csv --group-by gtin", 3, 256),
    "kinds": Job("names", "rank --format csv --group-by kind", 4, 128),
    "report": Job("names", "report --format html", 6, 400),
}
PARTS = [*JOBS, "start", "scale", "imports", "shopping"]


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


def yardsticks(job: Job, rows: int, cache: Path) -> dict[str, list[str]]:
    path = feed("csv" if job.feed == "names" else job.feed, rows, cache)
    if job.feed == "xml":
        return {"xmllint --sax": ["xmllint", "--sax", "--noout", str(path)]}
    return {name: peer(name, path) for name in (["polars"] if job.feed == "json" else ["duckdb", "polars"])}


def beside_peers(commands: dict[str, list[str]], job: Job, rows: int, runs: int, cache: Path) -> dict[str, Run]:
    """Time the commands and the job's peers in turns, and take each peer's start-up off."""
    starts = {f"{name} start": command for name, command in yardsticks(job, 100, cache).items()}
    found = in_turns(commands | yardsticks(job, rows, cache) | starts, runs)
    return {
        name: result._replace(seconds=result.seconds - found.get(f"{name} start", Run(0, 0, "")).seconds)
        for name, result in found.items()
        if name not in starts
    }


def is_right(part: str, output: str, rows: int, cache: Path) -> bool:
    if part == "names":
        return winners_are_cheapest(output, feed("names", rows, cache))
    if part in ("csv", "jsonl", "json", "xml", "db"):
        return agrees(output, run(peer("duckdb", feed("csv", rows, cache))).output)
    return part == "convert" or output.count("\n") > {"all": 0.9 * rows, "gtin": 1}.get(part, 100)


def race(part: str, rows: int, runs: int, cache: Path) -> bool:
    job = JOBS[part]
    if job.feed == "names" and not REAL_NAMES.exists():
        print(f"skip {part:8} it needs real product names, so set REAL_NAMES to a CSV of category, name and price")
        return True
    path = feed(job.feed, rows, cache)
    with tempfile.TemporaryDirectory() as scratch:
        if part == "db":
            database = Path(scratch) / "prices.db"
            run([PROGRAM, "import", str(path), "--db", str(database)])
            path = database
        found = beside_peers({"perunit": [PROGRAM, *job.arguments.split(), str(path)]}, job, rows, runs, cache)
    ours = found["perunit"]
    ratio = ours.seconds / min(r.seconds for name, r in found.items() if name != "perunit")
    right = is_right(part, ours.output, rows, cache)
    verdict = f"{ratio:.2f} times (at most {job.most_ratio}){'' if right else ' WRONG RANKING'}"
    return report(part, found, verdict, right and ratio <= job.most_ratio and ours.mib <= job.most_mib)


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
    if part in JOBS:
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
