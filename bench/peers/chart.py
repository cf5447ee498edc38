"""The comparison as an SVG: a bar for each runtime, as long as its speed against the fastest peer."""

_TITLES = {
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
_WIDTH, _HEIGHT, _LONGEST = 400, 142, 250


def draw(ratios):
    unit, parts = _LONGEST / max(each.get(name, 0) for each in ratios.values() for name in _NAMES), []
    for (workload, database), speeds in ratios.items():
        left, top = (
            16 + _WIDTH * list(_DATABASES).index(database),
            56 + _HEIGHT * list(_TITLES).index(workload),
        )
        parts.append(_text(left, top, f"{_TITLES[workload]}, {_DATABASES[database]}", 'font-weight="600"'))
        for row, runtime in enumerate(each for each in _NAMES if each in speeds):
            name, colour = _NAMES[runtime], "#2563eb" if runtime == "tenuto" else "#94a3b8"
            y, length = top + 10 + 21 * row, round(unit * speeds[runtime])
            parts.append(f'<rect x="{left + 80}" y="{y}" width="{length}" height="16" fill="{colour}"/>')
            parts += [_text(left, y + 13, name), _text(left + 86 + length, y + 13, f"{speeds[runtime]:.1f}x")]
    size = f'width="{2 * _WIDTH}" height="{36 + _HEIGHT * len(_TITLES)}"'
    font = 'font-family="sans-serif" font-size="13" fill="#0f172a"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    heading = _text(16, 24, "Speed against the fastest peer; longer is better", 'font-size="15"')
    return "\n".join([opening, f'<rect {size} fill="white"/>', heading, *parts, "</svg>\n"])


def _text(x, y, words, style=""):
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'
