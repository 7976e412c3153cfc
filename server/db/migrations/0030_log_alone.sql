-- A match's version and the time of its last action are read from its log, so that a move writes one row.
ALTER TABLE matches DROP COLUMN version;
ALTER TABLE matches DROP COLUMN active_at;
