-- The number of each writing process's last commit.
CREATE TABLE receipts (
    writer TEXT PRIMARY KEY,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL
) WITH (fillfactor = 20);

-- These rows change all the time: leave room beside them, and vacuum by count and not by share.
ALTER TABLE workers SET (fillfactor = 20);
ALTER TABLE runs SET (fillfactor = 85);
ALTER TABLE jobs SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
ALTER TABLE outbox SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
