"""Hands its streams and environment to a forked MCP server, and lives as long as that does."""

import json
import os
import socket
import sys

with socket.socket(socket.AF_UNIX) as channel:
    channel.connect(sys.argv[1])
    socket.send_fds(channel, [b"."], [0, 1, 2])
    channel.sendall(json.dumps(dict(os.environ)).encode())
    channel.shutdown(socket.SHUT_WR)
    channel.recv(1)
