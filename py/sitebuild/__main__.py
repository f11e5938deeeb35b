"""The commands behind build.py."""

import argparse
import sys

from . import checks, dist, network, node, serve
from .common import BuildError, run_command


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 build.py", description="Builds dist/.")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="while developing: reuse the last trace of library files, and its prerendered frames",
    )
    commands = parser.add_subparsers(dest="command")
    serve_parser = commands.add_parser("serve", help="build the site and serve it")
    serve_parser.add_argument("--port", type=int, help="default: 8000, or any free port")
    serve_parser.add_argument("--room", action="store_true", help="let the local network connect")
    commands.add_parser("test", help="run every check; further arguments go to pytest alone")
    commands.add_parser("bench", help="time the site against the usual Pyodide recipe")
    options, extra_arguments = parser.parse_known_args()
    if extra_arguments and options.command not in ("test", "bench"):
        parser.error(f"unrecognised arguments: {' '.join(extra_arguments)}")

    node.install_dependencies()
    dist.build_site(options.quick)
    if options.command == "serve":
        serve.serve_site(options.port, network.list_room_addresses() if options.room else [])
    elif options.command == "test":
        checks.run_checks(extra_arguments)
    elif options.command == "bench":
        checks.select_browser()
        run_command([sys.executable, "-m", "tests.benchmark", *extra_arguments], "The benchmark")


try:
    main()
except BuildError as error:
    sys.exit(str(error))
except KeyboardInterrupt:
    sys.exit(130)
