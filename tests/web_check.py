"""Goes through the server's pages in Chromium, at a phone's width and a desktop's, and fuzzes its API.

Usage: web_check.py TOUCHLINE [SCREENSHOT_FOLDER]
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from playwright.sync_api import Browser, Page, expect, sync_playwright

PASSWORD = "correct horse"
SQUAD = "Name,Position\n" + "".join(
    f"Player <b>{number}</b>,{position}\n"
    for number, position in enumerate(["GK"] + ["DF"] * 5 + ["MF"] * 5 + ["FW"] * 3, 1)
)
# A match may wait for a core.
expect.set_options(timeout=60_000)


@contextmanager
def server(program: str, folder: Path) -> Iterator[str]:
    command = [program, "serve", "--listen", "127.0.0.1:0", "--data", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield re.findall(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.terminate()


class Visitor:
    """One person, in a browser of his own."""

    def __init__(
        self, browser: Browser, site: str, width: int, zone: str, shots: Path | None, locale: str = "en-GB"
    ) -> None:
        context = browser.new_context(
            base_url=site, viewport={"width": width, "height": 800}, timezone_id=zone, locale=locale
        )
        self.page: Page = context.new_page()
        self.site, self.width, self.shots = site, width, shots
        self.faults: list[str] = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: self.faults.append(line.text) if "Policy" in line.text else None)
        self.page.on("request", lambda sent: None if sent.url.startswith(site) else self.faults.append(sent.url))
        self.page.on("dialog", lambda dialog: dialog.accept())

    def click(self, name: str) -> None:
        control = self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name))
        control.last.click()

    def sees(self, text: str, shot: str = "") -> None:
        """It also checks that the page fits, and that no script has failed or fetched from elsewhere."""
        expect(self.page.locator("main")).to_contain_text(text)
        self.page.wait_for_load_state()
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.width, f"{text} is too wide"
        assert not self.faults, self.faults
        if shot and self.shots:
            self.page.screenshot(path=self.shots / f"{self.width}-{shot}.png", full_page=True)

    def sign_up(self, name: str) -> None:
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.click("Sign up")


def get_teams(ana: Visitor, bob: Visitor, folder: Path) -> None:
    ana.page.goto("/")
    ana.sees("Challenge a friend", "welcome")
    ana.click("Sign up")
    ana.sign_up("Ana Lúcia")
    ana.click("Get a team")
    ana.sees("You have no teams yet", "teams")
    ana.click("Generate")
    ana.sees("Gegenpress", "team")

    bob.page.goto("/sign-up")
    bob.sign_up("ana lúcia")
    bob.sees("that name is already taken", "refused")
    bob.sign_up("Bob")
    bob.click("Teams")
    for text, seen in [("Nothing here", "this list has 1"), (SQUAD, "Player <b>14</b>")]:
        (folder / "squad.csv").write_text(text)
        bob.page.get_by_label("A team file").set_input_files(folder / "squad.csv")
        bob.page.get_by_label("For a squad list").fill("Associação Atlética Bob's Wanderers of the North")
        bob.click("Upload")
        bob.sees(seen)


def play_a_challenge(ana: Visitor, bob: Visitor, stranger: Visitor) -> None:
    ana.click("Challenge somebody")
    ana.page.get_by_label("Opponent's name").fill("bob")
    ana.page.get_by_label("Your team and strategy").select_option(index=2)
    ana.sees("your time", "challenge")
    ana.click("Send the challenge")
    ana.sees("Waiting for an answer")
    bob.click("Play")
    bob.sees("Ana Lúcia challenged you", "home")
    bob.click("answer")
    bob.sees("Seed hash", "answer")
    bob.click("Accept")
    bob.sees("Commentary")

    stranger.page.goto(bob.page.url)
    picture = "document.querySelector('canvas').toDataURL()"
    stranger.click("Play")
    expect(stranger.page.locator("#clock")).not_to_have_text("00:00")
    before = stranger.page.evaluate(picture)
    stranger.page.locator("#commentary li").last.click()
    expect(stranger.page.locator("#saying")).to_contain_text("Full time")
    score = stranger.page.locator("#score").inner_text()
    assert stranger.page.evaluate(picture) != before and f" {score} " in stranger.page.title()
    stranger.sees("Expected goals", "match")
    expect(stranger.page.get_by_text("Reveal")).to_have_count(0)

    ana.sees("Commentary")
    for visitor, seen in [(bob, "You have offered to reveal"), (ana, "Digest")]:
        visitor.click("Reveal my strategy")
        visitor.sees(seen)
    ana.click("Ladder")
    ana.sees("Bob", "ladder")


def play_a_league(ana: Visitor, bob: Visitor, folder: Path) -> None:
    tomorrow = datetime.now(ZoneInfo("America/Sao_Paulo")).replace(hour=9, minute=30) + timedelta(days=1)
    ana.click("Leagues")
    ana.page.get_by_label("Name").fill("Friday league")
    ana.page.get_by_label("Home and away").check()
    ana.page.get_by_label("First round").fill(tomorrow.strftime("%Y-%m-%dT%H:%M"))
    ana.click("Create")
    ana.click("Join")
    ana.sees("09:30", "league-open")

    bob.page.goto("/account")
    bob.click("Sign out everywhere")
    bob.page.goto(ana.page.url)
    # Tokyo is twelve hours ahead of São Paulo.
    bob.sees("21:30")
    bob.click("Sign in to join")
    bob.page.get_by_label("Name").fill("Bob")
    bob.page.get_by_label("Password").fill(PASSWORD)
    bob.click("Sign in")
    bob.click("Join")
    bob.sees("Leave")

    with closing(sqlite3.connect(folder / "server.db")) as database, database:
        database.execute("UPDATE competitions SET starts = starts - 400000, due = due - 400000")
    while "Won by" not in bob.page.locator("main").inner_text():
        bob.page.wait_for_timeout(300)
        bob.page.reload()
    bob.sees("Round 2", "league")


def look_in_portuguese(ana: Visitor) -> None:
    """Its longer words must fit, and the scripts must use them."""
    ana.page.goto("/sign-in")
    ana.page.get_by_label("Nome").fill("Ana Lúcia")
    ana.page.get_by_label("Senha").fill(PASSWORD)
    ana.click("Entrar")
    ana.sees("Suas partidas", "home-pt")
    ana.page.locator("a.result").first.click()
    ana.sees("Fim de jogo", "match-pt")
    expect(ana.page.locator("time")).to_contain_text(re.compile(r"\d de \w+\., \d\d:\d\d BRT"))
    ana.click("Assistir")
    ana.sees("Pausar")
    for tab, seen, row_seen in [("Times", "Gerar um time", "Elenco"), ("Ligas", "seu horário", "Rodada 2")]:
        ana.page.locator("nav").get_by_text(tab).click()
        ana.sees(seen)
        ana.page.locator(".rows a").first.click()
        ana.sees(row_seen, f"{tab.lower()}-pt")
    ana.click("Ranking")
    ana.sees("Pontuação")


def fuzz_the_api(site: str, folder: Path) -> None:
    account = json.dumps({"name": "Bob", "password": PASSWORD}).encode()
    request = urllib.request.Request(f"{site}/api/v1/logins", account, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request) as reply:
        token = json.load(reply)["token"]
    # So that some of its requests get past the checks of their fields.
    soon = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    known = {"body.opponent": "Ana Lúcia", "body.team": "ASS", "body.starts": soon}
    (folder / "schemathesis.toml").write_text("[parameters]\n" + "".join(f'"{k}" = "{v}"\n' for k, v in known.items()))
    command = [str(Path(sys.executable).with_name("schemathesis")), "run", f"{site}/api/v1/openapi.json"]
    command += ["--header", f"Authorization: Bearer {token}", "--max-examples", "25", "--seed", "1"]
    # These two would revoke its token. A body can fit its schema and still name no team, or a time that has passed.
    command += ["--exclude-name-regex", "DELETE /logins", "--exclude-checks", "positive_data_acceptance"]
    subprocess.run(command, cwd=folder, check=True, timeout=600)


def main(program: str, shots: Path | None) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for width in [390, 1280]:
            with tempfile.TemporaryDirectory() as name, server(program, folder := Path(name)) as site:
                zones = ["America/Sao_Paulo", "Asia/Tokyo", "UTC"]
                ana, bob, stranger = (Visitor(browser, site, width, zone, shots) for zone in zones)
                get_teams(ana, bob, folder)
                play_a_challenge(ana, bob, stranger)
                play_a_league(ana, bob, folder)
                look_in_portuguese(Visitor(browser, site, width, zones[0], shots, "pt-BR"))
                print(f"The pages work at {width} pixels.")
                if width == 1280:
                    fuzz_the_api(site, folder)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]) if len(sys.argv) > 2 else None)
