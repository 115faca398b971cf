"""A bot for the arena, with nothing but the standard library. See docs/arena.md.

    npx ninelives simulate --program "python3 examples/bot.py" --levels hard --matches 1000
"""

import json
import sys

KITTENS = {"exploding-kitten", "imploding-kitten", "imploding-kitten-up"}
SAVERS = {"defuse", "zombie-kitten"}
ESCAPES = ["attack", "targeted-attack", "skip", "super-skip", "reverse", "draw-from-the-bottom"]
SHUFFLES = ["shuffle", "shuffle-now"]
LOOKS = ["see-the-future", "alter-the-future"]


def worth(card):
    if card in SAVERS:
        return 3
    if card in ESCAPES or card == "nope":
        return 2
    return 1 if card in SHUFFLES + LOOKS else 0


def first_play(view, cards):
    """A legal play of one of these cards, the earlier the better."""
    plays = (move for card in cards for move in view["legal"] if move.get("cards") == [card])
    return next(plays, None)


def top_card(view):
    return next((known["card"] for known in view["known"] if known["index"] == 0), None)


def take_turn(view):
    draw = {"type": "draw"}
    top = top_card(view)
    if top in KITTENS:
        return first_play(view, ESCAPES + SHUFFLES) or draw

    # Cats are good for nothing but stealing, and a small hand is the likeliest to give up its saver.
    for move in view["legal"]:
        cards = move.get("cards", [])
        if len(cards) == 2 and worth(cards[0]) == 0 and view["drawPile"] < 16:
            return move
    if top is not None:
        return draw

    rivals = sum(seat["alive"] for seat in view["seats"]) - 1
    risk = rivals / max(1, view["drawPile"])
    if risk < 0.2:
        return draw
    # Cards are kept for the end, when each draw is dangerous.
    return first_play(view, ["favor"] + LOOKS) or (risk > 0.3 and first_play(view, ESCAPES)) or draw


def answer_nope(view):
    pending = view["pending"]
    is_mine = pending["seat"] == view["seat"]
    will_happen = pending["nopes"] % 2 == 0
    hurts = pending["target"] == view["seat"] or (pending["effect"] in ESCAPES and view["drawPile"] < 6)
    wants_to = not will_happen if is_mine else will_happen and hurts
    nope = {"type": "nope"}
    return nope if wants_to and nope in view["legal"] else {"type": "pass"}


def hide(view):
    """On top for the next player, unless we have to draw again ourselves."""
    place = view["drawPile"] if view["owed"] > 1 else 0
    return {"type": "hide", "positions": [place] * len(view["toHide"])}


def give(view):
    return min(view["legal"], key=lambda move: worth(move["card"]))


def dig(view):
    return {"type": "dig", "keep": top_card(view) not in KITTENS}


def alter(view):
    """Safe cards first."""
    seen = view["known"][: len(view["legal"][0]["order"])]
    return {"type": "alter", "order": [one["index"] for one in sorted(seen, key=lambda one: one["card"] in KITTENS)]}


ANSWERS = {"turn": take_turn, "nope": answer_nope, "hide": hide, "give": give, "dig": dig, "alter": alter}


def choose(view):
    answer = ANSWERS.get(view["prompt"]["kind"])
    # The first legal move saves us from a kitten, and passes in any other window.
    return answer(view) if answer else view["legal"][0]


def main():
    for line in sys.stdin.buffer:
        view = json.loads(line).get("view")
        if view and view["prompt"] and view["seat"] in view["prompt"]["seats"]:
            print(json.dumps({"type": "move", "prompt": view["prompt"]["id"], "move": choose(view)}), flush=True)


if __name__ == "__main__":
    main()
