PRAGMA application_id = 1414286156; -- "TLCL"

-- `place` keeps each list in the user's order. The `_key` columns hold a name without its letter case.
CREATE TABLE teams (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    name           TEXT NOT NULL,
    name_key       TEXT NOT NULL,
    short_name     TEXT NOT NULL,
    short_name_key TEXT NOT NULL UNIQUE,
    coach          TEXT NOT NULL,
    shirt_colour   TEXT,
    number_colour  TEXT,
    CHECK ((shirt_colour IS NULL) = (number_colour IS NULL))
) STRICT;
CREATE INDEX teams_by_name ON teams (name_key);

CREATE TABLE players (
    team         INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    number       INTEGER NOT NULL CHECK (number BETWEEN 1 AND 99),
    place        INTEGER NOT NULL,
    name         TEXT NOT NULL,
    speed        INTEGER NOT NULL,
    stamina      INTEGER NOT NULL,
    control      INTEGER NOT NULL,
    tackling     INTEGER NOT NULL,
    passing      INTEGER NOT NULL,
    shooting     INTEGER NOT NULL,
    goalkeeping  INTEGER NOT NULL,
    height       INTEGER NOT NULL,
    weight       INTEGER NOT NULL,
    foot         TEXT NOT NULL,
    heading      INTEGER NOT NULL,
    intelligence INTEGER NOT NULL,
    experience   INTEGER NOT NULL,
    form         INTEGER NOT NULL,
    PRIMARY KEY (team, number),
    CHECK (speed + stamina + control + tackling + passing + shooting + goalkeeping <= 30)
) STRICT;

CREATE TABLE tactics (
    team       INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    place      INTEGER NOT NULL,
    name       TEXT NOT NULL,
    goalkeeper INTEGER,
    style      TEXT NOT NULL,
    pressing   TEXT NOT NULL,
    tackling   TEXT NOT NULL,
    penalties  INTEGER,
    free_kicks INTEGER,
    corners    INTEGER,
    PRIMARY KEY (team, place),
    FOREIGN KEY (team, goalkeeper) REFERENCES players,
    FOREIGN KEY (team, penalties) REFERENCES players,
    FOREIGN KEY (team, free_kicks) REFERENCES players,
    FOREIGN KEY (team, corners) REFERENCES players
) STRICT;

CREATE TABLE positions (
    team   INTEGER NOT NULL,
    tactic INTEGER NOT NULL,
    place  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    x      INTEGER NOT NULL,
    y      INTEGER NOT NULL,
    PRIMARY KEY (team, tactic, player),
    FOREIGN KEY (team, tactic) REFERENCES tactics ON DELETE CASCADE,
    FOREIGN KEY (team, player) REFERENCES players
) STRICT;

CREATE TABLE strategies (
    team  INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    place INTEGER NOT NULL,
    name  TEXT NOT NULL,
    start INTEGER,
    PRIMARY KEY (team, place),
    FOREIGN KEY (team, start) REFERENCES tactics
) STRICT;

-- A switch asks for a goal difference from `least_goals` to `most_goals`; NULL leaves that end open.
CREATE TABLE switches (
    team         INTEGER NOT NULL,
    strategy     INTEGER NOT NULL,
    place        INTEGER NOT NULL,
    minute       INTEGER NOT NULL,
    until        INTEGER,
    least_goals  INTEGER,
    most_goals   INTEGER,
    men          TEXT,
    substitution INTEGER NOT NULL CHECK (substitution IN (0, 1)),
    tactic       INTEGER,
    player_off   INTEGER,
    player_on    INTEGER,
    PRIMARY KEY (team, strategy, place),
    FOREIGN KEY (team, strategy) REFERENCES strategies ON DELETE CASCADE,
    FOREIGN KEY (team, tactic) REFERENCES tactics,
    FOREIGN KEY (team, player_off) REFERENCES players,
    FOREIGN KEY (team, player_on) REFERENCES players
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Removed in the transaction that adds the sample teams, so that they are added exactly once.
INSERT INTO settings VALUES ('store.samples_due', 'yes');
