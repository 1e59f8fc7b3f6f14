"""Forecasts and the lab's other calls, under the server's budgets."""
import json
from concurrent.futures import ThreadPoolExecutor

from hosting import ROOT, Case, wait_for


def clash(figures, rules="ancient"):
    sides = {side: {"units": [{"id": side, "type": "swordsman", "figures": figures}]}
             for side in ("attacker", "defender")}
    return {"mode": "clash", "rules": rules, "sides": sides}


class Lab(Case):
    def test_odds_are_those_of_the_command(self):
        ada = self.serve().register("Ada")
        for name in "clash", "assault", "orders":
            scenario = ada.post("lab/new", {"example": name})
            wanted = json.loads(self.fray(ROOT, "odds", f"examples/{name}.yaml", "--seed=7", "--trials=50", "--json"))
            self.assertEqual(ada.post("odds", {**scenario, "seed": "7", "trials": 50}), wanted)
            text = ada.post("lab/new", {"example": name, "format": "yaml"})["text"]
            self.assertEqual(ada.post("odds", {"scenario": text, "seed": 7, "trials": 50}), wanted)

    def test_the_other_calls_pass_through(self):
        ada = self.serve({"rules": {"extends": "arcane", "units": {"swordsman": {"hp": 77}}}}).register("Ada")
        scenario = clash(10, "world")
        self.assertTrue(ada.post("lab/battle", {"scenario": scenario, "events": True})["events"])
        strike = ada.post("lab/explain", {"scenario": scenario, "striker": "attacker", "target": "defender"})
        self.assertGreaterEqual(strike["steps"]["hp"], 77)
        self.assertEqual(ada.post("lab/unit", {"pack": "world", "id": "swordsman"})["stats"]["hp"]["base"], 77)
        self.assertIn("lancer", ada.post("lab/pack", {"pack": "ancient"})["units"])
        self.assertTrue(ada.post("lab/check", {"scenario": scenario})["ok"])
        assault = ada.post("lab/new", {"example": "assault"})
        self.assertGreaterEqual(ada.post("lab/tactic", {"scenario": assault, "effort": 50})["gain"], 0)

    def test_an_error_names_its_field_and_its_line(self):
        ada = self.serve().register("Ada")
        problem = ada.post("odds", clash(-1), 400)
        self.assertEqual([error["field"] for error in problem["errors"]],
                         ["sides.attacker.units[0].figures", "sides.defender.units[0].figures"])
        self.assertEqual(ada.post("odds", {"scenario": "rules: ancient\nmode: clsah"}, 400)["line"], 2)
        for trials in 0, -1, 1.5, "many":
            self.assertEqual(ada.post("odds", {**clash(1), "trials": trials}, 400)["field"], "trials")

    def test_no_request_can_name_a_file(self):
        server = self.serve()
        ada = server.register("Ada")
        (server.folder / "pack.yaml").write_text("extends: ancient")
        (server.folder / "clash.json").write_text(json.dumps(clash(1)))
        for route, body in [("odds", clash(1, "pack.yaml")),
                            ("odds", clash(1, {"extends": str(server.folder / "pack.yaml")})),
                            ("odds", {"file": "clash.json"}), ("odds", {"scenario": None, "file": "clash.json"}),
                            ("lab/check", {"file": "clash.json"}), ("lab/pack", {"pack": "pack.yaml"})]:
            ada.post(route, body, 400)

    def test_a_forecast_past_the_budget_is_refused_before_it_is_run(self):
        server = self.serve()
        ada = server.register("Ada")
        for figures, trials in (10 ** 6, 10000), (10 ** 6, 300), (50 * 10 ** 6, 1):
            problem = ada.post("odds", {**clash(figures), "trials": trials}, 422)
            self.assertIn("forecast_strikes", problem["detail"])
        ada.post("odds", {**clash(1), "work_budget": 10 ** 15}, 400)
        ada.post("lab/battle", {"scenario": clash(50 * 10 ** 6)}, 422)
        self.assertEqual(ada.post("odds", {**clash(10 ** 6), "trials": 20})["trials"], 20)

    def test_one_big_battle_stalls_nobody_and_a_stop_ends_it(self):
        server = self.serve({"limits": {"forecast_strikes": 10 ** 15, "forecast_seconds": 1000}})
        ada, bob = server.register("Ada"), server.register("Bob")
        with ThreadPoolExecutor() as pool:
            big = pool.submit(ada.send, "POST", "odds", {**clash(10 ** 6), "trials": 10 ** 6})
            wait_for(lambda: server.metric("fray_forecasts"))
            game = bob.post("games", {"example": "orders"})
            bob.post(f"games/{game['id']}/orders", {"step": 0, "orders": []})
            wait_for(lambda: bob.get(f"games/{game['id']}")["game"]["step"] == 1)
            self.assertEqual(bob.post("odds", {**clash(10), "trials": 100})["trials"], 100)
            self.assertFalse(big.done())
            server.stop()
            self.assertTrue(big.result().status == 503 or big.result().body["cancelled"])

    def test_forecasts_are_limited_for_each_account(self):
        server = self.serve({"limits": {"forecasts_per_minute": 2}})
        ada, small = server.register("Ada"), {**clash(1), "trials": 1}
        self.assertEqual([ada.send("POST", "odds", small).status for _ in range(3)], [200, 200, 429])
        server.register("Bob").post("odds", small)

    def test_anyone_with_the_link_can_read_a_share(self):
        server = self.serve()
        ada, share = server.register("Ada"), {"scenario": "mode: clash # <script>", "seed": "3"}
        name = ada.post("shares", share)["id"]
        self.assertEqual(ada.post("shares", share)["id"], name)
        self.assertEqual(server.stranger.get(f"shares/{name}"), share)
        server.stranger.get("shares/nothing", status=404)
        server.stranger.get("shares/%ff", status=400)
