"""What one audience knows of a skirmish, built up from nothing, and the count of its steps."""

from functools import cache
from itertools import combinations

from msgspec import Struct

from rules.core import contract
from rules.core.audience import GM, GM_POST, TABLE_POST, Audience
from rules.core.forms import Field, fields_of
from rules.core.visibility.sight import LastSeen
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.contact import gap
from rules.skirmish.model.design import STOCK, Design, StockShip
from rules.skirmish.model.options import Options
from rules.skirmish.model.orders import Hold
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting, Way
from rules.skirmish.model.shore import Shore
from rules.skirmish.model.state import GmDecision, State
from rules.skirmish.model.wind import Forecast, Wind, drift_in, winds_to_come
from rules.skirmish.play.figures import Figures, figures_of
from rules.skirmish.play.fitting_out import disguised, is_secret
from rules.skirmish.play.initiative import apparent_acting_ship, by_initiative


class FittingOutChoices(Struct):
    """What the lobby's form for fitting out is drawn from."""

    fields: list[Field]
    stock: dict[str, StockShip]


class DamageSummary(Struct, omit_defaults=True):
    """What a ship's damage comes to, which anyone can work out from her boxes."""

    casualties: int = 0
    leak: str | None = None


class View(contract.View, kw_only=True):
    """A skirmish as one audience sees it."""

    options: Options
    shore: Shore
    wind: Wind
    wind_text: str
    drift: int
    escaping: str | None = None
    lead: int | None = None
    """In a chase, the feet between the nearest quarry and pursuer that are in sight."""
    ranges: dict[str, dict[str, int]] = {}
    """The feet between the hulls of each two fighting enemies in sight, under either's id."""

    ships: dict[str, Sighting]
    """Every ship that is in sight."""
    plights: dict[str, DamageSummary]
    """By ship in sight, her casualties and her leak."""
    ours: dict[str, Ship]
    """The ships whose secrets are known, with any that are still to come."""
    figures: dict[str, Figures]
    in_secret: list[str] = []
    """In the lobby, those of ours whose true design and figures are not the ones shown."""
    usual_hold: Hold

    order: list[str]
    acting: str | None = None
    way: Way | None = None
    drifted: list[str] = []
    """With a `way`, the ships that will drift no more in this round, nor any fast to them."""
    matter: GmDecision | None = None
    """The decision that waits for the GM, if its ships are in sight."""

    forecasts: dict[str, Forecast]
    coming: dict[int, Wind]
    """The winds to come, by round, for those who see everything."""
    fog: int
    last_seen: dict[str, LastSeen[Pose]]
    unseen_by: dict[str, list[str]]
    """By ship, the sides that cannot see her, for those who see everything."""
    yard: FittingOutChoices | None = None

    @property
    def sea(self) -> Sea:
        """Return the sea as this audience sees it."""
        return Sea(self.wind, self.shore, self.options, self.ships, self.drifted)


def view(state: State, audience: Audience) -> View:
    """Return all that an audience may know of a state."""
    name = GM if audience.sees_all else audience.name
    seen = [ship for ship in state.present if state.sees(name, ship.id)]
    ours = _own_ships(state, audience)
    in_secret = [] if audience.sees_all else [key for key in ours if is_secret(ours[key], state)]
    ours |= {key: disguised(ours[key], state) for key in in_secret}
    acting, decision = apparent_acting_ship(state, name), _visible_decision(state, name)
    way = state.way if acting and acting.id == state.acting and acting.id in ours else None
    ranges = _ranges(seen)
    return View(
        turn=max(state.round, 1),
        step="over" if state.result else f"move-{state.steps.get(name, 0) + 1}",
        awaited=awaited(state, audience),
        result=state.result,
        out_of_play=_out_of_play(ours),
        options=state.options,
        shore=state.shore,
        wind=state.wind,
        wind_text=str(state.wind),
        drift=drift_in(state.wind, state.options),
        escaping=state.escaping,
        lead=_lead(ranges, state),
        ranges=ranges,
        ships={ship.id: _as_seen(ship, state, name) for ship in seen},
        plights={ship.id: DamageSummary(ship.damage.casualties, ship.damage.leak) for ship in seen},
        ours=ours,
        figures={key: figures_of(ship, state.wind, state.options) for key, ship in ours.items()},
        in_secret=in_secret,
        usual_hold=Hold(),
        order=[ship.id for ship in by_initiative(state) if state.knows_of(name, ship.id)],
        acting=acting.id if acting else None,
        way=way,
        drifted=[] if way is None else [ship.id for ship in seen if ship.id in state.drifted],
        matter=decision,
        forecasts={side: each for side, each in state.forecasts.items() if audience.knows(side)},
        coming=winds_to_come(state.wind, state.changes) if audience.sees_all else {},
        fog=state.fog,
        last_seen=state.last_seen.get(name, {}),
        unseen_by=state.unseen_by(list(state.sides)) if audience.sees_all else {},
        yard=None if state.round else _yard(),
    )


def _own_ships(state: State, audience: Audience) -> dict[str, Ship]:
    return {
        key: ship
        for key, ship in state.ships.items()
        if audience.sees_all or (audience.knows(ship.side) and not state.is_withheld(ship))
    }


def _out_of_play(ours: dict[str, Ship]) -> dict[str, str]:
    """Return, for each post that has lost its ships, what became of one of them."""
    aboard = [(ship.post, ship) for ship in ours.values()]
    aboard += [(hand.post, ship) for ship in ours.values() for hand in ship.hands.values()]
    in_play = {post for post, ship in aboard if ship.is_fighting}
    return {
        post: f"{ship.name} has {ship.standing}." for post, ship in aboard if post not in in_play
    }


def _ranges(seen: list[Ship]) -> dict[str, dict[str, int]]:
    ranges: dict[str, dict[str, int]] = {}
    for one, other in combinations((ship for ship in seen if ship.is_fighting), 2):
        if one.side != other.side:
            ranges.setdefault(one.id, {})[other.id] = round(gap(one, other))
    return ranges


def _lead(ranges: dict[str, dict[str, int]], state: State) -> int | None:
    of_the_quarry = (
        feet
        for one, others in ranges.items()
        for other, feet in others.items()
        if state.escaping in (state.ships[one].side, state.ships[other].side)
    )
    return min(of_the_quarry, default=None)


def _as_seen(ship: Ship, state: State, audience: str) -> Sighting:
    """Return a ship as an audience sees her, without grapples to ships that it cannot see."""
    sighting = ship.sighting()
    sighting.grappled = [other for other in ship.grappled if state.sees(audience, other)]
    return sighting


def _visible_decision(state: State, audience: str) -> GmDecision | None:
    decision = state.matters[0] if state.matters else None
    return decision if decision and state.sees(audience, *decision.ships) else None


def awaited(state: State, audience: Audience) -> list[str]:
    """Return the post that an audience takes to be awaited.

    An enemy's captain seems to be awaited whether or not she is holding course. If no ship of
    the acting side is known, its first post stands for whichever is acting.
    """
    name = GM if audience.sees_all else audience.name
    if _visible_decision(state, name):
        return [GM_POST]

    acting = state.ships.get(state.acting or "")
    if acting is None or state.result:
        return []
    if not audience.knows(acting.side):
        seeming = apparent_acting_ship(state, name)
        return [seeming.post if seeming else state.flagships[acting.side]]
    if state.matters:
        return []
    return [TABLE_POST if acting.holding else acting.post]


@cache
def _yard() -> FittingOutChoices:
    return FittingOutChoices(fields_of(Design), STOCK)


def count_steps(before: State, after: State, is_an_order: bool) -> None:
    """Advance the step of each audience that could notice what has happened.

    An order is a command that quoted a step: it is for the acting ship, or is the GM's decision.
    """
    if after.round != before.round:
        return
    for name in after.audiences:
        subjects = before.matters[0].ships if before.matters else (before.acting or "",)
        saw_it = is_an_order and (before.sees(name, *subjects) or after.sees(name, *subjects))
        if saw_it or _apparent_turn(before, name) != _apparent_turn(after, name):
            after.steps[name] = after.steps.get(name, 0) + 1


def _apparent_turn(state: State, audience: str) -> tuple[str | None, list[str]]:
    """Return which ship an audience takes to be acting, and which posts to be awaited."""
    acting = apparent_acting_ship(state, audience)
    return acting.id if acting else None, awaited(state, Audience(audience))
