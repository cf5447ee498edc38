"""Tenuto beside other runtimes, which are set up in `bench.runtimes`."""
