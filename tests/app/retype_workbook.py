"""Types new values into a workbook's input cells, and drops the stored results so that a spreadsheet has to calculate.

Usage: retype_workbook.py FOLDER. Each NAME.xlsx there is rewritten from NAME.json, which maps cells to values.
"""

import json
import re
import sys
import zipfile
from pathlib import Path

INPUTS = "xl/worksheets/sheet2.xml"


def retyped(sheet: str, values: dict[str, float]) -> str:
    for cell, value in values.items():
        sheet, count = re.subn(rf'(<c r="{cell}"[^>]*><v>)[^<]*', rf"\g<1>{value!r}", sheet)
        if count != 1:
            sys.exit(f"There is no number in {cell}.")
    return sheet


def rewrite(path: Path) -> None:
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    parts[INPUTS] = retyped(parts[INPUTS], json.loads(path.with_suffix(".json").read_text()))
    with zipfile.ZipFile(path, "w") as book:
        for name, text in parts.items():
            book.writestr(name, re.sub(r"</f><v>[^<]*</v>", "</f>", text))


if __name__ == "__main__":
    for workbook in Path(sys.argv[1]).glob("*.xlsx"):
        rewrite(workbook)
