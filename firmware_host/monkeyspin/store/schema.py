"""The tables. A file of another version is never altered: it is copied into a new one."""

VERSION = 2
PAGE_SIZE = 4096

# Version 1 had no checksums, no `lost_moves` and no spares. A spare is an index of every column:
# a second copy of each row, on another page, which SQLite keeps up to date for recovery to find.
STATEMENTS = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, key TEXT, sequence INTEGER, started TEXT, last_played TEXT,
        game TEXT, players TEXT, rules TEXT, bots TEXT, options TEXT, seed INTEGER,
        move_count INTEGER, finished INTEGER, scores TEXT, winners TEXT,
        lost_moves INTEGER, moves_checksum INTEGER, checksum INTEGER
    )""",
    """CREATE TABLE moves (
        game_id INTEGER, number INTEGER, move TEXT, by_person INTEGER, checksum INTEGER,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT, checksum INTEGER) WITHOUT ROWID",
    "CREATE TABLE wins (player TEXT PRIMARY KEY, count INTEGER, checksum INTEGER) WITHOUT ROWID",
    "CREATE UNIQUE INDEX games_by_key ON games (key)",
    "CREATE INDEX games_by_sequence ON games (sequence)",
    "CREATE INDEX games_by_state ON games (finished, sequence)",
    "CREATE INDEX unfinished_by_length ON games (finished, move_count) WHERE finished = 0",
    """CREATE INDEX spare_games ON games (
        id, key, sequence, started, last_played, game, players, rules, bots, options, seed,
        move_count, finished, scores, winners, lost_moves, moves_checksum, checksum
    )""",
    "CREATE INDEX spare_settings ON settings (name, value, checksum)",
)
