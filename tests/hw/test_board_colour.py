from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from monkeyspin_hw.board.colour import led_levels

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

quick = settings(
    max_examples=40, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow]
)
colours = st.tuples(*[st.integers(0, 255)] * 3)
palettes = st.lists(colours, min_size=1, max_size=16, unique=True)


def shown(pixels, brightness=30, max_milliamps=400):
    levels = led_levels(pixels, brightness, max_milliamps)
    return [tuple(levels[at : at + 3]) for at in range(0, len(levels), 3)]


def on_white(pixels):
    """The worst case for dim colours: the rest of the panel wants all the current."""
    return [*pixels, *[WHITE] * (256 - len(pixels))]


def milliamps(leds):
    return sum(map(sum, leds)) * 20 / 255


def test_a_level_is_linear_in_light():
    assert shown([(255, 186, 128), BLACK], brightness=100) == [(255, 127, 56), BLACK]


def test_brightness_is_a_percentage_of_full_power():
    assert shown([WHITE], brightness=20) == [(51, 51, 51)]


def test_a_full_panel_is_as_bright_as_the_limit_allows():
    assert shown([WHITE] * 256) == [(6, 6, 6)] * 256  # 7 would be 422 mA


@quick
@given(palettes, st.integers(1, 100), st.integers(50, 1_000))
def test_the_limit_always_holds(palette, brightness, limit):
    pixels = (palette * 256)[:256]
    assert milliamps(shown(pixels, brightness, limit)) <= limit


@quick
@given(palettes, st.integers(1, 100))
def test_colours_stay_lit_and_apart_under_the_default_limit(palette, brightness):
    leds = shown(on_white(palette), brightness)[: len(palette)]
    assert len(set(leds)) == len(palette)
    assert [led == BLACK for led in leds] == [colour == BLACK for colour in palette]


def test_dim_greys_keep_their_order_and_stay_grey():
    leds = shown(on_white([(value,) * 3 for value in (1, 20, 40, 80, 160)]))[:6]
    assert all(red == green == blue > 0 for red, green, blue in leds)
    assert all(dimmer < brighter for dimmer, brighter in pairwise(leds))


def test_dim_orange_stays_between_red_and_yellow():
    red_orange_yellow = [(60, 0, 0), (60, 30, 0), (60, 60, 0)]
    assert shown(on_white(red_orange_yellow))[:3] == [(2, 0, 0), (2, 1, 0), (2, 2, 0)]


@pytest.mark.parametrize("limit", [61, 100, 400])
def test_a_panel_of_256_different_colours_is_wholly_lit(limit):
    leds = shown([(255, 255, blue) for blue in range(256)], max_milliamps=limit)
    assert BLACK not in leds
    assert milliamps(leds) <= limit


def test_a_limit_too_low_for_every_led_thins_them_evenly():
    leds = shown([WHITE] * 256, max_milliamps=50)
    assert 49 < milliamps(leds) <= 50
    assert (BLACK, BLACK) not in pairwise(leds)
