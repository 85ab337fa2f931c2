import pytest

from tilesplat.backend.formats import usd, usd_child


@pytest.fixture(autouse=True)
def usd_in_this_process(request, monkeypatch):
    """A child takes half a second to start. Tests of that part say `real_usd_child`."""

    def messages(path):
        sent = []
        usd_child.read_and_send(
            path, lambda facts, *arrays: sent.append((facts, [each.copy() for each in arrays]))
        )
        return sent

    if "real_usd_child" not in request.fixturenames:
        monkeypatch.setattr(usd, "_messages_of_child", messages)


@pytest.fixture
def real_usd_child():
    pass
