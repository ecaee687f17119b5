"""Opens a report of 500 findings in headless Chromium. Usage: page_test.py DINKEL"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from chromium import Chromium

FINDINGS = 500
HOSTILE = '</script><img src="x" onerror="console.error(1)"><!-- ]]> & ::error::'
STATEMENT = "MATCH (n:A {a: 1}) RETURN size('</code></script>')"


def finding(number: int) -> dict[str, object]:
    return {
        "format": 1,
        "id": f"bug-{number}",
        "state": "open",
        "steps": [STATEMENT],
        "kind": ["crash", "internal-error", "hang"][number % 3],
        "signature": f"number {number} {HOSTILE}",
        "message": HOSTILE,
        "frames": [HOSTILE],
        "engine": "model",
        "engine_version": "1",
        "attribution": {"commit": f"{number % 7:040}", "subject": HOSTILE},
    }


def write_campaign(dinkel: str, out: Path) -> None:
    """The counts of a real campaign, with made-up findings of which every fifth is old."""
    fuzz = [dinkel, "fuzz", "--engine", "model", "--cases", "20", "--no-reduce", "--out", str(out)]
    subprocess.run(fuzz, stdout=subprocess.DEVNULL, check=False)
    summary = json.loads((out / "summary.json").read_text())
    summary["findings"] = []
    run = summary["runs"][0]
    run["seconds"] = FINDINGS
    (out / "findings").mkdir(exist_ok=True)
    for number in range(FINDINGS):
        name, old = f"bug-{number}", number % 5 == 4
        lines = [f"{key}: {json.dumps(value)}\n" for key, value in finding(number).items()]
        (out / "findings" / f"{name}.yaml").write_text("".join(lines) + "end: finding\n")
        status = "known" if old else "new"
        summary["findings"].append({"id": name, "status": status, "in_baseline": old})
        run["tally"]["sightings"][name] = {"hits": 1, "seed": number, "first_seen": number}
    (out / "summary.json").write_text(json.dumps(summary))
    subprocess.run([dinkel, "report", str(out)], check=True)


class Page(unittest.TestCase):
    out: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.out = Path(folder.name)
        write_campaign(sys.argv[1], cls.out)
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def shown(self) -> object:
        return self.browser.evaluate("document.querySelectorAll('.finding:not([hidden])').length")

    def enter(self, field: str, value: str) -> None:
        self.browser.evaluate(
            f"{{ const field = document.getElementById('{field}'); field.value = '{value}';"
            "field.dispatchEvent(new Event('input')); }"
        )

    def test_works_with_no_request_and_a_silent_console(self) -> None:
        page, evaluate = self.out / "report.html", self.browser.evaluate
        self.browser.open(page)
        self.assertEqual(self.shown(), FINDINGS)
        self.assertEqual(evaluate("document.querySelector('.message').textContent"), HOSTILE)

        evaluate("void (navigator.clipboard.writeText = async (text) => { self.copied = text; })")
        copied = evaluate("document.querySelector('.code button').click(), self.copied")
        self.assertEqual(copied, STATEMENT + ";")

        self.enter("status", "baseline")
        self.assertEqual(self.shown(), FINDINGS // 5)
        self.enter("search", "NUMBER 499")
        self.assertEqual(self.shown(), 1)

        evaluate(
            "new Promise((done) => { onhashchange = () => done();"
            "document.querySelector('.commits a[href=\"#bug-300\"]').click(); })"
        )
        self.assertTrue(evaluate("document.querySelector('#bug-300 pre').checkVisibility()"))
        self.assertEqual(self.browser.console(), [])
        self.assertEqual(self.browser.requests(), [page.as_uri()])

    def test_would_notice_an_error_or_a_request(self) -> None:
        page = self.out / "faulty.html"
        page.write_text('<img src="missing.png"><script>undefinedFunction()</script>')
        self.browser.open(page)
        self.assertIn("undefinedFunction", str(self.browser.console()))
        self.assertIn((self.out / "missing.png").as_uri(), self.browser.requests())

    def test_junit_file_is_well_formed(self) -> None:
        failures = ElementTree.parse(self.out / "junit.xml").findall(".//failure")
        self.assertEqual(len(failures), FINDINGS - FINDINGS // 5)
        self.assertIn(HOSTILE, failures[0].attrib["message"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
