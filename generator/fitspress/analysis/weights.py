from collections.abc import Mapping

Weights = Mapping[str, float | tuple[float, ...]]
DOTS_COST: Weights = {
    "row_unit": 0.6,
    "row_worth": 0.8,
    "row_progress": 0.2,
    "row_price": 0.7,
    "progress": 0.05,
    "area_use": 0.9,
    "area_offset": 0.0,
    "area_blur": 5.0,
    "area_dots": 0.8,
    "area_rows": 0.8,
    "few_cards": 1.0,
    "little_room": 3.0,
    "step": (0, 0.03, 0.15, 0.3, 0.45),
    "cliff": 0.15,
    "edge": (0, 0, 0.05, 0.15, 0.4),
    "well": (0, 0.03, 0.15, 0.4),
    "spread": 0.03,
    "fit": (0.6, 0.2, 0.5),
    "keep": (0.65, 0.65, 0.6, 0.6),
    "keep_beside": (0.1, 0.15),
    "keep_top": 0.1,
    "set_risk": 0.2,
    "expose": (0.05, 0.05, 0.05),
    "expose_well": 0.05,
    "expose_top": 0.1,
}
DOTS_FREE: Weights = {**DOTS_COST, "row_unit": 0.6, "area_rows": 0.8}
CASUAL: Weights = {
    "row_unit": 0.6,
    "row_worth": 0.8,
    "row_progress": 0.2,
    "area_use": 1,
    "area_dots": 1,
    "area_rows": 1,
    "progress": 0.1,
    "step": (0, 0.15, 0.3, 0.45, 0.6),
    "cliff": 0.15,
}
