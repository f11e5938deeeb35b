"""Print Markdown tables, rounded to the two digits that the noise between runs supports."""

import statistics


def round_figure(value):
    return f"{float(f'{value:.2g}'):,.10g}"


def format_duration(milliseconds):
    if milliseconds >= 995:
        return f"{round_figure(milliseconds / 1000)} s"
    return f"{round_figure(milliseconds)} ms"


def format_durations(durations):
    """The median, and the slowest in brackets."""
    if not durations:
        return ""
    median = round_figure(statistics.median(durations))
    return f"{median} ({round_figure(max(durations))})" if durations[1:] else median


def format_megabytes(byte_count):
    return f"{byte_count / 1e6:.1f} MB"


def create_comparison_row(name, stock, site, target="", format_value=format_duration):
    return name, format_value(stock), format_value(site), f"{round_figure(stock / site)}×", target


def print_table(headers, rows):
    print()
    for row in (headers, ["---"] * len(headers), *rows):
        print("|", " | ".join(row), "|", flush=True)
