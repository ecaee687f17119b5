"""Pastes the script of each bug's report into the engine's own client, and looks for the bug.

Each server has its default settings, but for those that the report says the bug needs.
Usage: paste_test.py DINKEL FILE_OR_FOLDER...
"""

from __future__ import annotations

import re
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped]
from age_client import Psql
from client import Client, output_of
from falkordb_client import RedisCli
from ladybug_client import PythonPackage
from neo4j_client import CypherShell
from verdict import shows_bug

CLIENTS: dict[str, type[Client]] = {
    "age": Psql,
    "falkordb": RedisCli,
    "ladybug": PythonPackage,
    "neo4j": CypherShell,
}
TRIES_IF_FLAKY = 5
STEP_BY_HAND = re.compile(r"(?m)^(--|#|//) :(session|reopen|kill|replica|overlap)")


def verdict_on(client: Client, finding: dict[str, Any], report: str) -> tuple[str, str]:
    """The verdict, and what was printed if it is a failure."""
    block = re.search(r"(?ms)^(`{3,})(\w*)\n(.*?)^\1$", report)
    assert block, report
    language, script = block[2], block[3]
    if STEP_BY_HAND.search(script) and language != "python":
        return "skipped: it has steps to do by hand", ""
    needs = re.findall(r"(?m)^- Needs `([^`]+)`", report)
    flaky = finding.get("replays") == "flaky"
    for _ in range(TRIES_IF_FLAKY if flaky else 1):
        pasted = client.paste(script, needs)
        if pasted.left_behind:
            return "FAILED: it does not clean up", script + pasted.output
        if shows_bug(finding, pasted, lambda side: client.blur(side, needs)):
            return "shown" + (" with a setting" if needs else ""), ""
        # A stray pointer gives an error on one server, and kills the next.
        if pasted.died and finding["kind"] == "internal-error":
            return "shown as a crash", ""
    if flaky:
        return "skipped: it is flaky, and did not show", ""
    return "FAILED: it does not show", script + pasted.output


def main(dinkel: str, operands: list[Path]) -> int:
    releases: dict[tuple[str, str], list[tuple[Path, dict[str, Any]]]] = {}
    for operand in operands:
        for path in sorted(operand.glob("*.yaml")) if operand.is_dir() else [operand]:
            finding = yaml.load(path.read_text(), yaml.BaseLoader)
            release = (finding["engine"], finding["engine_version"])
            releases.setdefault(release, []).append((path, finding))

    verdicts: Counter[str] = Counter()
    for (engine, version), files in releases.items():
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(CLIENTS[engine](dinkel, f"{engine}@{version}", Path(folder))) as client,
        ):
            for path, finding in files:
                verdict, output = verdict_on(client, finding, output_of(dinkel, "report", path))
                verdicts[verdict] += 1
                if verdict != "shown":
                    print(f"== {path.name}: {verdict}\n{output[:3000]}", flush=True)
    for verdict, count in verdicts.most_common():
        print(count, verdict)
    return int(not verdicts or any(verdict.startswith("FAILED") for verdict in verdicts))


if __name__ == "__main__":
    sys.exit(main(str(Path(sys.argv[1]).resolve()), [Path(operand) for operand in sys.argv[2:]]))
