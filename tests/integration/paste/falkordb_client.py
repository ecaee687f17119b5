"""redis-cli, with a new server for each script."""

from __future__ import annotations

import json
import re
import resource
from calendar import timegm
from typing import Any

from client import Client, Command, type_into
from verdict import Pasted, Rows

COMPACT_STRING, COMPACT_FLOAT, COMPACT_LIST = 2, 5, 6
SERVER_FLAGS = ["--port", "0", "--save", "", "--crash-memcheck-enabled", "no"]
HANG_SECONDS = 20
MEMORY_BYTES = 4 << 30  # a loop without end may also allocate


def in_seconds(duration: str) -> str:
    """The engine prints a negative duration as the date which lies that long before 1970."""
    parts = re.fullmatch(r"P(-\d+)Y(?:(\d+)M)?(?:(\d+)D)?T(\d+)H(\d+)M(\d+)S", duration)
    if not parts:
        return duration
    years, months, days, hours, minutes, seconds = map(int, parts.groups("0"))
    before = -timegm((1970 + years, 1 + months, 1 + days, hours, minutes, seconds))
    return f"P-{before // 86400}DT-{before % 86400}S"


def spelled(cell: Any) -> str:
    """A node is [["id", 0], ["labels", []], ["properties", []]]. A list or a float is a string."""
    if isinstance(cell, list):
        fields = dict(cell)
        properties = ", ".join(f"{key}: {spelled(value)}" for key, value in fields["properties"])
        start = f"[:{fields['type']}" if "type" in fields else "(" + ":".join(fields["labels"])
        return f"{start} {properties}"
    if not isinstance(cell, str):
        return json.dumps(cell)
    if cell.startswith(("[", "{")):
        cell = re.sub(r"\[(\(\d+\)(, \[\d+\], \(\d+\))+)\]", r"\1", cell)  # a path
        return re.sub(r"\(\d+\)", "()", re.sub(r"\), \[\d+\]", "), [:", cell))
    if cell in ("true", "false", "nan", "-nan"):
        return cell
    return repr(
        in_seconds(cell) if cell.startswith("P-") else re.sub(r"(T\d+:\d+):00", r"\1", cell)
    )


def spelled_compact(cell: Any) -> str:
    """A type's number and a value. Entities and maps are not read."""
    kind, value = cell
    if kind == COMPACT_LIST:
        return "[" + ", ".join(map(spelled_compact, value)) + "]"
    if kind == COMPACT_FLOAT:
        return repr(float(value))
    return repr(value) if kind == COMPACT_STRING else str(value)


def rows_of(line: str, compact: bool) -> Rows | None:
    if not line.startswith("["):
        return None
    reply = json.loads(line)
    spell = spelled_compact if compact else spelled
    return [", ".join(map(spell, row)) for row in reply[1]] if len(reply) == 3 else []


class RedisCli(Client):
    def blur(self, side: str, needs: list[str]) -> str:
        if "--compact" in needs:
            return side
        side = re.sub(r"\w+\(('[^']*')\)", r"\1", side)  # a date or a duration
        return re.sub(r"(?m)(^|: )(-?\d+)\.0(?=$|[,}])", r"\1'\2'", side)  # a whole float

    def paste(self, script: str, needs: list[str]) -> Pasted:
        programs, socket = self.installed / "bin", self.folder / "socket"
        shell: Command = ["redis-cli", "-s", socket, "-2", "--json"]
        arguments = [word for need in needs if need != "--compact" for word in need.split()]
        server: Command = [programs / "redis-server", "--unixsocket", socket, *SERVER_FLAGS]
        self.start(
            [*server, "--loadmodule", programs / "falkordb.so", *arguments],
            lambda: "PONG" in type_into(shell, "PING\n")[0],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES,) * 2),
        )
        output, code = type_into(shell, script, HANG_SECONDS)
        graphs = type_into(shell, "GRAPH.LIST\n", 5)[0] if code is not None else ""
        died = "REDIS BUG REPORT START" in self.log.read_text(errors="replace")
        self.close()
        # The replies to BLPOP and DEL are no answers.
        replies = [line for line in output.splitlines() if not re.fullmatch(r"null|\d+", line)]
        answers = [rows_of(line, "--compact" in needs) for line in replies]
        return Pasted(output, answers, died, hung=code is None, left_behind="dinkel" in graphs)
