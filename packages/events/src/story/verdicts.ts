/** What the evidence of a dispute can say, in English. `seat` is the player whom a sentence is about. */
export const ENGLISH_VERDICTS = {
  unsound: 'The log itself is not sound, so nothing in it can be relied on.',

  'nope.delayed':
    'Yes: the Nope of {{seat}} arrived {{ms}} ms before the deadline, and the server still let the clock pass for them.',
  'nope.counted': 'Yes, and it counted: the Nope of {{seat}} was accepted, and the play was cancelled.',
  'nope.answered': 'Yes, and it counted: the Nope of {{seat}} was accepted, but {{target}} answered it with another.',
  'nope.restored': 'Yes, and it counted: the Nope of {{seat}} was accepted, and put the play back on.',
  'nope.late': 'No: the Nope of {{seat}} arrived {{ms}} ms after the deadline.',
  'nope.beaten':
    'No: the Nope of {{target}} closed the window first, {{ms}} ms apart from that of {{seat}}, who kept the card.',
  'nope.passedFirst': 'No: {{seat}} had already passed when their Nope arrived, {{ms}} ms later.',
  'nope.twice': 'A second Nope of {{seat}} for the same window was refused, and cost no card.',
  'nope.botFirst': 'No: {{seat}} was away, and the bot in their seat had answered before their Nope arrived.',
  'nope.notHeld': 'No: {{seat}} sent a Nope for this window, but held none.',
  'nope.paused': 'No: the Nope of {{seat}} arrived while the match was paused, so it was refused and cost no card.',
  'nope.notOpen': 'No: {{seat}} sent a Nope when no window was open to them.',
  'nope.none': 'No: no Nope from {{seat}} arrived for this window.',
  'nope.unrecorded':
    'It cannot be told: the log has no Nope from {{seat}} for this window, and their refused moves of that time were not kept.',
  'nope.noWindow': 'No: this action had no Nope window.',
  'nope.notAsked': 'No: {{seat}} had no right to Nope in this action, and no Nope from them arrived.',
  'nope.passed': '{{seat}} passed with their own token.',
  'nope.timedOut': 'The clock passed for {{seat}} at the deadline.',
  'nope.botPassed': 'The bot in the seat of {{seat}} passed.',
  'nope.heldNone': '{{seat}} held no Nope then.',
  'nope.caveat':
    'Time on the player’s own network is not seen, and a node that dies can lose its last 2 seconds of refused moves.',

  'shuffle.agrees': 'No: this shuffle, made again from the committed seed, gives the same cards in the same order.',
  'shuffle.differs': 'Yes: this shuffle, made again from the committed seed, gives another order than the log.',
  'shuffle.unproven':
    'It cannot be ruled out: this shuffle follows from the seed, but no player added entropy, so the server could have picked that seed.',
  'deal.agrees': 'No: the deal, made again from the committed seed, gives the same cards in the same order.',
  'deal.differs': 'Yes: the deal, made again from the committed seed, gives other cards than the log.',
  'deal.unproven':
    'It cannot be ruled out: the deal follows from the seed, but no player added entropy, so the server could have picked that seed.',
  'earlier.agrees':
    'No: this action shuffled nothing, and the last shuffle before it, made again, gives the same order as the log.',
  'earlier.differs':
    'Yes: this action shuffled nothing, but the last shuffle before it, made again, gives another order than the log.',
  'earlier.unproven':
    'It cannot be ruled out: this action shuffled nothing, and the last shuffle before it follows from a seed to which no player added entropy.',
  'unshuffled.agrees':
    'No: nothing had been shuffled since the deal, and the deal, made again, gives the same cards as the log.',
  'unshuffled.differs':
    'Yes: nothing had been shuffled since the deal, but the deal, made again, gives other cards than the log.',
  'unshuffled.unproven':
    'It cannot be ruled out: nothing had been shuffled since the deal, which follows from a seed to which no player added entropy.',
  'shuffle.entropy': '{{seats}} added entropy after the server had committed to its seed.',
  'shuffle.neverDealt': 'No: this match was never dealt.',

  'kitten.hid': 'Yes, fairly: {{seat}} knew where this kitten was, because they hid it.',
  'kitten.watched': 'Yes, fairly: {{seat}} knew where this kitten was, because they watched it being hidden.',
  'kitten.arranged':
    'Yes, fairly: {{seat}} knew where this kitten was, because they had chosen the order of the top cards.',
  'kitten.saw': 'Yes, fairly: {{seat}} knew where this kitten was, because a card of theirs had shown it to them.',
  'kitten.face-up': 'Yes, fairly: this kitten lay face up on top of the pile, for all to see.',
  'kitten.deduced': 'Yes, fairly: {{seat}} could work out, from what they had seen, that a kitten lay there.',
  'kitten.several': 'Yes, fairly: {{seats}} knew where this kitten was, from what the game had shown them.',
  'kitten.unsure': 'Not for certain: {{seats}} had seen this kitten, but could no longer be sure of its place.',
  'kitten.nobody': 'No: the game had shown no other player where this kitten was.',
  'kitten.none': 'No: there was no kitten in the pile at this action.',
  'kitten.drawn': 'This is about the kitten that {{seat}} drew.',
  'kitten.hidden': 'This is about the kitten that {{seat}} hid.',
  'kitten.nearest': 'No kitten was drawn here, so this is about the nearest one, card {{place}} from the top.',
  'kitten.caveat': 'A lucky guess proves nothing, and no log shows what was said outside the game.',
  'knew.hid': '{{seat}} hid it, and knew that it was card {{place}} from the top.',
  'knew.watched': '{{seat}} watched it being hidden, and knew that it was card {{place}} from the top.',
  'knew.arranged': '{{seat}} had ordered the top cards, and knew that it was card {{place}} from the top.',
  'knew.saw': '{{seat}} had been shown it, and knew that it was card {{place}} from the top.',
  'knew.face-up': '{{seat}} had seen it face up, and knew that it was card {{place}} from the top.',
  'knew.deduced': '{{seat}} had not been shown it, but could work out that card {{place}} from the top was a kitten.',
  'knew.unsure': '{{seat}} had seen it, but could no longer be sure of its place when they last chose.',
  'knew.nothing': '{{seat}} had not been shown it.',

  'mover.sent': 'No: this move was sent with the token of {{seat}}.',
  'mover.timeout': 'Yes: the clock made this move for {{seat}}, {{ms}} ms after the deadline.',
  'mover.left': 'Yes: a bot made this move, because {{seat}} had left the table.',
  'mover.timeouts': 'Yes: a bot made this move, because {{seat}} had missed two turns in a row.',
  'mover.bot-seat': 'Yes: a bot made this move, as it makes every move of {{seat}}.',
  'mover.removed': 'Yes: a bot made this move, because {{seat}} had been removed from the table.',
  'mover.absent': 'Yes: a bot made this move, because the server had found {{seat}} absent.',
  'mover.ended':
    'Yes: a bot made this move, because the match had been ended early, and bots completed it for {{seat}}.',
  'mover.skipped':
    'Yes: a bot made this move, because the rest of the match was skipped, and bots played it for {{seat}}.',
  'mover.partly': 'In part: {{seat}} sent some of their moves in this action, and others were made for them.',
  'mover.another': 'This was no move of {{seat}}: it was one of {{target}}.',
  'mover.nobody': 'This was no move of {{seat}}, or of anyone else.',
  'moved.sent': 'Sent with the token of {{seat}}.',
  'moved.timeout': 'Made by the clock for {{seat}}, {{ms}} ms after the deadline.',
  'moved.left': 'Made by a bot, because {{seat}} had left the table.',
  'moved.timeouts': 'Made by a bot, because {{seat}} had missed two turns in a row.',
  'moved.bot-seat': 'Made by the bot {{seat}}.',
  'moved.removed': 'Made by a bot, because {{seat}} had been removed from the table.',
  'moved.absent': 'Made by a bot, because the server had found {{seat}} absent.',
  'moved.ended': 'Made by a bot, because the match had been ended early, and bots completed it for {{seat}}.',
  'moved.skipped': 'Made by a bot, because the rest of the match was skipped, and bots played it for {{seat}}.',
  'moved.late': 'A move of their own for that prompt arrived {{ms}} ms after the deadline.',
  'moved.delayed':
    'A move of their own for that prompt arrived {{ms}} ms before the deadline, and still lost to the clock.',
  'mover.caveat': 'If someone else may hold that token, the player should replace it on their account page.',
} as const;
