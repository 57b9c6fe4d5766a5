import os

import pytest
from hypothesis import settings

settings.register_profile("cnnlab", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("cnnlab")


@pytest.fixture(autouse=True, scope="session")
def jupyter_data_of_shared_fixtures(tmp_path_factory):
    """`cnnlab start` notes its folder among Jupyter's data, which must never be the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty learner's folder, so that no test touches real progress."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CNNLAB_HOME", str(folder))
    monkeypatch.setenv("JUPYTER_DATA_DIR", f"{folder}-jupyter")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI skips nothing: {report.longrepr}"
    return report
