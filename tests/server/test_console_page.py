import pytest


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/console/lib/api.js", "text/javascript"),
        ("/console/styles/base.css", "text/css"),
        ("/console/icon.svg", "image/svg+xml"),
    ],
)
async def test_anyone_gets_the_consoles_files(path, media_type, address, caller):
    answer = await (await caller()).get(address + path)
    assert (answer.status_code, answer.headers["content-type"].partition(";")[0]) == (200, media_type)
    assert answer.content


async def test_nothing_else_is_served_from_its_folder_or_beside_it(address, caller):
    stranger = await caller()
    for name in ("", "lib", "missing.js", "%2e%2e/api.py", "lib/%2e%2e/main.js"):
        assert (await stranger.get(f"{address}/console/{name}")).status_code == 404, name
