"""The checks that every adapter passes. They need no network and no key."""
