"""Runs clang-tidy on every source of a build, and skips those that have passed before with the same content.

Nearly all of clang-tidy's time goes into library headers, so the sources of a folder are checked several at a time.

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
LARGEST_BATCH = 10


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


@functools.cache
def private_names(path: Path) -> frozenset[str]:
    """What a source declares in its unnamed namespace, which must not meet the same name in its batch."""
    text = path.read_text()
    private = "".join(re.findall(r"^namespace \{$(.*?)^\} // namespace$", text, re.M | re.S))
    names = re.findall(r"^(?:struct|class|enum class|using) (\w+)|^\w[^(={\n]*?(\w+)(?:\(| =|\{)", private, re.M)
    return frozenset(map("".join, names)) | frozenset(re.findall(r"^int (main)\(", text, re.M))


def batches_of(sources: list[Source]) -> list[list[Source]]:
    def fits(source: Source, other: Source) -> bool:
        alike = source.flags == other.flags and source.path.parent == other.path.parent
        return alike and not private_names(source.path) & private_names(other.path)

    batches: list[list[Source]] = []
    for source in sources:
        open_ones = (each for each in batches if len(each) < LARGEST_BATCH and all(fits(source, s) for s in each))
        if batch := next(open_ones, None):
            batch.append(source)
        else:
            batches.append([source])
    return sorted(batches, key=len, reverse=True)


def passing(batch: list[Source]) -> list[Source]:
    with tempfile.TemporaryDirectory() as folder:
        # By this name, the static analyzer knows to look into the included sources.
        unit = Path(folder) / "UnifiedSource.cpp"
        unit.write_text("".join(f'#include "{source.path}" // NOLINT\n' for source in batch))
        command = ["clang-tidy", "--quiet", f"--config-file={TOP / '.clang-tidy'}", str(unit), "--", *batch[0].flags]
        run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode == 0:
        return batch
    if len(batch) > 1 and "clang-diagnostic-error" in run.stdout:
        return passing(batch[: len(batch) // 2]) + passing(batch[len(batch) // 2 :])
    print(run.stdout or run.stderr, flush=True)
    return []


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    tool = subprocess.check_output(["clang-tidy", "--version"]) + (TOP / ".clang-tidy").read_bytes()
    sources = sources_in(Path(sys.argv[1]).resolve(), tuple(sys.argv[2:]) or ("",))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        stamps = dict(pool.map(lambda source: (source.path, CACHE / key_of(source, tool)), sources))
        for passed in pool.map(passing, batches_of([each for each in sources if not stamps[each.path].exists()])):
            for source in passed:
                stamps[source.path].touch()
    failed = sum(not stamp.exists() for stamp in stamps.values())
    print(f"clang-tidy: {len(sources)} files, {failed} in batches with findings")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
