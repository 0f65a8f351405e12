"""The tables, and the steps that bring a file of any earlier version up to date."""

from sqlite3 import Connection

PAGE_SIZE = 4096

# Step N turns version N into version N + 1. To change the schema, append a step and never edit
# one. Salvage knows a row by its columns' types, so teach it the new shape beside the old.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL,
        sequence INTEGER NOT NULL,
        started TEXT NOT NULL,
        last_played TEXT NOT NULL,
        game TEXT NOT NULL,
        players TEXT NOT NULL,
        rules TEXT NOT NULL,
        bots TEXT NOT NULL,
        options TEXT NOT NULL,
        seed INTEGER NOT NULL,
        move_count INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        scores TEXT NOT NULL,
        winners TEXT NOT NULL
    );
    CREATE TABLE moves (
        game_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        by_person INTEGER NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE wins (player TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
    CREATE UNIQUE INDEX games_by_key ON games (key);
    CREATE INDEX games_by_sequence ON games (sequence);
    CREATE INDEX games_by_state ON games (finished, sequence);
    CREATE INDEX unfinished_by_length ON games (finished, move_count) WHERE finished = 0;
    """,
]


def latest_version() -> int:
    return len(MIGRATIONS)


def upgrade(db: Connection, version: int) -> None:
    """Take each missing step in a transaction of its own. A new file has version 0."""
    for reached, step in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {reached}; COMMIT;")
