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
INSERT INTO "calls" VALUES('4d6357c4297c0660',2,7,'ann',1,0,0,'{"request":"7f1a3b4cc13bf97c05aa7e707ae69e922dcdf10a09ef043b2b2ab69b561b04b0","reply":{"text":"ann is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":1,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO "calls" VALUES('4d6357c4297c0660',2,11,'bob',1,0,0,'{"request":"c5176ba60356f0fc7e8aedb8384dd0f4f2c2d2a5ff42e9bf626a6343afc66989","reply":{"text":"bob is done","toolCalls":[],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":2,"endsTurn":true,"objection":null,"try":1}');
INSERT INTO "calls" VALUES('4d6357c4297c0660',2,13,'cy',1,0,0,'{"request":"8489c4b17aa77fbd1bc4f9941187255edba3e58e29e171d537b8f88e1aaa88c5","reply":{"text":"","toolCalls":[{"id":"call_0","name":"look","arguments":"{\"text\": \"team\"}"}],"finish":"stop","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"extras":null},"provider":"openai","turn":3,"endsTurn":false,"objection":null,"try":1}');
CREATE TABLE checkpoints (
    run TEXT NOT NULL,
    step TEXT NOT NULL,
    header TEXT NOT NULL,
    signature TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (run, step)
);
INSERT INTO "checkpoints" VALUES('4d6357c4297c0660','main','{"adapter":"maf","adapterVersion":"1+1.26.0+1.4.2","format":"maf-workflow-json","release":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","position":{"ann":1,"bob":1}}','7b2677f050c0191e42478934bb053cdb23a58d29bdafe8c6036ac8f649147365',X'7801ED5A6B6FE25812FD2B2BBE6E68F98101479A0F3C828104A7E3041B7BD5427E62E0FAB160436094FFBEA7AE81A433DD333DAB7DAA33129A2EFB3EAAEAD6AD3A759C5F6BF9265B6CC2EDB676FD6BAD283729FE215DD598BB2DE645F85CD4AE6B5EE6FD65B9FD4B90A561EDAA16BB691006F32C8A6AD791CBB6E155EDEF65B82D96194D15AE6A6EBADD879B3038BD7EB9AAEDB3CD3A62D99EB638FF7B9EBA4988C51F43CC4E8BA5CBB0F662E3E6F17CBB5CA42E5409E7B1BB8D31A61D34C4A0A94451E47A42BB15A9CD96D01085B6D70C03A12586A2E78961B3AD628CDA0E5B6DB1D9525A8DB0DD14D466E4C90A56F6E3D05FE7D9322DE64B685613DD668865DDBAD016957AA329CA75376CC975C55325C593423FF21B98966FC2DD322BB7F377F3D392B1AB5AB14C60B89BE4585012A4665D94EA92F22449D7827A2DB73F29585C16FE2A08D78280C53078EB2E42EEE95CAC5DFFEDD7DA7C9E2FFD35833FE75863D1B1CCE2C1EF54FFF526B7C920752C459849CEC1B6441648EAC13D2811FFBFE46C3D3938DE31F510584AE9CCC6912DA965A0998D60FC38E98BC1CE4F8AC4D354F9C9328FBE84B59CC727D64BBA6C284D6F47FB1B471B08B6F3F8A3FBC48E6496C14065A166AE8299B1F3F3C7C9605AE968CC6266CBA6E0C9E34767A6EF3D4939BEDBEFCE791D13B9D6E374D519EF27D8BF7FB6531E335FEEEEBC54676CB4B76C2B605E6A444E3A8E3DCB94B1F606F60AE1ACCB7C05F34E7B4F13D8A7A9A52F59D3B5F2902F1C4365BDE5A4A789584F27BD8F6C204DDD4E73D215CECFBE1EDB1D8E779E66412716634EEECB46ECA5A463BC822D029D83AF1801D316F7AB4ED03F3F63E3FBE9ADAD4D23E7215B750CAE1B74BF399F434F1A945EA20AF6CCC8C927ECA639195883B5A331C1B5D4D2B69E231F7BFB9A79083406BBA0FB687F0B7B0FD03BF22C75ED38C6BDDBBB9DF4A4F1CE5E7673FFD05D632DF2D13DCDC55E2BFCD633C988034D9B3E65FB7E301BE7B4572F1119F68A67B2A1F8B00FEF8658FB140F066CC9999F627FA6C24E83D19C3EF6F613F580F558A00D726F784FF3F460C67D19399A29D816DB4257F2C50A366C67125BD3DCAEA6E0ACF83E637B364E03C42DCE90DBDDB3CC862D997BD8B9F372CCED8E732F7110A722F4C6B3648075D4D21B26D3A5BDD77C9C6B603D0B7C5D8BE10C44BE4E5772724F33790C41AFCF4142F6435F59A7F863175D1256FA4393CE8DF4DC2166F7F855BA68ACA0F83A8FED69FACEB3C4D84B4EEF539C9765D29CC89B71FB0DCF1A34A09F180CBB22EEC116319106DA927CA351BC0443C419F9401A401FD893F279B7BEA41F1CCB447CC6BB604C769B7BCC5DBB980F9D63273185D054572ECED195F91CD7B6F40DE246869D6BC4C1FA3BE368DFB5877BC7F74D75016773F0C9B71D867BCA903BF49D539DFB183A158E057B4EE37BB8C39EF41CC1EF05C5D8AA531C914724CA25AFCF9C93DF1EB99DAEA61E29D668BF4E529D79DF72442FD1793C63BFD8D30E34F611F1C21057B997727F1D9CD940446EE0BAF6B4C19EC76E52ADD527FFE3DED37DF73456BA38B3C01AC7D029C6196438D7B34E59BFBA1F550C9B6AEE20DF8DB41BC1E907AB893458EB4F7172DF3796FA93B1BCEFC7AB49325E3B89B39C4893C364B53EE20EAF23CA3B3303FB216789EA698F5BDC777DE949B7535F3697B6BDBFA318AC72CB25DE46E7BC44390C76DEDA8839DC6FE60CB00E9D6F474C70B639CE3BC2FCD8474CB31B25BB4B25ACEF4401E23CA8EEC8C3EC4DCE439EAFEE42B5C6699C19F9DAE0E02306D8886563E4EE55373FE7E2C4A7B39B51AEDFA20638B13734ABBB94F33C32C0FE5B7B969CF253B186FF577EC24E77F071D2A15A017FD33D418C510C16F6397FA6DD832723D7E22E38B803558E1BC3DF7CED9B60C8F6C8F1932EE20E6B968E621C910391D3444635C6D5CAF7EF04D400E15BEF022BDEC0373B3BC951471EA7C10C7E6FEC1FAB9AC6CAC01A54F1251B3B177588E2EF66A0F2BC79CAAD11BF8314EBA9B95C7507097207F209C595031BF4B35F02D68BB3C1F25407B585039D45F8F780B8F0668E910D5FDFC56E6F9C8D0485FBDDED393C0F77846077971BD92DCEF4768ADF1A3F8CB9A333867C07F90EF204F204F204F2A4C1321DB20E5987ACE3FD3DE47BC8F790EF217F86FC19F267C89F213F407E80FC00F901B201D9806C4036203F427E84FC08F911F213E427C84F909F0445B4934136C5B3299E51DCE03E7D65B7DBCD334DC439751BA79A1967236BB1747B3AECC4196B8BE429592CE90E7A4963E1CE260B077516B9E2FFC3F6D1BEE7F77B5377A04D46941B56D367FD389227FD9B868DDC601FC7CBFBA787FD647573D4ADA9A84B53C15E4DF7557E303273B4EFDBC0566CA8C3978B9933435C75D811F9F3803AC6EB8FDB394C9047633F09186A02DD0DF86E907546FBBB0BEE32ABDABB0666E90D75D44E658DDA88FB6C4DA7C050FDD400BED3518B28560D160EAB1AD49775E4DEF1CA3155E4A04149B58AD7B26E81FBCE52E498D81BA897BC8AF7A593A811F200F21A7213EEC1DDE2975F803DE7F3E290871C6502820205471BE06F02E39FE66748BEFD34DF94691A6EE67E9612F6BFB64EC07D5221D7DACB17A07920DE02C81DE0F53C91A6CDD77B77B3206C8B2173341419DB01D6FECE90AC2C7E7740F81CFA65916DE6970D97695E167528B70B375B973A8E6ABB5C20757C17201DA8FACB552D023C2723DE8CFB26D8561F4617B03D3883D0F7609B921C921F00848EE479A4E4FF0EF41D5044098CDDF0828703E5600207C9810F079E3D00CFEA70E960DE82D4EEB00A0E028F3C39227028E83C0214AF20C2B42D63ED5620920E7D0F8006BDC6488A001D54143A390AC13845B014159053B23E80A021B5CB0FA0C80BF50750FCB980228018DD89EACE56405FC96E78211C957F9014295D6EAF2F89EFEA5BBDFAE7FDE45F993ED02FE94717F818D75FC0951D9DFAF93240FF45B8043565F850F5F8257AFCAF7AF90B161B52FDA0BE956AB682DEB0C24D55DD30634733729E56A8D792DFE33BA42EF48B54CB669258F50D09F5BBEFEB3FD52C9A6B00AB71DC8B7A66C4BC27406D74792F01D75B466E9B55BFCEFB13E9B5F726DC8C748535386FC17B5CE0E6732F0A9C6AC4AEF5CCFBA93EB060D5AB196FFBD1A12D0DB64885BCE65E70277061CF1A1C1CD9C4FEBC6787FED40BA11719520FDEE4BD096A6782BD8B1376A4948AFEF35961A30498957808735B617913FE328B530F095CFF7CE919FBB243F653EF8C9E087598F72284FFD19F52CF53F5CD43EAB75EFBD0187D253893CB58E21744F4A24A55DB3B39523A7A66CCC11970FB6FD09786D00F7D10F5AFE88FCCD2918D8CFB14D81B368827FD62E873E1197A29617D13654847FFC453A0099EA1041F503AA20A9F3A0C7103DE08DC8D54F0BDB464B07225C40D4A9AA305D4D37C731C617E6041B1F29103FB0D9CDD2DF9768C3296030B5DF804E023EAA5C14F9CC733C1935460F30B577047F81B7D3C3887CB33EDEC376E6712EF80EF19E12BF046A7331781F195AAD7067F413C048DBD494DEA6381CF14EE2FF8E0394099AC748D637F48B1EB9CD67A267EE748B132939EC147941C3751EF67CF4C01FDEE4527CE57A15FE277A4E2952A1EABD791EDE3489C3CF907FDD879BE472F6A279383BD5A0B93FEE879723499FE14305DC398B1C15310629D38251171139DF7C19D7FC59BCBC61FE1B677290AB8A782765BA0B50A1BD5680888C5F31380B7EA5D45823665BF29B655AFEE871148502992EA6A2B6AD55B5E2804922747AAE0214D6EC3CD6EE987F3B7732B02F40D329B2761926D0E04C45E794E80AE4DC64883128B60290E2CD3023011AF4ECA719619646A45366BD9278C73836049F8CE6573F0D379B829969C377D79212BBFF7128B54F69E34A8BD206D9F1470E113A89B163FA4859BA66F28EFEF6EC8B5298B1820F54467038A5E88DECAC92D5F52C496D412C4B6DBF07CC9531B8224CA4AA8B4C286A7D0F8EFAD0F9FA440C073976F012F422DD8F41B2BBFBCBCE0691EA6C1325DCCAB20D810AFBE254F13203FBF032ECFC1D387DB392D4B8D4005985FDFF359F36C13E0BC80A5692EA8EA0F74FD81AE3F68D80F1AF62D0D8B32FC81AE3FD0F507BAFE40D73F01BAFED909007C141BBDF900F0410050A3F941009C1BFA9F8800C007CFDF1200DD58D71E4002E0637E7FDA70560BFA9084DFA2411F991CCD49EC958E0F502365A2FC010190A84BFEC1E93F4000B4235F9504A15D97FD28A8375A8A586FB77DAFEE36BDA82DA892EF47F4275F1F04C0F71887FF1102E09FA539BEFECBBEEFD11015E9F235CD21BEA739DC46D0F2653750DA511BB446C34320495E10E18F4D7C4952E53F437340ADFF02CD21FD00CDF1E54F736CBED850244F6AD49B41DBAD37D456ABDE76A5763D705BA2DC9684480ED41FBA62FF3E8AE7EDCA27DA68BE4CA36C1EEE40109D18A465116EF827577C572D89369289E72ADCC02DDC8A63A28FAD9C76AC899F84DACBCB3F00243C6DBE');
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
INSERT INTO "events" VALUES('03cd9073649b120a',1,1,'RunCreated',1798236577974,NULL,'{"flow":"compensating","release":1,"digest":"f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',2,1,'StepReady',1798236577974,'pay','{"kind":"tool","input":{"ticket":"T2"}}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',3,1,'AttemptStarted',1798236578184,'pay','{"attempt":1,"worker":"vm-29378-805442","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',4,1,'EffectStarted',1798236578225,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","arguments":{"ticket":"T2","amount":1},"idempotencyKey":"192b04e0c2565df275d396da3da06847"}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',5,1,'EffectSettled',1798236578233,'pay','{"effect":"8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1","tool":"pay","outcome":"done","result":{"receipt":"T2/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',6,1,'ToolCallCompleted',1798236578238,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',7,1,'StepSucceeded',1798236578238,'pay','{"output":{"receipt":"T2/1"},"artifact":"bb61e3778ebf3a65e5525f7b24825f71c9f1b654ffde2a395a3758a480e39df6"}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',8,1,'StepReady',1798236578238,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',9,1,'AttemptStarted',1798236578238,'boom','{"attempt":1,"worker":"vm-29378-805442","token":9}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',10,1,'ToolCallCompleted',1798236578263,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',11,1,'StepFailed',1798236578263,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',12,1,'RunStopping',1798236578263,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',13,1,'StepReady',1798236578263,'pay:compensate','{"kind":"tool","input":{"text":"refund"}}',NULL,NULL);
INSERT INTO "events" VALUES('03cd9073649b120a',14,1,'AttemptStarted',1798236578263,'pay:compensate','{"attempt":1,"worker":"vm-29378-805442","token":14}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',1,1,'RunCreated',1798236576655,NULL,'{"flow":"ended","release":1,"digest":"08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('38b7e28ea9a1557a',2,1,'StepReady',1798236576655,'pay','{"kind":"tool","input":{"ticket":"T1"}}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',3,1,'AttemptStarted',1798236576655,'pay','{"attempt":1,"worker":"vm-29348-a2655d","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',4,1,'EffectStarted',1798236576660,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","arguments":{"ticket":"T1","amount":1},"idempotencyKey":"677fb8d2dfcce2ca98d04edb7bdbdda4"}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',5,1,'EffectSettled',1798236576662,'pay','{"effect":"f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1","tool":"pay","outcome":"done","result":{"receipt":"T1/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',6,1,'ToolCallCompleted',1798236576663,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',7,1,'StepSucceeded',1798236576663,'pay','{"output":{"receipt":"T1/1"},"artifact":"0adf5184fd7638f3271fb1f9bfc82aac5f023d38242c8d0e98a23d74b2cf8ec3"}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',8,1,'StepReady',1798236576663,'echo','{"kind":"value","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('38b7e28ea9a1557a',9,1,'StepSucceeded',1798236576663,'echo','{"output":null,"artifact":"f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b"}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('38b7e28ea9a1557a',10,1,'RunSucceeded',1798236576663,NULL,'{"output":null,"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}','output','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('427397cd6047d1b6',1,1,'RunCreated',1798236576683,NULL,'{"flow":"parent","release":1,"digest":"c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('427397cd6047d1b6',2,1,'StepReady',1798236576683,'sub','{"kind":"flow","input":null}',NULL,NULL);
INSERT INTO "events" VALUES('427397cd6047d1b6',3,1,'ChildRunStarted',1798236576683,'sub','{"run":"dd6ee96ca3a160a7","flow":"asking"}',NULL,NULL);
INSERT INTO "events" VALUES('427397cd6047d1b6',4,1,'ChildRunWaiting',1798236576687,'sub','{"run":"dd6ee96ca3a160a7"}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',1,1,'RunCreated',1798236577969,NULL,'{"flow":"crashed","release":1,"digest":"afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',2,1,'StepReady',1798236577969,'main','{"kind":"orchestration","input":"Go."}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',3,1,'AttemptStarted',1798236578184,'main','{"attempt":1,"worker":"vm-29378-805442","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',4,1,'TurnStarted',1798236578328,'main','{"agent":"ann","turn":1}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',5,1,'TextDelta',1798236578490,'main','{"agent":"ann","turn":1,"text":"ann is done"}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',6,1,'TurnCompleted',1798236578490,'main','{"agent":"ann","turn":1,"text":"ann is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',7,1,'ModelCallCompleted',1798236578490,'main','{"agent":"ann","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',8,1,'TurnStarted',1798236578498,'main','{"agent":"bob","turn":2}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',9,1,'TextDelta',1798236578505,'main','{"agent":"bob","turn":2,"text":"bob is done"}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',10,1,'TurnCompleted',1798236578505,'main','{"agent":"bob","turn":2,"text":"bob is done","tools":[]}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',11,1,'ModelCallCompleted',1798236578505,'main','{"agent":"bob","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',12,1,'TurnStarted',1798236578511,'main','{"agent":"cy","turn":3}',NULL,NULL);
INSERT INTO "events" VALUES('4d6357c4297c0660',13,1,'ModelCallCompleted',1798236578518,'main','{"agent":"cy","profile":"default","provider":"openai","model":"test-model","usage":{"inputTokens":10,"outputTokens":5,"costUsd":null},"estimated":false}',NULL,NULL);
INSERT INTO "events" VALUES('63d112174b1cf91c',1,1,'RunCreated',1798236576691,NULL,'{"flow":"signalled","release":1,"digest":"5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('63d112174b1cf91c',2,1,'StepReady',1798236576691,'wait','{"kind":"signal","input":"go"}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',1,1,'RunCreated',1798236576675,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('a6b044f955917e2f',2,1,'StepReady',1798236576675,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',3,1,'AttemptStarted',1798236576675,'pay','{"attempt":1,"worker":"vm-29348-a2655d","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',4,1,'EffectStarted',1798236576677,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"313a5caaa21e953cfae42bf68b94af2f"}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',5,1,'EffectSettled',1798236576678,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","outcome":"done","result":{"receipt":"T3/1"},"by":"tool"}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',6,1,'ToolCallCompleted',1798236576679,'pay','{"tool":"pay"}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',7,1,'StepSucceeded',1798236576679,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4"}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',8,1,'StepReady',1798236576679,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('a6b044f955917e2f',9,1,'InputRequested',1798236576679,'ask','{"request":"a6b044f955917e2f-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',1,1,'RunCreated',1798236576683,NULL,'{"flow":"asking","release":1,"digest":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","input":null,"parent":{"run":"427397cd6047d1b6","step":"sub","root":"427397cd6047d1b6"},"place":"427397cd6047d1b6/sub"}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',2,1,'StepReady',1798236576683,'pay','{"kind":"tool","input":{"ticket":"T3"}}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',3,1,'AttemptStarted',1798236576683,'pay','{"attempt":1,"worker":"vm-29348-a2655d","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',4,1,'EffectReused',1798236576686,'pay','{"effect":"b7cc163fa977f106268531989693918ffaea2fcc-1","tool":"pay","arguments":{"ticket":"T3","amount":1},"idempotencyKey":"313a5caaa21e953cfae42bf68b94af2f","result":{"receipt":"T3/1"},"madeBy":{"run":"a6b044f955917e2f","step":"pay"},"adopted":false}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',5,1,'StepSucceeded',1798236576687,'pay','{"output":{"receipt":"T3/1"},"artifact":"492ab938a6667fe792a4d120f4e0464739636108fcff3f002c1c3241046f17d4","reused":true}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',6,1,'StepReady',1798236576687,'ask','{"kind":"ask","input":{"prompt":"Well?","choices":null}}',NULL,NULL);
INSERT INTO "events" VALUES('dd6ee96ca3a160a7',7,1,'InputRequested',1798236576687,'ask','{"request":"dd6ee96ca3a160a7-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}',NULL,NULL);
INSERT INTO "events" VALUES('ec0bc5c01960d85c',1,1,'RunCreated',1798236576667,NULL,'{"flow":"failed","release":1,"digest":"fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463","input":null,"key":"K"}','input','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "events" VALUES('ec0bc5c01960d85c',2,1,'StepReady',1798236576667,'boom','{"kind":"tool","input":{}}',NULL,NULL);
INSERT INTO "events" VALUES('ec0bc5c01960d85c',3,1,'AttemptStarted',1798236576667,'boom','{"attempt":1,"worker":"vm-29348-a2655d","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('ec0bc5c01960d85c',4,1,'ToolCallCompleted',1798236576671,'boom','{"tool":"boom","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('ec0bc5c01960d85c',5,1,'StepFailed',1798236576671,'boom','{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"status":"failed"}',NULL,NULL);
INSERT INTO "events" VALUES('ec0bc5c01960d85c',6,1,'RunStopping',1798236576671,NULL,'{"status":"failed","error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"}}',NULL,NULL);
INSERT INTO "events" VALUES('ec0bc5c01960d85c',7,1,'RunFailed',1798236576671,NULL,'{"error":{"code":"tool_failed","message":"boom failed: ValueError: as planned"},"usage":{"inputTokens":0,"outputTokens":0,"costUsd":null}}',NULL,NULL);
INSERT INTO "events" VALUES('ff3cf8aff2786144',1,1,'RunCreated',1798236578524,NULL,'{"flow":"in-doubt","release":1,"digest":"ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf","input":null,"key":null}',NULL,NULL);
INSERT INTO "events" VALUES('ff3cf8aff2786144',2,1,'StepReady',1798236578524,'pay','{"kind":"tool","input":{"ticket":"T4"}}',NULL,NULL);
INSERT INTO "events" VALUES('ff3cf8aff2786144',3,1,'AttemptStarted',1798236578546,'pay','{"attempt":1,"worker":"vm-29378-805442","token":3}',NULL,NULL);
INSERT INTO "events" VALUES('ff3cf8aff2786144',4,1,'EffectStarted',1798236578549,'pay','{"effect":"c5fdb23fda8cd971905ad398d7975f64204c1f96-1","tool":"pay","arguments":{"ticket":"T4","amount":1},"idempotencyKey":"98fa3034e2af703fcee7019d89aa7214"}',NULL,NULL);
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
INSERT INTO "intents" VALUES('f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8-1','f304ea2364e1d9c3c4b2e7aca01f7ee4ea35b8d8',1,1,'pay','{"ticket":"T1","amount":1}','677fb8d2dfcce2ca98d04edb7bdbdda4','38b7e28ea9a1557a','pay',3,'["38b7e28ea9a1557a","38b7e28ea9a1557a","pay"]','38b7e28ea9a1557a/2','done','{"receipt":"T1/1"}',NULL);
INSERT INTO "intents" VALUES('b7cc163fa977f106268531989693918ffaea2fcc-1','b7cc163fa977f106268531989693918ffaea2fcc',1,1,'pay','{"ticket":"T3","amount":1}','313a5caaa21e953cfae42bf68b94af2f','a6b044f955917e2f','pay',3,'["a6b044f955917e2f","a6b044f955917e2f","pay"]','a6b044f955917e2f/2','done','{"receipt":"T3/1"}',NULL);
INSERT INTO "intents" VALUES('8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf-1','8cb58d4d5654f7d56de9d34e0881cd21b9f97fcf',1,1,'pay','{"ticket":"T2","amount":1}','192b04e0c2565df275d396da3da06847','03cd9073649b120a','pay',3,'["03cd9073649b120a","03cd9073649b120a","pay"]','03cd9073649b120a/2','done','{"receipt":"T2/1"}',NULL);
INSERT INTO "intents" VALUES('c5fdb23fda8cd971905ad398d7975f64204c1f96-1','c5fdb23fda8cd971905ad398d7975f64204c1f96',1,1,'pay','{"ticket":"T4","amount":1}','98fa3034e2af703fcee7019d89aa7214','ff3cf8aff2786144','pay',3,'["ff3cf8aff2786144","ff3cf8aff2786144","pay"]','ff3cf8aff2786144/2','open',NULL,NULL);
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
INSERT INTO "jobs" VALUES('03cd9073649b120a','pay:compensate','03cd9073649b120a','default',1798236578263,'vm-29378-805442',14,0,0);
INSERT INTO "jobs" VALUES('4d6357c4297c0660','main','4d6357c4297c0660','default',1798236577969,'vm-29378-805442',3,0,0);
INSERT INTO "jobs" VALUES('ff3cf8aff2786144','pay','ff3cf8aff2786144','default',1798236578524,'vm-29378-805442',3,0,0);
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
INSERT INTO "releases" VALUES('ended',1,'08315fc7fc928c26775f35d4cd20fd7530d49dc7387e65e2a84ae416ab0d1bdb','{"name":"ended","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T1"},"id":"pay"},{"value":"${{ input }}","id":"echo"}]}}',1798236576655);
INSERT INTO "releases" VALUES('failed',1,'fece0a15123367143e98e0e959867caefaa01b64a1b02a32d8397e698932f463','{"name":"failed","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"boom","with":{},"id":"boom"}]}}',1798236576667);
INSERT INTO "releases" VALUES('asking',1,'49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a','{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}',1798236576675);
INSERT INTO "releases" VALUES('parent',1,'c74884477be23c4638d5700a14aff42ed6c2646236b203903f0e57fd904e6b0f','{"name":"parent","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"flow":"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a","id":"sub"}]},"flows":{"49642277f1d093720d50d99011efc0494a7e45c673220251424b804b45d8e13a":{"name":"asking","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T3"},"id":"pay","compensate":{"tool":"undo","with":{"what":"T3"}}},{"ask":{"prompt":"Well?"},"id":"ask"}]}}}}',1798236576683);
INSERT INTO "releases" VALUES('signalled',1,'5b8145714ccd077fd0aef6097517196e827ea86528799f99eaea03eb4edc0ae4','{"name":"signalled","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"signal":"go","id":"wait"},{"tool":"gated","with":{"text":"x"},"id":"gated"}]}}',1798236576691);
INSERT INTO "releases" VALUES('crashed',1,'afdcee161a5c0b3ca632c453af5a922d8a5445fcbee139e22d582ab4219707c8','{"name":"crashed","agents":{"ann":{"description":"ann","instructions":"ann","tools":["look"]},"bob":{"description":"bob","instructions":"bob","tools":["look"]},"chair":{"instructions":"chair"},"cy":{"description":"cy","instructions":"cy","tools":["look"]}},"definition":{"participants":["ann","bob","cy"],"pattern":{"strategy":"sequential"},"prompt":"Go.","flowKind":"orchestration"}}',1798236577969);
INSERT INTO "releases" VALUES('compensating',1,'f2ebd8cd9e3942d2da9de7a0f170395a66e67bec3b91898f16ffb16f5afb9130','{"name":"compensating","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T2"},"id":"pay","compensate":{"tool":"look","with":{"text":"refund"}}},{"tool":"boom","with":{},"id":"boom"}]}}',1798236577974);
INSERT INTO "releases" VALUES('in-doubt',1,'ab35acbc88ccc3992c793e225c969c21ed22d7d806335d0411581f45b6525cdf','{"name":"in-doubt","agents":{"helper":{"instructions":"helper","tools":[]}},"definition":{"flowKind":"workflow","steps":[{"tool":"pay","with":{"ticket":"T4"},"id":"pay"}]}}',1798236578524);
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
INSERT INTO "requests" VALUES('a6b044f955917e2f-9','a6b044f955917e2f',9,'a6b044f955917e2f','ask',1798236576679,NULL,'{"request":"a6b044f955917e2f-9","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
INSERT INTO "requests" VALUES('dd6ee96ca3a160a7-7','dd6ee96ca3a160a7',7,'427397cd6047d1b6','ask',1798236576687,NULL,'{"request":"dd6ee96ca3a160a7-7","key":"ask/1","kind":"text","prompt":"Well?","choices":null,"to":[]}');
CREATE TABLE run_keys (
    flow TEXT NOT NULL,
    key_digest TEXT NOT NULL,
    run TEXT NOT NULL,
    input_digest TEXT NOT NULL,
    PRIMARY KEY (flow, key_digest)
);
INSERT INTO "run_keys" VALUES('ended','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','38b7e28ea9a1557a','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('failed','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','ec0bc5c01960d85c','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('asking','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','a6b044f955917e2f','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('parent','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','427397cd6047d1b6','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
INSERT INTO "run_keys" VALUES('signalled','86be9a55762d316a3026c2836d044f5fc76e34da10e1b45feee5f18be7edb177','63d112174b1cf91c','f3256e89ae9f7e5e5f529749ad7ed036fd78f173f1ad57917d90db433c93960b');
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
INSERT INTO "runs" VALUES('38b7e28ea9a1557a','ended',1,NULL,'38b7e28ea9a1557a',1798236576655,1,'succeeded','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798236576663,NULL,0);
INSERT INTO "runs" VALUES('ec0bc5c01960d85c','failed',1,NULL,'ec0bc5c01960d85c',1798236576667,1,'failed','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,1798236576671,NULL,0);
INSERT INTO "runs" VALUES('a6b044f955917e2f','asking',1,NULL,'a6b044f955917e2f',1798236576675,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('427397cd6047d1b6','parent',1,NULL,'427397cd6047d1b6',1798236576683,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('dd6ee96ca3a160a7','asking',1,'427397cd6047d1b6','427397cd6047d1b6',1798236576683,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('63d112174b1cf91c','signalled',1,NULL,'63d112174b1cf91c',1798236576691,1,'waiting','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('4d6357c4297c0660','crashed',1,NULL,'4d6357c4297c0660',1798236577969,1,'running','{"inputTokens":30,"outputTokens":15,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('03cd9073649b120a','compensating',1,NULL,'03cd9073649b120a',1798236577974,1,'compensating','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES('ff3cf8aff2786144','in-doubt',1,NULL,'ff3cf8aff2786144',1798236578524,1,'running','{"inputTokens":0,"outputTokens":0,"costUsd":null}',0,NULL,NULL,NULL,NULL,0);
CREATE TABLE tenuto_migrations (version BIGINT PRIMARY KEY, at BIGINT NOT NULL);
INSERT INTO "tenuto_migrations" VALUES(1,1798236576648);
CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    role TEXT NOT NULL CHECK (role IN ('viewer', 'operator', 'admin')),
    member_of TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
INSERT INTO "tokens" VALUES('reader','cd70e88b3809380b86dfb6f9ab50a07137d34fad0215bd84f7547a9deb397a50','viewer','[]',1798236576693);
CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    queues TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO "workers" VALUES('vm-29378-805442','["default"]',0);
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
