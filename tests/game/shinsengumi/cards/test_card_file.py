import copy
from random import Random

import pytest

from assets.wording.words import word
from game.reason import FudayaError, NewerVersionError, Text
from game.shinsengumi.bots import matches
from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.card_file import built_in, built_in_text, parse
from game.shinsengumi.cards.file_fields import CardSetError
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules.setup import Setup
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import company


def edited(old, new):
    assert old in built_in_text()
    return built_in_text().replace(old, new, 1)


def test_a_set_survives_its_own_data():
    for cards in (built_in(), *map(generated.card_set, range(30))):
        assert card_file.from_data(card_file.to_data(cards)) == cards


def test_the_smallest_set_needs_one_card_in_one_language():
    cards = parse('[[card]]\nid = "a"\nkind = "志士"\nname = { ja = "浪人" }')
    assert (cards.size, cards.cards[0].name, cards.goal(2)) == (1, Text("浪人", "浪人"), 8)
    assert cards.points_to_win == built_in().points_to_win


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('kind = "shishi"', 'Kind = "SHISHI"'),
        ('kind = "hime"', 'kind = "姫"'),
        ('kind = "plot"', 'kind = "計略"'),
        ('kind = "shinsengumi"', 'kind = "新選組"'),
        ('kind = "treasure"', 'kind = " 宝物"'),
        ("[[card]]", "[[Card]]"),
        ("[table]", "[TABLE]"),
        ('["ronin", ', '["Ronin", '),
        ("per_foe = true", "PER_FOE = True"),
        ('"first_strike"', '"First Strike"'),
        ("copies = 3", 'copies = "３"'),
        ("n = -2", 'n = "−2"'),
        ("copies = 3", "copies = 3.0"),
        ("copies = 3", "\u3000copies\u00a0＝\u3000３"),
        ("flavour", "flavor"),
        ("version = 1", "```toml\nversion = 1"),
        ("deck_size = 36", ""),
    ],
)
def test_harmless_differences_give_the_same_set(old, new):
    assert parse(edited(old, new)) == built_in()


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_text_in_quotes_is_left_as_typed(quote):
    name = "True\u3000（Ａ）#１"
    text = f'# it\'s\n[[card]]\nid = "\\""\nname = {quote}{name}{quote}\nkind ＝ "hime"'
    assert parse(text).cards[0].name.ja == name


def test_a_single_effect_needs_no_brackets():
    text = (
        '[[card]]\nid = "a"\nkind = "hime"\nname = "A"\neffects = { when = "drawn", do = "draw" }'
    )
    assert parse(text).cards[0].effects == (Effect("drawn", "draw", 1),)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('kind = "hime"', 'kind = "hmie"', ["tomboy_hime", "'kind'", "mean 'hime'"]),
        ('kind = "treasure"', 'kind = "宝"', ["stun_gun", "mean '宝物'"]),
        ('do = "power"', 'do = "powr"', ["hothead", "effects[1].do", "mean 'power'"]),
        ('if = "blocking"', 'if = "block"', ["heckler", "mean 'blocking'"]),
        ('who = "biggest"', 'who = "bigest"', ["hijikata", "mean 'biggest'"]),
        ("copies = 3", "copys = 3", ["ronin", "mean 'copies'"]),
        ("copies = 3", "copies = 0", ["ronin", "'copies'", "1 to 500"]),
        ("copies = 3", "copies = true", ["ronin", "'copies'"]),
        ("copies = 3", "copies = 1000000000000", ["ronin", "1 to 500"]),
        ("copies = 3", "copies = 499", ["hothead", "limit of 500"]),
        ("copies = 3", "copies = 4", ["deck_size", "37"]),
        ("copies = 3", "copies = 3\npoints = 1", ["ronin", "only a plot"]),
        ("copies = 3", "copies = 3\ncopies = 3", ["Line", "second time"]),
        ("copies = 3", "copies = 3,", ["Line", "copies = 3,"]),
        ("copies = 3", '"a" . ' * 60 + "b = 3", ["too many dots"]),
        ("points = 1\n", "", ["swap_signs", "'points'", "missing"]),
        ('id = "heckler"', 'id = "Hothead"', ["same id"]),
        ('id = "heckler"', "", ["何でも反対の志士", "'id'"]),
        ('do = "draw", n = 1', 'do = "draw", n = 100', ["blabbermouth", "1 to 99"]),
        ('do = "draw", n = 1', 'do = "draw", n = -1', ["blabbermouth", "1 to 99"]),
        ('do = "draw", n = 1', 'do = "stun"', ["blabbermouth", "does not go with 'drawn'"]),
        ('do = "draw", n = 1', 'do = "draw", if = "raiding"', ["effects[1].if"]),
        ('"drawn", do = "arrest"', '"main", do = "arrest"', ["kondo", "cannot have 'main'"]),
        (', who = "all"', "", ["kondo", "effects[1].who", "missing"]),
        ('of = "treasure"', 'of = "hime"', ["saito", "plot, treasure"]),
        (
            '"main", do = "poach", n = 1, who = "chosen"',
            '"combat", do = "power"',
            ["tea", "all 'main'"],
        ),
        ('["ronin", ', '["ronim", ', ["opening_field", "mean 'ronin'"]),
        ('["ronin", ', '["tea", ', ["opening_field", "neither"]),
        ('["ronin", ', '["ronin", "ronin", ', ["opening_field", "only 3"]),
        ("plot = 1,", "plot = 9,", ["opening_hand.plot", "only 8"]),
        ("2 = 8", "2 = 0", ["points_to_win.2"]),
    ],
)
def test_a_fault_is_named(old, new, said):
    with pytest.raises(CardSetError) as caught:
        parse(edited(old, new))
    message = word(caught.value.reason, "en")
    assert [part for part in said if part not in message] == [], message


def test_rule_35_the_deal_must_leave_a_card_in_the_deck():
    with pytest.raises(CardSetError, match="nothing_left"):
        parse('table.opening_field = ["a"]\n[[card]]\nid = "a"\nkind = "hime"\nname = "A"')


def test_a_newer_set_is_refused():
    with pytest.raises(NewerVersionError):
        parse(edited("version = 1", "version = 4"))


def read_or_explain(read, source):
    """Either the set plays to the end, or both languages can say what is wrong with it."""
    try:
        cards = read(source)
    except FudayaError as error:
        assert all(0 < len(word(error.reason, language)) < 600 for language in ("ja", "en"))
        return False
    *_, (state, _) = matches.play(Setup(company(2, "random"), cards=cards))
    assert state.winner is not None
    return True


@pytest.mark.long
def test_mangled_text_plays_or_is_explained():
    scraps = [
        *"\"'[]{}=,.#\n\\\0　“",
        "[[card]]",
        "1e999",
        "nan",
        "9" * 5000,
        "[" * 2000,
        "1979-05-27",
    ]
    results = set()
    for number in range(120):
        random, text = Random(number), built_in_text()
        at = random.randrange(len(text))
        text = text[:at] + random.choice(["", *scraps]) + text[at + random.choice([0, 1, 30]) :]
        results.add(read_or_explain(parse, text))
    assert results == {True, False}


@pytest.mark.long
def test_wrongly_typed_values_play_or_are_explained():
    values = [
        None,
        True,
        -1,
        0,
        2.5,
        float("inf"),
        10**30,
        "",
        "+",
        "²",
        "x" * 5000,
        [],
        [[]],
        [1],
        {},
        {"x": 1},
    ]
    sound, results = card_file.to_data(generated.card_set(11)), set()
    for number in range(1000):
        random = Random(number)
        data = holder = copy.deepcopy(sound)
        while True:
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (
                isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85
            ):
                break
            holder = holder[key]
        holder[key] = random.choice(values)
        results.add(read_or_explain(card_file.from_data, data))
    assert results == {True, False}


@pytest.mark.parametrize("line", ["copies = 3", 'kind = "hime"', 'id = "ronin"'])
@pytest.mark.parametrize("value", ["{}", "[{}]"])
def test_a_number_too_long_to_print_is_refused_plainly(line, value):
    with pytest.raises(CardSetError):
        parse(edited(line, line.split()[0] + " = " + value.format("0x" + "f" * 5000)))


GUARD = '[[card]]\nid = "guard"\nkind = "shishi"\n'


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"art\guard.png", "art/guard.png"),
        (r"art\new\tea.png", "art/new/tea.png"),
        (r"art\\guard.png", r"art\guard.png"),
        (r"\u9580.png", "門.png"),
    ],
)
def test_a_pictures_name_may_have_windows_backslashes(typed, read):
    assert parse(f'{GUARD}name = "G"\npicture = "{typed}"').cards[0].picture == read


def test_a_table_may_be_spread_over_lines():
    text = GUARD + 'name = {\n  ja = "門番", # kanji\n  en = "Gatekeeper",\n}\n'
    assert parse(text).cards[0].name == Text("門番", "Gatekeeper")
    with pytest.raises(CardSetError) as caught:
        parse(text + "flavour = Halt\n")
    assert "Line 8 has text without quotes" in word(caught.value.reason, "en")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (r'name = "up\down"', "backslash"),
        ("name = “Guard”", "curly quotes"),
        ("name = 「門番」", "corner brackets"),
        ("name = 門番", "without quotes"),
        ('name = "Guard', "not closed"),
        ('name = "G"\ntext = "Draw two."', 'do = "by_hand"'),
        ('name = "G"\ncost = 2', "The fields are id, kind"),
        ('name = "G"\neffects = { when = "drawn", do = "teleport" }', "The choices are"),
        ('name = "G"\neffects = { when = "drawn", do = "by_hand" }', "text': it is missing"),
        ('name = "G"\ncrop = { zoom = 9 }', "10 to 400"),
    ],
)
def test_the_cause_is_named_and_nothing_far_fetched_is_suggested(line, said):
    with pytest.raises(CardSetError) as caught:
        parse(GUARD + line + "\n")
    assert said in word(caught.value.reason, "en")
    assert "Did you mean" not in word(caught.value.reason, "en")
