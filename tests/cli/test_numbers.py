"""Every flag that takes a number reads a decimal comma, or says why it cannot."""

import argparse

import pytest

from explorer.drawing.options import figure_options
from explorer.features.segment.pretraining import PretrainingOptions
from tests.cli.conftest import parser
from trainers.base.errors import UserError
from trainers.base.typed_numbers import read_decimal, read_whole


def flags_of_type(kind, command):
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            for inner in action.choices.values():
                yield from flags_of_type(kind, inner)
        elif action.type is kind:
            yield command, action


def test_every_decimal_flag_takes_a_comma_but_not_one_with_two_readings():
    flags = list(flags_of_type(float, parser()))
    assert len(flags) > 40
    for command, flag in flags:
        assert [command._get_value(flag, text) for text in ("0,05", "0.05", "0,001")] == [0.05, 0.05, 0.001]
        with pytest.raises(argparse.ArgumentError, match="Write 1 or 1000"):
            command._get_value(flag, "1,000")
        with pytest.raises(argparse.ArgumentError, match="is not a number"):
            command._get_value(flag, "nan")


def test_every_whole_flag_takes_thousands_and_says_why_it_takes_no_decimals():
    flags = list(flags_of_type(int, parser()))
    assert len(flags) > 200
    for command, flag in flags:
        assert command._get_value(flag, "1,000") == 1000
        for text in ("0,05", "1.000"):
            with pytest.raises(argparse.ArgumentError, match="is not a whole number"):
                command._get_value(flag, text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("1,5e-3", 0.0015), ("−0,5", -0.5), ("０，５", 0.5), (",5", 0.5), ("1,000.5", 1000.5), ("1.000,5", 1000.5)]
    + [("1,000,000", 1e6), ("1 000", 1000), ("1.000", 1), ("12,5", 12.5)],
)
def test_a_decimal_is_read_as_it_is_written_anywhere(text, expected):
    assert read_decimal(text) == expected


@pytest.mark.parametrize("text", ["", "1,2,3", "1 2", "1e999", "inf", "5%", "1,00,0"])
@pytest.mark.parametrize("read", [read_decimal, read_whole])
def test_what_is_no_number_is_refused(read, text):
    with pytest.raises(UserError, match="Write one such as"):
        read(text)


def test_a_comma_reaches_the_command(run):
    pair = ("similarity", "english", "cat", "dog", "--limit", "5,000", "--threshold")
    assert run(*pair, "-0,5") == run(*pair, "-0.5") and "at least -0.5: 1." in run(*pair, "-0,5")[2]
    status, _out, err = run(*pair, "1,000")
    assert status == 2 and "--threshold: The comma in “1,000” could mark decimals or thousands" in err


def test_a_size_and_a_list_with_spaces_take_a_decimal_comma():
    assert figure_options("3,3x3in") == figure_options("3.3x3in")
    assert figure_options("1,600x1,200").size == (1600, 1200)
    assert PretrainingOptions(sizes="2,5 10").shares == [0.025, 0.1]
    assert PretrainingOptions(sizes="10,30").shares == [0.1, 0.3]


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        (("plot", "english", "a.png", "--view", "0,5,0,5,1,5,1,5"), "4 numbers with commas between and a point"),
        (("plot", "english", "a.png", "--limit", 9, "--rotation", "30,5,20"), "2 numbers with commas between"),
        (("plot", "english", "a.png", "--limit", 9, "--ranks", "0,5..3"), "Write them as 100..5000"),
        (("plot", "english", "a.png", "--size", "1,000x3in"), "Write 1 or 1000"),
        (("compare", "english", "english", "--limit", "10,000"), "one for each of the 2 spaces"),
        (("study", "addresses", "--cuts", "1850.5"), "Write them like this: 1850, 1900"),
        (("pretraining", "--sizes", "0,05"), "percentages with spaces between"),
    ],
)
def test_a_list_flag_says_what_it_wants(run, arguments, wanted):
    status, _out, err = run(*arguments)
    assert status == 1 and wanted in err
