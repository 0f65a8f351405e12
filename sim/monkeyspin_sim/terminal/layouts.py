"""Other keyboard layouts. A terminal sends a key's character, and never says where the key is."""

import unicodedata

# What each layout types on these keys of a US keyboard. A dot stands for ASCII, which is left as it
# is, or for a key that types two letters.
_LAYOUTS = {
    "qwertyuiopasdfghjklzxcvbnm": (
        "йцукенгшщзфывапролдячсмить",  # Russian
        "йцукенгшщзфівапролдячсмить",  # Ukrainian
        ".ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
        "..\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4"  # Hebrew, which runs right to left
        "\u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7\u05dc\u05da"
        "\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6",
        "\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d"  # Arabic, likewise
        "\u0634\u0633\u064a\u0628\u0644\u0627\u062a\u0646\u0645"
        "\u0626\u0621\u0624\u0631.\u0649\u0629",
    ),
    "1234": (
        "&é\"'",  # French and Belgian
        "+ěšč",  # Czech
        "+ľšč",  # Slovak
    ),
}
_US_KEYS = {
    theirs: ours
    for us_keys, layouts in _LAYOUTS.items()
    for layout in layouts
    for theirs, ours in zip(layout, us_keys, strict=True)
    if theirs != "."
}


def on_us_layout(character: str) -> str:
    if len(character) == 1 and character.isdecimal():  # Of any script.
        return str(unicodedata.decimal(character))
    return _US_KEYS.get(character, character)
