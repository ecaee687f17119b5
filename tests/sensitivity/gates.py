"""Runs Dinkel's gate, and reads its summary."""

from __future__ import annotations

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

REGRESSIONS = Path(__file__).resolve().parents[2] / "suites" / "regressions"
Summary = dict[str, Any]


@dataclass(frozen=True)
class Gate:
    dinkel: Path
    engine: str
    scratch: Path

    def fuzz(self, *flags: str | Path, regressions: Path = REGRESSIONS) -> Summary:
        """The summary, whose colour is checked against the exit code."""
        out = self.scratch / "out"
        shutil.rmtree(out, ignore_errors=True)
        done = self.call("fuzz", "--regressions", regressions, "--out", out, "--json", *flags)
        if not done.stdout:
            raise RuntimeError(done.stderr)
        summary: Summary = json.loads(done.stdout)
        assert done.returncode == {"green": 0, "red": 1, "no-verdict": 3}[summary["colour"]]
        return summary

    def call(self, command: str, *words: str | Path) -> subprocess.CompletedProcess[str]:
        line = [self.dinkel, command, "--engine", self.engine, *words]
        return subprocess.run(line, capture_output=True, text=True, errors="replace")


def with_status(summary: Summary, status: str) -> list[Summary]:
    return [finding for finding in summary["findings"] if finding["status"] == status]


def script_of(finding: Summary) -> str:
    return "; ".join(finding["statements"])
