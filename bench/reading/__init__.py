"""Reading what is stored: lists, searches, large runs and replays."""
