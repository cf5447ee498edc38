"""The players of a case: for an input, for posts to hooks, and for schedules."""
