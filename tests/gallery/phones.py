from monkeyspin.daemon.phones.host import Served
from monkeyspin.table.people import FACES
from tests.player import NO_LESSONS, Player
from tests.web.sofa import Sofa


def shots(tmp_path):
    for name, player in _every_screen(Player(tmp_path, NO_LESSONS)):
        player.wait(0.1)
        yield name, player


def _every_screen(box):
    sofa = Sofa(box, address=None)
    box.turn_to("With phones")
    yield "with-phones", box
    box.press("push")
    yield "no-network", box
    sofa.deliver(Served(False, None))
    yield "no-web-process", box
    sofa.serve("192.168.178.123")
    phones = [sofa.phone(face) for face in FACES[:2]]
    yield "two-have-joined", box
    phones += [sofa.phone(face) for face in FACES[2:6]]
    yield "six-have-joined", box
    box.press("push")
    box.choose("+ a bot")
    box.press("push")
    box.turn_to("+ on the box")
    yield "adding-players", box
    box.press("push")
    yield "who-plays-on-the-box", box
    box.press("back")
    box.choose("Let's play")
    while not box.table:
        box.press("push")
    box.settle()
    while box.table.view().phase == "place":
        next(phone for phone in phones if phone.me["moves"]).play()
        box.settle()
    phones[1].close()
    yield "a-phone-is-away", box
    box.press("push")
    yield "phones-in-a-game", box
    box.down("push")
    box.wait(0.5)
    yield "hold-to-take-over", box
    box.wait(1)
    box.up("push")
    yield "the-table-is-told", box
    box.close()
