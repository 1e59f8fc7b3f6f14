"""Live games: moves, their clock, bots for the absent, and what a restart keeps."""
from hosting import Case, Stream, wait_for
from playing import board_of, play_out

ALONE_SECONDS = 20 * 45


class Practice(Case):
    def test_a_player_finishes_a_game_on_each_board(self):
        ada = self.serve().register("Ada")
        for example in "orders", "skirmish":
            with self.subTest(example):
                path = f"games/{ada.post('games', {'example': example})['id']}"
                wait_for(lambda: board_of(ada, path)["seats"][0]["pending"])
                orders = ada.get(f"{path}/options")["options"][:1]
                self.assertTrue(ada.post(f"{path}/check", {"orders": orders})["legal"])
                self.assertEqual(ada.post(f"{path}/odds", {"orders": orders, "trials": 20})["trials"], 20)
                ada.get(f"{path}/battle", status=409)
                opening = ada.get(f"{path}?since=0")["view"]["opening"]
                game = play_out([ada], path, moves=4)

                battle, view = ada.get(f"{path}/battle"), ada.get(f"{path}?since=3")["view"]
                self.assertEqual(battle["winner"], game["winner"])
                self.assertEqual(view["events"], battle["events"][3:])
                self.assertEqual(ada.get(f"{path}?since=0")["view"]["opening"], opening)
                self.assertEqual(battle["opening"], opening)
                self.assertEqual(ada.get("games")["past"][0], game)
                ada.post(f"{path}/orders", {"step": game["step"], "orders": []}, 409)

    def test_orders_count_once_and_for_their_own_step(self):
        server = self.serve()
        ada = server.register("Ada")
        path = f"games/{ada.post('games', {'example': 'orders'})['id']}"
        orders = {"step": 0, **ada.get(f"{path}/suggestion")}
        first = ada.post(f"{path}/orders", orders, key="k")
        wait_for(lambda: board_of(ada, path)["step"] == 1)
        before = ada.get(f"{path}?since=0")["view"]
        server.crash()
        again = ada.send("POST", f"{path}/orders", orders, key="k")
        self.assertEqual((again.body, again.headers["Idempotent-Replayed"]), (first, "true"))
        self.assertEqual(ada.post(f"{path}/orders", {**orders, "step": 1}, 422, key="k")["field"], "Idempotency-Key")
        self.assertEqual(ada.post(f"{path}/orders", orders, 409)["field"], "step")
        ada.post(f"{path}/orders", {**orders, "step": 1}, 400, headers={"Idempotency-Key": None})
        self.assertEqual(ada.get(f"{path}?since=0")["view"], before)

    def test_a_bot_moves_for_one_who_is_late_and_finishes_for_one_who_is_gone(self):
        server = self.serve()
        host = server.claim()
        path = f"games/{host.post('games', {'example': 'orders'})['id']}"
        server.pass_time(ALONE_SECONDS - 1)
        host.get(f"{path}/options")
        self.assertEqual(board_of(host, path)["step"], 0)
        server.pass_time(1)
        wait_for(lambda: board_of(host, path)["step"] == 1)
        self.assertEqual(board_of(host, path)["seats"][0]["missed"], 1)
        server.pass_time(ALONE_SECONDS)
        wait_for(lambda: board_of(host, path)["over"])

    def test_a_move_that_fell_due_while_the_server_was_down_gets_a_minute_more(self):
        server = self.serve()
        host = server.claim()
        path = f"games/{host.post('games', {'example': 'orders'})['id']}"
        server.kill()
        server.start("--clock", "2027-03-23T08:00:00Z")
        game = board_of(host, path)
        self.assertEqual((game["step"], game["deadline"]), (0, "2027-03-23T08:01:00Z"))

    def test_a_new_one_replaces_the_last_and_nobody_else_sees_either(self):
        server = self.serve()
        ada, bob = server.register("Ada"), server.register("Bob")
        first, second = (ada.post("games", {"example": "orders"})["id"] for _ in range(2))
        self.assertEqual([game["id"] for game in ada.get("games")["live"]], [second])
        self.assertIsNone(ada.get(f"games/{first}?since=0")["view"])
        self.assertEqual((bob.get("games"), bob.events()), ({"live": [], "past": []}, []))
        bob.get(f"games/{second}", status=404)
        for example in "clash", "pack", "nothing":
            self.assertEqual(ada.post("games", {"example": example}, 400)["field"], "example")


class Events(Case):
    def test_a_stream_resumes_with_no_gap_and_no_repeat(self):
        server = self.serve()
        ada = server.register("Ada")
        with Stream(ada) as stream:
            ada.post("games", {"example": "orders"})
            seen = [stream.next()]
        ada.post("games", {"example": "orders"})
        server.crash()
        with Stream(ada, headers={"Last-Event-ID": seen[-1]["number"]}) as stream:
            ada.post("games", {"example": "orders"})
            server.stop()
            seen += iter(stream.next, None)
        server.start()
        self.assertEqual(len(seen), 5)
        self.assertEqual(seen, ada.events())
