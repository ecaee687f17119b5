"""The gate on spoiled copies of FalkorDB, with all its known bugs open.

spoiled_test.py DINKEL quick    one copy of each kind, for every commit
spoiled_test.py DINKEL all      every copy, and then each again without a reference
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from pathlib import Path

from gates import REGRESSIONS, Gate, Summary, script_of, with_status
from module import ENGINE, Module
from mutants import Mutant

CASES = "1000"

# Many are next to a known bug, where likeness would hide them.
QUICK = ("AR_GE:sibling=AR_GT", "OptionalReset:return", "IndexScanConsumeFromChild:fault")
OTHERS = """
    AR_LE:sibling=AR_LT AR_NE:sibling=AR_EQ AR_XOR:sibling=AR_OR AR_SUB:sibling=AR_ADD
    AR_DIV:sibling=AR_MODULO AR_CEIL:sibling=AR_FLOOR AR_HEAD:sibling=AR_LAST
    AR_STARTSWITH:sibling=AR_CONTAINS AR_ANY:sibling=AR_ALL AR_IS_NULL:sibling=AR_IS_NOT_NULL
    AR_TOINTEGER:sibling=AR_TOFLOAT AR_TOUPPER:sibling=AR_TOLOWER AGG_MIN:sibling=AGG_MAX
    AR_STARTNODE:sibling=AR_ENDNODE SemiApplyConsume:sibling=AntiSemiApplyConsume
    AggregateReset:return AllNodeScanReset:return CondTraverseReset:return LimitReset:return
    UnwindReset:return DistinctConsume:return ExpandIntoConsume:return SortConsume:return
    DeleteConsume:return ForeachConsume:return ValueHashJoinConsume:return
    AR_SLICE:fault AR_REDUCE:fault AR_COALESCE:fault CartesianProductConsume:fault
    EdgeIndexScanConsume:fault SkipConsume:fault UpdateConsume:fault
""".split()


def check_with_reference(gate: Gate, original: Path, copy: Path) -> Summary | None:
    """The first witness. A green copy must fail in no more cases than the original."""
    summary = gate.fuzz("--artifact", copy, "--baseline", original, "--cases", CASES, "--fail-fast")
    if summary["colour"] != "red":
        sound = gate.fuzz("--baseline", original, "--cases", CASES)
        assert summary["colour"] == "green" and summary["failing"] <= sound["failing"], summary
        return None
    witness = with_status(summary, "new")[0]
    assert witness["reduced"], witness
    # The bare statements. Other oracles add queries of their own, which may meet an old bug.
    script = gate.scratch / "witness.cypher"
    script.write_text(";\n".join(witness["statements"]))
    assert gate.call("run", script, "--oracles", "model").returncode == 0, witness
    assert gate.call("run", witness["path"], "--artifact", copy).returncode == 1, witness
    return witness


def complete_list(gate: Gate) -> Path:
    """The shipped bugs, and whatever else these seeds find in the original."""
    known = gate.scratch / "known"
    shutil.copytree(REGRESSIONS / "falkordb", known / "falkordb")
    summary = gate.fuzz("--cases", CASES, regressions=known)
    print(f"the original: {summary['failing']} failing cases, {len(summary['findings'])} findings")
    if with_status(summary, "new"):
        gate.call("promote", gate.scratch / "out", "--regressions", known).check_returncode()
    return known


def is_red_by_the_list(gate: Gate, copy: Path, seed: int, known: Path) -> bool:
    """The witness's own seed is tried first, since all the others take a minute."""
    for cases in (("--seed", str(seed), "--cases", "1"), ("--cases", CASES)):
        summary = gate.fuzz("--artifact", copy, *cases, "--fail-fast", regressions=known)
        if summary["colour"] == "red":
            return True
    return False


def check_a_fix(gate: Gate, copy: Path, seed: int) -> str:
    """With a spoiled copy as its base, the original is a commit that only fixes a bug.

    It may still need accepting, where it changes an answer that Cypher leaves open.
    """
    summary = gate.fuzz("--baseline", copy, "--seed", str(seed), "--cases", "300")
    assert not with_status(summary, "new"), with_status(summary, "new")
    changes = [script_of(change) for change in with_status(summary, "changed")]
    print(f"  fixed: {len(with_status(summary, 'fixed'))} fixes, changes: {changes}", flush=True)
    return str(summary["colour"])


def check_a_change(gate: Gate, module: Module, copy: Path) -> None:
    """No oracle knows indegree(). One command accepts it, until the reference has it too."""
    Mutant.parse("AR_INCOMEDEGREE:sibling=AR_OUTGOINGDEGREE").write(module, copy)
    accepted = gate.scratch / "accepted"
    accepted.mkdir()
    builds = ("--artifact", copy, "--baseline", module.path)
    red = gate.fuzz(*builds, "--cases", CASES, "--fail-fast", regressions=accepted)
    (change,) = with_status(red, "changed")
    assert red["colour"] == "red" and "indegree(" in script_of(change), red
    gate.call("promote", gate.scratch / "out/changes", "--regressions", accepted).check_returncode()
    seed = ("--seed", str(change["seed"]), "--cases", "1")
    assert gate.fuzz(*builds, *seed, regressions=accepted)["colour"] == "green"
    undone = gate.fuzz("--baseline", copy, *seed, regressions=accepted)
    assert undone["colour"] == "red" and "has expired" in undone["warnings"][0], undone


def main(dinkel: Path, everything: bool, scratch: Path) -> None:
    gate = Gate(dinkel, ENGINE, scratch)
    module = Module.installed(dinkel)
    copy = scratch / "falkordb.so"
    known = complete_list(gate) if everything else None
    check_a_change(gate, module, copy)
    met = hidden = 0
    for name in (*QUICK, *(OTHERS if everything else ())):
        Mutant.parse(name).write(module, copy)
        witness = check_with_reference(gate, module.path, copy)
        if witness is None:
            assert name not in QUICK, f"no case meets {name}"
            print(f"{name}: no case fails that passes on the original", flush=True)
            continue
        met += 1
        print(f"{name}: red at seed {witness['seed']}: {script_of(witness)}", flush=True)
        if name == QUICK[1]:
            assert check_a_fix(gate, copy, witness["seed"]) == "green"
        elif everything and met % 4 == 0:
            check_a_fix(gate, copy, witness["seed"])
        if known is not None and not is_red_by_the_list(gate, copy, witness["seed"], known):
            hidden += 1
            print("  without a reference it is put down to another bug", flush=True)
    if everything:
        print(f"{met} met and red; without a reference {hidden} of them are green")
        assert met >= 30 and hidden * 10 <= met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2] == "all", Path(folder))
