"""Custom with an open day, worked out card by card as a moderator would. It shares no code with the engine."""

from collections import Counter

BLACK = {"mafia", "don", "consort", "framer", "consigliere", "silencer"}
OWN_VERB = {
    "sheriff": "check",
    "doctor": "heal",
    "seductress": "block",
    "jailer": "jail",
    "bodyguard": "guard",
    "vigilante": "shoot",
    "terrorist": "bomb",
    "tracker": "track",
    "watcher": "watch",
    "maniac": "shoot",
    "don": "check",
    "consort": "block",
    "framer": "frame",
    "consigliere": "inspect",
    "silencer": "silence",
}


def verbs_of(card):
    return ["shoot"] * (card in BLACK) + ([OWN_VERB[card]] if card in OWN_VERB else [])


class Paper:
    """`night` and `day` each take a sheet's phase, and give its part of the report."""

    def __init__(self, roles, settings):
        self.card, self.settings = dict(enumerate(roles, 1)), settings
        self.living, self.voted_out, self.turned_up = set(self.card), set(), set()
        self.last_night, self.chosen = {}, []
        self.has_vest, self.quiet_rounds, self.alive_at_dusk = True, 0, len(roles)
        self.winner = None

    def _allows(self, seat, verb, target):
        card = self.card[seat]
        if seat not in self.living or verb not in verbs_of(card):
            return False
        if card == "vigilante" and sum(by == seat for by, _ in self.chosen) == 2:
            return False
        if target is None:
            return True
        if target not in self.living:
            return False
        if verb in ("heal", "block", "jail", "silence") and self.last_night.get((seat, verb)) == target:
            return False
        if verb in ("heal", "silence"):
            return verb == "silence" or target != seat or (seat, seat) not in self.chosen
        return target != seat and not {card, self.card[target]} <= BLACK

    def _choices(self, moves, refused):
        """Each (seat, verb, target) that stands at dawn, the latest last."""
        chosen = {}
        for seat, verb, target in moves:
            if self._allows(seat, verb, target):
                chosen.pop((seat, verb), None)
                chosen[seat, verb] = target
            else:
                refused.append([seat, verb, target])
        self.last_night = chosen
        self.chosen += [(seat, target) for (seat, _), target in chosen.items() if target]
        return [(seat, verb, target) for (seat, verb), target in chosen.items() if target]

    def _visits(self, choices):
        picks = [move for move in choices if move[1] == "shoot" and self.card[move[0]] in BLACK]
        counts = Counter(target for _, _, target in picks)
        shot = [pick for pick in picks if counts[pick[2]] == max(counts.values())][-1:]
        blocked = {target for _, verb, target in choices if verb in ("block", "jail")}
        actions = shot + [move for move in choices if move not in picks]
        return [move for move in actions if move[1] in ("block", "jail") or move[0] not in blocked]

    def _dead(self, visits):
        safe = {target for _, verb, target in visits if verb in ("heal", "jail")}
        guard_of = {target: seat for seat, verb, target in visits if verb == "guard"}
        shot_at = {target for _, verb, target in visits if verb == "shoot"}
        hit = {guard_of.get(seat, seat) for seat in shot_at - safe} - safe
        vested = {seat for seat in hit if self.card[seat] == "bulletproof" and self.has_vest}
        self.has_vest = self.has_vest and not vested
        return (hit - vested) | {one for seat, verb, target in visits if verb == "bomb" for one in (seat, target)}

    def _answer(self, seat, target, visits):
        card, framed = self.card[target], any(visit[1:] == ("frame", target) for visit in visits)
        return {
            "sheriff": framed or card == "miller" or card in BLACK - {"don"},
            "don": card == "sheriff",
            "consigliere": card,
            "tracker": sorted({to for by, _, to in visits if by == target}),
            "watcher": sorted({by for by, _, to in visits if to == target} - {seat}),
        }[self.card[seat]]

    def night(self, phase):
        self.alive_at_dusk = len(self.living)
        report = {"out": [], "revealed": [], "refused": []}
        choices = self._choices(phase["moves"], report["refused"])
        visits = self._visits(choices)
        dead = self._dead(visits)
        report["answers"] = [
            [seat, target, self._answer(seat, target, visits) if (seat, verb, target) in visits else None]
            for seat, verb, target in choices
            if verb in ("check", "inspect", "track", "watch")
        ]
        report["morning"] = [[seat, "killed"] for seat in dead]
        report["silenced"] = [target for _, verb, target in visits if verb == "silence" and target not in dead]
        return self._put_out(dead, phase, report)

    def day(self, phase):
        report = {"out": [], "revealed": [], "refused": []}
        for seat in phase["reveals"]:
            if self.card[seat] == "mayor" and seat in self.living - self.turned_up:
                self.turned_up.add(seat)
            else:
                report["refused"].append([seat, "reveal", None])
        top = self._most_votes(phase["ballots"][0], report["refused"])
        nobody = None in top or top == self.living or (len(top) > 1 and self.settings["tie"] == "nobody")
        leaving = set() if nobody else top
        self.voted_out |= leaving
        self._put_out(leaving, phase, report)
        self.quiet_rounds = self.quiet_rounds + 1 if len(self.living) == self.alive_at_dusk else 0
        if self.quiet_rounds == 3:
            self.winner = "draw"
        return report

    def _most_votes(self, ballot, refused):
        votes = {}
        for key, voters in ballot.items():
            target = None if key == "none" else int(key)
            for seat in voters:
                if seat in self.living and target in self.living - {seat} | {None} and votes.keys() != self.living:
                    votes[seat] = target
                else:
                    refused.append([seat, "vote", target])
        counts = Counter([*votes.values(), *(votes[seat] for seat in self.turned_up & votes.keys())])
        return {target for target, count in counts.items() if count == max(counts.values())}

    def _put_out(self, seats, phase, report):
        self.living -= seats
        report["out"] += seats
        hunter = next((seat for seat in seats if self.card[seat] == "hunter"), None)
        if hunter and phase["revenge"] in self.living:
            self.living.remove(phase["revenge"])
            report["out"].append(phase["revenge"])
        elif hunter and phase["revenge"]:
            report["refused"].append([hunter, "revenge", phase["revenge"]])
        report["revealed"] = [
            s for s in report["out"] if self.settings["reveal_roles"] or s in {hunter, *self.turned_up}
        ]
        black = sum(self.card[seat] in BLACK for seat in self.living)
        if any(self.card[seat] == "maniac" for seat in self.living):
            self.winner = "maniac" if len(self.living) <= 2 else None
        else:
            self.winner = "town" if not black else "mafia" if 2 * black >= len(self.living) else None
        return report

    def winners(self):
        alone = {"jester": self.voted_out, "survivor": self.living}
        sides = dict.fromkeys(BLACK, "mafia") | {"maniac": "maniac"}
        return [
            seat
            for seat, card in self.card.items()
            if (seat in alone[card] if card in alone else sides.get(card, "town") == self.winner)
        ]
