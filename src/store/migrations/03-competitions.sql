CREATE TABLE competitions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    is_cup   INTEGER NOT NULL,
    two_legs INTEGER NOT NULL,
    seed     INTEGER NOT NULL, -- the bits of an unsigned number
    winner   INTEGER           -- an entrant's place; it follows from the results, and is here for the list
) STRICT;

CREATE TABLE entrants (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    place       INTEGER NOT NULL, -- in the draw, from 0
    team_id     INTEGER,          -- no foreign key: a deleted team plays on, and may be brought back
    name        TEXT NOT NULL,
    coach       TEXT NOT NULL,
    strategy    TEXT,
    team        TEXT NOT NULL,    -- a team file, as of its latest match
    roll        TEXT NOT NULL,    -- JSON
    PRIMARY KEY (competition, place)
) STRICT;

-- The key is why no match can be counted twice.
CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    round       INTEGER NOT NULL,
    nth         INTEGER NOT NULL,
    result      TEXT NOT NULL, -- JSON
    watched     INTEGER REFERENCES matches ON DELETE SET NULL,
    UNIQUE (competition, round, nth)
) STRICT;

CREATE INDEX results_by_match ON results (watched);

-- Apart, so that a table never reads them.
CREATE TABLE transcripts (
    id    INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
