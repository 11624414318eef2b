"""Print a completion script for a shell.

bash   eval "$(judge completion bash)"      in ~/.bashrc
zsh    eval "$(judge completion zsh)"       in ~/.zshrc, after compinit
fish   judge completion fish | source       in ~/.config/fish/config.fish
"""

import argparse

import shtab

from judge.cli.main import COMMANDS, command_parser
from judge.cli.output import emit
from judge.practice.context import Context

# Shells expand the words that they are offered, so only plain ids are.
_PROBLEMS = shtab.cmd("judge list --ids 2>/dev/null | grep -x '[[:alnum:]._-]*'")
_BY_METAVAR = {
    "FILE": shtab.FILE, "TARGET": shtab.FILE, "SOURCE": shtab.FILE, "DIR": shtab.DIR,
    "KIND|FILE": shtab.FILE, "PROBLEM": _PROBLEMS,
}  # fmt: skip


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", nargs="?", choices=("bash", "zsh", "fish"), default="bash")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    whole = argparse.ArgumentParser(prog="judge")
    whole.add_argument("--version", action="store_true", help="show the version")
    vars(whole.add_argument("-C", help="work in this workspace"))["complete"] = shtab.DIR
    commands = whole.add_subparsers()
    for name, job in COMMANDS.items():
        parser = commands.add_parser(name, help=job, parents=[command_parser(name)], add_help=False)
        for action in parser._actions:
            if completer := _BY_METAVAR.get(str(action.metavar or action.dest.upper())):
                vars(action)["complete"] = completer
            elif action.dest == "lang":
                action.choices = list(context.registry.languages)
    emit(shtab.complete(whole, arguments.shell))
    return 0
