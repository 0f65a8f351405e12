"""One thumb, a keyboard, a screen reader or the voice, in any language, on a slow network."""

import re

from playwright.sync_api import expect

from monkeyspin.table.people import FACES, LONGEST_NAME
from monkeyspin.ui.effects import Seat, Set
from monkeyspin.ui.words.phrase import languages
from monkeyspin.web.words import catalogue
from tests.browser.devices import TABLET, UPRIGHT_TABLET

FAULTS_OF_LAYOUT = """() => {
    const faults = [], page = document.documentElement;
    const name = (element) => element.outerHTML.slice(0, 60);
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
    const boxes = ".caption, .heading, .drivers li, .invitation, .controls button, .faces label";
    for (const box of document.querySelectorAll(boxes)) {
        const edges = box.getBoundingClientRect();
        for (const text of box.querySelectorAll("h1, p, small, .caption span, .score")) {
            const {left, top, right, bottom} = text.getBoundingClientRect();
            const across = Math.max(edges.left - left, right - edges.right);
            const down = Math.max(edges.top - top, bottom - edges.bottom);
            if (Math.max(across, down) > 1 && right > left) faults.push(`spills: ${name(text)}`);
        }
    }
    for (const control of document.querySelectorAll("main :is(button, input, a)")) {
        const {width, height, top} = control.getBoundingClientRect();
        if (Math.min(width, height) < 44) faults.push(`too small: ${name(control)}`);
        const isFar = control.closest(".controls") && top < innerHeight / 2;
        if (isFar) faults.push(`out of a thumb's reach: ${name(control)}`);
    }
    if (/undefined|[{}]/.test(document.body.textContent)) faults.push("a blank is not filled");
    return faults;
}"""


def test_eight_players_with_long_names_fit_each_screen_in_each_language(box, device):
    rig = box()
    table, phone = device(TABLET).open(rig, "/table"), device()
    others = [rig.phone(face, name="W" * LONGEST_NAME) for face in FACES[1:]]

    def check(button, owner="spin-monkeys"):
        for language in reversed(languages()):
            rig.carry_out(Set({"language": language}))
            expect(phone.page.locator("main .primary")).to_contain_text(
                catalogue(language)[owner][button]
            )
            expect(table.page.locator(".invitation")).to_contain_text(
                catalogue(language)["pages"]["scan"]
            )
            for one in (phone, table):
                assert one.page.evaluate(FAULTS_OF_LAYOUT) == [], (language, button)

    def everybody_moves():
        phone.confirm.tap()
        for other in others:
            other.play()

    phone.open(rig)
    check("join", "pages")
    phone.join("Cat", "M" * LONGEST_NAME)
    rig.start(max_rounds=10)
    for other in others:
        other.play()
    check("do_place")
    phone.confirm.tap()
    phone.cards.last.tap()
    check("do_aim")
    everybody_moves()
    phone.cards.first.tap()
    check("do_play")
    everybody_moves()
    check("go_on")
    table.page.set_viewport_size(dict(zip(("width", "height"), UPRIGHT_TABLET, strict=True)))
    phone.page.set_viewport_size({"width": 320, "height": 520})
    check("go_on")


def test_robots_are_numbered_afresh_when_one_hands_its_seat_to_a_person(box, device):
    rig = box()
    table = device(TABLET).open(rig, "/table")
    rig.phone("cat")
    rig.start(players=4)
    names = table.page.locator(".drivers .name")
    expect(names).to_have_text(["Cat", "Robot 1", "Robot 2", "Robot 3"])
    rig.carry_out(Seat("blue", None))
    expect(names).to_have_text(["Cat", "Rabbit", "Robot 1", "Robot 2"])


def test_a_round_by_keyboard_alone_with_all_that_a_screen_reader_needs(box, device):
    rig = box()
    phone = device().open(rig)
    keys = phone.page.keyboard

    def press(*names):
        for name in names:
            keys.press(name)

    def tab_to_confirm():
        for _ in range(5):
            if not phone.confirm.evaluate("button => button === document.activeElement"):
                press("Tab")
        expect(phone.confirm).to_be_focused()

    press("Tab", "Space", "ArrowRight", "Tab", "Enter")
    expect(phone.page.locator(".me")).to_have_accessible_name("Rabbit: Menu")
    rig.start(players=2)
    expect(phone.confirm).to_have_accessible_name(re.compile(r"Start here ?: column \d+, row \d+"))
    tab_to_confirm()
    press("Enter")

    expect(phone.confirm).to_contain_text("Aim this way")
    tab_to_confirm()
    aim = phone.confirm.text_content()
    press("Tab", "Enter", "Shift+Tab")
    expect(phone.confirm).not_to_have_text(aim)
    press("Enter")

    expect(phone.confirm).to_have_text("Play this card")
    press("Shift+Tab", "Space", "ArrowLeft")
    expect(phone.page.locator(".hand :checked")).to_be_focused()
    for card in phone.hand():
        assert re.match(r"\d+°, (up|down|left|right).*Steps: \d\. Points: \d", card)
    arena = phone.page.get_by_role("img", name="The arena")
    expect(arena).to_have_accessible_name(re.compile(r"Rabbit: column \d+, row \d+, .*Robot: col"))
    press("Tab", "Enter")

    expect(phone.button("Go on")).to_be_focused()
    press("Enter")
    expect(phone.cards.first).to_be_focused()
    expect(phone.cards).to_have_count(4)


def test_a_double_tap_does_not_play_the_card_that_was_only_tried(box, device):
    rig, phone = box(), device()
    phone.page.clock.install()
    phone.open(rig).join("Cat")
    rig.start(players=2)
    phone.place()
    expect(phone.confirm).to_contain_text("Aim this way")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    phone.aim()
    expect(phone.confirm).to_have_text("Play this card")
    phone.confirm.tap()
    tried = phone.hand()[-1]
    phone.play()
    expect(phone.button("Go on")).to_be_visible()
    (played,) = rig.director.session.table.view().cars[0].played[:1]
    assert not tried.startswith(f"{played}°")


def test_the_voice_says_whose_turn_it_is_once_it_is_asked_to(box, device):
    rig, table = box('pace = "instant"\nlanguage = "de"'), device(TABLET)
    table.page.add_init_script("""window.said = [];
        speechSynthesis.speak = ({lang, text}) => said.push(`${lang}: ${text}`)""")
    table.open(rig, "/table")
    mia, _ = rig.phone("lion", name="Mia"), rig.phone("owl")
    rig.start()
    expect(table.caption).to_contain_text("Mia")
    assert table.page.evaluate("said") == []
    table.button("Vorlesen").tap()
    mia.play()
    expect(table.caption).to_contain_text("Eule")
    assert table.page.evaluate("said") == [
        "de: Mia, wähl deinen Start",
        "de: Eule, wähl deinen Start",
    ]


def test_hidden_scores_show_only_your_own(box, device):
    rig = box('pace = "instant"\nhidden_scores = true')
    table, phone = device(TABLET).open(rig, "/table"), device().open(rig).join("Cat")
    rig.start(players=2)
    expect(table.page.locator(".drivers .score")).to_have_text(["?", "?"])
    expect(phone.page.locator(".drivers .score")).to_have_text(["0", "?"])


def test_a_first_load_into_a_game_is_under_150_kb(box, device):
    rig, phone = box(game="spin-monkeys", players="red,blue"), device()
    phone.open(rig).join("Cat")
    expect(phone.page.locator(".arena")).to_be_visible()
    sizes = phone.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000
