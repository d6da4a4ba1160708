"""Each seat's chance of winning, as a turn begins. `tools/fit_shinsengumi.py` teaches it."""

from game.shinsengumi.rules.state import View


def chances(view: View) -> list[float]:
    """Judge by what the viewer knows, and no more."""
    from game.shinsengumi.bots.outlook import measures, network  # loads NumPy

    seats = range(len(view.societies))
    if view.winner is not None:
        return [float(seat == view.winner) for seat in seats]
    rows = measures.measure(view, [view.secrets if seat == view.seat else None for seat in seats])
    found: list[float] = network.layers(network.shipped(), rows[None]).chances[0].tolist()
    return [round(chance, 5) for chance in found]  # processors differ in the last places
