"""Jobs and rumours keep the market's weeks, since they quote its prices."""

from schema.dates import YEAR, Date
from worldgen.trade.market import week_in_year

WEEK = 7


def week_end(date: Date) -> Date:
    """Find the last day of a date's week."""
    return Date(date.year, week_in_year(date) * WEEK + 1)


def next_week(date: Date) -> tuple[Date, Date]:
    """Find the first and last days of the week after a date's. The calendar's last has none."""
    first = week_end(date).plus(1) or date
    return first, week_end(first)


def week_number(date: Date) -> int:
    """Count the weeks from the start of the calendar."""
    return date.year * (YEAR // WEEK) + week_in_year(date)
