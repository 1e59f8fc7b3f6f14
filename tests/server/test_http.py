"""The server as an HTTP server: its limits, its headers, its metrics and its page."""
import gzip
import json
import re
import select

from hosting import ROOT, Case, Stream, openapi, wait_for

HEALTH = b"GET /api/v1/health HTTP/1.1\r\nHost: localhost\r\n\r\n"


class Limits(Case):
    def test_what_is_too_large_is_refused_by_the_limits_name(self):
        server = self.serve({"limits": {"body_bytes": 4096, "header_bytes": 2048}})
        self.assertIn("body_bytes", server.stranger.post("sessions", b" " * 4097, 413)["detail"])
        self.assertIn("header_bytes", server.stranger.get("health", status=431, headers={"Pad": "x" * 2048})["detail"])
        self.assertIn("body_bytes", server.stranger.post("sessions", b" " * 10 ** 7, 413)["detail"])
        self.assertIn("header_bytes", server.stranger.get("health", status=400, headers={"Pad": "x" * 5000})["detail"])
        server.stranger.get("health")

    def test_what_cannot_be_read_is_a_problem_too_and_the_replies_before_it_are_whole(self):
        server = self.serve()
        post = b"POST /api/v1/sessions HTTP/1.1\r\nContent-Length: 2000000\r\n\r\n" + b" " * 2000000
        for text, status in (b"GET\r\n\r\n", 400), (post, 413):
            with server.connect() as connection, connection.makefile("rb") as replies:
                connection.sendall(HEALTH + text)
                _, health, refusal = replies.read().split(b"HTTP/1.1 ", 2)
            head, body = refusal.split(b"\r\n\r\n")
            self.assertRegex(health, rb"(?s)^200 .*}$")
            self.assertRegex(head, rb"^%d .*\r\nContent-Type: application/problem\+json" % status)
            self.assertEqual(json.loads(body)["status"], status)

    def test_a_slow_client_is_dropped_and_one_that_waited_takes_its_place(self):
        server = self.serve({"limits": {"connections": 1, "idle_seconds": 1}})
        with server.connect() as slow, server.connect() as waiting:
            slow.sendall(HEALTH[:-4])
            waiting.sendall(HEALTH)
            self.assertTrue(waiting.recv(100).startswith(b"HTTP/1.1 200"))
            self.assertEqual(select.select([slow], [], [], 0)[0], [slow])
            self.assertEqual(slow.recv(100), b"")

    def test_a_stream_outlasts_the_idle_time_and_a_dropped_one_is_freed(self):
        server = self.serve({"limits": {"idle_seconds": 1, "streams_per_account": 2}})
        ada = server.register("Ada")
        with Stream(ada) as stream, Stream(ada), Stream(ada) as third, server.connect() as idle:
            self.assertEqual(third.response.status, 429)
            self.assertEqual(idle.recv(100), b"")
            ada.post("games", {"example": "orders"})
            self.assertEqual(stream.next()["event"], "game")
            self.assertEqual(server.metric("fray_streams"), 2)
        wait_for(lambda: server.metric("fray_streams") == 0)

    def test_a_client_that_hangs_up_or_talks_nonsense_harms_nothing(self):
        server = self.serve()
        login = b'{"name": "Ada", "password": "correct horse"}'
        for text in [b"\x00\xff\r\n\r\n", b"GET\r\n\r\n", b"GET /%zz?%=&& HTTP/1.1\r\n\r\n",
                     b"OPTIONS * HTTP/1.1\r\n\r\n",
                     b"CONNECT a:1 HTTP/1.1\r\n\r\n", b"GET /api/v1/shares/%00 HTTP/1.0\r\n\r\n", HEALTH * 50,
                     b"POST /api/v1/accounts HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s" % (len(login), login)]:
            with server.connect() as connection:
                connection.sendall(text)
        wait_for(lambda: server.metric("fray_connections") == 1)

    def test_requests_are_limited_for_each_account(self):
        server = self.serve({"limits": {"requests_per_minute": 2}})
        ada = server.register("Ada")
        self.assertEqual([ada.send("GET", "me").status for _ in range(3)], [200, 200, 429])

    def test_only_behind_a_proxy_does_a_header_give_the_address(self):
        for proxy, statuses in (False, [201, 429, 429]), (True, [201, 201, 429]):
            stranger = self.serve({"proxy": proxy, "limits": {"accounts_per_minute": 1}}).stranger
            self.assertEqual([stranger.send("POST", "accounts", {"name": seen, "password": "correct horse"},
                                            headers={"X-Forwarded-For": seen}).status
                              for seen in ("192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1")], statuses)


class Surface(Case):
    def test_what_is_no_route_is_a_problem(self):
        stranger = self.serve().stranger
        for path in "nothing", "/fray.db", "/../fray.db", "/assets/", "health/":
            self.assertEqual(stranger.get(path, status=404)["status"], 404)
        self.assertEqual(stranger.send("PATCH", "host/keys").headers["Allow"], "GET, POST")

    def test_a_wrong_parameter_is_named(self):
        ada = self.serve().register("Ada")
        for path, field in ("events?after=soon", "after"), ("events?since=1", "since"), ("games/one", "id"):
            self.assertEqual(ada.get(path, status=400)["field"], field)

    def test_the_front_page_is_the_client_or_says_what_to_install(self):
        stranger = self.serve().stranger
        page = stranger.send("GET", "/")
        self.assertIn("default-src 'self'", page.headers["Content-Security-Policy"])
        self.assertNotIn("unsafe", page.headers["Content-Security-Policy"])
        if page.media == "text/plain":
            self.assertIn(b"apt-get install nodejs npm", page.body)
            return
        script = re.search(r'src="\.(/assets/.+?)"', page.body.decode())[1]
        packed = stranger.send("GET", script, headers={"Accept-Encoding": "br, gzip"})
        self.assertEqual(gzip.decompress(packed.body), stranger.get(script))
        self.assertIn("immutable", packed.headers["Cache-Control"])

    def test_metrics_are_in_prometheus_format(self):
        server = self.serve()
        server.stranger.get("me", status=401)
        lines = server.stranger.get("/metrics").decode().splitlines()
        self.assertIn('fray_requests_total{route="get_me",status="4xx"} 1', lines)
        for line in lines:
            self.assertRegex(line, r'^(# (HELP|TYPE) \w+ .+|\w+({(\w+="[^"]*",?)+})? [-+.e\d]+)$')

    def test_the_document_is_the_one_served_and_every_reference_in_it_resolves(self):
        served = self.serve().stranger.send("GET", "openapi.json")
        self.assertEqual(served.body, openapi())
        named = set(re.findall(r'"\$ref":"#/components/schemas/(.*?)"', served.bytes.decode()))
        self.assertEqual(len(re.findall(r'"\$ref":"(?!#/components/schemas/)', served.bytes.decode())), 0)
        self.assertEqual(named - set(openapi()["components"]["schemas"]), set())

    def test_the_manual_lists_every_route(self):
        manual = (ROOT / "docs/http.md").read_text(encoding="utf-8")
        for path in openapi()["paths"]:
            short = re.sub(r"^/views/.*", "/views/{view}", path.removeprefix("/api/v1"))
            self.assertTrue(f" {short}`" in manual, short)
