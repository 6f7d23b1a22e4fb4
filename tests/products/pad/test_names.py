import json
import shlex
from pathlib import Path

import pytest

from fitspress import ProblemError
from fitspress.products.pad import PadOptions
from fitspress.products.pad.names import as_line, names_in_file, names_in_text
from fitspress.studio.print_form import as_flags

CASES = Path(__file__).parents[2] / "cases/names"
NAMES = ("Ana Ruiz", "Zoë O’Neil", "Ben Li")
LAST_FIRST = "Ruiz, Ana; Okoro, Ben; Marsh, Cleo; Patel, Dev; Novak, Eli"
FIRST_LAST = "Ana Ruiz; Ben Okoro; Cleo Marsh; Dev Patel; Eli Novak"
SAMPLES = {
    "addresses.txt": (LAST_FIRST, []),
    "average-row.csv": (FIRST_LAST, [1, 7]),
    "chat-list.txt": ("Ana; Ben; Cleo; Dev; Eli", [1, 7, 8]),
    "gradebook.csv": (LAST_FIRST, [1, 2, 3, 9]),
    "last-first.txt": (LAST_FIRST.removesuffix("; Novak, Eli"), [1]),
    "phone-numbers.txt": ("Ana; Ben; Cy; Dee", []),
    "player-numbers.csv": ("Ana; Ben; Cy; Dee", [1]),
    "roles.csv": ("Ana; Ben; Cy; Dee; Eli; Flo; Gus; Hal; Ida", [1]),
    "sections.txt": ("Ana; Ben; Cy; Dee; Eli; Flo; Gus", [1, 5]),
    "side-by-side.csv": ("Ana; Ben; Cy; Dee; Eli; Flo; Gus; Hal", [1]),
    "sign-up-form.csv": (FIRST_LAST, [1]),
    "surname-like-a-heading.txt": ("Meier; Huber; Schuler; Koch; Bauer", []),
    "two-surnames.csv": ("Ana Ruiz Gil; Ana Soto Paz; Beto Luna Rey; Cata Mora Sol; Dani Vega Mar", [1]),
}


def seated(run, *arguments):
    result = run("pad", "fits", "--style", "tournament", "--json", *arguments)
    tables = json.loads(result.stdout)["games"][0]["tables"]
    return sorted(name for table in tables for name in table), result.stderr


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_sample_seats_its_people_and_names_the_other_lines(run, sample):
    people, lines = SAMPLES[sample][0].split("; "), SAMPLES[sample][1]
    text = (CASES / sample).read_text(encoding="utf-8")
    assert PadOptions.read({"names": text, "style": "player"}).names == tuple(people)
    for way in (("--names-file", CASES / sample), ("--names", text)):
        names, said = seated(run, *way)
        assert names == sorted(people)
        assert f"Read {len(people)} names" in said
        assert [int(line.split()[3]) for line in said.splitlines() if "Left out" in line] == lines
        assert "@" not in said


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.txt", "Ana Ruiz\nZoë O’Neil\nBen Li", "utf-8"),
        ("a.txt", "# who comes\r\n\r\n Ana\xa0Ruiz \r\nZoe\u0308 O’Neil,\r\nBen Li\u200b\r\n", "utf-16"),
        ("a.txt", "1. Ana Ruiz\r2) Zoë O’Neil\r3. Ben Li\r", "cp1252"),
        ("a.md", "- Ana Ruiz\n- Zoë O’Neil\n- Ben Li\n", "utf-8-sig"),
        ("a.txt", "Ana Ruiz, Zoë O’Neil, Ben Li\n", "utf-8"),
        ("a.txt", "Players:\nAna Ruiz\nZoë O’Neil\nBen Li\n", "utf-8"),
        ("a.csv", 'Name\n"Ana Ruiz"\n"Zoë O’Neil"\n\nBen Li\n', "utf-8-sig"),
        ("a.csv", ",1,Ana Ruiz,a@b.example\n,2,Zoë O’Neil,\n,3,Ben Li,\n,,,\n", "utf-8"),
        ("a.csv", "sep=;\nClub 2026;;\n#;Vorname;Name\n1;Ana;Ruiz\n2;Zoë;O’Neil\n3;Ben;Li\n", "cp1252"),
        ("a.csv", "Last name,First name,Club\nRuiz,Ana,North\nO’Neil,Zoë,South\nLi,Ben\n", "utf-8"),
        ("a.csv", "Players,\nNo.,Name\n1,Ana Ruiz\nNo.,Name\n2,Zoë O’Neil\n3,Ben Li\n,Total: 3\n", "utf-8"),
        ("a.txt", "```text\nAna Ruiz\nZoë O’Neil\n----\nBen Li\n```\n", "utf-8"),
        ("a.tsv", "Nombre\tApellidos\nAna\tRuiz\nZoë\tO’Neil\nBen\tLi\n", "utf-16"),
    ],
)
def test_however_the_list_was_saved(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert names_in_file(tmp_path / name).settled().names == NAMES


# In these, / ends a line, and A, Z and B stand for the three names.
LAYOUTS = [
    # class lists
    "Class 4b/{A}/{Z}/{B}",
    "Friday club/{A}/{Z}/{B}",
    "Oak Primary/Name/{A}/{Z}/{B}",
    "Oak Primary/Mrs Smith//Name/{A}/{Z}/{B}",
    "Teacher: Mrs Smith/Room: 12//{A}/{Z}/{B}//Total: 3/Printed on 2026-03-01",
    "Chess Club//{A}/{Z}/{B}/Page 1 of 1",
    "{A}//{Z}//{B}",
    "Table 1/{A}/{Z}/Table 2/{B}",
    "Girls/{A}/{Z}//Boys/{B}",
    "1 {A}/2 {Z}/3 {B}",
    "{A} 12.03.2015/{Z} 1.4.2015/{B} 30.11.2014",
    "{A}, 4b/{Z}, 4b/{B}, 4c",
    "Name         Class/{A}     4b/{Z}   4b/{B}       4c",
    "| No | Name | Paid |/|---|---|---|/| 1 | {A} | yes |/| 2 | {Z} | no |/| 3 | {B} | |",
    "Teacher,Mrs Smith/Class,4b/No,Name/1,{A}/2,{Z}/3,{B}",
    "Name,Class/{A},4a/{Z},4a//Class 4b,/No,Name/1,{B}",
    "Name,/Ana,Ruiz/Zoë,O’Neil/Ben,Li",
    "Nom;Prénom;Classe/Ruiz;Ana;CM1/O’Neil;Zoë;CM1/Li;Ben;CM2",
    "Nr.;Schüler:in;Klasse/1;{A};4b/2;{Z};4b/3;{B};4b",
    "Nombre y apellidos;Curso/{A};4A/{Z};4A/{B};4B",
    "Nazwisko;Imię;Klasa/Ruiz;Ana;4b/O’Neil;Zoë;4b/Li;Ben;4b",
    "{A},Student/{Z},Student/{B},Teacher",
    "{A}\tyes/{Z}\tno/{B}\tyes",
    "First,Last,Parent name,Parent phone/Ana,Ruiz,Eva Ruiz,0171 555 123/Zoë,O’Neil,Al Day,/Ben,Li,Wu Li,",
    "First name,Last name,,First name,Last name/Ana,Ruiz,,Ben,Li/Zoë,O’Neil,,,",
    # gradebooks
    "Last Name,First Name,Username,Student ID,Quiz [Total Pts: 10]/Ruiz,Ana,aruiz,1001,8/O’Neil,Zoë,zo,1002,7"
    "/Li,Ben,bli,1003,9",
    "Last Name,First Name,Email Address,Quiz/Date,,,1 Mar/Points,,,10/Class average,,,8"
    "/Ruiz,Ana,a@x.example,8/O’Neil,Zoë,z@x.example,8/Li,Ben,b@x.example,8",
    "OrgDefinedId,Last Name,First Name,End-of-Line Indicator/#101,Ruiz,Ana,#/#102,O’Neil,Zoë,#/#103,Li,Ben,#",
    "Student,Name,A,B/S001,{A},1,2/S002,{Z},3,4/S003,{B},5,6/,Average,3,4",
    "Full name,First name,Middle name,Last name/Ana M. Ruiz,Ana,M.,Ruiz/{Z},Zoë,,O’Neil/{B},Ben,,Li",
    "Name,First name/{A},Ana/{Z},Zoë/{B},Ben",
    # sign-up forms
    "Timestamp,What is your name?/2026-01-02 10:00,{A}/2026-01-02 10:05,{Z}/2026-01-03 9:00,{B}",
    'Timestamp,Your full name *,Team name,Comments/1,{A},Owls,"See you,/then!"/2,{Z},Bats,/3,{B},Owls,Hi!',
    "Email,Name,Please enter your name/a@x.example,{A},{A}/z@x.example,{Z},{Z}/b@x.example,,{B}",
    "Timestamp,Email Address,Who is playing on Friday?/1,a@x.example,{A}/2,z@x.example,{Z}/3,b@x.example,{B}",
    "Name (Original Name),User Email,Guest/{A},a@x.example,Yes/{Z},,Yes/{B},b@x.example,No",
    "Name,Email/{A},a@x.example/,x@x.example/{Z},/{B},b@x.example",
    "Zeitstempel;Vor- und Nachname/1;{A}/2;{Z}/3;{B}",
    "Name,Phone/{A} (0171 555 123),/{Z},+49 171 555124/{B},",
    # address lines
    "{A} <a@x.example>, {Z} <z@x.example>, {B} <b@x.example>",
    "To: \"{A}\" <a@x.example>; '{Z}' <z@x.example>; {B} (b@x.example); someone@x.example",
    "Subject: Friday/To: {A} <a@x.example>, Zoë/ O’Neil <z@x.example>/Cc: {B} <b@x.example>",
    "{A} <a@x.example>/{Z} <z@x.example>,/{B} [mailto:b@x.example]",
    "{A}: +1 (555) 010-0123/{Z} - Tel. 0171 555124/{B}, b@x.example, 555.010.0125",
    "{A}, a@x.example, {Z}, z@x.example, {B}, 0171 555125",
    # chats
    "*Friday games* 🎲/7pm at mine//1. {A} ✅/2.{Z} 👍🏽/3 - {B}/4./5.//See you there!",
    "[10:01, 2026-03-01] Eva: Who is in?/1️⃣ {A}/2️⃣ {Z}/3️⃣ {B}",
    "Games at mine, Friday, 7pm/- {A}/- {Z} - bringing snacks/- ~Cy Wu~/- @{B}",
    "Coming:/{A}/{Z}/{B}/Can't come:/Cy Wu/Waiting list/Dee Fox",
    "Owls/1. {A}/2. {Z}/Bats/1. {B}",
    "✅ {A}/✅ {Z}/✅ {B}",
    "1. {A} 2. {Z} 3. {B}",
    "Players: {A}, {Z}, and {B}",
    "Who is in?/{A}, {Z}, {B}",
    "Hi all!/Yes:/{A}/{Z}/{B}/No:/Cy Wu//Thanks,/Eva",
    "Red team: {A}, {Z}/Blue team: {B}, b@x.example",
    "4b/{A}/{Z}/{B}",
    "BEGIN:VCARD/FN:{A}/TEL:0171555123/END:VCARD/BEGIN:VCARD/FN:{Z}/END:VCARD/BEGIN:VCARD/FN:{B}/END:VCARD",
    "Name,Email/{A},a@x.example/{Z},z@x.example//Name,Time,Email/{B},1,b@x.example/Highest,1,",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_lists_as_they_come(layout):
    found = names_in_text(layout.replace("/", "\n").format(A=NAMES[0], Z=NAMES[1], B=NAMES[2]))
    assert found.settled().names == NAMES
    assert "x.example" not in json.dumps(found.to_json())


@pytest.mark.parametrize(
    "names",
    [
        ("Ruiz, Ana", "Li, Ben"),
        ("Ana", "King, Martin, Jr.", "Li, Ben"),
        ("Meier", "Player", "Last", "Spieler", "Koch"),
        ("Schuler", "Max", "Min", "Friday", "Anna List", "Joe Mean"),
        ("Team 1", "Team 2", "Team 3"),
        ("Player 1", "Player 2", "Player 3"),
        ("Team Rocket", "Team Aqua", "The Owls"),
        ("7", "12", "31"),
        ("Ana", "7 Wonders", "Ben 2", "Cy (4b)"),
        ("Maria de los Angeles de la Cruz", "Jan van der Berg", "J. R. Smith", "A. Li"),
        ("Дима", "Ελένη", "山田"),
    ],
)
def test_names_that_look_like_something_else_are_kept(names):
    assert names_in_text("\n".join(names)).settled().names == names


@pytest.mark.parametrize(
    "names",
    [
        ("Ruiz, Ana",),
        ("Ruiz, Ana", 'Ben "Ace" Li', "Cy; Dee"),
        ("Players: one", "1. FC Köln", "2. FC Bonn", "and more"),
        ("Martin King", "Jr.", "(", "=1+1", "<b>", ")", "#7"),
    ],
)
def test_a_list_is_never_split_again(run, names):
    assert PadOptions.read({"names": list(names)}).names == names
    assert names_in_text(as_line(names)).names == names
    words = shlex.split(as_flags("pad", {"names": as_line(names)}))
    assert names_in_text(words[words.index("--names") + 1]).names == names


def test_no_way_in_prints_an_address():
    assert PadOptions.read({"names": ["Ana <a@x.example>", "Ben 0171 555124"]}).names == ("Ana", "Ben")
    with pytest.raises(ProblemError, match="never printed"):
        PadOptions(names=("a@x.example",))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ana,North\nBen,South\n", r"candidates are A \(Ana; Ben\), B \(North; South\)"),
        ("Your name,Child's name\nEva,Ana\nAl,Ben\n", "more than one of them"),
        ("Name,Class,Phone,Name\nAna,4b,555,Eva\nBen,4b,556,Al\n", "same heading"),
        ("Kind;Jahrgang\nAna;4b\nBen;4b\n", "headings that are not known"),
        ("Team,Paid\nOwls,yes\nBats,no\n", "no heading says"),
        ("Ana, Ben, Cy\nDee, Eli, Flo\n", "one person or several"),
        ("Ana Ruiz, Ben Li\nCy Wu, Dee Fox\n", "one person or several"),
        ("1. Ana\n2. Ben\nCleo\n3. Dev\n", "'Cleo' has no number"),
        ("Team Rocket\nAna\nBen\nCy\n", "a title or a name"),
        ("Oak Hill\n\nAna\nBen\nCy\n", "a title or a name"),
        ("Ana, Ben,\nCy, Dee\n", "one person or several"),
        ("1/3/2026, 10:01 - Ana: I am in\n1/3/2026, 10:02 - Ben: Me too\n", "a chat's messages"),
        ("Ana\nBen\nName\nZoe\n", "titles or names"),
        ("Ana,4b\nBen,4b\nName,Class\nZoe,4c\n", "stands above the headings"),
        ("a@x.example\nb@x.example\n", "never printed, but no names"),
        ("Name\n\n", "no names"),
        ("Student,ID,Section\n", "no names"),
        ("Last name,First name,State,Grade\n", "no names"),
        ("", "no names"),
        ("%PDF-1.7", "plain text"),
        ("Ana\n" * 20_001, "20,000 lines"),
    ],
    ids=lambda value: value[:30],
)
def test_a_list_that_is_not_clear_is_refused(tmp_path, text, said):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(ProblemError, match=said):
        names_in_file(tmp_path / "a.csv").settled()


@pytest.mark.parametrize(
    ("columns", "names"),
    [
        (["kind"], "Ana Ben Cy Dee"),
        (["B"], "Ana Ben Cy Dee"),
        (["Kind", "c"], "Ana·Ruiz Ben·Li Cy·Wu Dee·Fox"),
        (["all"], "Ana Ben Cy Dee Fox Li Ruiz Wu"),
    ],
)
def test_the_column_can_be_chosen(run, tmp_path, columns, names):
    path = tmp_path / "a.csv"
    path.write_text("Lfd,Kind,Sippe\n1,Ana,Ruiz\n2,Ben,Li\n3,Cy,Wu\n4,Dee,Fox\n")
    asked = run("pad", "fits", "--names-file", path, status=1).stderr
    assert "B 'Kind' (Ana; Ben; Cy), C 'Sippe'" in asked and "--names-column B" in asked
    flags = [word for column in columns for word in ("--names-column", column)]
    assert seated(run, "--names-file", path, *flags)[0] == [n.replace("·", " ") for n in names.split()]


def test_a_column_that_is_not_there_is_refused(run):
    path = CASES / "roles.csv"
    assert "A 'Name'" in run("pad", "fits", "--names-file", path, "--names-column", "Nmae", status=1).stderr
    assert "Add --names-file" in run("pad", "fits", "--names-column", "B", status=1).stderr


def test_names_in_another_code_page_are_refused(run, tmp_path):
    said = run("pad", "fits", "--names-file", CASES / "windows-1250.csv", status=1).stderr
    assert "£ucja B¹k" in said and "UTF-8" in said
    (tmp_path / "a.txt").write_bytes("Дима\nОля\n".encode("cp1251"))
    assert "UTF-8" in run("pad", "fits", "--names-file", tmp_path / "a.txt", status=1).stderr


def test_a_name_that_depends_on_the_code_page_is_quoted_without_its_address(run, tmp_path):
    (tmp_path / "a.csv").write_bytes("Name,Email\nZoë,z@x.example\nBen,\nCy,\nDee,\n".encode("cp1252"))
    names, said = seated(run, "--names-file", tmp_path / "a.csv")
    assert "Zoë" in names and "gives 'Zoë'" in said and "x.example" not in said


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_from_a_real_spreadsheet(run, libreoffice, tmp_path, kind):
    rows = "".join(f",{number},{name},yes\n" for number, name in enumerate(NAMES, 1))
    (tmp_path / "club.csv").write_text(f"Friday club\n\n,No.,Player,Paid\n{rows}", encoding="utf-8")
    saved = libreoffice(kind, tmp_path, "--infilter=CSV:44,34,76", "club.csv")
    names, said = seated(run, "--names-file", saved / f"club.{kind}", "--names", "Late")
    assert names == sorted((*NAMES, "Late"))
    assert "Read 3 names" in said and "(column C)" in said
