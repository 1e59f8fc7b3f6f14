"""What a release whose rules were corrected finds. Changing the stored text stands for changing the rules."""
from hosting import Case, wait_for
from playing import assert_balanced, bank_of, board_of, end_turns, found_guild, open_world, own_game, territory_of


def losses(player):
    return [(record["action"], record["details"]) for record in player.get("records")["records"]
            if record["by"] == "The server"]


class Upgrades(Case):
    expects_errors = True

    def test_there_is_nothing_to_run_again_after_a_stop_or_after_ten_seconds(self):
        server, [host] = open_world(self, ["Hilda"])
        found_guild("reds", [host])
        self.assertTrue(server.sql("SELECT * FROM journal"))
        server.stop()
        self.assertEqual(server.sql("SELECT * FROM journal"), [])
        server.start()
        host.command("deposit", amount=7)
        server.pass_time(10)
        wait_for(lambda: not server.sql("SELECT * FROM journal"))
        server.crash()
        self.assertEqual((bank_of(host), server.errors()), (7, []))

    def test_a_command_that_is_now_refused_goes_on_the_record_once_and_the_rest_stand(self):
        server, [host] = open_world(self, ["Hilda"])
        found_guild("reds", [host])
        for amount in 1, 20, 300:
            host.command("deposit", amount=amount)
        server.kill()
        server.sql("""UPDATE journal SET request = replace(request, '"amount":20', '"amount":20000000')""")
        server.start()
        wait_for(lambda: losses(host))
        end_turns([host])
        server.crash()
        self.assertEqual((bank_of(host), losses(host)), (301, [("dropped_commands", {"commands": 1})]))
        [error] = server.errors()
        self.assertIn("20000000", error)
        assert_balanced(self, host)

    def test_a_match_that_cannot_be_opened_begins_again(self):
        server, [host] = open_world(self, ["Hilda"])
        host.command("arena", territory=territory_of(host, "orders"))
        first = board_of(host, own_game(host))
        server.stop()
        server.sql("""UPDATE saves SET body = replace(body, '"drawn":', '"drown":') WHERE machine > 0""")
        server.start()
        second = board_of(host, own_game(host))
        self.assertEqual((second["id"], second["fight"]), (first["id"] + 1, first["fight"]))
        self.assertFalse(board_of(host, f"games/{first['id']}")["live"])
        self.assertEqual(losses(host), [("dropped_game", {"game": first["id"]})])
