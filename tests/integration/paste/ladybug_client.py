"""LadybugDB's Python package."""

from __future__ import annotations

import os
import re

from client import Client, type_into
from verdict import Pasted, Rows

IDS = re.compile(r"'_(ID|SRC|DST)': (\{'offset': \d+, 'table': \d+\}|None),? ?")
ENTITY = re.compile(r"\{[^{}]*'_LABEL'[^{}]*\}")


def as_pattern(entity: re.Match[str]) -> str:
    """An entity has every column of its table, also the empty ones."""
    fields = re.sub(r"'\w+': None|'_LABEL': '(\w*)'", r"\1", entity[0])
    return ("[:" if "'_SRC'" in entity[0] else "(") + fields


def rows_of(line: str) -> Rows | None:
    if line.startswith("Error:"):
        return None
    line = IDS.sub(lambda found: "'_SRC': None " if found[1] == "SRC" else "", line)
    rows, depth, start = [], 0, 0
    for bracket in re.finditer(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[\[\]]""", line):
        depth += {"[": 1, "]": -1}.get(bracket[0], 0)
        if (bracket[0], depth) == ("[", 2):
            start = bracket.end()
        elif (bracket[0], depth) == ("]", 1):
            rows.append(line[start : bracket.start()])
    return [re.sub(r"'(\w+)':", r"\1:", ENTITY.sub(as_pattern, row)) for row in rows]


class PythonPackage(Client):
    def paste(self, script: str, needs: list[str]) -> Pasted:
        python = (self.installed / "interpreter").read_text()
        environment = {**os.environ, "PYTHONPATH": str(self.installed)}
        output, code = type_into([python, "-"], script, env=environment, cwd=self.folder)
        lines = [line for line in output.splitlines() if line.startswith(("[", "Error:"))]
        died = code is not None and code < 0
        return Pasted(output, [rows_of(line) for line in lines], died, hung=code is None)
