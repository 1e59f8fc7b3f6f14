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


class Typed(Case):
    scenario = ""

    def setUp(self):
        super().setUp()
        self.write("duel.yaml", self.scenario)

    def play(self, typing, *flags, file="duel.yaml"):
        """The commands in `typing` are parted by semicolons."""
        seed = ["--seed", 1] if file.endswith(".yaml") else []
        return self.text("play", file, "--effort", 20, *seed, *flags, input=typing.replace(";", "\n") + "\n")

    def ending(self, typing, *flags, **options):
        return json.loads(self.play(typing, "--json", *flags, **options))


class Orders(Typed):
    scenario = DUEL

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
        self.assertIn("fray play saved.json", self.play("save saved.json;quit", file="saved.json"))

    def test_a_save_does_not_replace_the_scenario_or_its_rules(self):
        self.write("rules.yaml", "extends: trench")
        scenario = self.read(self.write("duel.yaml", DUEL.replace("rules: trench", "rules: rules.yaml")))
        for name in "duel.yaml", "./rules.yaml":
            self.assertIn("That is the scenario or its rules", self.play(f"save {name}"))
        self.assertEqual((self.read("duel.yaml"), self.read("rules.yaml")), (scenario, "extends: trench"))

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


BRAWL = """
mode: skirmish
rules:
  damage_types: {cut: physical, fire: elemental}
  spells: {fire_ball: {mana: 5, range: 3, radius: 1, damage: {fire: 30}}}
  units:
    mage: {hp: 30, attack: {cut: 4}, initiative: 30, mana: 5, spells: [fire_ball]}
    ogre: {hp: 34, attack: {cut: 10}}
board: {size: [8, 3]}
sides:
  red: {units: [{type: mage, figures: 1, at: [0, 1]}]}
  blue: {bot: charge, units: [{type: ogre, figures: 1, at: [5, 1]}]}
"""


class Skirmish(Typed):
    scenario = BRAWL

    def test_a_game_is_played_to_its_end_and_its_replay_verifies(self):
        screens = self.play("fire_ball ogre;go;ogre;go", "--replay", "game.json")
        for line in ["mage will: move 2,1 cast fire_ball 5,1", "ogre: 100% for 30", "mage 0,1 → 2,1 casts fire_ball",
                     "4/34 hp", "20/30 hp, 0 mana", "attacks ogre: 4 damage, wiped out", "Victory for red after 3"]:
            self.assertIn(line, screens)
        self.assertTrue(self.json("replay", "game.json", "--verify")["verified"])

    def test_the_coming_turns_are_shown(self):
        self.assertIn("Then: ogre, mage, mage, ogre, mage", self.play("quit"))

    def test_hints_play_the_example_to_its_end(self):
        self.write("map.yaml", self.text("new", "skirmish"))
        self.assertIn("winner", self.ending("hint;go;" * 200, file="map.yaml"))

    def test_a_game_that_opens_with_a_plan_is_taken_up_after_it(self):
        self.write("duel.yaml", BRAWL.replace("at: [0, 1]", "at: [0, 1], plan: [{move: [0, 0]}]"))
        self.assertRegex(self.play("quit"), r"(?s)turn 3 of 200, mage to act.*mage 0,1 → 0,0")

    def test_two_people_share_the_screen_and_a_save_goes_on(self):
        self.assertIn("fortified", self.play("defend;go;4,1;go;save saved.json", "--players", "red,blue"))
        self.assertEqual(self.ending("fire_ball ogre;go;ogre;go", file="saved.json")["winner"], "red")

    def test_a_mistake_is_explained_and_the_game_goes_on(self):
        for typed, told in [("troll", "no unit, spell or command"), ("ogre", "out of range"), ("9,9", "the board"),
                            ("cast frost ogre", "knows no spell"), ("fire_ball", "name a space"), ("7,1", "its moves"),
                            ("defend wait", "one action"), ("attack mage", "not an enemy"), ("help", "be fortified")]:
            answer, rest = self.play(f"{typed};fire_ball ogre;go;ogre;go").split("red> ", 2)[1:]
            self.assertIn(told, answer, typed)
            self.assertIn("Victory for red", rest, typed)

    def test_the_story_has_a_line_for_each_turn(self):
        story = self.text("battle", "duel.yaml", "--seed", 1)
        self.assertRegex(story, r"(?s)1  mage .*casts fire_ball.*ogre: 30 damage.*2  ogre .*Victory for red")


if __name__ == "__main__":
    unittest.main()
