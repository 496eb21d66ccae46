"""The page loses no work, and shows only what it uses."""
import json
import random
import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

from paging import EXAMPLES, RATE, PageTest, main, needs_file, needs_server
from serving import SCENARIO


def fragment_of(data):
    return "#tco1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


class Trust(PageTest):
    def test_a_press_that_ends_the_typing_acts_on_the_new_value(self):
        self.open(SCENARIO)
        self.page.type("typed " + RATE, "150")
        self.page.click("pin")
        self.page.wait_for_text(".verdict", "Pinned: Buy. rig is the cheapest")
        self.wait_for_verdict("rig is the cheapest")
        self.assertNotIn("against", self.page.text(".cards"))
        self.page.type("typed " + RATE, "160")
        self.page.click("save")
        self.wait_for_verdict("840 EUR less")
        self.assertIn("160 EUR/month", self.saved_text())

    def test_a_held_key_is_one_step_that_can_be_redone(self):
        self.open(SCENARIO)
        self.page.value(self.page.control("slider " + RATE) + ".focus()")
        for kind in ["keyDown"] * 70 + ["keyUp"]:
            self.page.call("Input.dispatchKeyEvent", type=kind, key="ArrowRight", windowsVirtualKeyCode=39)
        self.page.control("undo")
        self.wait_for_verdict("rig is the cheapest")
        self.page.click("undo")
        self.wait_for_verdict("pod is the cheapest: 600 EUR less")
        self.page.click("redo")
        self.wait_for_verdict("rig is the cheapest")

    def test_spanish_figures_and_units_are_understood(self):
        self.open(SCENARIO)
        self.wait_for_verdict("600 EUR less")
        self.page.click("language")
        self.wait_for_verdict("futuros")
        self.enter(RATE, "1800,0 €/año")
        self.wait_for_verdict("rig es")

    def test_a_refusal_outlasts_the_answer_to_the_value_before(self):
        self.open(SCENARIO)
        self.enter(RATE, "50")
        self.enter("options.rig.purchase", "12 bananas")
        self.wait_for_verdict("1,800 EUR less")
        self.page.wait_for_text("aside", "The answer still uses 3000 EUR")
        self.assertEqual(self.page.value(self.page.control("typed options.rig.purchase") + ".value"), "12 bananas")

    def test_sliders_go_with_their_option_or_by_hand(self):
        self.open(SCENARIO + "  twin: {like: pod}\n")
        self.page.click("drop " + RATE)
        self.page.click("tab options")
        for name in ["rig", "pod"]:
            self.page.click("off " + name)
            self.page.control("on " + name)
        self.page.control("off twin")
        self.page.click("remove rig")
        self.page.click("tab decide")
        self.page.wait_for("!document.querySelector('[data-id=\"typed options.rig.purchase\"]')")
        self.assertEqual(self.page.text("aside > .problem"), "")

    def test_each_scenario_keeps_its_own_start(self):
        self.open(SCENARIO)
        self.enter(RATE, "50")
        self.wait_for_verdict("1,800 EUR less")
        self.page.click("new")
        self.page.click("example 0")
        self.page.wait_for("!document.querySelector('.verdict').innerText.includes('1,800 EUR less')")
        self.page.click("undo")
        self.wait_for_verdict("1,800 EUR less")
        self.page.click("reset")
        self.wait_for_verdict("600 EUR less")

    def test_an_old_tab_does_not_replace_a_later_edit(self):
        self.open(SCENARIO)
        self.wait_for_verdict("600 EUR less")
        old_tab = self.page.session
        self.page.new_tab()
        new_tab = self.page.session
        self.page.call("Page.navigate", url=self.address)
        self.enter(RATE, "50")
        self.wait_for_verdict("1,800 EUR less")
        for self.page.session in [new_tab, old_tab]:
            self.page.call("Page.navigate", url="about:blank")
        self.page.new_tab()
        self.page.call("Page.navigate", url=self.address)
        self.wait_for_verdict("1,800 EUR less")

    @needs_server
    def test_the_page_follows_a_file_that_is_extended(self):
        (self.folder / "base.yaml").write_text(SCENARIO)
        self.open("extends: base.yaml\n")
        self.wait_for_verdict("600 EUR less")
        (self.folder / "base.yaml").write_text(SCENARIO.replace("3000", "2000"))
        self.wait_for_verdict("rig is the cheapest: 400 EUR less")

    def test_a_report_of_unsaved_work_comes_with_the_file_that_it_names(self):
        self.open(SCENARIO)
        self.page.type("typed " + RATE, "150")
        self.page.click("downloads")
        self.page.click("download .html")
        self.assertIn("tco report decision.yaml", self.downloaded("decision.html").read_text())
        self.assertIn("150 EUR/month", self.downloaded("decision.yaml").read_text())

    def test_a_link_shows_what_it_reveals_and_gives_the_same_answer(self):
        self.open((EXAMPLES / "runpod-vs-4x3090.yaml").read_text() + "# A private note.\n")
        self.wait_for_verdict("futures")
        verdict = self.page.text(".verdict h1")
        self.page.click("share")
        self.page.wait_for_text("dialog pre", "runpod/")
        self.assertNotIn("private note", self.page.text("dialog pre"))
        self.page.click("make-link")
        link = self.page.value(self.page.control("link") + ".value")
        self.assertTrue(link.startswith("tco.html#tco1."))
        self.page.click("picture")
        self.assertTrue(self.downloaded("verdict.png").read_bytes().startswith(b"\x89PNG"))
        self.look("share")
        self.page.new_tab()
        self.page.call("Page.navigate", url=self.address + link.removeprefix("tco.html"))
        self.page.control("todays-prices")
        self.wait_for_verdict(verdict)
        self.look("link")
        self.page.click("todays-prices")
        self.wait_for_verdict("futures")

    def test_a_link_of_format_one_opens_at_its_own_prices(self):
        self.open()
        link = (Path(__file__).parent / "link-1.json").read_bytes()
        self.page.call("Page.navigate", url=self.address + fragment_of(link))
        # 24 months at the link's 110 EUR, against 3,000.
        self.wait_for_verdict("360 EUR less")

    def test_a_link_is_held_to_its_limits(self):
        self.open()
        (self.folder / "secret.yaml").write_text(SCENARIO)
        link = json.loads((Path(__file__).parent / "link-1.json").read_text())
        for fragment, words in [
                (fragment_of(b" " * 5_000_000), "too large"), ("#tco1.AAAA", "damaged"), ("#tco2.AAAA", "later"),
                (fragment_of(json.dumps({**link, "scenario": ["extends: secret.yaml"]}).encode()), "no file"),
                (fragment_of(json.dumps({**link, "scenario": link["scenario"] + [
                    "simulation: {trials: 900000}"]}).encode()), "at most")]:
            self.page.call("Page.navigate", url=self.address + fragment)
            self.page.wait_for_text("main > [role=alert]", words)

    @needs_file
    def test_the_file_may_make_no_request(self):
        self.serve()
        self.open()
        request = f"fetch('http://127.0.0.1:{self.port}/', {{mode: 'no-cors'}})"
        self.assertEqual(self.page.value(request + ".then(() => 'sent', () => 'refused')"), "refused")
        self.page.faults = []

    def test_after_random_actions_the_page_shows_what_its_text_says(self):
        self.open()
        chance = random.Random(27)
        for example in range(self.page.value("document.querySelectorAll('[data-id^=example]').length")):
            self.page.click(f"example {example}")
            for _ in range(2):
                self.wait_for_verdict("futures")
                self.act_at_random(chance)
                self.check_against_the_command_line()
            self.page.click("new")

    def act_at_random(self, chance):
        self.page.wait_for("!!document.querySelector('input[type=range]')")
        action = chance.choice(["slide", "slide", "off", "copy"])
        self.page.click("tab decide" if action == "slide" else "tab options")
        # It is picked and used at once, as the answer to the last action may still be drawing the list anew.
        controls = f"document.querySelectorAll('[data-id^={action}]')"
        use = "focus" if action == "slide" else "click"
        self.page.wait_for(f"({controls}[{chance.randrange(100)} % {controls}.length].{use}(), true)")
        if action == "slide":
            # The slider may leave the list meanwhile. Page Down would then scroll the page from under the next click.
            key = chance.choice([("ArrowRight", 39), ("ArrowLeft", 37)])
            for _ in range(3):
                self.page.press(*key)

    def check_against_the_command_line(self):
        def agrees():
            self.wait_for_verdict("futures")
            self.file.write_text(self.scenario_on_page())
            options = json.loads(self.tco("run", self.file, "--format=json").stdout)["options"]
            cards = self.page.value("""[...document.querySelectorAll(".card")].map(
                (card) => [card.dataset.id.slice(5), Number(card.dataset.mean)])""")
            return all(abs(mean - options.get(name, {}).get("total", {}).get("mean", 1e99)) <= 1e-9 * abs(mean)
                       for name, mean in cards) and not re.search(r"NaN|undefined", self.page.text("main"))

        self.page.until(agrees, "the totals of `tco run`")


if __name__ == "__main__":
    main()
