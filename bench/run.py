"""Times build/fray on clashes of many shapes, and then runs the other benchmarks. See docs/performance.md."""
import argparse
import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from typing import NamedTuple

import server
from clashes import Json, clash, fleets, giant, magnified, roster, soldiers, split

BUILD = Path(__file__).resolve().parent.parent / "build"
SECONDS_A_RUN = 0.25
MIB = 2**20

CLASHES = {
    **{f"soldiers, {figures:,}": soldiers(figures) for figures in (100, 10_000, 100_000, 1_000_000)},
    **{f"fleets, {figures:,}": fleets(figures) for figures in (100, 10_000, 100_000, 1_000_000)},
    **{f"{kind.__name__}, {figures:,} in 200 units": split(kind(figures), 200)
       for kind in (soldiers, fleets) for figures in (2_000, 1_000_000)},
    "a giant against 100,000": giant(100_000),
    **{f"{kind.__name__}, 10,000, stats x 100,000": magnified(kind(10_000), 100_000) for kind in (soldiers, fleets)},
}


class Usage(NamedTuple):
    cpu: float
    wall: float


class Forecast:
    """Runs `fray odds` on one scenario."""

    command: tuple[str, ...] = ("odds",)

    def __init__(self, scenario: Json, folder: str, repeats: int) -> None:
        self.repeats = repeats
        handle, self.file = tempfile.mkstemp(".json", dir=folder)
        with os.fdopen(handle, "w") as file:
            json.dump(scenario, file)

    def start(self, trials: int, threads: int = 1, vectors: str = "auto") -> "subprocess.Popen[bytes]":
        return subprocess.Popen([BUILD / "fray", *self.command, self.file, "--json", "--seed=1", f"--trials={trials}",
                                 f"--threads={threads}", f"--vectors={vectors}"], stdout=subprocess.DEVNULL)

    def run(self, trials: int, threads: int = 1, vectors: str = "auto") -> Usage:
        began = time.perf_counter()
        with self.start(trials, threads, vectors) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"fray {self.command[0]} failed on {self.file}")
        return Usage(usage.ru_utime + usage.ru_stime, time.perf_counter() - began)

    def peak_memory(self, trials: int = 10**12) -> int:
        """In bytes. It is read while the forecast runs, since the peak that wait4 gives starts from this script's."""
        seconds = 0.5 + 2 * self.run(1).wall
        with self.start(trials) as process:
            time.sleep(seconds)
            status = Path(f"/proc/{process.pid}/status").read_text()
            process.kill()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024

    def trials_for(self, seconds: float) -> int:
        trials, setup = 2, self.run(1).cpu
        while (spent := self.run(trials).cpu - setup) < seconds / 8:
            trials *= 4
        return max(2, round(trials * seconds / spent))

    def seconds_a_trial(self, vectors: str = "auto") -> float:
        """The least of several runs, less what it takes to start and to read the scenario."""
        trials = self.trials_for(SECONDS_A_RUN)
        setup = min(self.run(1, vectors=vectors).cpu for _ in range(self.repeats))
        return (min(self.run(trials + 1, vectors=vectors).cpu for _ in range(self.repeats)) - setup) / trials

    def strikes_a_trial(self) -> float:
        """The mean over a few battles, from their events."""
        command = [str(BUILD / "fray"), "battle", self.file, "--json", "--events", "--seed=1"]
        counts: list[int] = []
        while sum(counts) < 20_000:
            reply = json.loads(subprocess.check_output([*command, f"--trial={len(counts)}"]))
            counts.append(sum(event.get("strikes", 0) for event in reply["events"]))
        return sum(counts) / len(counts)


def judge(claim: str, figure: str, holds: bool) -> bool:
    print(f"{'ok   ' if holds else 'SHORT'} {claim}: {figure}", flush=True)
    return holds


def time_clashes(folder: str, repeats: int) -> bool:
    print(f"{'clash, figures a side':40}{'strikes':>12}{'µs a trial':>12}{'million a second':>18}{'with AVX2':>11}")
    seconds, pace = {}, {}
    for name, scenario in CLASHES.items():
        forecast = Forecast(scenario, folder, repeats)
        strikes, seconds[name] = forecast.strikes_a_trial(), forecast.seconds_a_trial()
        pace[name] = strikes / seconds[name]
        print(f"{name:40}{strikes:12,.0f}{seconds[name] * 1e6:12,.1f}{pace[name] / 1e6:18.0f}"
              f"{strikes / forecast.seconds_a_trial('avx2') / 1e6:11.0f}", flush=True)
    verdicts = []
    for kind in ("soldiers", "fleets"):
        growth = max(seconds[f"{kind}, {10 * figures:,}"] / seconds[f"{kind}, {figures:,}"]
                     for figures in (10_000, 100_000))
        kept = pace[f"{kind}, 1,000,000"] / pace[f"{kind}, 10,000"]
        verdicts += [judge(f"ten times the {kind} take at most 12 times as long", f"{growth:.1f}", growth <= 12),
                     judge(f"a million {kind} keep 70% of the pace of 10,000", f"{kept:.0%}", kept >= 0.7)]
    return all(verdicts)


def time_threads(folder: str, repeats: int) -> bool:
    verdicts = []
    for figures in (100, 1_000_000):
        forecast = Forecast(soldiers(figures), folder, repeats)
        trials = forecast.trials_for(2)
        runs = [(forecast.run(trials).wall, forecast.run(trials, threads=2).wall) for _ in range(repeats)]
        gain = min(one for one, _ in runs) / min(two for _, two in runs)
        verdicts.append(judge(f"two threads give 1.8 times one, at {figures:,} a side", f"{gain:.2f}", gain >= 1.8))
    return all(verdicts)


def measure_memory(folder: str, repeats: int) -> bool:
    verdicts = []
    for kind in (soldiers, fleets):
        small, large = (Forecast(kind(figures), folder, repeats).peak_memory() for figures in (100, 1_000_000))
        verdicts.append(judge(f"a million {kind.__name__} a side take at most 16 MiB more than 100",
                              f"{(large - small) / MIB:.1f} MiB", large - small <= 16 * MIB))
    most = Forecast(fleets(50_000_000), folder, repeats)
    print(f"      50 million ships a side: {most.run(1).cpu:.1f} s and {most.peak_memory() / MIB:.0f} MiB")
    return all(verdicts)


class Matchups(Forecast):
    """Runs `fray matchups` on a pack whose types all cost 1, at 100 figures a side."""

    command = ("matchups", "--budget=100")


def time_matchups(folder: str, repeats: int) -> bool:
    """The forecasts are of 30 of the 435 pairs, in which each type attacks once and defends once."""
    types, pack = 30, roster(30)
    matchups, pairs, trials = Matchups(pack, folder, repeats), types * (types - 1) // 2, 1000
    seconds = min(matchups.run(trials).cpu for _ in range(repeats)) / pairs / trials
    fights = [clash(pack, *([{"type": f"t{number % types}", "figures": 100}] for number in (i, 7 * i + 11)))
              for i in range(types)]
    alone = sum(Forecast(fight, folder, 1).seconds_a_trial() for fight in fights) / len(fights)
    few, many = (matchups.peak_memory(count) for count in (2 * trials, 10**9))
    return all([judge("matchups of 30 types keep 80% of the pace of odds",
                      f"{alone / seconds:.0%}, {1 / seconds:,.0f} trials a second", alone / seconds >= 0.8),
                judge("their memory does not grow with the trials", f"{few / MIB:.1f} MiB, then {many / MIB:.1f}",
                      many <= few * 1.05)])


def time_wasm(folder: str, repeats: int) -> bool:
    verdicts = []
    for kind in (soldiers, fleets):
        forecast = Forecast(kind(10_000), folder, repeats)
        command = ["node", str(Path(__file__).with_name("wasm.mjs")), forecast.file,
                   str(forecast.trials_for(SECONDS_A_RUN)), str(repeats)]
        wasm, native = float(subprocess.check_output(command)), forecast.seconds_a_trial("avx2")
        verdicts.append(judge(f"WebAssembly keeps a third of AVX2's pace, with 10,000 {kind.__name__}",
                              f"{native / wasm:.0%}, {wasm * 1e6:,.0f} µs a trial", native / wasm >= 1 / 3))
    return all(verdicts)


def time_call(folder: str, repeats: int) -> bool:
    """Against the command that does least, `fray version`."""
    library = ctypes.CDLL(str(BUILD / "libfray.so"))
    library.fray_open.restype, library.fray_call.restype = ctypes.c_void_p, ctypes.c_char_p
    engine = ctypes.c_void_p(library.fray_open())
    library.fray_call(engine, json.dumps({"call": "load_pack", "name": "mine", "pack": "ancient"}).encode())
    request = json.dumps({"call": "battle", "scenario": {**soldiers(100), "rules": "mine"}}).encode()
    if b'"winner"' not in library.fray_call(engine, request):
        sys.exit("fray_call did not fight the battle")
    call = min(timeit.repeat(lambda: library.fray_call(engine, request), timer=time.process_time, number=200,
                             repeat=repeats)) / 200

    def seconds_to_start() -> float:
        with subprocess.Popen([BUILD / "fray", "version"], stdout=subprocess.DEVNULL) as process:
            _, _, usage = os.wait4(process.pid, 0)
        return float(usage.ru_utime + usage.ru_stime)

    start = min(seconds_to_start() for _ in range(20 * repeats))
    return judge("a call that fights 100 a side costs at most a fifth of starting the command",
                 f"{call / start:.0%}, {call * 1e6:,.0f} µs against {start * 1e6:,.0f}", call <= start / 5)


def load_server(folder: str, repeats: int) -> bool:
    return server.measure(judge)


def run_programs(folder: str, repeats: int) -> bool:
    programs = [BUILD / "bench" / source.stem for source in sorted(Path(__file__).parent.glob("*.c"))]
    return not any([subprocess.run([program], cwd=BUILD.parent).returncode for program in programs])


def time_pages(folder: str, repeats: int) -> bool:
    return subprocess.run([BUILD.parent / "scripts/web", "bench"]).returncode == 0


PARTS = {"clashes": time_clashes, "threads": time_threads, "memory": measure_memory, "matchups": time_matchups,
         "wasm": time_wasm, "call": time_call, "pages": time_pages, "server": load_server, "programs": run_programs}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--repeats", type=int, default=5, help="how many runs to take the least of")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        return not all([part(folder, arguments.repeats) for name, part in PARTS.items()
                        if arguments.only in (None, name)])


if __name__ == "__main__":
    sys.exit(main())
