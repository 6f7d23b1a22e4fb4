import pytest
from click.testing import CliRunner

from fitspress.cli import cli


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
