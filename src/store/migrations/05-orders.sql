-- JSON: a tactic's orders to the team, and those to each player by his shirt number. What is left out is the default.
ALTER TABLE tactics ADD COLUMN orders TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tactics ADD COLUMN player_orders TEXT NOT NULL DEFAULT '{}';

-- Such as 'RW ST'.
ALTER TABLE players ADD COLUMN plays TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN shirt_name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN age INTEGER;

ALTER TABLE teams ADD COLUMN shorts_colour TEXT;
ALTER TABLE teams ADD COLUMN pattern TEXT NOT NULL DEFAULT 'plain';
ALTER TABLE teams ADD COLUMN second_colour TEXT;

-- A rule's word, in place of `player_off` or `player_on`.
ALTER TABLE switches ADD COLUMN rule_off TEXT;
ALTER TABLE switches ADD COLUMN rule_on TEXT;

ALTER TABLE competitions ADD COLUMN level_traits INTEGER NOT NULL DEFAULT 0;

-- From this version on, a result's `news` holds typed notes beside sentences.

CREATE TABLE careers (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL, -- how often it has been saved
    club     TEXT NOT NULL,    -- this and the next two follow from the state, and are here for the list
    season   INTEGER NOT NULL,
    division INTEGER NOT NULL,
    state    BLOB NOT NULL     -- JSON in gzip
) STRICT;

-- The matches of the season that is being played.
CREATE TABLE career_matches (
    career      INTEGER NOT NULL REFERENCES careers ON DELETE CASCADE,
    season      INTEGER NOT NULL,
    competition INTEGER NOT NULL,
    round       INTEGER NOT NULL,
    nth         INTEGER NOT NULL,
    watched     INTEGER REFERENCES matches ON DELETE SET NULL,
    bytes       BLOB NOT NULL,
    UNIQUE (career, season, competition, round, nth)
) STRICT;

CREATE INDEX career_matches_by_match ON career_matches (watched);
