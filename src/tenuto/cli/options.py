"""The arguments and options that several commands take."""

from typing import Annotated

import typer

RunsArgument = Annotated[
    list[str] | None, typer.Argument(metavar="RUN", help="Runs' ids, or their unique prefixes.")
]
WholeKeyFlag = Annotated[
    bool | None,
    typer.Option("--exact/--prefix", help="The whole key, as by default; or any key that starts with it."),
]
PlanFlag = Annotated[bool, typer.Option("--plan", help="Only say what would happen.")]
YesFlag = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
FromPlanOption = Annotated[
    str | None,
    typer.Option("--from-plan", metavar="FILE", help="Carry out what `--plan --json` wrote to that file."),
]

RunArgument = Annotated[str, typer.Argument(metavar="RUN", help="A run's id, or its unique prefix.")]
FileOption = Annotated[
    list[str] | None,
    typer.Option("--file", metavar="FIELD=PATH", help="Put a file into that field. May be repeated."),
]

ExpectOption = Annotated[
    str | None, typer.Option(metavar="DIGEST", help="Refuse if the plan with this digest has changed.")
]
LimitOption = Annotated[int, typer.Option(metavar="N", min=1, help="At most so many.")]
AfterOption = Annotated[str | None, typer.Option(metavar="CURSOR", help="Where the page before ended.")]
GroupOption = Annotated[
    list[str] | None, typer.Option("--group", metavar="G", help="A group of yours. May be repeated.")
]
