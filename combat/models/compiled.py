"""Queries that every order needs, turned into SQL once. Doing so each time took longer than running them."""

from collections.abc import Callable
from functools import cached_property
from inspect import signature
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import connection
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=Model)
P = ParamSpec("P")


class Argument(Expression):
    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Compiled(Generic[P, M]):
    """Decorates a function that builds a queryset; a call then gives its rows.

    The function runs only once, on placeholders: all that varies, the time too, must be an argument
    that goes straight into a filter. An argument is a number, a text or a moment, and never None.
    """

    def __init__(self, build: Callable[P, QuerySet[M]]) -> None:
        self._build: Callable[..., QuerySet[M]] = build

    @cached_property
    def _plan(self) -> tuple[Any, ...]:
        queryset = self._build(*map(Argument, range(len(signature(self._build).parameters))))
        compiler: Any = queryset.query.get_compiler(queryset.db)
        sql, slots = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        names = [columns[place].target.attname for place in compiler.klass_info["select_fields"]]
        joined = get_related_populators(compiler.klass_info, compiler.select, queryset.db)
        return compiler, sql, slots, compiler.get_converters(columns), names, joined

    def __call__(self, *arguments: P.args, **_: P.kwargs) -> list[M]:
        compiler, sql, slots, converters, names, joined = self._plan
        given = [connection.ops.adapt_unknown_value(argument) for argument in arguments]
        with connection.cursor() as cursor:
            try:
                cursor.execute(sql, [given[it.place] if isinstance(it, Argument) else it for it in slots])
            except OverflowError:  # SQLite's word for a number that no row can have
                return []
            rows = cursor.fetchall()
        found = []
        for row in compiler.apply_converters(rows, converters):
            found.append(compiler.query.model.from_db(compiler.using, names, row[: len(names)]))
            for relation in joined:
                relation.populate(row, found[-1])
        return found

    def first(self, *arguments: P.args, **keywords: P.kwargs) -> M | None:
        return next(iter(self(*arguments, **keywords)), None)
