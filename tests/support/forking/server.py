"""The program that forks. Its arguments are the path of `tenuto`, and modules to import.

A request comes on standard input, as four descriptors: a channel and the child's three streams. The server
writes the child's id to the channel, and later its exit code. The child reads from it what to do.
"""

import atexit
import io
import os
import pickle
import runpy
import select
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path


def serve():
    """Returns only in a child, with its descriptors."""
    requests, channels = socket.socket(fileno=os.dup(0)), {}
    woken, wake = socket.socketpair()
    wake.setblocking(False)
    signal.set_wakeup_fd(wake.fileno())
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends with the tests, and then ends its children.
    while True:
        if woken in select.select([requests, woken], [], [])[0]:
            woken.recv(4096)
            while channels and (ended := os.waitpid(-1, os.WNOHANG))[0]:
                tell(channel := channels.pop(ended[0]), os.waitstatus_to_exitcode(ended[1]))
                os.close(channel)
        elif not (descriptors := socket.recv_fds(requests, 1, 4)[1]):
            for pid in channels:
                os.kill(pid, signal.SIGKILL)
            os._exit(0)
        elif pid := os.fork():
            channels[pid], *streams = descriptors
            for stream in streams:
                os.close(stream)
            tell(channels[pid], pid)
        else:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            signal.signal(signal.SIGINT, signal.default_int_handler)
            for each in (*channels.values(), requests.detach(), woken.detach(), wake.detach()):
                os.close(each)
            return descriptors


def tell(channel, number):
    with suppress(OSError):  # Nobody listens any more.
        os.write(channel, number.to_bytes(4, signed=True))


def become(channel, *streams):
    """Makes this process like one that was just started, and gives what it is to call."""
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    sys.stdin = sys.__stdin__ = text_stream(0, "r", "surrogateescape")
    sys.stdout = sys.__stdout__ = text_stream(1, "w", "surrogateescape")
    sys.stderr = sys.__stderr__ = text_stream(2, "w", "backslashreplace")
    with os.fdopen(channel, "rb") as request:
        sys.argv[:], folder, environment = pickle.load(request)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        time.tzset()
        if sys.argv[0] != COMMAND:
            sys.path.append(str(Path(__file__).parents[3]))
        return pickle.load(request) or sys.modules["tenuto.cli.main"].main


def text_stream(number, mode, errors):
    binary = os.fdopen(number, mode + "b", closefd=False)
    return io.TextIOWrapper(binary, "utf-8", errors, "\n", line_buffering=number == 2 or os.isatty(number))


def exit_code_of(descriptors):
    try:
        become(*descriptors)()
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        if isinstance(error, KeyboardInterrupt):
            return -signal.SIGINT
    else:
        return 0
    return 1


def leave(code):
    """As Python does, but for taking the modules apart, which would copy most of the server's memory."""
    threading._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            code = 120
        except ValueError:  # It is closed.
            pass
    if code < 0:
        signal.signal(-code, signal.SIG_DFL)
        signal.raise_signal(-code)
    os._exit(code)


_, COMMAND, *MODULES = sys.argv
sys.argv[:] = [COMMAND]  # The command line notes at its import how it was called.
runpy.run_path(str(Path(__file__).with_name("preloading.py")))["preload"](MODULES)
leave(exit_code_of(serve()))
