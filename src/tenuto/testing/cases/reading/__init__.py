"""From a cases file to cases that are checked and ready to be played."""
