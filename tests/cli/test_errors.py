"""Bad input gets its place, its cause and a suggestion; a failed write loses nothing."""
import json
import os
import resource

from harness import Case, mirror

WRONG = """mode: clash
rules: ancient
sides:
  attacker: {units: [{id: 騎兵, type: spearmen, figures: -3}]}
  defender: {fortifed: true, units: [{type: archer, figures: 2}]}
"""


class BadInput(Case):
    def test_usage(self):
        for arguments, message in [
                ("batle", 'did you mean "battle"?'), ("zzz", "fray --help"), ("battle", "FILE is missing"),
                ("odds clash.yaml --trails 5", "did you mean --trials?"), ("odds clash.yaml -json", "mean --json?"),
                ("odds clash.yaml --seed", "--seed needs a value"), ("odds clash.yaml --json=1", "takes no value"),
                ("odds clash.yaml --seed 1 --seed 2", "given twice"), ("odds clash.yaml more", "one argument too many"),
                ("odds clash.yaml --seed -1", "--seed: seed must be a whole number"),
                (f"battle clash.yaml --seed {2**64}", "from 0 to 18446744073709551615"),
                ("odds clash.yaml --trials 0", "--trials: trials must be at least 1"),
                ("odds clash.yaml --threads 999", "past the limit of 256"),
                ("odds clash.yaml --method sample", 'did you mean "sampled"?'),
                ("odds clash.yaml --method exact --work-budget 999", "more than 999 states; sample them instead"),
                ("battle clash.yaml --work-budget 5", "past the work budget of 5"),
                ("battle clash.yaml --budget 5", "did you mean --work-budget?"),
                ("battle lost.yaml", 'cannot read "lost.yaml"'),
                ("battle .", "directory"), ("explain clash.yaml wal riders", 'did you mean "wall"?'),
                ("unit ancient lanser", 'did you mean "lancer"?'), ("pack ancent", 'did you mean "ancient"?'),
                ("new clsh", 'did you mean "clash"?'), ("replay clash.yaml", "this is a scenario, but a replay"),
                ("battle clash.yaml --replay ./clash.yaml", "a file of its own"), ("battle \udcff", "not valid UTF-8")]:
            self.assertIn(message, self.refusal(*arguments.split()), arguments)

    def test_no_output_replaces_a_file_that_the_command_reads(self):
        kept = {"units.csv": "type,cost\nlancer,61\n", "rules.yaml": "{extends: arcane, units: units.csv}",
                "suite.yaml": "tests: [{name: a, scenario: clash.yaml, expect: {rounds.mean: 0..}}]"}
        for name in "clash", "assault", "skirmish", "war":
            kept[f"{name}.yaml"] = json.dumps({**self.json("new", name), "rules": "rules.yaml"})
        for name, text in kept.items():
            self.write(name, text)
        (self.folder / "link").symlink_to("units.csv")
        for command in ["battle clash.yaml --replay", "tactic assault.yaml --write", "play skirmish.yaml --replay",
                        "test suite.yaml --junit", "campaign rules.yaml --save", "war war.yaml --calendar 1 --ical"]:
            for target in "./rules.yaml", "link":
                self.assertIn("a file of its own", self.refusal(*command.split(), target), command)
        self.assertEqual({name: self.read(name) for name in kept}, kept)

    def test_two_outputs_cannot_share_a_file_that_is_not_there_yet(self):
        self.assertIn("a file of its own", self.refusal("battle", "clash.yaml", "--replay", "out", "--html", "./out"))

    def test_every_error_is_shown_in_order_with_a_caret_under_its_place(self):
        lines = self.refusal("battle", self.write("raid.yaml", WRONG)).splitlines()
        self.assertEqual(lines[:3], [
            'raid.yaml:4:37: unknown unit type "spearmen"; did you mean "spearman"? [sides.attacker.units[0].type]',
            "    4 |   attacker: {units: [{id: 騎兵, type: spearmen, figures: -3}]}",
            "      |                                       ^"])
        self.assertEqual([line.split()[0] for line in lines[::3]],
                         ["raid.yaml:4:37:", "raid.yaml:4:56:", "raid.yaml:5:14:"])

    def test_standard_input_has_its_lines_shown_too(self):
        self.assertRegex(self.refusal("check", "-", input=WRONG), r"<stdin>:4:37: .*\n    4 \|   attacker")

    def test_an_error_in_a_pack_names_the_packs_file(self):
        self.write("rules.yaml", "extends: ancient\nunits: {lancer: {hp: 0}}\n")
        self.write("raid.yaml", self.read("clash.yaml").replace("rules: ancient", "rules: rules.yaml"))
        self.assertIn("rules.yaml:2:22: hp must be at least 1", self.refusal("odds", "raid.yaml"))

    def test_check_goes_on_to_every_file_and_lists_the_errors_as_json(self):
        done = self.fray("check", self.write("a.yaml", WRONG), "clash.yaml", self.write("b.json", mirror(figures="x")),
                         "--json", status=2)
        reply = json.loads(done.stdout)
        self.assertEqual([error["file"] for error in reply["errors"]], ["a.yaml"] * 3 + ["b.json"] * 2)
        self.assertEqual((reply["ok"], len(reply["checked"])), (False, 1))
        self.assertIn("b.json: sides.attacker.units[0].figures: figures must be a number", done.stderr)

    def test_files_that_are_no_document(self):
        for content, message in [("", "empty"), ("ancient", "expected a mapping"), ("a: [", "YAML"),
                                 ('{"a": }', "JSON"), (b"mode: caf\xe9", "UTF-8"), ("[1]", "mapping"),
                                 ("mode: clash\nmode: clash", "repeated")]:
            for command in ("check", "battle"):
                self.assertIn(message, self.refusal(command, self.write("odd.txt", content)), content)

    def test_an_excerpt_is_harmless(self):
        self.assertNotIn("\x1b", self.refusal("check", self.write("odd.yaml", "mode: \x1b[2Jclash\n")))

    def test_limits_are_refused_by_name_within_a_gibibyte(self):
        aliases = "a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))
        for command in ("battle", "check", "replay"):
            self.assertIn("16 MiB", self.refusal(command, "/dev/zero"))
            self.assertIn("64 levels", self.refusal(command, "-", input="[" * 100000))
            self.assertIn("1,000,000", self.refusal(command, "-", input=aliases))
        for scenario, limit in [(mirror(figures=10**9), "50,000,000"), (mirror(figures=2**63 - 1), "past the limit"),
                                (mirror(units=1025), "1,024"), (mirror(hp=10**10), "1,000,000,000"),
                                (mirror(figures=5 * 10**7, strikes=10000), "budget")]:
            for command in ("battle", "odds"):
                self.assertIn(limit, self.refusal(command, self.write("large.json", scenario)))


class FailedWrites(Case):
    def test_a_full_disk_is_trouble(self):
        with open("/dev/full", "w") as full:
            self.assertIn("No space left", self.fray("battle", "clash.yaml", stdout=full, status=3).stderr)
        self.assertIn("No space left", self.fray("battle", "clash.yaml", "--replay", "/dev/full", status=3).stderr)

    def test_a_closed_pipe_is_quiet_trouble(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assertEqual(self.fray("schema", stdout=writer, status=3).stderr, "")

    def test_a_replay_that_cannot_be_finished_leaves_the_old_one(self):
        self.write("fight.json", "old")
        self.fray("battle", "clash.yaml", "--replay", "fight.json", status=3,
                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(self.read("fight.json"), "old")
        self.assertEqual(sorted(os.listdir(self.folder)), ["clash.yaml", "fight.json"])
