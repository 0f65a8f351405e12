"""The box's words about phones. The pages have their own."""

from monkeyspin.ui.words.common import beside, label
from monkeyspin.ui.words.phrase import Phrase

WITH_PHONES = label("With phones")
SHOW_CODE = label("Show the code")
NO_NETWORK = beside("No network. The box plays on")
NOT_SERVED = beside("Phones are not ready yet")
START = label("Let's play")
TOO_FEW = beside("It takes two to play")
ADD_PERSON = label("+ on the box")
ADD_BOT = label("+ a bot")
REMOVE = label("One fewer")
TABLE_FULL = beside("Every seat is taken")
NEW_CODE = label("New code")
ALL_SCAN_AGAIN = Phrase("Everybody scans again")
TAKE_OVER = label("Play on the box")
HANDOVERS = {
    "to_box": Phrase("now plays on the box", 96, 2),
    "to_phone": Phrase("now plays on a phone", 96, 2),
}
