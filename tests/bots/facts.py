"""Whether the public log bears out what a bot says. Written from the sentences, it shares no code with the bots."""

from collections import Counter

ATTACKS = {"suspect", "claim_black", "nomination", "vote", "best_move"}
WITNESSES = {"tracker", "watcher"}
NO_FACT = {
    *("suspect", "trust", "suspect.hunch", "trust.hunch", "because.hunch", "greeting", "unsure", "innocent"),
    *("claim_role", "claim_black", "claim_red", "ask.suspect"),
}


class Public:
    def __init__(self, game):
        self.cards, self.enemies = Counter(game["cards"]), game["enemies"]
        self.investigator, self.first_night = game["investigator"], game["first_night"]
        self.deeds = []
        """As (day, by, what, against)."""
        self.claimed, self.checks = [], []
        self.spoke, self.out, self.killed, self.asked = set(), set(), set(), set()
        self.shown, self.nights = {}, 0

    def take(self, event):
        kind, day, seat = event["kind"], event["round"], event.get("seat")
        if kind == "claim" and event["phase"] == "day":
            verb = event["verb"]
            self.spoke.add(seat)
            self.deeds += [(day, seat, verb, target) for target in event["targets"]]
            if verb == "claim_role":
                self.claimed.append((seat, event["option"]))
            elif verb in ("claim_black", "claim_red"):
                self.checks.append((seat, event["targets"][0], verb))
                self.claimed.append((seat, self.investigator))
            elif verb == "ask":
                self.asked.add((seat, *event["targets"]))
        elif kind == "speech" and event["seconds"]:
            self.spoke.add(seat)
        elif kind == "nomination":
            self.deeds.append((day, seat, kind, event["target"]))
        elif kind == "best_move":
            self.deeds += [(day, seat, kind, target) for target in event["targets"]]
        elif kind == "ballot":
            for line in event["tally"]:
                voters = set(line["voters"]) - {*event["not_cast"], line["candidate"]}
                self.deeds += [(day, voter, "vote", line["candidate"]) for voter in voters]
        elif kind == "out":
            self.out.add(seat)
        elif kind in ("reveal", "revealed"):
            self.shown[seat] = event["role"]
        elif kind == "morning":
            self.nights += day >= self.first_night
            self.killed |= {seat for seat, outcome in event["news"] if outcome != "attempt"}

    def did(self, by, what, against=None, day=None):
        return any(
            (one, other) == (by, against or other) and deed in what and day in (None, when)
            for when, one, deed, other in self.deeds
        )

    def card(self, seat):
        return dict(self.claimed).get(seat)

    def bears_out(self, kind, claim):
        me, to, about, day = claim["seat"], claim.get("to"), claim.get("about"), claim.get("day")
        player = claim["targets"][0] if claim["targets"] else claim.get("subject")
        checked = {target for by, target, _ in self.checks if by == player}
        contested = list(dict(self.claimed).values()).count(self.card(player)) > self.cards[self.card(player)]
        if about in (me, player) and about:
            return False
        if self.shown.get(me) in self.enemies or kind == "farewell.unmasked":
            return self.shown.get(me) in {*self.enemies, "jester"} and kind == "farewell.unmasked"
        match kind:
            case "suspect.unheard":
                return player not in self.spoke and not self.did(player, ATTACKS)
            case "suspect.quiet":
                return player in self.spoke and not self.did(player, ATTACKS)
            case "suspect.eager":
                return self.did(player, ATTACKS, about) and not self.nights and not self.checks
            case "suspect.check" | "because.check":
                return self.did(about, {"claim_black"}, player)
            case "suspect.own_check" | "because.own_check":
                return self.did(me, {"claim_black"}, player)
            case "suspect.seen" | "because.seen":
                return self.card(me) in WITNESSES and (kind == "suspect.seen" or self.did(me, {"suspect"}, player))
            case "suspect.witness" | "because.witness":
                return self.card(about) in WITNESSES and self.did(about, {"suspect"}, player)
            case "trust.shown":
                return player in self.shown
            case "shown":
                return me in self.shown
            case "trust.check":
                return self.did(about, {"claim_red"}, player)
            case "trust.own_check":
                return self.did(me, {"claim_red"}, player)
            case "suspect.claim" | "trust.claim" | "because.claim":
                return self.card(player) is not None
            case "suspect.count":
                return len(checked) > self.nights
            case "suspect.changed":
                results = {check for check in self.checks if check[0] == player}
                return len({card for seat, card in self.claimed if seat == player}) > 1 or len(results) > len(checked)
            case "suspect.confessed":
                return self.card(player) in self.enemies
            case "suspect.slander":
                return self.did(player, {"claim_black"}, me)
            case "suspect.rival":
                return contested and self.card(me) == self.card(player)
            case "suspect.counterclaim":
                return contested and self.card(about) == self.card(player)
            case "suspect.vote" | "trust.vote":
                return day and self.did(player, {"vote"}, about, day)
            case "suspect.nomination" | "trust.nomination":
                return about and self.did(player, {"suspect", "claim_black", "nomination"}, about)
            case "because.attack":
                return about and self.did(player, ATTACKS, about)
            case "suspect.defence" | "trust.defence" | "because.defence":
                return about and self.did(player, {"trust", "claim_red"}, about)
            case "trust.defended_me":
                return self.did(player, {"trust", "claim_red"}, me)
            case "suspect.death" | "because.death":
                return about in self.killed and self.did(about, ATTACKS - {"vote"}, player)
            case "suspect.accused_me" | "because.accused_me":
                return self.did(player, ATTACKS, me)
            case "suspect.table" | "because.table":
                return self.did(about, ATTACKS, player, day or claim["round"])
            case "claim_role.again":
                return self.card(me) == claim["option"]
            case "withheld":
                return self.card(me) is None and me not in self.shown
            case "farewell":
                return me in self.out
            case "deny" | "deny.gone":
                return self.did(to, ATTACKS, me) and (to in self.out) == (kind == "deny.gone")
            case "deny.check":
                return self.did(to, {"claim_black"}, me)
            case "deny.cleared":
                return self.did(to, ATTACKS, me) and self.did(about, {"claim_red"}, me)
            case "answer" | "answer.gone":
                return self.asked & {(to,), (to, me)} and (to in self.out) == (kind == "answer.gone")
            case "answer.moved_on":
                return self.did(me, ATTACKS, to) and player != to
            case "voted":
                return self.did(me, {"vote"}, player, day)
            case "voted.none":
                return not self.did(me, {"vote"})
            case "ask.vote":
                return self.did(player, {"vote"})
            case "ask.why":
                return self.did(player, ATTACKS, me)
        return kind in NO_FACT
