"""Fails if a string in the code lacks a translation, or a translation has other placeholders than its source.

Usage: translations.py LUPDATE
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

TOP = Path(__file__).resolve().parent.parent


class Key(NamedTuple):
    context: str
    source: str
    comment: str


def messages_in(path: Path) -> dict[Key, ElementTree.Element]:
    return {
        Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:\d+|n)|\[\*\]", text))


def fault_of(key: Key, message: ElementTree.Element | None, is_english: bool) -> str:
    translation = None if message is None else message.find("translation")
    if translation is None or translation.get("type"):
        return "is not translated"
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    # An English singular may spell its number out.
    if not all(forms) or any(placeholders(form) != placeholders(key.source) for form in forms[is_english:]):
        return "is empty, or has other placeholders"
    return ""


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        collected = Path(folder) / "collected.ts"
        subprocess.run([sys.argv[1], "-silent", "-I", ".", "app", "model", "ui", "-ts", collected], cwd=TOP, check=True)
        wanted = messages_in(collected)
    faults = [] if wanted else ["lupdate found no strings."]
    for language in ("en", "de", "fr", "ja"):
        have = messages_in(TOP / "translations" / f"rackoner_{language}.ts")
        for key, message in wanted.items():
            if language != "en" or message.get("numerus"):
                if fault := fault_of(key, have.get(key), language == "en"):
                    faults.append(f"{language}: {ascii(key.source)} {fault}.")
        faults += [f"{language}: {ascii(key.source)} is no longer used." for key in have.keys() - wanted.keys()]
    print("\n".join(faults) or f"All {len(wanted)} strings are translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
