"""Starts real judge processes cheaply, by forking one that has already imported the judge.

Run as a program, this module is that server: `fork_server.py SOCKET_DESCRIPTOR`.
"""

import contextlib
import gc
import importlib
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

# Python reads these when they are needed. Any other variable might bear on its start or on imports.
READ_LATE = {
    "PYTEST_CURRENT_TEST",
    "TMPDIR",
    "PATH",
    "JUDGE_CACHE_DIR",
    "JUDGE_NO_PCH",
    "JUDGE_NOW",
}
# These run in other processes, or would load Dask.
NOT_PRELOADED = {"__main__", "launcher", "cluster", "remote"}
TIMEOUT = 170


class ForkServer:
    def __init__(self):
        self._environment = dict(os.environ)
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(TIMEOUT)
        self._replies = self._socket.makefile()
        with theirs:
            # Python fits its streams to what they are at its start, and a fork is given pipes.
            self._process = subprocess.Popen(
                [sys.executable, __file__, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            )

    def suits(self, environment):
        return {name for name, _ in environment.items() ^ self._environment.items()} <= READ_LATE

    def run(self, arguments, cwd, environment, stdin):
        """Returns the judge's exit status, stdout and stderr."""
        (their_in, given), (output, their_out), (errors, their_err) = (os.pipe() for _ in range(3))
        theirs = [their_in, their_out, their_err]
        socket.send_fds(self._socket, [b"!"], theirs)
        self._socket.sendall(json.dumps([arguments, str(cwd), environment]).encode() + b"\n")
        for descriptor in theirs:
            os.close(descriptor)
        pid = self._reply()
        with ThreadPoolExecutor(3) as pool:
            pool.submit(_write, given, stdin)
            texts = pool.map(_read, (output, errors))
            try:
                status = self._reply()
            except BaseException:
                os.kill(pid, signal.SIGKILL)
                self.close()
                self.__init__()  # The next test must not read this one's reply.
                raise
            return status, *texts

    def close(self):
        self._replies.close()
        self._socket.close()
        self._process.communicate()

    def _reply(self):
        line = self._replies.readline()
        assert line, self._process.stderr.read().decode()
        return int(line)


def _write(descriptor, text):
    with contextlib.suppress(BrokenPipeError), open(descriptor, "w", encoding="utf-8") as pipe:
        pipe.write(text or "")


def _read(descriptor):
    with open(descriptor, encoding="utf-8") as pipe:
        return pipe.read()


def _preload(name):
    for module in pkgutil.iter_modules(getattr(importlib.import_module(name), "__path__", [])):
        if module.name not in NOT_PRELOADED and not module.name.startswith("judge_"):
            _preload(f"{name}.{module.name}")


def _serve(connection):
    """Returns in each fork, with its streams in place, what that fork is to run."""
    with connection, connection.makefile() as requests:
        while streams := socket.recv_fds(connection, 1, 3)[1]:
            request = json.loads(requests.readline())
            pid = os.fork()
            for number, descriptor in enumerate(streams):
                if pid == 0:
                    os.dup2(descriptor, number)
                os.close(descriptor)
            if pid == 0:
                return request
            connection.sendall(b"%d\n" % pid)
            connection.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    os._exit(0)


def _main():
    del sys.path[0]
    _preload("judge")
    gc.freeze()  # A collection in a fork would copy every page.
    sys.argv[1:], cwd, environment = _serve(socket.socket(fileno=int(sys.argv[1])))
    os.chdir(cwd)
    for name in os.environ.keys() - environment.keys():
        del os.environ[name]
    os.environ.update(environment)
    sys.path.insert(0, os.getcwd())  # as `python -m` does
    runpy.run_module("judge", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _main()
