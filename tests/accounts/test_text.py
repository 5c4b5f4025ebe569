from itertools import combinations

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from accounts.text import clean_name, clean_text, look_alike, name_key


@pytest.mark.parametrize("name", ["<b>Ann</b>", "=1+1", "Ёжик", "👩‍👩‍👧", "O'Neil", "שרה", "1"])
def test_markup_emoji_and_any_script_stay_as_typed(name):
    assert clean_name(name) == name


def test_controls_and_direction_marks_go_and_space_is_tidied():
    assert clean_name(" A\x00n\u202en\ud800\x1b \t\r\n Le\u0301e\u200f\u2066 ") == "Ann Lée"


@pytest.mark.parametrize("name", ["", "  ", "\x00", "\u200d\u2060", "\u3164", "\u2800", "\u0301"])
def test_a_name_must_show_something(name):
    with pytest.raises(ValidationError, match="Type a name"):
        clean_name(name)


def test_long_text_is_refused_with_the_limit_and_never_cut():
    assert clean_text("x" * 10 + "  ", 10) == "x" * 10
    for text in ("x" * 11, "a" + "\u0301" * 100_000):
        with pytest.raises(ValidationError, match="at most 10 characters"):
            clean_text(text, 10)


@given(st.text(st.characters(), max_size=30))
def test_cleaned_text_can_be_stored_and_needs_no_second_cleaning(text):
    cleaned = clean_text(text, 100)
    assert b"\0" not in cleaned.encode()
    assert clean_text(cleaned, 100) == cleaned


@pytest.mark.parametrize(
    "names",
    [
        ["Anna", "An\u200dna", "ANNA", "\u0410nna", "An\u00adna\ufe0f", "Ａｎｎａ", "𝐀nna", "Anna\u3164", " Anna "],
        ["Marat", "M\u0430rat", "rnarat", "Ma\u0433at", "\u041cARAT"],
        ["Ivan", "ivan", "lvan", "1van", "I\u03bdan"],
        ["Cleo", "\u03f2leo", "Ⓒleo"],
        ["Вера", "вера", "Bepa"],
        ["Zoë", "Zoe\u0308", "Z0\u0451"],
    ],
)
def test_names_that_look_alike_count_as_one(names):
    assert [name for name in names if not look_alike(name, names[0])] == []


def test_names_that_look_different_count_as_two():
    names = """
        Anna Ann Jose José Lisa Ilsa Alia Aila Lila Ilia Ian Lan Ieva Leva Lia Ila Ali Mali Mail Eli Elle Boba Hata
        Анна Саша Маша Даша Паша Лена Гена Нина Ника Вова Ната Юля Уля Оля Толя Коля Галя Валя Илья Ілля Ігор Егор
        Νίκος Νίκη Βίκη Άννα Γιάννα Արամ Արման ნინო ნიკო דן רן 李明 李朋 محمد أحمد राम रमा 민수 민서 ゆき ゆい 😀 😎
    """
    assert [pair for pair in combinations(names.split(), 2) if look_alike(*pair)] == []


def test_case_does_not_count_in_any_script():
    for letter in filter(str.isupper, map(chr, range(0x20000))):
        assert name_key(letter) == name_key(letter.lower()), letter
    assert look_alike("Ευγένιος", "ΕΥΓΈΝΙΟΣ")
