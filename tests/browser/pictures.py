"""Photograph the real pages in real games, for the README and docs/phones.md."""

from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from monkeyspin.engine.registry import find_game
from monkeyspin.table.table import Table
from monkeyspin.ui.effects import Continue
from tests.browser.devices import PHONE, TABLET, Device, Line, chromium
from tests.games.pages import positions, sent
from tests.web.rig import Rig, until

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
FACES = ("rabbit", "lion", "elephant", "pig", "owl", "frog")


def photograph(device):
    return Image.open(BytesIO(device.page.screenshot(animations="disabled"))).convert("RGB")


def save(picture, name):
    PICTURES.mkdir(exist_ok=True)
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(PICTURES / f"{name}.png", optimize=True)


@contextmanager
def box_at(saved):
    faces = dict(zip(saved.players, FACES, strict=False))
    with TemporaryDirectory() as saves, Rig(saves, config="[play]\nteach = false") as rig:
        rig.director.session.saved_games.put(replace(saved, options={"faces": faces}))
        rig.carry_out(Continue(saved.key))
        until(lambda: rig.director.game.presenter)
        yield rig, faces


def greedy_move(table, player):
    hand = sent(table, player)["hand"]
    if hand["step"] == "place":
        return hand["poses"][0]["move"]
    choices = [
        (preview["points"] - preview["cards_lost"], pose.get("move", card["move"]))
        for pose in hand["poses"]
        for card, preview in zip(hand["cards"], pose["previews"], strict=True)
    ]
    return max(choices)[1]


def a_good_crash():
    """A game just before its third round, the moves of that round, and a bump late in it."""
    game = find_game("spin-monkeys")
    for seed in range(1000):
        table = Table(game, game.read_rules({"max_rounds": 10}), game.colours[: len(FACES)], seed)
        while table.view().round < 3:
            table.play(greedy_move(table, table.to_move[0]), by_person=True)
        saved, moves = table.saved(), {p: greedy_move(table, p) for p in table.players}
        for move in moves.values():
            table.play(move, by_person=True)
        beats = sent(table)["stories"][-1]["beats"]
        kinds = [beat["kind"] for beat in beats]
        if "steal" in kinds and kinds[: kinds.index("steal")].count("set_off") >= 5:
            return saved, moves, beats[kinds.index("steal") - 1]
    raise LookupError("no game has such a round")


def spin_monkeys(browser):
    saved, moves, bump = a_good_crash()
    with box_at(saved) as (rig, faces):
        table, phone = Device(browser, TABLET, scale=1.25), Device(browser, PHONE)

        def is_the_bump(message):
            story = message.get("cue", {}).get("story")
            return story and story["playing"] and story["event"] == bump["event"]

        Line(table, dies_after=is_the_bump)
        table.open(rig, "/table")
        mine = bump["player"]
        phone.open(rig).page.get_by_role("radio", name=faces[mine]).tap()
        shots = [photograph(phone)]
        phone.join(faces[mine])
        for player, move in moves.items():
            if player != mine:
                other = rig.phone(faces[player])
                other.wait(lambda other=other: other.me["moves"])
                other.play(other.me["moves"].index(move))
        hand = [f"{mine} play {card}" for card in rig.director.session.table.view(mine).hand]
        phone.cards.nth(hand.index(moves[mine])).tap()
        expect(phone.page.locator(".notice")).to_be_empty()
        shots.append(photograph(phone))
        phone.confirm.tap()
        expect(table.caption).to_contain_text("bumps", timeout=60_000)
        save(photograph(table), "spin-monkeys")
        phone.button("Skip the drive").tap()
        shots.append(photograph(phone))

    row = Image.new("RGBA", (len(shots) * (PHONE[0] + 20) - 20, PHONE[1]))
    for place, shot in enumerate(shots):
        row.paste(shot, (place * (PHONE[0] + 20), 0))
    save(row, "phones")


def cheeky_monkeys(browser):
    def is_busy(view):
        return sum(view.pool) >= 3 and sum(view.held) == 2 and min(map(sum, view.trees)) >= 3

    games = (table for seed in count() for table in positions("cheeky-monkeys", 4, seed))
    with box_at(next(table for table in games if is_busy(table.view())).saved()) as (rig, _):
        table = Device(browser, TABLET).open(rig, "/table")
        expect(table.caption).to_contain_text(",")
        save(photograph(table), "cheeky-monkeys")


if __name__ == "__main__":
    with chromium() as launched:
        spin_monkeys(launched)
        cheeky_monkeys(launched)
