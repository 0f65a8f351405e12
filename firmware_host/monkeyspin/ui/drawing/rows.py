"""Spacing things evenly."""


def in_a_row(count: int, centre: int, apart: int) -> list[int]:
    """The middle of each of `count` things that stand side by side around `centre`."""
    return [centre + apart * (2 * place + 1 - count) // 2 for place in range(count)]
