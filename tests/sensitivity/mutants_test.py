"""Each kind of mutant does to the real engine what its name says. Usage: mutants_test.py DINKEL"""

import itertools
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from module import ENGINE, Module
from mutants import Mutant, answers, draw

DINKEL = Path(sys.argv.pop(1))
MODULE = Module.installed(DINKEL)


class Mutants(unittest.TestCase):
    def spoiled(self, name: str) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        copy = Path(folder.name) / "falkordb.so"
        Mutant.parse(name).write(MODULE, copy)
        return copy

    def verdict(self, artifact: Path, query: str) -> object:
        run = subprocess.run(
            [DINKEL, "run", "-", "--engine", ENGINE, "--artifact", artifact, "--json"],
            input=query.encode(),
            capture_output=True,
        )
        return json.loads(run.stdout)["verdict"]

    def test_each_kind_shows(self) -> None:
        for name, query, verdict in [
            ("AR_CEIL:sibling=AR_FLOOR", "RETURN ceil(1.5) AS x", "wrong-result"),
            (
                "FilterConsume:return",
                "UNWIND [1, 2] AS x WITH x WHERE x > 1 RETURN x",
                "wrong-result",
            ),
            ("AR_CEIL:fault", "RETURN ceil(1.5) AS x", "crash"),
            ("AR_CEIL:flip=0", "RETURN ceil(1.5) AS x", "wrong-result"),
        ]:
            with self.subTest(name):
                copy = self.spoiled(name)
                self.assertTrue(answers(DINKEL, copy))
                self.assertEqual(self.verdict(MODULE.path, query), "ok")
                self.assertEqual(self.verdict(copy, query), verdict)

    def test_a_build_that_cannot_answer_is_noticed(self) -> None:
        self.assertFalse(answers(DINKEL, self.spoiled("ProjectConsume:fault")))

    def test_the_draw_follows_its_seed(self) -> None:
        first, again, other = (list(itertools.islice(draw(MODULE, s), 12)) for s in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual([Mutant.parse(str(mutant)) for mutant in first], first)

    def test_a_wrong_name_is_refused(self) -> None:
        for name in ["AR_CEIL", "AR_CEIL:flip=99", "Nothing:return", "AR_CEIL:sibling=Nothing"]:
            with self.subTest(name), self.assertRaises(ValueError):
                self.spoiled(name)


if __name__ == "__main__":
    unittest.main()
