"""Runs clang-tidy on every source of a build, and skips those that have passed before with the same content.

Usage: tidy.py BUILD_FOLDER [PATH_PREFIX...]
"""

import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

TOP = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "rackoner-tidy"


class Source(NamedTuple):
    path: Path
    compiler: str
    flags: list[str]


def flags_of(words: list[str]) -> list[str]:
    """The flags that decide what the code means. Clang cannot read GCC's precompiled headers."""
    flags = []
    for word, following in zip(words, words[1:]):
        if word == "-isystem":
            flags += [word, following]
        elif word.startswith(("-I", "-D", "-std=", "-fPI")):
            flags.append(word)
    return flags


def sources_in(build: Path, prefixes: tuple[str, ...]) -> list[Source]:
    sources = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path, words = Path(entry["file"]).resolve(), shlex.split(entry["command"])
        if not path.is_relative_to(build) and str(path.relative_to(TOP)).startswith(prefixes):
            sources.append(Source(path, words[0], flags_of(words)))
    return sources


@functools.cache
def digest_of(path: str) -> bytes:
    return hashlib.sha256(Path(path).read_bytes()).digest()


def key_of(source: Source, tool: bytes) -> str:
    """Covers the tool, its settings, the flags and every included file, but not where the checkout lies."""
    listing = subprocess.check_output([source.compiler, "-M", *source.flags, source.path], text=True)
    key = hashlib.sha256(tool + " ".join(source.flags).replace(str(TOP), "").encode())
    for path in shlex.split(listing.replace("\\\n", " "))[1:]:
        key.update(digest_of(path))
    return key.hexdigest()


def passes(source: Source, tool: bytes) -> bool:
    stamp = CACHE / key_of(source, tool)
    if stamp.exists():
        return True
    run = subprocess.run(["clang-tidy", "--quiet", source.path, "--", *source.flags], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    tool = subprocess.check_output(["clang-tidy", "--version"]) + (TOP / ".clang-tidy").read_bytes()
    sources = sources_in(Path(sys.argv[1]).resolve(), tuple(sys.argv[2:]) or ("",))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda source: passes(source, tool), sources)).count(False)
    print(f"clang-tidy: {len(sources)} files, {failed} with findings")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
