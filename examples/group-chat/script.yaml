chair: [{next: advocate}, {next: sceptic}, {next: architect}]
advocate: Billing changes weekly and holds up every release. On its own it could ship daily.
sceptic: An order and its invoice share a transaction today. Across a network they can disagree.
architect: DECISION. Keep one database, but give billing its own package and its own releases.
