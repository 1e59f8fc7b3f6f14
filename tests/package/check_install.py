"""What `make install` and the Debian package give to a user, outside the checkout."""
import json
import shlex

from golden import BUILD, RELAYS, ROOT, Outside


class Installed(Outside):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.run_there("cmake", "--install", BUILD, "--prefix", cls.folder / "before it moved")
        cls.prefix = (cls.folder / "before it moved").rename(cls.folder / "prefix")
        cls.environment["PKG_CONFIG_PATH"] = str(next(cls.prefix.rglob("pkgconfig")))
        cls.commands = json.loads(cls.run_there(cls.prefix / "bin/fray", "--help", "--json"))["commands"]

    def test_c_links_either_library_by_pkg_config(self):
        def flags(*options):
            return shlex.split(self.run_there("pkg-config", *options, "fray"))

        libraries, = flags("--variable=libdir")
        self.run_there("cc", RELAYS / "relay.c", *flags("--cflags", "--libs"), f"-Wl,-rpath,{libraries}", "-oshared")
        self.assertIn("[libfray.so.0]", self.run_there("readelf", "--dynamic", "shared"))
        self.assert_golden("./shared")

        static = ["-l:libfray.a" if flag == "-lfray" else flag for flag in flags("--cflags", "--libs", "--static")]
        self.run_there("cc", RELAYS / "relay.c", *static, "-o", "static")
        self.assert_golden("./static")

    def test_cpp_links_either_library_by_the_cmake_package(self):
        self.run_there("cmake", "-G", "Ninja", "-S", RELAYS, "-B", "game", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.run_there("cmake", "--build", "game")
        self.assert_golden("game/with_fray")
        self.assert_golden("game/with_shared")

    def test_the_man_page_has_every_command_and_flag_as_help_words_them(self):
        page = self.prefix / "share/man/man1/fray.1"
        self.assertEqual(self.run_there("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page), "")
        shown = " ".join(self.run_there("groff", "-man", "-Tascii", "-P-cbou", "-rLL=500n", page).split())
        self.assertIn("odds", [command["name"] for command in self.commands])
        for command in self.commands:
            self.assertIn(f"{command['usage']} {command['summary']}", shown)
            for flag in command["flags"]:
                self.assertIn(" ".join(f"--{flag['name']} {flag['value']} {flag['help']}".split()), shown)

    def test_bash_completes_commands_and_each_ones_own_flags(self):
        def completions(*words):
            script = 'source "$0"; COMP_WORDS=(fray "$@"); COMP_CWORD=$#; _fray; echo "${COMPREPLY[@]}"'
            return self.run_there("bash", "-c", script, self.prefix / "share/bash-completion/completions/fray",
                                  *words).split()

        self.assertEqual(completions(""), [command["name"] for command in self.commands])
        self.assertEqual(completions("odds", "a.yaml", "--tri"), ["--trials"])
        self.assertEqual(completions("battle", "--tri"), ["--trial"])
        self.assertEqual(completions("odds", "a"), [])


class DebianPackage(Outside):
    def test_it_runs_odds_and_names_what_it_needs(self):
        package, = (BUILD / "packages").glob("*.deb")
        self.run_there("dpkg-deb", "--extract", package, ".")
        odds = ["odds", "usr/share/doc/fray/examples/clash.yaml", "--seed=1", "--json"]
        self.assertEqual(self.run_there("usr/bin/fray", *odds), self.run_there(BUILD / "fray", *odds))
        depends = self.run_there("dpkg-deb", "--field", package, "Depends")
        for library in "libc6", "libyaml", "libjansson", "libutf8proc", "libcsv":
            self.assertIn(library, depends)
        for path in "include/fray/fray.h", "share/man/man1/fray.1.gz", "share/zsh/vendor-completions/_fray":
            self.assertTrue((self.folder / "usr" / path).exists(), path)
        self.assertEqual((self.folder / "usr/share/doc/fray/copyright").read_text(), (ROOT / "LICENSE").read_text())
