BEGIN TRANSACTION;
CREATE TABLE artifacts (
    digest TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "artifacts" VALUES('f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b','"\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000"');
CREATE TABLE audit (
    id TEXT NOT NULL,
    at BIGINT NOT NULL,
    action TEXT NOT NULL,
    flow TEXT,
    run TEXT,
    seq BIGINT,
    details TEXT NOT NULL,
    PRIMARY KEY (at, id)
) WITHOUT ROWID;
INSERT INTO "audit" VALUES('18f64e871032d634045855a2',1798711443180,'createToken',NULL,NULL,NULL,'{"token":"reader","person":"reader","role":"viewer","groups":[]}');
INSERT INTO "audit" VALUES('18f64e8c9268817c0c5d1041',1798711466837,'publish','chat',NULL,NULL,'{"release":1}');
INSERT INTO "audit" VALUES('18f64e8ddacf4a64f97feef7',1798711472345,'answer','voted','933596c3c889efe6',4,'{"by":"dana"}');
INSERT INTO "audit" VALUES('18f64e8ddbd36dabab3a27a8',1798711472365,'publish','held',NULL,NULL,'{"release":1}');
INSERT INTO "audit" VALUES('18f64e8ddca1bf31dfd9315e',1798711472376,'pause','held',NULL,NULL,'{"by":"omar"}');
INSERT INTO "audit" VALUES('18f64e8de38bef1565d9d531',1798711472495,'publish','scheduled',NULL,NULL,'{"release":1}');
INSERT INTO "audit" VALUES('18f64e8de55d561b2910935f',1798711472526,'publish','order',NULL,NULL,'{"release":1}');
INSERT INTO "audit" VALUES('18f64e8de69d60d92aac368a',1798711472547,'publish','echo',NULL,NULL,'{"release":1}');
INSERT INTO "audit" VALUES('18f64e8dec25a38caca2b321',1798711472639,'backfill','scheduled',NULL,NULL,'{"trigger":"new-year","since":"2022-01-01T00:00:00.000Z","until":"2023-01-01T00:00:00.000Z","times":2,"by":"omar"}');
INSERT INTO "audit" VALUES('18f64e8deca04c51933b740c',1798711472648,'pauseTrigger','echo',NULL,NULL,'{"trigger":"on","by":"omar"}');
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
INSERT INTO "calls" VALUES('ef748623389ca33d',2,7,'ann',1,0,0,'{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":1,"endsTurn":true,"setup":["openai:test-model","fe44a8cc","3e6b7fa0"]}');
INSERT INTO "calls" VALUES('ef748623389ca33d',2,11,'bob',1,0,0,'{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":2,"endsTurn":true,"setup":["openai:test-model","fe44a8cc","3e6b7fa0"]}');
INSERT INTO "calls" VALUES('ef748623389ca33d',2,13,'cy',1,0,0,'{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":3,"endsTurn":false,"setup":["openai:test-model","fe44a8cc","3e6b7fa0"]}');
INSERT INTO "calls" VALUES('3276ff219cc8b064',2,7,'desk',1,0,0,'{"request":"fe9dde24de9c8d057ffa8f59a055990d2da257a4fcb0d18c5ee0bd99cf25f0de","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":1,"endsTurn":true,"setup":["openai:test-model","fe44a8cc","56613ffb"]}');
INSERT INTO "calls" VALUES('8f7a704afe56de06',2,5,'desk',1,0,0,'{"request":"77b154cb17b0673505e97cdb7ffc65e5c359961ce1781cddbb32a7b5c37916dc","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\": \"chat\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\": \"chat\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:test-model","fe44a8cc","56613ffb"]}');
INSERT INTO "calls" VALUES('8f7a704afe56de06',2,7,'desk',1,1,0,'{"tool":"read_order","result":"broken"}');
INSERT INTO "calls" VALUES('9dfd03be55d76852',2,6,'maf/1',1,0,0,'{"request":"5346e7c48ceece2809a90801d83ed6ff:fe9dde24de9c8d057ffa8f59a055990d","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"type":"chat_response","messages":[{"type":"message","role":"assistant","contents":[{"type":"text","text":"Hello","additional_properties":{}}],"message_id":"chatcmpl-1","additional_properties":{}}],"response_id":"chatcmpl-1","model":"gpt-5-mini","created_at":"1970-01-01T00:00:01.000000Z","finish_reason":"stop","usage_details":{"input_token_count":10,"output_token_count":5,"total_token_count":15,"prompt/cached_tokens":0,"cache_read_input_token_count":0},"additional_properties":{"system_fingerprint":null}}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f0500e2d"]}');
INSERT INTO "calls" VALUES('9dfd03be55d76852',2,7,'maf',1,0,0,'{"request":"4dfd90e0d08b521b7f9221b166537e7aa34e007270d1c2491bfe66fa720f28f0","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}},"provider":"openai","turn":1,"endsTurn":true,"innerTools":[]}');
INSERT INTO "calls" VALUES('d18628fa5e67d9ad',2,5,'maf/1',1,0,0,'{"request":"158d65a4035bdf31c191a494f89f430f:34a66ee112f9a68b76ad0af5604de322","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\": \"maf\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\": \"maf\"}"}],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"type":"chat_response","messages":[{"type":"message","role":"assistant","contents":[{"type":"function_call","call_id":"call_0","name":"read_order","arguments":"{\"order\": \"maf\"}","hosted":false,"id":"af-call-772e1d9782b14ff2a51e48c67845925d","additional_properties":{"openai":{"tool_call_index":0,"tool_call_choice_index":0},"tool_call_index":0,"tool_call_choice_index":0}},{"type":"function_call","call_id":"call_1","name":"refund","arguments":"{\"order\": \"maf\"}","hosted":false,"id":"af-call-f30d07666d064224ad1f34437268e701","additional_properties":{"openai":{"tool_call_index":1,"tool_call_choice_index":0},"tool_call_index":1,"tool_call_choice_index":0}}],"message_id":"chatcmpl-1","additional_properties":{}}],"response_id":"chatcmpl-1","model":"gpt-5-mini","created_at":"1970-01-01T00:00:01.000000Z","finish_reason":"tool_calls","usage_details":{"input_token_count":10,"output_token_count":5,"total_token_count":15,"prompt/cached_tokens":0,"cache_read_input_token_count":0},"additional_properties":{"system_fingerprint":null}}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f0500e2d"]}');
INSERT INTO "calls" VALUES('d18628fa5e67d9ad',2,7,'maf/1',1,1,0,'{"tool":"read_order","arguments":"{\"order\": \"maf\"}","result":"broken"}');
INSERT INTO "calls" VALUES('b4fb01c067c215d4',2,6,'openai_agents/1',1,0,0,'{"request":"5346e7c48ceece2809a90801d83ed6ff:fe9dde24de9c8d057ffa8f59a055990d","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"output":[{"id":"__fake_id__","content":[{"annotations":[],"text":"Hello","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","provider_data":{"model":"gpt-5-mini","response_id":"chatcmpl-1"}}],"response_id":null,"request_id":null,"raw_usage":null,"checkpoint_reason":null,"end_turn":null}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f00c36c8"]}');
INSERT INTO "calls" VALUES('b4fb01c067c215d4',2,7,'openai_agents',1,0,0,'{"request":"4dfd90e0d08b521b7f9221b166537e7aa34e007270d1c2491bfe66fa720f28f0","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}},"provider":"openai","turn":1,"endsTurn":true,"innerTools":[]}');
INSERT INTO "calls" VALUES('8c5ec7f3966db4db',2,5,'openai_agents/1',1,0,0,'{"request":"fa6eaaf9571dd40d6f025016c9617f4c:ea2db3addbe7ef064f494229e81bb18c","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\": \"openai_agents\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\": \"openai_agents\"}"}],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":{"output":[{"arguments":"{\"order\": \"openai_agents\"}","call_id":"call_0","name":"read_order","type":"function_call","id":"__fake_id__","provider_data":{"model":"gpt-5-mini","response_id":"chatcmpl-1"}},{"arguments":"{\"order\": \"openai_agents\"}","call_id":"call_1","name":"refund","type":"function_call","id":"__fake_id__","provider_data":{"model":"gpt-5-mini","response_id":"chatcmpl-1"}}],"response_id":null,"request_id":null,"raw_usage":null,"checkpoint_reason":null,"end_turn":null}},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","f00c36c8"]}');
INSERT INTO "calls" VALUES('8c5ec7f3966db4db',2,7,'openai_agents/1',1,1,0,'{"tool":"read_order","arguments":"{\"order\": \"openai_agents\"}","result":"broken"}');
INSERT INTO "calls" VALUES('e33da834e8d80118',2,6,'pydantic_ai/1',1,0,0,'{"request":"5346e7c48ceece2809a90801d83ed6ff:fe9dde24de9c8d057ffa8f59a055990d","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":[{"parts":[{"content":"Hello","id":null,"provider_name":null,"provider_details":null,"citations":null,"part_kind":"text"}],"usage":{"input_tokens":10,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":5,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"gpt-5-mini","model_id":null,"timestamp":"2026-12-31T10:04:31.050292Z","request_timestamp":"2026-12-31T10:04:31.003984Z","duration":"PT0.061304S","kind":"response","provider_name":"openai","provider_url":"http://127.0.0.1:39905/v1/","pricing_provider":null,"canonical_system":"openai","provider_details":{"timestamp":"1970-01-01T00:00:01Z","finish_reason":"stop"},"provider_response_id":"chatcmpl-1","finish_reason":"stop","run_id":null,"conversation_id":null,"metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}]},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","56613ffb"]}');
INSERT INTO "calls" VALUES('e33da834e8d80118',2,7,'pydantic_ai',1,0,0,'{"request":"4dfd90e0d08b521b7f9221b166537e7aa34e007270d1c2491bfe66fa720f28f0","reply":{"text":"Hello","toolCalls":[],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}},"provider":"openai","turn":1,"endsTurn":true,"innerTools":[]}');
INSERT INTO "calls" VALUES('1ba619406e1fe96e',2,5,'pydantic_ai/1',1,0,0,'{"request":"f92da7d622fcb16e75a735410a37c0dd:91f29924ff76e9bf63e4393aff1941e6","reply":{"text":"","toolCalls":[{"id":"call_0","name":"read_order","arguments":"{\"order\":\"pydantic_ai\"}"},{"id":"call_1","name":"refund","arguments":"{\"order\":\"pydantic_ai\"}"}],"finish":"stop","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"extras":[{"parts":[{"tool_name":"read_order","args":"{\"order\": \"pydantic_ai\"}","tool_call_id":"call_0","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"},{"tool_name":"refund","args":"{\"order\": \"pydantic_ai\"}","tool_call_id":"call_1","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":10,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":5,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"gpt-5-mini","model_id":null,"timestamp":"2026-12-31T10:04:31.759311Z","request_timestamp":"2026-12-31T10:04:31.716276Z","duration":"PT0.087388S","kind":"response","provider_name":"openai","provider_url":"http://127.0.0.1:39905/v1/","pricing_provider":null,"canonical_system":"openai","provider_details":{"timestamp":"1970-01-01T00:00:01Z","finish_reason":"tool_calls"},"provider_response_id":"chatcmpl-1","finish_reason":"tool_call","run_id":null,"conversation_id":null,"metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}]},"provider":"openai","turn":1,"endsTurn":false,"setup":["openai:gpt-5-mini","fe44a8cc","56613ffb"]}');
INSERT INTO "calls" VALUES('1ba619406e1fe96e',2,7,'pydantic_ai/1',1,1,0,'{"tool":"read_order","arguments":"{\"order\": \"pydantic_ai\"}","result":"broken"}');
INSERT INTO "calls" VALUES('2d4e56de1a4154ad',2,4,'billing/1',1,0,0,'{"request":"ec5cfdac9370f360be0849ce7fe0effbed231461c3681c7f571a7c649a2e1659","reply":{"text":"","toolCalls":[{"id":"call_1","name":"a2a.billing.send","arguments":"{\"text\":\"ask Which card?\"}"}],"finish":"stop","model":"","usage":null},"provider":"a2a","turn":0,"endsTurn":false}');
INSERT INTO "calls" VALUES('2d4e56de1a4154ad',2,7,'billing/1',1,1,0,'{"tool":"a2a.billing.send","result":{"state":"input-required","task":"97a8e464-ff6d-487c-ae01-d26835a4d6b6","context":"a198df09-04c6-4b8a-b431-31472f7297e5","text":"Which card?","question":"ea05b467f7c2ad80","since":"2026-12-31T10:04:32.924997Z"},"try":1}');
CREATE TABLE checkpoints (
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    header TEXT NOT NULL,
    signature TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (run, step)
);
INSERT INTO "checkpoints" VALUES('ef748623389ca33d','main','{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}','efff0b7e93520ebee3f2f8c2b3e5fe6a93d38fb41bb073b8764a0a98fbe4de4a',X'7801ED5A698FE24812FD2B2BBE6ED1F2810197341F38CA06AA6CBA0CD8D8AB16F28981F4B160738DEABFEFCB3450D535DD3D3DAB3D353523D415761E119191112F1EFC5ACBB7D9721BEE76B5FB5F6B45B94DF187705723EEAE5814E1B1A8DDD7BCCCFBCB6AF797204BC3DA5D2D76D3200C165914D5EE2397ECC2BBDADFCB7057AC323A95BBABB9E9EE106EC3E0F2FAE5AE76C8B69B886407BAC5F5EF45EA2621169F84989D162B9760EDE5D6CDE3C56EB54C5DA8122E627717634C3B68F041538AA2C8F5B8762B929B2DAEC1736DAF19065C8B0F79CFE3C3665BC618B91DB6DA7CB325B51A61BBC9C9CDC81325ACECC7A1BFC9B3555A2C56D0ACD688DC56BBD9F0EAB2EFF9F58618D0BF42A12E3405C1C7FF72200498966FC3FD2A2B778B77F3D39290BB5AB14A60B89BE45850E084669D17EA223FE5B97BAE71CFC99F788EE7B9C65F39C81C16C3E09DBB0C99A773BE76FFB75F6B8B45BEF23704FE5C608D65C7328B67BF53FDD7D31E1325752C899B0BCEC9B6781208F2C93D4911FB5770769E189C9F887C0A2CA974E6A3C816E43250CD46309A687D3ED8FB499178AA2C4E2DF3EC0B58CB994C492FE99281307B1C1E1E1C55E16C67F2B3FBC48E60968122935035D7C1DCD8FBF9445366958EC63C26B668729E389A3873FDE009D2F9DD7E4FCEEB98C8B526B3756774D0B07FFF6AA73822BED8DD7BA94EC8F060D95640BCD4889C74147B962962ED2DECE5C27997F812E65DF69E25B04F954B5FB0661BE9395F3A864C7A2BADA7F2584FA77A9F8922CCDC4E53EB72D7675F8FED0E467B4FB5A013893127F74523F652AA63BC862D1C3D075F3202A22EC7EB4ED0BF3E23A3F1ECD1566791F39CAD3B06D30DBA3F5CCFA12728A597C89C3D3772EA13F2D0D4144BD9382AE15C4B2E6DEB18F9D8DB57CD53A012D805DD878747D87B82DE9167C91BC731C66EEF51EB09A3BDBDEAE6FEA9BBC15AD447633A177BADF1D9CC05230E547536CD0EFD603ECAE95EBD8427D82B9E8B86E4C33EBC1B60ED4B3C18B025277E8AFD890C3B0D42E7F4B1B79FC827AC470255C9BDC198CED38339F365E4A826675B64075DA92FD6B0613717C886CEEDAA12CE8AED33B2E7A33440DCE20C99DD3DCB6CD88279809D7B2FC7DCEE28F7120771CA436F3C4B14AC2397DE2099ADEC83EAE35C03EBC8B1752D8233E0D93A5DC1C93DD5643104BD3E0709B51FFA8A3A8D3F72D32521A53F30E9B9513DF788D9033E952E2A29687C5DC7F6547DEF597CEC2597F729CECB32E99CC89B33FB0DCF521AD08F0F065D1EF7608798480375457DA3D27809068833EA0341813EB02765F31E7D413F399689F88CF7C188DA6D1E3077E3623E748E9DC4E442535EBB38475764735CDBD2B7881B11766E10079BEF8CA3FB6E3CDC3BB66FAA73389B934F7DDB21B8A704B943DF3BD5B98FA053E158B0E732BE873BEC09C7087E2F688CAD3BC5197944A0B9E4F59973F1DB84D9E9AAF299C61ADDAF935467DEB71CDE4B7416CFD82FF6D4131D3B41BC10C455EEA5CC5F2767AEF0C80D4CD79EAA1C58EC26D55A7DEA7FDC7B7ADF3D95942ECE2CB04631748A710619CEF5AA53D6AFEE4715C3A69C3BC877C3FE83A89D9D8DB61EAD6DE1F964AF8D8D663D48B6A589CE74948CFBCFDC78BA3C8EA7D0595D6E229A77E606F643CEE2E5CB1E8FB8EFFACA131E67BE68AE6CFBF04463B0CA2DB7781B5EF312CD61B0F3D146CCE17E1347C13AF47C3B7C82B3CD71DE11E6C72827257990B2A754C0FA4E1420CE83EA8E3CCFDFE43CE4F9EA2E546B5CC69991AF2A271F314086241B2177AFBBF93517273E3DBB39CDF53BD40027F60666759772964714ECBFB3E7C9253F151BF87FED27E47207275A87D60AF89BDE13C4188DC1C2BEE6CFB47BF244E45ADC050777A0CA7123F89BADFD100CC801395EEB22EEB066E948C6193910398D27B4C6B86AF9FE1D871AC07DEB5D60C55BF8666F2739EAC86416CCE1F7C66152D53452069652C59768EC5DD4211A7F0F8ACCF2E625B746EC0ED2584FCDD5BAAB24C81DC82734AE1CD8A05FFD12905E9C29AB4B1D54970E74E6E1DF13E2C29B3B4636787D17BBBD5136E424E677B7E7B03CDCE182FD536E648F38D3C7193E1B7C30E6899E31E427C84F9035C81A640DB2D620990E5987AC43D6F17E0C790C790C790CF933E4CF903F43FE0CF919F233E467C8CF900DC8066403B2017902790279027902790A790A790A79CA49BC9D28D90CCF667846E306F7E92BBBDD6E9EA93CCEA9DBB8D4CC381B5ACB95DBD36127CE585D26D364B9A277D04B1A4B77AE2D1DD459E48AFF0FDB87879EDFEFCD5C45D586AA92E8E76EE2A8FAC63EFBA23635E2717F2339D387B3D35F363455E3F5B32D225F9CABFC6064E6F0D0B781ADC840872F9773678EB8EA9033F2E709758CD51FB773D29047633F09086A02BD1BF09D92758687A71BEE32ABDABB0166E90D74D44E6983DA88FB6CCD66C050FDD400BED3518B68AC1A241C5435A82FEAC8BDA3B563CAC8414A496B15AB65DD02F79DA4C831B1A7C8B7BC8AF7A593C811F200F21A7213EEC1D3F2975F803D178BE294870C6502820205475BE06F0AC63F2DAE907CF769B12DD334DC2EFC2CA5D8FFDEBA0077AD42AEB5972F40F340BC05903BC0EB75229DB6D81CDCED92625B0C59A0A1C8C81EB0F60743B2B2F8E180F018FA65916D17B70D57695E167528B70FB73B97761CD5763947D5F15D8074A0EA2F77B508F09C1AF166DC37C1B6FC3CBC816DE50A42DF836D9AE490FC00207424CF334DFEEF40DF09459482B10756F070A00C4CE02019F061C0B307E0591D2E3D98B720B53BA882838247961C113834E83C0A285E4184695BC6C6AD40243DF403001AF41A21290274D0A2D0C95108462982A5A8809C94F501040DA15D7E004556A83F80E29F0B280288D13B51DDD90AE84BD9032B84C3F27792224D97BBFB5BE2BBFB56AFFEF9A0FD2BD307FA25FDEC021FE3FA73B8B2C34B3F5F06E8BF282E414D193C573D7E891EFFAB5EFE86C506B47ED0BE95D66C09BD61859BAABA61C68E6AE42CADD05E4B7C8FEF90BAD02FD25A3617F8AA6F4868BFFBBEFED39A45E71AC06A0CF7A29E1931EB09501B5DD64BC0F59691DB66D5AFB3FE4478EDBD296E46BAC21A8CB7603D2E70F3B517054E3562D73AB27EAA0F2C58F56AC6DB7E74600BCA0EA990D5DC1BEE042EEC59CAC9114DECCF7A76E84F7B21F42203DA8337596F82DA9960EFE2821D694A45FF7994C8300166A53C84B9ABB0BC097F99C5A58704AE3FDE7AC6BEE850FB69EF8C9E087598F52214FFA33FA53D4FD5370F68BFF5DA87C6E82BC199DCC6527E81472F2A55B5BD9323A5A367C61C9C01B3FF017D6908FDD007D1FE15FD91593AA291319F027BC306FEA25F0C7D6E3C432FA558DF4419D2D13FB11468826728C107940E2FC3A70E41DC8037027723146C2F3551D6AE80B8414973D480F634DF1C47313FB0205FF9C881FD06CEEE91FA76843296030BDDF804E023DA4B839FB88E279C27C8C0E637AEE089E26FF4F1E01C6ECFD4ABDF989D49BC07BE27145F8137BA9C390F8C2F55BD36F80BCA43D0B10FA949FB58E03389F90B3E3806289395AE71EC0F68EC3A97B58E94DF39D358990B47F01125C34DB4F7B3E726877EF7A613E3ABD02FB13B52F14A158FD5EBC6CEDA3F3889B176544DD4CF0F9C3D5D4A636B76D484E7C6B8DF5DEB53B000E00534C9602908B14E39251E71135DF7C19D7FC59BABC6EFE1B677290AB8A782763BA0B50A1BD5E810108BD727006FD5BB0B09EA7A0DD0A05C5DF42290A001C7D75DDEE3EB9CCFB5F9861C4ABCDC449ADC85DBFDCA0F176FE75604E81B64B648C224DB9E28107BE53901BAB619A11A9458044B3160991680897875518EB1CC20532BB259CD3E619C1B042B8AEF5CB2003F9D87DB62C578D397176AE5F75E6291CADE8B06B517A4ED8B022E7C0275D3E2A7B470D3F40DE5FDDD0D9936651103A45EE86C40D11BD15B39D98D5A5C14F881DF6AF10DB72DCB212F06ED3648A956B3E5FAE20FAC854F5220E085CBB68017A1166CFA8D955F5E5EF0340FD360952E1755106C29AFBEA39EA680FCFA0EB83C074F1FEE167459DA085480F9F53D9BB5C8B601CE0B589ACE0555FD81AE3FD0F5070DFB41C3BEA56151863FD0F507BAFE40D71FE8FA4F80AEFFEC0400BE141BBEF902E08300A08DE60701706DE8FF440400BEF0FC2D01D039EA674D70FA437C31A46FB464C8397D251E5BCA5A17662767BDE4F4FEA6A1E19B3910183F26001279C5BE70FA0F1000F8919418087E5497F0E3A77A8313B8BAD7684675D795244F68492117D1FEF48300F81EE3F03F4200FCB334C7D7BFECFB233407FF9EE6E05B6233C06FE7FC40F01A01EFCAAEDF0A85A8DD68C86D5E96E98FE9BEB7FE6F680EA8F55FA039849FA039BEFC618E4D688A5E536EB9F5668313EB0DD96DD5DD5614D47DCE6D37E528C483E8A7AED8BF8FE279BBF285365AACD2285B847B104417066955845BF6952BBE572D296D24529EAB7003B7702B8E897ED9CA68C71AFF89ABBDBCFC039BF16D50');
INSERT INTO "checkpoints" VALUES('8f7a704afe56de06','main','{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","position":{}}','21c0690abfc102e4c3f8c4e2c48db05c1e4d8ad09d4df508d49ad978996f446a',X'7801030000000001');
INSERT INTO "checkpoints" VALUES('d18628fa5e67d9ad','main','{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","position":{}}','72c23c8ac273c3a58bf816bbdad75da35c38ff80ea3fa27a243dd53236ac61dd',X'7801030000000001');
INSERT INTO "checkpoints" VALUES('8c5ec7f3966db4db','main','{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","position":{}}','2ef64af4c94a95b4f604e4774ab3581df9dad570000ad07a97a8ff8cf7b12403',X'7801030000000001');
INSERT INTO "checkpoints" VALUES('1ba619406e1fe96e','main','{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","position":{}}','74db60df59b4159e2932612e49dff7479e23ed9109e8860a440641b668db3f31',X'7801030000000001');
INSERT INTO "checkpoints" VALUES('2d4e56de1a4154ad','main','{"adapter":"wrapped","adapterVersion":"1","format":"none","release":"7091f575717efd43d0f6113ad7a013e1234cc9f14f67226dc53e84d505552838","position":{}}','1a6080064b47396ae76aa942371930fad6d779c103f49deaa59fd40ff08c247b',X'7801030000000001');
CREATE TABLE contracts (
    digest TEXT PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "contracts" VALUES('0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8','{"pay":{"parameters":{"additionalProperties":false,"properties":{"ticket":{"type":"string"},"amount":{"default":1,"type":"integer"}},"required":["ticket"],"type":"object"},"once":true,"key":"{ticket}","approval":false}}');
INSERT INTO "contracts" VALUES('2eba06a0dab5319a399f367a8e5736c89c205c97c91072b8b7b068e337d77592','{"boom":{"parameters":{"additionalProperties":false,"properties":{},"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO "contracts" VALUES('694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825','{"pay":{"parameters":{"additionalProperties":false,"properties":{"ticket":{"type":"string"},"amount":{"default":1,"type":"integer"}},"required":["ticket"],"type":"object"},"once":true,"key":"{ticket}","approval":false},"undo":{"parameters":{"additionalProperties":false,"properties":{"what":{"type":"string"}},"required":["what"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO "contracts" VALUES('8158f37978dc477231d85f0176fdbda47a77423f3267886ca1cf791fea1434f2','{"gated":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":true}}');
INSERT INTO "contracts" VALUES('3bad4b8956322cfeabe3757072ae95882949541d731904c9b3f943c36202c422','{"look":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO "contracts" VALUES('918f3a45028df9f7e3740e6ecc07819e49f394abdbf99036e49ba98d0d9bda32','{"boom":{"parameters":{"additionalProperties":false,"properties":{},"type":"object"},"once":false,"key":null,"approval":false},"look":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":false},"pay":{"parameters":{"additionalProperties":false,"properties":{"ticket":{"type":"string"},"amount":{"default":1,"type":"integer"}},"required":["ticket"],"type":"object"},"once":true,"key":"{ticket}","approval":false}}');
INSERT INTO "contracts" VALUES('c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551','{"read_order":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":false,"key":null,"approval":false},"refund":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":true,"key":"{order}","approval":true}}');
INSERT INTO "contracts" VALUES('334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a','{"@maf.read_order":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"read_order_input","type":"object"},"once":false,"key":null,"approval":false},"@maf.refund":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_input","type":"object"},"once":true,"key":"{order}","approval":true}}');
INSERT INTO "contracts" VALUES('41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd','{"@openai_agents.read_order":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"read_order_args","type":"object","additionalProperties":false},"once":false,"key":null,"approval":false},"@openai_agents.refund":{"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_args","type":"object","additionalProperties":false},"once":true,"key":"{order}","approval":true}}');
INSERT INTO "contracts" VALUES('80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b','{"@pydantic_ai.read_order":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":false,"key":null,"approval":false},"@pydantic_ai.refund":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":true,"key":"{order}","approval":true}}');
INSERT INTO "contracts" VALUES('6b9078b8b80b1c6ff0936a2b3ace0911afdcd590af21cff986c39056280c7aaf','{"weigh":{"parameters":{"additionalProperties":false,"properties":{"scan":{"format":"file","properties":{"$file":{"type":"string"},"name":{"type":"string"},"mediaType":{"type":"string"},"size":{"type":"integer"}},"required":["$file","name","mediaType","size"],"type":"object"}},"required":["scan"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO "contracts" VALUES('96346c1cb269cee644004cc5ec46bd26204a840f0649e2b5a568eefa9be67366','{"read_order":{"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"once":false,"key":null,"approval":false}}');
INSERT INTO "contracts" VALUES('2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2','{"narrow":{"parameters":{"additionalProperties":false,"properties":{"text":{"type":"string"}},"required":["text"],"type":"object"},"once":false,"key":null,"approval":false}}');
CREATE TABLE damaged_runs (
    run TEXT PRIMARY KEY,
    root TEXT NOT NULL,
    reason TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE erasures (
    name TEXT PRIMARY KEY,
    root TEXT NOT NULL
) WITHOUT ROWID;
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
INSERT INTO "events" VALUES('170237109e66ee0b',1,1,'RunCreated',1798711472276,NULL,'{"flow":"placed","release":1,"digest":"98bf98409625cbc8bc0c0ee379b6ecb16e461fb086a9b7a44838f7de6b0e58c9","input":null,"key":"second"}',NULL,NULL);
INSERT INTO "events" VALUES('170237109e66ee0b',2,1,'PlaceAwaited',1798711472276,NULL,'{"arrival":1798711472276000}',NULL,NULL);
INSERT INTO "events" VALUES('18874f28c0ed1542',1,1,'RunCreated',1798711472232,NULL,'{"flow":"placed","release":1,"digest":"98bf98409625cbc8bc0c0ee379b6ecb16e461fb086a9b7a44838f7de6b0e58c9","input":null,"key":"first"}',NULL,NULL);
INSERT INTO "events" VALUES('18874f28c0ed1542',2,1,'PlaceTaken',1798711472232,NULL,'{"arrival":1798711472232000}',NULL,NULL);
INSERT INTO "events" VALUES('18874f28c0ed1542',3,1,'StepReady',1798711472232,'hold','{"kind":"signal","input":"go"}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',1,1,'RunCreated',1798711471602,NULL,'{"flow":"pydantic_ai","release":1,"digest":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","input":"Refund pydantic_ai","thread":"pydantic_ai","position":2,"key":null,"contracts":"80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b"}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',2,1,'StepReady',1798711471602,'main','{"kind":"agent","input":"Refund pydantic_ai"}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',3,1,'AttemptStarted',1798711471602,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',4,1,'TurnStarted',1798711471699,'main','{"agent":"pydantic_ai","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',5,1,'ModelCallCompleted',1798711471807,'main','{"agent":"pydantic_ai","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',6,1,'InputRequested',1798711471872,'main','{"request":"1ba619406e1fe96e-6","key":"approval/1ba619406e1fe96e/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"pydantic_ai\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"pydantic_ai"},"given":{"order":"pydantic_ai"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"pydantic_ai"}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',7,1,'ToolCallCompleted',1798711471899,'main','{"tool":"read_order","agent":"pydantic_ai","turn":1,"arguments":{"order":"pydantic_ai"},"reused":false}',NULL,NULL);
INSERT INTO "events" VALUES('1ba619406e1fe96e',8,1,'AttemptParked',1798711472008,'main','{"reason":"input","requests":["1ba619406e1fe96e-6"],"pauseMs":null,"workedMs":227}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',1,1,'RunCreated',1798711472740,NULL,'{"flow":"delegated","release":1,"digest":"7091f575717efd43d0f6113ad7a013e1234cc9f14f67226dc53e84d505552838","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',2,1,'StepReady',1798711472740,'main','{"kind":"agent","input":"ask Which card?"}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',3,1,'AttemptStarted',1798711472740,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',4,1,'TurnStarted',1798711472822,'main','{"agent":"billing","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',5,1,'EffectStarted',1798711472884,'main','{"effect":"3bbea4ff30753d624abdff64f042fd95ecfaacd1-1","tool":"a2a.billing.send","arguments":{"text":"ask Which card?"},"idempotencyKey":"c34790d7bf0791b718578c7dc8999b25"}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',6,1,'EffectSettled',1798711472952,'main','{"effect":"3bbea4ff30753d624abdff64f042fd95ecfaacd1-1","tool":"a2a.billing.send","outcome":"done","result":{"state":"working","task":"97a8e464-ff6d-487c-ae01-d26835a4d6b6","context":"a198df09-04c6-4b8a-b431-31472f7297e5"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',7,1,'ToolCallCompleted',1798711473049,'main','{"tool":"a2a.billing.send","agent":"billing","turn":1,"arguments":{"text":"ask Which card?"}}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',8,1,'InputRequested',1798711473057,'main','{"request":"2d4e56de1a4154ad-8","key":"remote/4","kind":"text","prompt":"Remote agent \"billing\" asks: Which card?","choices":null,"to":[],"agent":"billing"}',NULL,NULL);
INSERT INTO "events" VALUES('2d4e56de1a4154ad',9,1,'AttemptParked',1798711473109,'main','{"reason":"input","requests":["2d4e56de1a4154ad-8"],"pauseMs":90000,"workedMs":181}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',1,1,'RunCreated',1798711467041,NULL,'{"flow":"chat","release":1,"digest":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","input":"Hello","thread":"chat","position":1,"key":null,"contracts":"c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551"}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',2,1,'StepReady',1798711467041,'main','{"kind":"agent","input":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',3,1,'AttemptStarted',1798711467041,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',4,1,'TurnStarted',1798711467121,'main','{"agent":"desk","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',5,1,'TextDelta',1798711467308,'main','{"agent":"desk","turn":1,"text":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',6,1,'TurnCompleted',1798711467308,'main','{"agent":"desk","turn":1,"text":"Hello","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',7,1,'ModelCallCompleted',1798711467308,'main','{"agent":"desk","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',8,1,'StepSucceeded',1798711467331,'main','{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}',NULL,NULL);
INSERT INTO "events" VALUES('3276ff219cc8b064',9,1,'RunSucceeded',1798711467331,NULL,'{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null}}',NULL,NULL);
INSERT INTO "events" VALUES('3b9de0ed9919aa20',1,1,'RunCreated',1798711475765,NULL,'{"flow":"limited","release":1,"digest":"6031048451f3cf9b7870814ab68428fbab20dcf4d1a107dcf86501a9778049f4","input":"a","key":null,"contracts":"2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2"}',NULL,NULL);
INSERT INTO "events" VALUES('3b9de0ed9919aa20',2,1,'StepReady',1798711475765,'narrow','{"kind":"tool","input":{"text":"a"}}',NULL,NULL);
INSERT INTO "events" VALUES('3b9de0ed9919aa20',3,1,'AttemptStarted',1798711475765,'narrow','{"attempt":1,"worker":"vm-6782-87219f","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',1,1,'RunCreated',1798711443016,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":3602,"key":"K","contracts":"694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('3edd9a663e740b2c',2,1,'StepReady',1798711443016,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',3,1,'AttemptStarted',1798711443016,'pay','{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',4,1,'EffectStarted',1798711443040,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"cfab546424f9e2a4931867929359b1f0","key":"T3"}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',5,1,'EffectSettled',1798711443052,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',6,1,'ToolCallCompleted',1798711443061,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',7,1,'StepSucceeded',1798711443061,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',8,1,'StepReady',1798711443061,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('3edd9a663e740b2c',9,1,'InputRequested',1798711443061,'ask','{"request":"3edd9a663e740b2c-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',1,1,'RunCreated',1798711443092,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"89ebf1bd58c197ff","step":"sub","root":"89ebf1bd58c197ff"},"place":"89ebf1bd58c197ff/sub","rootFlow":"parent","contracts":"694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825"}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',2,1,'StepReady',1798711443092,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',3,1,'AttemptStarted',1798711443092,'pay','{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',4,1,'EffectReused',1798711443106,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"cfab546424f9e2a4931867929359b1f0","key":"T3","result":{"receipt":"T3/1"},"madeBy":{"run":"3edd9a663e740b2c","step":"pay"},"adopted":false}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',5,1,'StepSucceeded',1798711443111,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',6,1,'StepReady',1798711443111,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('487ef8359bc9044a',7,1,'InputRequested',1798711443111,'ask','{"request":"487ef8359bc9044a-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
INSERT INTO "events" VALUES('5f15973e9cedb6fb',1,1,'RunCreated',1798711467502,NULL,'{"flow":"chat","release":1,"digest":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","input":"Thanks","thread":"chat","position":3,"queued":true,"key":null,"contracts":"c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551"}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',1,1,'RunCreated',1798711442899,NULL,'{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":3602,"key":"K","contracts":"0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('6430a19efa084450',2,1,'StepReady',1798711442899,'pay','{"kind":"tool","input":{"ticket":"T1"}}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',3,1,'AttemptStarted',1798711442899,'pay','{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',4,1,'EffectStarted',1798711442916,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"9958681a2c937dcc1f392abc39fd0493","key":"T1"}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',5,1,'EffectSettled',1798711442955,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',6,1,'ToolCallCompleted',1798711442959,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',7,1,'StepSucceeded',1798711442959,'pay','{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',8,1,'StepReady',1798711442959,'echo','{"kind":"value","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('6430a19efa084450',9,1,'StepSucceeded',1798711442959,'echo','{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('6430a19efa084450',10,1,'RunSucceeded',1798711442959,NULL,'{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('6d5f17b77721fedf',1,1,'RunCreated',1798711472037,NULL,'{"flow":"pydantic_ai","release":1,"digest":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","input":"Thanks","thread":"pydantic_ai","position":3,"queued":true,"key":null,"contracts":"80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b"}',NULL,NULL);
INSERT INTO "events" VALUES('8040e18b95e4a18c',1,1,'RunCreated',1798711449154,NULL,'{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null,"contracts":"0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8"}',NULL,NULL);
INSERT INTO "events" VALUES('8040e18b95e4a18c',2,1,'StepReady',1798711449154,'pay','{"kind":"tool","input":{"ticket":"T4"}}',NULL,NULL);
INSERT INTO "events" VALUES('8040e18b95e4a18c',3,1,'AttemptStarted',1798711449167,'pay','{"attempt":1,"worker":"vm-5155-cf922e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('8040e18b95e4a18c',4,1,'EffectStarted',1798711449189,'pay','{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"a014a4a24f5cc6d992918d0ab5b9a829","key":"T4"}',NULL,NULL);
INSERT INTO "events" VALUES('89ebf1bd58c197ff',1,1,'RunCreated',1798711443092,NULL,'{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":3602,"key":"K","contracts":"694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('89ebf1bd58c197ff',2,1,'StepReady',1798711443092,'sub','{"kind":"flow","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('89ebf1bd58c197ff',3,1,'ChildRunStarted',1798711443092,'sub','{"run":"487ef8359bc9044a","flow":"asking"}',NULL,NULL);
INSERT INTO "events" VALUES('89ebf1bd58c197ff',4,1,'ChildRunWaiting',1798711443111,'sub','{"run":"487ef8359bc9044a","waitsFor":"input"}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',1,1,'RunCreated',1798711470643,NULL,'{"flow":"openai_agents","release":1,"digest":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","input":"Refund openai_agents","thread":"openai_agents","position":2,"key":null,"contracts":"41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd"}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',2,1,'StepReady',1798711470643,'main','{"kind":"agent","input":"Refund openai_agents"}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',3,1,'AttemptStarted',1798711470643,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',4,1,'TurnStarted',1798711470691,'main','{"agent":"openai_agents","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',5,1,'ModelCallCompleted',1798711470753,'main','{"agent":"openai_agents","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',6,1,'InputRequested',1798711470794,'main','{"request":"8c5ec7f3966db4db-6","key":"approval/8c5ec7f3966db4db/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"openai_agents\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"openai_agents"},"given":{"order":"openai_agents"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_args","type":"object","additionalProperties":false},"agent":"openai_agents"}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',7,1,'ToolCallCompleted',1798711470794,'main','{"tool":"read_order","agent":"openai_agents","turn":1,"arguments":{"order":"openai_agents"},"reused":false}',NULL,NULL);
INSERT INTO "events" VALUES('8c5ec7f3966db4db',8,1,'AttemptParked',1798711470883,'main','{"reason":"input","requests":["8c5ec7f3966db4db-6"],"pauseMs":null,"workedMs":177}',NULL,NULL);
INSERT INTO "events" VALUES('8d014e35530d30ad',1,1,'RunCreated',1798711475803,NULL,'{"flow":"limited","release":1,"digest":"6031048451f3cf9b7870814ab68428fbab20dcf4d1a107dcf86501a9778049f4","input":"b","key":null,"contracts":"2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2"}',NULL,NULL);
INSERT INTO "events" VALUES('8d014e35530d30ad',2,1,'StepReady',1798711475803,'narrow','{"kind":"tool","input":{"text":"b"}}',NULL,NULL);
INSERT INTO "events" VALUES('8d014e35530d30ad',3,1,'AttemptStarted',1798711475803,'narrow','{"attempt":1,"worker":"vm-6782-87219f","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('8d014e35530d30ad',4,1,'AttemptParked',1798711475844,'narrow','{"reason":"limit","requests":[],"pauseMs":null,"workedMs":7,"limit":"tool:narrow"}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',1,1,'RunCreated',1798711467347,NULL,'{"flow":"chat","release":1,"digest":"3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83","input":"Refund chat","thread":"chat","position":2,"key":null,"contracts":"c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551"}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',2,1,'StepReady',1798711467347,'main','{"kind":"agent","input":"Refund chat"}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',3,1,'AttemptStarted',1798711467347,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',4,1,'TurnStarted',1798711467364,'main','{"agent":"desk","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',5,1,'ModelCallCompleted',1798711467412,'main','{"agent":"desk","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',6,1,'InputRequested',1798711467430,'main','{"request":"8f7a704afe56de06-6","key":"approval/8f7a704afe56de06/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"chat\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"chat"},"given":{"order":"chat"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"desk"}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',7,1,'ToolCallCompleted',1798711467433,'main','{"tool":"read_order","agent":"desk","turn":1,"arguments":{"order":"chat"},"reused":false}',NULL,NULL);
INSERT INTO "events" VALUES('8f7a704afe56de06',8,1,'AttemptParked',1798711467481,'main','{"reason":"input","requests":["8f7a704afe56de06-6"],"pauseMs":null,"workedMs":48}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',1,1,'RunCreated',1798711446999,NULL,'{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null,"contracts":"918f3a45028df9f7e3740e6ecc07819e49f394abdbf99036e49ba98d0d9bda32"}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',2,1,'StepReady',1798711446999,'pay','{"kind":"tool","input":{"ticket":"T2"}}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',3,1,'AttemptStarted',1798711448255,'pay','{"attempt":1,"worker":"vm-5155-cf922e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',4,1,'EffectStarted',1798711448342,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"7f806ffd054bbd3ba5cfa636fd54c717","key":"T2"}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',5,1,'EffectSettled',1798711448375,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',6,1,'ToolCallCompleted',1798711448384,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',7,1,'StepSucceeded',1798711448384,'pay','{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',8,1,'StepReady',1798711448384,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',9,1,'AttemptStarted',1798711448384,'boom','{"attempt":1,"worker":"vm-5155-cf922e","token":9}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',10,1,'ToolCallCompleted',1798711448412,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',11,1,'StepFailed',1798711448412,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',12,1,'RunStopping',1798711448412,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',13,1,'StepReady',1798711448412,'pay:compensate','{"kind":"tool","input":{"text":"refund"}}',NULL,NULL);
INSERT INTO "events" VALUES('8fb500e7ea58eecb',14,1,'AttemptStarted',1798711448412,'pay:compensate','{"attempt":1,"worker":"vm-5155-cf922e","token":14}',NULL,NULL);
INSERT INTO "events" VALUES('933596c3c889efe6',1,1,'RunCreated',1798711472323,NULL,'{"flow":"voted","release":1,"digest":"538f70a2c4e84bf2299707241cbeaebfe43ab8558d57d577e13103d478a26313","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('933596c3c889efe6',2,1,'StepReady',1798711472323,'ask','{"kind":"ask","input":{"prompt":"Pay?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('933596c3c889efe6',3,1,'InputRequested',1798711472323,'ask','{"request":"933596c3c889efe6-3","key":"ask/1","kind":"confirm","prompt":"Pay?","choices":null,"to":[],"approvals":2}',NULL,NULL);
INSERT INTO "events" VALUES('933596c3c889efe6',4,1,'InputVoted',1798711472345,'ask','{"request":"933596c3c889efe6-3","by":"dana","comment":null}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',1,1,'RunCreated',1798711467532,NULL,'{"flow":"maf","release":1,"digest":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","input":"Hello","thread":"maf","position":1,"key":null,"contracts":"334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a"}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',2,1,'StepReady',1798711467532,'main','{"kind":"agent","input":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',3,1,'AttemptStarted',1798711467532,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',4,1,'TurnStarted',1798711467675,'main','{"agent":"maf","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',5,1,'TextDelta',1798711467751,'main','{"agent":"maf","turn":1,"text":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',6,1,'ModelCallCompleted',1798711467751,'main','{"agent":"maf","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',7,1,'TurnCompleted',1798711467784,'main','{"agent":"maf","turn":1,"text":"Hello","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',8,1,'StepSucceeded',1798711467792,'main','{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}',NULL,NULL);
INSERT INTO "events" VALUES('9dfd03be55d76852',9,1,'RunSucceeded',1798711467792,NULL,'{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}}',NULL,NULL);
INSERT INTO "events" VALUES('a7f0043a42188321',1,1,'RunCreated',1798711468047,NULL,'{"flow":"maf","release":1,"digest":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","input":"Thanks","thread":"maf","position":3,"queued":true,"key":null,"contracts":"334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a"}',NULL,NULL);
INSERT INTO "events" VALUES('aaa3033804aa9226',1,1,'RunCreated',1798711472195,NULL,'{"flow":"filed","release":1,"digest":"4c919520e79bb83b2bed1f4aa70a0669c231969fbf91dd4d38d2507afc3c906c","input":{"scan":{"$file":"81cb52f5cf52a66dfe3023612ddb2383a8b488e0350c2368d6f9c63e0da0267d","name":"scan.bin","mediaType":"application/octet-stream","size":11}},"key":null,"contracts":"6b9078b8b80b1c6ff0936a2b3ace0911afdcd590af21cff986c39056280c7aaf"}',NULL,NULL);
INSERT INTO "events" VALUES('aaa3033804aa9226',2,1,'StepReady',1798711472195,'hold','{"kind":"signal","input":"go"}',NULL,NULL);
INSERT INTO "events" VALUES('b2ba3c1435cf68d1',1,1,'RunCreated',1798711443152,NULL,'{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":3602,"key":"K","contracts":"8158f37978dc477231d85f0176fdbda47a77423f3267886ca1cf791fea1434f2"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('b2ba3c1435cf68d1',2,1,'StepReady',1798711443152,'wait','{"kind":"signal","input":"go"}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',1,1,'RunCreated',1798711468065,NULL,'{"flow":"openai_agents","release":1,"digest":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","input":"Hello","thread":"openai_agents","position":1,"key":null,"contracts":"41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd"}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',2,1,'StepReady',1798711468065,'main','{"kind":"agent","input":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',3,1,'AttemptStarted',1798711468065,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',4,1,'TurnStarted',1798711468111,'main','{"agent":"openai_agents","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',5,1,'TextDelta',1798711470404,'main','{"agent":"openai_agents","turn":1,"text":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',6,1,'ModelCallCompleted',1798711470407,'main','{"agent":"openai_agents","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',7,1,'TurnCompleted',1798711470625,'main','{"agent":"openai_agents","turn":1,"text":"Hello","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',8,1,'StepSucceeded',1798711470628,'main','{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}',NULL,NULL);
INSERT INTO "events" VALUES('b4fb01c067c215d4',9,1,'RunSucceeded',1798711470628,NULL,'{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}}',NULL,NULL);
INSERT INTO "events" VALUES('c9c948af6a1b261c',1,1,'RunCreated',1798711442973,NULL,'{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":3602,"key":"K","contracts":"2eba06a0dab5319a399f367a8e5736c89c205c97c91072b8b7b068e337d77592"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('c9c948af6a1b261c',2,1,'StepReady',1798711442973,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('c9c948af6a1b261c',3,1,'AttemptStarted',1798711442973,'boom','{"attempt":1,"worker":"vm-3620-4f9e6e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('c9c948af6a1b261c',4,1,'ToolCallCompleted',1798711442979,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('c9c948af6a1b261c',5,1,'StepFailed',1798711442979,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('c9c948af6a1b261c',6,1,'RunStopping',1798711442979,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('c9c948af6a1b261c',7,1,'RunFailed',1798711442979,NULL,'{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}',NULL,NULL);
INSERT INTO "events" VALUES('d0cea7493c08562a',1,1,'RunCreated',1798711470898,NULL,'{"flow":"openai_agents","release":1,"digest":"2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03","input":"Thanks","thread":"openai_agents","position":3,"queued":true,"key":null,"contracts":"41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd"}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',1,1,'RunCreated',1798711467810,NULL,'{"flow":"maf","release":1,"digest":"a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6","input":"Refund maf","thread":"maf","position":2,"key":null,"contracts":"334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a"}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',2,1,'StepReady',1798711467810,'main','{"kind":"agent","input":"Refund maf"}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',3,1,'AttemptStarted',1798711467810,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',4,1,'TurnStarted',1798711467839,'main','{"agent":"maf","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',5,1,'ModelCallCompleted',1798711467912,'main','{"agent":"maf","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',6,1,'InputRequested',1798711467927,'main','{"request":"d18628fa5e67d9ad-6","key":"approval/d18628fa5e67d9ad/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"maf\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"maf"},"given":{"order":"maf"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_input","type":"object"},"agent":"maf"}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',7,1,'ToolCallCompleted',1798711467944,'main','{"tool":"read_order","agent":"maf","turn":1,"arguments":{"order":"maf"},"reused":false}',NULL,NULL);
INSERT INTO "events" VALUES('d18628fa5e67d9ad',8,1,'AttemptParked',1798711468025,'main','{"reason":"input","requests":["d18628fa5e67d9ad-6"],"pauseMs":null,"workedMs":124}',NULL,NULL);
INSERT INTO "events" VALUES('e24127b89388e78a',1,1,'RunCreated',1798711472443,NULL,'{"flow":"held","release":1,"digest":"dca2cb4546f39e2f1345a26b23d00c5ca8c991dc4154e3c0de5c1988e2a16f86","input":null,"key":null,"contracts":"96346c1cb269cee644004cc5ec46bd26204a840f0649e2b5a568eefa9be67366"}',NULL,NULL);
INSERT INTO "events" VALUES('e24127b89388e78a',2,1,'StepReady',1798711472443,'read_order','{"kind":"tool","input":{"order":"held"}}',NULL,NULL);
INSERT INTO "events" VALUES('e24127b89388e78a',3,1,'AttemptParked',1798711472443,'read_order','{"reason":"paused","requests":[],"pauseMs":null,"workedMs":0,"flow":"held","by":"omar"}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',1,1,'RunCreated',1798711470921,NULL,'{"flow":"pydantic_ai","release":1,"digest":"3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44","input":"Hello","thread":"pydantic_ai","position":1,"key":null,"contracts":"80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b"}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',2,1,'StepReady',1798711470921,'main','{"kind":"agent","input":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',3,1,'AttemptStarted',1798711470921,'main','{"attempt":1,"worker":"vm-3620-454b58","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',4,1,'TurnStarted',1798711470998,'main','{"agent":"pydantic_ai","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',5,1,'TextDelta',1798711471524,'main','{"agent":"pydantic_ai","turn":1,"text":"Hello"}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',6,1,'ModelCallCompleted',1798711471524,'main','{"agent":"pydantic_ai","profile":"gpt-5-mini","provider":"openai","model":"gpt-5-mini","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',7,1,'TurnCompleted',1798711471570,'main','{"agent":"pydantic_ai","turn":1,"text":"Hello","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',8,1,'StepSucceeded',1798711471573,'main','{"output":"Hello","artifact":"c25bf945aaff8fe16826d3c1ef117044d6cc1af8e0e9f0b4162308460a8207a7","reply":7}',NULL,NULL);
INSERT INTO "events" VALUES('e33da834e8d80118',9,1,'RunSucceeded',1798711471573,NULL,'{"output":"Hello","usage":{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',1,1,'RunCreated',1798711446975,NULL,'{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null,"contracts":"3bad4b8956322cfeabe3757072ae95882949541d731904c9b3f943c36202c422"}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',2,1,'StepReady',1798711446975,'main','{"kind":"orchestration","input":"Go."}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',3,1,'AttemptStarted',1798711448255,'main','{"attempt":1,"worker":"vm-5155-cf922e","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',4,1,'TurnStarted',1798711448825,'main','{"agent":"ann","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',5,1,'TextDelta',1798711448911,'main','{"agent":"ann","turn":1,"text":"ann is done"}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',6,1,'TurnCompleted',1798711448911,'main','{"agent":"ann","turn":1,"text":"ann is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',7,1,'ModelCallCompleted',1798711448911,'main','{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',8,1,'TurnStarted',1798711449066,'main','{"agent":"bob","turn":2}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',9,1,'TextDelta',1798711449082,'main','{"agent":"bob","turn":2,"text":"bob is done"}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',10,1,'TurnCompleted',1798711449082,'main','{"agent":"bob","turn":2,"text":"bob is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',11,1,'ModelCallCompleted',1798711449082,'main','{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',12,1,'TurnStarted',1798711449109,'main','{"agent":"cy","turn":3}',NULL,NULL);
INSERT INTO "events" VALUES('ef748623389ca33d',13,1,'ModelCallCompleted',1798711449123,'main','{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
CREATE TABLE file_chunks (
    copy TEXT NOT NULL,
    start BIGINT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (copy, start)
);
CREATE TABLE file_holders (
    holder TEXT NOT NULL,
    digest TEXT NOT NULL,
    name TEXT NOT NULL,
    media_type TEXT NOT NULL,
    size BIGINT NOT NULL,
    root TEXT,
    until BIGINT,
    PRIMARY KEY (holder, digest, name, media_type)
) WITHOUT ROWID;
INSERT INTO "file_holders" VALUES('aaa3033804aa9226','81cb52f5cf52a66dfe3023612ddb2383a8b488e0350c2368d6f9c63e0da0267d','scan.bin','application/octet-stream',11,'aaa3033804aa9226',NULL);
CREATE TABLE files (
    digest TEXT PRIMARY KEY,
    size BIGINT NOT NULL,
    place TEXT NOT NULL,
    copy TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "files" VALUES('81cb52f5cf52a66dfe3023612ddb2383a8b488e0350c2368d6f9c63e0da0267d',11,'folder','dad0e04606c94ab2607c809bf788d181');
CREATE TABLE firings (
    flow TEXT NOT NULL,
    name TEXT NOT NULL,
    serial BIGINT NOT NULL,
    at BIGINT NOT NULL,
    until BIGINT NOT NULL,
    times BIGINT,
    cause TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT,
    run TEXT,
    PRIMARY KEY (flow, name, serial),
    CHECK (outcome <> 'started' OR run IS NOT NULL)
) WITHOUT ROWID;
INSERT INTO "firings" VALUES('scheduled','new-year',1,1640995200000,1640995200000,1,'backfill','queued',NULL,NULL);
INSERT INTO "firings" VALUES('scheduled','new-year',2,1672531200000,1672531200000,1,'backfill','queued',NULL,NULL);
CREATE TABLE first_contracts (
    tool TEXT PRIMARY KEY,
    contract TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE flows (
    name TEXT PRIMARY KEY,
    active BIGINT NOT NULL
);
INSERT INTO "flows" VALUES('ended',1);
INSERT INTO "flows" VALUES('failed',1);
INSERT INTO "flows" VALUES('asking',1);
INSERT INTO "flows" VALUES('parent',1);
INSERT INTO "flows" VALUES('signalled',1);
INSERT INTO "flows" VALUES('crashed',1);
INSERT INTO "flows" VALUES('compensating',1);
INSERT INTO "flows" VALUES('in-doubt',1);
INSERT INTO "flows" VALUES('chat',1);
INSERT INTO "flows" VALUES('maf',1);
INSERT INTO "flows" VALUES('openai_agents',1);
INSERT INTO "flows" VALUES('pydantic_ai',1);
INSERT INTO "flows" VALUES('filed',1);
INSERT INTO "flows" VALUES('placed',1);
INSERT INTO "flows" VALUES('voted',1);
INSERT INTO "flows" VALUES('held',1);
INSERT INTO "flows" VALUES('scheduled',1);
INSERT INTO "flows" VALUES('order',1);
INSERT INTO "flows" VALUES('echo',1);
INSERT INTO "flows" VALUES('delegated',1);
INSERT INTO "flows" VALUES('limited',1);
CREATE TABLE gates (
    name TEXT PRIMARY KEY,
    mark BIGINT NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "gates" VALUES('tool:narrow',584362678405,'[["tool:narrow",null,null,1,false],"vm-6782-87219f",{"a19982d8caf0":["vm-6782-87219f",1798711475827,0,0]},[],[],0,0,1798711475844,0,["",0],{},[]]');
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
    late_result TEXT, given TEXT, restoration BIGINT, key_is_guess BIGINT NOT NULL DEFAULT 0, erased TEXT,
    UNIQUE (key, number),
    CHECK ((result IS NOT NULL) = (status IN ('done', 'void')))
);
INSERT INTO "intents" VALUES('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1','f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8',1,1,'pay','{"ticket":"T1","amount":1}','9958681a2c937dcc1f392abc39fd0493','6430a19efa084450','pay',3,'["6430a19efa084450","6430a19efa084450","pay"]','6430a19efa084450/2','done','{"receipt":"T1/1"}',NULL,'{"ticket":"T1"}',NULL,0,NULL);
INSERT INTO "intents" VALUES('b7cc163fa977f106268531989693918ffaea2fcc-1','b7cc163fa977f106268531989693918ffaea2fcc',1,1,'pay','{"ticket":"T3","amount":1}','cfab546424f9e2a4931867929359b1f0','3edd9a663e740b2c','pay',3,'["3edd9a663e740b2c","3edd9a663e740b2c","pay"]','3edd9a663e740b2c/2','done','{"receipt":"T3/1"}',NULL,'{"ticket":"T3"}',NULL,0,NULL);
INSERT INTO "intents" VALUES('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1','8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf',1,1,'pay','{"ticket":"T2","amount":1}','7f806ffd054bbd3ba5cfa636fd54c717','8fb500e7ea58eecb','pay',3,'["8fb500e7ea58eecb","8fb500e7ea58eecb","pay"]','8fb500e7ea58eecb/2','done','{"receipt":"T2/1"}',NULL,'{"ticket":"T2"}',NULL,0,NULL);
INSERT INTO "intents" VALUES('c5fdb23fda8cd971905ad398d7975f64204c1f96-1','c5fdb23fda8cd971905ad398d7975f64204c1f96',1,1,'pay','{"ticket":"T4","amount":1}','a014a4a24f5cc6d992918d0ab5b9a829','8040e18b95e4a18c','pay',3,'["8040e18b95e4a18c","8040e18b95e4a18c","pay"]','8040e18b95e4a18c/2','open',NULL,NULL,'{"ticket":"T4"}',NULL,0,NULL);
INSERT INTO "intents" VALUES('3bbea4ff30753d624abdff64f042fd95ecfaacd1-1','3bbea4ff30753d624abdff64f042fd95ecfaacd1',1,0,'a2a.billing.send','{"text":"ask Which card?"}','c34790d7bf0791b718578c7dc8999b25','2d4e56de1a4154ad','main',3,'["2d4e56de1a4154ad","2d4e56de1a4154ad","main"]','2d4e56de1a4154ad/4.1','done','{"state":"working","task":"97a8e464-ff6d-487c-ae01-d26835a4d6b6","context":"a198df09-04c6-4b8a-b431-31472f7297e5"}',NULL,'{"text":"ask Which card?"}',NULL,0,NULL);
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
    offers BIGINT NOT NULL DEFAULT 0, aside TEXT, flow TEXT NOT NULL DEFAULT '', head_start BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (run, step),
    CHECK ((worker IS NULL) = (token IS NULL))
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('3b9de0ed9919aa20','narrow','3b9de0ed9919aa20','default',1798711475765,'vm-6782-87219f',3,0,0,NULL,'limited',0);
INSERT INTO "jobs" VALUES('8040e18b95e4a18c','pay','8040e18b95e4a18c','default',1798711449154,'vm-5155-cf922e',3,0,4,NULL,'in-doubt',0);
INSERT INTO "jobs" VALUES('8d014e35530d30ad','narrow','8d014e35530d30ad','limit
tool:narrow',1798711475803,NULL,NULL,0,4,NULL,'limited',0);
INSERT INTO "jobs" VALUES('8fb500e7ea58eecb','pay:compensate','8fb500e7ea58eecb','default',1798711448412,'vm-5155-cf922e',14,0,0,NULL,'compensating',0);
INSERT INTO "jobs" VALUES('e24127b89388e78a','read_order','e24127b89388e78a','paused
held',1798711472443,NULL,NULL,0,0,NULL,'',0);
INSERT INTO "jobs" VALUES('ef748623389ca33d','main','ef748623389ca33d','default',1798711446975,'vm-5155-cf922e',3,0,4,NULL,'crashed',0);
CREATE TABLE key_fields (
    tool TEXT NOT NULL,
    fields TEXT NOT NULL,
    -- The last of the earlier intents that has been indexed, and NULL once all have.
    indexed_to TEXT,
    -- 1 if some were indexed from the digests that an erasure left.
    has_erased BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (tool, fields)
) WITHOUT ROWID;
INSERT INTO "key_fields" VALUES('pay','["ticket"]',NULL,0);
CREATE TABLE key_index (
    entry TEXT NOT NULL,
    intent TEXT NOT NULL,
    PRIMARY KEY (entry, intent)
) WITHOUT ROWID;
INSERT INTO "key_index" VALUES('18760546e2c55cfc6452ac9f8a5e81af','c5fdb23fda8cd971905ad398d7975f64204c1f96-1');
INSERT INTO "key_index" VALUES('2ed77d88378aeefe64af18ce1696c043','b7cc163fa977f106268531989693918ffaea2fcc-1');
INSERT INTO "key_index" VALUES('ad36ca95bf8cee688fdd7a24e24ddabc','8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1');
INSERT INTO "key_index" VALUES('ee3649d51fd541d28857f1f27aab56b2','f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1');
CREATE TABLE left_intents (
    owner TEXT NOT NULL,
    intent TEXT NOT NULL,
    root TEXT NOT NULL,
    PRIMARY KEY (owner, intent)
) WITHOUT ROWID;
CREATE TABLE loose_copies (
    copy TEXT PRIMARY KEY,
    place TEXT NOT NULL,
    root TEXT,
    since BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE outbox (
    sink TEXT NOT NULL,
    run TEXT NOT NULL,
    seq BIGINT NOT NULL,
    due_at BIGINT,
    tries BIGINT NOT NULL DEFAULT 0,
    last_error TEXT,
    PRIMARY KEY (run, seq, sink)
);
CREATE TABLE passes (
    digest TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'session')),
    token TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE TABLE paused_flows (
    flow TEXT PRIMARY KEY,
    person TEXT,
    reason TEXT,
    at BIGINT NOT NULL,
    mark BIGINT NOT NULL,
    lifted BIGINT NOT NULL,
    swept_to TEXT
) WITHOUT ROWID;
INSERT INTO "paused_flows" VALUES('held','omar',NULL,1798711472376,1027682642181,0,NULL);
CREATE TABLE places (
    run TEXT PRIMARY KEY,
    root TEXT NOT NULL,
    line TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('queued', 'placed', 'away')),
    arrival BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    most BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "places" VALUES('170237109e66ee0b','170237109e66ee0b','270295447a9f4f68f63e3af6556d4d81db876dd429739401ef9543b701cea152','queued',1798711472276000,1798711472276000,1);
INSERT INTO "places" VALUES('18874f28c0ed1542','18874f28c0ed1542','270295447a9f4f68f63e3af6556d4d81db876dd429739401ef9543b701cea152','placed',1798711472232000,1798711472232000,1);
CREATE TABLE post_outcomes (
    post TEXT NOT NULL,
    flow TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    run TEXT,
    reason TEXT,
    key_digest TEXT,
    signal TEXT,
    PRIMARY KEY (post, flow, name),
    CHECK ((status = 'early') = (key_digest IS NOT NULL) AND (status = 'early') = (signal IS NOT NULL))
);
INSERT INTO "post_outcomes" VALUES('7c01a1390696c187bfea5568','echo','on','paused',NULL,NULL,NULL,NULL);
INSERT INTO "post_outcomes" VALUES('9f255af19ec0abc2a471cdb9','order','paid','early',NULL,'"no run has the key ''A-1'' yet"','bc4e7be982ab79ec4fb6388a6153e03ba1c5e60486b2119062654c326bf5db5c','["paid",{"order":"A-1"}]');
CREATE TABLE posts (
    id TEXT PRIMARY KEY,
    hook TEXT NOT NULL,
    at BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    event TEXT,
    sender_id TEXT,
    secrets TEXT NOT NULL,
    headers TEXT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "posts" VALUES('7c01a1390696c187bfea5568','github',1798711472676,1798711472679832296,NULL,NULL,'[]','{}','{"issue":7}');
INSERT INTO "posts" VALUES('9f255af19ec0abc2a471cdb9','stripe',1798711472702,1798711472712168605,NULL,NULL,'[]','{}','{"order":"A-1"}');
CREATE TABLE releases (
    flow TEXT NOT NULL,
    number BIGINT NOT NULL,
    digest TEXT NOT NULL UNIQUE,
    document TEXT NOT NULL,
    created_at BIGINT NOT NULL, contracts TEXT,
    PRIMARY KEY (flow, number)
);
INSERT INTO "releases" VALUES('ended',1,'08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb','{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}',1798711442899,'0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8');
INSERT INTO "releases" VALUES('failed',1,'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463','{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}',1798711442973,'2eba06a0dab5319a399f367a8e5736c89c205c97c91072b8b7b068e337d77592');
INSERT INTO "releases" VALUES('asking',1,'49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a','{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}',1798711443016,'694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825');
INSERT INTO "releases" VALUES('parent',1,'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f','{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}',1798711443092,'694c53f63be9d0c8806ca04a9df5ec33efccd4bbff45534411f0ddbf5796f825');
INSERT INTO "releases" VALUES('signalled',1,'5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4','{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}',1798711443152,'8158f37978dc477231d85f0176fdbda47a77423f3267886ca1cf791fea1434f2');
INSERT INTO "releases" VALUES('crashed',1,'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8','{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}',1798711446975,'3bad4b8956322cfeabe3757072ae95882949541d731904c9b3f943c36202c422');
INSERT INTO "releases" VALUES('compensating',1,'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130','{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}',1798711446999,'918f3a45028df9f7e3740e6ecc07819e49f394abdbf99036e49ba98d0d9bda32');
INSERT INTO "releases" VALUES('in-doubt',1,'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf','{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}',1798711449154,'0d104e5989e390ec4eb68ac4ba60e014748d8b1b26b18b8b98d175a16109b6f8');
INSERT INTO "releases" VALUES('chat',1,'3de4e5a9b499402f9d3d9d998a057591a362f5a40c3f3bcc35d185af88394b83','{"name":"chat","agents":{"desk":{"instructions":"desk","tools":["read_order","refund"]}},"definition":{"flowKind":"direct","agent":"desk"}}',1798711466837,'c05424bdc35dc43beec551febcc0bee4759e5d3293acd321cc1952613c6b6551');
INSERT INTO "releases" VALUES('maf',1,'a8d33c7f6a37f7e4dd283d360d6df9f472a9543b010ea1a9191855c94a88b0f6','{"name":"maf","definition":{"flowKind":"direct","agent":"maf"},"wrappedAgents":{"maf":{"adapter":"maf","description":""}}}',1798711467532,'334b3c70ac89fcf4e1879d6be774699028f4a02a2b00ec4b5dd173ed2f8dce1a');
INSERT INTO "releases" VALUES('openai_agents',1,'2de381956166e687ebcc93a06f177ee6ddb9a8417c7461781bbf21e1aa809b03','{"name":"openai_agents","definition":{"flowKind":"direct","agent":"openai_agents"},"wrappedAgents":{"openai_agents":{"adapter":"openai-agents","description":""}}}',1798711468065,'41b67a197bb82894ecb2c4319a1eef73af3b4c45c49e90921c2f4e86943656dd');
INSERT INTO "releases" VALUES('pydantic_ai',1,'3915b13d3383b70880bb043639ea229c2ad7c9d475203d3caf0e32e0c0fcea44','{"name":"pydantic_ai","definition":{"flowKind":"direct","agent":"pydantic_ai"},"wrappedAgents":{"pydantic_ai":{"adapter":"pydantic-ai","description":""}}}',1798711470921,'80a711d38efb1d9b872d46d19b52cea0452ef80ce7ca9402d26ea1fe51c1764b');
INSERT INTO "releases" VALUES('filed',1,'4c919520e79bb83b2bed1f4aa70a0669c231969fbf91dd4d38d2507afc3c906c','{"name":"filed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"hold"},{"tool":"weigh","with":{"scan":"${{ input.scan }}"},"id":"weigh"}]}}',1798711472195,'6b9078b8b80b1c6ff0936a2b3ace0911afdcd590af21cff986c39056280c7aaf');
INSERT INTO "releases" VALUES('placed',1,'98bf98409625cbc8bc0c0ee379b6ecb16e461fb086a9b7a44838f7de6b0e58c9','{"name":"placed","concurrency":{"max":1,"whileWaiting":"keep"},"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"hold"}]}}',1798711472232,NULL);
INSERT INTO "releases" VALUES('voted',1,'538f70a2c4e84bf2299707241cbeaebfe43ab8558d57d577e13103d478a26313','{"name":"voted","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"ask":{"prompt":"Pay?","confirm":true,"approvals":2},"id":"ask"}]}}',1798711472323,NULL);
INSERT INTO "releases" VALUES('held',1,'dca2cb4546f39e2f1345a26b23d00c5ca8c991dc4154e3c0de5c1988e2a16f86','{"name":"held","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"read_order","with":{"order":"held"},"id":"read_order"}]}}',1798711472365,'96346c1cb269cee644004cc5ec46bd26204a840f0649e2b5a568eefa9be67366');
INSERT INTO "releases" VALUES('scheduled',1,'9a5b58cc3f141114a802789147a40dd3ef3ec93094854e528bbd31588bc8e95e','{"name":"scheduled","triggers":[{"name":"new-year","schedule":"@yearly","input":"${{ trigger.at }}","if":"trigger.at < ''2023-06-01T00:00:00Z''"}],"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"value":"${{ input }}","id":"echo"}]}}',1798711472495,NULL);
INSERT INTO "releases" VALUES('order',1,'4cf8c663e3f1145684f41f37602d1913f7db613b5290d121176651468843c42f','{"name":"order","runKey":"${{ input.order }}","triggers":[{"name":"paid","hook":"stripe","signal":"paid","key":"${{ trigger.body.order }}"}],"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"paid","id":"first"},{"signal":"go","id":"hold"}],"output":"${{ steps.first.output }}"}}',1798711472526,NULL);
INSERT INTO "releases" VALUES('echo',1,'e721aa7fad972ae224ee2651791d4aeed79214b66050843af81a7949cdfa3de9','{"name":"echo","triggers":[{"name":"on","hook":"github"}],"agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"value":"${{ input }}","id":"echo"}]}}',1798711472547,NULL);
INSERT INTO "releases" VALUES('delegated',1,'7091f575717efd43d0f6113ad7a013e1234cc9f14f67226dc53e84d505552838','{"name":"delegated","definition":{"flowKind":"workflow","steps":[{"agent":"billing","prompt":"ask Which card?","id":"main"}]},"wrappedAgents":{"billing":{"adapter":"a2a","description":""}}}',1798711472740,NULL);
INSERT INTO "releases" VALUES('limited',1,'6031048451f3cf9b7870814ab68428fbab20dcf4d1a107dcf86501a9778049f4','{"name":"limited","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"narrow","with":{"text":"${{ input }}"},"id":"narrow"}]}}',1798711475765,'2c39901474b5f5bf8bec44f28325252fc80973248b6d98549fb345ed8a6697c2');
CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    run TEXT NOT NULL,
    seq BIGINT NOT NULL,
    root TEXT NOT NULL,
    step TEXT,
    at BIGINT NOT NULL,
    effect TEXT,
    data TEXT NOT NULL
, audience TEXT);
INSERT INTO "requests" VALUES('3edd9a663e740b2c-9','3edd9a663e740b2c',9,'3edd9a663e740b2c','ask',1798711443061,NULL,'{"request":"3edd9a663e740b2c-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}','be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO "requests" VALUES('487ef8359bc9044a-7','487ef8359bc9044a',7,'89ebf1bd58c197ff','ask',1798711443111,NULL,'{"request":"487ef8359bc9044a-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}','be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO "requests" VALUES('8f7a704afe56de06-6','8f7a704afe56de06',6,'8f7a704afe56de06','main',1798711467430,NULL,'{"request":"8f7a704afe56de06-6","key":"approval/8f7a704afe56de06/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"chat\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"chat"},"given":{"order":"chat"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"desk"}','be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO "requests" VALUES('d18628fa5e67d9ad-6','d18628fa5e67d9ad',6,'d18628fa5e67d9ad','main',1798711467927,NULL,'{"request":"d18628fa5e67d9ad-6","key":"approval/d18628fa5e67d9ad/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"maf\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"maf"},"given":{"order":"maf"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_input","type":"object"},"agent":"maf"}','be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO "requests" VALUES('8c5ec7f3966db4db-6','8c5ec7f3966db4db',6,'8c5ec7f3966db4db','main',1798711470794,NULL,'{"request":"8c5ec7f3966db4db-6","key":"approval/8c5ec7f3966db4db/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"openai_agents\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"openai_agents"},"given":{"order":"openai_agents"},"parameters":{"properties":{"order":{"title":"Order","type":"string"}},"required":["order"],"title":"refund_args","type":"object","additionalProperties":false},"agent":"openai_agents"}','be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO "requests" VALUES('1ba619406e1fe96e-6','1ba619406e1fe96e',6,'1ba619406e1fe96e','main',1798711471872,NULL,'{"request":"1ba619406e1fe96e-6","key":"approval/1ba619406e1fe96e/5.2/0","kind":"toolApproval","prompt":"Allow refund({\"order\": \"pydantic_ai\"})?","choices":["approve","deny"],"to":[],"tool":"refund","arguments":{"order":"pydantic_ai"},"given":{"order":"pydantic_ai"},"parameters":{"additionalProperties":false,"properties":{"order":{"type":"string"}},"required":["order"],"type":"object"},"agent":"pydantic_ai"}','be8a1bbaee025d5501a33340bd5d4e54');
INSERT INTO "requests" VALUES('933596c3c889efe6-3','933596c3c889efe6',3,'933596c3c889efe6','ask',1798711472323,NULL,'{"request":"933596c3c889efe6-3","key":"ask/1","kind":"confirm","prompt":"Pay?","choices":null,"to":[],"approvals":2,"votes":[{"by":"dana","comment":null,"at":"2026-12-31T10:04:32.345Z"}]}','fae2dbd88761a680168c8561aa786ef1');
INSERT INTO "requests" VALUES('2d4e56de1a4154ad-8','2d4e56de1a4154ad',8,'2d4e56de1a4154ad','main',1798711473057,NULL,'{"request":"2d4e56de1a4154ad-8","key":"remote/4","kind":"text","prompt":"Remote agent \"billing\" asks: Which card?","choices":null,"to":[],"agent":"billing"}','be8a1bbaee025d5501a33340bd5d4e54');
CREATE TABLE restored_runs (
    run TEXT PRIMARY KEY
) WITHOUT ROWID;
CREATE TABLE run_keys (
    flow TEXT NOT NULL,
    key_digest TEXT NOT NULL,
    run TEXT NOT NULL,
    input_digest TEXT NOT NULL,
    PRIMARY KEY (flow, key_digest)
);
INSERT INTO "run_keys" VALUES('ended','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','6430a19efa084450','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('failed','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','c9c948af6a1b261c','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('asking','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','3edd9a663e740b2c','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('parent','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','89ebf1bd58c197ff','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('signalled','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','b2ba3c1435cf68d1','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('placed','a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e','18874f28c0ed1542','74234e98afe7498fb5daf1f36ac2d78acc339464f950703b8c019892f982b90b');
INSERT INTO "run_keys" VALUES('placed','16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4','170237109e66ee0b','74234e98afe7498fb5daf1f36ac2d78acc339464f950703b8c019892f982b90b');
CREATE TABLE run_terms (
    run TEXT NOT NULL,
    term TEXT NOT NULL,
    day BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (run, term)
) WITHOUT ROWID;
INSERT INTO "run_terms" VALUES('6430a19efa084450','K',20818,1798711442899);
INSERT INTO "run_terms" VALUES('c9c948af6a1b261c','K',20818,1798711442973);
INSERT INTO "run_terms" VALUES('3edd9a663e740b2c','K',20818,1798711443016);
INSERT INTO "run_terms" VALUES('89ebf1bd58c197ff','K',20818,1798711443092);
INSERT INTO "run_terms" VALUES('b2ba3c1435cf68d1','K',20818,1798711443152);
INSERT INTO "run_terms" VALUES('6430a19efa084450','T1',20818,1798711442899);
INSERT INTO "run_terms" VALUES('8fb500e7ea58eecb','T2',20818,1798711446999);
INSERT INTO "run_terms" VALUES('3edd9a663e740b2c','T3',20818,1798711443016);
INSERT INTO "run_terms" VALUES('487ef8359bc9044a','T3',20818,1798711443092);
INSERT INTO "run_terms" VALUES('89ebf1bd58c197ff','T3',20818,1798711443092);
INSERT INTO "run_terms" VALUES('8040e18b95e4a18c','T4',20818,1798711449154);
INSERT INTO "run_terms" VALUES('18874f28c0ed1542','first',20818,1798711472232);
INSERT INTO "run_terms" VALUES('170237109e66ee0b','second',20818,1798711472276);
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
INSERT INTO "runs" VALUES('6430a19efa084450','ended',1,NULL,'6430a19efa084450',1798711442899,1,'succeeded','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798711442959,NULL,0);
INSERT INTO "runs" VALUES('c9c948af6a1b261c','failed',1,NULL,'c9c948af6a1b261c',1798711442973,1,'failed','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798711442979,NULL,0);
INSERT INTO "runs" VALUES('3edd9a663e740b2c','asking',1,NULL,'3edd9a663e740b2c',1798711443016,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('89ebf1bd58c197ff','parent',1,NULL,'89ebf1bd58c197ff',1798711443092,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('487ef8359bc9044a','asking',1,'89ebf1bd58c197ff','89ebf1bd58c197ff',1798711443092,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('b2ba3c1435cf68d1','signalled',1,NULL,'b2ba3c1435cf68d1',1798711443152,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('ef748623389ca33d','crashed',1,NULL,'ef748623389ca33d',1798711446975,1,'running','{"inputTokens":30,"outputTokens":15,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('8fb500e7ea58eecb','compensating',1,NULL,'8fb500e7ea58eecb',1798711446999,1,'compensating','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('8040e18b95e4a18c','in-doubt',1,NULL,'8040e18b95e4a18c',1798711449154,1,'running','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('3276ff219cc8b064','chat',1,NULL,'3276ff219cc8b064',1798711467041,1,'succeeded','{"inputTokens":10,"outputTokens":5,"costUsd":null}',0,NULL,NULL,1798711467331,NULL,0);
INSERT INTO "runs" VALUES('8f7a704afe56de06','chat',1,NULL,'8f7a704afe56de06',1798711467347,1,'waiting','{"inputTokens":10,"outputTokens":5,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('5f15973e9cedb6fb','chat',1,NULL,'5f15973e9cedb6fb',1798711467502,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('9dfd03be55d76852','maf',1,NULL,'9dfd03be55d76852',1798711467532,1,'succeeded','{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}',0,NULL,NULL,1798711467792,NULL,0);
INSERT INTO "runs" VALUES('d18628fa5e67d9ad','maf',1,NULL,'d18628fa5e67d9ad',1798711467810,1,'waiting','{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('a7f0043a42188321','maf',1,NULL,'a7f0043a42188321',1798711468047,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('b4fb01c067c215d4','openai_agents',1,NULL,'b4fb01c067c215d4',1798711468065,1,'succeeded','{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}',0,NULL,NULL,1798711470628,NULL,0);
INSERT INTO "runs" VALUES('8c5ec7f3966db4db','openai_agents',1,NULL,'8c5ec7f3966db4db',1798711470643,1,'waiting','{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('d0cea7493c08562a','openai_agents',1,NULL,'d0cea7493c08562a',1798711470898,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('e33da834e8d80118','pydantic_ai',1,NULL,'e33da834e8d80118',1798711470921,1,'succeeded','{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}',0,NULL,NULL,1798711471573,NULL,0);
INSERT INTO "runs" VALUES('1ba619406e1fe96e','pydantic_ai',1,NULL,'1ba619406e1fe96e',1798711471602,1,'waiting','{"inputTokens":10,"outputTokens":5,"costUsd":1.25e-05}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('6d5f17b77721fedf','pydantic_ai',1,NULL,'6d5f17b77721fedf',1798711472037,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('aaa3033804aa9226','filed',1,NULL,'aaa3033804aa9226',1798711472195,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('18874f28c0ed1542','placed',1,NULL,'18874f28c0ed1542',1798711472232,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('170237109e66ee0b','placed',1,NULL,'170237109e66ee0b',1798711472276,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('933596c3c889efe6','voted',1,NULL,'933596c3c889efe6',1798711472323,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('e24127b89388e78a','held',1,NULL,'e24127b89388e78a',1798711472443,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('2d4e56de1a4154ad','delegated',1,NULL,'2d4e56de1a4154ad',1798711472740,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,1798711563109,1798711563109,NULL,NULL,0);
INSERT INTO "runs" VALUES('3b9de0ed9919aa20','limited',1,NULL,'3b9de0ed9919aa20',1798711475765,1,'running','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('8d014e35530d30ad','limited',1,NULL,'8d014e35530d30ad',1798711475803,1,'running','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
CREATE TABLE seen_posts (
    id TEXT PRIMARY KEY
) WITHOUT ROWID;
INSERT INTO "seen_posts" VALUES('7c01a1390696c187bfea5568');
INSERT INTO "seen_posts" VALUES('9f255af19ec0abc2a471cdb9');
CREATE TABLE spend (
    run TEXT NOT NULL,
    day BIGINT NOT NULL,
    model TEXT NOT NULL,
    flow TEXT NOT NULL,
    calls BIGINT NOT NULL,
    unpriced_calls BIGINT NOT NULL,
    nano_usd BIGINT NOT NULL,
    input_tokens BIGINT NOT NULL,
    output_tokens BIGINT NOT NULL,
    cached_tokens BIGINT NOT NULL,
    cache_write_tokens BIGINT NOT NULL,
    reasoning_tokens BIGINT NOT NULL,
    PRIMARY KEY (day, run, model, flow)
) WITHOUT ROWID;
INSERT INTO "spend" VALUES('1ba619406e1fe96e',20818,'gpt-5-mini','pydantic_ai',1,0,12500,10,5,0,0,0);
INSERT INTO "spend" VALUES('3276ff219cc8b064',20818,'test-model','chat',1,1,0,10,5,0,0,0);
INSERT INTO "spend" VALUES('8c5ec7f3966db4db',20818,'gpt-5-mini','openai_agents',1,0,12500,10,5,0,0,0);
INSERT INTO "spend" VALUES('8f7a704afe56de06',20818,'test-model','chat',1,1,0,10,5,0,0,0);
INSERT INTO "spend" VALUES('9dfd03be55d76852',20818,'gpt-5-mini','maf',1,0,12500,10,5,0,0,0);
INSERT INTO "spend" VALUES('b4fb01c067c215d4',20818,'gpt-5-mini','openai_agents',1,0,12500,10,5,0,0,0);
INSERT INTO "spend" VALUES('d18628fa5e67d9ad',20818,'gpt-5-mini','maf',1,0,12500,10,5,0,0,0);
INSERT INTO "spend" VALUES('e33da834e8d80118',20818,'gpt-5-mini','pydantic_ai',1,0,12500,10,5,0,0,0);
INSERT INTO "spend" VALUES('ef748623389ca33d',20818,'test-model','crashed',3,3,0,30,15,0,0,0);
CREATE TABLE sso_sessions (
    digest TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    person TEXT NOT NULL,
    member_of TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE TABLE store (
    -- Random. Idempotency keys are made from it.
    id TEXT PRIMARY KEY,
    -- How many of its releases date from format 1. With none, `first_contracts` stays empty.
    old_releases BIGINT NOT NULL DEFAULT 0,
    -- How often it has been marked as put back from a backup.
    restorations BIGINT NOT NULL DEFAULT 0,
    -- The store that `db copy` moved it to. While this is set, it takes no writes.
    sealed_for TEXT
) WITHOUT ROWID;
INSERT INTO "store" VALUES('c731eefc084e114d0c427047103f067d',0,0,NULL);
CREATE TABLE subscriptions (
    type TEXT NOT NULL,
    sink TEXT NOT NULL,
    sender TEXT NOT NULL,
    -- When that process last said that it sends to the sink, and until when it counts as running.
    seen_at BIGINT NOT NULL,
    held_until BIGINT NOT NULL,
    PRIMARY KEY (type, sink, sender)
) WITHOUT ROWID;
CREATE TABLE tenuto_migrations (version BIGINT PRIMARY KEY, at BIGINT NOT NULL);
INSERT INTO "tenuto_migrations" VALUES(1,1798711442797);
INSERT INTO "tenuto_migrations" VALUES(2,1798711442797);
CREATE TABLE thread_entries (
    thread TEXT NOT NULL,
    conversation TEXT NOT NULL,
    position BIGINT NOT NULL,
    said TEXT NOT NULL,
    -- For a handoff: the agent that held the conversation in the end.
    holder TEXT,
    -- Set if this run made a summary. That covers all entries up to the position `through`.
    summary TEXT,
    through BIGINT,
    PRIMARY KEY (thread, conversation, position),
    CHECK ((summary IS NULL) = (through IS NULL))
);
INSERT INTO "thread_entries" VALUES('chat','chat/main',1,'[{"role":"user","text":"Hello"},{"role":"assistant","agent":"desk","text":"Hello"}]',NULL,NULL,NULL);
INSERT INTO "thread_entries" VALUES('maf','maf/main',1,'[{"role":"user","text":"Hello"},{"role":"assistant","agent":"maf","text":"Hello"}]',NULL,NULL,NULL);
INSERT INTO "thread_entries" VALUES('openai_agents','openai_agents/main',1,'[{"role":"user","text":"Hello"},{"role":"assistant","agent":"openai_agents","text":"Hello"}]',NULL,NULL,NULL);
INSERT INTO "thread_entries" VALUES('pydantic_ai','pydantic_ai/main',1,'[{"role":"user","text":"Hello"},{"role":"assistant","agent":"pydantic_ai","text":"Hello"}]',NULL,NULL,NULL);
CREATE TABLE thread_runs (
    run TEXT PRIMARY KEY,
    thread TEXT NOT NULL,
    position BIGINT NOT NULL,
    ended BIGINT NOT NULL,
    UNIQUE (thread, position)
) WITHOUT ROWID;
INSERT INTO "thread_runs" VALUES('8f7a704afe56de06','chat',2,0);
INSERT INTO "thread_runs" VALUES('5f15973e9cedb6fb','chat',3,0);
INSERT INTO "thread_runs" VALUES('3276ff219cc8b064','chat',1,1);
INSERT INTO "thread_runs" VALUES('d18628fa5e67d9ad','maf',2,0);
INSERT INTO "thread_runs" VALUES('a7f0043a42188321','maf',3,0);
INSERT INTO "thread_runs" VALUES('9dfd03be55d76852','maf',1,1);
INSERT INTO "thread_runs" VALUES('8c5ec7f3966db4db','openai_agents',2,0);
INSERT INTO "thread_runs" VALUES('d0cea7493c08562a','openai_agents',3,0);
INSERT INTO "thread_runs" VALUES('b4fb01c067c215d4','openai_agents',1,1);
INSERT INTO "thread_runs" VALUES('1ba619406e1fe96e','pydantic_ai',2,0);
INSERT INTO "thread_runs" VALUES('6d5f17b77721fedf','pydantic_ai',3,0);
INSERT INTO "thread_runs" VALUES('e33da834e8d80118','pydantic_ai',1,1);
CREATE TABLE threads (
    id TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    -- When one of its runs last arrived or ended.
    updated_at BIGINT NOT NULL,
    -- Its newest run.
    position BIGINT NOT NULL,
    run TEXT NOT NULL,
    flow TEXT NOT NULL,
    -- How many of its runs were erased, and 1 while the whole thread is being erased.
    erasures BIGINT NOT NULL DEFAULT 0,
    erasing BIGINT NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO "threads" VALUES('chat',1798711467041,1798711467502,3,'5f15973e9cedb6fb','chat',0,0);
INSERT INTO "threads" VALUES('maf',1798711467532,1798711468047,3,'a7f0043a42188321','maf',0,0);
INSERT INTO "threads" VALUES('openai_agents',1798711468065,1798711470898,3,'d0cea7493c08562a','openai_agents',0,0);
INSERT INTO "threads" VALUES('pydantic_ai',1798711470921,1798711472037,3,'6d5f17b77721fedf','pydantic_ai',0,0);
CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    member_of TEXT NOT NULL,
    created_at BIGINT NOT NULL
, role TEXT NOT NULL DEFAULT 'approver'
    CHECK (role IN ('approver', 'viewer', 'operator', 'admin')), person TEXT, flows TEXT, expires_at BIGINT);
INSERT INTO "tokens" VALUES('reader','786836c30296802bcc16d3ca34954da01019efb995f1b63a9d5e4a62ec9a434a','[]',1798711443180,'viewer','reader',NULL,NULL);
CREATE TABLE tool_names (
    name TEXT NOT NULL,
    other TEXT NOT NULL,
    PRIMARY KEY (name, other)
) WITHOUT ROWID;
CREATE TABLE triggers (
    flow TEXT NOT NULL,
    name TEXT NOT NULL,
    release TEXT,
    hook TEXT,
    cron TEXT,
    timezone TEXT,
    every_ms BIGINT,
    seen_to BIGINT NOT NULL,
    wake_at BIGINT,
    behind TEXT,
    serial BIGINT NOT NULL,
    restored BIGINT NOT NULL,
    paused_at BIGINT,
    person TEXT,
    reason TEXT,
    PRIMARY KEY (flow, name),
    CHECK (cron IS NULL OR every_ms IS NULL)
) WITHOUT ROWID;
INSERT INTO "triggers" VALUES('echo','on','e721aa7fad972ae224ee2651791d4aeed79214b66050843af81a7949cdfa3de9','github',NULL,NULL,NULL,1798711472547,NULL,NULL,0,0,1798711472648,'omar',NULL);
INSERT INTO "triggers" VALUES('order','paid','4cf8c663e3f1145684f41f37602d1913f7db613b5290d121176651468843c42f','stripe',NULL,NULL,NULL,1798711472526,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "triggers" VALUES('scheduled','new-year','9a5b58cc3f141114a802789147a40dd3ef3ec93094854e528bbd31588bc8e95e',NULL,'@yearly','UTC',NULL,1798711472495,0,NULL,2,0,NULL,NULL,NULL);
CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    queues TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "workers" VALUES('vm-5155-cf922e','["default"]',0);
INSERT INTO "workers" VALUES('vm-6782-87219f','[]',0);
CREATE INDEX events_by_artifact ON events (artifact) WHERE artifact IS NOT NULL;
CREATE INDEX calls_by_step ON calls (run, scope, seq);
CREATE UNIQUE INDEX calls_in_force ON calls (run, scope, agent, nth, position) WHERE superseded = 0;
CREATE INDEX runs_by_age ON runs (created_at, id);
CREATE INDEX runs_by_status ON runs (status, created_at, id);
CREATE INDEX runs_by_flow_and_status ON runs (flow, status, created_at, id);
CREATE INDEX runs_by_flow ON runs (flow, created_at, id);
CREATE INDEX runs_by_root ON runs (root) WHERE parent IS NOT NULL;
CREATE INDEX runs_by_origin ON runs (fork_of) WHERE fork_of IS NOT NULL;
CREATE INDEX runs_in_outage ON runs (outage) WHERE outage = 1;
CREATE INDEX runs_by_timer ON runs (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX jobs_leased ON jobs (worker, token) WHERE worker IS NOT NULL;
CREATE INDEX requests_by_age ON requests (at, id);
CREATE INDEX requests_by_run ON requests (run);
CREATE INDEX requests_by_root ON requests (root);
CREATE INDEX requests_by_effect ON requests (effect) WHERE effect IS NOT NULL;
CREATE INDEX outbox_due ON outbox (sink, due_at, run, seq) WHERE due_at IS NOT NULL;
CREATE INDEX jobs_queued ON jobs (queue, flow, since) WHERE worker IS NULL AND aside IS NULL;
CREATE INDEX jobs_aside ON jobs (queue, since) WHERE aside IS NOT NULL;
CREATE INDEX intents_by_tool ON intents (tool, id);
CREATE INDEX thread_runs_by_end ON thread_runs (thread, ended, position);
CREATE INDEX threads_by_age ON threads (updated_at, run);
CREATE INDEX thread_entries_by_run ON thread_entries (thread, position);
CREATE INDEX file_holders_by_file ON file_holders (digest);
CREATE INDEX file_holders_by_root ON file_holders (root);
CREATE INDEX intents_by_run ON intents (run);
CREATE INDEX audit_by_run ON audit (run) WHERE run IS NOT NULL;
CREATE INDEX run_terms_by_day ON run_terms (day, term, created_at, run);
CREATE INDEX spend_by_run ON spend (run);
CREATE INDEX sso_sessions_by_person ON sso_sessions (person, created_at);
CREATE INDEX sso_sessions_by_end ON sso_sessions (expires_at);
CREATE INDEX requests_by_audience ON requests (audience, at, id);
CREATE INDEX posts_by_age ON posts (at, id);
CREATE INDEX post_outcomes_by_run ON post_outcomes (run) WHERE run IS NOT NULL;
CREATE INDEX post_outcomes_by_key ON post_outcomes (key_digest) WHERE key_digest IS NOT NULL;
CREATE INDEX post_outcomes_open ON post_outcomes (post) WHERE status IN ('failed', 'paused', 'early');
CREATE INDEX places_by_arrival ON places (line, arrival);
CREATE INDEX places_queued ON places (line, turn, run) WHERE status = 'queued';
CREATE INDEX places_taken ON places (line, turn) WHERE status = 'placed';
CREATE INDEX gates_busy ON gates (mark) WHERE mark > 0;
CREATE TRIGGER events_bar_format_1 BEFORE INSERT ON events WHEN 0
    BEGIN SELECT "this Tenuto is older than the store's format; upgrade Tenuto"(); END;
CREATE TRIGGER workers_bar_format_1 BEFORE INSERT ON workers WHEN 0
    BEGIN SELECT "this Tenuto is older than the store's format; upgrade Tenuto"(); END;
COMMIT;
