-- Times are milliseconds since 1970. JSON is text, in ASCII.

-- The truth: releases, journal, artifacts, ledger and keys.

CREATE TABLE releases (
    flow TEXT NOT NULL,
    number BIGINT NOT NULL,
    digest TEXT NOT NULL UNIQUE,
    document TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (flow, number)
);

CREATE TABLE flows (
    name TEXT PRIMARY KEY,
    active BIGINT NOT NULL
);

-- The key is also the last guard of the single writer: two transitions cannot take one position.
CREATE TABLE events (
    run TEXT NOT NULL,
    seq BIGINT NOT NULL CHECK (seq > 0),
    generation BIGINT NOT NULL,
    type TEXT NOT NULL,
    at BIGINT NOT NULL,
    step TEXT,
    data TEXT NOT NULL,
    -- Set when the event's largest field is kept in `artifacts`.
    field TEXT,
    artifact TEXT,
    PRIMARY KEY (run, seq),
    CHECK ((field IS NULL) = (artifact IS NULL))
) WITHOUT ROWID;
CREATE INDEX events_by_artifact ON events (artifact) WHERE artifact IS NOT NULL;

CREATE TABLE artifacts (
    digest TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The ledger. `scope` is the seq of the event that opened the step, and `seq` that of the call's own.
CREATE TABLE calls (
    run TEXT NOT NULL,
    scope BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    agent TEXT NOT NULL,
    nth BIGINT NOT NULL,
    -- 0 for the agent's nth model call, and from 1 for the tool calls in that reply.
    position BIGINT NOT NULL,
    superseded BIGINT NOT NULL DEFAULT 0,
    value TEXT NOT NULL
);
CREATE INDEX calls_by_step ON calls (run, scope, seq);
CREATE UNIQUE INDEX calls_in_force ON calls (run, scope, agent, nth, position) WHERE superseded = 0;

CREATE TABLE run_keys (
    flow TEXT NOT NULL,
    key_digest TEXT NOT NULL,
    run TEXT NOT NULL,
    input_digest TEXT NOT NULL,
    PRIMARY KEY (flow, key_digest)
);

-- One row for each call of a `once` tool. `key` is the digest of the tool and its business key or place.
CREATE TABLE intents (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    number BIGINT NOT NULL,
    has_business_key BIGINT NOT NULL,
    tool TEXT NOT NULL,
    arguments TEXT NOT NULL,
    idempotency_key TEXT NOT NULL,
    -- The lease that made the call.
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    token BIGINT NOT NULL,
    -- The step that answers for the effect, and so would undo it. NULL when that step gave up on it.
    seat TEXT,
    call TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'done', 'notPerformed', 'void')),
    result TEXT,
    late_result TEXT,
    UNIQUE (key, number),
    CHECK ((result IS NOT NULL) = (status IN ('done', 'void')))
);

-- Who may use the HTTP API. `digest` is that of the secret, which is stored nowhere.
CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL CHECK (role IN ('viewer', 'operator', 'admin')),
    member_of TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

-- The console's sign-in links and sessions. Each stands for the token of that name.
CREATE TABLE passes (
    digest TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'session')),
    token TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Derived from the journal.

CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    flow TEXT NOT NULL,
    release BIGINT NOT NULL,
    parent TEXT,
    root TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    generation BIGINT NOT NULL,
    status TEXT NOT NULL,
    usage TEXT NOT NULL,
    scripted BIGINT NOT NULL,
    -- The earliest timer of any kind, and the earliest that lets work go on (no deadline or escalation).
    wake_at BIGINT,
    resume_at BIGINT,
    ended_at BIGINT,
    fork_of TEXT,
    -- 1 while the provider of one of its steps fails.
    outage BIGINT NOT NULL
);
CREATE INDEX runs_by_age ON runs (created_at, id);
CREATE INDEX runs_by_status ON runs (status, created_at, id);
CREATE INDEX runs_by_flow_and_status ON runs (flow, status, created_at, id);
CREATE INDEX runs_by_flow ON runs (flow, created_at, id);
CREATE INDEX runs_by_root ON runs (root) WHERE parent IS NOT NULL;
CREATE INDEX runs_by_origin ON runs (fork_of) WHERE fork_of IS NOT NULL;
CREATE INDEX runs_in_outage ON runs (outage) WHERE outage = 1;
CREATE INDEX runs_by_timer ON runs (wake_at) WHERE wake_at IS NOT NULL;

-- Steps that are queued or leased. The lease lasts as long as its worker's row says.
CREATE TABLE jobs (
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    root TEXT NOT NULL,
    queue TEXT NOT NULL,
    since BIGINT NOT NULL,
    worker TEXT,
    token BIGINT,
    -- On Temporal: when it is next dispatched, if it is still queued then, and how often it has been.
    offer_at BIGINT NOT NULL DEFAULT 0,
    offers BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (run, step),
    CHECK ((worker IS NULL) = (token IS NULL))
) WITHOUT ROWID;
CREATE INDEX jobs_queued ON jobs (queue, since) WHERE worker IS NULL;
CREATE INDEX jobs_leased ON jobs (worker, token) WHERE worker IS NOT NULL;

CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    run TEXT NOT NULL,
    seq BIGINT NOT NULL,
    root TEXT NOT NULL,
    step TEXT,
    at BIGINT NOT NULL,
    effect TEXT,
    data TEXT NOT NULL
);
CREATE INDEX requests_by_age ON requests (at, id);
CREATE INDEX requests_by_run ON requests (run);
CREATE INDEX requests_by_root ON requests (root);
CREATE INDEX requests_by_effect ON requests (effect) WHERE effect IS NOT NULL;

-- Neither truth nor derived: losing these costs only time.

CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    queues TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE checkpoints (
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    header TEXT NOT NULL,
    signature TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (run, step)
);

-- Events that a sink has yet to accept, written in the transaction that wrote the event.
CREATE TABLE outbox (
    sink TEXT NOT NULL,
    run TEXT NOT NULL,
    seq BIGINT NOT NULL,
    due_at BIGINT,
    tries BIGINT NOT NULL DEFAULT 0,
    last_error TEXT,
    PRIMARY KEY (run, seq, sink)
);
CREATE INDEX outbox_due ON outbox (sink, due_at, run, seq) WHERE due_at IS NOT NULL;
