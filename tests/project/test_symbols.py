"""What libfray offers to a host, and what it asks of one."""
import os
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ.get("FRAY_BUILD_DIR", ROOT / "build"))
FORBIDDEN = {
    "ends the process": r"_?exit|_Exit|quick_exit|abort|raise|__assert_fail",
    "varies by platform": r"(pow|exp|exp2|expm1|log|log2|log10|log1p|[lt]gamma|erfc?|a?(sin|cos|tan)h?|cbrt)[fl]?",
    "reads the clock": r"time|clock|clock_gettime|gettimeofday|timespec_get|localtime(_r)?",
    "depends on the locale": r"setlocale|localeconv|strcoll|str(n?)casecmp|to(lower|upper)|__ctype_\w+",
    "has hidden state": r"s?rand(om)?|strtok|getenv",
}


def symbols(library, *flags):
    """Each symbol's (name, kind, section), as nm lists them."""
    listing = subprocess.check_output(["nm", "--format=sysv", *flags, BUILD / library], text=True)
    rows = [[cell.strip() for cell in line.split("|")] for line in listing.splitlines() if "|" in line]
    return [(row[0], row[3], row[6]) for row in rows]


@unittest.skipIf(os.environ.get("FRAY_SANITIZED"), "sanitizers add symbols of their own")
class Symbols(unittest.TestCase):
    def test_the_libraries_export_what_the_public_headers_declare_and_no_more(self):
        headers = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "include/fray").glob("*.h"))
        declared = set(re.findall(r"^FRAY_API [^(]*\b(fray_\w+)\(", headers, re.MULTILINE))
        for library, flag in ("libfray.a", "--extern-only"), ("libfray.so", "--dynamic"):
            self.assertEqual({name for name, _, _ in symbols(library, flag, "--defined-only")}, declared, library)

    def test_the_library_calls_nothing_that_would_surprise_its_host(self):
        imported = [name for name, _, _ in symbols("libfray.a", "--undefined-only")]
        self.assertIn("free", imported)
        for reason, pattern in FORBIDDEN.items():
            self.assertEqual([name for name in imported if re.fullmatch(pattern, name)], [], reason)

    def test_the_library_has_no_global_state_but_the_mutex_round_libical(self):
        data = [(name, section) for name, kind, section in symbols("libfray.a") if kind in ("OBJECT", "TLS")]
        self.assertTrue(data)
        writable = [name for name, section in data if not section.startswith((".rodata", ".data.rel.ro"))]
        self.assertEqual(writable, ["ical_mutex"])
