"""Spoils a copy of FalkorDB's module in one place.

    mutants.py DINKEL MUTANT OUT.so     writes the copy
    mutants.py DINKEL --draw N          names the first N of the seeded draw

A mutant is named FUNCTION:KIND.

    AR_CEIL:sibling=AR_FLOOR    jumps to that function; plain `sibling` picks one by name
    OptionalReset:return        returns zero at once
    IndexScanConsume:fault      reads address zero
    AR_RANGE:flip=3             has its fourth conditional jump reversed

From Python:

    module = Module.installed(dinkel)
    Mutant.parse("AR_CEIL:sibling=AR_FLOOR").write(module, out)
    for mutant in itertools.islice(draw(module), 30): ...
"""

from __future__ import annotations

import argparse
import difflib
import hashlib
import itertools
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from module import ENGINE, Function, Module

KINDS = ("sibling", "return", "fault", "flip")
RETURN_ZERO = bytes.fromhex("31c0 31d2 c3")  # xor eax,eax; xor edx,edx; ret
READ_ZERO = bytes.fromhex("31c0 8b00")  # xor eax,eax; mov eax,[rax]
JUMP_SIZE = 5
NEIGHBOURS = 4  # on either side: about one source file


@dataclass(frozen=True)
class Mutant:
    function: str
    kind: str
    detail: str = ""  # the sibling's name, or the number of the jump

    @staticmethod
    def parse(name: str) -> Mutant:
        function, _, how = name.partition(":")
        kind, _, detail = how.partition("=")
        if kind not in KINDS:
            raise ValueError(f"{name}: after the colon comes one of {', '.join(KINDS)}")
        return Mutant(function, kind, detail)

    def __str__(self) -> str:
        return f"{self.function}:{self.kind}" + (f"={self.detail}" if self.detail else "")

    def address(self, module: Module) -> int:
        """Of the first byte that changes."""
        function = module.function(self.function)
        if self.kind != "flip":
            return function.address
        jumps = conditional_jumps(module, function)
        if not self.detail.isdigit() or int(self.detail) >= len(jumps):
            raise ValueError(f"{self}: the function has {len(jumps)} jumps, counted from 0")
        return jumps[int(self.detail)]

    def write(self, module: Module, out: Path) -> None:
        """Writes the spoiled copy, for `dinkel --engine falkordb@4.16.3 --artifact OUT`."""
        address = self.address(module)
        patch = self._patch(module, address)
        shutil.copy(module.path, out)
        with out.open("r+b") as copy:
            copy.seek(address)
            copy.write(patch)

    def _patch(self, module: Module, address: int) -> bytes:
        if self.kind == "flip":
            with module.path.open("rb") as original:
                original.seek(address)
                first, second = original.read(2)
            # The opcode's lowest bit negates the condition, and a near jump has a prefix.
            return bytes([first, second ^ 1] if first == 0x0F else [first ^ 1])
        function = module.function(self.function)
        if function.size < JUMP_SIZE:
            raise ValueError(f"{self}: the function is too short")
        if self.kind == "sibling":
            sibling = module.function(self.detail) if self.detail else sibling_of(module, function)
            distance = sibling.address - address - JUMP_SIZE
            return b"\xe9" + distance.to_bytes(4, "little", signed=True)
        return RETURN_ZERO if self.kind == "return" else READ_ZERO


def conditional_jumps(module: Module, function: Function) -> list[int]:
    """Their addresses, without the compiler's own checks of the stack."""
    return [
        jump.address
        for before, jump in itertools.pairwise(module.instructions(function))
        if jump.is_conditional_jump and "%fs:0x28" not in before.operands
    ]


def sibling_of(module: Module, function: Function) -> Function:
    """The neighbour with the most similar name, which most often takes the same arguments."""
    at = module.functions.index(function)
    near = module.functions[at - NEIGHBOURS : at + NEIGHBOURS + 1]
    return max(
        (other for other in near if other.address != function.address),
        key=lambda other: difflib.SequenceMatcher(None, function.name, other.name).ratio(),
    )


def draw(module: Module, seed: int = 1) -> Iterator[Mutant]:
    """One mutant for each function of the query code, in a seeded order.

    Half have a jump flipped, and a quarter each return or go to a sibling. Some do not start.
    """

    def number(purpose: str, function: Function) -> int:
        digest = hashlib.sha256(f"{seed} {purpose} {function.name}".encode()).digest()
        return int.from_bytes(digest, "big")

    for function in sorted(module.query_code, key=lambda function: number("order", function)):
        kind = ("flip", "flip", "return", "sibling")[number("kind", function) % 4]
        if kind == "flip":
            if jumps := conditional_jumps(module, function):
                yield Mutant(function.name, kind, str(number("jump", function) % len(jumps)))
        elif function.size > JUMP_SIZE:  # a shorter one already does nothing
            detail = sibling_of(module, function).name if kind == "sibling" else ""
            yield Mutant(function.name, kind, detail)


def answers(dinkel: Path, artifact: Path) -> bool:
    """Whether the build starts and gets `RETURN 1` right. Anybody would notice the others."""
    command: list[str | Path] = [dinkel, "run", "-", "--engine", ENGINE, "--artifact", artifact]
    return subprocess.run(command, input=b"RETURN 1", capture_output=True).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("dinkel", type=Path)
    parser.add_argument("mutant", nargs="?")
    parser.add_argument("out", nargs="?", type=Path)
    parser.add_argument("--draw", type=int, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    module = Module.installed(arguments.dinkel)
    if arguments.draw is not None:
        for mutant in itertools.islice(draw(module, arguments.seed), arguments.draw):
            print(mutant)
    elif arguments.out is None:
        parser.error("give a mutant and a file, or --draw")
    else:
        try:
            Mutant.parse(arguments.mutant).write(module, arguments.out)
        except ValueError as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
