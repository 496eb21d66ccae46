"""What the server answers and refuses, without a browser."""
import json
import re
import unittest
from pathlib import Path

from serving import SCENARIO, ServingTest


class Requests(ServingTest):
    def setUp(self):
        super().setUp()
        self.serve(SCENARIO)

    def test_the_page_agrees_with_run_on_the_same_trials(self):
        text = SCENARIO.replace("100 EUR/month", "80 to 190 EUR/month")
        self.file.write_text(text)
        run = json.loads(self.tco("run", self.file, "--trials", "500", "--format", "json").stdout)
        page = self.ask("answer", text=text, trials=500)
        self.assertEqual({card["name"]: card["mean"] for card in page["options"]},
                         {name: option["total"]["mean"] for name, option in run["options"].items()})

    def test_a_slider_is_marked_where_the_answer_flips(self):
        sliders = self.ask("inputs", text=SCENARIO, trials=64)["sliders"]
        flips = {slider["path"]: slider["flip"]["number"] for slider in sliders}
        self.assertAlmostEqual(flips["options.pod.rate"], 125, delta=1)
        self.assertAlmostEqual(flips["options.rig.purchase"], 2400, delta=20)

    def test_a_typed_figure_keeps_what_it_leaves_out_of_the_unit(self):
        for typed, written in [("150", "150 EUR/month"), ("€150", '"€150/month"'), ("$150", '"$150/month"'),
                               ("90 to 110", "90 to 110 EUR/month"), ("2 EUR/h", "2 EUR/h")]:
            edited = self.ask("edit", text=SCENARIO, change={"path": "options.pod.rate", "value": typed})
            self.assertEqual(edited["text"], SCENARIO.replace("100 EUR/month", written))

    def test_an_option_that_is_needed_says_so(self):
        text = SCENARIO.replace("kind: on-prem", "kind: on-prem\n    jobs_on: pod")
        self.assertIn("switch it off instead", self.refusal("edit", text=text, action="remove", option="pod"))

    def test_no_api_is_offered_without_traffic(self):
        self.assertEqual(self.ask("offers", text=SCENARIO, query="claude")["offers"], [])

    def test_a_chosen_file_is_decoded_as_the_command_line_does(self):
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            saved = "name: España\r\nrate: 5 €\r\n".encode(encoding).hex()
            self.assertEqual(self.ask("decode", name="a.yaml", hex=saved)["text"], "name: España\nrate: 5 €\n")
        self.assertIn("`hex`", self.refusal("decode", name="a.yaml", hex="zz"))

    def test_only_its_own_page_is_answered(self):
        for status, headers in [(200, {"Host": f"localhost:{self.port}"}), (403, {"Host": "example.org"}),
                                (403, {"Origin": "http://example.org"}), (403, {"Origin": "null"}),
                                (401, {"X-Token": ""}), (401, {"X-Token": self.token[:-1]})]:
            self.assertEqual(self.post("disk", {} if status == 200 else None, headers)[0], status, headers)

    def test_limits_are_refused_by_name(self):
        status, answer = self.post("answer", None, {"Content-Length": str(9 << 20)})
        self.assertEqual(status, 413)
        self.assertIn("8 MiB", answer["errors"][0]["message"])
        self.assertIn("trials at most", self.refusal("answer", text=SCENARIO + "simulation: {trials: 2000000}\n"))
        self.assertIn("`text`", self.refusal("answer"))

    def test_nothing_outside_the_folder_is_read(self):
        outside = self.home / "outside.yaml"
        outside.write_text(SCENARIO)
        (self.folder / "up").symlink_to(self.home)
        for path in ["../outside.yaml", outside, "up/outside.yaml", "../missing.yaml"]:
            for text in [f"extends: {path}\n", f"{SCENARIO}catalogue: {path}\n",
                         f"{SCENARIO}workload: {{model: {Path(path).with_name('config.json')}}}\n"]:
                self.assertIn("outside the scenario's folder", self.refusal("answer", text=text), text)
        (self.folder / "base.yaml").write_text(SCENARIO)
        self.assertEqual(len(self.ask("answer", text="extends: base.yaml\n", trials=16)["options"]), 2)

    def test_a_save_replaces_only_what_the_page_has_read(self):
        stamp = self.ask("disk")["stamp"]
        self.file.write_text(SCENARIO + "# Theirs.\n")
        self.assertFalse(self.ask("save", name="plan.yaml", text="ours", stamp=stamp)["is_saved"])
        (self.folder / "other.yaml").write_text("other")
        self.assertIn("already", self.refusal("save", name="other.yaml", text="ours", stamp=""))
        for name in ["../new.yaml", str(self.home / "new.yaml"), ".new.yaml", "new.sh"]:
            self.assertIn("no name", self.refusal("save", name=name, text="ours", stamp=""))
        self.assertEqual({file.name: file.read_text() for file in self.home.rglob("*") if file.is_file()},
                         {"plan.yaml": SCENARIO + "# Theirs.\n", "other.yaml": "other"})

    def test_a_save_keeps_the_line_ends_of_windows(self):
        self.file.write_bytes(SCENARIO.replace("\n", "\r\n").encode())
        disk = self.ask("disk")
        self.ask("save", name="plan.yaml", text=disk["text"] + "# More.\n", stamp=disk["stamp"])
        self.assertEqual(self.file.read_bytes(), (SCENARIO + "# More.\n").replace("\n", "\r\n").encode())

    def test_a_taken_port_is_named(self):
        self.assertIn("--port 0", self.tco("serve", "--port", str(self.port), "--no-open").stderr)


class Edits(ServingTest):
    def test_no_comment_is_lost(self):
        self.serve()
        before = text = (Path(__file__).parents[1] / "faults/comments.yaml").read_text()
        for path in ["workload.traffic.chat.requests", "options.box.purchase", "options.box.electricity",
                     "options.box.resale"]:
            text = self.ask("edit", text=text, change={"path": path, "value": "7"})["text"]
        self.assertCountEqual(re.findall("#.*", text), re.findall("#.*", before))

    def test_an_offer_joins_any_example_at_its_own_tariff(self):
        self.serve()
        for example in self.ask("session")["examples"]:
            for offer in self.ask("offers", text=example["text"], query="buy 2x 3090")["offers"][:1]:
                self.assertIn("rtx3090", self.ask("edit", text=example["text"], offer=offer["id"])["text"])
        text = SCENARIO.replace("2026-01-01", "2026-11-01").replace(
            "    kind: on-prem\n", "    kind: on-prem\n    power: 300 W\n    electricity: 0.123 EUR/kWh\n")
        offer = self.ask("offers", text=text, query="buy 3090")["offers"][0]["id"]
        self.assertEqual(self.ask("edit", text=text, offer=offer)["text"].count("electricity: 0.123 EUR/kWh"), 2)


if __name__ == "__main__":
    unittest.main()
