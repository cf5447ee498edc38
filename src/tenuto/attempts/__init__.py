"""One attempt at one step: its gateways, its ledger and the adapter port."""
