"""Generated lists of people, in each layout and by each way in, give the same people or name a cause."""

import csv
import io
import json
import unicodedata
from collections import Counter
from random import Random

import pytest
from openpyxl import Workbook

from fitspress import ProblemError
from fitspress.products.pad import PadOptions
from fitspress.products.pad.names import names_in_file, names_in_text

FIRST = "Ana|Ben|Zoë|Max|Min|Mary Jane|Jean-Luc|José|Friday|May|Will|Mark|Дима|Łucja|Si-woo|Al|An|Grace|Art"
LAST = "Ruiz|O’Neil|O'Brien|Schuler|Player|Last|van der Berg|de la Cruz|Li|Ng|Müller|List|Day|Mean|To|Page"
TITLES = ["Class 4b", "Friday games, who is in?", "Chess club 2026", "Spieleabend am 3.1.26", "Sign-up:"]
FOOTERS = ["Total: 12", "Printed on 2026-03-01", "See you all there!", "Overall average"]
WHOLE = ["Name", "Full name", "Student", "Player", "What is your name?", "Nombre completo", "Schüler", "NOM"]
PARTS = [("First name", "Last name"), ("Vorname", "Name"), ("Prénom", "Nom"), ("Nombre", "Apellidos")]
PHONES = ["0171 555{:03}", "+44 20 7946 0{:03}", "(555) 010-0{:03}", "555.010.0{:03}", "06 12 34 5{:03}"]


def some_people(random):
    firsts = random.sample(FIRST.split("|"), random.randint(4, 12))
    return [(first, random.choice(LAST.split("|"))) for first in firsts]


def details(random):
    """Columns beside the names: for each heading, what it holds in row n."""
    phone = random.choice(PHONES)
    every = {
        "No.": str,
        "Email": "p{}@x.example".format,
        "Phone": phone.format,
        "Class": lambda n: random.choice(["4a", "4b"]),
        "Paid": lambda n: random.choice(["yes", "no", ""]),
        "Role": lambda n: random.choice(["Student", "Student", "Teacher"]),
        "Team": lambda n: random.choice(["Owls", "Bats", "Foxes"]),
        "Parent name": lambda n: f"Eva {'ABCDEFGHIJKLM'[n]}son",
        "Timestamp": "3/1/26 10:{:02}".format,
        "Quiz 1 (10)": lambda n: str(random.randint(0, 10)),
        "Comments": lambda n: random.choice(["", "", "Late, sorry!", 'Bringing "snacks"']),
    }
    return {heading: every[heading] for heading in random.sample(sorted(every), random.randint(0, 5))}


def spelt(random, people):
    form = random.choice(["{0}", "{0} {1}", "{1}, {0}"])
    return [form.format(*person) for person in people]


def table(random, people):
    if random.random() < 0.5:
        names = spelt(random, people)
        columns = [[random.choice(WHOLE), *names]]
    else:
        names = [" ".join(person) for person in people]
        columns = [list(column) for column in zip(random.choice(PARTS), *people, strict=True)]
    for heading, value in details(random).items():
        columns.append([heading, *(value(n) for n in range(1, len(people) + 1))])
    random.shuffle(columns)
    rows = [list(row) for row in zip(*columns, strict=True)]
    if random.random() < 0.2:  # two lists, side by side
        half = (len(people) + 1) // 2
        right = [rows[0], *rows[half + 1 :], []]
        rows = [[*row, "", *other] for row, other in zip(rows[: half + 1], right, strict=False)]
    elif random.random() < 0.2:
        rows[3:3] = random.choice([[[]], [rows[0]], [[], rows[0]]])
    top = random.choice([[], [], [[random.choice(TITLES)]], [[random.choice(TITLES)], []]])
    foot = random.choice([[], [], [[random.choice(FOOTERS)]], [[], [random.choice(FOOTERS)]]])
    return names, [*top, *rows, *foot]


def saved(random, rows):
    text, width = io.StringIO(), max(map(len, rows)) if random.random() < 0.7 else 0
    quoting = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text, delimiter=random.choice(",;\t"), quoting=quoting)
    writer.writerows([*row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue()


def spreadsheet(random, people):
    names, rows = table(random, people)
    return names, saved(random, rows)


def typed(random, people):
    names = spelt(random, people)
    mark = random.choice(["", "", "{n}. ", "{n}) ", "- ", "• "])
    after = random.choice(["", "", " <{mail}>", " ({mail})", ", {phone}", " - {phone}", " {phone}", " 👍"])
    phone = random.choice(PHONES)
    lines = [
        (mark + "{name}" + after).format(n=n, name=name, mail=f"p{n}@x.example", phone=phone.format(n))
        for n, name in enumerate(names, 1)
    ]
    lines[2:2] = random.choice([[], [], [""], ["Guests:"], ["", "Group 2"]])
    top = random.choice([[], [], ["Name"], [random.choice(TITLES)], [random.choice(TITLES), ""]])
    foot = random.choice([[], [], ["", random.choice(FOOTERS)]])
    return names, random.choice(["\n", "\r\n"]).join([*top, *lines, *foot])


def address_line(random, people):
    names = spelt(random, people)
    form = random.choice(["{} <p{}@x.example>", '"{}" <p{}@x.example>'])
    line = random.choice([", ", "; "]).join(form.format(name, n) for n, name in enumerate(names))
    return names, random.choice(["", "To: "]) + line


def single_line(random, people):
    names = spelt(random, people)
    return names, ("; " if "," in names[0] else random.choice([",", ", ", "; ", "\t"])).join(names)


def outcome(read):
    try:
        return Counter(read())
    except ProblemError as error:
        assert all(problem.message and problem.hint for problem in error.problems)
        assert "x.example" not in str(error)
        return None


@pytest.mark.parametrize("layout", [spreadsheet, typed, address_line, single_line])
def test_a_file_and_pasted_text_give_the_same_people(layout, tmp_path):
    asked, lists = 0, 40
    for seed in range(lists):
        random = Random(f"{layout.__name__} {seed}")
        names, text = layout(random, some_people(random))
        text = unicodedata.normalize(random.choice(["NFC", "NFD"]), text)
        path = tmp_path / random.choice(["list.txt", "list.csv"])
        path.write_bytes(text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"])))
        found = outcome(lambda path=path: names_in_file(path).settled().names)
        assert found in (Counter(names), None), text
        assert outcome(lambda text=text: PadOptions.read({"names": text, "style": "player"}).names) == found
        shown = names_in_text(text).to_json()
        assert "x.example" not in json.dumps(shown) and "555" not in json.dumps(shown), text
        assert names_in_text(shown["line"]).names == tuple(shown["names"])
        asked += found is None
    assert asked <= lists * 0.03  # refusing everything would be no way to pass


def test_a_workbook_gives_the_same_people(tmp_path):
    for seed in range(15):
        random = Random(f"workbook {seed}")
        names, rows = table(random, some_people(random))
        book, margin = Workbook(), [None] * random.randint(0, 2)
        for row in rows:
            book.active.append([*margin, *(int(cell) if cell.isdigit() else cell or None for cell in row)])
        book.save(tmp_path / "list.xlsx")
        assert Counter(names_in_file(tmp_path / "list.xlsx").settled().names) == Counter(names), rows


@pytest.mark.parametrize("layout", [spreadsheet, typed, address_line, single_line])
def test_the_command_seats_the_same_people(run, layout, tmp_path):
    random = Random(layout.__name__)
    names, text = layout(random, some_people(random))
    (tmp_path / "list.csv").write_bytes(text.encode())
    for way in (("--names", text), ("--names-file", tmp_path / "list.csv")):
        schedule = json.loads(run("pad", "fits", "--style", "tournament", "--json", *way).stdout)
        assert sorted(name for table in schedule["games"][0]["tables"] for name in table) == sorted(names)
