"""Numbers as display text. A probability is never rounded to a false 0 or 1."""

import math

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
MAX_DECIMAL_PLACES = 12


def get_decimal_places(spread: float, minimum: int = 3) -> int:
    """Return the decimal places that show two significant figures of `spread`."""
    if not 0 < spread < math.inf:
        return max(minimum, 3)
    return min(MAX_DECIMAL_PLACES, max(minimum, math.ceil(1 - math.log10(spread))))


def format_fixed(value: float, places: int) -> str:
    """Format with thousands separators and a minus sign, and never as a negative zero."""
    if not abs(value) < 1e15:
        return format_number(value)
    return f"{value:z,.{places}f}".replace("-", "−")


def format_power_of_ten(log10: float) -> str:
    """Format 10**log10, which may be far outside a float's range."""
    exponent = math.floor(log10)
    mantissa, carry = f"{10 ** (log10 - exponent):.2e}".split("e")
    return f"{mantissa} × 10{str(exponent + int(carry)).translate(SUPERSCRIPTS)}"


def format_number(value: float, significant_figures: int = 4) -> str:
    magnitude = abs(value)
    if math.isinf(magnitude):
        text = "∞"
    elif magnitude == 0 or 1e-4 <= magnitude < 10 ** (significant_figures - 1):
        text = f"{magnitude:.{significant_figures}g}"
    elif 1 <= magnitude < 1e12:
        text = f"{magnitude:,.0f}"
    else:
        text = format_power_of_ten(math.log10(magnitude))
    return f"−{text}" if value < 0 else text


def format_from_log(log_value: float) -> str:
    """Format exp(log_value)."""
    if abs(log_value) < 20 or math.isinf(log_value):
        return format_number(math.exp(log_value), 3)
    return format_power_of_ten(log_value / math.log(10))


def format_probability(value: float) -> str:
    if value in (0, 1):
        return f"{value:.0f}"
    if value < 1e-4:
        return format_number(value)
    return "> 0.9999" if value > 0.9999 else f"{value:.4f}"


def format_chance(value: float) -> str:
    """Format a probability for a sentence. An exact 0 or 1 may be underflow, so is not claimed."""
    if value < 0.001:
        return "less than 0.1%"
    return "more than 99.9%" if value > 0.999 else f"{value:.1%}".replace(".0%", "%")


def format_percent(value: float, places: int = 2) -> str:
    """Format a proportion, rounded to `places` decimal places, as a percentage."""
    # Rounding before scaling makes it agree with the same proportion shown as a decimal.
    return f"{round(value, places):z.{max(0, places - 2)}%}".replace("-", "−")


def format_exact_percent(value: float) -> str:
    """Format a proportion that the user entered, with every digit that it has."""
    return f"{format_fixed(value * 100, 10).rstrip('0').rstrip('.')}%"


def format_count(count: float, singular: str = "", plural: str = "") -> str:
    noun = singular if count == 1 else plural or (singular and f"{singular}s")
    return f"{count:,.0f} {noun}".rstrip()
