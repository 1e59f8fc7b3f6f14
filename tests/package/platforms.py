"""What needs large tools: fray.dll under Wine, and the completions of zsh and fish."""
import re
import shutil

from golden import BUILD, RELAYS, ROOT, Outside


class Windows(Outside):
    def test_the_dll_stands_alone_and_gives_the_golden_hash(self):
        shutil.copy(BUILD / "windows/fray.dll", self.folder)
        listing = self.run_there("x86_64-w64-mingw32-objdump", "-p", "fray.dll")
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)", listing)), {"KERNEL32.dll", "msvcrt.dll"})
        self.assertEqual(sorted(re.findall(r"^\t\[ *\d+\] (\w+)$", listing, re.MULTILINE)),
                         self.run_there("nm", "--dynamic", "--defined-only", "-j", BUILD / "libfray.so").split())

        self.run_there("x86_64-w64-mingw32-gcc", RELAYS / "relay.c", f"-I{ROOT}/include", "fray.dll", "-o", "relay.exe")
        self.environment.update(WINEPREFIX=str(BUILD / "wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
        self.assert_golden("wine", "relay.exe")


class Shells(Outside):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.run_there("cmake", "--install", BUILD, "--prefix", cls.folder)

    def test_fish_completes_a_flag_with_its_help(self):
        script = "source share/fish/vendor_completions.d/fray.fish; complete -C 'fray battle --tri'"
        self.assertRegex(self.run_there("fish", "--no-config", "-c", script), r"^--trial\tfight trial K[^\n]*\n$")

    def test_zsh_completes_a_command_and_then_its_flag(self):
        script = r"""zmodload zsh/zpty; zpty shell zsh -f
            zpty -w shell 'fpath+=share/zsh/site-functions; autoload compinit; compinit -uD; fray() { echo "<$*>" }'
            zpty -w shell $'fray od\t--tri\t5'
            zpty -r shell said '*<[a-z]*>*'; echo $said"""
        self.assertIn("<odds --trials=5>", self.run_there("timeout", "60", "zsh", "-fc", script))
