"""cypher-shell, from Maven Central. It has none newer than that of Neo4j 5.26."""

from __future__ import annotations

import os
import re
import socket
from pathlib import Path

from client import Client, Command, output_of, type_into
from verdict import Pasted, Rows

POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>dinkel</groupId><artifactId>shell</artifactId><version>1</version>
<dependencies><dependency>
<groupId>org.neo4j</groupId><artifactId>cypher-shell</artifactId><version>5.26.30</version>
</dependency></dependencies></project>"""

# The language is that of the neo4j.conf which ships since 2026.02.
SETTINGS = """db.query.default_language=CYPHER_25
server.config.strict_validation.enabled=false
dbms.usage_report.enabled=false
server.fleet_discovery.enabled=false
dbms.fleet_manager.enabled=false
dbms.security.auth_enabled=false
server.http.enabled=false
server.bolt.listen_address=127.0.0.1:{port}
"""
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"]
SHELL_CLASS = "org.neo4j.shell.Main"
SHELL_FLAGS = ["--format=verbose", "--non-interactive", "--fail-at-end", "--history=in-memory"]
LEFTOVERS = "MATCH (n) RETURN n;\nSHOW INDEXES YIELD type WHERE type <> 'LOOKUP';\n"


def newest_java() -> Path:
    homes = [Path(os.environ.get("JAVA_HOME", "/")), *Path("/usr/lib/jvm").glob("*")]

    def version(home: Path) -> int:
        return int(re.findall(r'JAVA_VERSION="(\d+)', (home / "release").read_text())[0])

    return max((home for home in homes if (home / "release").exists()), key=version) / "bin/java"


def answers_in(output: str) -> list[Rows | None]:
    """Each answer ends in the number of its rows. An error has none, and is left out."""
    parts = re.split(r"(?m)^(\d+) rows?$", output)
    tables = [re.findall(r"(?m)^\|(.*)\|$", part) for part in parts[::2]]
    return [lines[len(lines) - int(count) :] for lines, count in zip(tables, parts[1::2])]


class CypherShell(Client):
    def __init__(self, dinkel: str, release: str, folder: Path) -> None:
        super().__init__(dinkel, release, folder)
        self.java = newest_java()
        self.ports: dict[bool, int] = {}  # by whether assertions are on
        (folder / "pom.xml").write_text(POM)
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
        output_of("mvn", "-B", "-q", "-f", folder / "pom.xml", goal, "-DoutputDirectory=shell")

    def start_server(self, assertions: bool) -> int:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port: int = probe.getsockname()[1]
        home = self.folder / str(port)
        (home / "conf").mkdir(parents=True)
        (home / "conf/neo4j.conf").write_text(SETTINGS.format(port=port))
        self.log = home / "output"
        log = home / "logs/neo4j.log"
        self.start(
            [self.java, *QUICK_JVM, "-ea" if assertions else "-da", "-cp", self.installed / "lib/*"]
            + [
                "org.neo4j.server.Neo4jCommunity",
                f"--home-dir={home}",
                f"--config-dir={home}/conf",
            ],
            lambda: log.exists() and " Started." in log.read_text(),
        )
        return port

    def paste(self, script: str, needs: list[str]) -> Pasted:
        assertions = "java -ea" in needs
        if assertions not in self.ports:
            self.ports[assertions] = self.start_server(assertions)
        shell: Command = [self.java, *QUICK_JVM, "-cp", self.folder / "shell/*", SHELL_CLASS]
        address = f"--address=bolt://127.0.0.1:{self.ports[assertions]}"
        output, code = type_into([*shell, address, *SHELL_FLAGS], script + LEFTOVERS)
        answers = answers_in(output)
        added = script.count("Dinkel: clean up") + LEFTOVERS.count(";")
        left_behind = any(answers[-LEFTOVERS.count(";") :])
        return Pasted(output, answers[:-added], hung=code is None, left_behind=left_behind)
