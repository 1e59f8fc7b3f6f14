"""Playing a board through `fray play`, with the typing piped in."""
import json
import unittest

from harness import Case

DUEL = """
mode: orders
rules: trench
board: {map: ["T.....", "..~..."]}
sides:
  red: {units: [{id: r1, type: gunner, figures: 3, at: [0, 0]}]}
  blue: {bot: charge, units: [{id: b1, type: militia, figures: 3, at: [5, 1]}]}
"""


class Play(Case):
    def setUp(self):
        super().setUp()
        self.write("duel.yaml", DUEL)

    def play(self, typing, *flags, file="duel.yaml"):
        """The commands in `typing` are parted by semicolons."""
        seed = ["--seed", 1] if file.endswith(".yaml") else []
        return self.text("play", file, "--effort", 20, *seed, *flags, input=typing.replace(";", "\n") + "\n")

    def ending(self, typing, *flags, **options):
        return json.loads(self.play(typing, "--json", *flags, **options))

    def test_a_game_is_played_to_its_end_and_its_replay_verifies(self):
        screens = self.play("r1 capture;go;go;go", "--replay", "game.json")
        for line in ["red takes the town at 0,0", "r1 fires back at b1", "Victory for red after 2 turns"]:
            self.assertIn(line, screens)
        self.assertTrue(self.json("replay", "game.json", "--verify")["verified"])

    def test_hints_play_every_map_to_its_end(self):
        for name in ["orders", "pass", "crossroads", "hill_fort"]:
            self.write("map.yaml", self.text("new", name))
            self.assertIn("winner", self.ending("hint;go;" * 100, file="map.yaml"), name)

    def test_the_odds_of_an_order_are_shown_before_it_is_committed(self):
        self.write("duel.yaml", DUEL.replace("[5, 1]", "[2, 0]"))
        before, after = self.play("r1 b1").split("red> ")[:2]
        self.assertNotIn("if they hold", before)
        self.assertRegex(after, r"(?s)if they hold.*1\. attack b1.*b1 +militia +3 +2,0 +-3\.00 \(>99%\)")

    def test_undo_takes_back_an_order_and_then_a_turn(self):
        straight = self.ending("go;go;go")["hash"]
        self.assertNotEqual(self.ending("r1 1,1;go;go;go")["hash"], straight)
        self.assertEqual(self.ending("r1 1,1;undo;go;go;go")["hash"], straight)
        self.assertIn("turn 1 of 100", self.play("r1 1,1;go;undo").split("red> undo")[1])

    def test_a_saved_game_goes_on_as_if_it_had_not_stopped(self):
        self.assertIn("fray play saved.json", self.play("r1 capture;go;save saved.json;quit"))
        self.assertEqual(self.ending("go;go", file="saved.json")["hash"], self.ending("r1 capture;go;go;go")["hash"])
        self.assertIn("That is the scenario itself", self.play("save duel.yaml"))
        self.assertEqual(self.read("duel.yaml"), DUEL)

    def test_a_second_person_does_not_see_the_firsts_orders(self):
        reds, blues = self.play("r1 4,0;go;;b1 3,1", "--players", "red,blue").split("It is blue's turn")
        self.assertIn("move 2,0 then 4,0", reds)
        self.assertNotIn("4,0", blues)
        self.assertIn("move 3,1", blues)

    def test_a_mistake_is_explained_and_the_game_goes_on(self):
        for typed, told in [("charge", "no unit and no command"), ("r1", "Say what r1 is to do"),
                            ("r1 dig", "cannot do that"), ("b1 4,1", "another's command"), ("r1 1,x", "is no space"),
                            ("r1 focus 3,0", "out of range"), ("r1 1,0 3,0", "skips a space"), ("look", "Type it as"),
                            ("r1 2,1", "no path"), ("r1 9,9", "the board"), ("r1 focus", "as in r1 focus"),
                            ("r1 capture 1,0", "takes no space"), ("help", "commit your orders")]:
            answer, rest = self.play(f"{typed};go;go;go").split("red> ", 2)[1:]
            self.assertIn(told, answer, typed)
            self.assertIn("Victory for red", rest, typed)

    def test_what_cannot_be_played_says_why(self):
        self.write("scripted.yaml", DUEL + "turns: [{}]")
        self.assertIn("nothing to decide", self.refusal("play", "scripted.yaml", input=""))
        self.assertIn('did you mean "blue"?', self.refusal("play", "duel.yaml", "--players", "bleu", input=""))
        self.assertIn("no decisions to make", self.refusal("play", "clash.yaml", input=""))


if __name__ == "__main__":
    unittest.main()
