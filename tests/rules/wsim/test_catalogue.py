"""A fleet list reads the same however a spreadsheet saved it, or is refused by row and column."""

from unicodedata import normalize

import pytest

from rules.core.refusals import Malformed
from rules.wsim.catalogue import ListedShip, read_fleet_list
from rules.wsim.model.ship import Build

HEADER = (
    "engagement,name,nation,rate,class,crew_quality,battle_speed,full_speed,turning,"
    "hull,crew,guns,carronades,rigging,points"
)
MARS = "Brest,Mars,GB,74,2,crack,3,5,2,14,3-3-2,9,1,7-7-7,26"
CLEOPATRE = "Brest,Cléopâtre,FR,36,3,average,4,6,3,7,2-2-2,2,0,5-5-5-5,10"
CLEAN = f"{HEADER}\n{MARS}\n{CLEOPATRE}\n"
A_74 = Build(74, 2, "crack", 3, 5, 2, 14, (3, 3, 2), 9, 1, (7, 7, 7), 26)
A_36 = Build(36, 3, "average", 4, 6, 3, 7, (2, 2, 2), 2, 0, (5, 5, 5, 5), 10)
SHIPS = [ListedShip("Mars", "GB", "Brest", A_74), ListedShip("Cléopâtre", "FR", "Brest", A_36)]


def each_row(change, delimiter=","):
    return "\n".join(delimiter.join(change(row.split(","))) for row in CLEAN.splitlines())


def read(text):
    return read_fleet_list(text if isinstance(text, bytes) else text.encode())


def refusal_of(text):
    with pytest.raises(Malformed) as refusal:
        read(text)
    return str(refusal.value)


THE_SAME = {
    "clean": CLEAN,
    "Excel's CSV UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel's Unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "an old Mac's lines": CLEAN.replace("\n", "\r"),
    "a new Mac's accents": normalize("NFD", CLEAN),
    "semicolons, and decimal commas": CLEAN.replace(",", ";").replace(";74;", ";74,00;"),
    "a declared delimiter": "sep=|\r\n" + CLEAN.replace(",", "|"),
    "capitals": CLEAN.replace(HEADER, HEADER.upper()).replace("crack", "CRACK"),
    "headings in words": CLEAN.replace(HEADER, HEADER.replace("_", " ").title()),
    "a scenario's names": CLEAN.replace("class", "ship_class").replace("crew_quality", "quality"),
    "stray spaces": each_row(lambda cells: [f" {cell}\xa0\u200b" for cell in cells]),
    "quoted cells": each_row(lambda cells: [f' "{cell}" ' for cell in cells]),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n \n"),
    "empty columns": each_row(lambda cells: ["", *cells, "", ""]),
    "reordered columns": each_row(reversed),
    "a title with another delimiter": "Name, rate, and so on\n\n" + CLEAN.replace(",", ";"),
    "a title of two lines": '"My fleet,\nof 1798",,\n' + CLEAN,
    "two lists pasted together": f"{HEADER}\n{MARS}\n\ufeff"
    + "\n".join(each_row(reversed).splitlines()[::2]),
    "74.0": CLEAN.replace(",74,", ",74.0,"),
    "7.40E+01": CLEAN.replace(",74,", ",7.40E+01,"),
    **{
        crew: CLEAN.replace("3-3-2", crew)
        for crew in ("3\u20133\u20132", "3 - 3 - 2", "3+3+2", "3 3 2", "'3-3-2", '"=""3-3-2"""')
    },
}


@pytest.mark.parametrize("form", THE_SAME)
def test_a_list_reads_the_same_however_it_was_saved(form):
    assert read(THE_SAME[form]).ships == SHIPS


def test_other_columns_are_passed_over_and_named():
    fleet = read(f'{HEADER},Notes\n{MARS},"Old, but\nsound"\n{"," * 15}See above\n{CLEOPATRE}')

    assert (fleet.ships, fleet.ignored) == (SHIPS, ["Notes"])


def test_nation_and_engagement_may_be_left_out():
    mars, _ = read(each_row(lambda cells: [cells[1], *cells[3:]])).ships

    assert mars == ListedShip("Mars", "", "", A_74)


def test_two_nations_may_each_have_a_ship_of_one_name():
    assert [ship.name for ship in read(CLEAN.replace("Cléopâtre", "Mars")).ships] == ["Mars"] * 2


@pytest.mark.parametrize(
    "date",
    [
        *("3/3/2002", "03/03/02", "3/3/02", "3/3", "03.03.2002", "3. 3. 2002", "3.3."),
        *("2002-03-03", "2003/3/2", "3-3-2002", "03-03-02", "2002-03-03 00:00:00", "2003年3月2日"),
        *("3-Mar-02", "3-Mar", "Mar-03", "03. Mär", "3 févr. 2002", "March 3, 2002"),
        *("37318", "37318.0"),
    ],
)
def test_a_crew_that_became_a_date_is_called_one(date):
    message = refusal_of(CLEAN.replace("3-3-2", f'"{date}"'))

    assert message.startswith(f"Row 2, column K (`crew`): “{date}” looks like a date")
    assert "3+3+2" in message


@pytest.mark.parametrize(
    ("was", "now", "place", "cause"),
    [
        ("crack", "good", "F (`crew_quality`)", "`elite`, `crack`, `average`, `green` or `poor`"),
        (",74,", ",74.5,", "D (`rate`)", "“74.5” is not a plain whole number"),
        (",74,", ',"1,000",', "D (`rate`)", "“1,000” is not a plain whole number"),
        (",74,", ",7.45E+01,", "D (`rate`)", "not a plain whole number"),
        (",14,", ",#REF!,", "J (`hull`)", "“#REF!”"),
        (",14,", ",41,", "J (`hull`)", "at most 40"),
        (",9,1,", ",9,,", "M (`carronades`)", "empty"),
        (",26", "", "O (`points`)", "empty"),
        ("3-3-2", "3-0-2", "K (`crew`)", "at least 1"),
        ("3-3-2", "-2", "K (`crew`)", "such as 3-3-2"),
        ("7-7-7", "7-7-7-7-7", "N (`rigging`)", "at most 4"),
        ("Mars", "M" * 81, "B (`name`)", "at most 80"),
        ("Mars", "a" + "\u0301\u0316" * 200, "B (`name`)", "too long"),
        ("Mars", "\x1b[2J", "B (`name`)", r"“\x1b[2J” holds a control character"),
        ("Mars", '"Mars', "B", "opens a quotation mark"),
        ("Mars", "Mars, the", "P", "needs quotation marks"),
        (MARS, "British fleet", "A (`engagement`)", "alone in its row"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_cell_is_refused_with_its_row_column_and_cause(was, now, place, cause):
    message = refusal_of(CLEAN.replace(was, now))

    assert message.startswith(f"Row 2, column {place}: ")
    assert cause in message


REFUSED = {
    "No header was found": "Mars,74",
    "That file is empty": "\n",
    "no ships under the header": HEADER,
    "Row 2 is the header, and it lacks `hull`": "Fleet\n" + CLEAN.replace("hull", "hul"),
    "Row 1, column P: `guns` is column L already": CLEAN.replace("points", "points,Guns"),
    "Row 4, column B (`name`): “MARS” is in row 2 already": CLEAN + MARS.upper(),
    "Row 1 has figures, but is above the header": f"{MARS}\n{HEADER}\n{CLEOPATRE}",
    "Row 2, column P: a cell opens a quot": f'{HEADER},notes\n{MARS},"Old\n{CLEOPATRE},New',
    "Row 1, column A: a cell opens a quot": f'"My fleet\n{CLEAN}',
    "Row 2 has a cell that is far too long": f"{HEADER}\n{'x' * 200_000}",
    "UTF-16 with no byte-order mark": CLEAN.encode("utf-16-le"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_sheet_is_refused_with_its_cause(cause):
    assert cause in refusal_of(REFUSED[cause])


@pytest.mark.parametrize("code_page", ["cp1252", "mac_roman", "cp850"])
def test_a_code_page_is_never_guessed_at(code_page):
    message = refusal_of(CLEAN.encode(code_page))

    assert message.startswith("Row 3, column B (`name`): “Cl\ufffdop\ufffdtre”")
    assert "CSV UTF-8" in message


def test_rows_are_numbered_as_the_spreadsheet_does():
    sheet = f'sep=,\n"A title\nof two lines"\n\n{HEADER}\n\n{MARS.replace("74", "x")}'

    assert refusal_of(sheet).startswith("Row 5, column D")


def test_one_message_names_each_column_that_became_dates():
    message = refusal_of(CLEAN.replace("-2,", "-2002,").replace("7-7-7", "7/7/2007"))

    assert "Row 2, column K" in message
    assert "That column has 1 more fault. Row 2, column N" in message


def test_a_list_holds_300_ships():
    rows = [HEADER, *(MARS.replace("Mars", f"No. {number}") for number in range(301))]

    assert len(read("\n".join(rows[:-1])).ships) == 300
    assert refusal_of("\n".join(rows)) == "Row 302 is one ship too many: the limit is 300."
