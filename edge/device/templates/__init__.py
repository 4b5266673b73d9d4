"""The Jinja templates of the pairing card and the benchmark's plot."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(name: str, **values: object) -> str:
    loader = PackageLoader("edge.device")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return environment.get_template(name).render(values) + "\n"
