"""The entry point. It imports nothing until Ctrl-C can end it quietly."""

import signal
import sys


def main() -> None:
    # An import may turn KeyboardInterrupt into another error, and there is nothing to tidy yet.
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from edge.cli import main as commands

    try:
        signal.signal(signal.SIGINT, handler)
        commands.main()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()
