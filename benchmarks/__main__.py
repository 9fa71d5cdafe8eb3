"""Runs the benchmarks, and prints each as a Markdown table."""

import shutil

import click

from benchmarks import memory, mix, speed, worst

BENCHMARKS = {"speed": speed, "memory": memory, "mix": mix, "worst": worst}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
def main(names: tuple[str, ...]) -> None:
    """Measure one worker over loopback. With no names, run every benchmark."""
    if not shutil.which("wrk"):
        raise click.ClickException("The benchmarks need wrk: apt-get install wrk")
    for name in names or BENCHMARKS:
        headings, *rows = BENCHMARKS[name].measure()
        click.echo(f"\n{BENCHMARKS[name].__doc__}\n")
        for cells in (headings, ["---"] * len(headings), *rows):
            click.echo(f"| {' | '.join(cells)} |")


main()
