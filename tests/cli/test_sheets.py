"""Unit types in spreadsheets, as people save them."""
import csv
import io

from harness import Case

ROWS = [["type", "hp", "attack", "accuracy", "cost", "tags", "attack% vs mounted", "# note"],
        ["pike", "30", "10.5", "80%", "20", "foot|melee", "100", "cheap, and steady"],
        ["騎兵", "70", "20", "85", "60", "mounted", "", ""]]
TYPES = {"pike": {"hp": 30, "attack": {"physical": 10.5}, "accuracy": "80%", "cost": 20, "tags": ["foot", "melee"],
                  "effects": [{"stat": "attack", "percent": 100, "versus": "mounted"}]},
         "騎兵": {"hp": 70, "attack": {"physical": 20}, "accuracy": 85, "cost": 60, "tags": ["mounted"]}}


def sheet(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def each_cell(change):
    return [[change(cell) for cell in row] for row in ROWS]


def comparable(types):
    """A sheet has effects in the order of its columns."""
    return {name: {**own, "effects": sorted(sorted(effect.items()) for effect in own.get("effects", []))}
            for name, own in types.items()}


class Reading(Case):
    def test_every_way_of_saving_a_sheet_gives_the_same_types(self):
        forms = {"clean": sheet(ROWS, lineterminator="\n"),
                 "a mark and CRLF": "\ufeff" + sheet(ROWS),
                 "tabs": sheet(ROWS, delimiter="\t"),
                 "semicolons": sheet(each_cell(lambda cell: cell.replace("10.5", "10,5")), delimiter=";"),
                 "quotes": sheet(ROWS, quoting=csv.QUOTE_ALL),
                 "padding": sheet(each_cell(lambda cell: f" {cell}\u00a0")),
                 "capitals": sheet([[heading.upper() for heading in ROWS[0]], *ROWS[1:]]),
                 "a title": 'Our units; 12" scale, draft\n\n' + sheet(ROWS),
                 "empty rows and columns": sheet([[""] * 9, *(["", *row] for row in ROWS[:2]), [], ["", *ROWS[2]]]),
                 "a row that is left out": sheet([*ROWS, ["# Total", "100"]])}
        for name, text in forms.items():
            with self.subTest(name):
                self.assertEqual(self.json("pack", self.write("units.csv", text))["units"], TYPES)

    def test_a_pack_finds_its_sheet_beside_itself_and_merges_it_into_what_it_extends(self):
        self.write("game/patch.csv", "type,hp,attack.pierce\nlancer,61,\narcher,,19\n")
        types = self.json("pack", self.write("game/pack.yaml", "extends: ancient\nunits: patch.csv\n"))["units"]
        expected = self.json("pack", "ancient")["units"]
        expected["lancer"]["hp"], expected["archer"]["attack"]["pierce"] = 61, 19
        self.assertEqual(types, expected)

    def test_what_is_wrong_or_ambiguous_is_refused_by_row_and_column(self):
        for text, error in [
                ("Title\n\ntype,hp\na,ten\n", 'u.csv:4:3: row 4, column B (hp): hp must be a number, but it is "ten"'),
                ('type,hp\na,"1,500"\n', 'row 2, column B (hp): "1,500" is ambiguous'),
                ("type;hp\na;1.500\n", 'row 2, column B (hp): "1.500" is ambiguous'),
                ("type,hp\na,1,5\n", 'row 2, column C: "5" is in a column with no heading'),
                ("type,hp\n,5\n", "row 2, column B (hp): this row has no type"),
                ("type,hp\na,5\nA,6\n", "row 3, column A (type)"),
                ("type,hp\na,5\nTotal,5\n", 'row 3, column A (type): "Total" looks like a row that sums up'),
                ('type,hp\n"a,5\n', "row 2, column A: the quotes of this cell do not pair up"),
                ("type,hp,HP\na,5,5\n", 'row 1, column C: the column "HP" is repeated'),
                ("type,hp,atack\na,5,5\n", 'unknown column "atack"; did you mean "attack"?'),
                ("type,Health\na,5\n", 'unknown column "Health"; did you mean "hp"?'),
                ("type,hp,dodge%\na,5,5\n", '"dodge%" is ambiguous'),
                ("type,hp\n", "the sheet has no types"),
                ("", "this sheet is empty"),
                ("type,hp\né,5\n".encode("latin-1"), 'save the sheet as "CSV UTF-8"'),
                (b"PK\3\4", "save it as CSV")]:
            with self.subTest(text):
                self.assertIn(error, self.refusal("check", self.write("u.csv", text)))
        self.assertIn("save it as CSV", self.refusal("matchups", self.write("units.xlsx", "x")))

    def test_a_document_in_place_of_a_sheet_is_refused_as_one(self):
        for name in "types.yaml", "TYPES.JSON":
            self.write(name, {"man": {"hp": 5}})
            for arguments in ["import", name], ["check", self.write("pack.yaml", f"units: {name}")]:
                self.assertRegex(self.refusal(*arguments), f"^{name}: a sheet of unit types must be CSV.*\n$")

    def test_an_imported_pack_goes_on_reading_its_sheet(self):
        self.write("own.csv", "Unit,Health,DPS\nman,10,3\n")
        flags = ["--column", "Unit=type", "--column", "health=hp"]
        self.assertIn('unknown column "DPS"', self.refusal("import", "own.csv", *flags))
        self.assertIn('no column "DPX"; did you mean "DPS"?', self.refusal("import", "own.csv", "--column", "DPX=hp"))
        self.write("pack.yaml", self.text("import", "own.csv", *flags, "--ignore", "DPS"))
        self.write("own.csv", "Unit,Health,DPS\nman,12,3\n")
        self.assertEqual(self.json("pack", "pack.yaml")["units"], {"man": {"hp": 12}})


class Writing(Case):
    def test_the_types_of_each_built_in_pack_come_back_from_a_sheet(self):
        for name in self.json("version")["packs"]:
            with self.subTest(name):
                pack, written = self.json("pack", name), self.text("pack", name, "--csv")
                self.write("again.json", {**pack, "units": self.write("types.csv", written)})
                self.assertEqual(comparable(self.json("pack", "again.json")["units"]), comparable(pack["units"]))

    def test_an_effect_of_nothing_and_a_damage_type_that_nobody_deals_come_back(self):
        text = "type,attack.cut,attack.fire,resist.fire,hp,attack% vs a\na,1,,50,5,0\n"
        self.assertEqual(self.text("pack", self.write("zero.csv", text), "--csv"), text)

    def test_what_a_spreadsheet_would_run_is_written_as_text_and_read_back(self):
        names = ["=1+1", "+x", "@sum", "-y", "'=z"]
        types = {name: {"hp": 5, "attack": 1 + i, "cost": 1, "per_level": {"hp": -1}} for i, name in enumerate(names)}
        self.write("pack.json", {"damage_types": {"cut": "physical"}, "units": types})
        written = self.text("pack", "pack.json", "--csv")
        self.assertEqual(list(self.json("pack", self.write("again.csv", written))["units"]), names)
        self.assertEqual({row["per_level.hp"] for row in csv.DictReader(io.StringIO(written))}, {"-1"})
        for text in written, self.text("matchups", "pack.json", "--csv", "--trials", 4):
            self.assertEqual([row[0] for row in csv.reader(io.StringIO(text))][1:], [f"'{name}" for name in names])
