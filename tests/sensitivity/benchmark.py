"""How many spoiled builds of FalkorDB turn the gate red, and how soon. See docs/results.md.

Results are kept in OUT, and a second run measures only what is missing there. Use a new folder
after a change to Dinkel.
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import shutil
import statistics
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import blocks
import releases
from module import ENGINE, Module, output_of
from mutants import Mutant, answers, draw
from releases import children_seconds
from replies import Case, replies

DRAWN = 150
FOR_TUNING = 40  # the first ones. The generator's authors look at these, and not at the others
SCENARIOS_AT_ONCE = 300
RED, NO_VERDICT = 1, 3


@dataclass
class Result:
    gate: str  # red, no verdict, too late, not reached, no effect or not reported
    seconds: float  # of CPU time, of Dinkel and both engines
    detail: str  # the first step whose answer differs, if it was not reported
    kit: bool | None  # whether the test kit is red; None without the kit

    @property
    def is_red(self) -> bool:
        """No verdict fails a gate too: most cases were refused, or the build does not start."""
        return self.gate in ("red", "no verdict")

    @property
    def shows(self) -> bool:
        return bool(self.kit) or self.gate not in ("not reached", "no effect")


class Round:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.dinkel: Path = options.dinkel.resolve()
        self.out: Path = options.out.resolve()
        self.module = Module.installed(self.dinkel)
        self.copy: Path = self.out / "falkordb.so"
        self.out.mkdir(parents=True, exist_ok=True)

    def kept(self, name: str, compute: Callable[[], object]) -> Any:
        file = self.out / f"{name}.json"
        if not file.exists():
            unfinished = file.with_suffix(".part")
            unfinished.write_text(json.dumps(compute()))
            unfinished.rename(file)
        return json.loads(file.read_text())

    def mutants(self) -> Iterator[Mutant]:
        for mutant in draw(self.module):
            if self.kept(f"answers-{mutant}", lambda: answers(self.dinkel, self.spoil(mutant))):
                yield mutant

    def spoil(self, mutant: Mutant) -> Path:
        mutant.write(self.module, self.copy)
        return self.copy

    def coverage(self, name: str, *arguments: str | Path) -> blocks.Coverage:
        command = [self.dinkel, *arguments]
        return blocks.Coverage(
            **self.kept(name, lambda: asdict(blocks.measure(self.module, command)))
        )

    # The gate

    @cached_property
    def gate_arguments(self) -> list[str]:
        cases = str(self.options.cases)
        return ["fuzz", "--baseline", str(self.module.path), "--cases", cases]

    @cached_property
    def gate_coverage(self) -> blocks.Coverage:
        return self.coverage("gate-coverage", *self.gate_arguments)

    def run_gate(self, mutant: Mutant) -> tuple[int, float]:
        folder = self.out / "runs" / str(mutant)
        shutil.rmtree(folder, ignore_errors=True)
        command: list[str | Path] = [self.dinkel, *self.gate_arguments, "--fail-fast"]
        command += ["--engine", ENGINE, "--artifact", self.copy, "--out", folder]
        before = children_seconds()
        run = subprocess.run(command, cwd=self.out, capture_output=True, text=True)
        if run.returncode not in (0, RED, NO_VERDICT):
            raise RuntimeError(f"the gate failed on {mutant}: {run.stderr[-500:]}")
        return run.returncode, children_seconds() - before

    @cached_property
    def cases(self) -> list[Case]:
        count = str(self.options.cases)
        lines = output_of(self.dinkel, "generate", "--engine", ENGINE, "--cases", count, "--json")
        return [
            case["setup"] + case["statements"] for case in map(json.loads, lines.split("\n")[:-1])
        ]

    @cached_property
    def sound_replies(self) -> Any:
        return self.kept(
            "replies", lambda: list(replies(self.module, self.module.path, self.cases))
        )

    def first_difference(self) -> str:
        """One that comes again on fresh servers, since old bugs make some answers vary."""

        def alone(artifact: Path, case: Case) -> set[str]:
            return {repr(list(replies(self.module, artifact, [case]))) for _ in range(3)}

        spoiled = replies(self.module, self.copy, self.cases)
        for seed, (case, due, got) in enumerate(zip(self.cases, self.sound_replies, spoiled), 1):
            if got != due and not alone(self.copy, case) & alone(self.module.path, case):
                step = next(at for at, pair in enumerate(zip(due, got)) if pair[0] != pair[1])
                return f"seed {seed}: {case[step] if step < len(case) else 'the graph'}"
        return ""

    def gate_result(self, mutant: Mutant) -> tuple[str, float, str]:
        # The gate is the same for every build, so it need not run where it never meets the fault.
        if not self.gate_coverage.reaches(mutant.address(self.module)):
            return "not reached", 0, ""
        self.spoil(mutant)
        code, seconds = self.run_gate(mutant)
        if code != 0:
            verdict = "red" if code == RED else "no verdict"
            return verdict if seconds <= self.options.seconds else "too late", seconds, ""
        difference = self.first_difference()
        return "not reported" if difference else "no effect", seconds, difference

    # The test kit

    def failures(self, artifact: Path, scenarios: list[str]) -> set[str]:
        with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
            file.write("\n".join(scenarios))
            file.flush()
            command: list[str | Path] = [self.dinkel, "tck", file.name, "--json"]
            command += ["--engine", ENGINE, "--artifact", artifact]
            run = subprocess.run(command, capture_output=True, text=True)
        if run.returncode == NO_VERDICT:
            return {"the engine broke down"}
        return set(json.loads(run.stdout)["failed_ids"])

    @cached_property
    def scenarios(self) -> list[str]:
        """Those that do not fail on the release."""
        lines: list[str] = self.options.kit.read_text().split("\n")[:-1]
        failed = set(
            self.kept("kit-failures", lambda: list(self.failures(self.module.path, lines)))
        )
        return [line for line in lines if json.loads(line)["id"] not in failed]

    @cached_property
    def kit_coverage(self) -> blocks.Coverage:
        file = self.out / "scenarios.jsonl"
        file.write_text("\n".join(self.scenarios))
        return self.coverage("kit-coverage", "tck", file)

    def kit_is_red(self, mutant: Mutant) -> bool:
        if not self.kit_coverage.reaches(mutant.address(self.module)):
            return False
        self.spoil(mutant)
        starts = range(0, len(self.scenarios), SCENARIOS_AT_ONCE)
        return any(
            self.failures(self.copy, self.scenarios[at : at + SCENARIOS_AT_ONCE]) for at in starts
        )

    def result(self, mutant: Mutant) -> Result:
        gate, seconds, detail = self.kept(f"gate-{mutant}", lambda: self.gate_result(mutant))
        kit = (
            self.kept(f"kit-{mutant}", lambda: self.kit_is_red(mutant))
            if self.options.kit
            else None
        )
        return Result(gate, seconds, detail, kit)


def summary(name: str, results: list[Result]) -> str:
    red = [result.seconds for result in results if result.is_red]
    misses = Counter(result.gate for result in results if not result.is_red)
    text = f"{name}: {len(results)} mutants, {sum(r.shows for r in results)} show a difference. "
    text += f"The gate is red for {len(red)}"
    if red:
        text += f", after a median of {statistics.median(red):.1f} CPU-seconds"
    if any(result.kit is not None for result in results):
        text += f"; the test kit for {sum(bool(result.kit) for result in results)}"
    return text + ". Missed: " + (", ".join(f"{n} {why}" for why, n in misses.items()) or "none")


def main() -> None:
    kit = os.environ.get("DINKEL_TCK_DIR")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dinkel", type=Path)
    parser.add_argument("--out", type=Path, default=Path("dinkel-out/sensitivity"))
    parser.add_argument("--tuning", action="store_true", help="the mutants for tuning")
    parser.add_argument("--releases", action="store_true", help="real regressions, not mutants")
    parser.add_argument("--skip", type=int, default=0, help="leave out so many at the start")
    parser.add_argument("--first", type=int, default=DRAWN, help="stop after so many")
    parser.add_argument("--cases", type=int, default=1000, help="as in a default gate")
    parser.add_argument("--seconds", type=float, default=60, help="a later red is a miss")
    parser.add_argument(
        "--kit",
        type=Path,
        default=Path(kit) / "scenarios.jsonl" if kit else None,
        help="the test kit's file; by default the one in DINKEL_TCK_DIR",
    )
    options = parser.parse_args()
    if options.releases:
        for pair in releases.PAIRS:
            print(releases.measure(options.dinkel.resolve(), pair, options.cases), flush=True)
        return

    benchmark = Round(options)
    start, end = (0, FOR_TUNING) if options.tuning else (FOR_TUNING, DRAWN)
    start += options.skip
    results: dict[str, list[Result]] = {"Functions": [], "Jumps": []}
    for mutant in itertools.islice(benchmark.mutants(), start, min(end, start + options.first)):
        result = benchmark.result(mutant)
        results["Jumps" if mutant.kind == "flip" else "Functions"].append(result)
        kit_says = {True: "kit red", False: "kit green", None: ""}[result.kit]
        line = f"{result.gate:12} {result.seconds:5.1f} s  {kit_says:9}  {mutant}  {result.detail}"
        print(line[:300].rstrip(), flush=True)
    for name, group in results.items():
        print(summary(name, group))


if __name__ == "__main__":
    main()
