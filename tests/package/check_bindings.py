"""Each language's package, installed outside the checkout: its example, its golden hash and its own ways."""
import json
import re
import shutil
import sys
import unittest

from golden import BUILD, RELAYS, ROOT, Outside

BINDINGS = ROOT / "bindings"
PACKAGES = BUILD / "packages"
FIRST_BATTLE = """{mode: clash, rules: ancient, sides: {attacker: {units: [{type: lancer, figures: 25}]},
                                                        defender: {units: [{type: swordsman, figures: 40}]}}}"""


class Binding(Outside):
    def assert_example(self, source, *command):
        """It prints what the fray command finds, and the manual shows it whole."""
        def ask(*arguments):
            return json.loads(self.run_there(BUILD / "fray", *arguments, "-", "--seed=7", "--json", text=FIRST_BATTLE))

        battle, odds = ask("battle"), ask("odds", "--trials=1000")
        self.assertEqual(self.run_there(*command).splitlines(), [
            f"{battle['winner']} wins battle {battle['hash']}",
            f"The attacker wins {100 * odds['wins']['attacker']['p']:.1f}%",
            'Line 1, at mode: unknown mode "clsah"; did you mean "clash"?'])
        manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
        self.assertTrue((BINDINGS / source).read_text(encoding="utf-8") in manual, f"docs/embedding.md lacks {source}")


class JavaScript(Binding):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        (cls.folder / "package.json").write_text("{}")
        cls.run_there("npm", "install", "--offline", "--no-audit", "--no-fund", *PACKAGES.glob("*.tgz"))
        for source in BINDINGS / "javascript/example.mjs", RELAYS / "relay.mjs", RELAYS.parent / "ways.mjs":
            shutil.copy(source, cls.folder)

    def test_the_example_runs_and_fits_the_types(self):
        self.assert_example("javascript/example.mjs", "node", "example.mjs")
        self.run_there(ROOT / "web/node_modules/.bin/tsc", "--strict", "--checkJs", "--noEmit", "--module", "nodenext",
                       "--skipDefaultLibCheck", "example.mjs")

    def test_the_golden_hash(self):
        self.assert_golden("node", "relay.mjs")

    def test_its_own_ways(self):
        self.run_there("node", "--test", "ways.mjs")


class Python(Binding):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.run_there("/usr/bin/python3", "-m", "pip", "install", "--no-index", "--target=.", *PACKAGES.glob("*.whl"))
        for source in BINDINGS / "python/example.py", RELAYS / "relay.py", RELAYS.parent / "ways.py":
            shutil.copy(source, cls.folder)

    def test_the_example(self):
        self.assert_example("python/example.py", sys.executable, "example.py")

    def test_the_golden_hash(self):
        self.assert_golden(sys.executable, "relay.py")

    def test_its_own_ways(self):
        self.run_there(sys.executable, "-m", "unittest", "ways")

    def test_its_library_needs_only_the_systems_and_shows_only_its_own(self):
        needed = re.findall(r"NEEDED.*\[(\w+)", self.run_there("readelf", "--dynamic", "fray/libfray.so"))
        self.assertEqual(set(needed) - {"libm", "libpthread"}, {"libc"})
        shown = self.run_there("nm", "--dynamic", "--defined-only", "--just-symbols", "fray/libfray.so").split()
        self.assertEqual([name for name in shown if not name.startswith("fray_")], [])


class CSharp(Binding):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.package = shutil.copytree(PACKAGES / "org.fray.engine", cls.folder / "package")
        cls.sources = sorted(cls.package.glob("Runtime/*.cs"))
        shutil.copy(*cls.package.rglob("libfray.so"), cls.folder)

    def compile(self, *arguments):
        self.run_there("mcs", "-warnaserror", "-langversion:6", *arguments)

    def test_the_example(self):
        self.compile("-target:library", "-out:FrayEngine.dll", *self.sources)
        self.compile("-r:FrayEngine.dll", "-out:example.exe", self.package / "Samples~/FirstBattle/FirstBattle.cs")
        self.assert_example("csharp/Samples~/FirstBattle/FirstBattle.cs", "mono", "example.exe")

    def test_the_golden_hash(self):
        self.compile("-out:relay.exe", RELAYS / "Relay.cs", *self.sources)
        self.assert_golden("mono", "relay.exe")


class Php(Binding):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copytree(BINDINGS / "php", cls.folder, dirs_exist_ok=True)
        shutil.copy(RELAYS / "relay.php", cls.folder)
        cls.environment["LD_LIBRARY_PATH"] = str(BUILD)

    def test_the_example(self):
        self.assert_example("php/example.php", "php", "example.php")

    def test_the_golden_hash(self):
        self.assert_golden("php", "relay.php")


class Manifests(unittest.TestCase):
    def test_each_has_the_librarys_version(self):
        version = re.search(r"project\(fray VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
        for manifest in ("javascript/package.json", "python/pyproject.toml", "csharp/package.json",
                         "csharp/FrayEngine.csproj", "php/composer.json"):
            stated = re.search(r"[vV]ersion\W+([\d.]+)", (BINDINGS / manifest).read_text())[1]
            self.assertEqual(stated, version, manifest)
