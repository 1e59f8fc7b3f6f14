"""Runs the real `fray serve` on loopback, and holds every reply to the server's own OpenAPI document."""
import functools
import http.client
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
import unittest
import uuid
from contextlib import closing
from pathlib import Path

import jsonschema

ROOT = Path(__file__).parents[2]
FRAY = os.environ["FRAY"]
V1 = "/api/v1"
PASSWORD = "correct horse"
MONDAY_NOON = "2027-03-22T12:00:00Z"
PATIENCE = 60
SEED = "8311472906518237"
QUICK = {"seed": SEED, "bot_effort": 0,
         "limits": {"password_kib": 8, "accounts_per_minute": 10000, "requests_per_minute": 10 ** 7}}


@functools.cache
def openapi():
    return json.loads(subprocess.check_output([FRAY, "serve", "--openapi"]))


def closed(schema):
    """A reply may hold no key that the document does not list."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: closed(value) for key, value in schema.items()}
    is_whole = "properties" in schema and (schema.get("type") == "object" or isinstance(schema.get("title"), str))
    return {"additionalProperties": False, **schema} if is_whole else schema


@functools.cache
def components():
    return closed(openapi()["components"])


@functools.cache
def validator(method, template, status, media, view):
    responses = openapi()["paths"][template][method]["responses"]
    schema = responses["default" if status >= 400 else str(status)]["content"][media]["schema"]
    if view and status < 400:
        schema = components()["schemas"]["Views"]["properties"][view]
    return jsonschema.Draft202012Validator({**schema, "components": components()})


@functools.cache
def template_of(method, path):
    fitting = [template for template, operations in openapi()["paths"].items()
               if method in operations and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path)]
    return min(fitting, key=lambda template: template.count("{"), default=None)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


class Reply:
    def __init__(self, response):
        self.status, self.headers, self.bytes = response.status, response.headers, response.read()
        self.media = response.headers.get_content_type()
        self.body = json.loads(self.bytes) if self.media.endswith("json") and self.bytes else self.bytes


class Client:
    """Its methods give a reply's body, and fail unless it has the `status` that is expected: by default, success."""

    def __init__(self, server, token=None, account=None):
        self.server, self.token, self.account = server, token, account or {}
        self.player = self.account.get("player")

    def send(self, method, path, body=None, key=None, headers=None):
        path = path if path.startswith("/") else f"{V1}/{path}"
        headers = {"Content-Type": "application/json", "Idempotency-Key": key or uuid.uuid4().hex,
                   "Authorization": self.token and f"Bearer {self.token}", **(headers or {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body if body is None or isinstance(body, bytes) else json.dumps(body),
                               {name: value for name, value in headers.items() if value})
            reply = Reply(connection.getresponse())
        finally:
            connection.close()
        template = template_of(method.lower(), path.split("?")[0])
        if template and self.server.checks_replies and reply.media.endswith("json"):
            view = "".join(re.findall(r"/views/(\w+)", path))
            errors = validator(method.lower(), template, reply.status, reply.media, view).iter_errors(reply.body)
            misfit = jsonschema.exceptions.best_match(errors)
            assert not misfit, f"{path}: {list(misfit.absolute_path)}: {misfit.message[:300]}"
        return reply

    def ask(self, method, path, body=None, status=None, **options):
        reply = self.send(method, path, body, **options)
        assert reply.status == status if status else reply.status < 300, (method, path, reply.status, reply.body)
        return reply.body

    get = functools.partialmethod(ask, "GET")
    post = functools.partialmethod(ask, "POST")
    put = functools.partialmethod(ask, "PUT")
    delete = functools.partialmethod(ask, "DELETE")

    def command(self, command, status=None, key=None, **keys):
        return self.post("commands", {"command": command, **keys}, status, key=key)

    def view(self, view, **keys):
        query = "&".join(f"{key}={json.dumps(value, separators=(',', ':'))}" for key, value in keys.items())
        return self.get(f"views/{view}?{query}")

    def events(self, after=0):
        page = self.get(f"events?after={after}")
        return page["events"] + (self.events(page["last"]) if page["more"] else [])

    def news(self, kind):
        return [event["news"] for event in self.events() if event["event"] == "news" and event["news"]["event"] == kind]

    def turn(self):
        return self.get("world")["status"]["turn"]


class Stream:
    def __init__(self, client, after=0, headers=None):
        self.connection = http.client.HTTPConnection("127.0.0.1", client.server.port, timeout=PATIENCE)
        self.connection.request("GET", f"{V1}/events?after={after}", headers={
            "Accept": "text/event-stream", "Authorization": f"Bearer {client.token}", **(headers or {})})
        self.response = self.connection.getresponse()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def next(self):
        """None once the server has ended it."""
        for line in self.response:
            if line.startswith(b"data: "):
                return json.loads(line[6:])
        return None


class Server:
    def __init__(self, folder, config=None, flags=(), clock=MONDAY_NOON):
        config = {**QUICK, **(config or {}), "limits": {**QUICK["limits"], **(config or {}).get("limits", {})}}
        self.folder, self.database, self.checks_replies = folder, folder / "fray.db", True
        self.config = "server.json"
        (folder / self.config).write_text(json.dumps(config))
        self.flags = [*flags, *(["--clock", clock] if clock else [])]
        self.stranger, self.process, self.host = Client(self), None, None

    def start(self, *flags, **options):
        with open(self.folder / "log", "a") as log:
            self.process = subprocess.Popen(
                [FRAY, "serve", "--port", "0", "--json", "--config", self.config, *(flags or self.flags)],
                cwd=self.folder, stdout=subprocess.PIPE, stderr=log, **options)
        with self.process.stdout as output:
            line = output.readline()
        assert line, self.log()
        self.announced = json.loads(line)
        self.port = self.announced["port"]
        return self

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait(PATIENCE) == 0, self.log()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def crash(self):
        self.kill()
        self.start()

    def log(self):
        return (self.folder / "log").read_text()

    def errors(self):
        return [line for line in self.log().splitlines() if '"level":"info"' not in line]

    def register(self, name, **keys):
        session = self.stranger.post("accounts", {"name": name, "password": PASSWORD, **keys})
        return Client(self, session["token"], session)

    def claim(self, name="Hilda"):
        self.host = self.register(name, code=code_in(self.announced["host_link"]))
        return self.host

    def pass_time(self, seconds):
        self.host.post("host/clock", {"seconds": seconds})

    def metric(self, name):
        return float(re.search(rf"^{name} (.+)$", self.stranger.get("/metrics").decode(), re.MULTILINE)[1])

    def sql(self, statement):
        return sql(self.database, statement)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)


def code_in(link):
    return link.split("=")[-1]


class Case(unittest.TestCase):
    """Each server must stop cleanly at the end, with no error in its log unless the test `expects_errors`."""
    expects_errors = False

    def new_folder(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def serve(self, config=None, *flags, folder=None, **options):
        server = Server(folder or self.new_folder(), config, flags, **options).start()
        self.addCleanup(self.conclude, server)
        return server

    def conclude(self, server):
        if server.process.poll() is None:
            server.stop()
        self.assertIn(server.process.returncode, (0, -signal.SIGKILL), server.log())
        if not self.expects_errors:
            self.assertEqual(server.errors(), [])

    def fray(self, folder, *arguments, status=0):
        done = subprocess.run([FRAY, *map(str, arguments)], cwd=folder, capture_output=True, text=True,
                              timeout=PATIENCE)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout
