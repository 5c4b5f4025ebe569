import re

from playwright.sync_api import expect

from tests.support.browsers import PHONE, check_page
from tests.support.tables import Socket, accepted, open_table


def a_moderator(site):
    staff = site.person("Morgan", is_staff=True)
    site.run("User.objects.get(pk=pk).groups.add(Group.objects.get(name='Moderators'))", pk=staff.id)
    return staff


def at_table(open_page, site, person, code, **options):
    page = open_page(site, person, **options)
    page.goto(f"/t/{code}/")
    expect(page.locator("#message")).to_be_visible()
    return page


def write(page, text):
    page.fill("#message", text)
    page.press("#message", "Enter")


def decide(desk, action, reason):
    desk.click(f"[data-action={action}]")
    desk.get_by_label("Reason").fill(reason)
    desk.click(".desk-primary")
    expect(desk.locator(".messagelist .success")).to_be_visible()


def test_a_reported_message_gets_its_author_warned_and_then_banned(site, open_page):
    ann, bob = site.person("Ann"), site.person("Bob")
    code = open_table(site, ann, bob)
    # With no spectators a lost seat closes the socket too, and the ban's words must still be the ones shown.
    site.run("Table.objects.filter(code=table).update(spectators=False)", table=code)
    reporter, author = at_table(open_page, site, ann, code), at_table(open_page, site, bob, code, size=PHONE)
    write(author, "You are all <fools>")

    reporter.get_by_role("button", name="Report a message from Bob").click()
    reporter.get_by_label("Insults, threats or hate").check()
    check_page(reporter)
    reporter.get_by_role("button", name="Send the report").click()
    expect(reporter.get_by_text("A moderator will look at your report.")).to_be_visible()

    desk = open_page(site, a_moderator(site))
    desk.goto("/admin/")
    desk.get_by_role("link", name="Open reports", exact=True).click()
    check_page(desk)
    desk.get_by_role("link", name="Bob").click()
    expect(desk.locator(".desk-reported")).to_contain_text("You are all <fools>")
    check_page(desk)

    decide(desk, "remove_message", "An insult")
    expect(reporter.locator(".chat")).to_contain_text("This message was removed.")
    decide(desk, "warn", "Mind your words")
    expect(author.get_by_role("alert").filter(has_text="Mind your words")).to_be_visible()
    author.get_by_role("button", name="I have read this").click()
    expect(author.locator(".staff-notice")).to_have_count(0)

    decide(desk, "ban", "Insults after a warning")
    ban = re.compile(r"You are banned until .+ \(UTC\)\. Reason: Insults after a warning")
    expect(author.get_by_role("heading", name=ban)).to_be_visible()
    expect(reporter.locator(".seat-name", has_text="Bob")).to_have_count(0)
    author.get_by_role("link", name="Go to the lobby").click()
    expect(author.locator(".alert", has_text=ban)).to_be_visible()


def test_a_block_hides_someones_messages_and_outlasts_a_reload(site, open_page):
    cy, dee = site.person("Cy"), site.person("Dee")
    code = open_table(site, cy, dee)
    page = at_table(open_page, site, cy, code)
    with Socket(site, code, dee) as nuisance:
        accepted(nuisance.say("buy my gold"))
        expect(page.locator(".chat")).to_contain_text("buy my gold")
        page.locator(".seat-name", has_text="Dee").click()
        page.get_by_role("button", name="Block", exact=True).click()
        expect(page.locator(".chat")).not_to_contain_text("buy my gold")

        page.reload()
        write(page, "peace at last")
        expect(page.locator(".chat")).to_contain_text("peace at last")
        expect(page.locator(".chat")).not_to_contain_text("buy my gold")

    page.goto("/social/blocked/")
    check_page(page)
    page.get_by_role("button", name="Unblock").click()
    expect(page.get_by_text("You will see and hear Dee again.")).to_be_visible()


def test_an_open_table_says_why_a_message_is_refused_and_then_that_the_mute_is_over(site, open_page):
    eve, fay = site.person("Eve"), site.person("Fay")
    page = at_table(open_page, site, fay, open_table(site, eve, fay), size=PHONE)
    desk = open_page(site, a_moderator(site))
    desk.goto(f"/admin/accounts/user/{fay.id}/change/")
    decide(desk, "mute", "Spam")
    muted = page.get_by_text(re.compile(r"muted you until .+ \(UTC\)\. Reason: Spam"))
    expect(muted).to_have_count(1)
    write(page, "let me speak")
    expect(muted).not_to_have_count(1)

    decide(desk, "unmute", "A mistake")
    expect(page.locator(".staff-notice")).to_contain_text("no longer in force")
    page.press("#message", "Enter")
    expect(page.locator(".chat")).to_contain_text("let me speak")
