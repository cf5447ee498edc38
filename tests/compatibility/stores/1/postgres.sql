SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA as_released;
CREATE TABLE as_released.artifacts (
    digest text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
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
CREATE TABLE as_released.checkpoints (
    run text NOT NULL COLLATE pg_catalog."C",
    step text NOT NULL COLLATE pg_catalog."C",
    header text NOT NULL COLLATE pg_catalog."C",
    signature text NOT NULL COLLATE pg_catalog."C",
    state bytea NOT NULL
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
CREATE TABLE as_released.flows (
    name text NOT NULL COLLATE pg_catalog."C",
    active bigint NOT NULL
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
    CONSTRAINT intents_check CHECK (((result IS NOT NULL) = (status = ANY (ARRAY['done'::text, 'void'::text])))),
    CONSTRAINT intents_status_check CHECK ((status = ANY (ARRAY['open'::text, 'done'::text, 'notPerformed'::text, 'void'::text])))
);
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
    CONSTRAINT jobs_check CHECK (((worker IS NULL) = (token IS NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE as_released.outbox (
    sink text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    due_at bigint,
    tries bigint DEFAULT 0 NOT NULL,
    last_error text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE as_released.passes (
    digest text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    CONSTRAINT passes_kind_check CHECK ((kind = ANY (ARRAY['link'::text, 'session'::text])))
);
CREATE TABLE as_released.receipts (
    writer text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    at bigint NOT NULL
)
WITH (fillfactor='20');
CREATE TABLE as_released.releases (
    flow text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);
CREATE TABLE as_released.requests (
    id text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    root text NOT NULL COLLATE pg_catalog."C",
    step text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    effect text COLLATE pg_catalog."C",
    data text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE as_released.run_keys (
    flow text NOT NULL COLLATE pg_catalog."C",
    key_digest text NOT NULL COLLATE pg_catalog."C",
    run text NOT NULL COLLATE pg_catalog."C",
    input_digest text NOT NULL COLLATE pg_catalog."C"
);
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
CREATE TABLE as_released.tenuto_migrations (
    version bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE as_released.tokens (
    name text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    member_of text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    CONSTRAINT tokens_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'operator'::text, 'admin'::text])))
);
CREATE TABLE as_released.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    queues text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
)
WITH (fillfactor='20');
INSERT INTO as_released.artifacts VALUES ('f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b', '"\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000"');
INSERT INTO as_released.calls VALUES ('672a64ba152bd2a8', 2, 7, 'ann', 1, 0, 0, '{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":1,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO as_released.calls VALUES ('672a64ba152bd2a8', 2, 11, 'bob', 1, 0, 0, '{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":2,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO as_released.calls VALUES ('672a64ba152bd2a8', 2, 13, 'cy', 1, 0, 0, '{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":3,"endsTurn":false,"objection":null,"try":1}');
INSERT INTO as_released.checkpoints VALUES ('672a64ba152bd2a8', 'main', '{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}', '7d7f63cb61c7bdd51ac3356e165afd72188f2f909d907e6c2d32a47c8ada882e', '\x7801ed5a696fe25816fd2b23be4e2879c18023f50796d840625318b0b14725e41503cfcb800d8156fefb9cf70c2495aeaaee1ecdaa4a4928f5ecb7dc7bdf5dce3df06b2ddf65ab5db8dfd7ee7fad15e52ec57f84bb1a71f7c5b2089f8bda7dcdcbbcbfacf77f09b234acddd562370dc260994551ed3e72c93ebcabfdbd0cf7c53aa34bb9bb9a9bee8fe12e0c2eaf5fee6ac76cb78d4876a4475cffbf4cdd24c4e6d310abd362ed12ecbddab979bcdcaf57a90b51c265ecee63cc69070d3e684a5114b91ed76e4572b3c53578aeed35c3806bf121ef797cd86ccb9823b7c3569b6fb6a456236c3739b91979a2849dfd38f4b779b64e8be51a92d53cbe2dbb6db95517dd28a837384eac63a95897bc86d47225afdd92232ccb77e1619d95fbe5bbf56949c85dad582750dc4d726c287042b3ce0b75419a09fcbd20dc8bed4fcd36cf49c25f39ee9ee3b01926efdd55c82c9df3b5fbbffd5a5b2ef3b5bf25b0e7127bac3a96594cfc4ef5afa73d264aea5812b7109c936df12410e4937b9222f65770f69e189c9f887c0a2ca97416a3c816e43250cd46309a6a7d3e38f8499178aa2cce2cf3ec0bd8cb99ce482fe99281307f1c1e1f1c55e16c67fa47cf891dc12c034526a16a6e828571f0f3a9a6cc2b198d454c6cd1e43c71347516fad113a4f3bbf39e9cd739916b4de79bcee8a8e1fcfe554f71447cb17bf0529d90e1d1b2ad8078a91139e928f62c53c4de3be8cb858b2ef125acbb9c3d4fa09f2a97be60cdb7d2245f39864c7a6bada7f2d84fa7729f8922ccdd4e53eb72d7675fcfed0e46074fb5201389b126f74523f6522a63bc812e1cbd075f3202a2aec69b4ed0bf3e23a3f1fcd156e79133c9361d83c906d91faef7d01394d24b64ce5e1839b50979686a8aa56c1d9570ae2597b6f51cf938db57cd53a012e805d987c747e87b82dc9167c95bc731c66eef51eb09a383bdeee6fea9bbc55ed44663ba16676df0d92e04230e54753ecb8efd6031cae959bd8427382b5e8886e4433fbc1b60ef8b3f18d025277e8af3890c3d0d42d7f471b69fc827ec470255c9bdc198aed38305b365e4a826675b640f59a92d36d061bf10c896aeedaa12ee8a9d33b217a33480dfe20e99de3dcb6cd88279849e072fc7daee28f712077eca436e3c4b14ec2397de2099afeda3eae35e03eb9963fb5a0477c0b37dba82937baac97c08727d0e12aa3fe41575ea7fe4264b424a7f60d27ba3721ee0b3477c2a59545250ffbaceeda9fac1b3f8d84b2eef53dc9765d23591b760fa1b9ea534201f1f0cba3ce2600f9f4803754d6da3527f0906f0336a0341813cd02765eb1e7d413f399609ff8c0fc188ea6d1eb176eb623d648e9dc4e44253deb8b84757646b5cdbd277f01b117a6ee107dbefcca3e76e3dc41d3b37d539dccdc9a7b6ed10c42941eed00f4e75ef23c8543816f4b9ccef21863de13982dd0bea639b4e71461e11682e797de65cec36657abaaa7ca6be46cfeb24d59df72d87f7129df933ce8b3df544e74ee12f047e957b29b3d7c959283c720393b5a72a47e6bb49b5579fda1f714fe3dd5349e9e2ce026b1443a6187790e15eaf3265fd2a3e2a1f36e5dc41be1baab6a4f727c278a69db4f350d2cf13fc2531ecb1d1d4c9b33373888ef8d004738d18de4634ef2c0c9c879cc5cb97331e11effada131ee7be68ae6dfbf8447db0ca2d377f1b5ef312cd61d0f3d186cf21be89a3601f7abf1d3ec1dde6b8ef08eb631f3e4d1ea4ec2915b0bf1305f0f3a08a91c9e24dce439eaf62a1dae332cf8c7c5539f9f0013224d908b97bd3cdafb938f1e9dd2d68aedfa30638b13730ab58ca591e5170fede5e2497fc546c61ff8d9f904b0c4eb50ead15b0378d13f818f5c1c2bee6cfb47bf244e45ac4828318a872dc08f6667b3f040372448ed7baf03bec593a9271460e444ee309ad31ae5abe7fc7a10670df7a1758f10eb639d8498e3a329d070bd8bd719c56358d9481a554fe251a07177588fadf8322b3bc79c9ad118b41eaeba9b9de749504b903f984fa95031df4ab5d02d28b33657da983eaca81cc3cec7b825f780bc7c806afef62b737ca869cc4eceef61c96873b5c7078ca8dec1177fa38c7678b0fe63cd13bc6f809e3278c358c358c358cb506c9748c758c758c75bc1f633cc6788cf118e3cf187fc6f833c69f319e603cc17882f1046303630363036303e329c6538ca7184f319e613cc37886f18c93783b51b2399ecdf18cfa0de2e92bbddd6e9ea93ceea9dbb8d4cc381b5aabb5dbd3a127ee585d25b364b5a631e8258d95bbd0560eea2c72c5ff87eec363cfeff7e6aea26ac37ea7a1cf8647e40462271341df4c8ec8096bfbecc41a728733b305cd9a881a8c57e507233387c7be0d6c45063a6cb95a380bf855879c913f4fa863acfeb89d93863c1afb49405013686cc0764ad6191e9f6eb8cbac6aef1698a537d0513ba52d6a23e2d99acf81a1faa9017ca7a316515f354838a86a505fd4917b471bc79491839492d62a56cbba05e29da4c831b1a7c8b7bc8af7a593c811f200f21a7213e2e069f5cb2fc09ecb6571ca43863201418182a31df03705e39f965748beffb4dc95691aee967e9652ec7f6f5d80bb5621d7dacb17a07920de02c81de0f5ba902e5b6e8fee6e45b12da62cd15064e40058fb83295959fc7042f81cfa6591ed96b703d7695e1675087708777b97761cd5713947c5f15d8074a0ea2f77b508f09c2af166de37c1b63c19dec0b67205a1efc1364d72487e00103a92e79926ff77a0ef84224ac1d8032b78b850062670910cf830e0d903f0ac2e975ecc5b90da1d54ce41c1234b8e701cea741e0514af20c2b42d63eb5620925efa11000d728d9014013a6851e8e42804a314ce5254404ecafa008286d02e3f80222bd41f40f1e7028a00623426aa98ad80be943db042382c7f2729d274b9bfbf25bebb6ff5ea9f8fdabf327da05fd2cf2ef031c29f43c80e2ffd7c19a0ffa2b804356530a97afc123dfe57bdfc0d8b0d68fda07d2badd9127ac30a375575c3041e3672965668af25bec777485de817692d5b087cd53724b4df7d5fff69cda26b0d6035867b51cf8c98f504a88d2eeb25607acbc86db3ead7597f22bcf6de1437235d610fc65bb01e17b8f9da8b02a71ab16b3db37eaa0f2c58f56ac6db7e74600bca1ea990d5dc1bee042eec59cac9114d9ccf7a76c84f7b21f42203da8337596f82da99e0ece2821d694a45fff92c916102cc4a7908735f617913f6328b4b0f095cff7ceb19fba243f5a7bd337a22d461d68b50fc8ffe94f63c55df3ca0fdd66b1f1aa3af0467729b4bf9051ebda854d5f64e8e948e9e196b70074cff07f4a521e4431f44fb57f44766e98846c66c0aec0d1df88b7c31e4b9f10cbd94627d13654847ffc452a0099ea1041f503abc0c9b3a047e03de08dc8d50b0b3d444d9b802fc0625cd5103dad37c731ec5fcc0827c652307fa1bb8bb476adb11ca580e2c74e313808f682f0d7ee23a9f709e20039bdfb882278abfd1c78373b83d53af76637a26f101f89e507c05dee872e73c30be54f5dae02f280f41e73ea426ed6381cf24662fd8e0394099ac648d637f407dd7b9ecf54cf99d33f59585f00c3ea264b889f67ef6c2e4d0efde64627c15fa25162315af54f158bdce71dc9f9fb4be2639d668ab6f6c4e53e7829d68823deb26636b0ebca96cf5f38334461cd314045fa79c120fbf89aee720e65ff1e6baf17bb8ed5d8a02eea9a0dd1e68adc246353a05c4e2f509c05bf5ae2241253f68b96224d67d3770eb0d916fd56590a9f5565be23d516e36db411369721fee0e6b3f5cbe5d5b11a06f90d93209936c77a240ec95e704e8da65844a5062136cc580655a0026e2d54538c632834cadc86635fb84796e10ac29be73c912fc741eee8a35e34d5f5ea896df7b894d2a7d2f12d45e90b62f02b8b009c44d8b3f24859ba66f28efef1ec8a4298b1820f54267038ade88decac85c5b1238510ebda0d96c7061d3f39b2e17c961b3c9072d5e967fa02d6c9202012f5d7604ac08b1a0d36fb4fcf2f282a7799806eb74b5ac9c604779f53db53405e4d777c0e53978fa70bfa4dbd246a002ccafefd9aa65b60b705fc0d2742da8ea0f74fd81ae3f68d80f1af62d0d8b32fc81ae3fd0f507bafe40d73f01bafed909007c29367cf305c00701401bcd0f02e0dad0ff440400bef0fc2d0180267f36e1f4cdf6ac6db4d378e673f82b81b327f6b9bbd5400038b3606bcf7462e38bc31f120089bc665f38fd070800de0f393192dcbacf8542bde1859400e09a75fcca8a1745816b706e80fef48300f81ee3f03f4200fcb334c7d7bfecfb333407ff9ee688e446a3298b8228c8ad8620ca6e10fa5c809fe585adc01543efcfd01c10ebbf4073087f80e6f8f2a739364f0e83b029c8f5c86fb7ea0d2110eb5ee836f043434e0cc356d4f21b9432fafd10fbf7513c6f77bed046cb751a65cbf00082e8c220ad8b70c7be72c5f7aa25a58d44ca7315200e0bb7e298e897ad8c76acf19fb8dacbcb3f0043756d39');
INSERT INTO as_released.events VALUES ('0c64f72d83eec23e', 1, 1, 'RunCreated', 1798233752906, NULL, '{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('0c64f72d83eec23e', 2, 1, 'StepReady', 1798233752906, 'wait', '{"kind":"signal","input":"go"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('222e7801fbc66ba9', 1, 1, 'RunCreated', 1798233758746, NULL, '{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('222e7801fbc66ba9', 2, 1, 'StepReady', 1798233758746, 'pay', '{"kind":"tool","input":{"ticket":"T4"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('222e7801fbc66ba9', 3, 1, 'AttemptStarted', 1798233758760, 'pay', '{"attempt":1,"worker":"vm-15399-497b38","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('222e7801fbc66ba9', 4, 1, 'EffectStarted', 1798233758771, 'pay', '{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"f486564e15e83cb0a4d5b9f8a2c9067b"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 1, 1, 'RunCreated', 1798233752864, NULL, '{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 2, 1, 'StepReady', 1798233752864, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 3, 1, 'AttemptStarted', 1798233752864, 'boom', '{"attempt":1,"worker":"vm-15356-788219","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 4, 1, 'ToolCallCompleted', 1798233752872, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 5, 1, 'StepFailed', 1798233752872, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 6, 1, 'RunStopping', 1798233752872, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('25317455339ea8ff', 7, 1, 'RunFailed', 1798233752872, NULL, '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3a8c43d1c37fb9b0', 1, 1, 'RunCreated', 1798233752896, NULL, '{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('3a8c43d1c37fb9b0', 2, 1, 'StepReady', 1798233752896, 'sub', '{"kind":"flow","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3a8c43d1c37fb9b0', 3, 1, 'ChildRunStarted', 1798233752896, 'sub', '{"run":"f95e9d2155282772","flow":"asking"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3a8c43d1c37fb9b0', 4, 1, 'ChildRunWaiting', 1798233752901, 'sub', '{"run":"f95e9d2155282772"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 1, 1, 'RunCreated', 1798233752880, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 2, 1, 'StepReady', 1798233752880, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 3, 1, 'AttemptStarted', 1798233752880, 'pay', '{"attempt":1,"worker":"vm-15356-788219","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 4, 1, 'EffectStarted', 1798233752885, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"1e31abe76a2658ad8adbf8dc780b7846"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 5, 1, 'EffectSettled', 1798233752888, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 6, 1, 'ToolCallCompleted', 1798233752891, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 7, 1, 'StepSucceeded', 1798233752891, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 8, 1, 'StepReady', 1798233752891, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('46adfbc00a2a9007', 9, 1, 'InputRequested', 1798233752891, 'ask', '{"request":"46adfbc00a2a9007-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 1, 1, 'RunCreated', 1798233757244, NULL, '{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 2, 1, 'StepReady', 1798233757244, 'main', '{"kind":"orchestration","input":"Go."}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 3, 1, 'AttemptStarted', 1798233757869, 'main', '{"attempt":1,"worker":"vm-15399-497b38","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 4, 1, 'TurnStarted', 1798233758300, 'main', '{"agent":"ann","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 5, 1, 'TextDelta', 1798233758646, 'main', '{"agent":"ann","turn":1,"text":"ann is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 6, 1, 'TurnCompleted', 1798233758646, 'main', '{"agent":"ann","turn":1,"text":"ann is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 7, 1, 'ModelCallCompleted', 1798233758646, 'main', '{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 8, 1, 'TurnStarted', 1798233758658, 'main', '{"agent":"bob","turn":2}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 9, 1, 'TextDelta', 1798233758673, 'main', '{"agent":"bob","turn":2,"text":"bob is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 10, 1, 'TurnCompleted', 1798233758673, 'main', '{"agent":"bob","turn":2,"text":"bob is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 11, 1, 'ModelCallCompleted', 1798233758673, 'main', '{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 12, 1, 'TurnStarted', 1798233758691, 'main', '{"agent":"cy","turn":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('672a64ba152bd2a8', 13, 1, 'ModelCallCompleted', 1798233758726, 'main', '{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 1, 1, 'RunCreated', 1798233757267, NULL, '{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 2, 1, 'StepReady', 1798233757267, 'pay', '{"kind":"tool","input":{"ticket":"T2"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 3, 1, 'AttemptStarted', 1798233757869, 'pay', '{"attempt":1,"worker":"vm-15399-497b38","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 4, 1, 'EffectStarted', 1798233757944, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"28095e5d76757fb57c1d1bebb58443e2"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 5, 1, 'EffectSettled', 1798233757958, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 6, 1, 'ToolCallCompleted', 1798233757964, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 7, 1, 'StepSucceeded', 1798233757964, 'pay', '{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 8, 1, 'StepReady', 1798233757964, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 9, 1, 'AttemptStarted', 1798233757964, 'boom', '{"attempt":1,"worker":"vm-15399-497b38","token":9}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 10, 1, 'ToolCallCompleted', 1798233757977, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 11, 1, 'StepFailed', 1798233757977, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 12, 1, 'RunStopping', 1798233757977, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 13, 1, 'StepReady', 1798233757977, 'pay:compensate', '{"kind":"tool","input":{"text":"refund"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('c9d8a6b753967060', 14, 1, 'AttemptStarted', 1798233757977, 'pay:compensate', '{"attempt":1,"worker":"vm-15399-497b38","token":14}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 1, 1, 'RunCreated', 1798233752766, NULL, '{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 2, 1, 'StepReady', 1798233752766, 'pay', '{"kind":"tool","input":{"ticket":"T1"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 3, 1, 'AttemptStarted', 1798233752766, 'pay', '{"attempt":1,"worker":"vm-15356-788219","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 4, 1, 'EffectStarted', 1798233752825, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"a7873688a51112f2d004ab14398e8679"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 5, 1, 'EffectSettled', 1798233752853, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 6, 1, 'ToolCallCompleted', 1798233752857, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 7, 1, 'StepSucceeded', 1798233752857, 'pay', '{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 8, 1, 'StepReady', 1798233752857, 'echo', '{"kind":"value","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 9, 1, 'StepSucceeded', 1798233752857, 'echo', '{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('d1ae0a68902c4743', 10, 1, 'RunSucceeded', 1798233752857, NULL, '{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 1, 1, 'RunCreated', 1798233752896, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"3a8c43d1c37fb9b0","step":"sub","root":"3a8c43d1c37fb9b0"},"place":"3a8c43d1c37fb9b0/sub"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 2, 1, 'StepReady', 1798233752896, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 3, 1, 'AttemptStarted', 1798233752896, 'pay', '{"attempt":1,"worker":"vm-15356-788219","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 4, 1, 'EffectReused', 1798233752900, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"1e31abe76a2658ad8adbf8dc780b7846","result":{"receipt":"T3/1"},"madeBy":{"run":"46adfbc00a2a9007","step":"pay"},"adopted":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 5, 1, 'StepSucceeded', 1798233752901, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 6, 1, 'StepReady', 1798233752901, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f95e9d2155282772', 7, 1, 'InputRequested', 1798233752901, 'ask', '{"request":"f95e9d2155282772-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.flows VALUES ('ended', 1);
INSERT INTO as_released.flows VALUES ('failed', 1);
INSERT INTO as_released.flows VALUES ('asking', 1);
INSERT INTO as_released.flows VALUES ('parent', 1);
INSERT INTO as_released.flows VALUES ('signalled', 1);
INSERT INTO as_released.flows VALUES ('crashed', 1);
INSERT INTO as_released.flows VALUES ('compensating', 1);
INSERT INTO as_released.flows VALUES ('in-doubt', 1);
INSERT INTO as_released.intents VALUES ('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1', 'f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8', 1, 1, 'pay', '{"ticket":"T1","amount":1}', 'a7873688a51112f2d004ab14398e8679', 'd1ae0a68902c4743', 'pay', 3, '["d1ae0a68902c4743","d1ae0a68902c4743","pay"]', 'd1ae0a68902c4743/2', 'done', '{"receipt":"T1/1"}', NULL);
INSERT INTO as_released.intents VALUES ('b7cc163fa977f106268531989693918ffaea2fcc-1', 'b7cc163fa977f106268531989693918ffaea2fcc', 1, 1, 'pay', '{"ticket":"T3","amount":1}', '1e31abe76a2658ad8adbf8dc780b7846', '46adfbc00a2a9007', 'pay', 3, '["46adfbc00a2a9007","46adfbc00a2a9007","pay"]', '46adfbc00a2a9007/2', 'done', '{"receipt":"T3/1"}', NULL);
INSERT INTO as_released.intents VALUES ('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1', '8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf', 1, 1, 'pay', '{"ticket":"T2","amount":1}', '28095e5d76757fb57c1d1bebb58443e2', 'c9d8a6b753967060', 'pay', 3, '["c9d8a6b753967060","c9d8a6b753967060","pay"]', 'c9d8a6b753967060/2', 'done', '{"receipt":"T2/1"}', NULL);
INSERT INTO as_released.intents VALUES ('c5fdb23fda8cd971905ad398d7975f64204c1f96-1', 'c5fdb23fda8cd971905ad398d7975f64204c1f96', 1, 1, 'pay', '{"ticket":"T4","amount":1}', 'f486564e15e83cb0a4d5b9f8a2c9067b', '222e7801fbc66ba9', 'pay', 3, '["222e7801fbc66ba9","222e7801fbc66ba9","pay"]', '222e7801fbc66ba9/2', 'open', NULL, NULL);
INSERT INTO as_released.jobs VALUES ('222e7801fbc66ba9', 'pay', '222e7801fbc66ba9', 'default', 1798233758746, 'vm-15399-497b38', 3, 0, 0);
INSERT INTO as_released.jobs VALUES ('672a64ba152bd2a8', 'main', '672a64ba152bd2a8', 'default', 1798233757244, 'vm-15399-497b38', 3, 0, 0);
INSERT INTO as_released.jobs VALUES ('c9d8a6b753967060', 'pay:compensate', 'c9d8a6b753967060', 'default', 1798233757977, 'vm-15399-497b38', 14, 0, 0);
INSERT INTO as_released.releases VALUES ('ended', 1, '08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb', '{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}', 1798233752766);
INSERT INTO as_released.releases VALUES ('failed', 1, 'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463', '{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}', 1798233752864);
INSERT INTO as_released.releases VALUES ('asking', 1, '49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a', '{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}', 1798233752880);
INSERT INTO as_released.releases VALUES ('parent', 1, 'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f', '{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}', 1798233752896);
INSERT INTO as_released.releases VALUES ('signalled', 1, '5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4', '{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}', 1798233752906);
INSERT INTO as_released.releases VALUES ('crashed', 1, 'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8', '{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}', 1798233757244);
INSERT INTO as_released.releases VALUES ('compensating', 1, 'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130', '{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}', 1798233757267);
INSERT INTO as_released.releases VALUES ('in-doubt', 1, 'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf', '{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}', 1798233758746);
INSERT INTO as_released.requests VALUES ('46adfbc00a2a9007-9', '46adfbc00a2a9007', 9, '46adfbc00a2a9007', 'ask', 1798233752891, NULL, '{"request":"46adfbc00a2a9007-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO as_released.requests VALUES ('f95e9d2155282772-7', 'f95e9d2155282772', 7, '3a8c43d1c37fb9b0', 'ask', 1798233752901, NULL, '{"request":"f95e9d2155282772-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO as_released.run_keys VALUES ('ended', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', 'd1ae0a68902c4743', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('failed', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '25317455339ea8ff', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('asking', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '46adfbc00a2a9007', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('parent', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '3a8c43d1c37fb9b0', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('signalled', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '0c64f72d83eec23e', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.runs VALUES ('d1ae0a68902c4743', 'ended', 1, NULL, 'd1ae0a68902c4743', 1798233752766, 1, 'succeeded', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798233752857, NULL, 0);
INSERT INTO as_released.runs VALUES ('25317455339ea8ff', 'failed', 1, NULL, '25317455339ea8ff', 1798233752864, 1, 'failed', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798233752872, NULL, 0);
INSERT INTO as_released.runs VALUES ('46adfbc00a2a9007', 'asking', 1, NULL, '46adfbc00a2a9007', 1798233752880, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('3a8c43d1c37fb9b0', 'parent', 1, NULL, '3a8c43d1c37fb9b0', 1798233752896, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('f95e9d2155282772', 'asking', 1, '3a8c43d1c37fb9b0', '3a8c43d1c37fb9b0', 1798233752896, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('0c64f72d83eec23e', 'signalled', 1, NULL, '0c64f72d83eec23e', 1798233752906, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('672a64ba152bd2a8', 'crashed', 1, NULL, '672a64ba152bd2a8', 1798233757244, 1, 'running', '{"inputTokens":30,"outputTokens":15,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('c9d8a6b753967060', 'compensating', 1, NULL, 'c9d8a6b753967060', 1798233757267, 1, 'compensating', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('222e7801fbc66ba9', 'in-doubt', 1, NULL, '222e7801fbc66ba9', 1798233758746, 1, 'running', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.tenuto_migrations VALUES (1, 1798233759358);
INSERT INTO as_released.tokens VALUES ('reader', '69dcbdbdb934129ee8ec038de1d26360d9f16cba97b8e180388e3e168b726b6b', 'viewer', '[]', 1798233752909);
INSERT INTO as_released.workers VALUES ('vm-15399-497b38', '["default"]', 0);
ALTER TABLE ONLY as_released.artifacts
    ADD CONSTRAINT artifacts_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (run, step);
ALTER TABLE ONLY as_released.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (run, seq);
ALTER TABLE ONLY as_released.flows
    ADD CONSTRAINT flows_pkey PRIMARY KEY (name);
ALTER TABLE ONLY as_released.intents
    ADD CONSTRAINT intents_key_number_key UNIQUE (key, number);
ALTER TABLE ONLY as_released.intents
    ADD CONSTRAINT intents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (run, step);
ALTER TABLE ONLY as_released.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (run, seq, sink);
ALTER TABLE ONLY as_released.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY as_released.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (writer);
ALTER TABLE ONLY as_released.releases
    ADD CONSTRAINT releases_digest_key UNIQUE (digest);
ALTER TABLE ONLY as_released.releases
    ADD CONSTRAINT releases_pkey PRIMARY KEY (flow, number);
ALTER TABLE ONLY as_released.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.run_keys
    ADD CONSTRAINT run_keys_pkey PRIMARY KEY (flow, key_digest);
ALTER TABLE ONLY as_released.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY as_released.tenuto_migrations
    ADD CONSTRAINT tenuto_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY as_released.tokens
    ADD CONSTRAINT tokens_digest_key UNIQUE (digest);
ALTER TABLE ONLY as_released.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);
ALTER TABLE ONLY as_released.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX calls_by_step ON as_released.calls USING btree (run, scope, seq);
CREATE UNIQUE INDEX calls_in_force ON as_released.calls USING btree (run, scope, agent, nth, "position") WHERE (superseded = 0);
CREATE INDEX events_by_artifact ON as_released.events USING btree (artifact) WHERE (artifact IS NOT NULL);
CREATE INDEX jobs_leased ON as_released.jobs USING btree (worker, token) WHERE (worker IS NOT NULL);
CREATE INDEX jobs_queued ON as_released.jobs USING btree (queue, since) WHERE (worker IS NULL);
CREATE INDEX outbox_due ON as_released.outbox USING btree (sink, due_at, run, seq) WHERE (due_at IS NOT NULL);
CREATE INDEX requests_by_age ON as_released.requests USING btree (at, id);
CREATE INDEX requests_by_effect ON as_released.requests USING btree (effect) WHERE (effect IS NOT NULL);
CREATE INDEX requests_by_root ON as_released.requests USING btree (root);
CREATE INDEX requests_by_run ON as_released.requests USING btree (run);
CREATE INDEX runs_by_age ON as_released.runs USING btree (created_at, id);
CREATE INDEX runs_by_flow ON as_released.runs USING btree (flow, created_at, id);
CREATE INDEX runs_by_origin ON as_released.runs USING btree (fork_of) WHERE (fork_of IS NOT NULL);
CREATE INDEX runs_by_root ON as_released.runs USING btree (root) WHERE (parent IS NOT NULL);
CREATE INDEX runs_by_status ON as_released.runs USING btree (status, created_at, id, flow);
CREATE INDEX runs_by_timer ON as_released.runs USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX runs_in_outage ON as_released.runs USING btree (outage) WHERE (outage = 1);
