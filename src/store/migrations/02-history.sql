-- What a list of matches shows. It names no team by id, so a match outlasts its teams.
CREATE TABLE matches (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    played          INTEGER NOT NULL, -- seconds since 1970, UTC
    home            TEXT NOT NULL,
    home_short_name TEXT NOT NULL,
    home_strategy   TEXT NOT NULL,
    home_goals      INTEGER NOT NULL,
    home_kicks      INTEGER,
    away            TEXT NOT NULL,
    away_short_name TEXT NOT NULL,
    away_strategy   TEXT NOT NULL,
    away_goals      INTEGER NOT NULL,
    away_kicks      INTEGER,
    abandoned       INTEGER NOT NULL,
    seed            INTEGER NOT NULL, -- the bits of an unsigned number, as is the digest
    digest          INTEGER NOT NULL,
    ticks           INTEGER NOT NULL,
    search_key      TEXT NOT NULL
) STRICT;

-- Apart, so that a search never reads them.
CREATE TABLE recordings (
    id    INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
