from typing import Annotated, Literal

from typer import Argument, Option

from edge.workspace import Workspace


def console(
    role: Annotated[
        Literal["teacher", "learners", "face"], Argument(help="What the browser is to be.")
    ] = "teacher",
    revoke: Annotated[
        bool, Option("--revoke", help="Make a new code, and log out all who used the old one.")
    ] = False,
) -> None:
    """Show the link and QR code that pair a browser with the console."""
    from edge.console.links import show_link
    from edge.console.pairing import ClientRole, Pairing

    pairing = Pairing(Workspace.from_environment())
    if revoke:
        pairing.revoke([ClientRole(role)])
    show_link(pairing, ClientRole(role))
