import sys
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.workspace import Workspace

app = Typer(no_args_is_help=True, help="Fetch, build, verify and list the models.")


@app.command()
def fetch(
    names: Annotated[
        list[str] | None,
        Argument(
            metavar="[NAME]...",
            help="A role (the best that can be reached), a model's id or a folder. "
            "[default: what a lesson lacks]",
        ),
    ] = None,
    force: Annotated[
        bool, Option("--force", help="Build again what is installed already.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Download models and build them to ONNX. Nothing else needs the network."""
    from edge.device.config import load_config
    from edge.model_build import fetch as fetching
    from edge.model_store.installed import ModelStore

    store = ModelStore(load_config().workspace())
    named = (fetching.fetch(store, name, force=force) for name in names or ())
    for model in named if names else fetching.fetch_essentials(store, force):
        if as_json:
            emit(id=model.id, role=model.role, revision=model.revision, proof=model.proof)
        else:
            print(f"Installed for {model.role}: {model.id}. {model.proof}")


app.command("build", help="The same as fetch, which builds what it gets.")(fetch)


@app.command("list")
def list_models(as_json: options.Json = False) -> None:
    """Show each role's models, the best first, and which are installed and in use."""
    from edge.model_store.catalogue import ModelRole, catalogue
    from edge.model_store.installed import ModelStore

    models = ModelStore(Workspace.from_environment()).installed()
    present = {model.id: model for model in reversed(models)}
    for role in ModelRole:
        listed = {entry.id: entry.licence for entry in catalogue() if entry.role is role}
        listed |= {model.id: model.licence for model in present.values() if model.role is role}
        in_use = next((model.id for model in models if model.role is role), None)
        for name, licence in listed.items():
            model = present.get(name)
            if as_json:
                facts = model.model_dump(include={"revision", "proof"}) if model else {}
                emit(
                    id=name,
                    role=role,
                    licence=licence,
                    installed=bool(model),
                    in_use=name == in_use,
                    bundled=bool(model and model.bundled),
                    **facts,
                )
            else:
                status = "in use" if name == in_use else "installed" if model else "-"
                print(
                    f"{role:<10} {status:<10} {name} ({licence})",
                    model.revision[:8] if model else "",
                    *["from an update"] if model and model.bundled else [],
                )


@app.command()
def ready() -> None:
    """Exit with 0, silently, if every model that a lesson needs is installed."""
    from edge.model_store.catalogue import ESSENTIAL_ROLES
    from edge.model_store.installed import ModelStore

    roles = {model.role for model in ModelStore(Workspace.from_environment()).installed()}
    raise Exit(int(not roles.issuperset(ESSENTIAL_ROLES)))


@app.command()
def verify(as_json: options.Json = False) -> None:
    """Check every installed file against the hash that it had when it was built."""
    from edge.model_store.installed import ModelStore

    workspace = Workspace.from_environment()
    if not (models := ModelStore(workspace).installed()):
        raise PrataError(f"No model is installed in {workspace.models}; run `prata models fetch`.")
    failed = False
    for model in models:
        if damaged := model.damaged_files():
            failed = True
            print(f"{model.id} is damaged ({', '.join(damaged)}); {model.cure}.", file=sys.stderr)
        if as_json:
            emit(id=model.id, ok=not damaged, damaged=damaged)
        elif not damaged:
            print(f"{model.id} is whole. {model.proof}")
    raise Exit(int(failed))
