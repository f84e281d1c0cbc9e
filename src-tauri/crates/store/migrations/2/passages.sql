-- A long stretch of a goal's text, kept once however many rows hold it.
CREATE TABLE passages (
    id       INTEGER PRIMARY KEY,
    goal     INTEGER NOT NULL REFERENCES goals,
    checksum INTEGER NOT NULL,
    text     TEXT NOT NULL
) STRICT;
CREATE INDEX passages_of_goal ON passages (goal, checksum);

-- Where passages were cut out of the row's long text: a list of [byte offset in what is left, passage].
ALTER TABLE tasks ADD COLUMN cuts TEXT NOT NULL DEFAULT '[]';
ALTER TABLE call_outcomes ADD COLUMN cuts TEXT NOT NULL DEFAULT '[]';
ALTER TABLE deliverables ADD COLUMN cuts TEXT NOT NULL DEFAULT '[]';
