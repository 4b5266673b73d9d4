"""A run as a small SVG picture: each stage's times as shares of its budget."""

from html import escape

from edge.device.bench.report import TITLES, BenchReport, figure

_LEFT, _BUDGET_WIDTH, _TOP, _ROW = 290, 220, 56, 26
_MAX_SHARE = 2.0


def plot(report: BenchReport, earlier: BenchReport | None) -> str:
    bottom = _TOP + _ROW * len(report.stages)
    legend = "Dark: p50. Light: p95. Line: p99." + (" Ring: p95 before." if earlier else "")
    shapes = [
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="10" y="20" font-weight="bold">{escape(report.recogniser)}, '
        f"{report.profile} profile, {report.at:%Y-%m-%d}</text>",
        f'<text x="10" y="{bottom + 20}" fill="#555">{legend}</text>',
    ]
    for number, stage in enumerate(report.stages):
        y, colour = _TOP + _ROW * (number + 0.5), "#1b7f5c" if stage.ok else "#c2410c"
        p50, p95, p99 = (
            _x(ms / stage.budget_ms) for ms in (stage.p50_ms, stage.p95_ms, stage.p99_ms)
        )
        shapes += [
            f'<text x="{_LEFT - 8}" y="{y + 4}" text-anchor="end">{TITLES[stage.stage]}</text>',
            f'<g stroke="{colour}"><path d="M{_LEFT} {y}H{p99}"/>',
            f'<path d="M{_LEFT} {y}H{p95}" stroke-width="14" opacity=".4"/>',
            f'<path d="M{_LEFT} {y}H{p50}" stroke-width="14"/></g>',
            f'<text x="{_x(_MAX_SHARE) + 10}" y="{y + 4}" fill="{colour}">'
            f"{figure(stage.p95_ms)} of {figure(stage.budget_ms)} ms</text>",
        ]
        if earlier and (before := earlier.stage(stage.stage)):
            x = _x(before.p95_ms / stage.budget_ms)
            shapes.append(f'<circle cx="{x}" cy="{y}" r="4" fill="white" stroke="black"/>')
    shapes += [
        f'<path d="M{_x(1)} {_TOP - 6}V{bottom}" stroke="black" stroke-dasharray="4 3"/>',
        f'<text x="{_x(1)}" y="{_TOP - 12}" text-anchor="middle">budget for p95</text>',
    ]
    size = f'width="{_x(_MAX_SHARE) + 150}" height="{bottom + 32}"'
    style = 'font-family="sans-serif" font-size="12"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{"".join(shapes)}</svg>\n'


def _x(share: float) -> int:
    return _LEFT + round(min(share, _MAX_SHARE) * _BUDGET_WIDTH)
