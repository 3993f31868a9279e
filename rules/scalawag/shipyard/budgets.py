"""Whether a design can be built: its budgets for armor and weapons, and its ammunition."""

from collections.abc import Iterable, Sequence

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.scalawag.gunnery.hits import ammo_restriction
from rules.scalawag.model import citations
from rules.scalawag.model.design import Design


def faults_in(design: Design) -> list[Restriction]:
    """Return every budget that a design exceeds, and any ammunition unsuited to its weapon."""
    hull, faults = design.hull, []
    if design.armor_spent > hull.armor_limit:
        reason = f"The armor costs {design.armor_spent}, and her limit is {hull.armor_limit}."
        faults.append(Restriction(reason, citations.ARMOR))
    for mount, points in hull.points.items():
        if (spent := design.points_spent(mount)) > points:
            cost = counted(spent, "point")
            reason = f"The {mount} weapons cost {cost}, and she has {points} there."
            faults.append(Restriction(reason, citations.WEAPONS))
    unsuited = (ammo_restriction(each.ordnance, each.ammo) for each in design.weapons)
    return faults + [fault for fault in dict.fromkeys(unsuited) if fault]


def building_restrictions(designs: Iterable[Design]) -> list[Restriction]:
    """Return one restriction for each design that has faults, naming all of them."""
    return [
        Restriction(f"{design.name} cannot be built. {_combine(faults).reason}", faults[0].rule)
        for design in designs
        if (faults := faults_in(design))
    ]


def enforce_all(restrictions: Sequence[Restriction]) -> None:
    """Raise one `Illegal` that gives the reason of every restriction, if there are any."""
    if restrictions:
        raise _combine(restrictions).illegal()


def _combine(restrictions: Sequence[Restriction]) -> Restriction:
    """Return one restriction with every reason, which cites the first one's rule."""
    return Restriction(" ".join(each.reason for each in restrictions), restrictions[0].rule)


def check_designs(*designs: Design) -> None:
    """Raise `Illegal`, naming every fault, unless all the designs can be built."""
    enforce_all(building_restrictions(designs))
