"""A judge's phone in a game of Classic, for any browser test that needs a game judged."""

from playwright.sync_api import expect

from .devices import Console

SHERIFF, DON, MAFIA = 7, 8, (9, 10)


class JudgeConsole(Console):
    def deal_by_hand(self, sheriff=SHERIFF, don=DON, mafia=MAFIA):
        self.page.locator("[data-do=by-hand]").click()
        for card, seat in ("sheriff", sheriff), ("don", don), *(("mafia", seat) for seat in mafia):
            self.dialog.locator(f"[data-card={card}]").click()
            self.pick(seat)
        self.page.locator("[data-do=start-by-hand]").click()
        self.at("deal")

    def nominate(self, *seats):
        """The running speaker and those after them each name one. The last of them keeps the floor."""
        for number, seat in enumerate(seats):
            if number:
                self.next("speech")
            self.tap(seat)
            self.choose("Nominate this player")
            expect(self.room.locator(".room-nominees .badge")).to_have_count(number + 1)

    def hands(self, *counts):
        """For each nominee in turn but the last, or the one count of a lift."""
        for count in counts:
            before = self.room.locator(".room-task").inner_html()
            self.room.locator(f"[data-hands='{count}']").click()
            self.page.wait_for_function("old => document.querySelector('.room-task').innerHTML !== old", arg=before)

    def foul(self, seat):
        self.press("Foul")
        self.pick(seat)

    def remove(self, seat):
        self.tap(seat)
        self.choose("Remove")
        self.dialog.get_by_text("They are out of this game at once").wait_for()
        self.choose("Remove")
        expect(self.page.locator(f".room-body [data-seat='{seat}']:not(.is-gone)")).to_have_count(0)

    def quick_town_win(self):
        """From a room between games: deal by hand, and put the black seats out."""
        self.deal_by_hand()
        for seat in (DON, *MAFIA):
            self.remove(seat)
        self.room.locator(".headline[data-result=town]").wait_for()

    def give_points(self, extras):
        """From the result: `{seat: "0.3"}`. It ends on the game's page in its club."""
        self.page.locator("[data-do=points]").click()
        for seat, points in extras.items():
            self.page.locator("input[name$=extra]").nth(seat - 1).fill(points)
        self.press("Save the game")
        self.page.get_by_text("The game is saved.").wait_for()
