"""Usage: waits.py TCO OLDER_TCO. Times what people wait for, in both programs by turns, and gives their memory."""
import datetime
import json
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request

HERE = pathlib.Path(__file__).parent
NINE = str(HERE / "../tests/released/0.1.0/written-by-init.yaml")
THIRTY = str(HERE / "thirty-options.yaml")
MIX = str(HERE / "../examples/three-kinds-of-work.yaml")
ROUNDS = 5
PATIENCE_SECONDS = 10  # A command that takes longer is run once.


def seconds_and_megabytes(command: list[str]) -> tuple[float, float]:
    start = time.perf_counter()
    ran = subprocess.run(["/usr/bin/time", "-f%M", *command], check=True, capture_output=True, text=True)
    return time.perf_counter() - start, int(ran.stderr.split()[-1]) / 1000


def print_wait(name: str, programs: list[str], *arguments: str) -> None:
    runs: list[list[tuple[float, float]]] = [[] for _ in programs]
    for _ in range(ROUNDS):
        for program, so_far in zip(programs, runs):
            if not so_far or so_far[0][0] < PATIENCE_SECONDS:
                so_far.append(seconds_and_megabytes([program, *arguments]))
    print(f"{name:<44}" + "".join("{:>9.2f} s{:>6.0f} MB".format(*min(each)) for each in runs), flush=True)


def write_year_of_prices(folder: pathlib.Path) -> None:
    """As 0.1.0 wrote them: every price every day. Each changes once in a hundred days."""
    folder.mkdir()
    for day in range(365):
        date = datetime.date(2025, 11, 1) + datetime.timedelta(day)
        rows = (f"feed/model-{i}/input,{1 + (day + i) // 100},USD/Mtok,{date},made up for timing,,,,,,,,,\n"
                for i in range(1500))
        (folder / f"{date}.csv").write_text(
            "id,value,unit,date,source,second_hand,class,gpu,gpus,model,billing,country,vat,note\n" + "".join(rows))


def print_page_wait(program: str) -> None:
    with subprocess.Popen([program, "serve", NINE, "--port=0", "--no-open"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        address, token = server.stdout.readline().strip().split("?token=")
        text = pathlib.Path(NINE).read_text().replace("trials: 500", "trials: 2000")
        times = []
        for users in range(1, 22):
            body = json.dumps({"text": text, "change": {"path": "workload.users", "number": users}}).encode()
            request = urllib.request.Request(address + "api/answer", body,
                                             {"X-Token": token, "Content-Type": "application/json"})
            start = time.perf_counter()
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).read()
            times.append(time.perf_counter() - start)
        server.terminate()
    print(f"{'the page, nine options, 2,000 trials':<44}{statistics.median(times):>9.3f} s")


def print_waits(both: list[str], scratch: pathlib.Path) -> None:
    alone = ["--threads=1", "--format=json"]
    print_wait("run, the benchmark, 1,000,000 trials", both, "run", str(HERE / "scenario.yaml"), "--trials=1000000",
               *alone)
    print_wait("run, nine options, 200,000 trials", both, "run", NINE, "--trials=200000", *alone)
    print_wait("its first screen", both[:1], "run", NINE, "--trials=200000", "--threads=1")
    print_wait("report, nine options, 100,000 trials", both, "report", NINE, "--trials=100000", "-o",
               str(scratch / "report.html"))
    print_wait("run, thirty options", both, "run", THIRTY, *alone)
    print_wait("solve, thirty options", both, "solve", THIRTY, *alone)
    print_wait("run, 32 options, 600 months, 10,000 trials", both[:1], "run", THIRTY, "--set=horizon=600 months",
               "--set=options.o30={like: o0}", "--set=options.o31={like: o1}", "--trials=10000", *alone)
    write_year_of_prices(scratch / "prices")
    print_wait("check, a year of daily price files", both, "check", NINE, "--snapshots", str(scratch / "prices"))
    (scratch / "row.csv").write_text("id,value,unit,date,source\nfeed/model-7/input,9,USD/Mtok,2026-11-01,made up\n")
    print_wait("importing one row into them", both[:1], "prices", "import", "csv", str(scratch / "row.csv"), "--out",
               str(scratch / "prices"))
    print_wait("run, a mix", both[:1], "run", MIX, *alone)
    print_wait("best", both[:1], "best", MIX, *alone)
    print_wait("best, five streams, eight options", both[:1], "best", str(HERE / "five-streams.yaml"), *alone)
    print_page_wait(both[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_waits(sys.argv[1:3], pathlib.Path(folder))
