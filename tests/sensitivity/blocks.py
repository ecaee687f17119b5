"""Which basic blocks of FalkorDB's query code a command of Dinkel reaches.

    blocks.py DINKEL fuzz --cases 3000 --no-reduce

prints the share of blocks, and each function that has blocks which were not reached.
"""

from __future__ import annotations

import bisect
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from module import ENGINE, Function, Module

BREAKPOINT = 0xCC


@dataclass
class Coverage:
    blocks: list[int]  # their addresses, in order
    reached: list[int]

    def reaches(self, address: int) -> bool:
        return self.blocks[bisect.bisect_right(self.blocks, address) - 1] in self.reached


def blocks_of(module: Module) -> list[int]:
    """Where a function starts, where a jump leads, and what follows a conditional one."""
    first, last = module.query_code[0], module.query_code[-1]
    span = Function("", first.address, last.address + last.size - first.address)
    code = module.instructions(span)
    starts = {function.address for function in module.query_code}
    for instruction, following in zip(code, code[1:]):
        if instruction.mnemonic.startswith("j") and instruction.operands.startswith("0x"):
            starts.add(int(instruction.operands, 16))
        if instruction.is_conditional_jump:
            starts.add(following.address)
    inside = {at for f in module.query_code for at in range(f.address, f.address + f.size)}
    return sorted(starts & inside)


def measure(module: Module, command: Sequence[str | Path]) -> Coverage:
    """Runs a command of Dinkel, to which it adds the engine and the artifact."""
    blocks = blocks_of(module)
    code = bytearray(module.path.read_bytes())
    for address in blocks:
        code[address] = BREAKPOINT
    with tempfile.TemporaryDirectory() as name:
        trap, server, copy, marks = (Path(name) / n for n in ("t.so", "server", "f.so", "marks"))
        source = Path(__file__).with_name("trap.c")
        subprocess.run(["cc", "-O1", "-shared", "-fPIC", source, "-o", trap], check=True)
        copy.write_bytes(code)
        copy.chmod(0o755)
        marks.write_bytes(bytes(blocks[-1] + 1))
        words = [f"LD_PRELOAD={trap}", f"TRAP_ORIGINAL={module.path}", f"TRAP_REACHED={marks}"]
        server.write_text(f'#!/bin/sh\nexec env {shlex.join([*words, str(module.server)])} "$@"\n')
        server.chmod(0o755)
        run = subprocess.run(
            [*command, "--engine", ENGINE, "--artifact", copy],
            env={**os.environ, "DINKEL_REDIS_SERVER": str(server)},
            cwd=name,
            capture_output=True,
            text=True,
        )
        if run.returncode not in (0, 1):
            raise RuntimeError(f"the command failed: {run.stderr[-500:]}")
        hits = marks.read_bytes()
    return Coverage(blocks, [address for address in blocks if hits[address]])


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    dinkel = Path(sys.argv[1]).resolve()
    module = Module.installed(dinkel)
    coverage = measure(module, [dinkel, *sys.argv[2:]])

    def count(addresses: list[int], function: Function) -> int:
        end = bisect.bisect_left(addresses, function.address + function.size)
        return end - bisect.bisect_left(addresses, function.address)

    for function in module.query_code:
        reached, blocks = count(coverage.reached, function), count(coverage.blocks, function)
        if reached < blocks:
            print(f"{reached:4} of {blocks:4}  {function.name}")
    reached, blocks = len(coverage.reached), len(coverage.blocks)
    print(f"{reached} of {blocks} blocks, {reached / blocks:.1%}")


if __name__ == "__main__":
    main()
