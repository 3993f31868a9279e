"""Who fights in each shipped scenario, as the rules list them."""

import pytest

from tests.support.games.wsim import SE, SHIPPED, shipped

GB, FR, US = "britain", "france", "united-states"
ENGAGEMENTS = {
    "nymphe-cleopatre": ("Nymphe v Cléopâtre 1793", {GB: "Nymphe", FR: "Cléopâtre"}),
    "mars-hercule": ("Mars v Hercule 1798", {GB: "Mars", FR: "Hercule"}),
    "constellation-insurgente": (
        "Constellation v Insurgente 1799",
        {US: "Constellation", FR: "Insurgente"},
    ),
    "constitution-guerriere": (
        "Constitution v Guerriere 1812",
        {US: "Constitution", GB: "Guerriere"},
    ),
    "shannon-chesapeake": ("Shannon v Chesapeake 1813", {GB: "Shannon", US: "Chesapeake"}),
    "constitution-cyane-levant": (
        "Constitution v Cyane and Levant 1815",
        {US: "Constitution", GB: "Cyane, Levant"},
    ),
    "droits-de-l-homme": (
        "Droits de l'Homme 1797",
        {GB: "Indefatigable, Amazon", FR: "Droits de l'Homme"},
    ),
    "lissa": (
        "Lissa 1811",
        {
            GB: "Amphion, Active, Volage, Cerberus",
            FR: "Favorite, Flore, Danae, Bellona, Corona, Carolina",
        },
    ),
    "cape-henry": (
        "Cape Henry 1781",
        {
            GB: "America, Bedford, Adamant, London, Royal Oak",
            FR: "Neptune, Duc de Bourgogne, Conquérant, Provence, Romulus",
        },
    ),
}
BRITISH_74S = (
    "Goliath, Zealous, Orion, Audacious, Theseus, Vanguard, Minotaur, Defence, Bellerophon, "
    "Majestic, Alexander, Swiftsure"
)
FRENCH_LINE = (
    "Guerrier 74, Conquérant 74, Spartiate 74, Aquilon 74, Peuple Souverain 74, Franklin 80, "
    "Orient 120, Tonnant 80, Heureux 74, Mercure 74, Guillaume Tell 80, Généreux 74, Timoléon 74"
)


def at_the_nile(side):
    return [entry for entry in shipped("nile").ships if entry.side == side]


def test_the_nine_engagements_are_shipped_with_the_nile_and_the_even_match():
    assert set(SHIPPED) >= {*ENGAGEMENTS, "nile", "even-match"}


@pytest.mark.parametrize("name", ENGAGEMENTS)
def test_an_engagement_has_its_own_ships_on_their_own_sides_and_under_way(name):
    engagement, fleets = ENGAGEMENTS[name]
    ships = shipped(name).ships
    assert sorted((each.side, each.name, each.build) for each in ships) == sorted(
        (side, ship, f"{engagement}/{ship}") for side in fleets for ship in fleets[side].split(", ")
    )
    assert not any(each.anchored for each in ships)


def test_the_british_at_the_nile_are_twelve_74s_and_leander_under_way():
    builds = dict.fromkeys(BRITISH_74S.split(", "), "type/British 74")
    assert {each.name: each.build for each in at_the_nile(GB)} == builds | {
        "Leander": "type/British 50"
    }
    assert not any(each.anchored for each in at_the_nile(GB))


def test_the_french_at_the_nile_lie_at_anchor_in_one_line_in_their_order():
    french = at_the_nile(FR)
    assert ", ".join(f"{each.name} {each.launch().build.rate}" for each in french) == FRENCH_LINE
    assert {each.build for each in french} == {
        "type/French 74",
        "type/French 80",
        "type/First rate",
    }
    assert all(each.anchored and each.heading == french[0].heading for each in french)

    abeam, astern = zip(*(french[0].position.relative(each.bow) for each in french), strict=True)
    assert (set(abeam), list(astern)) == ({0}, sorted(astern))


def test_the_nile_is_fought_off_a_shoal_in_a_normal_breeze_from_the_north_west():
    nile = shipped("nile")
    assert (nile.wind.toward, nile.wind.velocity, nile.options.anchoring) == (SE, 3, True)
    assert nile.shoals
