"""The functions and instructions of FalkorDB's released module, read with binutils."""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

ENGINE = "falkordb@4.16.3"  # from 4.18 the module is stripped

# The linker keeps the source files in order, so a folder is a first and a last function. Left out
# are persistence, replication, Bolt, CSV, JavaScript, administration and bundled libraries.
QUERY_CODE = (
    ("_AllNeighborsCtx_CollectNeighbors.part.0", "Register_TimeFuncs"),  # algorithms, functions
    ("AR_VECTOR32F", "ParamParser_Parse"),  # the syntax tree and its checks
    ("ExecutionCtx_Clone", "IndexOperation_Run"),
    ("Constraint_EnforceNOP", "Constraint_UniqueNew"),
    ("_siarray_compare_func_desc", "SIVector_Free"),  # data types
    ("ErrorCtx_Init", "isDistanceFilter"),  # plans, operators, optimisations, filters
    ("Delta_eWiseAdd", "Indexer_Stop"),  # matrices, the graph, indexes
    ("Proc_BetweennessStep", "get_sub_weight_matrix"),  # procedures
    ("Schema_ActivateIndex", "Schema_Free"),
    ("_JsonEncoder_SIValue", "JsonEncoder_SIValue"),
    ("BitmapRange_Tighten", "StringRange_Free"),
    ("str_tolower_ascii", "str_truncate"),
    ("SI_LongVal", "UndoLog_UpdateNode"),  # values, undoing writes
)

# These free, measure, move or print memory, which shows in no answer.
HOUSEKEEPING = re.compile(r"free|destructor|defrag|memoryusage|print", re.IGNORECASE)


@dataclass(frozen=True)
class Function:
    name: str
    address: int
    size: int


@dataclass(frozen=True)
class Instruction:
    address: int
    mnemonic: str
    operands: str

    @property
    def is_conditional_jump(self) -> bool:
        return self.mnemonic.startswith("j") and self.mnemonic not in ("jmp", "jrcxz", "jecxz")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Module:
    """In this file the address of an instruction is also its offset."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.server = path.with_name("redis-server")

    @staticmethod
    def installed(dinkel: Path) -> Module:
        """The module of ENGINE, which `dinkel` installs if it is missing."""
        folder = output_of(dinkel, "engine", "install", ENGINE).strip()
        return Module(Path(folder) / "bin" / "falkordb.so")

    @cached_property
    def functions(self) -> list[Function]:
        """By address. A second static function of one name is called `name#2`."""
        functions = []
        seen: dict[str, int] = {}
        for line in output_of("nm", "-nS", "--defined-only", self.path).splitlines():
            words = line.split()
            if len(words) != 4 or words[2] not in "tT" or words[3].endswith(".localalias"):
                continue
            name = words[3]
            seen[name] = seen.get(name, 0) + 1
            if seen[name] > 1:
                name += f"#{seen[name]}"
            functions.append(Function(name, int(words[0], 16), int(words[1], 16)))
        return functions

    def function(self, name: str) -> Function:
        for function in self.functions:
            if function.name == name:
                return function
        raise ValueError(f"{self.path} has no function {name}")

    @cached_property
    def query_code(self) -> list[Function]:
        spans = [(self.function(a).address, self.function(b).address) for a, b in QUERY_CODE]
        return [
            function
            for function in self.functions
            if any(first <= function.address <= last for first, last in spans)
            and not HOUSEKEEPING.search(function.name)
        ]

    def instructions(self, function: Function) -> list[Instruction]:
        listing = output_of(
            "objdump",
            *("-D", "-b", "binary", "-m", "i386:x86-64", "--no-show-raw-insn"),
            f"--start-address={function.address}",
            f"--stop-address={function.address + function.size}",
            self.path,
        )
        lines = re.findall(r"^ *([0-9a-f]+):\t(\S+) *(.*)$", listing, re.MULTILINE)
        return [Instruction(int(at, 16), mnemonic, rest) for at, mnemonic, rest in lines]
