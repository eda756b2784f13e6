"""What the unset fields of a `Variant` mean."""

from .v1.room_pb2 import Variant

CLASSIC = Variant(length=4, digit_count=10)


def filled(variant: Variant) -> Variant:
    """The same variant with no field left at 0, so that two can be compared."""
    return Variant(
        length=variant.length or CLASSIC.length,
        digit_count=variant.digit_count or CLASSIC.digit_count,
        repeats=variant.repeats,
    )


def digits_of(variant: Variant) -> str:
    """The digits that its codes are made of. Ten begin at 0, and fewer at 1."""
    count = filled(variant).digit_count
    return "0123456789" if count == 10 else "123456789"[:count]
