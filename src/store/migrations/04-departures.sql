-- With either, the seed alone gives another match. `history::note_departures` fills them in.
ALTER TABLE matches ADD COLUMN live_orders INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN branched INTEGER NOT NULL DEFAULT 0;
