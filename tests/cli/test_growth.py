"""A unit's sheet and its rest, as a player meets them."""
import re

from harness import ROOT, Case, clash

QUEEN = {"id": "queen", "name": "Maud", "type": "sovereign", "figures": 1, "experience": 170, "traits": ["duelist"],
         "equipment": {"left_hand": "mirror_shield"}, "wounds": [[37, 1]], "mana": 9, "spent": ["rally"],
         "enchantments": ["ward", {"spell": "haste", "turns": 2}],
         "chronicle": [{"event": "raised", "text": "Withy Cross", "turn": 1},
                       {"event": "battle", "text": "the ford", "outcome": "won", "earned": 170}]}
OGRE = {"type": "ogre", "figures": 1}


class Sheet(Case):
    def sheet(self, unit, rules="arcane"):
        return self.text("unit", self.write("party.json", clash([unit], [OGRE], rules)), unit["id"])

    def test_it_has_every_part(self):
        sheet = self.sheet(QUEEN)
        hp = self.json("unit", "party.json", "queen")["stats"]["hp"]["value"]
        for line in (r"queen: Maud  Sovereign, level 4 \(veteran\)", rf"health +\S+ +{hp - 37} +of {hp}",
                     r"mana +\S+ +9 +of \d+", r"threat +(medium|strong|deadly), \d", r"170, of 280 for level 5",
                     r"spent +rally", r"wages +none", r"attack +defense\n +cutting +\d+ +\d+",
                     r"-2 initiative +load laden", r"\+10 initiative +enchantment haste", r"\d+ hp +level 4",
                     r"dodge against melee +trait duelist", r"duelist +Parries blades",
                     r"left_hand +mirror_shield +14 +Turns spells", r"load +\S+ +52 +of 100, laden",
                     r"mend +6 +2 +ally +30 healed", r"ward +\+25 spell_resist until dispelled",
                     r"haste +\+10 initiative for 2 turns", r"History\n  Nobody has", r"turn 1 +raised: Withy Cross",
                     r"the ford: won, 170 experience"):
            self.assertRegex(sheet, line)

    def test_health_is_of_all_the_figures(self):
        unit = {"id": "band", "type": "man", "figures": 5, "wounds": [[3, 2], [9, 1]]}
        sheet = self.sheet(unit, {"units": {"man": {"hp": 10}, "ogre": {"hp": 1}}})
        self.assertRegex(sheet, r"health +\S+ +35 +of 50, 3 figures wounded")

    def test_a_description_is_wrapped_whole_and_stays_text(self):
        words = [f"word{i}" for i in range(40)] + ["x" * 60]
        rules = {"extends": "arcane", "traits": {"duelist": {"description": " ".join(words) + "\n\x1b[2Jend"}}}
        sheet = self.sheet(QUEEN, rules)
        self.assertEqual(re.findall(r"word\d+|x{60}", sheet), words)
        self.assertNotIn("\x1b", sheet)
        self.assertLessEqual(max(map(len, sheet.split("\nTraits\n")[1].split("\n\n")[0].splitlines())), 80)


class Campaign(Case):
    def test_a_replays_survivors_rest_and_enter_the_next_battle(self):
        wolves = {"type": "wolf", "figures": 3}
        self.write("first.json", clash([QUEEN], [wolves], "arcane"))
        queen = self.json("battle", "first.json", "--seed", 1, "--replay", "first.replay")["units"][0]
        self.assertGreater(queen["experience"], QUEEN["experience"])
        rested = self.json("rest", "first.replay", "--seasons", 8)["units"][0]
        sheet = self.json("unit", self.write("next.json", clash([rested], [OGRE], "arcane")), "queen")
        self.assertEqual(sheet["state"]["wounds"], [])
        self.assertEqual(sheet["state"]["mana"], sheet["stats"]["mana"]["value"])
        self.assertEqual(sheet["state"]["experience"], queen["experience"])
        self.assertEqual(sheet["state"]["spent"], ["rally"])
        self.assertEqual([spell["name"] for spell in sheet["enchantments"]], ["ward"])
        self.assertEqual(len(sheet["state"]["chronicle"]), 3)

    def test_the_manuals_pack_is_valid(self):
        pack = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/growth.md").read_text(encoding="utf-8"), re.DOTALL)[1]
        self.assertEqual(self.json("unit", self.write("pack.yaml", pack), "squire")["next_level"]["rank"], "regular")
