"""What Fray offers, as sets of one-line facts. A fact is worded so that whatever would break a user removes it."""
import json
import re
import subprocess
from pathlib import Path

from routes import route_facts

ROOT = Path(__file__).resolve().parents[2]
FRAY = ROOT / "build/fray"


def fray(*arguments, text=None):
    return json.loads(subprocess.check_output([FRAY, *arguments, "--json"], input=text, encoding="utf-8"))


def header_facts(text):
    """What a program's source needs, and abidiff does not see: constants, and the names and order of members."""
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    yield from re.findall(r"\bFRAY_\w+ = -?\d+", code)
    yield from re.findall(r"^FRAY_API [^(]*\b(fray_\w+)\(", code, re.MULTILINE)
    for struct, body in re.findall(r"struct (\w+) \{(.*?)\}", code, re.DOTALL):
        for place, member in enumerate(" ".join(part.split()) for part in body.split(";")[:-1]):
            yield f"{struct}, member {place}: {member}"


def command_facts(table):
    for command in table["commands"]:
        name = f"fray {command['name']}"
        yield name
        for place, operand in enumerate(command["operands"]):
            yield f"{name}: operand {place} is {operand['name']}"
        required = sum(f"[{operand['value']}]" not in command["usage"] for operand in command["operands"])
        yield f"{name}: operands that it needs: {required}"
        for flag in command["flags"] + table["flags"]:
            yield f"{name} --{flag['name']}{' VALUE' if flag['value'] else ''}"


def key_facts(title, rows):
    for key, value, default, *_ in rows:
        name, value = f"{title}: {key.strip('`')}", re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", value)
        for choice in re.findall(r"`([^`]*)`", value) or [value]:
            yield f"{name} takes {choice}"
        if default not in ("", "required"):
            yield f"{name} defaults to {default}"
    yield f"{title} needs only: {' '.join(sorted(row[0].strip('`') for row in rows if row[2] == 'required'))}".strip()


def event_facts(title, rows):
    for event, names, _, details in rows:
        yield f"{title}: {event.strip('`')}"
        for key in re.findall(r"`(\w+)`", names) + re.findall(r"`(\w+)`:", details):
            yield f"{title}: {event.strip('`')} has {key}"


def reference_facts(chapter):
    """The reference is made from the tables that read documents and requests, as the JSON Schema is."""
    for section in re.split(r"^### ", chapter, flags=re.MULTILINE)[1:]:
        title, *lines = section.splitlines()
        rows = [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
                for line in lines if line.startswith("| `")]
        yield from (event_facts if title.startswith("Events") else key_facts)(title, rows)


def reply_facts():
    """The keys of a battle and of a forecast in each mode, and of their units."""
    for mode in fray("version")["modes"]:
        scenario = json.dumps(fray("new", mode))
        for call, *flags in ["battle", "--events"], ["odds", "--trials=1"]:
            reply = fray(call, "-", "--seed=1", *flags, text=scenario)
            yield from (f"{call} reply in {mode}: {key}" for key in reply)
            shared = set.intersection(*map(set, reply["units"]))
            yield from (f"{call} reply in {mode}: units have {key}" for key in shared)


def read_all():
    chapters = dict(part.split("\n", 1) for part in re.split(
        r"^## ", (ROOT / "docs/reference.md").read_text(encoding="utf-8"), flags=re.MULTILINE)[1:])
    version = fray("version")
    return {
        "headers": set(header_facts("".join(path.read_text() for path in ROOT.glob("include/fray/*.h")))),
        "commands": set(command_facts(fray("--help"))),
        "calls": {*reference_facts(chapters.pop("Requests")), *reply_facts(),
                  *(f"{kind}: {name}" for kind in ("calls", "modes", "packs", "examples") for name in version[kind])},
        "routes": set(route_facts(fray("serve", "--openapi"))),
        "formats": {fact for chapter in chapters.values() for fact in reference_facts(chapter)},
    }
