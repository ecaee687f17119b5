"""The gate on builds that differ from the reference in nothing that a query can see.

harmless_test.py DINKEL ENGINE RUNS CASES [FLAG...]

Each variant is run RUNS times, each time with other seeds, and with the flags. For load, let
`ctest -j` run the engines side by side.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from gates import Gate
from module import output_of

LIBRARIES = {"falkordb": "falkordb.so", "age": "age.so", "ladybug": "_lbug*.so"}
ENTRY_POINT = re.compile(r"RedisModule_|PyInit_|Pg_|pg_finfo_|_PG_")


def other_name(name: bytes) -> bytes:
    """As long, and with the same GNU hash (h * 33 + c), so that the loader still finds it."""
    pair = re.search(rb"[a-y][b-z]", name)
    if pair is None:
        return name
    first, second = pair.group()
    return name[: pair.start()] + bytes([first + 1, second - 33]) + name[pair.end() :]


def rename_functions(library: Path) -> None:
    """In the symbol tables, every function of its own that nobody asks for by name."""
    table = output_of("readelf", "-sW", library)
    own = set(re.findall(r" FUNC +(?:GLOBAL|LOCAL) +\w+ +\d+ (\w{10,})$", table, re.MULTILINE))
    for script in library.parent.glob("*.sql"):
        own -= set(re.findall(r"\w+", script.read_text()))
    # The linker stores `calloc` as the tail of a name such as `GB_calloc`.
    imported = tuple(re.findall(r" UND (\w+)", table))
    names = {n.encode() for n in own if not ENTRY_POINT.match(n) and not n.endswith(imported)}
    assert len(names) > 100, f"only {len(names)} functions would be renamed"
    content = bytearray(library.read_bytes())
    sections = output_of("readelf", "-SW", library)
    for offset, size in re.findall(r"\.(?:dynstr|strtab) +STRTAB +\w+ (\w+) (\w+)", sections):
        span = slice(int(offset, 16), int(offset, 16) + int(size, 16))
        strings = bytes(content[span]).split(b"\0")
        content[span] = b"\0".join(other_name(text) if text in names else text for text in strings)
    library.write_bytes(content)


def variants(gate: Gate) -> dict[str, Path | None]:
    """The artifacts by name. None is the installed release itself."""
    engine = gate.engine.partition("@")[0]
    release = Path(output_of(gate.dinkel, "engine", "install", gate.engine).strip())
    found: dict[str, Path | None] = {"same": None}
    for variant in ("stripped", "renamed") if engine in LIBRARIES else ():
        folder = shutil.copytree(release, gate.scratch / variant, symlinks=True)
        library = next(folder.rglob(LIBRARIES[engine]))
        if " .symtab " not in output_of("readelf", "-SW", library):
            break  # it is released without symbols, so it has no names to change
        if variant == "renamed":
            rename_functions(library)
        else:
            subprocess.run(["strip", library], check=True)
        found[variant] = folder if engine == "ladybug" else library
    return found


def main(gate: Gate, runs: int, cases: int, flags: list[str]) -> None:
    version = gate.engine.partition("@")[2]
    seed = 1
    for variant, artifact in variants(gate).items():
        build = () if artifact is None else ("--artifact", str(artifact))
        old = 0
        for _ in range(runs):
            sample = ("--seed", str(seed), "--cases", str(cases))
            summary = gate.fuzz(*build, *sample, "--baseline", version, *flags)
            red = [one for one in summary["findings"] if one["status"] in ("new", "changed")]
            assert summary["colour"] == "green", (variant, sample, red, summary["no_verdict"])
            old += summary["old"]
            seed += cases
        print(f"{variant}: green {runs} times, with {old} cases that hit old bugs", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)  # PostgreSQL runs as another user
        dinkel, spec, runs, cases, *flags = sys.argv[1:]
        main(Gate(Path(dinkel), spec, Path(scratch)), int(runs), int(cases), flags)
