"""A parent's whole visit, in Chromium at a phone's size."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from board.web.pairing.store import PairingStore
from tests.web.phone_rig import networked_farm
from tests.web.player import A_MOMENT_LATER, PHONE, SKIPPING_CLOCK, use_tool
from tests.web.rig import until

MARKUP = "<img src=x>"


def pair(farm, context, name):
    page = context.new_page()
    page.add_init_script(SKIPPING_CLOCK)
    page.goto(farm.address)
    page.fill("#name", name)
    page.click("#ask")
    page.fill("#code", farm.hear_code())
    page.click("#pair")
    expect(page.locator("#farmyard")).to_be_visible()
    return page


@pytest.mark.slow
def test_a_parent_is_shown_each_new_pairing_and_can_remove_it(browser):
    with networked_farm() as farm, ExitStack() as stack:
        mums, dads, visitors = (stack.enter_context(browser.new_context(**PHONE)) for _ in range(3))
        pair(farm, mums, "Mum").close()
        dad = pair(farm, dads, "Dad")
        use_tool(dad, "show-settings")
        visitor = pair(farm, visitors, MARKUP)
        expect(dad.locator("#news b")).to_have_text([MARKUP])
        dad.get_by_role("alertdialog").get_by_role("button", name=f"Remove {MARKUP}").tap()
        expect(dad.locator("#question")).to_contain_text(f"Remove {MARKUP}?")
        dad.press("#question-yes", "Enter")
        expect(visitor.locator("#ask")).to_be_visible()
        expect(dad.locator("#news")).to_be_hidden()

        mum = mums.new_page()
        mum.add_init_script(SKIPPING_CLOCK)
        mum.goto(farm.address)
        expect(mum.locator("#news li", has_text=MARKUP)).to_contain_text("since been removed")
        for left, name in ((1, "Dad"), (0, MARKUP)):
            mum.evaluate(A_MOMENT_LATER)
            mum.get_by_role("button", name=f"OK: {name}").tap()
            expect(mum.locator("#news li")).to_have_count(left)
        expect(mum.locator("#news")).to_be_hidden()
        assert {each.name for each in PairingStore().pairings()} == {"Mum", "Dad"}


@pytest.mark.slow
def test_a_parent_pairs_changes_the_settings_and_unpairs(browser):
    with networked_farm() as farm, browser.new_context(**PHONE, reduced_motion="reduce") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.add_init_script(SKIPPING_CLOCK)

        def tap(selector):
            page.evaluate(A_MOMENT_LATER)
            page.tap(selector)

        page.goto(farm.address)
        page.fill("#name", MARKUP)
        page.dblclick("#ask")
        code = farm.hear_code()
        page.fill("#code", f"{(int(code) + 1) % 10**6:06}")
        page.dblclick("#pair")
        expect(page.locator("#refused")).to_contain_text("You have 4 more tries.")
        page.reload()
        page.tap("#ask")
        page.fill("#code", code)
        page.tap("#pair")

        expect(page.locator("#seats > li")).to_have_count(2)
        use_tool(page, "show-settings")
        page.locator("#names input").first.fill(MARKUP)
        page.select_option("[name=language]", "es")
        page.fill("[name=play_minutes]", "30")
        page.check("[name=quiet]")
        page.fill("[name=quiet_until]", "19:30")
        expect(page.locator("[name=quiet_until]:invalid")).to_be_visible()
        page.fill("[name=quiet_until]", "07:00")
        tap("#settings [type=submit]")
        until(lambda: farm.session.household.rules.preferences.quiet_hours == "19:30-07:00")
        farm.run([])
        expect(page.locator("#seats h2")).to_have_text([MARKUP, "Cerdito"])
        assert farm.session.household.rules.preferences.play_minutes == 30
        expect(page.locator("#limit")).to_contain_text("Quedan 30 minutos")
        use_tool(page, "new-game")
        expect(page.locator("#games")).to_contain_text("Parejas")
        tap("#not-now")

        use_tool(page, "show-settings")
        expect(page.locator("#pairings input")).to_have_value(MARKUP)
        page.fill("#pairings input", "Mamá")
        tap("#pairings button")
        until(lambda: PairingStore().pairings()[0].name == "Mamá")
        tap("#question-yes")
        expect(page.locator("#ask")).to_have_text("Dime un código")
        assert errors == []
