"""Workers under load: how much they do, how soon they react, and how that changes as the work grows."""
