"""The server's raw replies to generated cases, with no oracle between. They tell a fault that
changed no answer from one that changed an answer and was not reported."""

from __future__ import annotations

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from module import Module

Case = list[str]
DUMP = ["MATCH (n) RETURN n", "MATCH ()-[r]->() RETURN r"]
BUILDING = "CALL db.indexes() YIELD status WHERE status <> 'OPERATIONAL' RETURN status"
SETTINGS = "THREAD_COUNT 1 OMP_THREAD_COUNT 1 NODE_CREATION_BUFFER 128 TIMEOUT_MAX 1000"
SECONDS_FOR_A_REPLY = 5


class Connection:
    def __init__(self, channel: socket.socket) -> None:
        self.channel = channel
        self.reader: BinaryIO = channel.makefile("rb")

    def call(self, *words: str) -> object:
        parts = [b"$%d\r\n%s\r\n" % (len(word), word) for word in map(str.encode, words)]
        self.channel.sendall(b"*%d\r\n" % len(parts) + b"".join(parts))
        return self.read()

    def read(self) -> object:
        line = self.reader.readline()
        if not line:
            raise ConnectionError
        if line.startswith(b"*"):
            return [self.read() for _ in range(int(line[1:]))]
        if line.startswith(b"$") and int(line[1:]) >= 0:
            return self.reader.read(int(line[1:]) + 2)
        return line

    def answer(self, query: str) -> str:
        """The rows in a fixed order, or the word "error"."""
        reply = self.call("GRAPH.QUERY", "g", query, "--compact")
        if not isinstance(reply, list):
            return "error"
        return repr(sorted(map(repr, reply[1]))) if len(reply) > 1 else "[]"


@contextmanager
def server(module: Module, artifact: Path) -> Iterator[Connection]:
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as channel:
        path = f"{folder}/socket"
        command = [str(module.server), "--port", "0", "--unixsocket", path, "--save", ""]
        command += ["--crash-log-enabled", "no", "--loadmodule", str(artifact), *SETTINGS.split()]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            try:
                while channel.connect_ex(path) != 0:
                    if process.poll() is not None:
                        raise RuntimeError(f"{artifact} does not start")
                    time.sleep(0.005)
                channel.settimeout(SECONDS_FOR_A_REPLY)
                yield Connection(channel)
            finally:
                process.kill()


def replies(module: Module, artifact: Path, cases: list[Case]) -> Iterator[list[str]]:
    """For each case, the answers to its steps and then the graph."""
    rest = iter(cases)
    while True:
        with server(module, artifact) as connection:
            answers: list[str] = []
            try:
                for case in rest:
                    answers = []
                    for step in case + DUMP:
                        answers.append(connection.answer(step))
                        until = time.monotonic() + SECONDS_FOR_A_REPLY
                        while "INDEX" in step.upper() and connection.answer(BUILDING) != "[]":
                            if time.monotonic() > until:
                                raise TimeoutError
                    connection.call("GRAPH.DELETE", "g")
                    yield answers
                return
            except OSError:
                yield [*answers, "no answer"]
