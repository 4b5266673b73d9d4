"""Where the learners sit, as a head sees them."""

SEAT_ANGLE_DEG = 25.0


def bearing_deg(seat: int | None, seat_angle_deg: float) -> float:
    """Positive to the robot's left. Seat 1 is on its right, unless the angle is negative."""
    return {1: -seat_angle_deg, 2: seat_angle_deg, None: 0.0}[seat]
