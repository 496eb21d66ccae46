"""Usage: compare.py BUILD_FOLDER. Each figure is the best of its runs; tco's are of the whole process."""
import json
import math
import os
import pathlib
import subprocess
import sys
import time

HERE = pathlib.Path(__file__).parent
SCENARIO = str(HERE / "scenario.yaml")
TCO = str(pathlib.Path(sys.argv[1]) / "tco")


def output_of(*command: str) -> subprocess.CompletedProcess[str]:
    one_thread = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run(command, check=True, capture_output=True, text=True, env=one_thread)


def seconds_of(*command: str) -> float:
    start = time.perf_counter()
    output_of(*command)
    return time.perf_counter() - start


def run_seconds(trials: int, *sets: str) -> float:
    flags = [f"--trials={trials}", "--threads=1", *(f"--set={edit}" for edit in sets)]
    return min(seconds_of(TCO, "run", SCENARIO, "--format=json", *flags) for _ in range(3))


def rates_of_one_round() -> dict[str, float]:
    baseline = json.loads(output_of(sys.executable, str(HERE / "baseline.py"), "100000").stdout)
    rates = {"NumPy": 100_000 / baseline["seconds"]}
    for threads, name in enumerate(["tco, one thread", "tco, two threads"], start=1):
        rates[name] = 1e6 / seconds_of(TCO, "run", SCENARIO, "--format=json", "--trials=1000000",
                                       f"--threads={threads}")
    for line in output_of(f"{sys.argv[1]}/bench/tco_rates", SCENARIO).stdout.splitlines():
        name, rate = line.split()
        rates["the shocks alone" if name == "shocks" else f"the engine, {name}"] = float(rate)
    return rates


def print_rates() -> None:
    # They take turns, so that a slow spell of the machine falls on all of them.
    rounds = [rates_of_one_round() for _ in range(7)]
    best = {name: max(rates[name] for rates in rounds) for name in rounds[0]}
    for name, rate in best.items():
        print(f"{name:<28}{rate:>12,.0f} trials/s {rate / best['NumPy']:>6.1f} × NumPy")


def print_time_to_precision(tolerance: float) -> None:
    """Until every option's mean is that sure, at 95 %. NumPy is told beforehand how many trials that takes."""
    run = [TCO, "run", SCENARIO, "--format=json", "--threads=1"]
    totals = [option["total"] for option in json.loads(output_of(*run, "--trials=4000000").stdout)["options"].values()]
    needed = math.ceil(max((1.96 * total["sd"] / total["mean"] / tolerance) ** 2 for total in totals))
    in_numpy = min(json.loads(output_of(sys.executable, str(HERE / "baseline.py"), str(needed)).stdout)["seconds"]
                   for _ in range(2))
    on_sobol = json.loads(output_of(*run, f"--tolerance={100 * tolerance}%").stdout)["trials"]
    rows = {"NumPy": (needed, in_numpy), "tco, independent trials": (needed, run_seconds(needed)),
            "tco --tolerance": (on_sobol, min(seconds_of(*run, f"--tolerance={100 * tolerance}%") for _ in range(3)))}
    for name, (trials, seconds) in rows.items():
        print(f"to {tolerance:.1%}: {name:<24}{trials:>10,} trials {seconds:>7.2f} s {in_numpy / seconds:>4.0f} ×")


def print_scaling() -> None:
    trials = 200_000
    usual = run_seconds(trials)
    weights = ", ".join(f"{1.1 + math.sin(hour * math.pi / 12) * (1 - hour / 999):.5f}" for hour in range(168))
    requests = "{value: 800 to 2000 /day, volatility: 20 %/year}"
    stream = f"{{requests: {requests}, input: 1200, output: 350, curve: office-hours}}"
    streams = ", ".join(f"s{i}: {stream}" for i in range(10))
    ratios = {"10 × the trials": run_seconds(10 * trials) / usual,
              "10 × the months": run_seconds(trials, "horizon=600 months", "workload.growth=0 %") / usual,
              "10 × the streams": run_seconds(trials, f"workload.traffic={{{streams}}}") / usual,
              "168 hours against flat": run_seconds(trials, f"workload.traffic.chat.curve=[{weights}]")
              / run_seconds(trials, "workload.traffic.chat.curve=flat")}
    for name, ratio in ratios.items():
        print(f"{name:<28}{ratio:>12.1f} × the time")
    kilobytes = output_of("/usr/bin/time", "-f%M", TCO, "run", SCENARIO, "--trials=10000000").stderr.split()[-1]
    print(f"{'10,000,000 trials':<28}{int(kilobytes) / 1000:>12.0f} MB")
    start_up = min(seconds_of(TCO, "check", str(HERE / "../examples/runpod-vs-4x3090.yaml")) for _ in range(3))
    print(f"{'tco check, built-in data':<28}{1000 * start_up:>12.0f} ms")


if __name__ == "__main__":
    print_rates()
    print_time_to_precision(0.001)
    print_scaling()
