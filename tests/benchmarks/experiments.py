"""The speed and memory of experiments: python -m tests.benchmarks.experiments speed|memory"""

import resource
import subprocess
import sys
import tempfile
import time

import typer

import sandbox as sb

app = typer.Typer()


def cpu_seconds():
    """Of this process and of the workers that have ended."""
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def timed(name, runs, action):
    wall, cpu = time.perf_counter(), cpu_seconds()
    result = action()
    wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    print(
        f"{name}: {runs} runs in {wall:.1f} s, {cpu:.1f} s of CPU, {1000 * cpu / runs:.0f} ms a run",
        flush=True,
    )
    return result


@app.command()
def speed(variant: str = "lhtr", runs: int = 200, rounds: int = 5, workers: int = 2, baseline_runs: int = 20):
    """The target is 200 five-round futures of lhtr within 60 s on two cores. The baseline is a plain loop."""
    game = sb.new_game(variant, seed=1)

    def simulate(runs, workers):
        return sb.simulate(game, runs, rounds, workers=workers, progress=False)

    study = timed(f"simulate, {workers} workers", runs, lambda: simulate(runs, workers))
    assert study.complete and study.failures.is_empty(), study
    seeds = study.outcomes["seed"].head(baseline_runs)

    def loop():
        for seed in seeds:
            future = game.copy().branch(seed=seed)
            future.play(rounds=rounds)
            future.tables["turns"]

    timed("simulate, in this process", len(seeds), lambda: simulate(len(seeds), 1))
    timed("a loop of branch, play and tables.turns", len(seeds), loop)


@app.command()
def memory(runs: int = 200):
    """Peak memory at so many runs and at ten times as many, with a folder and, as a baseline, without."""
    for where in ("folder", "memory"):
        for count in (runs, 10 * runs):
            subprocess.run([sys.executable, "-m", __spec__.name, "peak", where, str(count)], check=True)


@app.command(hidden=True)
def peak(where: str, runs: int):
    """Every power takes its defaults, which is quick, and each run keeps 900 rows of past_units."""
    with tempfile.TemporaryDirectory() as folder:
        kept = folder if where == "folder" else None
        study = sb.simulate(
            "lhtr", runs, 1, bots=None, tables="past_units", folder=kept, workers=2, progress=False
        )
        own, worker = (
            resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        )
        rows = study.sql("select count(*) from past_units").item()
    unit = 2**20 if sys.platform == "darwin" else 2**10
    print(
        f"{runs} runs to {where}: {rows:,} rows; {own / unit:.0f} MB, and {worker / unit:.0f} MB in a worker"
    )


if __name__ == "__main__":
    app()
