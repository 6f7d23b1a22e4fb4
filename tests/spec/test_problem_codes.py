"""docs/problems.md lists every code that the source can report, and no other."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TREES = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "generator").rglob("*.py")]
NODES = [node for tree in TREES for node in ast.walk(tree)]
DOCUMENTED = re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/problems.md").read_text(encoding="utf-8"), re.M)


def words(node):
    """The strings that an expression can be."""
    if isinstance(node, ast.IfExp):
        return words(node.body) | words(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def code_expressions():
    """Whatever is passed as `code`, assigned to it, or leads a fault's (code, message, hint)."""
    positions = {"Problem": 0}
    for node in NODES:
        if isinstance(node, ast.FunctionDef):
            names = [argument.arg for argument in node.args.args if argument.arg != "self"]
            if "code" in names and {"message", "hint"} & set(names):
                positions[node.name] = names.index("code")
    for node in NODES:
        if isinstance(node, ast.Call):
            at = positions.get(ast.unparse(node.func).rpartition(".")[2])
            yield from node.args[at : at + 1] if at is not None else ()
            yield from (keyword.value for keyword in node.keywords if keyword.arg == "code")
        elif isinstance(node, ast.Assign) and re.match(r"\(?code\b", ast.unparse(node.targets[0])):
            yield node.value.elts[0] if isinstance(node.value, ast.Tuple) else node.value
        elif isinstance(node, ast.FunctionDef) and node.name.endswith("_fault"):
            triples = (part for part in ast.walk(node) if isinstance(part, ast.Tuple) and len(part.elts) == 3)
            yield from (triple.elts[0] for triple in triples)


def test_the_table_has_every_code_once_and_no_other():
    used = {word for node in code_expressions() for word in words(node) if re.fullmatch("[a-z-]+", word)}
    assert sorted(DOCUMENTED) == sorted(used)
