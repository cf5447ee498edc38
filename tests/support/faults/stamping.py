"""A process whose agent is sent a PDF, and has a `once` tool make an image of it."""

from tenuto import File, NotPerformed, Tenuto, tool
from tests.support.faults.commits import die_at
from tests.support.flows import lone_agent
from tests.support.models.media import pdf, png
from tests.support.outside import Outside


async def drive(site, kill_at=None):
    boundaries = die_at(kill_at)
    outside = Outside(site.folder)

    @tool(once=True)
    def stamp(scan: File) -> File:
        outside.note("stamp")
        return File.from_bytes(png(scan.read()), "stamped.png")

    @stamp.reconcile
    def find_stamp(scan: File) -> File:
        if not outside.calls("stamp"):
            raise NotPerformed
        return File.from_bytes(png(scan.read()), "stamped.png")

    async with Tenuto(tools=[stamp], settings=site.settings(worker={"lease": "300ms"})) as app:
        flow, scan = lone_agent("stamp", attach="${{ input }}"), File.from_bytes(pdf(), "scan.pdf")
        run = await (await app.start(flow, scan, key="the run")).result()
        assert run.output == "Done.", run.error
    (site.folder / "boundaries").write_text(str(len(boundaries)))
