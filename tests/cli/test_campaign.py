"""fray campaign: its history, its saves, and what it refuses."""
import json
import resource
import signal

from harness import Case

SMALL = {"fray": 1, "name": "A small age", "realm": {"players": 6, "last_turn": 32, "protection": 4},
         "players": [{"name": "Ysolde", "bot": "scholar"}]}


class Campaign(Case):
    def setUp(self):
        super().setUp()
        self.write("small.json", SMALL)

    def play(self, *arguments):
        return self.json("campaign", "small.json", "--seed=3", *arguments)

    def test_the_history_ends_with_the_winner(self):
        reply = self.play("--story")
        winner = reply["players"][0]
        self.assertEqual((reply["turns"], reply["over"], reply["winner"]), (32, True, winner["player"]))
        self.assertIn(f"{winner['name']} the {winner['bot']}", reply["story"][-1]["text"])
        self.assertEqual(reply["census"][-1]["people"], sum(player["people"] for player in reply["players"]))
        told = " ".join(self.text("campaign", "small.json", "--seed=3", "--full").split())
        for words in ["A small age", "Ysolde", reply["hash"], *(passage["text"] for passage in reply["story"])]:
            self.assertIn(words, told)

    def test_a_built_in_pack_is_played_by_its_name(self):
        arguments = "--seed=3", "--turns=1"
        self.assertEqual(self.json("campaign", "arcane", *arguments), self.json("campaign", *arguments))
        self.assertIn('did you mean "arcane"?', self.refusal("campaign", "arcan"))

    def test_telling_the_story_changes_nothing(self):
        self.assertEqual(self.play("--story")["hash"], self.play()["hash"])
        self.assertNotEqual(self.json("campaign", "small.json", "--seed=4")["hash"], self.play()["hash"])

    def test_a_run_in_three_parts_ends_as_an_unbroken_one(self):
        self.assertFalse(self.play("--turns=7", "--save=world.json")["over"])
        self.assertEqual(self.json("campaign", "--load=world.json", "--turns=14", "--save=world.json")["turns"], 21)
        resumed, unbroken = self.json("campaign", "--load=world.json", "--save=world.json"), self.play()
        self.assertEqual({**resumed, "name": SMALL["name"]}, unbroken)
        self.assertIn("This world has ended", self.text("campaign", "--load=world.json"))

    def test_a_save_that_cannot_be_finished_leaves_the_old_one(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        self.play("--turns=1", "--save=world.json")
        old, files = self.read("world.json"), set(self.folder.iterdir())
        done = self.fray("campaign", "--load=world.json", "--turns=1", "--save=world.json", status=3,
                         preexec_fn=fill_the_disk)
        self.assertIn("world.json", done.stderr)
        self.assertEqual((self.read("world.json"), set(self.folder.iterdir())), (old, files))

    def test_a_damaged_or_newer_save_is_refused_and_kept(self):
        self.play("--turns=1", "--save=world.json")
        text = self.read("world.json")
        save = json.loads(text)
        state = save["state"]
        flipped = state[:400] + ("B" if state[400] == "A" else "A") + state[401:]
        for content, cause in (({**save, "state": flipped}, "damaged"), ({**save, "fray_realm": 2}, "newer Fray"),
                               (text[:len(text) // 2], "bad.json:1"), (SMALL, "not a saved world")):
            before = self.read(self.write("bad.json", content))
            self.assertIn(cause, self.refusal("campaign", "--load=bad.json", "--save=bad.json"))
            self.assertEqual(self.read("bad.json"), before)

    def test_mistaken_arguments_are_explained(self):
        self.play("--turns=1", "--save=world.json")
        self.write("crowded.json", {"realm": {"players": 1}, "players": [{"bot": "farmer"}] * 2})
        self.write("misspelt.json", {"temperaments": ["raidr"]})
        for arguments, cause in ((["small.json", "--load=world.json"], "not both"),
                                 (["small.json", "--save=small.json"], "a file of its own"),
                                 (["--load=world.json", "--seed=1"], "its own seed"),
                                 (["world.json"], "saved world"),
                                 (["clash.yaml"], "a battle's scenario"),
                                 (["crowded.json"], '"players"'),
                                 (["misspelt.json"], "raider")):
            with self.subTest(arguments):
                self.assertIn(cause, self.refusal("campaign", *arguments))

    def test_the_example_is_played(self):
        self.write("campaign.yaml", self.text("new", "campaign"))
        players = self.json("campaign", "campaign.yaml", "--turns=2")["players"]
        self.assertIn(("Grimwald", "warlord", "cairnborn"), [(p["name"], p["bot"], p["race"]) for p in players])
