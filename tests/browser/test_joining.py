"""Getting a seat, and getting it back."""

import pytest
from playwright.sync_api import expect

from monkeyspin.ui import effects
from tests.browser.devices import TABLET, Line
from tests.web.rig import until


def test_someone_who_has_played_before_needs_one_button(box, device):
    rig = box()
    phone = device().open(rig).join("Lion", "Mia")
    phone.button("Menu").tap()
    phone.button("Leave").tap()
    expect(phone.button("Play as Mia")).to_be_visible()
    phone.open(rig).button("Play as Mia").tap()
    expect(phone.page.get_by_text("You are in!")).to_be_visible()
    assert [guest.person for guest in rig.room.view_of_guests()] == [("lion", "Mia")]


def test_a_name_alone_will_do_and_typing_it_is_not_disturbed(box, device):
    rig = box()
    phone = device().open(rig)
    phone.page.get_by_role("textbox").press_sequentially("Le")
    rig.phone("cat")
    expect(phone.page.get_by_role("radio", name="Cat")).to_be_disabled()
    phone.page.keyboard.type("o\n")
    expect(phone.page.locator(".me")).to_have_text("Leo")
    assert rig.room.view_of_guests()[1].person == ("rabbit", "Leo")


def test_names_stay_text(box, device):
    names = ["<img src>", "<i>$&{0}"]
    rig = box()
    table = device(TABLET).open(rig, "/table")
    phone = device().open(rig).join("Pig", names[0])
    rig.phone("owl", name=names[1])
    expect(table.page.locator(".guests li")).to_have_text(names)
    rig.start()
    expect(table.caption).to_have_text(f"{names[0]}, pick your start")
    phone.place()
    expect(phone.caption).to_have_text(f"Waiting for {names[1]}")
    expect(table.page.locator(".drivers .name")).to_have_text(names)
    assert table.page.locator("img, i").count() == phone.page.locator("img, i").count() == 0


@pytest.mark.parametrize("noticed_by", ["being unlocked", "the silence"])
def test_a_socket_that_is_dead_but_looks_open_is_replaced(box, device, noticed_by):
    rig, phone = box(), device()
    line = Line(phone)
    phone.page.clock.install()
    phone.open(rig).join("Bear")
    line.die()
    rig.start(players=2)
    expect(phone.page.get_by_text("You are in!")).to_be_visible()
    if noticed_by == "being unlocked":
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        phone.page.clock.fast_forward(12_000)
    expect(phone.button("Start here")).to_be_visible(timeout=8000)
    assert line.sockets == 2


def test_a_seat_goes_to_the_box_and_on_to_another_phone_and_the_table_is_told(box, device):
    rig = box()
    table = device(TABLET).open(rig, "/table")
    dead = rig.phone("frog")
    rig.start(players=2)
    dead.close()
    expect(table.page.locator(".drivers li").first).to_contain_text("phone not connected")
    rig.carry_out(effects.TakeOver("red"))
    expect(table.page.locator(".notice")).to_have_text("Frog now plays on the box")
    phone = device().open(rig).join("Pig")
    phone.button("Take the seat of Frog").tap()
    expect(phone.button("Start here")).to_be_visible()
    expect(table.page.locator(".notice")).to_contain_text("now plays on a phone")


def test_a_new_code_asks_for_a_new_scan(box, device):
    rig = box()
    phone = device().open(rig).join("Cat")
    rig.carry_out(effects.NewCode())
    expect(phone.page.get_by_text("The code has changed")).to_be_visible()


def test_a_phone_the_box_and_a_bot_share_a_game(box, device):
    rig = box(game="spin-monkeys", players="red,blue,yellow:easy")
    table, phone = device(TABLET).open(rig, "/table"), device().open(rig).join("Cat")
    phone.place()
    expect(table.caption).to_have_text("Rabbit, pick your start")
    until(lambda: rig.director.session.table.view().cars[1].at or rig.push())
    expect(table.caption).to_have_text("Rabbit, take the box and choose")
    phone.aim()
    phone.play()
    expect(phone.caption).to_contain_text("Waiting for Rabbit")
    expect(phone.page.locator(".drivers li")).to_contain_text(["ready", "on the box", "Robot"])


def test_where_nobody_can_join_the_code_leads_to_the_table_screen(box, device):
    rig = box(game="spin-monkeys", players="red,blue", only_watching=True)
    page = device().open(rig).page
    expect(page.locator(".invitation")).to_contain_text("Scan to watch")
    assert page.url.endswith("/table")
