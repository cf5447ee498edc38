researcher: It boils a litre in three minutes, has no plastic in contact with water, and weighs 800 g.
writer: Tea in three minutes. Nothing but steel touches your water, and it is light enough for one hand.
editor: An all-steel kettle that boils a litre in three minutes.
legal: The three minutes need a test report.
brand: They suit us; leave out the weight.
