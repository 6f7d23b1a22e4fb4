import os
import shutil
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from fitspress.cli import cli

NEED_OTHER_PROGRAMS = {"browser", "launch", "site", "libreoffice"}


def pytest_configure():
    """A job in the background ignores Ctrl-C, and so would every command that a test interrupts."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    """A test is slow if it takes one of these fixtures or parameters, so `make test` needs only Python."""
    for item in items:
        if NEED_OTHER_PROGRAMS.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def neutral_machine(tmp_path_factory):
    """No test sees the developer's own config file or paper size."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FITSPRESS_CONFIG", str(tmp_path_factory.mktemp("config") / "config.toml"))
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(scope="session")
def run():
    """Runs the command line in this process. A traceback fails the test."""

    def invoke(*arguments, status=0):
        result = CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    """Opens files of a folder in real LibreOffice, and saves them in `form` into its subfolder `saved`."""
    if not shutil.which("soffice"):
        required = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if required else pytest.skip)("needs LibreOffice")
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('libreoffice').as_uri()}"

    def save_as(form, folder, *names_and_flags):
        command = ["soffice", profile, "--headless", "--convert-to", form, "--outdir", "saved"]
        subprocess.run([*command, *names_and_flags], cwd=folder, check=True, capture_output=True)
        return folder / "saved"

    return save_as
