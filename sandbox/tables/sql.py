"""SQL over the tables, in a DuckDB that lasts for one query and sees nothing else."""

import re
from collections.abc import Callable, Sequence

import duckdb
import polars as pl

from sandbox.model.errors import BadInput
from sandbox.tables.collection import Tables

SEALED: dict[str, str | bool | int | float | list[str]] = {
    "temp_directory": "",
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}
_LISTS_TABLES = {"show", "information_schema", "duckdb_tables", "duckdb_columns"}
_PLAIN_TYPES = {"hugeint": "BIGINT", "uhugeint": "BIGINT", "decimal": "DOUBLE"}
_TEXT_OR_WORD = re.compile(r"'[^']*'|--[^\n]*|/\*.*?\*/|\"([^\"]*)\"|(\w+)", re.DOTALL)


class _Stream:
    """Hides that this is a Polars frame, which DuckDB would read through pyarrow."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self._frame = frame

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._frame.__arrow_c_stream__(requested_schema)


def copy_in(database: duckdb.DuckDBPyConnection, name: str, frame: pl.DataFrame) -> None:
    database.register("(incoming)", _Stream(frame))
    database.execute(f'CREATE TABLE "{name}" AS FROM "(incoming)"')
    database.unregister("(incoming)")


def run_query(tables: Tables, query: str) -> pl.DataFrame:
    return sealed_query(query, tables.names, lambda database, name: copy_in(database, name, tables[name]))


def sealed_query(
    query: str, names: Sequence[str], provide: Callable[[duckdb.DuckDBPyConnection, str], None]
) -> pl.DataFrame:
    """`provide` makes each table that the query mentions, before the database is shut off from files."""
    if not isinstance(query, str) or not query.strip():
        raise BadInput(f"A query is text such as 'select * from turns', not {query!r}.")
    words = {(quoted or bare).casefold() for quoted, bare in _TEXT_OR_WORD.findall(query)}
    with duckdb.connect(config=SEALED) as database:
        for name in names:
            if name in words or words & _LISTS_TABLES:
                provide(database, name)
        database.execute(
            "SET enable_external_access = false; SET lock_configuration = true; CREATE SCHEMA aside"
        )
        try:
            return _result(database, query)
        except duckdb.PermissionException:
            raise BadInput("SQL reads the game's tables only, not files or the network.") from None
        except duckdb.CatalogException as error:
            if not (missing := re.search(r"Table with name (.*) does not exist", str(error))):
                raise BadInput(f"The query failed. {error}") from None
            raise BadInput(f"There is no table {missing[1]}. There are: {', '.join(names)}.") from None
        except (duckdb.Error, pl.exceptions.PolarsError, UnicodeError) as error:
            raise BadInput(f"The query failed. {error}") from None


def _result(database: duckdb.DuckDBPyConnection, query: str) -> pl.DataFrame:
    statements = database.extract_statements(query)
    if statements and statements[-1].type.name == "MULTI":
        raise BadInput("A PIVOT must list its values, as in: pivot powers on side in ('Axis', 'Allies').")
    if not statements or statements[-1].type.name not in ("SELECT", "EXPLAIN"):
        raise BadInput("SQL only reads: end with a SELECT. To change the game, use game.edit.")
    relation = database.sql(query)
    names: list[str] = []
    columns = []
    for place, (name, kind) in enumerate(zip(relation.columns, relation.types, strict=True), 1):
        names.append(name if name not in names else f"{name}_{place}")
        plain = _PLAIN_TYPES.get(kind.id)
        columns.append(f"{f'CAST(#{place} AS {plain})' if plain else f'#{place}'} AS c{place}")
    # Stored first, so that a failure in any row is raised by DuckDB and not in the middle of the stream.
    relation.project(", ".join(columns)).to_table("aside.answer")
    frame = pl.DataFrame(database.sql("FROM aside.answer"))
    frame.columns = names
    return frame
