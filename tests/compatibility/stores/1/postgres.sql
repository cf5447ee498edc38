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
INSERT INTO as_released.calls VALUES ('4d6357c4297c0660', 2, 7, 'ann', 1, 0, 0, '{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":1,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO as_released.calls VALUES ('4d6357c4297c0660', 2, 11, 'bob', 1, 0, 0, '{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":2,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO as_released.calls VALUES ('4d6357c4297c0660', 2, 13, 'cy', 1, 0, 0, '{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":3,"endsTurn":false,"objection":null,"try":1}');
INSERT INTO as_released.checkpoints VALUES ('4d6357c4297c0660', 'main', '{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}', '7b2677f050c0191e42478934bb053cdb23a58d29bdafe8c6036ac8f649147365', '\x7801ed5a6b6fe25812fd2b2bbe6e68f98101479a0f3c828104a7e3041b7bd5427e62e0fab160436094ffbea7ae81a433dd333dab7daa33129a2efb3eaaead6ad3a759c5f6bf9265b6cc2edb676fd6bad283729fe215dd598bb2de645f85cd4ae6b5ee6fd65b9fd4b90a561edaa16bb691006f32c8a6ad791cbb6e155edef65b82d96194d15ae6a6ebadd879b3038bd7eb9aaedb3cd3a62d99eb638ff7b9eba4988c51f43cc4e8ba5cbb0f662e3e6f17cbb5ca42e5409e7b1bb8d31a61d34c4a0a94451e47a42bb15a9cd96d01085b6d70c03a12586a2e78961b3ad628cda0e5b6db1d9525a8db0dd14d466e4c90a56f6e3d05fe7d9322de64b685613dd668865ddbad016957aa329ca75376cc975c55325c593423ff21b98966fc2dd322bb7f377f3d392b1ab5ab14c60b89be4585012a4665d94ea92f22449d7827a2db73f29585c16fe2a08d78280c53078eb2e42eee95cac5dffedd7da7c9e2ffd35833fe75863d1b1cce2c1ef54fff526b7c920752c459849cec1b6441648eac13d2811ffbfe46c3d3938de31f510584ae9ccc6912da965a0998d60fc38e98bc1ce4f8ac4d354f9c9328fbe84b59cc727d64bba6c284d6f47fb1b471b08b6f3f8a3fbc48e6496c14065a166ae8299b1f3f3c7c9605ae968cc6266cba6e0c9e34767a6ef3d4939bedbefce791d13b9d6e374d519ef27d8bf7fb6531e335feeeebc54676cb4b76c2b605e6a444e3a8e3dcb94b1f606f60ae1accb7c05f34e7b4f13d8a7a9a52f59d3b5f2902f1c4365bde5a4a789584f27bd8f6c204ddd4e73d215cecfbe1edb1d8e779e66412716634eeecb46eca5a463bc822d029d83af1801d316f7ab4ed03f3f63e3fbe9adad4d23e7215b750cae1b74bf399f434f1a945ea20af6ccc8c927eca639195883b5a331c1b5d4d2b69e231f7bfb9a79083406bba0fb687f0b7b0fd03bf22c75ed38c6bddbbb9df4a4f1ce5e7673ffd05d632df2d13dcdc55e2bfcd633c988034d9b3e65fb7e301be7b4572f1119f68a67b2a1f8b00fef8658fb140f066cc9999f627fa6c24e83d19c3ef6f613f580f558a00d726f784ff3f460c67d19399a29d816db4257f2c50a366c67125bd3dcaea6e0acf83e637b364e03c42dce90dbddb3cc862d997bd8b9f372cced8e732f7110a722f4c6b3648075d4d21b26d3a5bdd77c9c6b603d0b7c5d8be10c44be4e5772724f33790c41afcf4142f6435f59a7f863175d1256fa4393ce8df4dc2166f7f855ba68aca0f83a8fed69faceb3c4d84b4eef539c9765d29cc89b71fb0dcf1a34a09f180cbb22eec116319106da927ca351bc0443c419f9401a401fd893f279b7bea41f1ccb447cc6bb604c769b7bcc5dbb980f9d63273185d054572eced195f91cd7b6f40de246869d6bc4c1fa3be368dfb5877bc7f74d75016773f0c9b71d867bca903bf49d539dfb183a158e057b4ee37bb8c39ef41cc1ef05c5d8aa531c914724ca25afcf9c93df1eb99daea61e29d668bf4e529d79df72442fd1793c63bfd8d30e34f611f1c21057b997727f1d9cd940446ee0baf6b4c19ec76e52add527ffe3ded37df73456ba38b3c01ac7d029c6196438d7b34e59bfba1f550c9b6aee20df8db41bc1e907ab893458eb4f7172df3796fa93b1bcefc7ab49325e3b89b39c4893c364b53ee20eaf23ca3b3303fb216789ea698f5bdc777de949b7535f3697b6bdbfa318ac72cb25de46e7bc44390c76deda8839dc6fe60cb00e9d6f474c70b639ce3bc2fcd8474cb31b25bb4b25acef4401e23ca8eec8c3ec4dce439eafee42b5c6699c19f9dae0e02306d8886563e4ee55373fe7e2c4a7b39b51aedfa20638b13734abbb94f33c32c0fe5b7b969cf253b186ff577ec24e77f071d2a15a017fd33d418c510c16f6397fa6dd832723d7e22e38b803558e1bc3df7ced9b60c8f6c8f1932ee20e6b968e621c910391d3444635c6d5caf7ef04d400e15bef022bdec0373b3bc951471ea7c10c7e6fec1fab9ac6cac01a54f1251b3b177588e2ef66a0f2bc79caad11bf8314eba9b95c7507097207f209c595031bf4b35f02d68bb3c1f25407b585039d45f8f780b8f0668e910d5fdfc56e6f9c8d0485fbdded393c0f77846077971bd92dcef4768adf1a3f8cb9a333867c07f90ef204f204f204f2a4c1321db20e5987ace3fd3de47bc8f790ef217f86fc19f267c89f213f407e80fc00f901b201d9806c4036203f427e84fc08f911f213e427c84f909f0445b4934136c5b3299e51dce03e7d65b7dbcd334dc439751ba79a1967236bb1747b3aecc4196b8be429592ce90e7a4963e1ce260b077516b9e2ffc3f6d1bee7f77b5377a04d46941b56d367fd389227fd9b868ddc601fc7cbfba787fd647573d4ada9a84b53c15e4df7557e303273b4efdbc0566ca8c3978b9933435c75d811f9f3803ac6eb8fdb394c9047633f09186a02dd0df86e907546fbbb0bee32abdabb0666e90d75d44e658dda88fb6c4da7c050fdd400bed3518b28560d160eab1ad49775e4def1ca3155e4a04149b58ad7b26e81fbce52e498d81ba897bc8af7a593a811f200f21a7213eec1dde2975f803de7f3e290871c6502820205471be06f02e39fe66748befd34df94691a6ee67e9612f6bfb64ec07d5221d7dacb17a07920de02c81de0f53c91a6cdd77b77b3206c8b2173341419db01d6fece90ac2c7e7740f81cfa65916de6970d97695e167528b70b375b973a8e6abb5c20757c17201da8facb552d023c2723de8cfb26d8561f4617b03d3883d0f7609b921c921f00848ee479a4e4ff0ef41d5044098cddf0828703e5600207c9810f079e3d00cfea70e960de82d4eeb00a0e028f3c39227028e83c0214af20c2b42d63ed5620920e7d0f8006bdc6488a001d54143a390ac13845b014159053b23e80a021b5cb0fa0c80bf50750fcb980228018dd89eace56405fc96e78211c957f9014295d6eaf2f89efea5bbdfae7fde45f993ed02fe94717f818d75fc0951d9dfaf93240ff45b8043565f850f5f8257afcaf7af90b161b52fda0be956ab682deb0c24d55dd30634733729e56a8d792dfe33ba42ef48b54cb669258f50d09f5bbefeb3fd52c9a6b00ab71dc8b7a66c4bc27406d74792f01d75b466e9b55bfcefb13e9b5f726dc8c748535386fc17b5ce0e6732f0a9c6ac4aef5ccfba93eb060d5ab196ffbd1a12d0db64885bce65e70277061cf1a1c1cd9c4febc6787fed40ba11719520fdee4bd096a6782bd8b1376a4948afef35961a30498957808735b617913fe328b530f095cff7ce919fbb243f653ef8c9e087598f72284ffd19f52cf53f5cd43eab75efbd0187d253893cb58e21744f4a24a55db3b39523a7a66ccc11970fb6fd09786d00f7d10f5afe88fccd2918d8cfb14d81b368827fd62e873e1197a29617d13654847ffc453a0099ea1041f503aa20a9f3a0c7103de08dc8d54f0bdb464b07225c40d4a9aa305d4d37c731c617e6041b1f29103fb0d9cdd2df9768c3296030b5df804e023eaa5c14f9cc733c1935460f30b577047f81b7d3c3887cb33edec376e6712ef80ef19e12bf046a7331781f195aad7067f413c048dbd494dea6381cf14ee2ff8e0394099ac748d637f48b1eb9cd67a267ee748b132939ec147941c3751ef67cf4c01fdee4527ce57a15fe277a4e2952a1eabd791ede3489c3cf907fdd879be472f6a279383bd5a0b93fee879723499fe14305dc398b1c15310629d38251171139df7c19d7fc59bcbc61fe1b677290ab8a782765ba0b50a1bd5680888c5f31380b7ea5d45823665bf29b655afee871148502992ea6a2b6ad55b5e2804922747aae0214d6ec3cd6ee987f3b7732b02f40d329b2761926d0e04c45e794e80ae4dc64883128b60290e2cd3023011af4eca719619646a45366bd9278c73836049f8ce6573f0d379b829969c377d79212bbff7128b54f69e34a8bd206d9f1470e113a89b163fa4859ba66f28efef6ec8b5298b1820f54467038a5e88decac92d5f52c496d412c4b6dbf07cc9531b8224ca4aa8b4c286a7d0f8efad0f9fa440c073976f012f422dd8f41b2bbfbcbce0691ea6c1325dccab20d810afbe254f13203fbf032ecfc1d387db392d4b8d4005985fdff359f36c13e0bc80a5692ea8ea0f74fd81ae3f68d80f1af62d0d8b32fc81ae3fd0f507bafe40d73f01bafed909007c141bbdf900f0410050a3f941009c1bfa9f8800c007cfdf1200dd58d71e4002e0637e7fda70560bfa9084dfa2411f991ccd49ec958e0f502365a2fc010190a84bfec1e93f4000b4235f9504a15d97fd28a8375a8a586fb77dafee36bda82da892ef47f4275f1f04c0f71887ff1102e09fa539befecbbeefd11015e9f235cd21bea739dc46d0f2653750da511bb446c34320495e10e18f4d7c4952e53f437340adff02cd21fd00cdf1e54f736cbed850244f6ad49b41dbad37d456abde76a5763d705ba2dc9684480ed41fba62ff3e8ae7edca27da68be4ca36c1eee40109d18a465116ef827577c572d89369289e72adcc02ddc8a63a28fad9c76ac899f84dacbcb3f00243c6dbe');
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 1, 1, 'RunCreated', 1798236577974, NULL, '{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 2, 1, 'StepReady', 1798236577974, 'pay', '{"kind":"tool","input":{"ticket":"T2"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 3, 1, 'AttemptStarted', 1798236578184, 'pay', '{"attempt":1,"worker":"vm-29378-805442","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 4, 1, 'EffectStarted', 1798236578225, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"192b04e0c2565df275d396da3da06847"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 5, 1, 'EffectSettled', 1798236578233, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 6, 1, 'ToolCallCompleted', 1798236578238, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 7, 1, 'StepSucceeded', 1798236578238, 'pay', '{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 8, 1, 'StepReady', 1798236578238, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 9, 1, 'AttemptStarted', 1798236578238, 'boom', '{"attempt":1,"worker":"vm-29378-805442","token":9}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 10, 1, 'ToolCallCompleted', 1798236578263, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 11, 1, 'StepFailed', 1798236578263, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 12, 1, 'RunStopping', 1798236578263, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 13, 1, 'StepReady', 1798236578263, 'pay:compensate', '{"kind":"tool","input":{"text":"refund"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('03cd9073649b120a', 14, 1, 'AttemptStarted', 1798236578263, 'pay:compensate', '{"attempt":1,"worker":"vm-29378-805442","token":14}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 1, 1, 'RunCreated', 1798236576655, NULL, '{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 2, 1, 'StepReady', 1798236576655, 'pay', '{"kind":"tool","input":{"ticket":"T1"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 3, 1, 'AttemptStarted', 1798236576655, 'pay', '{"attempt":1,"worker":"vm-29348-a2655d","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 4, 1, 'EffectStarted', 1798236576660, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"677fb8d2dfcce2ca98d04edb7bdbdda4"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 5, 1, 'EffectSettled', 1798236576662, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 6, 1, 'ToolCallCompleted', 1798236576663, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 7, 1, 'StepSucceeded', 1798236576663, 'pay', '{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 8, 1, 'StepReady', 1798236576663, 'echo', '{"kind":"value","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 9, 1, 'StepSucceeded', 1798236576663, 'echo', '{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('38b7e28ea9a1557a', 10, 1, 'RunSucceeded', 1798236576663, NULL, '{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('427397cd6047d1b6', 1, 1, 'RunCreated', 1798236576683, NULL, '{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('427397cd6047d1b6', 2, 1, 'StepReady', 1798236576683, 'sub', '{"kind":"flow","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('427397cd6047d1b6', 3, 1, 'ChildRunStarted', 1798236576683, 'sub', '{"run":"dd6ee96ca3a160a7","flow":"asking"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('427397cd6047d1b6', 4, 1, 'ChildRunWaiting', 1798236576687, 'sub', '{"run":"dd6ee96ca3a160a7"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 1, 1, 'RunCreated', 1798236577969, NULL, '{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 2, 1, 'StepReady', 1798236577969, 'main', '{"kind":"orchestration","input":"Go."}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 3, 1, 'AttemptStarted', 1798236578184, 'main', '{"attempt":1,"worker":"vm-29378-805442","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 4, 1, 'TurnStarted', 1798236578328, 'main', '{"agent":"ann","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 5, 1, 'TextDelta', 1798236578490, 'main', '{"agent":"ann","turn":1,"text":"ann is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 6, 1, 'TurnCompleted', 1798236578490, 'main', '{"agent":"ann","turn":1,"text":"ann is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 7, 1, 'ModelCallCompleted', 1798236578490, 'main', '{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 8, 1, 'TurnStarted', 1798236578498, 'main', '{"agent":"bob","turn":2}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 9, 1, 'TextDelta', 1798236578505, 'main', '{"agent":"bob","turn":2,"text":"bob is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 10, 1, 'TurnCompleted', 1798236578505, 'main', '{"agent":"bob","turn":2,"text":"bob is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 11, 1, 'ModelCallCompleted', 1798236578505, 'main', '{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 12, 1, 'TurnStarted', 1798236578511, 'main', '{"agent":"cy","turn":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4d6357c4297c0660', 13, 1, 'ModelCallCompleted', 1798236578518, 'main', '{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('63d112174b1cf91c', 1, 1, 'RunCreated', 1798236576691, NULL, '{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('63d112174b1cf91c', 2, 1, 'StepReady', 1798236576691, 'wait', '{"kind":"signal","input":"go"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 1, 1, 'RunCreated', 1798236576675, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 2, 1, 'StepReady', 1798236576675, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 3, 1, 'AttemptStarted', 1798236576675, 'pay', '{"attempt":1,"worker":"vm-29348-a2655d","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 4, 1, 'EffectStarted', 1798236576677, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"313a5caaa21e953cfae42bf68b94af2f"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 5, 1, 'EffectSettled', 1798236576678, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 6, 1, 'ToolCallCompleted', 1798236576679, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 7, 1, 'StepSucceeded', 1798236576679, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 8, 1, 'StepReady', 1798236576679, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('a6b044f955917e2f', 9, 1, 'InputRequested', 1798236576679, 'ask', '{"request":"a6b044f955917e2f-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 1, 1, 'RunCreated', 1798236576683, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"427397cd6047d1b6","step":"sub","root":"427397cd6047d1b6"},"place":"427397cd6047d1b6/sub"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 2, 1, 'StepReady', 1798236576683, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 3, 1, 'AttemptStarted', 1798236576683, 'pay', '{"attempt":1,"worker":"vm-29348-a2655d","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 4, 1, 'EffectReused', 1798236576686, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"313a5caaa21e953cfae42bf68b94af2f","result":{"receipt":"T3/1"},"madeBy":{"run":"a6b044f955917e2f","step":"pay"},"adopted":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 5, 1, 'StepSucceeded', 1798236576687, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 6, 1, 'StepReady', 1798236576687, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('dd6ee96ca3a160a7', 7, 1, 'InputRequested', 1798236576687, 'ask', '{"request":"dd6ee96ca3a160a7-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 1, 1, 'RunCreated', 1798236576667, NULL, '{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 2, 1, 'StepReady', 1798236576667, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 3, 1, 'AttemptStarted', 1798236576667, 'boom', '{"attempt":1,"worker":"vm-29348-a2655d","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 4, 1, 'ToolCallCompleted', 1798236576671, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 5, 1, 'StepFailed', 1798236576671, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 6, 1, 'RunStopping', 1798236576671, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ec0bc5c01960d85c', 7, 1, 'RunFailed', 1798236576671, NULL, '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ff3cf8aff2786144', 1, 1, 'RunCreated', 1798236578524, NULL, '{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ff3cf8aff2786144', 2, 1, 'StepReady', 1798236578524, 'pay', '{"kind":"tool","input":{"ticket":"T4"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ff3cf8aff2786144', 3, 1, 'AttemptStarted', 1798236578546, 'pay', '{"attempt":1,"worker":"vm-29378-805442","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('ff3cf8aff2786144', 4, 1, 'EffectStarted', 1798236578549, 'pay', '{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"98fa3034e2af703fcee7019d89aa7214"}', NULL, NULL);
INSERT INTO as_released.flows VALUES ('ended', 1);
INSERT INTO as_released.flows VALUES ('failed', 1);
INSERT INTO as_released.flows VALUES ('asking', 1);
INSERT INTO as_released.flows VALUES ('parent', 1);
INSERT INTO as_released.flows VALUES ('signalled', 1);
INSERT INTO as_released.flows VALUES ('crashed', 1);
INSERT INTO as_released.flows VALUES ('compensating', 1);
INSERT INTO as_released.flows VALUES ('in-doubt', 1);
INSERT INTO as_released.intents VALUES ('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1', 'f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8', 1, 1, 'pay', '{"ticket":"T1","amount":1}', '677fb8d2dfcce2ca98d04edb7bdbdda4', '38b7e28ea9a1557a', 'pay', 3, '["38b7e28ea9a1557a","38b7e28ea9a1557a","pay"]', '38b7e28ea9a1557a/2', 'done', '{"receipt":"T1/1"}', NULL);
INSERT INTO as_released.intents VALUES ('b7cc163fa977f106268531989693918ffaea2fcc-1', 'b7cc163fa977f106268531989693918ffaea2fcc', 1, 1, 'pay', '{"ticket":"T3","amount":1}', '313a5caaa21e953cfae42bf68b94af2f', 'a6b044f955917e2f', 'pay', 3, '["a6b044f955917e2f","a6b044f955917e2f","pay"]', 'a6b044f955917e2f/2', 'done', '{"receipt":"T3/1"}', NULL);
INSERT INTO as_released.intents VALUES ('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1', '8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf', 1, 1, 'pay', '{"ticket":"T2","amount":1}', '192b04e0c2565df275d396da3da06847', '03cd9073649b120a', 'pay', 3, '["03cd9073649b120a","03cd9073649b120a","pay"]', '03cd9073649b120a/2', 'done', '{"receipt":"T2/1"}', NULL);
INSERT INTO as_released.intents VALUES ('c5fdb23fda8cd971905ad398d7975f64204c1f96-1', 'c5fdb23fda8cd971905ad398d7975f64204c1f96', 1, 1, 'pay', '{"ticket":"T4","amount":1}', '98fa3034e2af703fcee7019d89aa7214', 'ff3cf8aff2786144', 'pay', 3, '["ff3cf8aff2786144","ff3cf8aff2786144","pay"]', 'ff3cf8aff2786144/2', 'open', NULL, NULL);
INSERT INTO as_released.jobs VALUES ('03cd9073649b120a', 'pay:compensate', '03cd9073649b120a', 'default', 1798236578263, 'vm-29378-805442', 14, 0, 0);
INSERT INTO as_released.jobs VALUES ('4d6357c4297c0660', 'main', '4d6357c4297c0660', 'default', 1798236577969, 'vm-29378-805442', 3, 0, 0);
INSERT INTO as_released.jobs VALUES ('ff3cf8aff2786144', 'pay', 'ff3cf8aff2786144', 'default', 1798236578524, 'vm-29378-805442', 3, 0, 0);
INSERT INTO as_released.releases VALUES ('ended', 1, '08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb', '{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}', 1798236576655);
INSERT INTO as_released.releases VALUES ('failed', 1, 'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463', '{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}', 1798236576667);
INSERT INTO as_released.releases VALUES ('asking', 1, '49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a', '{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}', 1798236576675);
INSERT INTO as_released.releases VALUES ('parent', 1, 'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f', '{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}', 1798236576683);
INSERT INTO as_released.releases VALUES ('signalled', 1, '5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4', '{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}', 1798236576691);
INSERT INTO as_released.releases VALUES ('crashed', 1, 'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8', '{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}', 1798236577969);
INSERT INTO as_released.releases VALUES ('compensating', 1, 'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130', '{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}', 1798236577974);
INSERT INTO as_released.releases VALUES ('in-doubt', 1, 'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf', '{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}', 1798236578524);
INSERT INTO as_released.requests VALUES ('a6b044f955917e2f-9', 'a6b044f955917e2f', 9, 'a6b044f955917e2f', 'ask', 1798236576679, NULL, '{"request":"a6b044f955917e2f-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO as_released.requests VALUES ('dd6ee96ca3a160a7-7', 'dd6ee96ca3a160a7', 7, '427397cd6047d1b6', 'ask', 1798236576687, NULL, '{"request":"dd6ee96ca3a160a7-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO as_released.run_keys VALUES ('ended', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '38b7e28ea9a1557a', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('failed', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', 'ec0bc5c01960d85c', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('asking', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', 'a6b044f955917e2f', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('parent', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '427397cd6047d1b6', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('signalled', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '63d112174b1cf91c', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.runs VALUES ('38b7e28ea9a1557a', 'ended', 1, NULL, '38b7e28ea9a1557a', 1798236576655, 1, 'succeeded', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798236576663, NULL, 0);
INSERT INTO as_released.runs VALUES ('ec0bc5c01960d85c', 'failed', 1, NULL, 'ec0bc5c01960d85c', 1798236576667, 1, 'failed', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798236576671, NULL, 0);
INSERT INTO as_released.runs VALUES ('a6b044f955917e2f', 'asking', 1, NULL, 'a6b044f955917e2f', 1798236576675, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('427397cd6047d1b6', 'parent', 1, NULL, '427397cd6047d1b6', 1798236576683, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('dd6ee96ca3a160a7', 'asking', 1, '427397cd6047d1b6', '427397cd6047d1b6', 1798236576683, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('63d112174b1cf91c', 'signalled', 1, NULL, '63d112174b1cf91c', 1798236576691, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('4d6357c4297c0660', 'crashed', 1, NULL, '4d6357c4297c0660', 1798236577969, 1, 'running', '{"inputTokens":30,"outputTokens":15,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('03cd9073649b120a', 'compensating', 1, NULL, '03cd9073649b120a', 1798236577974, 1, 'compensating', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('ff3cf8aff2786144', 'in-doubt', 1, NULL, 'ff3cf8aff2786144', 1798236578524, 1, 'running', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.tenuto_migrations VALUES (1, 1798236578809);
INSERT INTO as_released.tokens VALUES ('reader', 'cd70e88b3809380b86dfb6f9ab50a07137d34fad0215bd84f7547a9deb397a50', 'viewer', '[]', 1798236576693);
INSERT INTO as_released.workers VALUES ('vm-29378-805442', '["default"]', 0);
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
