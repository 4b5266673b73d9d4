from playwright.sync_api import expect

from edge.records.archive import open_archive
from edge.training.logs import LogReader
from edge.training.retrain import retrain
from tests.study.lessons import lesson


def test_a_console_that_did_not_train_the_model_says_that_it_is_in_use(workspace, open_page, cafe):
    page = open_page("/records")
    expect(page.locator("#training")).to_contain_text("Ingen tränad modell används.")
    open_archive(workspace).add([lesson("one"), lesson("two")])
    agreement = retrain(LogReader(workspace, cafe)).agreement
    for path in "/records", "/wizard":
        box = open_page(path).locator("#training")
        expect(box).to_contain_text("En tränad modell används")
        expect(box).to_contain_text(f"2 val i 2 lektioner. Den väljer lika i {100 * agreement:.0f}")
    page.reload()
    page.locator("#erase [name=code]").fill("one-a")
    page.locator("#erase [name=code]").press("Enter")
    page.locator("#question [value=yes]").click()
    expect(page.locator("#training")).to_contain_text("Ingen tränad modell används.")
