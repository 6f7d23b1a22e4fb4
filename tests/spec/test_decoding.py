"""A file that is not Unicode opens, says which words are in doubt, and is never damaged by saving."""

import locale
from pathlib import Path

import pytest

from fitspress.problems import ProblemError
from fitspress.products.config_file import load_settings, remember
from fitspress.spec.decoding import decode
from fitspress.spec.editing import with_changes
from tests.spec.samples import FITS, checked, found, joined, toml

RUSSIAN = "# Гавань, для Маши\n"


def test_a_printed_word_that_depends_on_the_code_page_is_quoted_as_read():
    report = checked({"a.toml": toml(before='label = "A"\nname = "Łucja Bąk"\n').encode("cp1250")})
    (problem,) = report.problems
    assert found(report) == [("code-page", 2, 9)] and report.ok
    assert "£ucja B¹k" in problem.message and "UTF-8" in problem.hint


def test_comments_bullets_and_quotes_raise_no_doubt():
    text = f"{RUSSIAN}# name = Jo’s – “best”\n{joined(FITS, dot='•')}"
    report = checked({"a.txt": text.encode("cp1251")})
    assert report.problems == () and report.spec.board.name == "Jo’s – “best”"


def test_the_systems_own_code_page_comes_before_windows_1252(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1250")
    assert decode("Łucja Bąk".encode("cp1250"), Path("a")).text == "Łucja Bąk"
    assert decode("Łucja Bąk".encode(), Path("a")).text == "Łucja Bąk"


def test_every_byte_of_a_code_page_is_saved_as_it_came():
    content = bytes(range(32, 256))
    decoded = decode(content, Path("a"))
    assert decoded.encode(decoded.text) == content


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_makes_no_noise(content, caplog):
    assert found(checked({"a.toml": content})) == [("empty-file", 1, 1)] and not caplog.records


def test_utf_16_with_no_mark_is_told_how_to_save():
    (problem,) = checked({"a.toml": toml().encode("utf-16-le")}).problems
    assert problem.code == "not-text" and "UTF-8" in problem.hint


def test_saving_a_name_that_the_code_page_lacks_keeps_the_comments():
    source = checked({"a.toml": toml(before=RUSSIAN).encode("cp1251")}).spec.sources[0]
    saved = with_changes(source, name="Причал")
    assert saved.decode("cp1251").startswith(RUSSIAN)
    assert checked({"a.toml": saved}).spec.board.name == "Причал"


def test_a_bare_grid_that_cannot_hold_the_name_says_why():
    source = checked({"a.txt": (RUSSIAN + joined(FITS)).encode("cp1251")}).spec.sources[0]
    with pytest.raises(ProblemError, match=r"not saved as Unicode.*П.*UTF-8"):
        with_changes(source, name="Причал")


def test_remembering_a_setting_keeps_the_rest_of_the_config_file(tmp_path, monkeypatch):
    before = f'{RUSSIAN}paper = "a4"  # в\xa0офисе\n'.replace("\n", "\r\n").encode("cp1251")
    path = tmp_path / "config.toml"
    path.write_bytes(before)
    monkeypatch.setenv("FITSPRESS_CONFIG", str(path))
    remember({"cell": 17.0})
    assert path.read_bytes() == before + b"cell = 17.0\r\n" and load_settings().values["cell"] == 17
