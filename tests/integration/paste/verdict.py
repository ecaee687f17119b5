"""Whether what a client printed is the bug that a finding records."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Rows = list[str]  # roughly in Cypher's notation, without ids

ABOUT_GRAPH = ("stored graph", "changes by a failed statement", "dangling", "broken constraint")
TOKEN = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|-?\w+|\[:|[\[(]"""
)
SPELLINGS = {"none": "null", "inf": "infinity", "-inf": "-infinity", "-nan": "nan"}


@dataclass
class Pasted:
    output: str
    answers: list[Rows | None] = field(default_factory=list)  # None for an error
    died: bool = False
    hung: bool = False
    left_behind: bool = False


def token_of(text: str) -> str:
    if text[0] in "'\"":
        return "'" + text[1:-1].replace("\\", "")
    if re.fullmatch(r"-?\d.*[.eE].*", text):
        return repr(float(f"{float(text):.15g}"))
    return SPELLINGS.get(text.lower(), text.lower())


def tokens_of(rows: Rows) -> list[str]:
    return [token_of(text) for row in rows for text in TOKEN.findall(row)]


def rows_in(side: str) -> Rows:
    return [] if side.strip() == "nothing" else side.strip().splitlines()


def is_like(answer: Rows, wanted: Rows, other: Rows) -> bool:
    """Clients print values in many ways, so only what tells `wanted` from `other` is compared."""
    cut_off = re.fullmatch(r"\.\.\. (\d+) in all", wanted[-1]) if wanted else None
    if cut_off:
        return len(answer) == int(cut_off[1]) and wanted[-1:] != other[-1:]
    if len(answer) != len(wanted):
        return False
    seen, ours, theirs = (tokens_of(rows) for rows in (answer, wanted, other))
    telling = (Counter(ours) - Counter(theirs)) + (Counter(theirs) - Counter(ours))
    if telling:
        return all(seen.count(token) == ours.count(token) for token in telling)
    return len(wanted) != len(other) or seen == ours != theirs


def shows_message(message: str, pasted: Pasted) -> bool:
    """Numbers can be addresses or ids, and <pattern> stands for an echo of the query."""
    words = re.findall(r"[A-Za-z]+", message.split("<pattern>")[0])[:8] or [re.escape(message)]
    return re.search("[^A-Za-z]+".join(words), pasted.output) is not None


def shows_wrong_result(finding: dict[str, Any], pasted: Pasted, blur: Callable[[str], str]) -> bool:
    mismatch, answers = finding["mismatch"], pasted.answers
    if mismatch["actual"] == "no error":
        return bool(answers) and answers[-1] is not None
    if mismatch["actual"].startswith("an error: "):
        return shows_message(mismatch["actual"].removeprefix("an error: "), pasted)
    if finding["signature"].startswith(ABOUT_GRAPH):  # its nodes, and then its relationships
        pairs = zip(answers, answers[1:])
        answers = [None if left is None or right is None else left + right for left, right in pairs]
    actual, expected = (rows_in(blur(mismatch[side])) for side in ("actual", "expected"))

    def among(candidates: list[Rows | None], wanted: Rows, other: Rows) -> bool:
        return any(rows is not None and is_like(rows, wanted, other) for rows in candidates)

    if "compared_with" in mismatch:
        return among(answers, actual, expected) and among(answers, expected, actual)
    return among(answers[-1:], actual, expected)


def shows_bug(finding: dict[str, Any], pasted: Pasted, blur: Callable[[str], str] = str) -> bool:
    """`blur` takes out of a recorded answer what the client cannot print."""
    if finding["kind"] == "crash":
        return pasted.died
    if finding["kind"] == "hang":
        return pasted.hung
    if finding["kind"] == "wrong-result":
        return shows_wrong_result(finding, pasted, blur)
    return shows_message(finding["message"], pasted)
