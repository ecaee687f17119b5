"""The verdict on a pasted script has to be no when the engine answers correctly."""

from __future__ import annotations

import unittest

from verdict import Pasted, Rows, shows_bug


def shows(expected: str, actual: str, *answers: Rows | None, signature: str = "rows") -> bool:
    mismatch = {"expected": expected, "actual": actual}
    finding = {"kind": "wrong-result", "signature": signature, "mismatch": mismatch}
    return shows_bug(finding, Pasted("", list(answers)))


class Verdict(unittest.TestCase):
    def test_tells_the_wrong_answer_from_the_right_one(self) -> None:
        for right, wrong in [
            ("null", "[null]"),
            ("0", "0.0"),
            ("'0.0'", "'0'"),
            ("0\n0", "0"),
            ("NaN\n0", "0\nNaN"),
            ("[[:A]]", "()-[:A]->()"),
        ]:
            with self.subTest(wrong):
                self.assertTrue(shows(right, wrong, wrong.splitlines()))
                self.assertFalse(shows(right, wrong, right.splitlines()))

    def test_takes_neither_an_error_nor_an_earlier_answer_for_no_rows(self) -> None:
        self.assertTrue(shows("0", "nothing", []))
        self.assertFalse(shows("0", "nothing", None))
        self.assertFalse(shows("0", "nothing", [], ["0"]))

    def test_says_no_if_the_sides_look_alike(self) -> None:
        self.assertFalse(shows("{}", "{ }", ["{}"]))

    def test_reads_a_graph_from_two_answers(self) -> None:
        sides = ("()\n(), [:A], ()", "()\n(), [:A {a: 0}], ()")
        for hop, shown in (("(), [:A {a: 0}], ()", True), ("(), [:A], ()", False)):
            self.assertEqual(shows(*sides, ["()"], [hop], signature="stored graph"), shown)

    def test_wants_the_recorded_message(self) -> None:
        finding = {"kind": "internal-error", "message": "type with OID 17 does not exist"}
        self.assertTrue(shows_bug(finding, Pasted("ERROR:  type with OID 99 does not exist")))
        self.assertFalse(shows_bug(finding, Pasted("ERROR:  graph does not exist")))


if __name__ == "__main__":
    unittest.main()
