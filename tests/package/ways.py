"""What the Python binding does beyond passing JSON on. It runs where the wheel is installed."""
import pickle
import threading
import unittest
from pathlib import Path

from fray import Fray, FrayError

SCENARIO = Fray().call("new", example="clash")


class Ways(unittest.TestCase):
    def test_a_seed_may_be_any_unsigned_64_bit_int(self):
        self.assertEqual(Fray().battle(SCENARIO, seed=2**64 - 1)["seed"], "18446744073709551615")
        with self.assertRaises(FrayError) as raised:
            Fray().battle(SCENARIO, seed=2**64)
        self.assertEqual(raised.exception.path, "seed")

    def test_files_are_read_only_when_allowed(self):
        path = Path("fight.yaml")
        path.write_text(Fray().call("new", example="clash", format="yaml")["text"], encoding="utf-8")
        self.assertEqual(Fray(allow_files=True).call("battle", file=path), Fray().battle(SCENARIO))
        self.assertRaises(FrayError, Fray().call, "battle", file=path)

    def test_an_error_crosses_between_processes(self):
        with self.assertRaises(FrayError) as raised:
            Fray().load_pack("mine", "\nextends: anceint")
        copy = pickle.loads(pickle.dumps(raised.exception))
        self.assertEqual((str(copy), copy.line), (str(raised.exception), 2))
        self.assertIn('2:10: unknown pack "anceint"', str(copy))

    def test_another_thread_cancels_a_call(self):
        fray, ended = Fray(), threading.Event()

        def keep_cancelling():
            while not ended.wait(0.01):
                fray.cancel()

        threading.Thread(target=keep_cancelling).start()
        self.addCleanup(ended.set)
        try:
            self.assertTrue(fray.odds(SCENARIO, trials=10**12)["cancelled"])
        except FrayError as error:
            self.assertEqual(error.status, "cancelled")

    def test_a_closed_engine_refuses_calls(self):
        with Fray() as fray:
            pass
        fray.close()
        fray.cancel()
        self.assertRaisesRegex(ValueError, "closed", fray.call, "version")
