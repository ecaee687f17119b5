"""The gate on real releases that have a regression, with the release before it as reference."""

from __future__ import annotations

import resource
import tempfile
from dataclasses import dataclass
from pathlib import Path

from gates import Gate, script_of


@dataclass(frozen=True)
class Pair:
    engine: str
    reference: str
    regression: str  # only to check the pair. The gate does not see it


PAIRS = (
    Pair("falkordb@4.22.1", "4.18.3", "MATCH () WITH count(*) AS a WHERE false RETURN 7"),
    Pair("ladybug@0.22.0", "0.19.1", "RETURN properties(null)"),
    Pair(
        "ladybug@0.20.0",
        "0.19.1",
        "CREATE NODE TABLE A(id SERIAL PRIMARY KEY, a INT64);"
        "CYPHER p=0 CREATE (:A {a: $p}); CYPHER p=1 CREATE (:A {a: $p})",
    ),
)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(dinkel: Path, pair: Pair, cases: int) -> str:
    """The first red finding may be another regression than the known one, so it is shown."""
    with tempfile.TemporaryDirectory() as name:
        gate = Gate(dinkel, pair.engine, Path(name))
        script = gate.scratch / "regression.cypher"
        script.write_text(pair.regression)
        known = gate.call("run", script, "--baseline", pair.reference)
        if known.returncode != 1:
            raise RuntimeError(f"{pair} shows no regression: {known.stdout}{known.stderr}")
        none_known = gate.scratch / "known"
        none_known.mkdir()
        before = children_seconds()
        flags = ("--baseline", pair.reference, "--cases", str(cases), "--fail-fast")
        summary = gate.fuzz(*flags, regressions=none_known)
        seconds = children_seconds() - before
    text = f"{pair.engine} against {pair.reference}: {summary['colour']} after {seconds:.1f} s"
    new = [finding for finding in summary["findings"] if finding["status"] == "new"]
    return text + "".join(f"\n  seed {one['seed']}: {script_of(one)}" for one in new)
