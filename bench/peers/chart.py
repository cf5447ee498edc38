"""The comparisons as an SVG: a bar for each runtime, as long as its speed against the fastest peer."""

_TITLES = {
    "agent": "CPU of an agent run",
    "chain": "Chain of 200 steps",
    "many": "200 runs of 10 steps",
    "fanout": "Fan-out of 500",
    "cold": "Process start to one step",
}
_DATABASES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}
_NAMES = {
    "tenuto": "Tenuto",
    "dbos": "DBOS",
    "langgraph": "LangGraph",
    "absurd": "Absurd",
    "restate": "Restate",
}
_WIDTH, _LONGEST, _ROW = 400, 250, 21

speeds = {}  # For each workload and database that was measured, each runtime's speed in its better style.


def add(workload, database, seconds, best_peer):
    """`seconds` has a figure for each runtime and style."""
    best = {
        name: min((each for (runtime, _), each in seconds.items() if runtime == name), default=0)
        for name in _NAMES
    }
    speeds[workload, database] = {name: best_peer / each for name, each in best.items() if each}


def draw():
    unit, top = _LONGEST / max(max(each.values()) for each in speeds.values()), 56
    parts = [_text(16, 24, "Speed against the fastest durable peer; longer is better", 'font-size="15"')]
    for workload, title in _TITLES.items():
        panels = {database: each for (name, database), each in speeds.items() if name == workload}
        for database, panel in panels.items():
            left = 16 + _WIDTH * list(_DATABASES).index(database)
            parts.append(_text(left, top, f"{title}, {_DATABASES[database]}", 'font-weight="600"'))
            parts += _bars(left, top + 10, panel, unit)
        top += max((37 + _ROW * len(panel) for panel in panels.values()), default=0)
    size = f'width="{2 * _WIDTH}" height="{top - 20}"'
    font = 'font-family="sans-serif" font-size="13" fill="#0f172a"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    return "\n".join([opening, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])


def _bars(left, top, panel, unit):
    for row, (runtime, speed) in enumerate(panel.items()):
        y, length = top + _ROW * row, round(unit * speed)
        colour = "#2563eb" if runtime == "tenuto" else "#94a3b8"
        yield f'<rect x="{left + 80}" y="{y}" width="{length}" height="16" fill="{colour}"/>'
        yield _text(left, y + 13, _NAMES[runtime])
        yield _text(left + 86 + length, y + 13, f"{speed:.1f}x")


def _text(x, y, words, style=""):
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'
