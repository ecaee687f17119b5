"""psql, with a new database for each script."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

from client import Client, Command, type_into
from verdict import Pasted, Rows

NOBODY = 65534  # PostgreSQL refuses to run as root
NEW_DATABASE = "DROP DATABASE IF EXISTS pasted; CREATE DATABASE pasted;"
DROP_GRAPH = "SELECT ag_catalog.drop_graph('dinkel', true);"
RESULT = re.compile(r"(?m)^(?:c0.*\n((?:.*\n)*?)\(\d+ rows?\)$|ERROR:)")


def spelled(row: str) -> str:
    row = re.sub(r'"(id|start_id|end_id)": \d+, ', "", row)
    row = re.sub(r'"label": "(\w*)", "properties":', r"\1", row)
    row = re.sub(r'"(\w+)":', r"\1:", row)
    return row.replace("::vertex", "(").replace("::edge", "[:")


def answers_in(output: str) -> list[Rows | None]:
    tables = [found[1] for found in RESULT.finditer(output)]
    return [None if table is None else list(map(spelled, table.splitlines())) for table in tables]


class Psql(Client):
    """Dinkel's own server has every setting that a bug can need. It also has the programs, with AGE
    beside them, from which a server with PostgreSQL's defaults is made."""

    def __init__(self, dinkel: str, release: str, folder: Path) -> None:
        super().__init__(dinkel, release, folder)
        self.start([dinkel, "engine", "start", release], lambda: "host=" in self.log.read_text())
        self.tuned = Path(re.findall(r"host=(\S+)", self.log.read_text())[0])
        programs = next(self.tuned.parent.rglob("initdb")).parent
        # The server may need a loader before it, for a newer C library.
        process = (self.tuned.parent / "store/postmaster.pid").read_text().split()[0]
        postgres = Path(f"/proc/{process}/cmdline").read_text().split("\0-D\0")[0].split("\0")
        user: dict[str, Any] = {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
        if user:
            os.chown(folder, NOBODY, NOBODY)
        initdb: Command = [
            programs / "initdb",
            "--pgdata=store",
            "--username=dinkel",
            "--auth=trust",
        ]
        output, code = type_into(
            [*initdb, "--encoding=UTF8", "--no-locale", "--no-sync"], "", cwd=folder, **user
        )
        assert code == 0, output
        self.log = folder / "plain.log"
        self.start(
            [*postgres, "-D", "store", "-k", folder, "-h", "", "-p", "5432", "-F"],
            lambda: True,
            **user,
        )

    def psql(self, socket: Path, database: str, text: str) -> tuple[str, int | None]:
        address = f"host={socket} hostaddr='' port=5432 user=dinkel dbname={database}"
        return type_into(["psql", "--no-psqlrc", "--no-align", "--pset=null=null", address], text)

    def paste(self, script: str, needs: list[str]) -> Pasted:
        tuned = bool(set(needs) - {"PREPARE"})  # which the script has
        socket, database = (self.tuned, "postgres") if tuned else (self.folder, "pasted")
        self.wait_until(lambda: self.psql(socket, "postgres", "SELECT;")[1] == 0)
        self.psql(socket, "postgres", DROP_GRAPH if tuned else NEW_DATABASE)
        graphs = "SELECT 'left ' || 'behind' FROM ag_graph WHERE name = 'dinkel';\n"
        output, code = self.psql(socket, database, script + graphs)
        died = "server closed the connection" in output
        return Pasted(output, answers_in(output), died, code is None, "left behind" in output)
