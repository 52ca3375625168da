"""The source and the templates agree, and no bug can pass for a refusal."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import gemline
from gemline.app.terms import TERMS
from gemline.engine.elements import ELEMENTS
from gemline.messages import catalogue

PACKAGE = Path(gemline.__file__).parent
# What only the command line or a Python program meets is never translated, so it may be a plain sentence.
ENGLISH_ONLY = ("cli/", "batch/", "rl/", "hosts/export/", "hosts/home.py", "hosts/lan.py")
# The functions that may name ValueError, or catch every exception.
MAY_BE_BROAD = {
    # Round one call of a library that raises it for bad input.
    "app/api.py: answer_strictly",
    "app/handlers/editor.py: open_file",
    "batch/cluster.py: _connect",
    "hosts/export/folder.py: made_earlier",
    "inputs/values.py: from_json",
    "levels/reading.py: read_toml",
    "playtest/generating.py: win_rate_of",
    # It raises the error again, unless the scheduler has been lost.
    "batch/cluster.py: _explaining",
    # Their job is to report a fault in Gemline's own files.
    "hosts/export/checks.py: _blaming",
    "hosts/export/precompile.py: compile_reachable",
    # It raises ValueError for a bug in its caller.
    "engine/grid.py: lowest",
    "kernel/levels.py: translated",
    "messages/errors.py: UserError",
}
# The messages that every element has, and what `Element` fills them with.
ELEMENT_WORDS = {"label": {"color", "count"}, "one": set(), "several": {"count"}, "counted": {"count"}}
SPEC = re.compile(r"|commas|spaces|and|or|lower|capital|[^|]*\|[^|]*|,|\.\d[f%]")


def walk(node, owner=""):
    """Each node, with the name of the innermost function or class round it."""
    for child in ast.iter_child_nodes(node):
        yield child, owner
        named = isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        yield from walk(child, child.name if named else owner)


@pytest.fixture(scope="module")
def nodes():
    return [
        (path.relative_to(PACKAGE).as_posix(), owner, node)
        for path in sorted(PACKAGE.rglob("*.py"))
        for node, owner in walk(ast.parse(path.read_text(encoding="utf-8")))
    ]


def calls_of(nodes, names):
    return [
        (file, node)
        for file, _, node in nodes
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names
    ]


@pytest.fixture(scope="module")
def messages(nodes):
    """The place, code and parameters of each message. A code that is computed is given as its source."""
    return [
        (
            f"{file}:{call.lineno}",
            getattr(call.args[0], "value", ast.unparse(call.args[0])),
            {keyword.arg for keyword in call.keywords},
        )
        for file, call in calls_of(nodes, {"Message"})
        if file not in ("engine/elements/base.py", "app/terms.py")
    ]


@pytest.fixture(scope="module")
def templates():
    areas = [*(path.stem for path in catalogue.FOLDER.glob("*.toml")), *catalogue.DEFINED]
    assert len(areas) == len(set(areas)), "An element has the name of a file of templates."
    return {
        f"{area}.{name}".removeprefix(f"{catalogue.COMMON}."): template
        for area in areas
        for name, template in catalogue.templates_of(area).items()
    }


def is_text(node):
    return isinstance(node, ast.Constant | ast.JoinedStr)


def fields(template):
    return [(name, spec, how) for _, name, spec, how in Formatter().parse(template) if name is not None]


def params_of(template):
    return {name for name, _, _ in fields(template)}


def test_every_code_has_a_template(messages, templates):
    assert [(place, code) for place, code, _ in messages if code not in templates] == []


def test_every_message_gives_exactly_its_templates_parameters(messages, templates):
    wanted = {code: params_of(template) for code, template in templates.items()}
    assert [(place, code) for place, code, params in messages if params != wanted.get(code, params)] == []


def test_an_elements_usual_words_need_only_what_they_are_given(templates):
    for element in ELEMENTS:
        for name, given in ELEMENT_WORDS.items():
            if name != "counted" or element.goal or element.clear_name:
                assert params_of(templates[f"{element.words_name}.{name}"]) <= given, (element, name)


def test_every_template_is_used(messages, templates):
    usual = {f"{element.words_name}.{name}" for element in ELEMENTS for name in ELEMENT_WORDS}
    usual |= {term.code for term in TERMS.values()}
    assert templates.keys() - usual - {code for _, code, _ in messages} == set()


def test_templates_use_only_the_known_specs(templates):
    for code, template in templates.items():
        assert all(SPEC.fullmatch(spec) and not how for _, spec, how in fields(template)), code


def test_a_refusal_that_the_page_can_show_has_a_code(nodes):
    errors = {"UserError"}
    classes = [node for _, _, node in nodes if isinstance(node, ast.ClassDef)]
    while more := {each.name for each in classes if errors & set(map(ast.unparse, each.bases))} - errors:
        errors |= more
    plain = [
        f"{file}:{call.lineno}"
        for file, call in calls_of(nodes, errors)
        if call.args and is_text(call.args[0]) and not file.startswith(ENGLISH_ONLY)
    ]
    assert plain == []


def test_what_a_table_is_called_has_a_code(nodes):
    calls = [
        (file, node)
        for file, _, node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Values", "Values.from_json")
    ]
    assert [f"{file}:{call.lineno}" for file, call in calls if is_text(call.args[1])] == []


def is_too_broad(node):
    if isinstance(node, ast.ExceptHandler):
        return not node.type or "Exception" in re.findall(r"\w+", ast.unparse(node.type))
    return isinstance(node, ast.Name) and node.id == "ValueError"


def test_no_bug_is_taken_for_a_users_mistake(nodes):
    assert {f"{file}: {owner}" for file, owner, node in nodes if is_too_broad(node)} == MAY_BE_BROAD
