"""Compares what Fray offers with the snapshots of what it has promised. A removal or a change fails."""
import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import surface

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ABI_FLAGS = ["--drop-private-types", "--exported-interfaces-only", "--drop-undefined-syms", "--no-show-locs",
             "--no-corpus-path", "--no-comp-dir-path", "--no-elf-needed", "--no-architecture",
             "--type-id-style", "hash"]


def write_abi(sources, headers, abi, *flags):
    """Only the public functions are compiled, so this needs no second build of the library for its debug data."""
    library = abi.with_suffix(".so")
    subprocess.run(["cc", "-std=c17", "-g", "-fPIC", "-shared", "-fvisibility=hidden", *flags, *sources, "-o", library],
                   cwd=ROOT, check=True)
    subprocess.run(["abidw", "--headers-dir", headers, *ABI_FLAGS, "--out-file", abi, library], cwd=ROOT, check=True)


def abi_breaks(promised, present):
    """abidiff's report, or "" if a program that was built against the promised ABI still runs."""
    done = subprocess.run(["abidiff", "--no-added-syms", "--no-default-suppression", "--suppressions",
                           HERE / "growth.abignore", promised, present], stdout=subprocess.PIPE, text=True)
    return done.stdout or "abidiff failed" if done.returncode else ""


def compare(snapshots, offered):
    """The facts that were promised and are gone, and those that are new, each after the name of its snapshot."""
    gone, new = [], []
    for name, facts in offered.items():
        path = snapshots / f"{name}.txt"
        promised = set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()
        gone += [f"{path.name}: {fact}" for fact in sorted(promised - facts)]
        new += [f"{path.name}: {fact}" for fact in sorted(facts - promised)]
    return gone, new


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renew", action="store_true", help="record what is new, if nothing is broken")
    parser.add_argument("--reset", action="store_true", help="record all as it is, whatever that breaks")
    arguments = parser.parse_args()

    offered = surface.read_all()
    gone, new = compare(HERE, offered)
    with tempfile.TemporaryDirectory() as folder:
        abi = Path(folder, "libfray.abi")
        write_abi(sorted(path.relative_to(ROOT) for path in ROOT.glob("src/api/*.c")), "include/fray", abi,
                  "-Iinclude", "-Isrc", '-DFRAY_VERSION=""')
        broken = "" if arguments.reset else "\n".join([*gone, abi_breaks(HERE / abi.name, abi)]).strip()
        if broken:
            sys.exit(f"These were promised, and are gone or have changed:\n{broken}\n"
                     "See docs/promises.md.")
        if arguments.renew or arguments.reset:
            (HERE / abi.name).write_text(abi.read_text())
            for name, facts in offered.items():
                (HERE / f"{name}.txt").write_text("".join(f"{fact}\n" for fact in sorted(facts)), encoding="utf-8")
        elif new:
            print("These are new. Run `make promise` to record them:", *new, sep="\n")
    if not arguments.reset:
        print(f"The ABI and {sum(map(len, offered.values())) - len(new):,} other promises hold.")


if __name__ == "__main__":
    main()
