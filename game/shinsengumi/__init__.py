"""行殺新撰組: card sets, rules, records and computer players.

Comments cite the rules by their numbers in docs/shinsengumi.md.

    history = record.ShinsengumiHistory(setup.Setup((Seat("Ryoma"), Seat("Ito", 2, "normal"))))
    while (seat := rules.decider(history.state)) is not None:
        seen = rules.view(history.state, seat)  # with None, what the shared screen may show
        events = history.play(bots.choose("normal", seen, history.setup.deal))

setup      `Setup` and `Seat`: who plays, the deal, the points, open hands, each seat's deck.
rules      `start`, `decider`, `legal_moves`, `refusal`, `apply`, `view`, `outcome`.
state      `View`, and its `question`: what is asked now, of whom, and the form of each move.
           A card keeps one `Piece.id` from leaving its deck; `face_up()` and `hand(seat)` say
           where each one is.
legal      `write` makes a move's text; `playable` lists the treasures that really work now.
events     What a move did, in order. All events are public, so every viewer gets the same.
           `assets.shinsengumi_log.log_line` words them.
combat     `power` (count and modifiers) and `next_strike`, for `view.combat`.
forecast   How a whole fight would go, from what one viewer knows. `preview` gives only the first
           strike of a raid, operation or block that is being picked.
record     `ShinsengumiHistory`, `from_record`, `to_record`. To take a move back, seek to
           `cursor - 1` while that is at least `earliest_cursor()`. Records carry their card
           sets. `adapter` gives all this the shape that `saves.session` plays.
bots       `choose(level, view, seed, progress)`: a computer player's move.
matches    Whole games among computer players, and their tally.
verbs      The vocabulary of effects: where each is valid, its fields, its badge.
societies  The six built-in decks: `IDS`, `load`, `by_lot`.
lots       `dealt(setup, deal)`: a fresh deal, with societies for the seats that draw lots.
seating    The move that changes who sits in a seat. `party` has the moves of party rules.
story      A finished game's points by turn and turning point. `awards` and `remarks` are comedy.
card_file  `built_in()`, which is Classic, and `parse`; `saves.card_sets.load` reads a file.
editing    Changes to a set, as the editor makes them. `problems` and `trial` judge the result.
"""
