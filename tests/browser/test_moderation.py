from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PASSWORD


def test_from_a_report_to_a_suspension_and_its_reversal(visitor, site):
    victim, offender, moderator = visitor(), visitor(), visitor(DESKTOP)
    for person, name in ((victim, "Vera"), (offender, "Otto"), (moderator, "Mona")):
        person.page.goto("/")
        person.sign_up(name)
    promote = "User.objects.filter(username='Mona').update(is_staff=True)"
    assert site.command("shell", "-c", promote).returncode == 0
    link = victim.host(Clock="Untimed")
    offender.page.goto(f"{link}?sit")
    victim.sees("Otto")
    victim.button("Fill with bots and start").click()
    offender.await_turn()
    offender.button("Chat").click()
    offender.page.get_by_label("Your message").fill("<b>You play like a haddock</b>")
    offender.button("Send").click()

    victim.button("Chat").click()
    victim.page.locator("#chat-lines").get_by_role("button", name="Otto").click()
    assert victim.accessibility_faults() == []
    victim.button("Report…").click()
    victim.page.get_by_label("What happened? (optional)").fill("All evening")
    victim.button("Send the report").click()
    expect(victim.page.get_by_role("dialog")).to_contain_text("The moderators have your report")
    victim.button("Mute").click()
    expect(victim.page.locator("#chat-lines")).not_to_contain_text("haddock")
    victim.from_menu("Report, mute or block")
    victim.button("Otto").click()
    expect(victim.button("Unmute")).to_be_visible()
    expect(victim.button("Mute")).to_have_count(0)
    victim.button("Unmute").click()
    expect(victim.page.locator("#chat-lines")).to_contain_text("haddock")

    moderator.page.reload()
    moderator.link("Desk 1").click()
    moderator.page.get_by_role("link", name="Otto").click()
    expect(moderator.page.locator(".reported")).to_contain_text("<b>You play like a haddock</b>")
    moderator.page.get_by_label("Action").select_option(label="Mute")
    moderator.page.get_by_label("Reason, which they will read").fill("Insults")
    moderator.button("Apply, then do more").click()
    moderator.sees("Mute: done, and they have been told.")
    offender.page.get_by_label("Your message").fill("A cod, then")
    offender.button("Send").click()
    expect(offender.page.locator("#chat").get_by_role("alert")).to_contain_text("muted")
    expect(offender.page.get_by_label("Your message")).to_have_value("A cod, then")

    expect(moderator.page.get_by_label("Action")).to_have_value("")
    moderator.page.get_by_label("Action").select_option(label="Suspend")
    moderator.page.get_by_label("For how long").select_option(label="A week")
    expect(moderator.page.get_by_label("Reason, which they will read").first).to_have_value(
        "Insults"
    )
    assert moderator.accessibility_faults() == []
    moderator.button("Apply and close").click()

    # Nobody touches the offender's page.
    offender.sees("You are suspended until")
    assert victim.table()["players"][1]["bot"]
    expect(victim.link("1 new notice")).to_be_visible()
    offender.link("Details and appeal").click()
    offender.page.get_by_label("Why should it be reversed?").fill("A haddock is a noble fish")
    assert (offender.accessibility_faults(), offender.scrolls_sideways()) == ([], False)
    offender.button("Send my appeal").click()
    offender.sees("A moderator will read it")

    moderator.page.goto("/desk")
    moderator.page.get_by_role("link", name="Appeal by Otto").click()
    moderator.sees("A haddock is a noble fish")
    moderator.page.get_by_label("Reason, which they will read").first.fill("So it is")
    moderator.button("Reverse the decision").click()
    moderator.sees("All quiet")
    moderator.link("Log").click()
    moderator.sees("Undo “Suspend”")

    offender.page.reload()
    offender.sees("It has been reversed")
    offender.page.goto(link)
    expect(offender.hand.first).to_be_visible()
    assert not victim.table()["players"][1]["bot"]


def test_a_lobby_that_is_open_at_a_suspension_leads_to_the_reason_and_out(visitor, site):
    person = visitor()
    person.page.clock.install()
    person.page.goto("/")
    person.sign_up("Lotte")
    expect(person.page.locator("#lists")).to_be_attached()
    assert site.command("suspend", "Lotte", "--reason", "Spam", "--days", "2").returncode == 0
    person.page.clock.fast_forward(10_000)
    person.page.wait_for_url("**/me/standing")
    expect(person.page.get_by_role("heading", level=1)).to_have_text("You are suspended")
    assert (person.accessibility_faults(), person.scrolls_sideways()) == ([], False)
    person.link("Download or delete your data").click()
    person.link("Delete my account").click()
    person.page.get_by_label("Password").fill(PASSWORD)
    person.button("Confirm").click()
    person.page.get_by_label("Type your name to confirm").fill("Lotte")
    person.button("Delete it for good").click()
    person.sees("Your account is deleted")
