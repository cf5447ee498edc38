"""Processes that are killed at an exact point between two commits."""

import os
import signal

from tests.support.processes import open_site


def _kill_after(app, fatal):
    """The writer's own thread does it, so nothing in the process learns of that commit."""
    control = app._runtime.writer.control
    commit = control.commit

    def commit_and_die(commands):
        done = commit(commands)
        if fatal(done):
            os.kill(os.getpid(), signal.SIGKILL)
        return done

    control.commit = commit_and_die


async def run_until_its_last_commit(site, settings, environment, flow):
    os.environ.update(environment)
    app = open_site(site, settings)
    _kill_after(app, lambda done: any(status == "succeeded" for _, _, status in done.heads))
    await app.run(flow)


async def work_with(site, settings, environment):
    os.environ.update(environment)
    await open_site(site, settings).work()
