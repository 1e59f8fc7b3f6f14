"""Loads `fray serve` on loopback, with 1,000 event streams open. See docs/hosting.md.

The database is under build/, so that its commits reach a real disk.
"""
import asyncio
import itertools
import json
import multiprocessing
import resource
import selectors
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

from clashes import soldiers

BUILD = Path(__file__).resolve().parent.parent / "build"
STREAMS, PLAYERS, SENDERS, SECONDS = 1000, 20, 200, 5
CONFIG = {"realm": {"start_gold": 10**9, "last_turn": 0},
          "limits": {"password_kib": 8, "accounts_per_minute": 10**6, "requests_per_minute": 10**9}}
KEYS = itertools.count()

Judge = Callable[[str, str, bool], bool]


class Server:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        (self.folder / "server.json").write_text(json.dumps(CONFIG))
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen([str(BUILD / "fray"), "serve", "--port=0", "--json", "--config=server.json"],
                                        cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.process.stdout
        with self.process.stdout as output:
            self.announced = json.loads(output.readline())

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def seconds_to_restart(self) -> float:
        """From kill -9 until it is listening again: the least of five."""
        def once() -> float:
            self.kill()
            began = time.perf_counter()
            self.start()
            return time.perf_counter() - began
        return min(once() for _ in range(5))

    def peak_mib(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


class Client:
    """One connection, which it keeps."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, token: str) -> None:
        self.reader, self.writer, self.token = reader, writer, token

    async def fetch(self, method: str, path: str, body: object = None) -> bytes:
        text = "" if body is None else json.dumps(body)
        self.writer.write(f"{method} /api/v1/{path} HTTP/1.1\r\nAuthorization: Bearer {self.token}\r\n"
                          f"Idempotency-Key: {next(KEYS)}\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 20"), (path, reply)
        return reply

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(await self.fetch(method, path, body))


def follow(port: int, tokens: list[str], opened: Event) -> None:
    """Reads every stream, in a process of its own so that it delays no measured request. It ends if one is dropped."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    selector = selectors.DefaultSelector()
    for token in tokens:
        stream = socket.create_connection(("127.0.0.1", port))
        stream.sendall(f"GET /api/v1/events?after={2**62} HTTP/1.1\r\nAuthorization: Bearer {token}\r\n"
                       "Accept: text/event-stream\r\n\r\n".encode())
        assert stream.recv(1 << 16).startswith(b"HTTP/1.1 200")
        selector.register(stream, selectors.EVENT_READ, stream)
    opened.set()
    while all(key.data.recv(1 << 16) for key, _ in selector.select()):
        pass


async def connect(server: Server, token: str = "") -> Client:
    return Client(*await asyncio.open_connection("127.0.0.1", server.announced["port"]), token)


async def populate(server: Server, accounts: int) -> list[str]:
    """Fills the default world: 20 people, each with a guild, and its 12 bots. Returns the tokens, the host's first."""
    client, tokens = await connect(server), []
    for number in range(accounts):
        code = {} if number else {"code": server.announced["host_link"].split("=")[1]}
        account = {"name": f"Player {number}", "password": "correct horse", **code}
        tokens.append((await client.ask("POST", "accounts", account))["token"])
    for client.token in reversed(tokens[:PLAYERS]):
        await client.fetch("PUT", "world/membership", {})
    await client.fetch("POST", "host/world", {"bots": 12})
    for number, client.token in enumerate(tokens[:PLAYERS]):
        await client.fetch("POST", "commands", {"command": "found", "guild": f"guild{number}"})
    return tokens


async def run_turn(host: Client) -> int:
    turn: int = (await host.ask("GET", "world"))["status"]["turn"]
    await host.fetch("POST", "host/turn", {"turn": turn})
    while (await host.ask("GET", "world"))["status"]["turn"] == turn:
        await asyncio.sleep(0.01)
    return turn + 1


async def repeat(action: Callable[[], Awaitable[object]], pause: float = 0) -> list[float]:
    """How long it took each time."""
    seconds, end = [], time.perf_counter() + SECONDS
    while (began := time.perf_counter()) < end:
        await action()
        seconds.append(time.perf_counter() - began)
        await asyncio.sleep(pause)
    return seconds


async def commands_a_second(server: Server, tokens: list[str]) -> float:
    async def pay_in(token: str) -> int:
        client = await connect(server, token)
        return len(await repeat(lambda: client.fetch("POST", "commands", {"command": "deposit", "amount": 1})))

    began = time.perf_counter()
    counts: list[int] = await asyncio.gather(*(pay_in(tokens[number % PLAYERS]) for number in range(SENDERS)))
    return sum(counts) / (time.perf_counter() - began)


async def view_seconds(server: Server, tokens: list[str]) -> tuple[list[float], int, int]:
    """With the turns and the forecasts that ran meanwhile, each back to back."""
    host, viewer, forecaster = [await connect(server, token) for token in tokens[:3]]
    views = itertools.cycle(["views/home", "views/map"])
    seconds, turns, forecasts = await asyncio.gather(
        repeat(lambda: viewer.fetch("GET", next(views)), 0.002), repeat(lambda: run_turn(host)),
        repeat(lambda: forecaster.fetch("POST", "odds", {**soldiers(1_000_000), "trials": 20})))
    return seconds, len(turns), len(forecasts)


async def load(server: Server, judge: Judge) -> bool:
    tokens = await populate(server, STREAMS)
    host = await connect(server, tokens[0])
    while await run_turn(host) < 50:
        pass
    opened = multiprocessing.Event()
    follower = multiprocessing.Process(target=follow, args=(server.announced["port"], tokens, opened), daemon=True)
    follower.start()
    assert opened.wait(60)
    rate = await commands_a_second(server, tokens)
    seconds, turns, forecasts = await view_seconds(server, tokens)
    assert follower.is_alive(), "a stream was dropped"
    follower.kill()
    median, slow = (statistics.quantiles(seconds, n=100)[place] * 1000 for place in (49, 98))
    return all([judge("2,000 durable commands a second", f"{rate:,.0f}", rate >= 2000),
                judge("the 99th percentile of a view is under 50 ms",
                      f"{slow:.1f} ms, median {median:.1f}, during {turns} turns and {forecasts} forecasts", slow < 50),
                judge("the server takes under 300 MiB", f"{server.peak_mib():.0f} MiB", server.peak_mib() < 300)])


async def age(server: Server, judge: Judge) -> bool:
    """The first turns fill the map, so the world is compared with itself once it has grown."""
    token, seconds = (await populate(server, PLAYERS))[0], {}
    for turn in 100, 400:
        host = await connect(server, token)
        while await run_turn(host) < turn:
            pass
        seconds[turn] = server.seconds_to_restart()
    return judge("a restart at turn 400 takes at most a quarter longer than at turn 100",
                 f"{seconds[400] * 1000:.0f} ms against {seconds[100] * 1000:.0f}", seconds[400] <= 1.25 * seconds[100])


def measure(judge: Judge) -> bool:
    verdicts = []
    for part in load, age:
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            server = Server(folder)
            try:
                verdicts.append(asyncio.run(part(server, judge)))
            finally:
                server.kill()
    return all(verdicts)
