import pytest

from schema.dates import Date


@pytest.mark.parametrize("year", [0, 1105, 9999])
def test_every_day_of_a_year_is_read_and_written(year):
    for day in range(1, 366):
        date = Date.parse(text := f"{day:03}-{year:04}")
        assert (date.year, date.day, str(date)) == (year, day, text)


@pytest.mark.parametrize("text", ["45-1105", "045-1105 ", "  45-1105  "])
def test_a_date_is_read_as_people_type_it(text):
    assert str(Date.parse(text)) == "045-1105"


@pytest.mark.parametrize(
    "text", ["", "000-1105", "366-1105", "0-1105", "001-105", "001-10000", "1105-001", "001-1105\n"]
)
def test_a_bad_date_is_refused(text):
    with pytest.raises(ValueError, match="DDD-YYYY"):
        Date.parse(text)


@pytest.mark.parametrize(
    ("date", "days", "expected"),
    [
        ("001-1105", 364, "365-1105"),
        ("365-1105", 1, "001-1106"),
        ("060-1104", 730, "060-1106"),
        ("003-1105", -7, "361-1104"),
        ("002-0000", -1, "001-0000"),
        ("001-0000", -1, None),
        ("364-9999", 1, "365-9999"),
        ("365-9999", 1, None),
    ],
)
def test_every_year_has_365_days_and_the_calendar_has_two_ends(date, days, expected):
    assert Date.parse(date).plus(days) == (expected and Date.parse(expected))
