"""The pages tell a move as the OLED does, and never run ahead of it."""

import re

from playwright.sync_api import expect

from monkeyspin.games.cheeky.screens.turns import Spin
from monkeyspin.games.spin.screens.turns import Aim, Cover, Hand, Place
from monkeyspin.ui.play.pause import PauseMenu
from tests.browser.devices import TABLET
from tests.web.rig import until

ONE_WAY = '[spin-monkeys]\narena = ["Sabo.....", ".........", "S........"]\ndeck = { 360 = 20 }'


def first_round(rig, phone):
    """Red, on this phone, has an apple in front of it. Gives the rival, who has yet to choose."""
    phone.open(rig).join("Lion", "Mia")
    rival = rig.phone("owl")
    rig.start()
    phone.page.locator(".start").first.wait_for()
    tap_junction(phone, 0, 0)
    phone.confirm.tap()
    rival.play()
    expect(phone.confirm).to_contain_text("Aim this way")
    tap_junction(phone, 5, 0)
    phone.confirm.tap()
    rival.play(2)
    phone.play()
    return rival


def tap_junction(phone, x, y):
    point = "(arena, at) => new DOMPoint(...at).matrixTransform(arena.getScreenCTM()).toJSON()"
    on_screen = phone.page.locator(".arena").evaluate(point, [100 * x, 100 * y])
    phone.page.touchscreen.tap(on_screen["x"], on_screen["y"])


def test_a_drive_waits_for_the_box_is_told_with_its_cause_and_is_then_reported(box, device):
    rig = box(ONE_WAY)
    table, phone = device(TABLET, motion="no-preference").open(rig, "/table"), device()
    rival = first_round(rig, phone)
    expect(phone.confirm).to_have_text("Card chosen")
    expect(phone.page.locator(".drivers li")).to_contain_text(["ready", "still choosing"])
    rig.back()
    rig.wait_for(PauseMenu)
    rival.play()

    expect(phone.button("Skip the drive")).to_be_visible()
    expect(table.caption).to_have_text("Paused")
    assert rig.director.session.table.scores()["red"] == 1
    assert table.cars()["red"] == phone.cars()["red"] == (0, 0)
    expect(table.page.locator(".drivers .score")).to_have_text(["0", "0"])

    table.caption.evaluate("""line => {
        window.captions = [];
        const note = () => captions.push(line.textContent);
        new MutationObserver(note).observe(line, {childList: true});
    }""")
    rig.back()
    expect(phone.caption).to_have_text("What happened to you. Points: +1")
    told = ["Mia turns 360° and drives", "Mia picks up an apple"]
    expect(phone.page.locator(".report li")).to_have_text(told)
    assert [text for text in table.page.evaluate("captions") if "Mia" in text] == told
    assert table.cars()["red"] == phone.cars()["red"] == (1, 0)


def test_one_phone_can_skip_the_drive_and_choose_while_the_table_waits(box, device):
    rig = box(ONE_WAY)
    table, phone = device(TABLET).open(rig, "/table"), device()
    rival = first_round(rig, phone)
    rig.back()
    rig.wait_for(PauseMenu)
    rival.play()
    phone.button("Skip the drive").tap()
    phone.button("Go on").tap()
    phone.cards.nth(1).tap()
    expect(phone.caption).to_have_text("Steps: 2. Points: 7.")
    rival.play()
    expect(phone.page.locator(".drivers li").last).to_contain_text("ready")
    expect(phone.cards.nth(1)).to_be_checked()
    assert (table.cars()["red"], phone.cars()["red"]) == ((0, 0), (1, 0))


def test_the_wheel_turns_with_the_knob_and_stops_where_the_oleds_does(box, device):
    rig = box("", game="cheeky-monkeys", players="red,blue")
    table = device(TABLET, motion="no-preference").open(rig, "/table")
    arrow = table.page.locator(".pointer")
    expect(table.caption).to_contain_text("spin the arrow")
    rig.wait_for(Spin)
    arrow.evaluate("""arrow => {
        const animate = arrow.animate.bind(arrow);
        window.motions = [];
        arrow.animate = (frames, timing) => motions.push(frames) && animate(frames, timing);
    }""")

    def last_motion():
        frames = until(lambda: table.page.evaluate("motions.splice(0).at(-1)"))
        return [float(re.search(r"\((.*)turn", frame["transform"])[1]) for frame in frames]

    rest = rig.director.game.presenter.angle
    until(lambda: rig.turn(-1) or table.page.evaluate("motions.length"))
    nudge = last_motion()
    assert nudge[0] < nudge[-1] == rest

    rig.flick()
    until(lambda: rig.screen.cue() and rig.screen.cue()["arrow"] == "landing")
    until(lambda: table.page.evaluate("motions.at(-1)?.length > 10"))
    landing = last_motion()
    assert landing == sorted(landing)
    assert round(landing[-1] % 1, 4) == round(rig.director.game.presenter.angle % 1, 4)


def test_the_pages_say_so_when_the_drive_waits_for_a_push_on_the_box(box, device):
    rig = box(ONE_WAY)
    table, rival = device(TABLET).open(rig, "/table"), rig.phone("owl")
    rig.start(players=2, bots=None)
    rival.play()
    for screen in (Place, Cover, Aim, Hand):
        until(lambda kind=screen: isinstance(rig.screen, kind) and rig.is_ready)
        rig.push()
    rival.play()
    rival.play()
    expect(table.caption).to_have_text("Put the box in the middle, and push")
    until(lambda: rig.is_ready)
    rig.push()
    expect(table.caption).not_to_contain_text("middle")
