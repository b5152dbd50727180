"""The `speedway` command."""


def main() -> None:
    # Imported here because a bot's worker process imports this module too, and needs none of the rest.
    from app.cli.commands import run

    run()
