"""Writing rows as .xlsx or CSV, so that numbers keep their value in every locale and text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

Cell = str | int | float | date | None
AUTHOR = "cuehall"

# Where a spreadsheet would begin a formula, also one that splits at semicolons; and a whole number or date.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@－＝＋＠])")
_NUMBER = re.compile(r"(?=.*\d)[\d\s.,:/%eE()$-]+|true|false", re.I)
_XLSX_FORMATS = {float: "0.000", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm"}


class Spreadsheet(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Mapping[str, Cell]]
    """A column that a row does not name is empty."""

    def as_csv(self, *, decimal_comma: bool) -> str:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
        writer.writerow(self.columns)
        for row in self.rows:
            writer.writerow(_csv_cell(row.get(name), decimal_comma) for name in self.columns)
        return text.getvalue()

    def as_xlsx(self) -> bytes:
        from xlsxwriter import Workbook

        file = io.BytesIO()
        with Workbook(file, {"in_memory": True}) as book:
            book.set_properties({"author": AUTHOR})
            formats = {kind: book.add_format({"num_format": form}) for kind, form in _XLSX_FORMATS.items()}
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, self.columns, book.add_format({"bold": True}))
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, len(self.columns) - 1, 17)
            for number, row in enumerate(self.rows, 1):
                for column, cell in enumerate(map(row.get, self.columns)):
                    # `write` would take some texts for formulas.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    if cell not in (None, ""):
                        write(number, column, cell, formats.get(type(cell)))
        return file.getvalue()


def was_written_here(path: Path, columns: Sequence[str]) -> bool:
    """Whether it is a CSV file with just these headings, or an .xlsx file that no other program has saved."""
    if path.suffix.lower() == ".csv":
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.readline(10_000).rstrip() in (",".join(columns), ";".join(columns))
    try:
        with ZipFile(path) as book:
            headings = "".join(f"<si><t>{name}</t></si>" for name in columns).encode()
            saved_by = f"<cp:lastModifiedBy>{AUTHOR}<".encode()
            return saved_by in book.read("docProps/core.xml") and headings in book.read(
                "xl/sharedStrings.xml"
            )
    except (BadZipFile, KeyError):
        return False


def _csv_cell(cell: Cell, decimal_comma: bool) -> Cell:
    match cell:
        case str():
            # A leading apostrophe keeps a spreadsheet from working the cell out.
            return f"'{cell}" if _NUMBER.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)
        case float():
            # With three places, a spreadsheet that expects the other decimal sign would read 0.750 as 750.
            return f"{cell:.4f}".replace(".", "," if decimal_comma else ".")
        case datetime():
            return f"{cell:%Y-%m-%d %H:%M}"
    return cell
