"""Runs clang-tidy on every source of a build, and skips those that have passed before with the same content.

Nearly all of clang-tidy's time goes into library headers, so sources are checked in the build's batches.

Usage: tidy.py BUILD_FOLDER [PATH_PREFIX...]
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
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


def batches_in(build: Path, prefixes: tuple[str, ...]) -> list[list[Source]]:
    batches = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit, words = Path(entry["file"]), shlex.split(entry["command"])
        names = re.findall(r'#include "(.+)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        ours = (path for name in names if not (path := Path(name).resolve()).is_relative_to(build))
        wanted = (path for path in ours if str(path.relative_to(TOP)).startswith(prefixes))
        batches.append([Source(path, words[0], flags_of(words)) for path in wanted])
    return sorted(batches, key=len, reverse=True)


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


def passing(batch: list[Source]) -> list[Source]:
    with tempfile.TemporaryDirectory() as folder:
        # By this name, the static analyzer knows to look into the included sources.
        unit = Path(folder) / "UnifiedSource.cpp"
        unit.write_text("".join(f'#include "{source.path}" // NOLINT\n' for source in batch))
        command = ["clang-tidy", "--quiet", f"--config-file={TOP / '.clang-tidy'}", str(unit), "--", *batch[0].flags]
        run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode == 0:
        return batch
    print(run.stdout or run.stderr, flush=True)
    return []


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    tool = subprocess.check_output(["clang-tidy", "--version"]) + (TOP / ".clang-tidy").read_bytes()
    batches = batches_in(Path(sys.argv[1]).resolve(), tuple(sys.argv[2:]) or ("",))
    sources = [source for batch in batches for source in batch]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        stamps = dict(pool.map(lambda source: (source.path, CACHE / key_of(source, tool)), sources))
        unchecked = ([source for source in batch if not stamps[source.path].exists()] for batch in batches)
        for passed in pool.map(passing, filter(None, unchecked)):
            for source in passed:
                stamps[source.path].touch()
    failed = sum(not stamp.exists() for stamp in stamps.values())
    print(f"clang-tidy: {len(sources)} files, {failed} in batches with findings")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
