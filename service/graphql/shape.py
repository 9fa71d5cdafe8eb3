"""Limits on the text of a query, checked before it is validated, since that too takes work.

Strawberry's own limiters give no code and no advice, and do not count what fragments repeat.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from graphql import (
    DocumentNode,
    ExecutableDefinitionNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLSyntaxError,
    InlineFragmentNode,
    SelectionSetNode,
    parse,
)
from strawberry.extensions import SchemaExtension

from schema.errors import Code, RefusalError

TOKENS = 2000
LINES = 2000  # each error counts the lines before it
DEPTH = 16
ALIASES = 50
ALIAS_LENGTH = 64
SELECTIONS = 2000
REPEATS = 20  # validation compares each repeat of a field with every other

Path = tuple[str, ...]


class CheckedParsing(SchemaExtension):
    def on_parse(self) -> Iterator[None]:
        context = self.execution_context
        context.graphql_document = parse_within_limits(context.query)
        yield


@lru_cache(maxsize=32)
def parse_within_limits(query: str) -> DocumentNode:
    if max(query.count("\n"), query.count("\r")) > LINES:
        raise _refusal(f"A query has at most {LINES} lines. Leave out the empty ones.")
    try:
        document = parse(query, max_tokens=TOKENS)
        _Walk(document).check()
    except RecursionError:  # a long chain of fragments
        raise _too_deep() from None
    except GraphQLSyntaxError as error:
        if f"{TOKENS} tokens" in error.message:
            raise _too_many(TOKENS, "tokens") from None
        if "nested too deeply" in error.message:
            raise _too_deep() from None
        raise
    return document


class _Walk:
    """Visits every selection as it would run, with fragments spread, until a limit is passed."""

    def __init__(self, document: DocumentNode) -> None:
        self.definitions = [
            d for d in document.definitions if isinstance(d, ExecutableDefinitionNode)
        ]
        self.fragments = {
            each.name.value: each.selection_set
            for each in self.definitions
            if isinstance(each, FragmentDefinitionNode)
        }
        self.selections = 0
        self.aliases = 0
        self.repeats: Counter[Path] = Counter()

    def check(self) -> None:
        for definition in self.definitions:
            self.aliases, self.repeats = 0, Counter()
            self._visit(definition.selection_set, (), ())

    def _visit(self, selections: SelectionSetNode, path: Path, spread: Path) -> None:
        for node in selections.selections:
            self.selections += 1
            if self.selections > SELECTIONS:
                raise _too_many(SELECTIONS, "selections, with its fragments spread")
            match node:
                case FieldNode():
                    self._visit_field(node, path, spread)
                case InlineFragmentNode():
                    self._visit(node.selection_set, path, spread)
                # Validation has the better words for an unknown or a circular fragment.
                case FragmentSpreadNode() if node.name.value in self.fragments.keys() - spread:
                    self._visit(self.fragments[node.name.value], path, (*spread, node.name.value))

    def _visit_field(self, node: FieldNode, path: Path, spread: Path) -> None:
        path = (*path, (node.alias or node.name).value)
        self.aliases += node.alias is not None
        self.repeats[path] += 1
        if len(path) > DEPTH:
            raise _too_deep()
        if self.aliases > ALIASES:
            raise _too_many(ALIASES, "aliases")
        if node.alias and len(node.alias.value) > ALIAS_LENGTH:
            raise _refusal(f"An alias has at most {ALIAS_LENGTH} characters. Use a shorter one.")
        if self.repeats[path] > REPEATS:
            raise _refusal(f"A field may be repeated {REPEATS} times. Ask for `{path[-1]}` once.")
        if node.selection_set:
            self._visit(node.selection_set, path, spread)


def _too_deep() -> RefusalError:
    return _refusal(
        f"A query is at most {DEPTH} fields deep. Instead of nesting, ask for `neighbours` with a"
        " longer `jump`, or for a `journey`."
    )


def _too_many(limit: int, what: str) -> RefusalError:
    return _refusal(
        f"A query has at most {limit} {what}. Split it into several requests instead, with one"
        " sector in each."
    )


def _refusal(detail: str) -> RefusalError:
    return RefusalError(Code.TOO_COSTLY, detail)
