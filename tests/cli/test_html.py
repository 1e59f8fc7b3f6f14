"""--html, as far as it can be judged without a browser. web/tests looks at the pages."""
import json
import re
import subprocess

from harness import FRAY, Case, clash


class Html(Case):
    def test_it_never_writes_over_what_the_command_reads_or_writes(self):
        before = self.read("clash.yaml")
        for words in (["--html", "./clash.yaml"], ["--html", "-"], ["--html", "out", "--replay", "out"]):
            self.assertIn("a file of its own", self.refusal("battle", "clash.yaml", *words))
        self.assertEqual(self.read("clash.yaml"), before)

    def test_the_page_holds_the_reply_or_the_build_says_what_it_lacks(self):
        name = self.write("odd.json", clash([{"id": "</script><!--", "type": "lancer", "figures": 5}],
                                            [{"type": "archer", "figures": 9}]))
        words = ["odds", name, "--seed=1", "--trials=10"]
        done = subprocess.run([FRAY, *words, "--html=odds.html"], cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            self.assertEqual((done.returncode, done.stdout), (3, ""))
            self.assertIn("apt-get install nodejs npm", done.stderr)
            self.assertFalse((self.folder / "odds.html").exists())
        else:
            held = re.search(r'<script id="report"[^>]*>([^<]*)</script>', self.read("odds.html"))
            self.assertEqual(json.loads(held[1])["reply"], self.json(*words))
