BEGIN TRANSACTION;
CREATE TABLE artifacts (
    digest TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "artifacts" VALUES('f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b','"\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000\u00e9\u0000"');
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
INSERT INTO "calls" VALUES('3617360234ac89e7',2,7,'ann',1,0,0,'{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":1,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO "calls" VALUES('3617360234ac89e7',2,11,'bob',1,0,0,'{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":2,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO "calls" VALUES('3617360234ac89e7',2,13,'cy',1,0,0,'{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":3,"endsTurn":false,"objection":null,"try":1}');
CREATE TABLE checkpoints (
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    header TEXT NOT NULL,
    signature TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (run, step)
);
INSERT INTO "checkpoints" VALUES('3617360234ac89e7','main','{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}','198caab3e56d3355aa8dc1e00dd2f63f693512b45296f14f158b011d9356e209',X'7801ED5A6973DA5816FD2B537C1D93D28200B9AA3FB058026CC9B10009692A45694582A76540024397FFFB9CF704D87127DDE9A9592B4E95933CE92D777BF79E7BE45F1BC5365F6DC3DDAE71FB6BA3ACB619FE23DC3488BB2B9765F85C366E1B5EEEFD25D9FD25C8B3B071D388DD2C0883651E458DDBC825BBF0A6F1F72ADC95494E9772370D37DB1DC26D189C5FBFDC340EF9761391FC408FB8FC7F99B96988CDA721566765E212ECBDDABA45BCDC25ABCC8528E132767731E67483161FB4A5288A5C8FEB7622B9DDE15A3CD7F5DA61C075F890F73C3E6C7765CC91BB61A7CBB73B52A71576DB9CDC8E3C51C2CE7E1CFA9B224FB2729940B2061FF96E4B963BCD48ECF8CD9620494D37928266C48B5D3F12A2760B0ADCC038E13EC9ABDDF2DDFAAC22E4A65126291477D3021B0A9CD06EF2425390668270CB776E45F1932CCA524BF82BC7DD721C36C3E49DBB0A99A50BBE71FBB75F1BCB6591F81B027B2EB1C7AA6799E593DFABFF0CB4FB54C91C4BE2168273B42D9E04827C748F52C4FE159C9D2706A707221F034BAA9CC524B205B90A54B3154CA6DA900FF67E5AA69E2A8B33CB3CF902F672A6333248FB6424CCEFC7873B475538DB99FEE839B1239855A0C82454CD75B030F67E31D594792DA3B188892D9A9C274EA6CE423F7882747A77DE83F33A2772ADE97CDD9B1C349C3FBCE8294E882FF6F75EA613323E58B615102F3322279BC49E658AD87B0B7DB970D127BE8475E7B3E729F453E5CA17ACF9467A2A568E219341A20D541EFBE954EE135184B9DB6B6B7DEEF2ECEBB9FDD164EFA916642231D614BE68C45E46658CD7D085A37EF0252320EAEA71DD0B86976764F238BFB7D579E43CE5EB9EC16483EC77173F0C04A5F25299B31746416D42EEDA9A62291B47259C6BC9956D3D473ECEF655F318A8047A41F6F1E11EFA1E2177E459F2C6718C477770AF0D84C9DE4EFA857FEC6FB017B5D1235D8BB3D6F8D92C04230E54753ECB0FC3603129E859839427382B5E8886E4433FBC1B61EF733C18D0A5207E86F3890C3D0D42D70C71B69FCA47EC47025529BCD1235DA7070B66CBC8514DCEB6C80EB2525BACA1C36E21900D5DDB5725F88A9D33B117932C40DCC2874CEF8165B66CC13C40CFBD57606D7F5278A98338E521379EA50AF6912B6F94CE13FBA0FAF06B603D736C5F8BC0073CDBA72F3885A79A2C8620D7E720A5FA435E51A7F147AEB2A4A4F24726F51B95738F983DE0A7964525258DAFCBDC81AAEF3D8B8FBDF4FC3E83BF2C93AE89BC05D3DFF02CA505F9F860D4E7710F7688892C50136A1B95C64B30429C511B080AE4813E195B77EF0BFAD1B14CC467BC0F26546FF380B51B17EB2173ECA426179AF2DA851F5D91AD716D4BDF226E44E8B9411C6CBE338F9EBBF170EFD8B999CEC137479FDAB647704F097287BE776ABF4F2053E958D0E73C7F803BEC09CF11EC5ED2185BF7CA13F2884073C9EB33E76CB729D3D355E5138D357A5E2FAD7D3EB41CDE4B7516CF382FF6D4239D3B45BC10C455E165CC5E4767A1F0C80D4CD681AA1C58ECA6F55E436A7FDC7B7ADF3D95542E7C1658931832C5F0410EBF5E64CA87F5FDA863D8940B07F96EAC6A4767DD4FB4594CB499BEB6D7C6465B2B89A68E456DFD74D0522579B494449FF58EB8C39B88E69D8581F390B378F97CC63DEEBB9E78C2FDDC17CDC4B60F0F3406EBDC728DB7F1252FD11C063DEF6DC41CEE377114EC43FDDBE353F8B680BF23AC8F7DC434B993F2874CC0FE4E1420CE83FA8E3C2DDEE43CE4F9FA2ED47B9CE79991AF2A471F3140C6249F2077AFFBC52517A73EF5DD82E6FA1D6A80137B23B3BE4B05CB230ACEDFD98BF49C9FCA0DECBFF65372BE8353AD476B05EC4DEF09628CC660695FF267D63F7A22722DEE82833B50E7B809ECCDF6BE0B46E4801CAFF51177D8B37224E3841C889CC6135A635CB57AFF8E430DE0BEF52EB0E22D6CB3B7D30275643A0F16B07BEB30AD6B1AA9024BA9E34B34F62EEA108DBF3B456679F39C5B23760769AC6766B2EE2B297207F2098D2B073AE817BB046410E74A72AE83EACA81CC3CEC4BE3C25B38463E7A7D17BB83493EE624667777E0B03CDCE382FD4361E4F7F0E9FD1C3F1BFC60CE03F531C60F183F60AC61AC61AC61ACB548AE63AC63AC63ACE3FD23C68F183F62FC88F1678C3F63FC19E3CF183F61FC84F113C64F181B181B181B181B184F319E623CC5788AF10CE319C6338C679CC4DBA992CFF16C8E67346E709FBED2DBED17B9CAC34FFDD6B966C6F9D85A25EE40879EF0B1BA4A67E92AA177D04B5B2B77A1AD1CD459E48AFF0FDDC787813F1CCC5D45D5C6C3CDB3A6CE4FF67A8E3A323F6AC3A793B39E4BBA60AEF5E1DD514B91232C9368A77853E7072337C787A10D6C45463A6CB95A380BC4558F9C903F8FA863ACFEB8BDA3863C1AFB69405013E8DD80ED94BC373E3C5C719759D7DE0D30CB60A4A3764A1BD446DC676B3E07861A6606F09D8E5A4463D520E1A8AE41435147EE9DAC1D53460E522A5AAB582DEB97B8EF24438E893D45BEE655BCAF9C548E900790D7909B700F1E56BFFC02ECB95C96C72264281310142838DA027F5330FE697981E4BB4FCB6D9565E176E9E719C5FEB7D619B86B35726DBC7C019A07E22D81DC015E2F0BE9B2E5E6E06E5714DB62CA120D454EF680B5BF3325AFCADF9D103E877E55E6DBE5F5C0242BAAB209E1F6E176E7D28EA33EAEE0A838BE0B900E54FDE5A611019E5325DECCFB26D8969FC657B0AD5C40E87BB04D931C921F00848EE479A2C9FF1DE83BA288523076C70A1E1CCAC0041CC9800F039E0300CFDAB9D4316F416A7F540707058F2C39227068D0791450BC8208D3B68C8D5B8348EAF403001AE49A20290274D0A2D02B5008261982A5AC819C940F01040DA15B7D004556A83F80E2CF051401C4E89DA8EF6C0DF4A5FC8E15C271F5074991A6CBDDED35F1DD7CAB57FF7CD0FE95E903FD927E72818F71FD395CD9F1B99FAF02F45F1497A0A68C9EEA1EBF428FFF552F7FC562235A3F68DF4A6BB684DEB0C64D75DD306347350A965668AF25BEC777485DE817692D5B087CDD37A4B4DF7D5FFF69CDA26B0D6035867B51CF8C98F504A88D2EEB25607ACB286CB3EED7597F22BCF6DE1437235D610FC65BB01E17B8F9D28B02A71AB16B3DB37E6A082C58F76AC6DB7E74640BCA0EA990D5DC2BEE042E1C58CAD1114D9CCF7A76C84F7B21F42223DA83B7596F82DA99E2ECF28C1D694A45FFF92C91710ACC4A79087357637913F632CB730F095CFF7CED1987A243F5A7BD337A22D461D68B50FC8FFE94F63C75DF3CA2FDD66B1F1AA3AF0467729D4BF9051EBDA854D7F65E81948E9E196BE003A6FF1DFAD210F2A10FA2FD2BFA23B3724423673605F6860EFC59BE18F25C79864146B1BE8932A4A37F6229D004CF50810FA81C5E864D1D82B8016F04EE4628D9596AAAAC5D01718392E6A801ED69BE398F627E6041BEB69103FD0DF8EE9EDA76823256000B5DF904E023DA4B839FB8CC279C27C8C0E657AEE081E26FF4F1E01CAECFD48BDD989E69BC07BE27145F81373AFB9C07C697EA5E1BFC05E521E8DCBBCCA47D2CF099C4EC051B3C072893B5AC71EC8F68EC3AE7BD9E29BF73A2B1B2109EC147540C37D1DECF5E981CFADDAB4C8CAF42BFC4EE48CD2BD53CD6A02769B33ED18431AFABC090EB1EA70936FF380B887D7A7AD6D6938D36548833D35A909FA520C43AE59478C44D74390777FE156F26AD3FC26DEF5214704F0DED76406B35366AD02920162F4F00DEEA7735091A896DC1F7BB42B3DD1283664B72E5A6DBF6C2661874C388EFE06FB18D34B90BB7FBC40F976FD7D604E81B64B64CC334DF1E29107BE53901BAB639A11254D8045B3160999580897875168EB1CC20536BB259CD3F619E1B0409C5772E59829F2EC26D9930DEF4E5856AF9BD97D8A4D6F72C41E30569FB2C800B9B40DCACFC2129DC2C7B43797FF740264D55C600A9673A1B50F44AF4D64696792E143DA9158602D7122349EE847E8B178480E3C350EC5296F97BFBC3261910F0D26547C08A100B3AFD46CB2F2F2F785A84599064AB651D045BCAABEFA8A52920BFBC032E2FC0D387BB25DD96360235607E7DCF562DF36D007F014BD3B5A0AA3FD0F507BAFEA0613F68D8B7342CCAF007BAFE40D71FE8FA035DFF04E8FA672700F0516CFCE603C00701401BCD0F02E0D2D0FF4404003E78FE9600E8AFB5D43ED8EBBB9633BB3BD9C2987386E3671B1FA4F5D398D38693D85E13FCCC0F1A3E1C520EF2BB04402A27EC83D37F800068FBB2CC7B02D7945B42B7D972FD56D30B3B51B3C3897CC8C9DDAE2774D09F7E1000DF631CFE4708807F96E6F8FA37FBBE4743D4A4CBD73407FF9EE6F08508BF47D10D79D1F75A81C07B9CD7115A9CE07AB2EB499CF067680E88F55FA039841FA039BEFC698E4D08F996DC0AA4A61084F845C3B0C335BB9CEF35E5A013796DA90BABF93F74C5FE7D14CFDB9DCFB4D132C9A27C19EE41109D19A4A40CB7EC932BBEAB5694361229CF55BA815BBA35C7443FB632DAB1C17FE21A2F2FFF0081716EAE');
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
INSERT INTO "events" VALUES('0e3c413b8e11c817',1,1,'RunCreated',1798237052168,NULL,'{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('0e3c413b8e11c817',2,1,'StepReady',1798237052168,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('0e3c413b8e11c817',3,1,'AttemptStarted',1798237052168,'boom','{"attempt":1,"worker":"vm-9454-bcac8a","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('0e3c413b8e11c817',4,1,'ToolCallCompleted',1798237052170,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('0e3c413b8e11c817',5,1,'StepFailed',1798237052170,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('0e3c413b8e11c817',6,1,'RunStopping',1798237052170,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('0e3c413b8e11c817',7,1,'RunFailed',1798237052170,NULL,'{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',1,1,'RunCreated',1798237052157,NULL,'{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',2,1,'StepReady',1798237052157,'pay','{"kind":"tool","input":{"ticket":"T1"}}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',3,1,'AttemptStarted',1798237052157,'pay','{"attempt":1,"worker":"vm-9454-bcac8a","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',4,1,'EffectStarted',1798237052161,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"4e9dc6175362bcc852c373da596f3b87"}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',5,1,'EffectSettled',1798237052163,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',6,1,'ToolCallCompleted',1798237052164,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',7,1,'StepSucceeded',1798237052164,'pay','{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',8,1,'StepReady',1798237052164,'echo','{"kind":"value","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',9,1,'StepSucceeded',1798237052164,'echo','{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('26f4ad0ba7aff83d',10,1,'RunSucceeded',1798237052164,NULL,'{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('3390241283c86020',1,1,'RunCreated',1798237053390,NULL,'{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',2,1,'StepReady',1798237053390,'pay','{"kind":"tool","input":{"ticket":"T2"}}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',3,1,'AttemptStarted',1798237053568,'pay','{"attempt":1,"worker":"vm-9484-9174a7","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',4,1,'EffectStarted',1798237053617,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"6fb9597d0ae5ad4a202a5052d24acbaf"}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',5,1,'EffectSettled',1798237053626,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',6,1,'ToolCallCompleted',1798237053629,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',7,1,'StepSucceeded',1798237053629,'pay','{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',8,1,'StepReady',1798237053629,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',9,1,'AttemptStarted',1798237053629,'boom','{"attempt":1,"worker":"vm-9484-9174a7","token":9}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',10,1,'ToolCallCompleted',1798237053633,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',11,1,'StepFailed',1798237053633,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',12,1,'RunStopping',1798237053633,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',13,1,'StepReady',1798237053633,'pay:compensate','{"kind":"tool","input":{"text":"refund"}}',NULL,NULL);
INSERT INTO "events" VALUES('3390241283c86020',14,1,'AttemptStarted',1798237053633,'pay:compensate','{"attempt":1,"worker":"vm-9484-9174a7","token":14}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',1,1,'RunCreated',1798237053387,NULL,'{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',2,1,'StepReady',1798237053387,'main','{"kind":"orchestration","input":"Go."}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',3,1,'AttemptStarted',1798237053568,'main','{"attempt":1,"worker":"vm-9484-9174a7","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',4,1,'TurnStarted',1798237053723,'main','{"agent":"ann","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',5,1,'TextDelta',1798237053918,'main','{"agent":"ann","turn":1,"text":"ann is done"}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',6,1,'TurnCompleted',1798237053918,'main','{"agent":"ann","turn":1,"text":"ann is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',7,1,'ModelCallCompleted',1798237053918,'main','{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',8,1,'TurnStarted',1798237053927,'main','{"agent":"bob","turn":2}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',9,1,'TextDelta',1798237053936,'main','{"agent":"bob","turn":2,"text":"bob is done"}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',10,1,'TurnCompleted',1798237053936,'main','{"agent":"bob","turn":2,"text":"bob is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',11,1,'ModelCallCompleted',1798237053936,'main','{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',12,1,'TurnStarted',1798237053943,'main','{"agent":"cy","turn":3}',NULL,NULL);
INSERT INTO "events" VALUES('3617360234ac89e7',13,1,'ModelCallCompleted',1798237053954,'main','{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('4a30d70c285f5871',1,1,'RunCreated',1798237053963,NULL,'{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('4a30d70c285f5871',2,1,'StepReady',1798237053963,'pay','{"kind":"tool","input":{"ticket":"T4"}}',NULL,NULL);
INSERT INTO "events" VALUES('4a30d70c285f5871',3,1,'AttemptStarted',1798237053991,'pay','{"attempt":1,"worker":"vm-9484-9174a7","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('4a30d70c285f5871',4,1,'EffectStarted',1798237053994,'pay','{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"738647f9be3f76746f079ea05af5a493"}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',1,1,'RunCreated',1798237052196,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"8d0c3e14536324b2","step":"sub","root":"8d0c3e14536324b2"},"place":"8d0c3e14536324b2/sub"}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',2,1,'StepReady',1798237052196,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',3,1,'AttemptStarted',1798237052196,'pay','{"attempt":1,"worker":"vm-9454-bcac8a","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',4,1,'EffectReused',1798237052199,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"41feea648b92ba4f7e051aefe8fd1116","result":{"receipt":"T3/1"},"madeBy":{"run":"f50cc31c5c64eebe","step":"pay"},"adopted":false}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',5,1,'StepSucceeded',1798237052199,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',6,1,'StepReady',1798237052199,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('631d75af79bd77e8',7,1,'InputRequested',1798237052199,'ask','{"request":"631d75af79bd77e8-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
INSERT INTO "events" VALUES('8d0c3e14536324b2',1,1,'RunCreated',1798237052196,NULL,'{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('8d0c3e14536324b2',2,1,'StepReady',1798237052196,'sub','{"kind":"flow","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('8d0c3e14536324b2',3,1,'ChildRunStarted',1798237052196,'sub','{"run":"631d75af79bd77e8","flow":"asking"}',NULL,NULL);
INSERT INTO "events" VALUES('8d0c3e14536324b2',4,1,'ChildRunWaiting',1798237052199,'sub','{"run":"631d75af79bd77e8"}',NULL,NULL);
INSERT INTO "events" VALUES('9cee22d71520ddf9',1,1,'RunCreated',1798237052202,NULL,'{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('9cee22d71520ddf9',2,1,'StepReady',1798237052202,'wait','{"kind":"signal","input":"go"}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',1,1,'RunCreated',1798237052185,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('f50cc31c5c64eebe',2,1,'StepReady',1798237052185,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',3,1,'AttemptStarted',1798237052185,'pay','{"attempt":1,"worker":"vm-9454-bcac8a","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',4,1,'EffectStarted',1798237052187,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"41feea648b92ba4f7e051aefe8fd1116"}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',5,1,'EffectSettled',1798237052189,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',6,1,'ToolCallCompleted',1798237052190,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',7,1,'StepSucceeded',1798237052190,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',8,1,'StepReady',1798237052190,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('f50cc31c5c64eebe',9,1,'InputRequested',1798237052190,'ask','{"request":"f50cc31c5c64eebe-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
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
INSERT INTO "intents" VALUES('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1','f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8',1,1,'pay','{"ticket":"T1","amount":1}','4e9dc6175362bcc852c373da596f3b87','26f4ad0ba7aff83d','pay',3,'["26f4ad0ba7aff83d","26f4ad0ba7aff83d","pay"]','26f4ad0ba7aff83d/2','done','{"receipt":"T1/1"}',NULL);
INSERT INTO "intents" VALUES('b7cc163fa977f106268531989693918ffaea2fcc-1','b7cc163fa977f106268531989693918ffaea2fcc',1,1,'pay','{"ticket":"T3","amount":1}','41feea648b92ba4f7e051aefe8fd1116','f50cc31c5c64eebe','pay',3,'["f50cc31c5c64eebe","f50cc31c5c64eebe","pay"]','f50cc31c5c64eebe/2','done','{"receipt":"T3/1"}',NULL);
INSERT INTO "intents" VALUES('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1','8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf',1,1,'pay','{"ticket":"T2","amount":1}','6fb9597d0ae5ad4a202a5052d24acbaf','3390241283c86020','pay',3,'["3390241283c86020","3390241283c86020","pay"]','3390241283c86020/2','done','{"receipt":"T2/1"}',NULL);
INSERT INTO "intents" VALUES('c5fdb23fda8cd971905ad398d7975f64204c1f96-1','c5fdb23fda8cd971905ad398d7975f64204c1f96',1,1,'pay','{"ticket":"T4","amount":1}','738647f9be3f76746f079ea05af5a493','4a30d70c285f5871','pay',3,'["4a30d70c285f5871","4a30d70c285f5871","pay"]','4a30d70c285f5871/2','open',NULL,NULL);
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
INSERT INTO "jobs" VALUES('3390241283c86020','pay:compensate','3390241283c86020','default',1798237053633,'vm-9484-9174a7',14,0,0);
INSERT INTO "jobs" VALUES('3617360234ac89e7','main','3617360234ac89e7','default',1798237053387,'vm-9484-9174a7',3,0,0);
INSERT INTO "jobs" VALUES('4a30d70c285f5871','pay','4a30d70c285f5871','default',1798237053963,'vm-9484-9174a7',3,0,0);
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
CREATE TABLE releases (
    flow TEXT NOT NULL,
    number BIGINT NOT NULL,
    digest TEXT NOT NULL UNIQUE,
    document TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (flow, number)
);
INSERT INTO "releases" VALUES('ended',1,'08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb','{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}',1798237052157);
INSERT INTO "releases" VALUES('failed',1,'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463','{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}',1798237052168);
INSERT INTO "releases" VALUES('asking',1,'49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a','{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}',1798237052185);
INSERT INTO "releases" VALUES('parent',1,'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f','{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}',1798237052196);
INSERT INTO "releases" VALUES('signalled',1,'5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4','{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}',1798237052202);
INSERT INTO "releases" VALUES('crashed',1,'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8','{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}',1798237053387);
INSERT INTO "releases" VALUES('compensating',1,'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130','{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}',1798237053390);
INSERT INTO "releases" VALUES('in-doubt',1,'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf','{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}',1798237053963);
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
INSERT INTO "requests" VALUES('f50cc31c5c64eebe-9','f50cc31c5c64eebe',9,'f50cc31c5c64eebe','ask',1798237052190,NULL,'{"request":"f50cc31c5c64eebe-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO "requests" VALUES('631d75af79bd77e8-7','631d75af79bd77e8',7,'8d0c3e14536324b2','ask',1798237052199,NULL,'{"request":"631d75af79bd77e8-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
CREATE TABLE run_keys (
    flow TEXT NOT NULL,
    key_digest TEXT NOT NULL,
    run TEXT NOT NULL,
    input_digest TEXT NOT NULL,
    PRIMARY KEY (flow, key_digest)
);
INSERT INTO "run_keys" VALUES('ended','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','26f4ad0ba7aff83d','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('failed','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','0e3c413b8e11c817','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('asking','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','f50cc31c5c64eebe','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('parent','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','8d0c3e14536324b2','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('signalled','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','9cee22d71520ddf9','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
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
INSERT INTO "runs" VALUES('26f4ad0ba7aff83d','ended',1,NULL,'26f4ad0ba7aff83d',1798237052157,1,'succeeded','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798237052164,NULL,0);
INSERT INTO "runs" VALUES('0e3c413b8e11c817','failed',1,NULL,'0e3c413b8e11c817',1798237052168,1,'failed','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798237052170,NULL,0);
INSERT INTO "runs" VALUES('f50cc31c5c64eebe','asking',1,NULL,'f50cc31c5c64eebe',1798237052185,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('8d0c3e14536324b2','parent',1,NULL,'8d0c3e14536324b2',1798237052196,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('631d75af79bd77e8','asking',1,'8d0c3e14536324b2','8d0c3e14536324b2',1798237052196,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('9cee22d71520ddf9','signalled',1,NULL,'9cee22d71520ddf9',1798237052202,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('3617360234ac89e7','crashed',1,NULL,'3617360234ac89e7',1798237053387,1,'running','{"inputTokens":30,"outputTokens":15,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('3390241283c86020','compensating',1,NULL,'3390241283c86020',1798237053390,1,'compensating','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('4a30d70c285f5871','in-doubt',1,NULL,'4a30d70c285f5871',1798237053963,1,'running','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
CREATE TABLE tenuto_migrations (version BIGINT PRIMARY KEY, at BIGINT NOT NULL);
INSERT INTO "tenuto_migrations" VALUES(1,1798237052149);
CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL CHECK (role IN ('viewer', 'operator', 'admin')),
    member_of TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('reader','d30c758b8f3213887bcc347120bb504cbe346a8289d28416b09224c7eece513b','viewer','[]',1798237052205);
CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    queues TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "workers" VALUES('vm-9484-9174a7','["default"]',0);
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
CREATE INDEX jobs_queued ON jobs (queue, since) WHERE worker IS NULL;
CREATE INDEX jobs_leased ON jobs (worker, token) WHERE worker IS NOT NULL;
CREATE INDEX requests_by_age ON requests (at, id);
CREATE INDEX requests_by_run ON requests (run);
CREATE INDEX requests_by_root ON requests (root);
CREATE INDEX requests_by_effect ON requests (effect) WHERE effect IS NOT NULL;
CREATE INDEX outbox_due ON outbox (sink, due_at, run, seq) WHERE due_at IS NOT NULL;
COMMIT;
