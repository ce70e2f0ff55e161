-- Times are seconds since 1970. A column whose name begins with `secret_` goes to nobody but its owner.
PRAGMA application_id = 1414286163;

CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    banned INTEGER NOT NULL DEFAULT 0,
    rating REAL NOT NULL DEFAULT 1500,
    won INTEGER NOT NULL DEFAULT 0,
    drawn INTEGER NOT NULL DEFAULT 0,
    lost INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ladder ON users (rating DESC, id) WHERE NOT banned AND won + drawn + lost > 0;

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_of_a_user ON tokens (user, expires);

CREATE TABLE teams (
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    short_name_key TEXT NOT NULL,
    public TEXT NOT NULL,
    secret_strategies TEXT NOT NULL,
    secret_file TEXT NOT NULL,
    PRIMARY KEY (user, short_name_key)
) STRICT;

-- A sheet is a team file with one strategy. It is dropped once the challenge has ended.
CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    challenger INTEGER REFERENCES users ON DELETE SET NULL,
    opponent INTEGER REFERENCES users ON DELETE SET NULL,
    status TEXT NOT NULL,
    team TEXT NOT NULL,
    made INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    kick_off INTEGER,
    knockout INTEGER NOT NULL,
    level_traits INTEGER NOT NULL,
    secret_seed INTEGER NOT NULL,
    secret_home_sheet TEXT,
    secret_away_sheet TEXT
) STRICT;
CREATE INDEX challenges_made ON challenges (challenger, made);
CREATE INDEX challenges_had ON challenges (opponent, made);
CREATE INDEX challenges_due ON challenges (status, kick_off);

CREATE TABLE competitions (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    organiser INTEGER REFERENCES users ON DELETE SET NULL,
    kind TEXT NOT NULL,
    two_legs INTEGER NOT NULL,
    status TEXT NOT NULL,
    starts INTEGER NOT NULL,
    minutes_between_rounds INTEGER NOT NULL,
    -- Of its next round; null once it has ended.
    due INTEGER,
    secret_key TEXT NOT NULL
) STRICT;
CREATE INDEX competitions_due ON competitions (due) WHERE due IS NOT NULL;
CREATE INDEX competitions_organised ON competitions (organiser);

CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    competition TEXT NOT NULL REFERENCES competitions ON DELETE CASCADE,
    user INTEGER REFERENCES users ON DELETE SET NULL,
    -- Members are entrants in the order of this random number.
    draw INTEGER NOT NULL,
    team TEXT NOT NULL,
    short_name TEXT NOT NULL,
    -- Everybody who has been in the squad, as a competition's results name them.
    roll TEXT NOT NULL,
    secret_strategy TEXT NOT NULL,
    -- The team as it was last seen; dropped once the competition has ended.
    secret_file TEXT,
    UNIQUE (competition, user)
) STRICT;
CREATE INDEX memberships ON members (user);

-- The two unique keys are what stops a match from being played twice.
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    home_user INTEGER REFERENCES users ON DELETE SET NULL,
    away_user INTEGER REFERENCES users ON DELETE SET NULL,
    home_revealed INTEGER NOT NULL DEFAULT 0,
    away_revealed INTEGER NOT NULL DEFAULT 0,
    challenge TEXT UNIQUE REFERENCES challenges,
    competition TEXT REFERENCES competitions,
    round INTEGER,
    nth INTEGER,
    secret_seed INTEGER NOT NULL,
    secret_digest INTEGER NOT NULL,
    line TEXT NOT NULL,
    secret_result TEXT,
    report TEXT NOT NULL,
    -- What the commentator saw, to be worded in the language of whoever reads it.
    commentary BLOB NOT NULL,
    UNIQUE (competition, round, nth)
) STRICT;
CREATE INDEX matches_at_home ON matches (home_user, played);
CREATE INDEX matches_away ON matches (away_user, played);

CREATE TABLE recordings (
    match TEXT PRIMARY KEY REFERENCES matches,
    expires INTEGER NOT NULL,
    -- The fixture and its outcome, from which the full recording is made once both sides reveal.
    secret_fixture BLOB,
    events BLOB NOT NULL,
    spectators BLOB NOT NULL
) STRICT;
CREATE INDEX recordings_expiring ON recordings (expires);

CREATE TABLE full_recordings (
    match TEXT PRIMARY KEY REFERENCES recordings ON DELETE CASCADE,
    secret_bytes BLOB NOT NULL
) STRICT;
