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
INSERT INTO "calls" VALUES('672a64ba152bd2a8',2,7,'ann',1,0,0,'{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":1,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO "calls" VALUES('672a64ba152bd2a8',2,11,'bob',1,0,0,'{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":2,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO "calls" VALUES('672a64ba152bd2a8',2,13,'cy',1,0,0,'{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":3,"endsTurn":false,"objection":null,"try":1}');
CREATE TABLE checkpoints (
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    header TEXT NOT NULL,
    signature TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (run, step)
);
INSERT INTO "checkpoints" VALUES('672a64ba152bd2a8','main','{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}','7d7f63cb61c7bdd51ac3356e165afd72188f2f909d907e6c2d32a47c8ada882e',X'7801ED5A696FE25816FD2B23BE4E2879C18023F50796D840625318B0B14725E41503CFCB800D8156FEFB9CF70C2495AEAAEE1ECDAA4A4928F5ECB7DC7BDF5DCE3DF06B2DDF65AB5DB8DFD7EE7FAD15E52EC57F84BB1A71F7C5B2089F8BDA7DCDCBBCBFACF77F09B234ACDDD562370DC260994551ED3E72C93EBCABFDBD0CF7C53AA34BB9BB9A9BEE8FE12E0C2EAF5FEE6AC76CB78D4876A4475CFFBF4CDD24C4E6D310ABD362ED12ECBDDAB979BCDCAF57A90B51C265ECEE63CC69070D3E684A5114B91ED76E4572B3C53578AEED35C3806BF121EF797CD86CCB9823B7C3569B6FB6A456236C3739B91979A2849DFD38F4B779B64E8BE51A92D53CBE2DBB6DB95517DD28A837384EAC63A95897BC86D47225AFDD92232CCB77E1619D95FBE5BBF56949C85DAD582750DC4D726C287042B3CE0B75419A09FCBD20DC8BED4FCD36CF49C25F39EE9EE3B01926EFDD55C82C9DF3B5FBBFFD5A5B2EF3B5BF25B0E7127BAC3A96594CFC4EF5AFA73D264AEA5812B7109C936DF12410E4937B9222F65770F69E189C9F887C0A2CA97416A3C816E43250CD46309A6A7D3E38F8499178AA2CCE2CF3EC0BD8CB99CE482FE99281307F1C1E1F1C55E16C67FA47CF891DC12C034526A16A6E828571F0F3A9A6CC2B198D454C6CD1E43C71347516FAD113A4F3BBF39E9CD739916B4DE79BCEE8A8E1FCFE554F71447CB17BF0529D90E1D1B2AD8078A91139E928F62C53C4DE3BE8CB858B2EF125ACBB9C3D4FA09F2A97BE60CDB7D2245F39864C7A6BADA7F2D84FA7729F8922CCDD4E53EB72D7675FCFED0E46074FB5201389B126F74523F6522A63BC812E1CBD075F3202A2AEC69B4ED0BF3E23A3F1FCD156E79133C9361D83C906D91FAEF7D01394D24B64CE5E1839B50979686A8AA56C1D9570AE2597B6F51CF938DB57CD53A012E805D987C747E87B82DC9167C95BC731C66EEF51EB09A383BDEEE6FEA9BBC55ED44663BA16676DF0D92E04230E54753ECB8EFD6031CAE959BD8427382B5E8886E4433FBC1B60EF8B3F18D025277E8AF3890C3D0D42D7F471B69FC827EC470255C9BDC198AED38305B365E4A826675B640F59A92D36D061BF10C896AEEDAA12EE8A9D33B217A33480DFE20E99DE3DCB6CD88279849E072FC7DAEE28F712077ECA436E3C4B14EC2397DE2099AFEDA3EAE35E03EB9963FB5A0477C0B37DBA82937BAAC97C08727D0E12AA3FE41575EA7FE4264B424A7F60D27BA3721EE0B3477C2A59545250FFBACEEDA9FAC1B3F8D84B2EEF53DC9765D23591B760FA1B9EA534201F1F0CBA3CE2600F9F4803754D6DA3527F0906F0336A0341813CD02765EB1E7D413F399609FF8C0FC188EA6D1EB176EB623D648E9DC4E44253DEB8B84757646B5CDBD277F01B117A6EE107DBEFCCA3E76E3DC41D3B37D539DCCDC9A7B6ED10C42941EED00F4E75EF23C8543816F4B9CCEF21863DE13982DD0BEA639B4E71461E11682E797DE65CEC36657ABAAA7CA6BE46CFEB24D59DF72D87F7129DF933CE8B3DF544E74EE12F047E957B29B3D7C959283C720393B5A72A47E6BB49B5579FDA1F714FE3DD5349E9E2CE026B1443A6187790E15EAF3265FD2A3E2A1F36E5DC41BE1BAAB6A4F727C278A69DB4F350D2CF13FC2531ECB1D1D4C9B33373888EF8D004738D18DE4634EF2C0C9C879CC5CB97331E11EFFADA131EE7BE68AE6DFBF8447DB0CA2D377F1B5EF312CD61D0F3D186CF21BE89A3601F7ABF1D3EC1DDE6B8EF08EB631F3E4D1EA4EC2915B0BF1305F0F3A08A91C9E24DCE439EAF62A1DAE332CF8C7C5539F9F0013224D908B97BD3CDAFB938F1E9DD2D68AEDFA30638B13730AB58CA591E5170FEDE5E2497FC546C61FF8D9F904B0C4EB50EAD15B0378D13F818F5C1C2BEE6CFB47BF244E45AC4828318A872DC08F6667B3F040372448ED7BAF03BEC593A9271460E444EE309AD31AE5ABE7FC7A10670DF7A1758F10EB639D8498E3A329D070BD8BD719C56358D9481A554FE251A07177588FADF8322B3BC79C9AD118B41EAEBA9B9DE749504B903F984FA95031DF4AB5D02D28B33657DA983EACA81CC3CEC7B825F780BC7C806AFEF62B737CA869CC4ECEEF61C96873B5C7078CA8DEC1177FA38C7678B0FE63CD13BC6F809E3278C358C358C358CB506C9748C758C758C75BC1F633CC6788CF118E3CF187FC6F833C69F319E603CC17882F1046303630363036303E329C6538CA7184F319E613CC37886F18C93783B51B2399ECDF18CFA0DE2E92BBDDD6E9EA93CEEA9DBB8D4CC381B5AABB5DBD3A127EE585D25B364B5A631E8258D95BBD0560EEA2C72C5FF87EEC363CFEFF7E6AEA26AC37EA7A1CF8647E40462271341DF4C8EC8096BFBECC41A728733B305CD9A881A8C57E507233387C7BE0D6C45063A6CB95A380BF855879C913F4FA863ACFEB89D93863C1AFB49405013686CC0764AD6191E9F6EB8CBAC6AEF1698A537D0513BA52D6A23E2D99ACF81A1FAA9017CA7A316515F354838A86A505FD4917B471BC79491839492D62A56CBBA05E29DA4C831B1A7C8B7BC8AF7A593C811F200F21A7213E2E069F5CB2FC09ECB6571CA43863201418182A31DF03705E39F965748BEFFB4DC95691AEE967E9652EC7F6F5D80BB5621D7DACB17A07920DE02C81DE0F5BA902E5B6E8FEE6E45B12DA62CD15064E40058FB83295959FC7042F81CFA6591ED96B703D7695E1675087708777B97761CD5713947C5F15D8074A0EA2F77B508F09C2AF166DE37C1B63C19DEC0B67205A1EFC1364D72487E00103A92E79926FF77A0EF84224AC1D8032B78B850062670910CF830E0D903F0AC2E975ECC5B90DA1D54CE41C1234B8E701CEA741E0514AF20C2B42D63EB5620925EFA11000D728D9014013A6851E8E42804A314CE5254404ECAFA008286D02E3F80222BD41F40F1E7028A00623426AA98AD80BE943DB042382C7F2729D274B9BFBF25BEBB6FF5EA9F8FDABF327DA05FD2CF2EF031C29F43C80E2FFD7C19A0FFA2B804356530A97AFC123DFE57BDFC0D8B0D68FDA07D2BADD9127AC30A375575C3041E3672965668AF25BEC777485DE817692D5B087CD53724B4DF7D5FFF69CDA26B0D6035867B51CF8C98F504A88D2EEB25607ACBC86DB3EAD7597F22BCF6DE1437235D610FC65BB01E17B8F9DA8B02A71AB16B3DB37EAA0F2C58F56AC6DB7E74600BCA1EA990D5DC1BEE042EEC59CAC9114D9CCF7A76C84F7B21F42203DA8337596F82DA99E0ECE2821D694A45FFF92C916102CC4A7908735F617913F6328B4B0F095CFF7CEB19FBA243F5A7BD337A22D461D68B50FC8FFE94F63C55DF3CA0FDD66B1F1AA3AF0467729B4BF9051EBDA854D5F64E8E948E9E196B70074CFF07F4A521E4431F44FB57F44766E98846C66C0AEC0D1DF88B7C31E4B9F10CBD94627D13654847FFC452A0099EA1041F503ABC0C9B3A047E03DE08DC8D50B0B3D444D9B802FC0625CD5103DAD37C731EC5FCC0827C652307FA1BB8BB476ADB11CA580E2C74E313808F682F0D7EE23A9F709E20039BDFB882278ABFD1C78373B83D53AF76637A26F101F89E507C05DEE872E73C30BE54F5DAE02F280F41E73EA426ED6381CF24662FD8E0394099AC648D637F407DD7B9ECF54CF99D33F59585F00C3EA264B889F67EF6C2E4D0EFDE64627C15FA25162315AF54F158BDCE71DC9F9FB4BE2639D668AB6F6C4E53E7829D68823DEB26636B0EBCA96CF5F38334461CD314045FA79C120FBF89AEE720E65FF1E6BAF17BB8ED5D8A02EEA9A0DD1E68ADC246353A05C4E2F509C05BF5AE2241253F68B96224D67D3770EB0D916FD56590A9F5565BE23D516E36DB411369721FEE0E6B3F5CBE5D5B11A06F90D93209936C77A240EC95E704E8DA65844A5062136CC580655A0026E2D54538C632834CADC86635FB84796E10AC29BE73C912FC741EEE8A35E34D5F5EA896DF7B894D2A7D2F12D45E90B62F02B8B009C44D8B3F24859BA66F28EFEF1EC8A4298B1820F54267038ADE88DECAC85C5B1238510EBDA0D96C7061D3F39B2E17C961B3C9072D5E967FA02D6C9202012F5D7604AC08B1A0D36FB4FCF2F282A7799806EB74B5AC9C604779F53DB53405E4D777C0E53978FA70BFA4DBD246A002CCAFEFD9AA65B60B705FC0D2742DA8EA0F74FD81AE3F68D80F1AF62D0D8B32FC81AE3FD0F507BAFE40D73F01BAFED909007C29367CF305C00701401BCD0F02E0DAD0FF440400BEF0FC2D0180267F36E1F4CDF6AC6DB4D378E673F82B81B327F6B9BBD5400038B3606BCF7462E38BC31F120089BC665F38FD070800DE0F393192DCBACF8542BDE1859400E09A75FCCA8A1745816B706E80FEF48300F81EE3F03F4200FCB334C7D7BFECFB333407FF9EE688E446A3298B8228C8AD8620CA6E10FA5C809FE585ADC01543EFCFD01C10EBBF4073087F80E6F8F2A739364F0E83B029C8F5C86FB7EA0D2110EB5EE836F043434E0CC356D4F21B9432FAFD10FBF7513C6F77BED046CB751A65CBF00082E8C220AD8B70C7BE72C5F7AA25A58D44CA7315200E0BB7E298E897AD8C76ACF19FB8DACBCB3F0043756D39');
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
INSERT INTO "events" VALUES('0c64f72d83eec23e',1,1,'RunCreated',1798233752906,NULL,'{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('0c64f72d83eec23e',2,1,'StepReady',1798233752906,'wait','{"kind":"signal","input":"go"}',NULL,NULL);
INSERT INTO "events" VALUES('222e7801fbc66ba9',1,1,'RunCreated',1798233758746,NULL,'{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('222e7801fbc66ba9',2,1,'StepReady',1798233758746,'pay','{"kind":"tool","input":{"ticket":"T4"}}',NULL,NULL);
INSERT INTO "events" VALUES('222e7801fbc66ba9',3,1,'AttemptStarted',1798233758760,'pay','{"attempt":1,"worker":"vm-15399-497b38","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('222e7801fbc66ba9',4,1,'EffectStarted',1798233758771,'pay','{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"f486564e15e83cb0a4d5b9f8a2c9067b"}',NULL,NULL);
INSERT INTO "events" VALUES('25317455339ea8ff',1,1,'RunCreated',1798233752864,NULL,'{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('25317455339ea8ff',2,1,'StepReady',1798233752864,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('25317455339ea8ff',3,1,'AttemptStarted',1798233752864,'boom','{"attempt":1,"worker":"vm-15356-788219","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('25317455339ea8ff',4,1,'ToolCallCompleted',1798233752872,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('25317455339ea8ff',5,1,'StepFailed',1798233752872,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('25317455339ea8ff',6,1,'RunStopping',1798233752872,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('25317455339ea8ff',7,1,'RunFailed',1798233752872,NULL,'{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}',NULL,NULL);
INSERT INTO "events" VALUES('3a8c43d1c37fb9b0',1,1,'RunCreated',1798233752896,NULL,'{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('3a8c43d1c37fb9b0',2,1,'StepReady',1798233752896,'sub','{"kind":"flow","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('3a8c43d1c37fb9b0',3,1,'ChildRunStarted',1798233752896,'sub','{"run":"f95e9d2155282772","flow":"asking"}',NULL,NULL);
INSERT INTO "events" VALUES('3a8c43d1c37fb9b0',4,1,'ChildRunWaiting',1798233752901,'sub','{"run":"f95e9d2155282772"}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',1,1,'RunCreated',1798233752880,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('46adfbc00a2a9007',2,1,'StepReady',1798233752880,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',3,1,'AttemptStarted',1798233752880,'pay','{"attempt":1,"worker":"vm-15356-788219","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',4,1,'EffectStarted',1798233752885,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"1e31abe76a2658ad8adbf8dc780b7846"}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',5,1,'EffectSettled',1798233752888,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',6,1,'ToolCallCompleted',1798233752891,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',7,1,'StepSucceeded',1798233752891,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',8,1,'StepReady',1798233752891,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('46adfbc00a2a9007',9,1,'InputRequested',1798233752891,'ask','{"request":"46adfbc00a2a9007-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',1,1,'RunCreated',1798233757244,NULL,'{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',2,1,'StepReady',1798233757244,'main','{"kind":"orchestration","input":"Go."}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',3,1,'AttemptStarted',1798233757869,'main','{"attempt":1,"worker":"vm-15399-497b38","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',4,1,'TurnStarted',1798233758300,'main','{"agent":"ann","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',5,1,'TextDelta',1798233758646,'main','{"agent":"ann","turn":1,"text":"ann is done"}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',6,1,'TurnCompleted',1798233758646,'main','{"agent":"ann","turn":1,"text":"ann is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',7,1,'ModelCallCompleted',1798233758646,'main','{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',8,1,'TurnStarted',1798233758658,'main','{"agent":"bob","turn":2}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',9,1,'TextDelta',1798233758673,'main','{"agent":"bob","turn":2,"text":"bob is done"}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',10,1,'TurnCompleted',1798233758673,'main','{"agent":"bob","turn":2,"text":"bob is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',11,1,'ModelCallCompleted',1798233758673,'main','{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',12,1,'TurnStarted',1798233758691,'main','{"agent":"cy","turn":3}',NULL,NULL);
INSERT INTO "events" VALUES('672a64ba152bd2a8',13,1,'ModelCallCompleted',1798233758726,'main','{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',1,1,'RunCreated',1798233757267,NULL,'{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',2,1,'StepReady',1798233757267,'pay','{"kind":"tool","input":{"ticket":"T2"}}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',3,1,'AttemptStarted',1798233757869,'pay','{"attempt":1,"worker":"vm-15399-497b38","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',4,1,'EffectStarted',1798233757944,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"28095e5d76757fb57c1d1bebb58443e2"}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',5,1,'EffectSettled',1798233757958,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',6,1,'ToolCallCompleted',1798233757964,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',7,1,'StepSucceeded',1798233757964,'pay','{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',8,1,'StepReady',1798233757964,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',9,1,'AttemptStarted',1798233757964,'boom','{"attempt":1,"worker":"vm-15399-497b38","token":9}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',10,1,'ToolCallCompleted',1798233757977,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',11,1,'StepFailed',1798233757977,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',12,1,'RunStopping',1798233757977,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',13,1,'StepReady',1798233757977,'pay:compensate','{"kind":"tool","input":{"text":"refund"}}',NULL,NULL);
INSERT INTO "events" VALUES('c9d8a6b753967060',14,1,'AttemptStarted',1798233757977,'pay:compensate','{"attempt":1,"worker":"vm-15399-497b38","token":14}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',1,1,'RunCreated',1798233752766,NULL,'{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('d1ae0a68902c4743',2,1,'StepReady',1798233752766,'pay','{"kind":"tool","input":{"ticket":"T1"}}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',3,1,'AttemptStarted',1798233752766,'pay','{"attempt":1,"worker":"vm-15356-788219","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',4,1,'EffectStarted',1798233752825,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"a7873688a51112f2d004ab14398e8679"}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',5,1,'EffectSettled',1798233752853,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',6,1,'ToolCallCompleted',1798233752857,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',7,1,'StepSucceeded',1798233752857,'pay','{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',8,1,'StepReady',1798233752857,'echo','{"kind":"value","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('d1ae0a68902c4743',9,1,'StepSucceeded',1798233752857,'echo','{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('d1ae0a68902c4743',10,1,'RunSucceeded',1798233752857,NULL,'{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('f95e9d2155282772',1,1,'RunCreated',1798233752896,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"3a8c43d1c37fb9b0","step":"sub","root":"3a8c43d1c37fb9b0"},"place":"3a8c43d1c37fb9b0/sub"}',NULL,NULL);
INSERT INTO "events" VALUES('f95e9d2155282772',2,1,'StepReady',1798233752896,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('f95e9d2155282772',3,1,'AttemptStarted',1798233752896,'pay','{"attempt":1,"worker":"vm-15356-788219","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('f95e9d2155282772',4,1,'EffectReused',1798233752900,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"1e31abe76a2658ad8adbf8dc780b7846","result":{"receipt":"T3/1"},"madeBy":{"run":"46adfbc00a2a9007","step":"pay"},"adopted":false}',NULL,NULL);
INSERT INTO "events" VALUES('f95e9d2155282772',5,1,'StepSucceeded',1798233752901,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}',NULL,NULL);
INSERT INTO "events" VALUES('f95e9d2155282772',6,1,'StepReady',1798233752901,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('f95e9d2155282772',7,1,'InputRequested',1798233752901,'ask','{"request":"f95e9d2155282772-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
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
INSERT INTO "intents" VALUES('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1','f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8',1,1,'pay','{"ticket":"T1","amount":1}','a7873688a51112f2d004ab14398e8679','d1ae0a68902c4743','pay',3,'["d1ae0a68902c4743","d1ae0a68902c4743","pay"]','d1ae0a68902c4743/2','done','{"receipt":"T1/1"}',NULL);
INSERT INTO "intents" VALUES('b7cc163fa977f106268531989693918ffaea2fcc-1','b7cc163fa977f106268531989693918ffaea2fcc',1,1,'pay','{"ticket":"T3","amount":1}','1e31abe76a2658ad8adbf8dc780b7846','46adfbc00a2a9007','pay',3,'["46adfbc00a2a9007","46adfbc00a2a9007","pay"]','46adfbc00a2a9007/2','done','{"receipt":"T3/1"}',NULL);
INSERT INTO "intents" VALUES('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1','8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf',1,1,'pay','{"ticket":"T2","amount":1}','28095e5d76757fb57c1d1bebb58443e2','c9d8a6b753967060','pay',3,'["c9d8a6b753967060","c9d8a6b753967060","pay"]','c9d8a6b753967060/2','done','{"receipt":"T2/1"}',NULL);
INSERT INTO "intents" VALUES('c5fdb23fda8cd971905ad398d7975f64204c1f96-1','c5fdb23fda8cd971905ad398d7975f64204c1f96',1,1,'pay','{"ticket":"T4","amount":1}','f486564e15e83cb0a4d5b9f8a2c9067b','222e7801fbc66ba9','pay',3,'["222e7801fbc66ba9","222e7801fbc66ba9","pay"]','222e7801fbc66ba9/2','open',NULL,NULL);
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
INSERT INTO "jobs" VALUES('222e7801fbc66ba9','pay','222e7801fbc66ba9','default',1798233758746,'vm-15399-497b38',3,0,0);
INSERT INTO "jobs" VALUES('672a64ba152bd2a8','main','672a64ba152bd2a8','default',1798233757244,'vm-15399-497b38',3,0,0);
INSERT INTO "jobs" VALUES('c9d8a6b753967060','pay:compensate','c9d8a6b753967060','default',1798233757977,'vm-15399-497b38',14,0,0);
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
INSERT INTO "releases" VALUES('ended',1,'08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb','{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}',1798233752766);
INSERT INTO "releases" VALUES('failed',1,'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463','{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}',1798233752864);
INSERT INTO "releases" VALUES('asking',1,'49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a','{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}',1798233752880);
INSERT INTO "releases" VALUES('parent',1,'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f','{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}',1798233752896);
INSERT INTO "releases" VALUES('signalled',1,'5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4','{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}',1798233752906);
INSERT INTO "releases" VALUES('crashed',1,'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8','{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}',1798233757244);
INSERT INTO "releases" VALUES('compensating',1,'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130','{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}',1798233757267);
INSERT INTO "releases" VALUES('in-doubt',1,'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf','{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}',1798233758746);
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
INSERT INTO "requests" VALUES('46adfbc00a2a9007-9','46adfbc00a2a9007',9,'46adfbc00a2a9007','ask',1798233752891,NULL,'{"request":"46adfbc00a2a9007-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO "requests" VALUES('f95e9d2155282772-7','f95e9d2155282772',7,'3a8c43d1c37fb9b0','ask',1798233752901,NULL,'{"request":"f95e9d2155282772-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
CREATE TABLE run_keys (
    flow TEXT NOT NULL,
    key_digest TEXT NOT NULL,
    run TEXT NOT NULL,
    input_digest TEXT NOT NULL,
    PRIMARY KEY (flow, key_digest)
);
INSERT INTO "run_keys" VALUES('ended','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','d1ae0a68902c4743','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('failed','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','25317455339ea8ff','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('asking','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','46adfbc00a2a9007','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('parent','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','3a8c43d1c37fb9b0','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('signalled','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','0c64f72d83eec23e','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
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
INSERT INTO "runs" VALUES('d1ae0a68902c4743','ended',1,NULL,'d1ae0a68902c4743',1798233752766,1,'succeeded','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798233752857,NULL,0);
INSERT INTO "runs" VALUES('25317455339ea8ff','failed',1,NULL,'25317455339ea8ff',1798233752864,1,'failed','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798233752872,NULL,0);
INSERT INTO "runs" VALUES('46adfbc00a2a9007','asking',1,NULL,'46adfbc00a2a9007',1798233752880,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('3a8c43d1c37fb9b0','parent',1,NULL,'3a8c43d1c37fb9b0',1798233752896,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('f95e9d2155282772','asking',1,'3a8c43d1c37fb9b0','3a8c43d1c37fb9b0',1798233752896,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('0c64f72d83eec23e','signalled',1,NULL,'0c64f72d83eec23e',1798233752906,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('672a64ba152bd2a8','crashed',1,NULL,'672a64ba152bd2a8',1798233757244,1,'running','{"inputTokens":30,"outputTokens":15,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('c9d8a6b753967060','compensating',1,NULL,'c9d8a6b753967060',1798233757267,1,'compensating','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('222e7801fbc66ba9','in-doubt',1,NULL,'222e7801fbc66ba9',1798233758746,1,'running','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
CREATE TABLE tenuto_migrations (version BIGINT PRIMARY KEY, at BIGINT NOT NULL);
INSERT INTO "tenuto_migrations" VALUES(1,1798233752735);
CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL CHECK (role IN ('viewer', 'operator', 'admin')),
    member_of TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('reader','69dcbdbdb934129ee8ec038de1d26360d9f16cba97b8e180388e3e168b726b6b','viewer','[]',1798233752909);
CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    queues TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "workers" VALUES('vm-15399-497b38','["default"]',0);
CREATE INDEX events_by_artifact ON events (artifact) WHERE artifact IS NOT NULL;
CREATE INDEX calls_by_step ON calls (run, scope, seq);
CREATE UNIQUE INDEX calls_in_force ON calls (run, scope, agent, nth, position) WHERE superseded = 0;
CREATE INDEX runs_by_age ON runs (created_at, id);
CREATE INDEX runs_by_status ON runs (status, created_at, id, flow);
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
