-- JSON: a tactic's orders to the team, and those to each player by his shirt number. What is left out is the default.
ALTER TABLE tactics ADD COLUMN orders TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tactics ADD COLUMN player_orders TEXT NOT NULL DEFAULT '{}';

-- Such as 'RW ST'.
ALTER TABLE players ADD COLUMN plays TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN shirt_name TEXT NOT NULL DEFAULT '';

ALTER TABLE teams ADD COLUMN shorts_colour TEXT;
ALTER TABLE teams ADD COLUMN pattern TEXT NOT NULL DEFAULT 'plain';
ALTER TABLE teams ADD COLUMN second_colour TEXT;

-- A rule's word, in place of `player_off` or `player_on`.
ALTER TABLE switches ADD COLUMN rule_off TEXT;
ALTER TABLE switches ADD COLUMN rule_on TEXT;

ALTER TABLE competitions ADD COLUMN level_traits INTEGER NOT NULL DEFAULT 0;

-- From this version on, a result's `news` holds typed notes beside sentences.
