"""A stored game may name a developer's own bot, which only the command line can load."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from monkeyspin.engine.bots import DEFAULT_LEVEL
from monkeyspin.errors import quoted
from monkeyspin.table.session import Session

log = logging.getLogger(__name__)


def with_built_in_bots(session: Session, bots: Mapping[str, str]) -> dict[str, str]:
    """These bots, with a built-in one for any that is not loaded."""
    missing = [player for player, level in bots.items() if level not in session.levels]
    for player in missing:
        name = quoted(bots[player])
        log.warning("%s is not loaded, so the %s bot plays %s", name, DEFAULT_LEVEL, player)
    return {**bots, **dict.fromkeys(missing, DEFAULT_LEVEL)}


def replace_missing_bots(session: Session, key: str) -> bool:
    """In a saved game, before it is resumed. True if it needed any."""
    saved = session.saved_games.find(key)
    if (bots := with_built_in_bots(session, saved.bots)) != saved.bots:
        session.saved_games.put(replace(saved, bots=bots))
    return bots != saved.bots
