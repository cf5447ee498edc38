SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA as_released;
CREATE FUNCTION as_released.admit_writer(known bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
        stored BIGINT;
        moved_to text;
    BEGIN
        LOCK TABLE tenuto_migrations IN ROW SHARE MODE;
        SELECT (SELECT max(version) FROM tenuto_migrations), (SELECT sealed_for FROM store ORDER BY id LIMIT 1)
            INTO stored, moved_to;
        IF stored > known OR moved_to IS NOT NULL THEN
            RAISE 'the store is newer than this Tenuto, or sealed'
                USING ERRCODE = 'TN001', DETAIL = json_build_array(stored, moved_to);
        END IF;
    END $$;
CREATE FUNCTION as_released.bar_format_1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
        RAISE 'this Tenuto is older than the store''s format; upgrade Tenuto';
    END $$;
CREATE TABLE as_released.artifacts (
    digest text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.artifacts ALTER COLUMN value SET STATISTICS 0;
CREATE TABLE as_released.audit (
    id text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    action text NOT NULL COLLATE pg_catalog."C",
    flow text COLLATE pg_catalog."C",
    run text COLLATE pg_catalog."C",
    seq bigint,
    details text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.audit ALTER COLUMN details SET STATISTICS 0;
CREATE TABLE as_released.calls (
    run text NOT NULL COLLATE pg_catalog."C",
    scope bigint NOT NULL,
    seq bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    nth bigint NOT NULL,
    "position" bigint NOT NULL,
    superseded bigint DEFAULT 0 NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.calls ALTER COLUMN value SET STATISTICS 0;
CREATE TABLE as_released.checkpoints (
    run text NOT NULL COLLATE pg_catalog."C",
    step text NOT NULL COLLATE pg_catalog."C",
    header text NOT NULL COLLATE pg_catalog."C",
    signature text NOT NULL COLLATE pg_catalog."C",
    state bytea NOT NULL
);
ALTER TABLE ONLY as_released.checkpoints ALTER COLUMN state SET STATISTICS 0;
CREATE TABLE as_released.contracts (
    digest text NOT NULL COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.damaged_runs (
    run text NOT NULL COLLATE pg_catalog."C",
    root text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.damaged_runs ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE as_released.erasures (
    name text NOT NULL COLLATE pg_catalog."C",
    root text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.events (
    run text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    generation bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    step text COLLATE pg_catalog."C",
    data text NOT NULL COLLATE pg_catalog."C",
    field text COLLATE pg_catalog."C",
    artifact text COLLATE pg_catalog."C",
    CONSTRAINT events_check CHECK (((field IS NULL) = (artifact IS NULL))),
    CONSTRAINT events_seq_check CHECK ((seq > 0))
);
ALTER TABLE ONLY as_released.events ALTER COLUMN data SET STATISTICS 0;
CREATE TABLE as_released.file_chunks (
    copy text NOT NULL COLLATE pg_catalog."C",
    start bigint NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY as_released.file_chunks ALTER COLUMN bytes SET STATISTICS 0;
CREATE TABLE as_released.file_holders (
    holder text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    media_type text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    root text COLLATE pg_catalog."C",
    until bigint
);
ALTER TABLE ONLY as_released.file_holders ALTER COLUMN name SET STATISTICS 0;
CREATE TABLE as_released.files (
    digest text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    place text NOT NULL COLLATE pg_catalog."C",
    copy text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.firings (
    flow text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    at bigint NOT NULL,
    until bigint NOT NULL,
    times bigint,
    cause text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    run text COLLATE pg_catalog."C",
    CONSTRAINT firings_check CHECK (((outcome <> 'started'::text) OR (run IS NOT NULL)))
);
ALTER TABLE ONLY as_released.firings ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE as_released.first_contracts (
    tool text NOT NULL COLLATE pg_catalog."C",
    contract text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.flows (
    name text NOT NULL COLLATE pg_catalog."C",
    active bigint NOT NULL
);
CREATE TABLE as_released.gates (
    name text NOT NULL COLLATE pg_catalog."C",
    mark bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.intents (
    id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    has_business_key bigint NOT NULL,
    tool text NOT NULL COLLATE pg_catalog."C",
    arguments text NOT NULL COLLATE pg_catalog."C",
    idempotency_key text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    step text NOT NULL COLLATE pg_catalog."C",
    token bigint NOT NULL,
    seat text COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    result text COLLATE pg_catalog."C",
    late_result text COLLATE pg_catalog."C",
    given text COLLATE pg_catalog."C",
    restoration bigint,
    key_is_guess bigint DEFAULT 0 NOT NULL,
    erased text COLLATE pg_catalog."C",
    CONSTRAINT intents_check CHECK (((result IS NOT NULL) = (status = ANY (ARRAY['done'::text, 'void'::text])))),
    CONSTRAINT intents_status_check CHECK ((status = ANY (ARRAY['open'::text, 'done'::text, 'notPerformed'::text, 'void'::text])))
);
ALTER TABLE ONLY as_released.intents ALTER COLUMN arguments SET STATISTICS 0;
ALTER TABLE ONLY as_released.intents ALTER COLUMN result SET STATISTICS 0;
ALTER TABLE ONLY as_released.intents ALTER COLUMN late_result SET STATISTICS 0;
ALTER TABLE ONLY as_released.intents ALTER COLUMN given SET STATISTICS 0;
CREATE TABLE as_released.jobs (
    run text NOT NULL COLLATE pg_catalog."C",
    step text NOT NULL COLLATE pg_catalog."C",
    root text NOT NULL COLLATE pg_catalog."C",
    queue text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL,
    worker text COLLATE pg_catalog."C",
    token bigint,
    offer_at bigint DEFAULT 0 NOT NULL,
    offers bigint DEFAULT 0 NOT NULL,
    aside text COLLATE pg_catalog."C",
    flow text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    head_start bigint DEFAULT 0 NOT NULL,
    CONSTRAINT jobs_check CHECK (((worker IS NULL) = (token IS NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE as_released.key_fields (
    tool text NOT NULL COLLATE pg_catalog."C",
    fields text NOT NULL COLLATE pg_catalog."C",
    indexed_to text COLLATE pg_catalog."C",
    has_erased bigint DEFAULT 0 NOT NULL
);
CREATE TABLE as_released.key_index (
    entry text NOT NULL COLLATE pg_catalog."C",
    intent text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.left_intents (
    owner text NOT NULL COLLATE pg_catalog."C",
    intent text NOT NULL COLLATE pg_catalog."C",
    root text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.loose_copies (
    copy text NOT NULL COLLATE pg_catalog."C",
    place text NOT NULL COLLATE pg_catalog."C",
    root text COLLATE pg_catalog."C",
    since bigint NOT NULL
);
CREATE TABLE as_released.outbox (
    sink text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    due_at bigint,
    tries bigint DEFAULT 0 NOT NULL,
    last_error text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
ALTER TABLE ONLY as_released.outbox ALTER COLUMN last_error SET STATISTICS 0;
CREATE TABLE as_released.passes (
    digest text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    CONSTRAINT passes_kind_check CHECK ((kind = ANY (ARRAY['link'::text, 'session'::text])))
);
CREATE TABLE as_released.paused_flows (
    flow text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    mark bigint NOT NULL,
    lifted bigint NOT NULL,
    swept_to text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.paused_flows ALTER COLUMN person SET STATISTICS 0;
ALTER TABLE ONLY as_released.paused_flows ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE as_released.places (
    run text NOT NULL COLLATE pg_catalog."C",
    root text NOT NULL COLLATE pg_catalog."C",
    line text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    arrival bigint NOT NULL,
    turn bigint NOT NULL,
    most bigint NOT NULL,
    CONSTRAINT places_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'placed'::text, 'away'::text])))
);
CREATE TABLE as_released.post_outcomes (
    post text NOT NULL COLLATE pg_catalog."C",
    flow text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    run text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    key_digest text COLLATE pg_catalog."C",
    signal text COLLATE pg_catalog."C",
    CONSTRAINT post_outcomes_check CHECK ((((status = 'early'::text) = (key_digest IS NOT NULL)) AND ((status = 'early'::text) = (signal IS NOT NULL))))
);
ALTER TABLE ONLY as_released.post_outcomes ALTER COLUMN reason SET STATISTICS 0;
ALTER TABLE ONLY as_released.post_outcomes ALTER COLUMN signal SET STATISTICS 0;
CREATE TABLE as_released.posts (
    id text NOT NULL COLLATE pg_catalog."C",
    hook text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    serial bigint NOT NULL,
    event text COLLATE pg_catalog."C",
    sender_id text COLLATE pg_catalog."C",
    secrets text NOT NULL COLLATE pg_catalog."C",
    headers text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.posts ALTER COLUMN event SET STATISTICS 0;
ALTER TABLE ONLY as_released.posts ALTER COLUMN sender_id SET STATISTICS 0;
ALTER TABLE ONLY as_released.posts ALTER COLUMN secrets SET STATISTICS 0;
ALTER TABLE ONLY as_released.posts ALTER COLUMN headers SET STATISTICS 0;
ALTER TABLE ONLY as_released.posts ALTER COLUMN body SET STATISTICS 0;
CREATE TABLE as_released.receipts (
    writer text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    at bigint NOT NULL,
    format bigint
)
WITH (fillfactor='20');
CREATE TABLE as_released.releases (
    flow text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    contracts text COLLATE pg_catalog."C"
);
CREATE TABLE as_released.requests (
    id text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    root text NOT NULL COLLATE pg_catalog."C",
    step text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    effect text COLLATE pg_catalog."C",
    data text NOT NULL COLLATE pg_catalog."C",
    audience text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY as_released.requests ALTER COLUMN data SET STATISTICS 0;
CREATE TABLE as_released.restored_runs (
    run text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.run_keys (
    flow text NOT NULL COLLATE pg_catalog."C",
    key_digest text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    input_digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.run_terms (
    run text NOT NULL COLLATE pg_catalog."C",
    term text NOT NULL COLLATE pg_catalog."C",
    day bigint NOT NULL,
    created_at bigint NOT NULL
);
ALTER TABLE ONLY as_released.run_terms ALTER COLUMN term SET STATISTICS 0;
CREATE TABLE as_released.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    flow text NOT NULL COLLATE pg_catalog."C",
    release bigint NOT NULL,
    parent text COLLATE pg_catalog."C",
    root text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    generation bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    usage text NOT NULL COLLATE pg_catalog."C",
    scripted bigint NOT NULL,
    wake_at bigint,
    resume_at bigint,
    ended_at bigint,
    fork_of text COLLATE pg_catalog."C",
    outage bigint NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE as_released.seen_posts (
    id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.spend (
    run text NOT NULL COLLATE pg_catalog."C",
    day bigint NOT NULL,
    model text NOT NULL COLLATE pg_catalog."C",
    flow text NOT NULL COLLATE pg_catalog."C",
    calls bigint NOT NULL,
    unpriced_calls bigint NOT NULL,
    nano_usd bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cached_tokens bigint NOT NULL,
    cache_write_tokens bigint NOT NULL,
    reasoning_tokens bigint NOT NULL
);
CREATE TABLE as_released.sso_sessions (
    digest text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    person text NOT NULL COLLATE pg_catalog."C",
    member_of text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
ALTER TABLE ONLY as_released.sso_sessions ALTER COLUMN person SET STATISTICS 0;
ALTER TABLE ONLY as_released.sso_sessions ALTER COLUMN member_of SET STATISTICS 0;
CREATE TABLE as_released.store (
    id text NOT NULL COLLATE pg_catalog."C",
    old_releases bigint DEFAULT 0 NOT NULL,
    restorations bigint DEFAULT 0 NOT NULL,
    sealed_for text COLLATE pg_catalog."C"
);
CREATE TABLE as_released.subscriptions (
    type text NOT NULL COLLATE pg_catalog."C",
    sink text NOT NULL COLLATE pg_catalog."C",
    sender text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL,
    held_until bigint NOT NULL
);
CREATE TABLE as_released.tenuto_migrations (
    version bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE as_released.thread_entries (
    thread text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    said text NOT NULL COLLATE pg_catalog."C",
    holder text COLLATE pg_catalog."C",
    summary text COLLATE pg_catalog."C",
    through bigint,
    CONSTRAINT thread_entries_check CHECK (((summary IS NULL) = (through IS NULL)))
);
ALTER TABLE ONLY as_released.thread_entries ALTER COLUMN thread SET STATISTICS 0;
ALTER TABLE ONLY as_released.thread_entries ALTER COLUMN said SET STATISTICS 0;
ALTER TABLE ONLY as_released.thread_entries ALTER COLUMN summary SET STATISTICS 0;
CREATE TABLE as_released.thread_runs (
    run text NOT NULL COLLATE pg_catalog."C",
    thread text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    ended bigint NOT NULL
);
ALTER TABLE ONLY as_released.thread_runs ALTER COLUMN thread SET STATISTICS 0;
CREATE TABLE as_released.threads (
    id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    "position" bigint NOT NULL,
    run text NOT NULL COLLATE pg_catalog."C",
    flow text NOT NULL COLLATE pg_catalog."C",
    erasures bigint DEFAULT 0 NOT NULL,
    erasing bigint DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY as_released.threads ALTER COLUMN id SET STATISTICS 0;
CREATE TABLE as_released.tokens (
    name text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    member_of text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    role text DEFAULT 'approver'::text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    flows text COLLATE pg_catalog."C",
    expires_at bigint,
    CONSTRAINT tokens_role_check1 CHECK ((role = ANY (ARRAY['approver'::text, 'viewer'::text, 'operator'::text, 'admin'::text])))
);
CREATE TABLE as_released.tool_names (
    name text NOT NULL COLLATE pg_catalog."C",
    other text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.triggers (
    flow text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    release text COLLATE pg_catalog."C",
    hook text COLLATE pg_catalog."C",
    cron text COLLATE pg_catalog."C",
    timezone text COLLATE pg_catalog."C",
    every_ms bigint,
    seen_to bigint NOT NULL,
    wake_at bigint,
    behind text COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    restored bigint NOT NULL,
    paused_at bigint,
    person text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    CONSTRAINT triggers_check CHECK (((cron IS NULL) OR (every_ms IS NULL)))
);
ALTER TABLE ONLY as_released.triggers ALTER COLUMN person SET STATISTICS 0;
ALTER TABLE ONLY as_released.triggers ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE as_released.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    queues text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
)
WITH (fillfactor='20');
INSERT INTO as_released.artifacts VALUES ('f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b', '"\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000"');
INSERT INTO as_released.audit VALUES ('18f64e871032d634045855a2', 1798711443180, 'createToken', NULL, NULL, NULL, '{"token":"reader","person":"reader","role":"viewer","groups":[]}');
INSERT INTO as_released.audit VALUES ('18f64e8c9268817c0c5d1041', 1798711466837, 'publish', 'chat', NULL, NULL, '{"release":1}');
INSERT INTO as_released.audit VALUES ('18f64e8ddacf4a64f97feef7', 1798711472345, 'answer', 'voted', '933596c3c889efe6', 4, '{"by":"dana"}');
INSERT INTO as_released.audit VALUES ('18f64e8ddbd36dabab3a27a8', 1798711472365, 'publish', 'held', NULL, NULL, '{"release":1}');
INSERT INTO as_released.audit VALUES ('18f64e8ddca1bf31dfd9315e', 1798711472376, 'pause', 'held', NULL, NULL, '{"by":"omar"}');
INSERT INTO as_released.audit VALUES ('18f64e8de38bef1565d9d531', 1798711472495, 'publish', 'scheduled', NULL, NULL, '{"release":1}');
INSERT INTO as_released.audit VALUES ('18f64e8de55d561b2910935f', 1798711472526, 'publish', 'order', NULL, NULL, '{"release":1}');
INSERT INTO as_released.audit VALUES ('18f64e8de69d60d92aac368a', 1798711472547, 'publish', 'echo', NULL, NULL, '{"release":1}');
INSERT INTO as_released.audit VALUES ('18f64e8dec25a38caca2b321', 1798711472639, 'backfill', 'scheduled', NULL, NULL, '{"trigger":"new-year","since":"2022-01-01T00:00:00.000Z","until":"2023-01-01T00:00:00.000Z","times":2,"by":"omar"}');
INSERT INTO as_released.audit VALUES ('18f64e8deca04c51933b740c', 1798711472648, 'pauseTrigger', 'echo', NULL, NULL, '{"trigger":"on","by":"omar"}');
INSERT INTO as_released.calls VALUES ('ef748623389ca33d', 2, 7, 'ann', 1, 0, 0, '{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":1,"endsTurn":true,"setup":["openai:test-model","fe44a8cc","3e6b7fa0"]}');
INSERT INTO as_released.calls VALUES ('ef748623389ca33d', 2, 11, 'bob', 1, 0, 0, '{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":2,"endsTurn":true,"setup":["openai:test-model","fe44a8cc","3e6b7fa0"]}');
INSERT INTO as_released.calls VALUES ('ef748623389ca33d', 2, 13, 'cy', 1, 0, 0, '{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":3,"endsTurn":false,"setup":["openai:test-model","fe44a8cc","3e6b7fa0"]}');
INSERT INTO as_released.calls VALUES ('3276ff219cc8b064', 2, 7, 'desk', 1, 0, 0, '{"request":"fe9dde24de9c8d057ffa8f59a055990d2da257a4fcb0d18c5ee0bd99cf25f0de","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":1,"endsTurn":true,"setup":["openai:test-model","fe44a8cc","56613ffb"]}');
INSERT INTO as_released.calls VALUES ('8f7a704afe56de06', 2, 5, 'desk', 1, 0, 0, '{"request":"77b154cb17b0673505e97cdb7ffc65e5c359961ce1781cddbb32a7b5c37916dc","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\": \"chat\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\": \"chat\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:test-model","fe44a8cc","56613ffb"]}');
INSERT INTO as_released.calls VALUES ('8f7a704afe56de06', 2, 7, 'desk', 1, 1, 0, '{"tool":"read_order","result":"broken"}');
INSERT INTO as_released.calls VALUES ('9dfd03be55d76852', 2, 6, 'maf/1', 1, 0, 0, '{"request":"5346e7c48ceece2809a90801d83ed6ff:fe9dde24de9c8d057ffa8f59a055990d","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"type":"chat_response","messages":[{"type":"message","role":"assistant","contents":[{"type":"text","text":"Hello","additional_properties":{}}],"message_id":"chatcmpl-1","additional_properties":{}}],"response_id":"chatcmpl-1","model":"gpt-5-mini","created_at":"1970-01-01T00:00:01.000000Z","finish_reason":"stop","usage_details":{"input_token_count":10,"output_token_count":5,"total_token_count":15,"prompt/cached_tokens":0,"cache_read_input_token_count":0},"additional_properties":{"system_fingerprint":null}}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f0500e2d"]}');
INSERT INTO as_released.calls VALUES ('9dfd03be55d76852', 2, 7, 'maf', 1, 0, 0, '{"request":"4dfd90e0d08b521b7f9221b166537e7aa34e007270d1c2491bfe66fa720f28f0","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}},"provider":"openai","turn":1,"endsTurn":true,"innerTools":[]}');
INSERT INTO as_released.calls VALUES ('d18628fa5e67d9ad', 2, 5, 'maf/1', 1, 0, 0, '{"request":"158d65a4035bdf31c191a494f89f430f:34a66ee112f9a68b76ad0af5604de322","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\": \"maf\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\": \"maf\"}"}],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"type":"chat_response","messages":[{"type":"message","role":"assistant","contents":[{"type":"function_call","call_id":"call_0","name":"read_order","arguments":"{\"order\": \"maf\"}","hosted":false,"id":"af-call-772e1d9782b14ff2a51e48c67845925d","additional_properties":{"openai":{"tool_call_index":0,"tool_call_choice_index":0},"tool_call_index":0,"tool_call_choice_index":0}},{"type":"function_call","call_id":"call_1","name":"refund","arguments":"{\"order\": \"maf\"}","hosted":false,"id":"af-call-f30d07666d064224ad1f34437268e701","additional_properties":{"openai":{"tool_call_index":1,"tool_call_choice_index":0},"tool_call_index":1,"tool_call_choice_index":0}}],"message_id":"chatcmpl-1","additional_properties":{}}],"response_id":"chatcmpl-1","model":"gpt-5-mini","created_at":"1970-01-01T00:00:01.000000Z","finish_reason":"tool_calls","usage_details":{"input_token_count":10,"output_token_count":5,"total_token_count":15,"prompt/cached_tokens":0,"cache_read_input_token_count":0},"additional_properties":{"system_fingerprint":null}}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f0500e2d"]}');
INSERT INTO as_released.calls VALUES ('d18628fa5e67d9ad', 2, 7, 'maf/1', 1, 1, 0, '{"tool":"read_order","arguments":"{\"order\": \"maf\"}","result":"broken"}');
INSERT INTO as_released.calls VALUES ('b4fb01c067c215d4', 2, 6, 'openai_agents/1', 1, 0, 0, '{"request":"5346e7c48ceece2809a90801d83ed6ff:fe9dde24de9c8d057ffa8f59a055990d","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"output":[{"id":"__fake_id__","content":[{"annotations":[],"text":"Hello","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","provider_data":{"model":"gpt-5-mini","response_id":"chatcmpl-1"}}],"response_id":null,"request_id":null,"raw_usage":null,"checkpoint_reason":null,"end_turn":null}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f00c36c8"]}');
INSERT INTO as_released.calls VALUES ('b4fb01c067c215d4', 2, 7, 'openai_agents', 1, 0, 0, '{"request":"4dfd90e0d08b521b7f9221b166537e7aa34e007270d1c2491bfe66fa720f28f0","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}},"provider":"openai","turn":1,"endsTurn":true,"innerTools":[]}');
INSERT INTO as_released.calls VALUES ('8c5ec7f3966db4db', 2, 5, 'openai_agents/1', 1, 0, 0, '{"request":"fa6eaaf9571dd40d6f025016c9617f4c:ea2db3addbe7ef064f494229e81bb18c","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\": \"openai_agents\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\": \"openai_agents\"}"}],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"output":[{"arguments":"{\"order\": \"openai_agents\"}","call_id":"call_0","name":"read_order","type":"function_call","id":"__fake_id__","provider_data":{"model":"gpt-5-mini","response_id":"chatcmpl-1"}},{"arguments":"{\"order\": \"openai_agents\"}","call_id":"call_1","name":"refund","type":"function_call","id":"__fake_id__","provider_data":{"model":"gpt-5-mini","response_id":"chatcmpl-1"}}],"response_id":null,"request_id":null,"raw_usage":null,"checkpoint_reason":null,"end_turn":null}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f00c36c8"]}');
INSERT INTO as_released.calls VALUES ('8c5ec7f3966db4db', 2, 7, 'openai_agents/1', 1, 1, 0, '{"tool":"read_order","arguments":"{\"order\": \"openai_agents\"}","result":"broken"}');
INSERT INTO as_released.calls VALUES ('e33da834e8d80118', 2, 6, 'pydantic_ai/1', 1, 0, 0, '{"request":"5346e7c48ceece2809a90801d83ed6ff:fe9dde24de9c8d057ffa8f59a055990d","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":[{"parts":[{"content":"Hello","id":null,"provider_name":null,"provider_details":null,"citations":null,"part_kind":"text"}],"usage":{"input_tokens":10,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":5,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"gpt-5-mini","model_id":null,"timestamp":"2026-12-31T10:04:31.050292Z","request_timestamp":"2026-12-31T10:04:31.003984Z","duration":"PT0.061304S","kind":"response","provider_name":"openai","provider_url":"http://127.0.0.1:39905/v1/","pricing_provider":null,"canonical_system":"openai","provider_details":{"timestamp":"1970-01-01T00:00:01Z","finish_reason":"stop"},"provider_response_id":"chatcmpl-1","finish_reason":"stop","run_id":null,"conversation_id":null,"metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}]},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","56613ffb"]}');
INSERT INTO as_released.calls VALUES ('e33da834e8d80118', 2, 7, 'pydantic_ai', 1, 0, 0, '{"request":"4dfd90e0d08b521b7f9221b166537e7aa34e007270d1c2491bfe66fa720f28f0","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}},"provider":"openai","turn":1,"endsTurn":true,"innerTools":[]}');
INSERT INTO as_released.calls VALUES ('1ba619406e1fe96e', 2, 5, 'pydantic_ai/1', 1, 0, 0, '{"request":"f92da7d622fcb16e75a735410a37c0dd:91f29924ff76e9bf63e4393aff1941e6","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\":\"pydantic_ai\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\":\"pydantic_ai\"}"}],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":[{"parts":[{"tool_name":"read_order","args":"{\"order\": \"pydantic_ai\"}","tool_call_id":"call_0","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"},{"tool_name":"refund","args":"{\"order\": \"pydantic_ai\"}","tool_call_id":"call_1","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":10,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":5,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"gpt-5-mini","model_id":null,"timestamp":"2026-12-31T10:04:31.759311Z","request_timestamp":"2026-12-31T10:04:31.716276Z","duration":"PT0.087388S","kind":"response","provider_name":"openai","provider_url":"http://127.0.0.1:39905/v1/","pricing_provider":null,"canonical_system":"openai","provider_details":{"timestamp":"1970-01-01T00:00:01Z","finish_reason":"tool_calls"},"provider_response_id":"chatcmpl-1","finish_reason":"tool_call","run_id":null,"conversation_id":null,"metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}]},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","56613ffb"]}');
INSERT INTO as_released.calls VALUES ('1ba619406e1fe96e', 2, 7, 'pydantic_ai/1', 1, 1, 0, '{"tool":"read_order","arguments":"{\"order\": \"pydantic_ai\"}","result":"broken"}');
INSERT INTO as_released.calls VALUES ('2d4e56de1a4154ad', 2, 4, 'billing/1', 1, 0, 0, '{"request":"ec5cfdac9370f360be0849ce7fe0effbed231461c3681c7f571a7c649a2e1659","reply":{"text":"","toolCalls":[{"id":"call_1","name":"a2a.billing.send","arguments":"{\"text\":\"ask Which card?\"}"}],"finish":"stop","model":"","usage":null},"provider":"a2a","turn":0,"endsTurn":false}');
INSERT INTO as_released.calls VALUES ('2d4e56de1a4154ad', 2, 7, 'billing/1', 1, 1, 0, '{"tool":"a2a.billing.send","result":{"state":"input-required","task":"97a8e464-ff6d-487c-ae01-d26835a4d6b6","context":"a198df09-04c6-4b8a-b431-31472f7297e5","text":"Which card?","question":"ea05b467f7c2ad80","since":"2026-12-31T10:04:32.924997Z"},"try":1}');
INSERT INTO as_released.checkpoints VALUES ('ef748623389ca33d', 'main', '{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}', 'efff0b7e93520ebee3f2f8c2b3e5fe6a93d38fb41bb073b8764a0a98fbe4de4a', '\x7801ed5a698fe24812fd2b2bbe6ed1f2810197341f38ca06aa6cba0cd8d8ab16f28981f4b160738deabfefcb3450d535dd3d3dab3d353523d415761e119191112f1efc5acbb7d9721bee76b5fb5f6b45b94df187705723eeae5814e1b1a8ddd7bcccfbcb6af797204bc3da5d2d76d3200c165914d5ee2397ecc2bbdadfcb7057ac323a95bbabb9e9ee106ec3e0f2fae5ae76c8b69b886407bac5f5ef45ea2621169f84989d162b9760ede5d6cde3c56eb54c5da8122e627717634c3b68f041538aa2c8f5b8762b929b2daec1736daf19065c8b0f79cfe3c3665bc618b91db6da7cb325b51a61bbc9c9cdc81325acecc7a1bfc9b3555a2c56d0acd688dc56bbd9f0eab2eff9f58618d0bf42a12e3405c1c7ff72200498966fc3fd2a2b778b77f3d39290bb5ab14a60b89be45850e084669d17ea223fe5b97bae71cfc99f788ee7b9c65f39c81c16c3e09dbb0c99a773be76ffb75f6b8b45bef23704fe5c608d65c7328b67bf53fdd7d31e1325752c899b0bcec9b6781208f2c93d4911fb5770769e189c9f887c0a2ca974e6a3c816e43250cd46309a687d3ed8fb499178aa2c4e2df3ec0b58cb994c492fe99281307b1c1e1e1c55e16c67f2b3fbc48e60968122935035d7c1dcd8fbf9445366958ec63c26b668729e389a3873fde009d2f9dd7e4fceeb98c8b526b3756774d0b07fff6aa73822bed8dd7ba94ec8f060d95640bcd4889c74147b962962ed2dece5c27997f812e65df69e25b04f954b5fb0661be9395f3a864c7a2bada7f2584fa77a9f8922ccdc4e53eb72d7675f8fed0e467b4fb5a013893127f74523f652aa63bc862d1c3d075f3202a22ec7eb4ed0bf3e23a3f1ecd1566791f39cad3b06d30dba3f5ccfa12728a597c89c3d3772ea13f2d0d4144bd9382ae15c4b2e6deb18f9d8db57cd53a012d805dd878747d87b82de9167c91bc731c66eef51eb09a3bdbdeae6fea9bbc15ad447633a177badf1d9cc05230e547536cd0efd603ecae95ebd8427d82b9e8b86e4c33ebc1b60ed4b3c18b025277e8afd890c3b0d42e7f4b1b79fc827ac470255c9bdc198ced38339f365e4a826675b64075da92fd6b0613717c886ceedaa12ce8aed33b2e7a33440dce20c99dd3dcb6cd88279809d7b2fc7dcee28f7120771ca436f3c4b14ac2397de2099adec83eae35c03ebc8b1752d8233e0d93a5dc1c93dd5643104bd3e0709b51ffa8a3a8d3f72d32521a53f30e9b9513df788d9033e952e2a29687c5dc7f6547def597cec2597f729cecb32e99cc89b33fb0dcf521ad08f0f065d1ef7608798480375457da3d27809068833ea0341813eb02765f31e7d413f399689f88cf7c188da6d1e3077e3623e748e9dc4e442535ebb38475764735cdbd2b7881b11766e10079bef8ca3fb6e3cdc3bb66faa73389b934f7ddb21b8a704b943df3bd5b98fa053e158b0e732be873bec09c7087e2f688cad3bc5197944a0b9e4f59973f1db84d9e9aaf299c61addaf935467deb71cde4b7416cfd82ff6d4131d3b41bc10c455eea5cc5f2767aef0c80d4cd79eaa1c58ec26d55a7dea7fdc7b7adf3d95942ece2cb04631748a710619cef5aa53d6afee4715c3a69c3bc877c3fe83a89d9d8db61ead6de1f964af8d8d663d48b6a589ce74948cfbcfdc78ba3c8ea7d0595d6e229a77e606f643cee2e5cb1e8fb8effaca131e67be68ae6cfbf04463b0ca2db7781b5ef312cd61b0f3d146cce17e1347c13af47c3b7c82b3cd71de11e6c72827257990b2a754c0fa4e1420ce83ea8e3ccfdfe43ce4f9ea2e546b5cc69991af2a271f314086241b2177afbbf93517273e3dbb39cdf53bd40027f60666759772964714ecbfb3e7c9253f151bf87fed27e47207275a87d60af89bde13c4188dc1c2bee6cfb47bf244e45adc050777a0ca7123f89badfd100cc801395eeb22eeb066e948c6193910398d27b4c6b86af9fe1d871ac07deb5d60c55bf8666f2739eac86416cce1f7c66152d53452069652c59768ec5dd4211a7f0f8accf2e625b746ec0ed2584fcdd5baab24c81dc82734ae1cd8a05ffd12905e9c29ab4b1d54970e74e6e1df13e2c29b3b4636787d17bbbd5136e424e677b7e7b03cdce182fd536e648f38d3c7193e1b7c30e6899e31e427c84f9035c81a640db2d620990e5987ac43d6f17e0c790c790c790cf933e4cf903f43fe0cf919f233e467c8cf900dc8066403b2017902790279027902790a790a790a79ca49bc9d28d90ccf667846e306f7e92bbbdd6e9ea93ccea9dbb8d4cc381b5acb95dbd36127ce585d26d364b9a277d04b1a4b77ae2d1dd459e48aff0fdb87879edfefcd5c45d586aa92e8e76ee2a8fac63efba23635e2717f2339d387b3d35f363455e3f5b32d225f9cabfc6064e6f0d0b781adc840872f9773678eb8ea9033f2e709758cd51fb773d29047633f09086a02bd1bf09d92758687a71bee32abdabb0166e90d74d44e6983da88fb6ccd66c050fdd400bed3518b68ac1a241c5435a82feac8bda3b563cac8414a496b15ab65dd02f79da4c831b1a7c8b7bc8af7a593c811f200f21a7213eec1d3f2975f803d178be294870c6502820205475be06f0ac63f2dae907cf769b12dd334dc2efc2ca5d8ffdeba0077ad42aeb5972f40f340bc05903bc0eb75229db6d81cdced92625b0c59a0a1c8c81eb0f60743b2b2f8e180f018fa65916d17b70d57695e167528b70fb73b97761cd5763947d5f15d8074a0ea2f77b508f09c1af166dc37c1b6fc3cbc816de50a42df836d9ae490fc00207424cf334dfeef40df09459482b10756f070a00c4ce02019f061c0b307e0591d2e3d98b720b53ba882838247961c113834e83c0a285e4184695bc6c6ad40243df403001af41a21290274d0a2d0c95108462982a5a8809c94f501040da15d7e004556a83f80e29f0b280288d13b51ddd90ae84bd9032b84c3f27792224d97bbfb5be2bbfb56affef9a0fd2bd307fa25fdec021fe3fa73b8b2c34b3f5f06e8bf282e414d193c573d7e891effab5efe86c506b47ed0be95d66c09bd61859baaba61c68e6ae42cadd05e4b7c8fef90bad02fd25a3617f8aa6f4868bffbbefed39a45e71ac06a0cf7a29e1931eb09501b5dd64bc0f59691db66d5afb3fe4478edbd296e46bac21a8cb7603d2e70f3b517054e3562d73ab27eaa0f2c58f56ac6db7e74600bca0ea990d5dc1bee042eec59cac9114deccf7a76e84f7b21f42203da8337596f82da9960efe2821d694a45ff7994c8300166a53c84b9abb0bc097f99c5a58704ae3fde7ac6bee850fb69ef8c9e087598f52214ffa33fa53d4fd5370f68bff5da87c6e82bc199dcc6527e81472f2a55b5bd9323a5a367c61c9c01b3ff017d6908fdd007d1fe15fd91593aa291319f027bc306fea25f0c7d6e3c432fa558df4419d2d13fb11468826728c107940e2fc3a70e41dc8037027723146c2f3551d6ae80b8414973d480f634df1c47313fb0205ff9c881fd06ceee91fa76843296030bddf804e023da4b839fb88e279c27c8c0e637aee089e26ff4f1e01c6ecfd4abdf989d49bc07be27145f8137ba9c390f8c2f55bd36f80bca43d0b10fa949fb58e03389f90b3e3806289395ae71ec0f68ec3a97b58e94df39d358990b47f01125c34db4f7b3e726877ef7a613e3abd02fb13b52f14a158fd5ebc6ceda3f3889b176544dd4cf0f9c3d5d4a636b76d484e7c6b8df5deb53b000e00534c9602908b14e39251e71135df7c19d7fc59babc6efe1b677290ab8a782763ba0b50a1bd5e810108bd727006fd5bb0b09ea7a0dd0a05c5df42290a001c7d75ddee3eb9ccfb5f9861c4abcdc449adc85dbfdca0f176fe75604e81b64b648c224db9e28107be53901bab619a11a9458044b3160991680897875518eb1cc20532bb259cd3e619c1b042b8aef5cb2003f9d87db62c578d397176ae5f75e6291cade8b06b517a4ed8b022e7c0275d3e2a7b470d3f40de5fddd0d9936651103a45ee86c40d11bd15b39d98d5a5c14f881df6af10db72dcb212f06ed3648a956b3e5fae20fac854f5220e085cbb68017a1166cfa8d955f5e5ef0340fd360952e1755106c29afbea39ea680fcfa0eb83c074f1fee167459da085480f9f53d9bb5c8b601ce0b589ace0555fd81ae3fd0f5070dfb41c3bea56151863fd0f507bafe40d71fe8fa4f80aeffec0400be141bbef902e08300a08de60701706de8ff440400bef0fc2d01d039ea674d70fa437c31a46fb464c8397d251e5bca5a17662767bde4f4fea6a1e19b3910183f26001279c5be70fa0f1000f8919418087e5497f0e3a77a8313b8bad7684675d795244f68492117d1fef48300f81ee3f03f4200fcb334c7d7bfecfb233407ff9ee6e05b6233c06fe7fc40f01a01efcaaedf0a85a8dd68c86d5e96e98fe9beb7fe6f680ea8f55fa039849fa039befc618e4d688a5e536eb9f5668313eb0dd96dd5dd5614d47dce6d37e528c483e8a7aed8bf8fe279bbf285365aacd2285b847b104417066955845bf6952bbe572d296d24529eab7003b7702b8e897ed9ca68c71aff89abbdbcfc039bf16d50');
INSERT INTO as_released.checkpoints VALUES ('8f7a704afe56de06', 'main', '{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","position":{}}', '21c0690abfc102e4c3f8c4e2c48db05c1e4d8ad09d4df508d49ad978996f446a', '\x7801030000000001');
INSERT INTO as_released.checkpoints VALUES ('d18628fa5e67d9ad', 'main', '{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","position":{}}', '72c23c8ac273c3a58bf816bbdad75da35c38ff80ea3fa27a243dd53236ac61dd', '\x7801030000000001');
INSERT INTO as_released.checkpoints VALUES ('8c5ec7f3966db4db', 'main', '{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","position":{}}', '2ef64af4c94a95b4f604e4774ab3581df9dad570000ad07a97a8ff8cf7b12403', '\x7801030000000001');
INSERT INTO as_released.checkpoints VALUES ('1ba619406e1fe96e', 'main', '{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","position":{}}', '74db60df59b4159e2932612e49dff7479e23ed9109e8860a440641b668db3f31', '\x7801030000000001');
INSERT INTO as_released.checkpoints VALUES ('2d4e56de1a4154ad', 'main', '{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"7091f575717efd43d0f6113ad7a013e1234cc9f14f67226dc53e84d505552838","position":{}}', '1a6080064b47396ae76aa942371930fad6d779c103f49deaa59fd40ff08c247b', '\x7801030000000001');
INSERT INTO as_released.contracts VALUES ('0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8', '{"pay":{"parameters":{"additionalProperties":false,"properties":{"ticket":{"type":"string"},"amount":{"default":1,"type":"integer"}},"required":["ticket"],"type":"object"},"once":true,"key":"{ticket}","approval":false}}');
INSERT INTO as_released.contracts VALUES ('2eba06a0dab5319a399f367a8e5736c89c205c97c91072b8b7b068e337d77592', '{"boom":{"parameters":{"additionalProperties":false,"properties":{},"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO as_released.contracts VALUES ('694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825', '{"pay":{"parameters":{"additionalProperties":false,"properties":{"ticket":{"type":"string"},"amount":{"default":1,"type":"integer"}},"required":["ticket"],"type":"object"},"once":true,"key":"{ticket}","approval":false},"undo":{"parameters":{"additionalProperties":false,"properties":{"what":{"type":"string"}},"required":["what"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO as_released.contracts VALUES ('8158f37978dc477231d85f0176fdbda47a77423f3267886ca1cf791fea1434f2', '{"gated":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":true}}');
INSERT INTO as_released.contracts VALUES ('3bad4b8956322cfeabe3757072ae95882949541d731904c9b3f943c36202c422', '{"look":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO as_released.contracts VALUES ('918f3a45028df9f7e3740e6ecc07819e49f394abdbf99036e49ba98d0d9bda32', '{"boom":{"parameters":{"additionalProperties":false,"properties":{},"type":"object"},"once":false,"key":null,"approval":false},"look":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":false},"pay":{"parameters":{"additionalProperties":false,"properties":{"ticket":{"type":"string"},"amount":{"default":1,"type":"integer"}},"required":["ticket"],"type":"object"},"once":true,"key":"{ticket}","approval":false}}');
INSERT INTO as_released.contracts VALUES ('c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551', '{"read_order":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":false,"key":null,"approval":false},"refund":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":true,"key":"{order}","approval":true}}');
INSERT INTO as_released.contracts VALUES ('334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a', '{"@maf.read_order":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"read_order_input","type":"object"},"once":false,"key":null,"approval":false},"@maf.refund":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_input","type":"object"},"once":true,"key":"{order}","approval":true}}');
INSERT INTO as_released.contracts VALUES ('41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd', '{"@openai_agents.read_order":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"read_order_args","type":"object","additionalProperties":false},"once":false,"key":null,"approval":false},"@openai_agents.refund":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_args","type":"object","additionalProperties":false},"once":true,"key":"{order}","approval":true}}');
INSERT INTO as_released.contracts VALUES ('80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b', '{"@pydantic_ai.read_order":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":false,"key":null,"approval":false},"@pydantic_ai.refund":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":true,"key":"{order}","approval":true}}');
INSERT INTO as_released.contracts VALUES ('6b9078b8b80b1c6ff0936a2b3ace0911afdcd590af21cff986c39056280c7aaf', '{"weigh":{"parameters":{"additionalProperties":false,"properties":{"scan":{"format":"file","properties":{"$file":{"type":"string"},"name":{"type":"string"},"mediaType":{"type":"string"},"size":{"type":"integer"}},"required":["$file","name","mediaType","size"],"type":"object"}},"required":["scan"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO as_released.contracts VALUES ('96346c1cb269cee644004cc5ec46bd26204a840f0649e2b5a568eefa9be67366', '{"read_order":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO as_released.contracts VALUES ('2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2', '{"narrow":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO as_released.events VALUES ('170237109e66ee0b', 1, 1, 'RunCreated', 1798711472276, NULL, '{"flow":"placed","release":1,"digest":"98bf98409625cbc8bc0c0ee379b6ecb16e461fb086a9b7a44838f7de6b0e58c9","input":null,"key":"second"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('170237109e66ee0b', 2, 1, 'PlaceAwaited', 1798711472276, NULL, '{"arrival":1798711472276000}', NULL, NULL);
INSERT INTO as_released.events VALUES ('18874f28c0ed1542', 1, 1, 'RunCreated', 1798711472232, NULL, '{"flow":"placed","release":1,"digest":"98bf98409625cbc8bc0c0ee379b6ecb16e461fb086a9b7a44838f7de6b0e58c9","input":null,"key":"first"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('18874f28c0ed1542', 2, 1, 'PlaceTaken', 1798711472232, NULL, '{"arrival":1798711472232000}', NULL, NULL);
INSERT INTO as_released.events VALUES ('18874f28c0ed1542', 3, 1, 'StepReady', 1798711472232, 'hold', '{"kind":"signal","input":"go"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 1, 1, 'RunCreated', 1798711471602, NULL, '{"flow":"pydantic_ai","release":1,"digest":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","input":"Refund pydantic_ai","thread":"pydantic_ai","position":2,"key":null,"contracts":"80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 2, 1, 'StepReady', 1798711471602, 'main', '{"kind":"agent","input":"Refund pydantic_ai"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 3, 1, 'AttemptStarted', 1798711471602, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 4, 1, 'TurnStarted', 1798711471699, 'main', '{"agent":"pydantic_ai","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 5, 1, 'ModelCallCompleted', 1798711471807, 'main', '{"agent":"pydantic_ai","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 6, 1, 'InputRequested', 1798711471872, 'main', '{"request":"1ba619406e1fe96e-6","key":"approval/1ba619406e1fe96e/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"pydantic_ai\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"pydantic_ai"},"given":{"order":"pydantic_ai"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"pydantic_ai"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 7, 1, 'ToolCallCompleted', 1798711471899, 'main', '{"tool":"read_order","agent":"pydantic_ai","turn":1,"arguments":{"order":"pydantic_ai"},"reused":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('1ba619406e1fe96e', 8, 1, 'AttemptParked', 1798711472008, 'main', '{"reason":"input","requests":["1ba619406e1fe96e-6"],"pauseMs":null,"workedMs":227}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 1, 1, 'RunCreated', 1798711472740, NULL, '{"flow":"delegated","release":1,"digest":"7091f575717efd43d0f6113ad7a013e1234cc9f14f67226dc53e84d505552838","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 2, 1, 'StepReady', 1798711472740, 'main', '{"kind":"agent","input":"ask Which card?"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 3, 1, 'AttemptStarted', 1798711472740, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 4, 1, 'TurnStarted', 1798711472822, 'main', '{"agent":"billing","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 5, 1, 'EffectStarted', 1798711472884, 'main', '{"effect":"3bbea4ff30753d624abdff64f042fd95ecfaacd1-1","tool":"a2a.billing.send","arguments":{"text":"ask Which card?"},"idempotencyKey":"c34790d7bf0791b718578c7dc8999b25"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 6, 1, 'EffectSettled', 1798711472952, 'main', '{"effect":"3bbea4ff30753d624abdff64f042fd95ecfaacd1-1","tool":"a2a.billing.send","outcome":"done","result":{"state":"working","task":"97a8e464-ff6d-487c-ae01-d26835a4d6b6","context":"a198df09-04c6-4b8a-b431-31472f7297e5"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 7, 1, 'ToolCallCompleted', 1798711473049, 'main', '{"tool":"a2a.billing.send","agent":"billing","turn":1,"arguments":{"text":"ask Which card?"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 8, 1, 'InputRequested', 1798711473057, 'main', '{"request":"2d4e56de1a4154ad-8","key":"remote/4","kind":"text","prompt":"Remote agent \"billing\" asks: Which card?","choices":null,"to":[],"agent":"billing"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('2d4e56de1a4154ad', 9, 1, 'AttemptParked', 1798711473109, 'main', '{"reason":"input","requests":["2d4e56de1a4154ad-8"],"pauseMs":90000,"workedMs":181}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 1, 1, 'RunCreated', 1798711467041, NULL, '{"flow":"chat","release":1,"digest":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","input":"Hello","thread":"chat","position":1,"key":null,"contracts":"c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 2, 1, 'StepReady', 1798711467041, 'main', '{"kind":"agent","input":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 3, 1, 'AttemptStarted', 1798711467041, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 4, 1, 'TurnStarted', 1798711467121, 'main', '{"agent":"desk","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 5, 1, 'TextDelta', 1798711467308, 'main', '{"agent":"desk","turn":1,"text":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 6, 1, 'TurnCompleted', 1798711467308, 'main', '{"agent":"desk","turn":1,"text":"Hello","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 7, 1, 'ModelCallCompleted', 1798711467308, 'main', '{"agent":"desk","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 8, 1, 'StepSucceeded', 1798711467331, 'main', '{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3276ff219cc8b064', 9, 1, 'RunSucceeded', 1798711467331, NULL, '{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3b9de0ed9919aa20', 1, 1, 'RunCreated', 1798711475765, NULL, '{"flow":"limited","release":1,"digest":"6031048451f3cf9b7870814ab68428fbab20dcf4d1a107dcf86501a9778049f4","input":"a","key":null,"contracts":"2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3b9de0ed9919aa20', 2, 1, 'StepReady', 1798711475765, 'narrow', '{"kind":"tool","input":{"text":"a"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3b9de0ed9919aa20', 3, 1, 'AttemptStarted', 1798711475765, 'narrow', '{"attempt":1,"worker":"vm-6782-87219f","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 1, 1, 'RunCreated', 1798711443016, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":3602,"key":"K","contracts":"694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 2, 1, 'StepReady', 1798711443016, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 3, 1, 'AttemptStarted', 1798711443016, 'pay', '{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 4, 1, 'EffectStarted', 1798711443040, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"cfab546424f9e2a4931867929359b1f0","key":"T3"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 5, 1, 'EffectSettled', 1798711443052, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 6, 1, 'ToolCallCompleted', 1798711443061, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 7, 1, 'StepSucceeded', 1798711443061, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 8, 1, 'StepReady', 1798711443061, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3edd9a663e740b2c', 9, 1, 'InputRequested', 1798711443061, 'ask', '{"request":"3edd9a663e740b2c-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 1, 1, 'RunCreated', 1798711443092, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"89ebf1bd58c197ff","step":"sub","root":"89ebf1bd58c197ff"},"place":"89ebf1bd58c197ff/sub","rootFlow":"parent","contracts":"694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 2, 1, 'StepReady', 1798711443092, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 3, 1, 'AttemptStarted', 1798711443092, 'pay', '{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 4, 1, 'EffectReused', 1798711443106, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"cfab546424f9e2a4931867929359b1f0","key":"T3","result":{"receipt":"T3/1"},"madeBy":{"run":"3edd9a663e740b2c","step":"pay"},"adopted":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 5, 1, 'StepSucceeded', 1798711443111, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 6, 1, 'StepReady', 1798711443111, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('487ef8359bc9044a', 7, 1, 'InputRequested', 1798711443111, 'ask', '{"request":"487ef8359bc9044a-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('5f15973e9cedb6fb', 1, 1, 'RunCreated', 1798711467502, NULL, '{"flow":"chat","release":1,"digest":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","input":"Thanks","thread":"chat","position":3,"queued":true,"key":null,"contracts":"c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 1, 1, 'RunCreated', 1798711442899, NULL, '{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":3602,"key":"K","contracts":"0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('6430a19efa084450', 2, 1, 'StepReady', 1798711442899, 'pay', '{"kind":"tool","input":{"ticket":"T1"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 3, 1, 'AttemptStarted', 1798711442899, 'pay', '{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 4, 1, 'EffectStarted', 1798711442916, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"9958681a2c937dcc1f392abc39fd0493","key":"T1"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 5, 1, 'EffectSettled', 1798711442955, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 6, 1, 'ToolCallCompleted', 1798711442959, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 7, 1, 'StepSucceeded', 1798711442959, 'pay', '{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 8, 1, 'StepReady', 1798711442959, 'echo', '{"kind":"value","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('6430a19efa084450', 9, 1, 'StepSucceeded', 1798711442959, 'echo', '{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('6430a19efa084450', 10, 1, 'RunSucceeded', 1798711442959, NULL, '{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('6d5f17b77721fedf', 1, 1, 'RunCreated', 1798711472037, NULL, '{"flow":"pydantic_ai","release":1,"digest":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","input":"Thanks","thread":"pydantic_ai","position":3,"queued":true,"key":null,"contracts":"80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8040e18b95e4a18c', 1, 1, 'RunCreated', 1798711449154, NULL, '{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null,"contracts":"0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8040e18b95e4a18c', 2, 1, 'StepReady', 1798711449154, 'pay', '{"kind":"tool","input":{"ticket":"T4"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8040e18b95e4a18c', 3, 1, 'AttemptStarted', 1798711449167, 'pay', '{"attempt":1,"worker":"vm-5155-cf922e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8040e18b95e4a18c', 4, 1, 'EffectStarted', 1798711449189, 'pay', '{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"a014a4a24f5cc6d992918d0ab5b9a829","key":"T4"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('89ebf1bd58c197ff', 1, 1, 'RunCreated', 1798711443092, NULL, '{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":3602,"key":"K","contracts":"694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('89ebf1bd58c197ff', 2, 1, 'StepReady', 1798711443092, 'sub', '{"kind":"flow","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('89ebf1bd58c197ff', 3, 1, 'ChildRunStarted', 1798711443092, 'sub', '{"run":"487ef8359bc9044a","flow":"asking"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('89ebf1bd58c197ff', 4, 1, 'ChildRunWaiting', 1798711443111, 'sub', '{"run":"487ef8359bc9044a","waitsFor":"input"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 1, 1, 'RunCreated', 1798711470643, NULL, '{"flow":"openai_agents","release":1,"digest":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","input":"Refund openai_agents","thread":"openai_agents","position":2,"key":null,"contracts":"41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 2, 1, 'StepReady', 1798711470643, 'main', '{"kind":"agent","input":"Refund openai_agents"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 3, 1, 'AttemptStarted', 1798711470643, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 4, 1, 'TurnStarted', 1798711470691, 'main', '{"agent":"openai_agents","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 5, 1, 'ModelCallCompleted', 1798711470753, 'main', '{"agent":"openai_agents","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 6, 1, 'InputRequested', 1798711470794, 'main', '{"request":"8c5ec7f3966db4db-6","key":"approval/8c5ec7f3966db4db/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"openai_agents\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"openai_agents"},"given":{"order":"openai_agents"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_args","type":"object","additionalProperties":false},"agent":"openai_agents"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 7, 1, 'ToolCallCompleted', 1798711470794, 'main', '{"tool":"read_order","agent":"openai_agents","turn":1,"arguments":{"order":"openai_agents"},"reused":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8c5ec7f3966db4db', 8, 1, 'AttemptParked', 1798711470883, 'main', '{"reason":"input","requests":["8c5ec7f3966db4db-6"],"pauseMs":null,"workedMs":177}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d014e35530d30ad', 1, 1, 'RunCreated', 1798711475803, NULL, '{"flow":"limited","release":1,"digest":"6031048451f3cf9b7870814ab68428fbab20dcf4d1a107dcf86501a9778049f4","input":"b","key":null,"contracts":"2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d014e35530d30ad', 2, 1, 'StepReady', 1798711475803, 'narrow', '{"kind":"tool","input":{"text":"b"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d014e35530d30ad', 3, 1, 'AttemptStarted', 1798711475803, 'narrow', '{"attempt":1,"worker":"vm-6782-87219f","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d014e35530d30ad', 4, 1, 'AttemptParked', 1798711475844, 'narrow', '{"reason":"limit","requests":[],"pauseMs":null,"workedMs":7,"limit":"tool:narrow"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 1, 1, 'RunCreated', 1798711467347, NULL, '{"flow":"chat","release":1,"digest":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","input":"Refund chat","thread":"chat","position":2,"key":null,"contracts":"c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 2, 1, 'StepReady', 1798711467347, 'main', '{"kind":"agent","input":"Refund chat"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 3, 1, 'AttemptStarted', 1798711467347, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 4, 1, 'TurnStarted', 1798711467364, 'main', '{"agent":"desk","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 5, 1, 'ModelCallCompleted', 1798711467412, 'main', '{"agent":"desk","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 6, 1, 'InputRequested', 1798711467430, 'main', '{"request":"8f7a704afe56de06-6","key":"approval/8f7a704afe56de06/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"chat\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"chat"},"given":{"order":"chat"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"desk"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 7, 1, 'ToolCallCompleted', 1798711467433, 'main', '{"tool":"read_order","agent":"desk","turn":1,"arguments":{"order":"chat"},"reused":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8f7a704afe56de06', 8, 1, 'AttemptParked', 1798711467481, 'main', '{"reason":"input","requests":["8f7a704afe56de06-6"],"pauseMs":null,"workedMs":48}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 1, 1, 'RunCreated', 1798711446999, NULL, '{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null,"contracts":"918f3a45028df9f7e3740e6ecc07819e49f394abdbf99036e49ba98d0d9bda32"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 2, 1, 'StepReady', 1798711446999, 'pay', '{"kind":"tool","input":{"ticket":"T2"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 3, 1, 'AttemptStarted', 1798711448255, 'pay', '{"attempt":1,"worker":"vm-5155-cf922e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 4, 1, 'EffectStarted', 1798711448342, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"7f806ffd054bbd3ba5cfa636fd54c717","key":"T2"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 5, 1, 'EffectSettled', 1798711448375, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 6, 1, 'ToolCallCompleted', 1798711448384, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 7, 1, 'StepSucceeded', 1798711448384, 'pay', '{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 8, 1, 'StepReady', 1798711448384, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 9, 1, 'AttemptStarted', 1798711448384, 'boom', '{"attempt":1,"worker":"vm-5155-cf922e","token":9}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 10, 1, 'ToolCallCompleted', 1798711448412, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 11, 1, 'StepFailed', 1798711448412, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 12, 1, 'RunStopping', 1798711448412, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 13, 1, 'StepReady', 1798711448412, 'pay:compensate', '{"kind":"tool","input":{"text":"refund"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8fb500e7ea58eecb', 14, 1, 'AttemptStarted', 1798711448412, 'pay:compensate', '{"attempt":1,"worker":"vm-5155-cf922e","token":14}', NULL, NULL);
INSERT INTO as_released.events VALUES ('933596c3c889efe6', 1, 1, 'RunCreated', 1798711472323, NULL, '{"flow":"voted","release":1,"digest":"538f70a2c4e84bf2299707241cbeaebfe43ab8558d57d577e13103d478a26313","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('933596c3c889efe6', 2, 1, 'StepReady', 1798711472323, 'ask', '{"kind":"ask","input":{"prompt":"Pay?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('933596c3c889efe6', 3, 1, 'InputRequested', 1798711472323, 'ask', '{"request":"933596c3c889efe6-3","key":"ask/1","kind":"confirm","prompt":"Pay?","choices":null,"to":[],"approvals":2}', NULL, NULL);
INSERT INTO as_released.events VALUES ('933596c3c889efe6', 4, 1, 'InputVoted', 1798711472345, 'ask', '{"request":"933596c3c889efe6-3","by":"dana","comment":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 1, 1, 'RunCreated', 1798711467532, NULL, '{"flow":"maf","release":1,"digest":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","input":"Hello","thread":"maf","position":1,"key":null,"contracts":"334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 2, 1, 'StepReady', 1798711467532, 'main', '{"kind":"agent","input":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 3, 1, 'AttemptStarted', 1798711467532, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 4, 1, 'TurnStarted', 1798711467675, 'main', '{"agent":"maf","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 5, 1, 'TextDelta', 1798711467751, 'main', '{"agent":"maf","turn":1,"text":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 6, 1, 'ModelCallCompleted', 1798711467751, 'main', '{"agent":"maf","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 7, 1, 'TurnCompleted', 1798711467784, 'main', '{"agent":"maf","turn":1,"text":"Hello","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 8, 1, 'StepSucceeded', 1798711467792, 'main', '{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9dfd03be55d76852', 9, 1, 'RunSucceeded', 1798711467792, NULL, '{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a7f0043a42188321', 1, 1, 'RunCreated', 1798711468047, NULL, '{"flow":"maf","release":1,"digest":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","input":"Thanks","thread":"maf","position":3,"queued":true,"key":null,"contracts":"334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('aaa3033804aa9226', 1, 1, 'RunCreated', 1798711472195, NULL, '{"flow":"filed","release":1,"digest":"4c919520e79bb83b2bed1f4aa70a0669c231969fbf91dd4d38d2507afc3c906c","input":{"scan":{"$file":"81cb52f5cf52a66dfe3023612ddb2383a8b488e0350c2368d6f9c63e0da0267d","name":"scan.bin","mediaType":"application/octet-stream","size":11}},"key":null,"contracts":"6b9078b8b80b1c6ff0936a2b3ace0911afdcd590af21cff986c39056280c7aaf"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('aaa3033804aa9226', 2, 1, 'StepReady', 1798711472195, 'hold', '{"kind":"signal","input":"go"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b2ba3c1435cf68d1', 1, 1, 'RunCreated', 1798711443152, NULL, '{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":3602,"key":"K","contracts":"8158f37978dc477231d85f0176fdbda47a77423f3267886ca1cf791fea1434f2"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('b2ba3c1435cf68d1', 2, 1, 'StepReady', 1798711443152, 'wait', '{"kind":"signal","input":"go"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 1, 1, 'RunCreated', 1798711468065, NULL, '{"flow":"openai_agents","release":1,"digest":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","input":"Hello","thread":"openai_agents","position":1,"key":null,"contracts":"41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 2, 1, 'StepReady', 1798711468065, 'main', '{"kind":"agent","input":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 3, 1, 'AttemptStarted', 1798711468065, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 4, 1, 'TurnStarted', 1798711468111, 'main', '{"agent":"openai_agents","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 5, 1, 'TextDelta', 1798711470404, 'main', '{"agent":"openai_agents","turn":1,"text":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 6, 1, 'ModelCallCompleted', 1798711470407, 'main', '{"agent":"openai_agents","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 7, 1, 'TurnCompleted', 1798711470625, 'main', '{"agent":"openai_agents","turn":1,"text":"Hello","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 8, 1, 'StepSucceeded', 1798711470628, 'main', '{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}', NULL, NULL);
INSERT INTO as_released.events VALUES ('b4fb01c067c215d4', 9, 1, 'RunSucceeded', 1798711470628, NULL, '{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 1, 1, 'RunCreated', 1798711442973, NULL, '{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":3602,"key":"K","contracts":"2eba06a0dab5319a399f367a8e5736c89c205c97c91072b8b7b068e337d77592"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 2, 1, 'StepReady', 1798711442973, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 3, 1, 'AttemptStarted', 1798711442973, 'boom', '{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 4, 1, 'ToolCallCompleted', 1798711442979, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 5, 1, 'StepFailed', 1798711442979, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 6, 1, 'RunStopping', 1798711442979, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9c948af6a1b261c', 7, 1, 'RunFailed', 1798711442979, NULL, '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d0cea7493c08562a', 1, 1, 'RunCreated', 1798711470898, NULL, '{"flow":"openai_agents","release":1,"digest":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","input":"Thanks","thread":"openai_agents","position":3,"queued":true,"key":null,"contracts":"41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 1, 1, 'RunCreated', 1798711467810, NULL, '{"flow":"maf","release":1,"digest":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","input":"Refund maf","thread":"maf","position":2,"key":null,"contracts":"334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 2, 1, 'StepReady', 1798711467810, 'main', '{"kind":"agent","input":"Refund maf"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 3, 1, 'AttemptStarted', 1798711467810, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 4, 1, 'TurnStarted', 1798711467839, 'main', '{"agent":"maf","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 5, 1, 'ModelCallCompleted', 1798711467912, 'main', '{"agent":"maf","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 6, 1, 'InputRequested', 1798711467927, 'main', '{"request":"d18628fa5e67d9ad-6","key":"approval/d18628fa5e67d9ad/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"maf\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"maf"},"given":{"order":"maf"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_input","type":"object"},"agent":"maf"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 7, 1, 'ToolCallCompleted', 1798711467944, 'main', '{"tool":"read_order","agent":"maf","turn":1,"arguments":{"order":"maf"},"reused":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d18628fa5e67d9ad', 8, 1, 'AttemptParked', 1798711468025, 'main', '{"reason":"input","requests":["d18628fa5e67d9ad-6"],"pauseMs":null,"workedMs":124}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e24127b89388e78a', 1, 1, 'RunCreated', 1798711472443, NULL, '{"flow":"held","release":1,"digest":"dca2cb4546f39e2f1345a26b23d00c5ca8c991dc4154e3c0de5c1988e2a16f86","input":null,"key":null,"contracts":"96346c1cb269cee644004cc5ec46bd26204a840f0649e2b5a568eefa9be67366"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e24127b89388e78a', 2, 1, 'StepReady', 1798711472443, 'read_order', '{"kind":"tool","input":{"order":"held"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e24127b89388e78a', 3, 1, 'AttemptParked', 1798711472443, 'read_order', '{"reason":"paused","requests":[],"pauseMs":null,"workedMs":0,"flow":"held","by":"omar"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 1, 1, 'RunCreated', 1798711470921, NULL, '{"flow":"pydantic_ai","release":1,"digest":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","input":"Hello","thread":"pydantic_ai","position":1,"key":null,"contracts":"80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 2, 1, 'StepReady', 1798711470921, 'main', '{"kind":"agent","input":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 3, 1, 'AttemptStarted', 1798711470921, 'main', '{"attempt":1,"worker":"vm-3620-454b58","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 4, 1, 'TurnStarted', 1798711470998, 'main', '{"agent":"pydantic_ai","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 5, 1, 'TextDelta', 1798711471524, 'main', '{"agent":"pydantic_ai","turn":1,"text":"Hello"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 6, 1, 'ModelCallCompleted', 1798711471524, 'main', '{"agent":"pydantic_ai","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 7, 1, 'TurnCompleted', 1798711471570, 'main', '{"agent":"pydantic_ai","turn":1,"text":"Hello","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 8, 1, 'StepSucceeded', 1798711471573, 'main', '{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}', NULL, NULL);
INSERT INTO as_released.events VALUES ('e33da834e8d80118', 9, 1, 'RunSucceeded', 1798711471573, NULL, '{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 1, 1, 'RunCreated', 1798711446975, NULL, '{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null,"contracts":"3bad4b8956322cfeabe3757072ae95882949541d731904c9b3f943c36202c422"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 2, 1, 'StepReady', 1798711446975, 'main', '{"kind":"orchestration","input":"Go."}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 3, 1, 'AttemptStarted', 1798711448255, 'main', '{"attempt":1,"worker":"vm-5155-cf922e","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 4, 1, 'TurnStarted', 1798711448825, 'main', '{"agent":"ann","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 5, 1, 'TextDelta', 1798711448911, 'main', '{"agent":"ann","turn":1,"text":"ann is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 6, 1, 'TurnCompleted', 1798711448911, 'main', '{"agent":"ann","turn":1,"text":"ann is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 7, 1, 'ModelCallCompleted', 1798711448911, 'main', '{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 8, 1, 'TurnStarted', 1798711449066, 'main', '{"agent":"bob","turn":2}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 9, 1, 'TextDelta', 1798711449082, 'main', '{"agent":"bob","turn":2,"text":"bob is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 10, 1, 'TurnCompleted', 1798711449082, 'main', '{"agent":"bob","turn":2,"text":"bob is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 11, 1, 'ModelCallCompleted', 1798711449082, 'main', '{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 12, 1, 'TurnStarted', 1798711449109, 'main', '{"agent":"cy","turn":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ef748623389ca33d', 13, 1, 'ModelCallCompleted', 1798711449123, 'main', '{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.file_chunks VALUES ('dad0e04606c94ab2607c809bf788d181', 0, '\x00ff20746865207363616e');
INSERT INTO as_released.file_holders VALUES ('aaa3033804aa9226', '81cb52f5cf52a66dfe3023612ddb2383a8b488e0350c2368d6f9c63e0da0267d', 'scan.bin', 'application/octet-stream', 11, 'aaa3033804aa9226', NULL);
INSERT INTO as_released.files VALUES ('81cb52f5cf52a66dfe3023612ddb2383a8b488e0350c2368d6f9c63e0da0267d', 11, 'store', 'dad0e04606c94ab2607c809bf788d181');
INSERT INTO as_released.firings VALUES ('scheduled', 'new-year', 1, 1640995200000, 1640995200000, 1, 'backfill', 'queued', NULL, NULL);
INSERT INTO as_released.firings VALUES ('scheduled', 'new-year', 2, 1672531200000, 1672531200000, 1, 'backfill', 'queued', NULL, NULL);
INSERT INTO as_released.flows VALUES ('ended', 1);
INSERT INTO as_released.flows VALUES ('failed', 1);
INSERT INTO as_released.flows VALUES ('asking', 1);
INSERT INTO as_released.flows VALUES ('parent', 1);
INSERT INTO as_released.flows VALUES ('signalled', 1);
INSERT INTO as_released.flows VALUES ('crashed', 1);
INSERT INTO as_released.flows VALUES ('compensating', 1);
INSERT INTO as_released.flows VALUES ('in-doubt', 1);
INSERT INTO as_released.flows VALUES ('chat', 1);
INSERT INTO as_released.flows VALUES ('maf', 1);
INSERT INTO as_released.flows VALUES ('openai_agents', 1);
INSERT INTO as_released.flows VALUES ('pydantic_ai', 1);
INSERT INTO as_released.flows VALUES ('filed', 1);
INSERT INTO as_released.flows VALUES ('placed', 1);
INSERT INTO as_released.flows VALUES ('voted', 1);
INSERT INTO as_released.flows VALUES ('held', 1);
INSERT INTO as_released.flows VALUES ('scheduled', 1);
INSERT INTO as_released.flows VALUES ('order', 1);
INSERT INTO as_released.flows VALUES ('echo', 1);
INSERT INTO as_released.flows VALUES ('delegated', 1);
INSERT INTO as_released.flows VALUES ('limited', 1);
INSERT INTO as_released.gates VALUES ('tool:narrow', 584362678405, '[["tool:narrow",null,null,1,false],"vm-6782-87219f",{"a19982d8caf0":["vm-6782-87219f",1798711475827,0,0]},[],[],0,0,1798711475844,0,["",0],{},[]]');
INSERT INTO as_released.intents VALUES ('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1', 'f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8', 1, 1, 'pay', '{"ticket":"T1","amount":1}', '9958681a2c937dcc1f392abc39fd0493', '6430a19efa084450', 'pay', 3, '["6430a19efa084450","6430a19efa084450","pay"]', '6430a19efa084450/2', 'done', '{"receipt":"T1/1"}', NULL, '{"ticket":"T1"}', NULL, 0, NULL);
INSERT INTO as_released.intents VALUES ('b7cc163fa977f106268531989693918ffaea2fcc-1', 'b7cc163fa977f106268531989693918ffaea2fcc', 1, 1, 'pay', '{"ticket":"T3","amount":1}', 'cfab546424f9e2a4931867929359b1f0', '3edd9a663e740b2c', 'pay', 3, '["3edd9a663e740b2c","3edd9a663e740b2c","pay"]', '3edd9a663e740b2c/2', 'done', '{"receipt":"T3/1"}', NULL, '{"ticket":"T3"}', NULL, 0, NULL);
INSERT INTO as_released.intents VALUES ('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1', '8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf', 1, 1, 'pay', '{"ticket":"T2","amount":1}', '7f806ffd054bbd3ba5cfa636fd54c717', '8fb500e7ea58eecb', 'pay', 3, '["8fb500e7ea58eecb","8fb500e7ea58eecb","pay"]', '8fb500e7ea58eecb/2', 'done', '{"receipt":"T2/1"}', NULL, '{"ticket":"T2"}', NULL, 0, NULL);
INSERT INTO as_released.intents VALUES ('c5fdb23fda8cd971905ad398d7975f64204c1f96-1', 'c5fdb23fda8cd971905ad398d7975f64204c1f96', 1, 1, 'pay', '{"ticket":"T4","amount":1}', 'a014a4a24f5cc6d992918d0ab5b9a829', '8040e18b95e4a18c', 'pay', 3, '["8040e18b95e4a18c","8040e18b95e4a18c","pay"]', '8040e18b95e4a18c/2', 'open', NULL, NULL, '{"ticket":"T4"}', NULL, 0, NULL);
INSERT INTO as_released.intents VALUES ('3bbea4ff30753d624abdff64f042fd95ecfaacd1-1', '3bbea4ff30753d624abdff64f042fd95ecfaacd1', 1, 0, 'a2a.billing.send', '{"text":"ask Which card?"}', 'c34790d7bf0791b718578c7dc8999b25', '2d4e56de1a4154ad', 'main', 3, '["2d4e56de1a4154ad","2d4e56de1a4154ad","main"]', '2d4e56de1a4154ad/4.1', 'done', '{"state":"working","task":"97a8e464-ff6d-487c-ae01-d26835a4d6b6","context":"a198df09-04c6-4b8a-b431-31472f7297e5"}', NULL, '{"text":"ask Which card?"}', NULL, 0, NULL);
INSERT INTO as_released.jobs VALUES ('3b9de0ed9919aa20', 'narrow', '3b9de0ed9919aa20', 'default', 1798711475765, 'vm-6782-87219f', 3, 0, 0, NULL, 'limited', 0);
INSERT INTO as_released.jobs VALUES ('8040e18b95e4a18c', 'pay', '8040e18b95e4a18c', 'default', 1798711449154, 'vm-5155-cf922e', 3, 0, 4, NULL, 'in-doubt', 0);
INSERT INTO as_released.jobs VALUES ('8d014e35530d30ad', 'narrow', '8d014e35530d30ad', 'limit
tool:narrow', 1798711475803, NULL, NULL, 0, 4, NULL, 'limited', 0);
INSERT INTO as_released.jobs VALUES ('8fb500e7ea58eecb', 'pay:compensate', '8fb500e7ea58eecb', 'default', 1798711448412, 'vm-5155-cf922e', 14, 0, 0, NULL, 'compensating', 0);
INSERT INTO as_released.jobs VALUES ('e24127b89388e78a', 'read_order', 'e24127b89388e78a', 'paused
held', 1798711472443, NULL, NULL, 0, 0, NULL, '', 0);
INSERT INTO as_released.jobs VALUES ('ef748623389ca33d', 'main', 'ef748623389ca33d', 'default', 1798711446975, 'vm-5155-cf922e', 3, 0, 4, NULL, 'crashed', 0);
INSERT INTO as_released.key_fields VALUES ('pay', '["ticket"]', NULL, 0);
INSERT INTO as_released.key_index VALUES ('18760546e2c55cfc6452ac9f8a5e81af', 'c5fdb23fda8cd971905ad398d7975f64204c1f96-1');
INSERT INTO as_released.key_index VALUES ('2ed77d88378aeefe64af18ce1696c043', 'b7cc163fa977f106268531989693918ffaea2fcc-1');
INSERT INTO as_released.key_index VALUES ('ad36ca95bf8cee688fdd7a24e24ddabc', '8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1');
INSERT INTO as_released.key_index VALUES ('ee3649d51fd541d28857f1f27aab56b2', 'f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1');
INSERT INTO as_released.paused_flows VALUES ('held', 'omar', NULL, 1798711472376, 1027682642181, 0, NULL);
INSERT INTO as_released.places VALUES ('170237109e66ee0b', '170237109e66ee0b', '270295447a9f4f68f63e3af6556d4d81db876dd429739401ef9543b701cea152', 'queued', 1798711472276000, 1798711472276000, 1);
INSERT INTO as_released.places VALUES ('18874f28c0ed1542', '18874f28c0ed1542', '270295447a9f4f68f63e3af6556d4d81db876dd429739401ef9543b701cea152', 'placed', 1798711472232000, 1798711472232000, 1);
INSERT INTO as_released.post_outcomes VALUES ('7c01a1390696c187bfea5568', 'echo', 'on', 'paused', NULL, NULL, NULL, NULL);
INSERT INTO as_released.post_outcomes VALUES ('9f255af19ec0abc2a471cdb9', 'order', 'paid', 'early', NULL, '"no run has the key ''A-1'' yet"', 'bc4e7be982ab79ec4fb6388a6153e03ba1c5e60486b2119062654c326bf5db5c', '["paid",{"order":"A-1"}]');
INSERT INTO as_released.posts VALUES ('7c01a1390696c187bfea5568', 'github', 1798711472676, 1798711472679832296, NULL, NULL, '[]', '{}', '{"issue":7}');
INSERT INTO as_released.posts VALUES ('9f255af19ec0abc2a471cdb9', 'stripe', 1798711472702, 1798711472712168605, NULL, NULL, '[]', '{}', '{"order":"A-1"}');
INSERT INTO as_released.releases VALUES ('ended', 1, '08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb', '{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}', 1798711442899, '0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8');
INSERT INTO as_released.releases VALUES ('failed', 1, 'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463', '{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}', 1798711442973, '2eba06a0dab5319a399f367a8e5736c89c205c97c91072b8b7b068e337d77592');
INSERT INTO as_released.releases VALUES ('asking', 1, '49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a', '{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}', 1798711443016, '694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825');
INSERT INTO as_released.releases VALUES ('parent', 1, 'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f', '{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}', 1798711443092, '694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825');
INSERT INTO as_released.releases VALUES ('signalled', 1, '5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4', '{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}', 1798711443152, '8158f37978dc477231d85f0176fdbda47a77423f3267886ca1cf791fea1434f2');
INSERT INTO as_released.releases VALUES ('crashed', 1, 'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8', '{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}', 1798711446975, '3bad4b8956322cfeabe3757072ae95882949541d731904c9b3f943c36202c422');
INSERT INTO as_released.releases VALUES ('compensating', 1, 'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130', '{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}', 1798711446999, '918f3a45028df9f7e3740e6ecc07819e49f394abdbf99036e49ba98d0d9bda32');
INSERT INTO as_released.releases VALUES ('in-doubt', 1, 'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf', '{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}', 1798711449154, '0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8');
INSERT INTO as_released.releases VALUES ('chat', 1, '3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83', '{"name":"chat","agents":{"desk":{"instructions":"desk","tools":["read_order","refund"]}},"definition":{"flowKind":"direct","agent":"desk"}}', 1798711466837, 'c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551');
INSERT INTO as_released.releases VALUES ('maf', 1, 'a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6', '{"name":"maf","definition":{"flowKind":"direct","agent":"maf"},"wrappedAgents":{"maf":{"adapter":"maf","description":""}}}', 1798711467532, '334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a');
INSERT INTO as_released.releases VALUES ('openai_agents', 1, '2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03', '{"name":"openai_agents","definition":{"flowKind":"direct","agent":"openai_agents"},"wrappedAgents":{"openai_agents":{"adapter":"openai-agents","description":""}}}', 1798711468065, '41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd');
INSERT INTO as_released.releases VALUES ('pydantic_ai', 1, '3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44', '{"name":"pydantic_ai","definition":{"flowKind":"direct","agent":"pydantic_ai"},"wrappedAgents":{"pydantic_ai":{"adapter":"pydantic-ai","description":""}}}', 1798711470921, '80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b');
INSERT INTO as_released.releases VALUES ('filed', 1, '4c919520e79bb83b2bed1f4aa70a0669c231969fbf91dd4d38d2507afc3c906c', '{"name":"filed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"hold"},{"tool":"weigh","with":{"scan":"${{ input.scan }}"},"id":"weigh"}]}}', 1798711472195, '6b9078b8b80b1c6ff0936a2b3ace0911afdcd590af21cff986c39056280c7aaf');
INSERT INTO as_released.releases VALUES ('placed', 1, '98bf98409625cbc8bc0c0ee379b6ecb16e461fb086a9b7a44838f7de6b0e58c9', '{"name":"placed","concurrency":{"max":1,"whileWaiting":"keep"},"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"hold"}]}}', 1798711472232, NULL);
INSERT INTO as_released.releases VALUES ('voted', 1, '538f70a2c4e84bf2299707241cbeaebfe43ab8558d57d577e13103d478a26313', '{"name":"voted","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"ask":{"prompt":"Pay?","confirm":true,"approvals":2},"id":"ask"}]}}', 1798711472323, NULL);
INSERT INTO as_released.releases VALUES ('held', 1, 'dca2cb4546f39e2f1345a26b23d00c5ca8c991dc4154e3c0de5c1988e2a16f86', '{"name":"held","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"read_order","with":{"order":"held"},"id":"read_order"}]}}', 1798711472365, '96346c1cb269cee644004cc5ec46bd26204a840f0649e2b5a568eefa9be67366');
INSERT INTO as_released.releases VALUES ('scheduled', 1, '9a5b58cc3f141114a802789147a40dd3ef3ec93094854e528bbd31588bc8e95e', '{"name":"scheduled","triggers":[{"name":"new-year","schedule":"@yearly","input":"${{ trigger.at }}","if":"trigger.at < ''2023-06-01T00:00:00Z''"}],"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"value":"${{ input }}","id":"echo"}]}}', 1798711472495, NULL);
INSERT INTO as_released.releases VALUES ('order', 1, '4cf8c663e3f1145684f41f37602d1913f7db613b5290d121176651468843c42f', '{"name":"order","runKey":"${{ input.order }}","triggers":[{"name":"paid","hook":"stripe","signal":"paid","key":"${{ trigger.body.order }}"}],"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"paid","id":"first"},{"signal":"go","id":"hold"}],"output":"${{ steps.first.output }}"}}', 1798711472526, NULL);
INSERT INTO as_released.releases VALUES ('echo', 1, 'e721aa7fad972ae224ee2651791d4aeed79214b66050843af81a7949cdfa3de9', '{"name":"echo","triggers":[{"name":"on","hook":"github"}],"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"value":"${{ input }}","id":"echo"}]}}', 1798711472547, NULL);
INSERT INTO as_released.releases VALUES ('delegated', 1, '7091f575717efd43d0f6113ad7a013e1234cc9f14f67226dc53e84d505552838', '{"name":"delegated","definition":{"flowKind":"workflow","steps":[{"agent":"billing","prompt":"ask Which card?","id":"main"}]},"wrappedAgents":{"billing":{"adapter":"a2a","description":""}}}', 1798711472740, NULL);
INSERT INTO as_released.releases VALUES ('limited', 1, '6031048451f3cf9b7870814ab68428fbab20dcf4d1a107dcf86501a9778049f4', '{"name":"limited","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"narrow","with":{"text":"${{ input }}"},"id":"narrow"}]}}', 1798711475765, '2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2');
INSERT INTO as_released.requests VALUES ('3edd9a663e740b2c-9', '3edd9a663e740b2c', 9, '3edd9a663e740b2c', 'ask', 1798711443061, NULL, '{"request":"3edd9a663e740b2c-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.requests VALUES ('487ef8359bc9044a-7', '487ef8359bc9044a', 7, '89ebf1bd58c197ff', 'ask', 1798711443111, NULL, '{"request":"487ef8359bc9044a-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.requests VALUES ('8f7a704afe56de06-6', '8f7a704afe56de06', 6, '8f7a704afe56de06', 'main', 1798711467430, NULL, '{"request":"8f7a704afe56de06-6","key":"approval/8f7a704afe56de06/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"chat\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"chat"},"given":{"order":"chat"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"desk"}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.requests VALUES ('d18628fa5e67d9ad-6', 'd18628fa5e67d9ad', 6, 'd18628fa5e67d9ad', 'main', 1798711467927, NULL, '{"request":"d18628fa5e67d9ad-6","key":"approval/d18628fa5e67d9ad/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"maf\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"maf"},"given":{"order":"maf"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_input","type":"object"},"agent":"maf"}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.requests VALUES ('8c5ec7f3966db4db-6', '8c5ec7f3966db4db', 6, '8c5ec7f3966db4db', 'main', 1798711470794, NULL, '{"request":"8c5ec7f3966db4db-6","key":"approval/8c5ec7f3966db4db/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"openai_agents\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"openai_agents"},"given":{"order":"openai_agents"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_args","type":"object","additionalProperties":false},"agent":"openai_agents"}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.requests VALUES ('1ba619406e1fe96e-6', '1ba619406e1fe96e', 6, '1ba619406e1fe96e', 'main', 1798711471872, NULL, '{"request":"1ba619406e1fe96e-6","key":"approval/1ba619406e1fe96e/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"pydantic_ai\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"pydantic_ai"},"given":{"order":"pydantic_ai"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"pydantic_ai"}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.requests VALUES ('933596c3c889efe6-3', '933596c3c889efe6', 3, '933596c3c889efe6', 'ask', 1798711472323, NULL, '{"request":"933596c3c889efe6-3","key":"ask/1","kind":"confirm","prompt":"Pay?","choices":null,"to":[],"approvals":2,"votes":[{"by":"dana","comment":null,"at":"2026-12-31T10:04:32.345Z"}]}', 'fae2dbd88761a680168c8561aa786ef1');
INSERT INTO as_released.requests VALUES ('2d4e56de1a4154ad-8', '2d4e56de1a4154ad', 8, '2d4e56de1a4154ad', 'main', 1798711473057, NULL, '{"request":"2d4e56de1a4154ad-8","key":"remote/4","kind":"text","prompt":"Remote agent \"billing\" asks: Which card?","choices":null,"to":[],"agent":"billing"}', 'be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO as_released.run_keys VALUES ('ended', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '6430a19efa084450', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('failed', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', 'c9c948af6a1b261c', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('asking', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '3edd9a663e740b2c', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('parent', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '89ebf1bd58c197ff', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('signalled', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', 'b2ba3c1435cf68d1', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('placed', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', '18874f28c0ed1542', '74234e98afe7498fb5daf1f36ac2d78acc339464f950703b8c019892f982b90b');
INSERT INTO as_released.run_keys VALUES ('placed', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', '170237109e66ee0b', '74234e98afe7498fb5daf1f36ac2d78acc339464f950703b8c019892f982b90b');
INSERT INTO as_released.run_terms VALUES ('6430a19efa084450', 'K', 20818, 1798711442899);
INSERT INTO as_released.run_terms VALUES ('c9c948af6a1b261c', 'K', 20818, 1798711442973);
INSERT INTO as_released.run_terms VALUES ('3edd9a663e740b2c', 'K', 20818, 1798711443016);
INSERT INTO as_released.run_terms VALUES ('89ebf1bd58c197ff', 'K', 20818, 1798711443092);
INSERT INTO as_released.run_terms VALUES ('b2ba3c1435cf68d1', 'K', 20818, 1798711443152);
INSERT INTO as_released.run_terms VALUES ('6430a19efa084450', 'T1', 20818, 1798711442899);
INSERT INTO as_released.run_terms VALUES ('8fb500e7ea58eecb', 'T2', 20818, 1798711446999);
INSERT INTO as_released.run_terms VALUES ('3edd9a663e740b2c', 'T3', 20818, 1798711443016);
INSERT INTO as_released.run_terms VALUES ('487ef8359bc9044a', 'T3', 20818, 1798711443092);
INSERT INTO as_released.run_terms VALUES ('89ebf1bd58c197ff', 'T3', 20818, 1798711443092);
INSERT INTO as_released.run_terms VALUES ('8040e18b95e4a18c', 'T4', 20818, 1798711449154);
INSERT INTO as_released.run_terms VALUES ('18874f28c0ed1542', 'first', 20818, 1798711472232);
INSERT INTO as_released.run_terms VALUES ('170237109e66ee0b', 'second', 20818, 1798711472276);
INSERT INTO as_released.runs VALUES ('6430a19efa084450', 'ended', 1, NULL, '6430a19efa084450', 1798711442899, 1, 'succeeded', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798711442959, NULL, 0);
INSERT INTO as_released.runs VALUES ('c9c948af6a1b261c', 'failed', 1, NULL, 'c9c948af6a1b261c', 1798711442973, 1, 'failed', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798711442979, NULL, 0);
INSERT INTO as_released.runs VALUES ('3edd9a663e740b2c', 'asking', 1, NULL, '3edd9a663e740b2c', 1798711443016, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('89ebf1bd58c197ff', 'parent', 1, NULL, '89ebf1bd58c197ff', 1798711443092, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('487ef8359bc9044a', 'asking', 1, '89ebf1bd58c197ff', '89ebf1bd58c197ff', 1798711443092, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('b2ba3c1435cf68d1', 'signalled', 1, NULL, 'b2ba3c1435cf68d1', 1798711443152, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('ef748623389ca33d', 'crashed', 1, NULL, 'ef748623389ca33d', 1798711446975, 1, 'running', '{"inputTokens":30,"outputTokens":15,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('8fb500e7ea58eecb', 'compensating', 1, NULL, '8fb500e7ea58eecb', 1798711446999, 1, 'compensating', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('8040e18b95e4a18c', 'in-doubt', 1, NULL, '8040e18b95e4a18c', 1798711449154, 1, 'running', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('3276ff219cc8b064', 'chat', 1, NULL, '3276ff219cc8b064', 1798711467041, 1, 'succeeded', '{"inputTokens":10,"outputTokens":5,"costUsd":null}', 0, NULL, NULL, 1798711467331, NULL, 0);
INSERT INTO as_released.runs VALUES ('8f7a704afe56de06', 'chat', 1, NULL, '8f7a704afe56de06', 1798711467347, 1, 'waiting', '{"inputTokens":10,"outputTokens":5,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('5f15973e9cedb6fb', 'chat', 1, NULL, '5f15973e9cedb6fb', 1798711467502, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('9dfd03be55d76852', 'maf', 1, NULL, '9dfd03be55d76852', 1798711467532, 1, 'succeeded', '{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}', 0, NULL, NULL, 1798711467792, NULL, 0);
INSERT INTO as_released.runs VALUES ('d18628fa5e67d9ad', 'maf', 1, NULL, 'd18628fa5e67d9ad', 1798711467810, 1, 'waiting', '{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('a7f0043a42188321', 'maf', 1, NULL, 'a7f0043a42188321', 1798711468047, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('b4fb01c067c215d4', 'openai_agents', 1, NULL, 'b4fb01c067c215d4', 1798711468065, 1, 'succeeded', '{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}', 0, NULL, NULL, 1798711470628, NULL, 0);
INSERT INTO as_released.runs VALUES ('8c5ec7f3966db4db', 'openai_agents', 1, NULL, '8c5ec7f3966db4db', 1798711470643, 1, 'waiting', '{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('d0cea7493c08562a', 'openai_agents', 1, NULL, 'd0cea7493c08562a', 1798711470898, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('e33da834e8d80118', 'pydantic_ai', 1, NULL, 'e33da834e8d80118', 1798711470921, 1, 'succeeded', '{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}', 0, NULL, NULL, 1798711471573, NULL, 0);
INSERT INTO as_released.runs VALUES ('1ba619406e1fe96e', 'pydantic_ai', 1, NULL, '1ba619406e1fe96e', 1798711471602, 1, 'waiting', '{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('6d5f17b77721fedf', 'pydantic_ai', 1, NULL, '6d5f17b77721fedf', 1798711472037, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('aaa3033804aa9226', 'filed', 1, NULL, 'aaa3033804aa9226', 1798711472195, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('18874f28c0ed1542', 'placed', 1, NULL, '18874f28c0ed1542', 1798711472232, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('170237109e66ee0b', 'placed', 1, NULL, '170237109e66ee0b', 1798711472276, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('933596c3c889efe6', 'voted', 1, NULL, '933596c3c889efe6', 1798711472323, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('e24127b89388e78a', 'held', 1, NULL, 'e24127b89388e78a', 1798711472443, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('2d4e56de1a4154ad', 'delegated', 1, NULL, '2d4e56de1a4154ad', 1798711472740, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, 1798711563109, 1798711563109, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('3b9de0ed9919aa20', 'limited', 1, NULL, '3b9de0ed9919aa20', 1798711475765, 1, 'running', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('8d014e35530d30ad', 'limited', 1, NULL, '8d014e35530d30ad', 1798711475803, 1, 'running', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.seen_posts VALUES ('7c01a1390696c187bfea5568');
INSERT INTO as_released.seen_posts VALUES ('9f255af19ec0abc2a471cdb9');
INSERT INTO as_released.spend VALUES ('1ba619406e1fe96e', 20818, 'gpt-5-mini', 'pydantic_ai', 1, 0, 12500, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('3276ff219cc8b064', 20818, 'test-model', 'chat', 1, 1, 0, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('8c5ec7f3966db4db', 20818, 'gpt-5-mini', 'openai_agents', 1, 0, 12500, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('8f7a704afe56de06', 20818, 'test-model', 'chat', 1, 1, 0, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('9dfd03be55d76852', 20818, 'gpt-5-mini', 'maf', 1, 0, 12500, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('b4fb01c067c215d4', 20818, 'gpt-5-mini', 'openai_agents', 1, 0, 12500, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('d18628fa5e67d9ad', 20818, 'gpt-5-mini', 'maf', 1, 0, 12500, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('e33da834e8d80118', 20818, 'gpt-5-mini', 'pydantic_ai', 1, 0, 12500, 10, 5, 0, 0, 0);
INSERT INTO as_released.spend VALUES ('ef748623389ca33d', 20818, 'test-model', 'crashed', 3, 3, 0, 30, 15, 0, 0, 0);
INSERT INTO as_released.store VALUES ('c731eefc084e114d0c427047103f067d', 0, 0, NULL);
INSERT INTO as_released.tenuto_migrations VALUES (1, 1798711476566);
INSERT INTO as_released.tenuto_migrations VALUES (2, 1798711476566);
INSERT INTO as_released.thread_entries VALUES ('chat', 'chat/main', 1, '[{"role":"user","text":"Hello"},{"role":"assistant","agent":"desk","text":"Hello"}]', NULL, NULL, NULL);
INSERT INTO as_released.thread_entries VALUES ('maf', 'maf/main', 1, '[{"role":"user","text":"Hello"},{"role":"assistant","agent":"maf","text":"Hello"}]', NULL, NULL, NULL);
INSERT INTO as_released.thread_entries VALUES ('openai_agents', 'openai_agents/main', 1, '[{"role":"user","text":"Hello"},{"role":"assistant","agent":"openai_agents","text":"Hello"}]', NULL, NULL, NULL);
INSERT INTO as_released.thread_entries VALUES ('pydantic_ai', 'pydantic_ai/main', 1, '[{"role":"user","text":"Hello"},{"role":"assistant","agent":"pydantic_ai","text":"Hello"}]', NULL, NULL, NULL);
INSERT INTO as_released.thread_runs VALUES ('8f7a704afe56de06', 'chat', 2, 0);
INSERT INTO as_released.thread_runs VALUES ('5f15973e9cedb6fb', 'chat', 3, 0);
INSERT INTO as_released.thread_runs VALUES ('3276ff219cc8b064', 'chat', 1, 1);
INSERT INTO as_released.thread_runs VALUES ('d18628fa5e67d9ad', 'maf', 2, 0);
INSERT INTO as_released.thread_runs VALUES ('a7f0043a42188321', 'maf', 3, 0);
INSERT INTO as_released.thread_runs VALUES ('9dfd03be55d76852', 'maf', 1, 1);
INSERT INTO as_released.thread_runs VALUES ('8c5ec7f3966db4db', 'openai_agents', 2, 0);
INSERT INTO as_released.thread_runs VALUES ('d0cea7493c08562a', 'openai_agents', 3, 0);
INSERT INTO as_released.thread_runs VALUES ('b4fb01c067c215d4', 'openai_agents', 1, 1);
INSERT INTO as_released.thread_runs VALUES ('1ba619406e1fe96e', 'pydantic_ai', 2, 0);
INSERT INTO as_released.thread_runs VALUES ('6d5f17b77721fedf', 'pydantic_ai', 3, 0);
INSERT INTO as_released.thread_runs VALUES ('e33da834e8d80118', 'pydantic_ai', 1, 1);
INSERT INTO as_released.threads VALUES ('chat', 1798711467041, 1798711467502, 3, '5f15973e9cedb6fb', 'chat', 0, 0);
INSERT INTO as_released.threads VALUES ('maf', 1798711467532, 1798711468047, 3, 'a7f0043a42188321', 'maf', 0, 0);
INSERT INTO as_released.threads VALUES ('openai_agents', 1798711468065, 1798711470898, 3, 'd0cea7493c08562a', 'openai_agents', 0, 0);
INSERT INTO as_released.threads VALUES ('pydantic_ai', 1798711470921, 1798711472037, 3, '6d5f17b77721fedf', 'pydantic_ai', 0, 0);
INSERT INTO as_released.tokens VALUES ('reader', '786836c30296802bcc16d3ca34954da01019efb995f1b63a9d5e4a62ec9a434a', '[]', 1798711443180, 'viewer', 'reader', NULL, NULL);
INSERT INTO as_released.triggers VALUES ('echo', 'on', 'e721aa7fad972ae224ee2651791d4aeed79214b66050843af81a7949cdfa3de9', 'github', NULL, NULL, NULL, 1798711472547, NULL, NULL, 0, 0, 1798711472648, 'omar', NULL);
INSERT INTO as_released.triggers VALUES ('order', 'paid', '4cf8c663e3f1145684f41f37602d1913f7db613b5290d121176651468843c42f', 'stripe', NULL, NULL, NULL, 1798711472526, NULL, NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO as_released.triggers VALUES ('scheduled', 'new-year', '9a5b58cc3f141114a802789147a40dd3ef3ec93094854e528bbd31588bc8e95e', NULL, '@yearly', 'UTC', NULL, 1798711472495, 0, NULL, 2, 0, NULL, NULL, NULL);
INSERT INTO as_released.workers VALUES ('vm-5155-cf922e', '["default"]', 0);
INSERT INTO as_released.workers VALUES ('vm-6782-87219f', '[]', 0);
ALTER TABLE ONLY as_released.artifacts
    ADD CONSTRAINT artifacts_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (at, id);
ALTER TABLE ONLY as_released.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (run, step);
ALTER TABLE ONLY as_released.contracts
    ADD CONSTRAINT contracts_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.damaged_runs
    ADD CONSTRAINT damaged_runs_pkey PRIMARY KEY (run);
ALTER TABLE ONLY as_released.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (name);
ALTER TABLE ONLY as_released.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (run, seq);
ALTER TABLE ONLY as_released.file_chunks
    ADD CONSTRAINT file_chunks_pkey PRIMARY KEY (copy, start);
ALTER TABLE ONLY as_released.file_holders
    ADD CONSTRAINT file_holders_pkey PRIMARY KEY (holder, digest, name, media_type);
ALTER TABLE ONLY as_released.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.firings
    ADD CONSTRAINT firings_pkey PRIMARY KEY (flow, name, serial);
ALTER TABLE ONLY as_released.first_contracts
    ADD CONSTRAINT first_contracts_pkey PRIMARY KEY (tool);
ALTER TABLE ONLY as_released.flows
    ADD CONSTRAINT flows_pkey PRIMARY KEY (name);
ALTER TABLE ONLY as_released.gates
    ADD CONSTRAINT gates_pkey PRIMARY KEY (name);
ALTER TABLE ONLY as_released.intents
    ADD CONSTRAINT intents_key_number_key UNIQUE (key, number);
ALTER TABLE ONLY as_released.intents
    ADD CONSTRAINT intents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (run, step);
ALTER TABLE ONLY as_released.key_fields
    ADD CONSTRAINT key_fields_pkey PRIMARY KEY (tool, fields);
ALTER TABLE ONLY as_released.key_index
    ADD CONSTRAINT key_index_pkey PRIMARY KEY (entry, intent);
ALTER TABLE ONLY as_released.left_intents
    ADD CONSTRAINT left_intents_pkey PRIMARY KEY (owner, intent);
ALTER TABLE ONLY as_released.loose_copies
    ADD CONSTRAINT loose_copies_pkey PRIMARY KEY (copy);
ALTER TABLE ONLY as_released.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (run, seq, sink);
ALTER TABLE ONLY as_released.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.paused_flows
    ADD CONSTRAINT paused_flows_pkey PRIMARY KEY (flow);
ALTER TABLE ONLY as_released.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (run);
ALTER TABLE ONLY as_released.post_outcomes
    ADD CONSTRAINT post_outcomes_pkey PRIMARY KEY (post, flow, name);
ALTER TABLE ONLY as_released.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (writer);
ALTER TABLE ONLY as_released.releases
    ADD CONSTRAINT releases_digest_key UNIQUE (digest);
ALTER TABLE ONLY as_released.releases
    ADD CONSTRAINT releases_pkey PRIMARY KEY (flow, number);
ALTER TABLE ONLY as_released.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.restored_runs
    ADD CONSTRAINT restored_runs_pkey PRIMARY KEY (run);
ALTER TABLE ONLY as_released.run_keys
    ADD CONSTRAINT run_keys_pkey PRIMARY KEY (flow, key_digest);
ALTER TABLE ONLY as_released.run_terms
    ADD CONSTRAINT run_terms_pkey PRIMARY KEY (run, term);
ALTER TABLE ONLY as_released.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.seen_posts
    ADD CONSTRAINT seen_posts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.spend
    ADD CONSTRAINT spend_pkey PRIMARY KEY (day, run, model, flow);
ALTER TABLE ONLY as_released.sso_sessions
    ADD CONSTRAINT sso_sessions_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (type, sink, sender);
ALTER TABLE ONLY as_released.tenuto_migrations
    ADD CONSTRAINT tenuto_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY as_released.thread_entries
    ADD CONSTRAINT thread_entries_pkey PRIMARY KEY (thread, conversation, "position");
ALTER TABLE ONLY as_released.thread_runs
    ADD CONSTRAINT thread_runs_pkey PRIMARY KEY (run);
ALTER TABLE ONLY as_released.thread_runs
    ADD CONSTRAINT thread_runs_thread_position_key UNIQUE (thread, "position");
ALTER TABLE ONLY as_released.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.tokens
    ADD CONSTRAINT tokens_digest_key UNIQUE (digest);
ALTER TABLE ONLY as_released.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);
ALTER TABLE ONLY as_released.tool_names
    ADD CONSTRAINT tool_names_pkey PRIMARY KEY (name, other);
ALTER TABLE ONLY as_released.triggers
    ADD CONSTRAINT triggers_pkey PRIMARY KEY (flow, name);
ALTER TABLE ONLY as_released.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX audit_by_run ON as_released.audit USING btree (run) WHERE (run IS NOT NULL);
CREATE INDEX calls_by_step ON as_released.calls USING btree (run, scope, seq);
CREATE UNIQUE INDEX calls_in_force ON as_released.calls USING btree (run, scope, agent, nth, "position") WHERE (superseded = 0);
CREATE INDEX events_by_artifact ON as_released.events USING btree (artifact) WHERE (artifact IS NOT NULL);
CREATE INDEX file_holders_by_file ON as_released.file_holders USING btree (digest);
CREATE INDEX file_holders_by_root ON as_released.file_holders USING btree (root);
CREATE INDEX gates_busy ON as_released.gates USING btree (mark) WHERE (mark > 0);
CREATE INDEX intents_by_run ON as_released.intents USING btree (run);
CREATE INDEX intents_by_tool ON as_released.intents USING btree (tool, id);
CREATE INDEX jobs_aside ON as_released.jobs USING btree (queue, since) WHERE (aside IS NOT NULL);
CREATE INDEX jobs_leased ON as_released.jobs USING btree (worker, token) WHERE (worker IS NOT NULL);
CREATE INDEX jobs_queued ON as_released.jobs USING btree (queue, flow, since) WHERE ((worker IS NULL) AND (aside IS NULL));
CREATE INDEX outbox_due ON as_released.outbox USING btree (sink, due_at, run, seq) WHERE (due_at IS NOT NULL);
CREATE INDEX places_by_arrival ON as_released.places USING btree (line, arrival);
CREATE INDEX places_queued ON as_released.places USING btree (line, turn, run) WHERE (status = 'queued'::text);
CREATE INDEX places_taken ON as_released.places USING btree (line, turn) WHERE (status = 'placed'::text);
CREATE INDEX post_outcomes_by_key ON as_released.post_outcomes USING btree (key_digest) WHERE (key_digest IS NOT NULL);
CREATE INDEX post_outcomes_by_run ON as_released.post_outcomes USING btree (run) WHERE (run IS NOT NULL);
CREATE INDEX post_outcomes_open ON as_released.post_outcomes USING btree (post) WHERE (status = ANY (ARRAY['failed'::text, 'paused'::text, 'early'::text]));
CREATE INDEX posts_by_age ON as_released.posts USING btree (at, id);
CREATE INDEX requests_by_age ON as_released.requests USING btree (at, id);
CREATE INDEX requests_by_audience ON as_released.requests USING btree (audience, at, id);
CREATE INDEX requests_by_effect ON as_released.requests USING btree (effect) WHERE (effect IS NOT NULL);
CREATE INDEX requests_by_root ON as_released.requests USING btree (root);
CREATE INDEX requests_by_run ON as_released.requests USING btree (run);
CREATE INDEX run_terms_by_day ON as_released.run_terms USING btree (day, term, created_at, run);
CREATE INDEX runs_by_age ON as_released.runs USING btree (created_at, id);
CREATE INDEX runs_by_flow ON as_released.runs USING btree (flow, created_at, id);
CREATE INDEX runs_by_flow_and_status ON as_released.runs USING btree (flow, status, created_at, id);
CREATE INDEX runs_by_origin ON as_released.runs USING btree (fork_of) WHERE (fork_of IS NOT NULL);
CREATE INDEX runs_by_root ON as_released.runs USING btree (root) WHERE (parent IS NOT NULL);
CREATE INDEX runs_by_status ON as_released.runs USING btree (status, created_at, id);
CREATE INDEX runs_by_timer ON as_released.runs USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX runs_in_outage ON as_released.runs USING btree (outage) WHERE (outage = 1);
CREATE INDEX spend_by_run ON as_released.spend USING btree (run);
CREATE INDEX sso_sessions_by_end ON as_released.sso_sessions USING btree (expires_at);
CREATE INDEX sso_sessions_by_person ON as_released.sso_sessions USING btree (person, created_at);
CREATE INDEX thread_entries_by_run ON as_released.thread_entries USING btree (thread, "position");
CREATE INDEX thread_runs_by_end ON as_released.thread_runs USING btree (thread, ended, "position");
CREATE INDEX threads_by_age ON as_released.threads USING btree (updated_at, run);
CREATE TRIGGER bar_format_1 BEFORE INSERT ON as_released.receipts FOR EACH ROW WHEN ((new.format IS NULL)) EXECUTE FUNCTION as_released.bar_format_1();
