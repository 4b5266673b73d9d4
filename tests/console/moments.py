"""A test is quicker than a person, whose second press is no double tap."""

from tests.brokers import wait_until
from tests.console.people import PATIENT_S


def taken_in(console, page):
    """Waits until the page has shown the latest for as long as a person needs to act on it."""
    wait_until(
        lambda: page.locator("body").get_attribute("data-moment") == str(console.live.moment),
        PATIENT_S,
    )
