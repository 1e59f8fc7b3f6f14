"""Accounts, sessions, links, and the host's powers over them."""
import json

from hosting import PASSWORD, Case, Client, Stream, code_in


def log_in(server, name, password=PASSWORD, status=None):
    return server.stranger.post("sessions", {"name": name, "password": password}, status)


class Accounts(Case):
    def test_a_session_lasts_through_a_crash_and_ends_with_logging_out(self):
        server = self.serve({"limits": {"password_kib": 65536}})
        server.register("Ada")
        ada = Client(server, log_in(server, " ADA ")["token"])
        server.crash()
        self.assertEqual(ada.get("me")["name"], "Ada")
        self.assertEqual(ada.get("server")["me"]["name"], "Ada")
        with Stream(ada) as stream:
            ada.delete("sessions/current")
            self.assertIsNone(stream.next())
        ada.get("me", status=401)
        self.assertIsNone(ada.get("server")["me"])

    def test_a_session_runs_out(self):
        server = self.serve()
        server.claim()
        server.pass_time(90 * 86400)
        server.host.get("me", status=401)

    def test_names_are_unique_after_folding_and_stay_text(self):
        server = self.serve()
        server.register("Straße 9")
        for twin in "STRASSE 9", "ｓtraße  ９", " straße 9\u200d":
            problem = server.stranger.post("accounts", {"name": twin, "password": PASSWORD}, 409)
            self.assertEqual(problem["field"], "name")
        for name in "<b>'; DROP TABLE accounts;--", "李 %s %n", "😀" * 32:
            self.assertEqual(server.register(name).get("me")["name"], name)

    def test_each_wrong_field_is_named(self):
        server = self.serve()
        good = {"name": "Ada", "password": PASSWORD}
        for field, value in [("name", ""), ("name", "  "), ("name", "a\nb"), ("name", "a\u202eb"), ("name", "x" * 33),
                             ("name", 7), ("name", None), ("password", "short"), ("password", "x" * 257),
                             ("password", []), ("role", "host")]:
            with self.subTest(field=field, value=value):
                self.assertEqual(server.stranger.post("accounts", {**good, field: value}, 400)["field"], field)
        self.assertEqual(server.stranger.post("accounts", {"name": "Ada"}, 400)["field"], "password")
        for body in b"{", b"[]", b'{"name": "\xff"}', b'{"name": "a", "name": "b"}', b"[" * 100000:
            server.stranger.post("accounts", body, 400)

    def test_an_accent_may_be_typed_either_way_in_a_password(self):
        server = self.serve()
        server.register("Ada", password="caf\u00e9 au lait")
        log_in(server, "Ada", "cafe\u0301 au lait")

    def test_wrong_passwords_are_limited_and_right_ones_are_not(self):
        server = self.serve({"limits": {"logins_per_minute": 3}})
        server.claim()
        for _ in range(5):
            log_in(server, "Hilda")
        self.assertEqual(log_in(server, "Hilda", "wrong", 401), log_in(server, "Nobody", "wrong", 401))
        log_in(server, "Hilda", "wrong", 401)
        reply = server.stranger.send("POST", "sessions", {"name": "Hilda", "password": PASSWORD})
        self.assertEqual((reply.status, reply.headers["Retry-After"]), (429, "20"))
        server.pass_time(20)
        log_in(server, "Hilda")

    def test_a_new_password_ends_the_other_sessions(self):
        server = self.serve()
        ada = server.register("Ada")
        ada.put("me/password", {"old": "wrong", "password": "battery staple"}, 401)
        session = ada.put("me/password", {"old": PASSWORD, "password": "battery staple"})
        ada.get("me", status=401)
        Client(server, session["token"]).get("me")
        log_in(server, "Ada", status=401)
        log_in(server, "Ada", "battery staple")

    def test_the_cookie_is_safe_from_other_sites(self):
        server = self.serve({"registration": "open"}, "--url", "https://fray.example.org/")
        cookie = server.stranger.send("POST", "accounts", {"name": "Ada", "password": PASSWORD}).headers["Set-Cookie"]
        self.assertLessEqual({"HttpOnly", "SameSite=Strict", "Secure"}, set(cookie.split("; ")))
        jar, share = {"Cookie": f"theme=dark; {cookie.split(';')[0]}"}, {"scenario": "mode: clash"}
        server.stranger.post("shares", share, headers={**jar, "Origin": "https://fray.example.org"})
        server.stranger.post("shares", share, 403, headers={**jar, "Origin": "https://other.example.org"})
        server.stranger.post("shares", share, 403, headers={**jar, "Content-Type": "text/plain"})

    def test_over_plain_http_the_cookie_works_and_on_loopback_only_local_names_do(self):
        server = self.serve()
        reply = server.stranger.send("POST", "accounts", {"name": "Ada", "password": PASSWORD})
        self.assertNotIn("Secure", reply.headers["Set-Cookie"])
        server.stranger.get("health", headers={"Host": "localhost:8080"})
        server.stranger.get("health", status=403, headers={"Host": "127.0.0.1.example.org"})

    def test_neither_the_database_nor_the_log_holds_a_secret(self):
        server = self.serve({"log_requests": True})
        host = server.claim()
        secrets = [PASSWORD, host.token, host.post("host/keys", {"name": "k"})["key"],
                   host.post("host/invitations", {})["code"]]
        server.stop()
        kept = server.database.read_bytes() + server.log().encode()
        self.assertIn(b"create_key", kept)
        self.assertEqual([secret for secret in secrets if secret.encode() in kept], [])


class Host(Case):
    def test_the_hosts_link_works_once(self):
        server = self.serve()
        self.assertEqual(server.claim().get("me")["role"], "host")
        ada = server.register("Ada")
        ada.post("me/host", {"code": code_in(server.announced["host_link"])}, 403)
        server.crash()
        self.assertIsNone(server.announced["host_link"])

    def test_host_link_lets_a_host_back_in_while_the_server_runs(self):
        server = self.serve(clock=None)
        server.claim()
        ada = server.register("Ada")

        def new_code():
            link = json.loads(self.fray(server.folder, "host-link", "--json"))["host_link"]
            self.assertTrue(link.startswith(server.announced["url"]))
            return code_in(link)

        reset = {"code": new_code(), "password": "battery staple"}
        server.stranger.post("resets", {**reset, "name": "Ada"}, 400)
        server.stranger.post("resets", {**reset, "name": "hilda"})
        log_in(server, "Hilda", "battery staple")
        self.assertEqual(ada.post("me/host", {"code": new_code()})["role"], "host")

    def test_a_public_server_is_by_invitation_until_the_host_opens_it(self):
        server = self.serve(None, "--url", "http://fray.example.org:8080")
        host = server.claim()

        def refused(**keys):
            return server.stranger.post("accounts", {"name": "Eve", "password": PASSWORD, **keys}, 403)["field"]

        self.assertEqual(refused(), "code")
        twice, withdrawn, old = (host.post("host/invitations", terms) for terms in ({"uses": 2}, {}, {"days": 1}))
        self.assertEqual(twice["link"], f"http://fray.example.org:8080/#invitation={twice['code']}")
        host.delete(f"host/invitations/{withdrawn['id']}")
        server.pass_time(86400)
        self.assertEqual([row["id"] for row in host.get("host/invitations")["invitations"]], [twice["id"]])
        server.stranger.post("resets", {"code": twice["code"], "password": PASSWORD, "name": "Hilda"}, 403)
        for name in "Ada", "Bob":
            self.assertEqual(server.register(name, code=twice["code"]).get("me")["role"], "player")
        for link in twice, withdrawn, old:
            refused(code=link["code"])
        host.put("host/registration", {"registration": "open"})
        server.register("Eve")

    def test_a_ban_and_a_reset_are_on_the_record(self):
        server = self.serve()
        host, ada = server.claim(), server.register("Ada")
        path = f"host/accounts/{ada.account['id']}"
        host.put(f"{path}/ban", {"banned": True})
        ada.get("me", status=401)
        log_in(server, "Ada", status=403)
        host.put(f"{path}/ban", {"banned": False})
        reset = {"code": host.post(f"{path}/reset")["code"], "password": "battery staple"}
        ada = Client(server, server.stranger.post("resets", reset)["token"])
        server.stranger.post("resets", reset, 403)
        self.assertEqual([record["action"] for record in ada.get("records")["records"]],
                         ["create_reset", "set_ban", "set_ban", "claim_host"])
        host.put(f"host/accounts/{host.account['id']}/ban", {"banned": True}, 409)

    def test_an_api_key_works_until_it_is_revoked(self):
        server = self.serve()
        made = server.claim().post("host/keys", {"name": "backend"})
        backend = Client(server, made["key"])
        self.assertEqual(backend.get("me")["role"], "backend")
        server.host.delete(f"host/keys/{server.host.account['id']}", status=404)
        server.host.delete(f"host/keys/{made['id']}")
        backend.get("me", status=401)
