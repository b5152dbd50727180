"""Writes the browser's types for the English messages, so that tsc knows each key and its parameters.

.venv/bin/python -m scripts.messages
"""

from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

STATIC = Path(__file__).parents[1] / "static"


class _Variables(Visitor):
    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.names.add(node.id.name)


def parameters(message: ast.Message) -> set[str]:
    variables = _Variables()
    variables.visit(message)
    return variables.names


def _interface(name: str, messages: list[ast.Message]) -> str:
    def names(message: ast.Message) -> str:
        return " | ".join(f'"{each}"' for each in sorted(parameters(message))) or "never"

    rows = "".join(f'  "{message.id.name}": {names(message)};\n' for message in messages)
    return f"export interface {name} {{\n{rows}}}\n"


def main() -> None:
    files = sorted((STATIC / "languages" / "en").glob("*.ftl"))
    entries = [entry for file in files for entry in parse(file.read_text("utf-8"), with_spans=False).body]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    (STATIC / "js" / "messages.d.ts").write_text(
        "// Written by scripts/messages.py: the names of each message's parameters.\n"
        + _interface("Messages", [message for message in messages if message.value])
        + _interface("Remarks", [message for message in messages if message.attributes])
    )


if __name__ == "__main__":
    main()
