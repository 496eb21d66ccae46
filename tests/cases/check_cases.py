"""Usage: check_cases.py REFERENCE_TCO COMMAND...

Runs each case with COMMAND, which is another build of tco. Its results must lie within the bounds beside the case, and
agree with the reference's to nine digits.
"""
import json
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def figures_in(node, path=""):
    if not isinstance(node, (dict, list)):
        return {path[1:]: node}
    children = node.items() if isinstance(node, dict) else enumerate(node)
    return {key: value for name, child in children for key, value in figures_in(child, f"{path}.{name}").items()}


def figures_from(command, case):
    return figures_in(json.loads(subprocess.check_output(
        [*command, "run", case, "--format=json", "--trials=100000"], stderr=subprocess.DEVNULL)))


def is_number(value):
    return type(value) in (int, float)


def faults_of(case):
    reference, figures = figures_from(sys.argv[1:2], case), figures_from(sys.argv[2:], case)
    faults = []
    for path, wanted in json.loads(case.with_suffix(".json").read_text()).items():
        found = figures.get(path, "missing")
        if not (is_number(found) and wanted[0] <= found <= wanted[1] if isinstance(wanted, list) else found == wanted):
            faults.append(f"{case.stem}: {path} is {found}, and should be {wanted}")
    for path, wanted in reference.items():
        found = figures.get(path, "missing")
        is_near = is_number(found) and is_number(wanted) and math.isclose(found, wanted, abs_tol=1e-9)
        if found != wanted and not is_near:
            faults.append(f"{case.stem}: {path} is {found}, where the reference has {wanted}")
    return faults


if __name__ == "__main__":
    cases = sorted(Path(__file__).parent.glob("*.yaml"))
    with ThreadPoolExecutor(2) as pool:
        failed = [faults for faults in pool.map(faults_of, cases) if faults]
    for faults in failed:
        print(*faults[:5], sep="\n")
    print(f"{len(cases) - len(failed)} of {len(cases)} cases hold")
    sys.exit(1 if failed or not cases else 0)
