"""The entry point. It imports nothing until Ctrl-C can end it quietly."""

import signal
import sys


def main() -> None:
    is_interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal is_interrupted
        is_interrupted = True
        raise KeyboardInterrupt

    try:
        signal.signal(signal.SIGTERM, interrupt)
        if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as in a script's background job
            signal.signal(signal.SIGINT, interrupt)
        from edge.cli import main as commands

        commands.main()
    except (KeyboardInterrupt, ImportError, RuntimeError):
        if not is_interrupted:  # a library that is loading turns the interrupt into these errors
            raise
        sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()
