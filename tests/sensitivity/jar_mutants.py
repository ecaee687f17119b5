"""How many spoiled builds of Neo4j turn the gate red, and how soon.

    jar_mutants.py DINKEL --first 10             runs the gate on the first ten of the seeded draw
    jar_mutants.py DINKEL --first 10 --list      only names them
    jar_mutants.py DINKEL --only NAME --write DIR    writes one build, for --artifact DIR

A mutant has one instruction of one method changed: a jump is reversed or its bound moved, a sum
becomes a difference, or 0 becomes 1. The draw takes the areas in turn. It is blind: nothing says
that any query can tell a mutant from the release, so a green one has to be read.
"""

from __future__ import annotations

import argparse
import hashlib
import itertools
import re
import resource
import struct
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# For each area: its jars, and its classes in them.
AREAS = {
    "functions": ("cypher-runtime-(util|expressions)", r"/cypher/operations/Cypher\w+"),
    "values": ("values", r"/values/(storable|virtual)/\w+Value(\$\w+)?"),
    "rewriters": ("rewriting", r"/rewriting/rewriters/.*"),
    "planner": ("cypher-planner", r"/compiler/planner/logical/(plans|steps)/.*"),
    "operators": ("cypher-(interpreted|slotted)-runtime", r"/pipes/.*"),
}
# What Scala writes for each case class, and what only describes a value.
BOILERPLATE = re.compile(
    r"<clinit>|equals|hashCode|toString|canEqual|product\w+|copy.*|unapply|fromProduct|.*\$lzyINIT.*"
    r"|\$deserializeLambda\$|estimatedHeapUsage|prettyPrint"
)


def both_ways(*pairs: tuple[int, int]) -> dict[int, int]:
    return dict(pairs) | {second: first for first, second in pairs}


# From opcode to opcode. Each keeps the length and the stack, so the rest of the class stays valid.
CHANGES = {
    "flip": both_ways(*((jump, jump + 1) for jump in (*range(153, 167, 2), 198))),
    "bound": both_ways((155, 158), (156, 157), (161, 164), (162, 163)),
    "arithmetic": both_ways(*((add, add + 4) for add in (*range(96, 100), *range(104, 108)))),
    "constant": both_ways((3, 4), (9, 10), (14, 15)),
}
OPERAND_BYTES = {
    **dict.fromkeys((16, 18, *range(21, 26), *range(54, 59), 169, 188), 1),
    **dict.fromkeys((17, 19, 20, 132, *range(153, 169), *range(178, 185)), 2),
    **dict.fromkeys((187, 189, 192, 193, 198, 199), 2),
    **{197: 3, 185: 4, 186: 4, 200: 4, 201: 4},
}
TABLE_SWITCH, LOOKUP_SWITCH, WIDE, INCREMENT = 170, 171, 196, 132
CONSTANT_BYTES = {7: 2, 8: 2, 16: 2, 19: 2, 20: 2, 15: 3, 5: 8, 6: 8}  # all others have 4


def instructions(code: bytes) -> Iterator[int]:
    at = 0
    while at < len(code):
        yield at
        opcode, aligned = code[at], (at + 4) // 4 * 4
        if opcode == TABLE_SWITCH:
            low, high = struct.unpack_from(">ii", code, aligned + 4)
            at = aligned + 12 + 4 * (high - low + 1)
        elif opcode == LOOKUP_SWITCH:
            at = aligned + 8 + 8 * struct.unpack_from(">i", code, aligned + 4)[0]
        elif opcode == WIDE:
            at += 6 if code[at + 1] == INCREMENT else 4
        else:
            at += 1 + OPERAND_BYTES.get(opcode, 0)


def methods(data: bytes) -> Iterator[tuple[str, int, bytes]]:
    """Of a class file: each method's name, where its code starts, and that code."""
    at = 8

    def take(size: int) -> int:
        nonlocal at
        at += size
        return int.from_bytes(data[at - size : at], "big")

    texts: dict[int, str] = {}
    slots = iter(range(1, take(2)))
    for slot in slots:
        tag = take(1)
        size = take(2) if tag == 1 else CONSTANT_BYTES.get(tag, 4)
        texts[slot] = data[at : at + size].decode(errors="replace")
        at += size
        if tag in (5, 6):  # a long or a double takes two
            next(slots)
    take(6)
    take(2 * take(2))
    for _fields_then_methods in range(2):
        for _ in range(take(2)):
            _, name, _ = take(2), texts[take(2)], take(2)
            for _ in range(take(2)):
                attribute, size = texts[take(2)], take(4)
                if attribute == "Code":
                    length = struct.unpack_from(">I", data, at + 4)[0]
                    yield name, at + 8, data[at + 8 : at + 8 + length]
                at += size


@dataclass(frozen=True)
class JarMutant:
    area: str
    jar: Path
    entry: str
    method: str
    kind: str
    offset: int  # in the class file

    def __str__(self) -> str:
        return f"{self.area}:{Path(self.entry).stem}.{self.method}:{self.kind}@{self.offset}"

    def write(self, folder: Path) -> None:
        """The spoiled jar, and links to all others."""
        folder.mkdir(parents=True)
        for jar in self.jar.parent.glob("*.jar"):
            if jar != self.jar:
                (folder / jar.name).symlink_to(jar)
        with (
            zipfile.ZipFile(self.jar) as sound,
            zipfile.ZipFile(folder / self.jar.name, "w") as out,
        ):
            for entry in sound.namelist():
                data = bytearray(sound.read(entry))
                if entry == self.entry:
                    data[self.offset] = CHANGES[self.kind][data[self.offset]]
                out.writestr(entry, data)


def number(*words: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(words).encode()).digest(), "big")


def draw_in(lib: Path, area: str, seed: int) -> list[JarMutant]:
    """One mutant for each method that has such an instruction, in a seeded order."""
    jars, classes = AREAS[area]
    drawn = []
    for jar in sorted(lib.glob("*.jar")):
        if not re.fullmatch(rf"neo4j-({jars})-\d.*", jar.name):
            continue
        with zipfile.ZipFile(jar) as archive:
            for entry in filter(re.compile(rf".*{classes}\.class").fullmatch, archive.namelist()):
                for method, start, code in methods(archive.read(entry)):
                    choices = [
                        JarMutant(area, jar, entry, method, kind, start + at)
                        for at in instructions(code)
                        for kind, change in CHANGES.items()
                        if code[at] in change
                    ]
                    if choices and not BOILERPLATE.fullmatch(method):
                        drawn.append(choices[number(seed, entry, start) % len(choices)])
    if not drawn:
        raise ValueError(f"{lib} has no classes of the area {area}")
    return sorted(drawn, key=lambda mutant: number(seed, str(mutant)))


def draw(lib: Path, seed: int) -> Iterator[JarMutant]:
    return itertools.chain.from_iterable(zip(*(draw_in(lib, area, seed) for area in AREAS)))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_gate(options: argparse.Namespace, lib: Path, mutant: JarMutant) -> tuple[str, float]:
    out = Path(tempfile.mkdtemp(prefix=mutant.area, dir=options.out))
    mutant.write(out / "lib")
    command = [options.dinkel, "fuzz", "--engine", options.engine, "--artifact", out / "lib"]
    command += ["--baseline", lib, "--cases", str(options.cases), "--fail-fast"]
    before = cpu_seconds()
    run = subprocess.run([*command, "--out", out / "run"], capture_output=True, text=True)
    seconds = cpu_seconds() - before
    (out / "output").write_text(f"{mutant}\n{run.stdout}{run.stderr}")
    colour = {0: "green", 1: "red", 3: "no verdict"}.get(run.returncode)
    if colour is None:
        raise RuntimeError(f"the gate failed on {mutant}: {run.stderr[-500:]}")
    return "too late" if colour == "red" and seconds > options.seconds else colour, seconds


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("dinkel", type=Path)
    parser.add_argument("--engine", default="neo4j", help="such as neo4j@5.26.30")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--skip", type=int, default=0, help="leave out so many at the start")
    parser.add_argument("--first", type=int, default=30, help="stop after so many")
    parser.add_argument("--only", metavar="NAME", help="this mutant of the draw alone")
    parser.add_argument("--kind", choices=CHANGES, help="only mutants with this change")
    parser.add_argument("--list", action="store_true")
    parser.add_argument("--write", type=Path, metavar="DIR")
    parser.add_argument("--cases", type=int, default=30, help="as in a default gate")
    parser.add_argument("--seconds", type=float, default=120, help="a later red is a miss")
    parser.add_argument("--out", type=Path, default=Path("dinkel-out/sensitivity-neo4j"))
    options = parser.parse_args()
    install = [options.dinkel, "engine", "install", options.engine]
    lib = Path(subprocess.check_output(install, text=True).strip()) / "lib"
    drawn = (
        mutant
        for mutant in draw(lib, options.seed)
        if options.only in (None, str(mutant)) and options.kind in (None, mutant.kind)
    )
    sample = list(itertools.islice(drawn, options.skip, options.skip + options.first))
    if not sample:
        parser.error("the draw has no such mutant")
    if options.write:
        sample[0].write(options.write)
    elif options.list:
        print(*sample, sep="\n")
    else:
        options.out.mkdir(parents=True, exist_ok=True)
        red = 0
        for mutant in sample:
            colour, seconds = run_gate(options, lib, mutant)
            red += colour == "red"
            print(f"{colour:10} {seconds:5.1f} s  {mutant}", flush=True)
        print(f"The gate is red for {red} of {len(sample)} within {options.seconds:g} CPU-seconds.")


if __name__ == "__main__":
    main()
