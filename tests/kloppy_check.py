"""Loads an exported match in the real kloppy, and compares it with Touchline's own tracking file.

Usage: python tests/kloppy_check.py PATH_TO_TOUCHLINE
"""

import csv
import json
import math
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from kloppy import metrica

# Each file rounds: ours to the centimetre, the EPTS one to about a millimetre.
TOLERANCE_METRES = 0.01
AWKWARD_TEAM = "Águias & <Söhne>"
NUMERIC_PLAYER = "007"

Places = dict[str, tuple[float, float]]


def play(touchline: Path, folder: Path) -> Any:
    def run(*arguments: str) -> str:
        command = [str(touchline), "--db", "check.db", *arguments]
        return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    team = run("export", "NOR").replace('"Northbridge"', f'"{AWKWARD_TEAM}"').replace("Owen Thackray", NUMERIC_PLAYER)
    (folder / "home.toml").write_text(team, encoding="utf-8")
    exports = ["--epts", "epts", "--tracking", "ours.csv"]
    return json.loads(run("play", "home.toml", "Köping Norra", "--seed", "7", "--json", *exports))


def our_places(path: Path) -> dict[tuple[int, int], Places]:
    """By tick and period."""
    frames: dict[tuple[int, int], Places] = defaultdict(dict)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            who = f"{row['team']}_{row['player']}" if row["player"] else "ball"
            frames[int(row["tick"]), int(row["period"])][who] = (float(row["x"]), float(row["y"]))
    return frames


def their_places(frame: Any) -> Places:
    points = {player.player_id: data.coordinates for player, data in frame.players_data.items()}
    points["ball"] = frame.ball_coordinates
    return {who: (point.x, point.y) for who, point in points.items() if not math.isnan(point.x)}


def check(touchline: Path, folder: Path) -> None:
    report = play(touchline, folder)
    ours = our_places(folder / "ours.csv")
    # Second Spectrum's coordinates are ours, metres from the centre spot, so this tests the transform too.
    theirs = metrica.load_tracking_epts(
        meta_data=folder / "epts/metadata.xml", raw_data=folder / "epts/tracking.txt", coordinates="secondspectrum"
    )

    home, away = theirs.metadata.teams
    assert (home.name, away.name) == (AWKWARD_TEAM, "Köping Norra")
    keeper = home.get_player_by_id("home_1")
    assert keeper is not None and keeper.name == NUMERIC_PLAYER
    assert any(not player.name.isascii() for player in away.players)
    assert len(home.players) > 11, "nobody came on"
    score = theirs.metadata.score
    assert score is not None and (score.home, score.away) == (report["home"]["goals"], report["away"]["goals"])
    assert len(theirs.frames) == len(ours) == report["ticks"]

    worst = 0.0
    for frame in theirs.frames:
        expected, found = ours[frame.frame_id, frame.period.id], their_places(frame)
        assert found.keys() == expected.keys(), f"tick {frame.frame_id}"
        worst = max(worst, *(math.dist(found[who], place) for who, place in expected.items()))
    assert worst <= TOLERANCE_METRES, f"{worst} m apart"
    print(f"kloppy read {len(theirs.frames)} frames; the furthest position is {100 * worst:.2f} cm from ours")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1]).resolve(), Path(scratch))
