"""An SVG's style sheets, worked out into plain attributes.

resvg knows little CSS, and draws black or nothing where it fails. So tinycss2 and cssselect2 read the
styles as a browser does on a light screen, and a style that cannot be put plainly is refused.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

SVG = "{http://www.w3.org/2000/svg}"

_COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_COLOURS |= {"background", "background-color"}
_NOT_A_COLOUR = re.compile(r"url\(|none$|inherit$|context-", re.IGNORECASE)
_ONLY_IN_STYLE = ("font", "marker", "mix-blend-mode", "isolation")  # by the start of their names
_OTHER_SCREENS = re.compile(r"dark|print|max-|not |forced-|contrast|inverted")
_PLAIN_TRANSFORM = re.compile(r"((matrix|translate|scale|rotate|skewX|skewY)\([\d\s,.e+-]*\)\s*)*")
_BEYOND_RESVG = re.compile(
    r"transform-box:(fill|stroke)|text-transform:(upper|lower|cap)|clip-path:(?!url)\w+\(|d:"
    r"|animation(-fill-mode)?:.*\b(forwards|both)\b|mix-blend-mode:plus"
)
_GENERIC_FAMILIES = {"sans-serif": "arial|helvetica|system-ui|apple-system", "monospace": "courier"}
_LAST_FAMILIES = "serif, 'Source Sans Pro'"  # resvg leaves out text for which it finds no font
_LONGEST_VALUE = 10_000  # tokens; variables that repeat each other can stand for any number

Tokens = list[Any]


class UnprintableError(Exception):
    """Its arguments are what the SVG does, and optionally how to mend that."""


def apply_styles(root: Element) -> None:
    """Afterwards no element needs a style sheet, a variable or a recent way to write a colour."""
    matcher = cssselect2.Matcher()
    has_text = root.find(f".//{SVG}text") is not None
    for sheet in root.iter(f"{SVG}style"):
        rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), True, True)
        for selector, declarations in _selected(rules, has_text):
            matcher.add_selector(selector, declarations)
        sheet.text = ""
    wrappers = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    # All are matched before any is changed, since a selector can test an attribute.
    declared = [(each, _declarations(each, matcher)) for each in wrappers]
    copied = {name for each, pairs in declared if each.local_name == "use" for name, _ in pairs}
    variables: dict[Element, Mapping[str, Tokens]] = {}
    for each, pairs in declared:
        inherited = variables[each.parent.etree_element] if each.parent else {}
        own = {name: value for name, value in pairs if name.startswith("--")}
        if own.keys() & copied:
            raise UnprintableError("sets a CSS variable for each copy that <use> makes")
        variables[each.etree_element] = known = {**inherited, **own} if own else inherited
        _restyle(each.etree_element, pairs, known, is_root=each.parent is None)
    root.attrib.setdefault("font-family", _LAST_FAMILIES)


def _selected(rules: Iterable[Any], has_text: bool) -> Iterator[tuple[Any, list[Any]]]:
    for rule in rules:
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # a browser skips such a rule too
            declarations = _parsed(rule.content)
            yield from ((each, declarations) for each in selectors if not each.pseudo_element)
        elif rule.type == "at-rule" and rule.content:
            kind, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude)
            if kind == "font-face" and has_text and "data:" in tinycss2.serialize(rule.content):
                raise UnprintableError("has text in a font that it embeds", "Convert its text to paths")
            if kind in ("media", "supports", "layer") and not _OTHER_SCREENS.search(condition):
                yield from _selected(tinycss2.parse_rule_list(rule.content, True, True), has_text)


def _parsed(block: str | Tokens) -> list[Any]:
    return [each for each in tinycss2.parse_blocks_contents(block, True, True) if each.type == "declaration"]


def _declarations(wrapper: Any, matcher: Any) -> list[tuple[str, Tokens]]:
    """The names and values that apply to an element, the weakest first."""
    element = wrapper.etree_element
    attributes = [
        (name, tinycss2.parse_component_value_list(value))
        for name, value in element.items()
        if name in _COLOURS or name == "font-family" or "var(" in value
    ]
    styles = [each for *_, declarations in matcher.match(wrapper) for each in declarations]
    styles += _parsed(element.get("style", ""))
    styles.sort(key=lambda each: each.important)
    return attributes + [(s.name if s.name.startswith("--") else s.lower_name, s.value) for s in styles]


def _restyle(
    element: Element, pairs: list[tuple[str, Tokens]], variables: Mapping[str, Tokens], is_root: bool
) -> None:
    values: dict[str, str] = {}
    unknown: dict[str, str] = {}
    for name, tokens in pairs:
        if not re.fullmatch("[a-z][a-z-]*", name) or (is_root and name in ("width", "height")):
            continue
        element.attrib.pop(name, None)
        text = tinycss2.serialize(_resolved(tokens, variables)).strip()
        try:
            if (value := _plain(name, text)) is not None:
                values.pop(name, None)  # the order decides between a shorthand and its parts
                values[name] = value
                unknown.pop(name, None)
        except NotImplementedError:
            if name not in _COLOURS or name not in values:  # a colour falls back on the one before it
                unknown[name] = text
    if unknown and values.get("display") != "none":
        name, text = unknown.popitem()
        fix = "Give it a plain colour such as #e30613" if name in _COLOURS else ""
        raise UnprintableError(f"uses the style '{name}: {text[:60]}'", fix)
    in_style = [f"{name}:{values.pop(name)}" for name in list(values) if name.startswith(_ONLY_IN_STYLE)]
    element.attrib |= values | {"style": ";".join(in_style)}


def _resolved(tokens: Tokens, variables: Mapping[str, Tokens]) -> Tokens:
    """Replaces each var() and light-dark() by the value that it stands for."""
    result: Tokens = []
    for token in tokens:
        if token.type != "function":
            result.append(token)
        elif token.lower_name in ("var", "light-dark"):
            comma = token.arguments.index(",") if "," in token.arguments else len(token.arguments)
            chosen, fallback = token.arguments[:comma], token.arguments[comma + 1 :]
            if token.lower_name == "var":
                chosen = variables.get(tinycss2.serialize(chosen).strip(), fallback)
            result += _resolved(chosen, variables)
        else:
            inner = tinycss2.serialize(_resolved(token.arguments, variables))
            result += tinycss2.parse_component_value_list(f"{token.name}({inner})")
        if len(result) > _LONGEST_VALUE:
            raise ValueError("a style without end")
    return result


def _plain(name: str, text: str) -> str | None:
    """A value as resvg reads it, or None if a browser ignores it. Raises `NotImplementedError` otherwise."""
    if not text:
        return None
    if _BEYOND_RESVG.match(f"{name}:{text}"):
        raise NotImplementedError
    if name in _COLOURS and not _NOT_A_COLOUR.match(text):
        return _plain_colour(text)
    if name == "transform":
        text = re.sub("px|deg|none", "", text)
        if not _PLAIN_TRANSFORM.fullmatch(text):
            raise NotImplementedError
    if name in ("font", "font-family") and text != "inherit":
        alike = [family for family, names in _GENERIC_FAMILIES.items() if re.search(names, text.lower())]
        return ", ".join([text, *alike, _LAST_FAMILIES])
    return text


def _plain_colour(text: str) -> str | None:
    first = tinycss2.parse_component_value_list(text)[0]
    colour = parse_color(first)
    if colour is None and first.type == "function":
        raise NotImplementedError
    if colour is None or colour == "currentcolor":
        return colour and "currentColor"
    return "#" + bytes(round(255 * min(max(level, 0), 1)) for level in colour.to("srgb")).hex()
