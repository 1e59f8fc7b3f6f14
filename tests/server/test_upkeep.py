"""What a host does at the command line: config, start, backup and restore; and a full disk."""
import json
import resource
import subprocess

from hosting import FRAY, PASSWORD, Case, Server, sql


class Starting(Case):
    def test_it_starts_with_no_set_up_and_says_where_to_go(self):
        folder = self.new_folder()
        with subprocess.Popen([FRAY, "serve", "--port", "0"], cwd=folder, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True) as process:
            first = process.stdout.readline()
            process.terminate()
            self.assertRegex(first + process.stdout.read(), r"(?s)serving at (http://127.0.0.1:\d+)\..*\1/#host=\w{48}")
        self.assertEqual(process.returncode, 0)
        self.assertEqual([(path.name, path.stat().st_mode & 0o777) for path in folder.iterdir()], [("fray.db", 0o600)])

    def test_the_example_config_and_one_as_people_type_it_are_read(self):
        folder = self.new_folder()
        typed = '\ufeffName: Our World\r\nMove-Seconds: "30"\r\nREALM: false\r\nlimits: {Idle Seconds: 30.0}\r\n'
        for text, name, realm in (self.fray(folder, "new", "server"), "Fray", True), (typed, "Our World", False):
            server = Server(self.new_folder())
            (server.folder / "typed.yaml").write_bytes(text.encode())
            server.config = "typed.yaml"
            self.assertIn("a server config", self.fray(server.folder, "check", "typed.yaml"))
            about = server.start().stranger.get("server")
            server.stop()
            self.assertEqual((about["name"], about["realm"]), (name, realm))

    def test_every_error_in_a_config_is_given_with_its_line(self):
        folder = self.new_folder()
        (folder / "c.yaml").write_text("name: Ours\nmove_secnds: 3\nlimits: {connections: 0}\nrules: arcan\n")
        errors = self.fray(folder, "serve", "--config", "c.yaml", status=2)
        for part in 'c.yaml:2:1: unknown key "move_secnds"', 'did you mean "move_seconds"', "c.yaml:3:", "c.yaml:4:":
            self.assertIn(part, errors)
        (folder / "c.yaml").write_text("wars: {zone: Europe/Zurik}")
        self.assertRegex(self.fray(folder, "serve", "--config", "c.yaml", status=2), "c.yaml:1:14: .*Europe/Zurich")
        self.assertFalse((folder / "fray.db").exists())

    def test_a_wrong_flag_is_named(self):
        folder = self.new_folder()
        for flag, value in [("--port", "http"), ("--port", "65536"), ("--url", "example.org"), ("--clock", "noon"),
                            ("--url", "https://example.org/fray")]:
            self.assertIn(flag, self.fray(folder, "serve", flag, value, status=2))
        self.assertIn("missing/fray.db: No such file", self.fray(folder, "serve", "--db", "missing/fray.db", status=2))
        self.assertIn("--port", self.fray(folder, "serve", "--port", self.serve().port, status=2))

    def test_a_second_server_on_one_file_is_refused(self):
        server = self.serve()
        self.assertIn("another server", self.fray(server.folder, "serve", "--port", 0, status=2))
        server.register("Ada")

    def test_a_file_that_is_not_this_releases_is_refused_and_left_alone(self):
        server = self.serve()
        server.stop()
        sql(server.database, "PRAGMA user_version = 99")
        sql(server.folder / "other.db", "CREATE TABLE notes (text)")
        (server.folder / "notes.txt").write_text("Buy milk. " * 100)
        for name, why in ("fray.db", "newer Fray"), ("other.db", "of Fray's"), ("notes.txt", "not a database"):
            before = (server.folder / name).read_bytes()
            self.assertIn(why, self.fray(server.folder, "serve", "--port", 0, "--db", name, status=2))
            self.assertEqual((server.folder / name).read_bytes(), before)


class Backups(Case):
    def test_a_copy_of_a_running_server_comes_back_and_what_it_replaces_is_kept(self):
        server = self.serve()
        ada = server.register("Ada")
        self.fray(server.folder, "backup", "it's monday.db")
        bob = server.register("Bob")
        self.assertIn("already", self.fray(server.folder, "backup", "it's monday.db", status=2))
        self.assertIn("another server", self.fray(server.folder, "restore", "it's monday.db", status=2))
        server.kill()
        kept = json.loads(self.fray(server.folder, "restore", "it's monday.db", "--json"))["replaced"]
        server.start()
        ada.get("me")
        bob.get("me", status=401)
        self.assertEqual(sql(server.folder / kept, "SELECT name FROM accounts"), [("Ada",), ("Bob",)])

    def test_a_damaged_copy_is_refused(self):
        server = self.serve()
        ada = server.register("Ada")
        server.stop()
        whole = server.database.read_bytes()
        (server.folder / "cut.db").write_bytes(whole[:len(whole) // 2])
        (server.folder / "empty.db").touch()
        for name in "cut.db", "empty.db", "missing.db":
            self.assertIn(name, self.fray(server.folder, "restore", name, status=2))
        self.assertIn("No such file", self.fray(server.folder, "backup", "out.db", "--db", "missing.db", status=2))
        server.start()
        ada.get("me")


class FullDisk(Case):
    """A limit on the size of the server's files stands for the disk's."""
    expects_errors = True

    def test_a_change_is_refused_and_nothing_is_damaged(self):
        server = self.serve()
        ada = server.register("Ada")
        path = f"games/{ada.post('games', {'example': 'orders'})['id']}"
        before = ada.get(path)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        server.stranger.post("accounts", {"name": "Bob", "password": PASSWORD}, 507)
        ada.post(f"{path}/orders", {"step": 0, "orders": []}, 507, key="k")
        self.assertEqual(ada.get(path), before)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        server.register("Bob")
        ada.post(f"{path}/orders", {"step": 0, "orders": []}, key="k")
        self.assertEqual(sql(server.database, "PRAGMA integrity_check"), [("ok",)])
