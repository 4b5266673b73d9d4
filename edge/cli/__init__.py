"""The `prata` command: one thin module per subcommand.

Each imports the product inside its function, so that `prata --help` loads no model library.
"""
