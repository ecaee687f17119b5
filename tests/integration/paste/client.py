"""What the four engines' clients share."""

from __future__ import annotations

import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from verdict import Pasted

Command = Sequence[str | Path]

START_SECONDS = 300


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def type_into(
    command: Command, text: str, seconds: int = 120, **more: Any
) -> tuple[str, int | None]:
    """All that the program prints, and its exit code. None if it did not end."""
    try:
        done = subprocess.run(
            command,
            input=text.encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=seconds,
            check=False,
            **more,
        )
    except subprocess.TimeoutExpired as late:
        return (late.stdout or b"").decode(errors="replace"), None
    return done.stdout.decode(errors="replace"), done.returncode


class Client(ABC):
    """An engine's own client, with the servers that it talks to."""

    def __init__(self, dinkel: str, release: str, folder: Path) -> None:
        self.dinkel = dinkel
        self.release = release
        self.installed = Path(output_of(dinkel, "engine", "install", release))
        self.folder = folder
        self.log = folder / "log"
        self.servers: list[subprocess.Popen[bytes]] = []

    @abstractmethod
    def paste(self, script: str, needs: list[str]) -> Pasted: ...

    def blur(self, side: str, needs: list[str]) -> str:
        """A recorded answer without what this client cannot print."""
        return side

    def start(self, command: Command, is_ready: Callable[[], bool], **more: Any) -> None:
        with self.log.open("wb") as log:
            server = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, **more)
        self.servers.append(server)
        self.wait_until(is_ready)

    def wait_until(self, is_ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not is_ready():
            if self.servers[-1].poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def close(self) -> None:
        while self.servers:
            server = self.servers.pop()
            server.terminate()
            try:
                server.wait(5)
            except subprocess.TimeoutExpired:
                server.kill()
                server.wait()
