"""The Lucide icons that the table page's scripts use, sent once as a sprite."""

_NAMES = """
    anchor arrow-up bell castle check chevron-left chevron-right chevron-up circle-question-mark
    compass copy corner-up-left corner-up-right crown dices eraser eye eye-off gavel globe history
    hourglass keyboard lightbulb locate-fixed lock map-pin paintbrush pause pencil play repeat ruler
    sailboat scan send-horizontal settings skip-forward stamp sticky-note swords timer
    triangle-alert type undo-2 user-plus users volume-2 wifi-off wind x zoom-in zoom-out
"""
ICONS = tuple(_NAMES.split())
