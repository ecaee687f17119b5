"""How many builds of FalkorDB that are slower, or that leak, turn the gate red.

In each copy one function returns at once: a pass of the optimiser, or a function of the query code
that frees something. Some of them never run, or have nothing to free, so read the green ones.
"""

from __future__ import annotations

import argparse
import hashlib
import re
import tempfile
from pathlib import Path

from gates import Gate, with_status
from module import ENGINE, QUERY_CODE, Function, Module
from mutants import JUMP_SIZE, Mutant, answers

PASSES = ("applyJoin", "utilizeIndices")  # the first and the last function of their folder


def passes(module: Module) -> list[Function]:
    first, last = (module.function(name).address for name in PASSES)
    return [
        function
        for function in module.functions
        if first <= function.address <= last
        and re.fullmatch(r"[a-z]+[A-Z]\w+|reduce_\w+", function.name)
    ]


def frees(module: Module) -> list[Function]:
    spans = [(module.function(a).address, module.function(b).address) for a, b in QUERY_CODE]
    return [
        function
        for function in module.functions
        if any(first <= function.address <= last for first, last in spans)
        and "free" in function.name.lower()
        and function.size > JUMP_SIZE
    ]


def draw(module: Module, seed: int) -> list[Mutant]:
    """All of them, in a seeded order."""
    names = [function.name for function in passes(module) + frees(module)]
    names.sort(key=lambda name: hashlib.sha256(f"{seed} {name}".encode()).digest())
    return [Mutant(name, "return") for name in names]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dinkel", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip", type=int, default=0, help="leave out so many at the start")
    parser.add_argument("--first", type=int, help="stop after so many")
    parser.add_argument("--cases", default="1000")
    options = parser.parse_args()
    module = Module.installed(options.dinkel)
    colours = []
    with tempfile.TemporaryDirectory() as scratch:
        gate = Gate(options.dinkel, ENGINE, Path(scratch))
        copy = Path(scratch) / "falkordb.so"
        for mutant in draw(module, options.seed)[options.skip :][: options.first]:
            mutant.write(module, copy)
            if not answers(options.dinkel, copy):
                continue
            builds = ("--artifact", copy, "--baseline", module.path)
            summary = gate.fuzz(*builds, "--cases", options.cases, "--fail-fast", "--no-reduce")
            colours.append(summary["colour"])
            reasons = [finding["signature"] for finding in with_status(summary, "new")]
            print(f"{colours[-1]:10} {mutant}  {'; '.join(reasons)}".rstrip(), flush=True)
    print(f"The gate is red for {colours.count('red')} of {len(colours)}.")


if __name__ == "__main__":
    main()
