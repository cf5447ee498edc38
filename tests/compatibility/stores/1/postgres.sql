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
INSERT INTO as_released.calls VALUES ('3617360234ac89e7', 2, 7, 'ann', 1, 0, 0, '{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":1,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO as_released.calls VALUES ('3617360234ac89e7', 2, 11, 'bob', 1, 0, 0, '{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":2,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO as_released.calls VALUES ('3617360234ac89e7', 2, 13, 'cy', 1, 0, 0, '{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":3,"endsTurn":false,"objection":null,"try":1}');
INSERT INTO as_released.checkpoints VALUES ('3617360234ac89e7', 'main', '{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}', '198caab3e56d3355aa8dc1e00dd2f63f693512b45296f14f158b011d9356e209', '\x7801ed5a6973da5816fd2b537c1d93d28200b9aa3fb058026cc9b10009692a45694582a76540024397fffb9cf704d87127dde9a9592b4e95933ce92d777bf79e7be45f1bc5365f6dc3ddae71fb6ba3acb619fe23dc3488bb2b9765f85c366e1b5eeefd25d9fd25c8b3b071d388dd2c0883651e458ddbc825bbf0a6f1f72adc95494e9772370d37db1dc26d189c5fbfdc340ef9761391fc408fb8fc7f99b96988cda721566765e212ecbddaba45bcdc25abcc8528e132767731e67483161fb4a5288a5c8feb7622b9dde15a3cd7f5da61c075f890f73c3e6c7765cc91bb61a7cbb73b52a71576db9cdc8e3c51c2ce7e1cfa9b224fb2729940b2061ff96e4b963bcd48ecf8cd9620494d37928266c48b5d3f12a2760b0adcc038e13ec9abddf2ddfaac22e4a65126291477d3021b0a9cd06ef2425390668270cb776e45f1932cca524bf82bc7dd721c36c3e49dbb0a99a50bbe71fbb75f1bcb6591f81b027b2eb1c7aa6799e593dfabff0cb4fb54c91c4be2168273b42d9e04827c748f52c4fe159c9d2706a707221f034baa9cc524b205b90a54b3154ca6da900ff67e5aa69e2a8b33cb3cf902f672a6333248fb6424ccefc7873b475538db99fee839b1239855a0c82454cd75b030f67e31d594792da3b188892d9a9c274ea6ce423f7882747a77de83f33a2772ade97cdd9b1c349c3fbce8294e882ff6f75ea613323e58b615102f3322279bc49e658ad87b0b7db970d127be8475e7b3e729f453e5ca17acf9467a2a568e219341a20d541efbe954ee135184b9db6b6b7deef2ecebb9fdd164efa916642231d614be68c45e46658cd7d085a37ef0252320eaea71dd0b86976764f238bfb7d579e43ce5eb9ec16483ec77173f0c04a5f25299b31746416d42eeda9a62291b47259c6bc9956d3d473ecef655f318a8047a41f6f1e11efa1e2177e459f2c6718c477770af0d84c9de4efa857fec6fb017b5d1235d8bb3d6f8d92c04230e54753ecb0fc3603129e859839427382b5e8886e4433fbc1b61ef733c18d0a5207e86f3890c3d0d42d70c71b69fca47ec47025529bcd1235da7070b66cbc8514dceb6c80eb2525baca1c36e21900d5ddb5725f88a9d33b117932c40dcc2874cef8165b66cc13c40cfbd57606d7f5278a98338e521379ea50af6912b6f94ce13fba0faf06b603d736c5f8bc0073cdba72f3885a79a2c8620d7e720a5fa435e51a7f147aeb2a4a4f24726f51b95738f983de0a7964525258dafcbdc81aaef3d8b8fbdf4fc3e83bf2c93ae89bc05d3dff02ca505f9f860d4e7710f7688892c50136a1b95c64b30429c511b080ae4813e195b77ef0bfad1b14cc467bc0f26546ff380b51b17eb2173eca426179af2da851f5d91ad716d4bdf226e44e8b9411c6cbe338f9ebbf170efd8b999cec137479fdab647704f097287be776abf4f2053e958d0e73c7f803bec09cf11ec5ed2185bf7ca13f2884073c9eb33e76cb729d3d355e5138d357a5e2fad7d3eb41cde4b7516cf382ff6d4239d3b45bc10c455e165cc5e4767a1f0c80d4cd681aa1c58eca6f55e436a7fdc7b7adf3d95542e7c1658931832c5f0410ebf5e64ca87f5fda863d8940b07f96eac6a4767dd4fb4594cb499beb6d7c6465b2b89a68e456dfd74d0522579b494449ff58eb8c39b88e69d8581f390b378f97cc63deebb9e78c2fddc17cdc4b60f0f3406ebdc728db7f1252fd11c063def6dc41cee377114ec43fddbe353f8b680bf23ac8f7dc434b993f2874cc0fe4e1420ce83fa8e3c2ddee43ce4f9fa2ed47b9ce79991af2a471f3140c6249f2077affbc52517a73ef5dd82e6fa1d6a80137b23b3be4b05cb230acedfd98bf49c9fca0decbff65372be8353ad476b05ec4def09628cc660695ff267d63f7a22722dee82833b50e7b809eccdf6be0b46e4801caff51177d8b37224e3841c889cc6135a635cb57aff8e430de0bef52eb0e22d6cb3b7d30275643a0f16b07beb30ad6b1aa9024ba9e34b34f62eea108dbf3b456679f39c5b23760769ac6766b2ee2b297207f2098d2b073ae817bb046410e74a72ae83eaca81cc3cec4be3c25b38463e7a7d17bb83493ee624667777e0b03cdce382fd4361e4f7f0e9fd1c3f1bfc60ce03f531c60f183f60ac61ac61ac61acb548ae63ac63ac63ace3fd23c68f183f62fc88f1678c3f63fc19e3cf183f61fc84f113c64f181b181b181b181b184f319e623cc5788af10ce319c6338c679cc4dba992cff16c8e67346e709fbed2dbed17b9cac34ffdd6b966c6f9d85a25ee40879ef0b1ba4a67e92aa177d04b5b2b77a1ad1cd459e48aff0fddc787813f1ccc5d45d5c6c3cdb3a6ce4ff67a8e3a323f6ac3a793b39e4bba60aef5e1dd514b91232c9368a77853e7072337c787a10d6c45463a6cb95a380bc4558f9c903f8fa863acfeb8bda3863c1afb69405013e8dd80ed94bc373e3c5c719759d7de0d30cb60a4a3764a1bd446dc676b3e07861a6606f09d8e5a4463d520e1a8ae41435147ee9dac1d53460e522a5aab582deb97b8ef24438e893d45bee655bcaf9c548e900790d7909b700f1e56bffc02ecb95c96c72264281310142838da027f5330fe697981e4bb4fcb6d9565e176e9e719c5feb7d619b86b35726dbc7c019a07e22d81dc015e2f0be9b2e5e6e06e5714db62ca120d454ef680b5bf3325afcadf9d103e877e55e6dbe5f5c0242baab209e1f6e176e7d28ea33eaee0a838be0b900e54fde5a611019e5325deccfb26d8969fc657b0ad5c40e87bb04d931c921f00848ee479a2c9ff1de83ba288523076c70a1e1ccac0041cc9800f039e0300cfdab9d4316f416a7f540707058f2c39227068d0791450bc8208d3b68c8d5b8348eaf403001ae49a20290274d0a2d02b5008261982a5ac819c940f01040da15b7d004556a83f80e2cf051401c4e89da8ef6c0df4a5fc8e15c271f5074991a6cbdded35f1dd7cab57ff7cd0fe95e903fd927e72818f71fd395cd9f1b99faf02f45f1497a0a68c9eea1ebf428fff552f7fc562235a3f68df4a6bb684deb0c64d75dd306347350a965668af25bec777485de817692d5b087cdd37a4b4df7d5fff69cda26b0d6035867b51cf8c98f504a88d2eeb25607acb286cb3eed7597f22bcf6de1437235d610fc65bb01e17b8f9d28b02a71ab16b3db37e6a082c58f76ac6db7e74640bca0ea990d5dc2bee042e1c58cad1114d9ccf7a76c84f7b21f42223da83b7596f82da99e2ecf28c1d694a45fff92c91710acc4a79087357637913f632cb730f095cff7ced1987a243f5a7bd337a22d461d68b50fc8ffe94f63c75df3ca2fdd66b1f1aa3af0467729d4bf9051ebda854d7f65e81948e9e196be003a6ff1dfad210f2a10fa2fd2bfa23b3724423673605f6860efc59be18f25c79864146b1be8932a4a37f6229d004cf50810fa81c5e864d1d82b8016f04ee4628d9596aaaac5d01718392e6a801ed69be398f627e6041beb69103fd0df8ee9eda76823256000b5df904e023da4b839fb8cc279c27c8c0e657aee081e26ff4f1e01caecfd48bdd989e69bc07be27145f81373afb9c07c697ea5e1bfc05e521e8dcbbcca47d2cf099c4ec051b3c072893b5ac71ec8f68ec3ae7bd9e29bf73a2b1b2109ec147540c37d1decf5e981cfaddab4c8caf42bfc4ee48cd2bd53cd6a02769b33ed18431afabc090eb1ea70936ff380b887d7a7ad6d6938d36548833d35a909fa520c43ae59478c44d74390777fe156f26ad3fc26def5214704f0ded76406b35366ad02920162f4f00deea7735091a896dc1f7bb42b3dd1283664b72e5a6dbf6c2661874c388efe06fb18d34b90bb7fbc40f976fd7d604e81b64b64cc334df1e29107be53901bab639a11254d8045b3160999580897875168eb1cc20536bb259cd3f619e1b0409c5772e59829f2ec26d9930def4e5856af9bd97d8a4d6f72c41e30569fb2c800b9b40dcacfc2129dc2c7b43797ff740264d55c600a9673a1b50f44af4d64696792e143da9158602d7122349ee847e8b178480e3c350ec5296f97bfbc3261910f0d26547c08a100b3afd46cb2f2f2f785a84599064ab651d045bcaabefa8a52920bfbc032e2fc0d387bb25dd96360235607e7dcf562df36d007f014bd3b5a0aa3fd0f507bafea0613f68d8b7342ccaf007bafe40d71fe8fa035dff04e8fa672700f0516cfce603c00701401bcd0f02e0d2d0ff4404003e78fe9600e8afb5d43ed8ebbb9633bb3bd9c2987386e3671b1fa4f5d398d38693d85e13fccc0f1a3e1c520ef2bb04402a27ec83d37f800068fbb2cc7b02d7945b42b7d972fd56d30b3b51b3c3897cc8c9ddae2774d09f7e1000df631cfe4708807f96e6f8fa37fbbe4743d4a4cbd73407ff9ee6f08508bf47d10d79d1f75a81c07b9cd7115a9ce07ab2eb499cf067680e88f55fa039841fa039befc698e4d08f996dc0aa4a61084f845c3b0c335bb9cef35e5a013796da90babf93f74c5fe7d14cfdb9dcfb4d132c9a27c19ee41109d19a4a40cb7ec932bbeab5694361229cf55ba815bba35c7443fb632dab1c17fe21a2f2fff0081716eae');
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 1, 1, 'RunCreated', 1798237052168, NULL, '{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 2, 1, 'StepReady', 1798237052168, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 3, 1, 'AttemptStarted', 1798237052168, 'boom', '{"attempt":1,"worker":"vm-9454-bcac8a","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 4, 1, 'ToolCallCompleted', 1798237052170, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 5, 1, 'StepFailed', 1798237052170, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 6, 1, 'RunStopping', 1798237052170, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('0e3c413b8e11c817', 7, 1, 'RunFailed', 1798237052170, NULL, '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 1, 1, 'RunCreated', 1798237052157, NULL, '{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 2, 1, 'StepReady', 1798237052157, 'pay', '{"kind":"tool","input":{"ticket":"T1"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 3, 1, 'AttemptStarted', 1798237052157, 'pay', '{"attempt":1,"worker":"vm-9454-bcac8a","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 4, 1, 'EffectStarted', 1798237052161, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"4e9dc6175362bcc852c373da596f3b87"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 5, 1, 'EffectSettled', 1798237052163, 'pay', '{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 6, 1, 'ToolCallCompleted', 1798237052164, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 7, 1, 'StepSucceeded', 1798237052164, 'pay', '{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 8, 1, 'StepReady', 1798237052164, 'echo', '{"kind":"value","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 9, 1, 'StepSucceeded', 1798237052164, 'echo', '{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('26f4ad0ba7aff83d', 10, 1, 'RunSucceeded', 1798237052164, NULL, '{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}', 'output', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('3390241283c86020', 1, 1, 'RunCreated', 1798237053390, NULL, '{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 2, 1, 'StepReady', 1798237053390, 'pay', '{"kind":"tool","input":{"ticket":"T2"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 3, 1, 'AttemptStarted', 1798237053568, 'pay', '{"attempt":1,"worker":"vm-9484-9174a7","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 4, 1, 'EffectStarted', 1798237053617, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"6fb9597d0ae5ad4a202a5052d24acbaf"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 5, 1, 'EffectSettled', 1798237053626, 'pay', '{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 6, 1, 'ToolCallCompleted', 1798237053629, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 7, 1, 'StepSucceeded', 1798237053629, 'pay', '{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 8, 1, 'StepReady', 1798237053629, 'boom', '{"kind":"tool","input":{}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 9, 1, 'AttemptStarted', 1798237053629, 'boom', '{"attempt":1,"worker":"vm-9484-9174a7","token":9}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 10, 1, 'ToolCallCompleted', 1798237053633, 'boom', '{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 11, 1, 'StepFailed', 1798237053633, 'boom', '{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 12, 1, 'RunStopping', 1798237053633, NULL, '{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 13, 1, 'StepReady', 1798237053633, 'pay:compensate', '{"kind":"tool","input":{"text":"refund"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3390241283c86020', 14, 1, 'AttemptStarted', 1798237053633, 'pay:compensate', '{"attempt":1,"worker":"vm-9484-9174a7","token":14}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 1, 1, 'RunCreated', 1798237053387, NULL, '{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 2, 1, 'StepReady', 1798237053387, 'main', '{"kind":"orchestration","input":"Go."}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 3, 1, 'AttemptStarted', 1798237053568, 'main', '{"attempt":1,"worker":"vm-9484-9174a7","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 4, 1, 'TurnStarted', 1798237053723, 'main', '{"agent":"ann","turn":1}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 5, 1, 'TextDelta', 1798237053918, 'main', '{"agent":"ann","turn":1,"text":"ann is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 6, 1, 'TurnCompleted', 1798237053918, 'main', '{"agent":"ann","turn":1,"text":"ann is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 7, 1, 'ModelCallCompleted', 1798237053918, 'main', '{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 8, 1, 'TurnStarted', 1798237053927, 'main', '{"agent":"bob","turn":2}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 9, 1, 'TextDelta', 1798237053936, 'main', '{"agent":"bob","turn":2,"text":"bob is done"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 10, 1, 'TurnCompleted', 1798237053936, 'main', '{"agent":"bob","turn":2,"text":"bob is done","tools":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 11, 1, 'ModelCallCompleted', 1798237053936, 'main', '{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 12, 1, 'TurnStarted', 1798237053943, 'main', '{"agent":"cy","turn":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('3617360234ac89e7', 13, 1, 'ModelCallCompleted', 1798237053954, 'main', '{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4a30d70c285f5871', 1, 1, 'RunCreated', 1798237053963, NULL, '{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4a30d70c285f5871', 2, 1, 'StepReady', 1798237053963, 'pay', '{"kind":"tool","input":{"ticket":"T4"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4a30d70c285f5871', 3, 1, 'AttemptStarted', 1798237053991, 'pay', '{"attempt":1,"worker":"vm-9484-9174a7","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('4a30d70c285f5871', 4, 1, 'EffectStarted', 1798237053994, 'pay', '{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"738647f9be3f76746f079ea05af5a493"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 1, 1, 'RunCreated', 1798237052196, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"8d0c3e14536324b2","step":"sub","root":"8d0c3e14536324b2"},"place":"8d0c3e14536324b2/sub"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 2, 1, 'StepReady', 1798237052196, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 3, 1, 'AttemptStarted', 1798237052196, 'pay', '{"attempt":1,"worker":"vm-9454-bcac8a","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 4, 1, 'EffectReused', 1798237052199, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"41feea648b92ba4f7e051aefe8fd1116","result":{"receipt":"T3/1"},"madeBy":{"run":"f50cc31c5c64eebe","step":"pay"},"adopted":false}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 5, 1, 'StepSucceeded', 1798237052199, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 6, 1, 'StepReady', 1798237052199, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('631d75af79bd77e8', 7, 1, 'InputRequested', 1798237052199, 'ask', '{"request":"631d75af79bd77e8-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d0c3e14536324b2', 1, 1, 'RunCreated', 1798237052196, NULL, '{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('8d0c3e14536324b2', 2, 1, 'StepReady', 1798237052196, 'sub', '{"kind":"flow","input":null}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d0c3e14536324b2', 3, 1, 'ChildRunStarted', 1798237052196, 'sub', '{"run":"631d75af79bd77e8","flow":"asking"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('8d0c3e14536324b2', 4, 1, 'ChildRunWaiting', 1798237052199, 'sub', '{"run":"631d75af79bd77e8"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('9cee22d71520ddf9', 1, 1, 'RunCreated', 1798237052202, NULL, '{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('9cee22d71520ddf9', 2, 1, 'StepReady', 1798237052202, 'wait', '{"kind":"signal","input":"go"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 1, 1, 'RunCreated', 1798237052185, NULL, '{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"key":"K"}', 'input', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 2, 1, 'StepReady', 1798237052185, 'pay', '{"kind":"tool","input":{"ticket":"T3"}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 3, 1, 'AttemptStarted', 1798237052185, 'pay', '{"attempt":1,"worker":"vm-9454-bcac8a","token":3}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 4, 1, 'EffectStarted', 1798237052187, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"41feea648b92ba4f7e051aefe8fd1116"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 5, 1, 'EffectSettled', 1798237052189, 'pay', '{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 6, 1, 'ToolCallCompleted', 1798237052190, 'pay', '{"tool":"pay"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 7, 1, 'StepSucceeded', 1798237052190, 'pay', '{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 8, 1, 'StepReady', 1798237052190, 'ask', '{"kind":"ask","input":{"prompt":"Well?","choices":null}}', NULL, NULL);
INSERT INTO as_released.events VALUES ('f50cc31c5c64eebe', 9, 1, 'InputRequested', 1798237052190, 'ask', '{"request":"f50cc31c5c64eebe-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}', NULL, NULL);
INSERT INTO as_released.flows VALUES ('ended', 1);
INSERT INTO as_released.flows VALUES ('failed', 1);
INSERT INTO as_released.flows VALUES ('asking', 1);
INSERT INTO as_released.flows VALUES ('parent', 1);
INSERT INTO as_released.flows VALUES ('signalled', 1);
INSERT INTO as_released.flows VALUES ('crashed', 1);
INSERT INTO as_released.flows VALUES ('compensating', 1);
INSERT INTO as_released.flows VALUES ('in-doubt', 1);
INSERT INTO as_released.intents VALUES ('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1', 'f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8', 1, 1, 'pay', '{"ticket":"T1","amount":1}', '4e9dc6175362bcc852c373da596f3b87', '26f4ad0ba7aff83d', 'pay', 3, '["26f4ad0ba7aff83d","26f4ad0ba7aff83d","pay"]', '26f4ad0ba7aff83d/2', 'done', '{"receipt":"T1/1"}', NULL);
INSERT INTO as_released.intents VALUES ('b7cc163fa977f106268531989693918ffaea2fcc-1', 'b7cc163fa977f106268531989693918ffaea2fcc', 1, 1, 'pay', '{"ticket":"T3","amount":1}', '41feea648b92ba4f7e051aefe8fd1116', 'f50cc31c5c64eebe', 'pay', 3, '["f50cc31c5c64eebe","f50cc31c5c64eebe","pay"]', 'f50cc31c5c64eebe/2', 'done', '{"receipt":"T3/1"}', NULL);
INSERT INTO as_released.intents VALUES ('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1', '8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf', 1, 1, 'pay', '{"ticket":"T2","amount":1}', '6fb9597d0ae5ad4a202a5052d24acbaf', '3390241283c86020', 'pay', 3, '["3390241283c86020","3390241283c86020","pay"]', '3390241283c86020/2', 'done', '{"receipt":"T2/1"}', NULL);
INSERT INTO as_released.intents VALUES ('c5fdb23fda8cd971905ad398d7975f64204c1f96-1', 'c5fdb23fda8cd971905ad398d7975f64204c1f96', 1, 1, 'pay', '{"ticket":"T4","amount":1}', '738647f9be3f76746f079ea05af5a493', '4a30d70c285f5871', 'pay', 3, '["4a30d70c285f5871","4a30d70c285f5871","pay"]', '4a30d70c285f5871/2', 'open', NULL, NULL);
INSERT INTO as_released.jobs VALUES ('3390241283c86020', 'pay:compensate', '3390241283c86020', 'default', 1798237053633, 'vm-9484-9174a7', 14, 0, 0);
INSERT INTO as_released.jobs VALUES ('3617360234ac89e7', 'main', '3617360234ac89e7', 'default', 1798237053387, 'vm-9484-9174a7', 3, 0, 0);
INSERT INTO as_released.jobs VALUES ('4a30d70c285f5871', 'pay', '4a30d70c285f5871', 'default', 1798237053963, 'vm-9484-9174a7', 3, 0, 0);
INSERT INTO as_released.releases VALUES ('ended', 1, '08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb', '{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}', 1798237052157);
INSERT INTO as_released.releases VALUES ('failed', 1, 'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463', '{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}', 1798237052168);
INSERT INTO as_released.releases VALUES ('asking', 1, '49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a', '{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}', 1798237052185);
INSERT INTO as_released.releases VALUES ('parent', 1, 'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f', '{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}', 1798237052196);
INSERT INTO as_released.releases VALUES ('signalled', 1, '5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4', '{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}', 1798237052202);
INSERT INTO as_released.releases VALUES ('crashed', 1, 'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8', '{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}', 1798237053387);
INSERT INTO as_released.releases VALUES ('compensating', 1, 'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130', '{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}', 1798237053390);
INSERT INTO as_released.releases VALUES ('in-doubt', 1, 'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf', '{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}', 1798237053963);
INSERT INTO as_released.requests VALUES ('f50cc31c5c64eebe-9', 'f50cc31c5c64eebe', 9, 'f50cc31c5c64eebe', 'ask', 1798237052190, NULL, '{"request":"f50cc31c5c64eebe-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO as_released.requests VALUES ('631d75af79bd77e8-7', '631d75af79bd77e8', 7, '8d0c3e14536324b2', 'ask', 1798237052199, NULL, '{"request":"631d75af79bd77e8-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO as_released.run_keys VALUES ('ended', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '26f4ad0ba7aff83d', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('failed', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '0e3c413b8e11c817', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('asking', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', 'f50cc31c5c64eebe', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('parent', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '8d0c3e14536324b2', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.run_keys VALUES ('signalled', '86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177', '9cee22d71520ddf9', 'f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO as_released.runs VALUES ('26f4ad0ba7aff83d', 'ended', 1, NULL, '26f4ad0ba7aff83d', 1798237052157, 1, 'succeeded', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798237052164, NULL, 0);
INSERT INTO as_released.runs VALUES ('0e3c413b8e11c817', 'failed', 1, NULL, '0e3c413b8e11c817', 1798237052168, 1, 'failed', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, 1798237052170, NULL, 0);
INSERT INTO as_released.runs VALUES ('f50cc31c5c64eebe', 'asking', 1, NULL, 'f50cc31c5c64eebe', 1798237052185, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('8d0c3e14536324b2', 'parent', 1, NULL, '8d0c3e14536324b2', 1798237052196, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('631d75af79bd77e8', 'asking', 1, '8d0c3e14536324b2', '8d0c3e14536324b2', 1798237052196, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('9cee22d71520ddf9', 'signalled', 1, NULL, '9cee22d71520ddf9', 1798237052202, 1, 'waiting', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('3617360234ac89e7', 'crashed', 1, NULL, '3617360234ac89e7', 1798237053387, 1, 'running', '{"inputTokens":30,"outputTokens":15,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('3390241283c86020', 'compensating', 1, NULL, '3390241283c86020', 1798237053390, 1, 'compensating', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.runs VALUES ('4a30d70c285f5871', 'in-doubt', 1, NULL, '4a30d70c285f5871', 1798237053963, 1, 'running', '{"inputTokens":0,"outputTokens":0,"costUsd":null}', 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO as_released.tenuto_migrations VALUES (1, 1798237054267);
INSERT INTO as_released.tokens VALUES ('reader', 'd30c758b8f3213887bcc347120bb504cbe346a8289d28416b09224c7eece513b', 'viewer', '[]', 1798237052205);
INSERT INTO as_released.workers VALUES ('vm-9484-9174a7', '["default"]', 0);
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
CREATE INDEX runs_by_flow_and_status ON as_released.runs USING btree (flow, status, created_at, id);
CREATE INDEX runs_by_origin ON as_released.runs USING btree (fork_of) WHERE (fork_of IS NOT NULL);
CREATE INDEX runs_by_root ON as_released.runs USING btree (root) WHERE (parent IS NOT NULL);
CREATE INDEX runs_by_status ON as_released.runs USING btree (status, created_at, id);
CREATE INDEX runs_by_timer ON as_released.runs USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX runs_in_outage ON as_released.runs USING btree (outage) WHERE (outage = 1);
