export const en = {
  title: 'Rules and cards',
  lead: 'There are kittens in the draw pile, and they explode. Be the last player alive.',
  'step.play': 'Play what you like',
  'step.play.text':
    'On your turn, play any number of cards, one at a time, or none at all. They let you peek, dodge and steal.',
  'step.draw': 'Then draw',
  'step.draw.text':
    'Taking the top card ends your turn. The pile shrinks and the kittens stay, so each draw is riskier.',
  'step.survive': 'Don’t blow up',
  'step.survive.text':
    'A kitten puts you out, unless you spend a {{saver}}. Then you hide it in the pile for someone else to find.',
  cards: 'The cards',
  inBox: '{{copies}} in the box',
  'card.exploding-kitten':
    'Everyone sees it when you draw it. Save yourself or die. A match has one fewer of these than it has players.',
  'card.defuse':
    'Saves you from a kitten, which you then put anywhere in the pile, in secret. That ends one turn. It cannot be Noped.',
  'card.zombie-kitten':
    'Saves you, and you hide the kitten in the pile. If anyone is dead you must revive one of them, and hide their kitten too.',
  'card.nope': 'Cancels a card or combo that was just played, on anyone’s turn. A Nope on a Nope brings it back.',
  'card.attack':
    'Ends all your turns with no draw. The next player takes two turns, even if you were attacked yourself.',
  'card.attack.stacking':
    'Ends all your turns with no draw. The next player takes two, plus any that you still owed from an attack.',
  'card.attack-of-the-dead': 'An Attack worth three turns for each dead player. Someone has to be dead.',
  'card.skip': 'Ends one turn with no draw. If you owe two, you still have one to take.',
  'card.super-skip': 'Ends every turn that you owe, with no draw.',
  'card.see-the-future':
    'Shows the top three cards to you alone. Their order stays, and the table remembers them for you.',
  'card.shuffle': 'Gives the draw pile a new order, which nobody knows.',
  'card.shuffle-now':
    'Shuffles the pile. As a Now card, it may also be played while another player is deciding on their turn.',
  'card.favor': 'Pick a living player. They choose one of their cards and give it to you.',
  'card.dig-deeper':
    'Look at the top card. Draw it, or leave it there and draw the next one unseen. That is your draw for the turn.',
  'card.feed-the-dead':
    'Pick a dead player. Every living player but you gives them a card. It is a Now card, so it need not be your turn.',
  'card.grave-robber':
    'Each dead player gives up a card to the draw pile, which is then shuffled. Someone has to be dead.',
  'card.clone':
    'Does what the top discard does, even a Zombie Kitten, but never a Nope or Clairvoyance. It can also fill in a pair or triple.',
  'card.clairvoyance': 'Play it when another player has survived a kitten, and you see where they hide it.',
  'card.clairvoyance.idle': 'It can only follow a Zombie Kitten, and this deck has none. Keep it for a combo.',
  'card.exploding-kitten.imploding':
    'Everyone sees it when you draw it. Save yourself or die. A match has two fewer of these than it has players, and at least one.',
  'card.targeted-attack':
    'Ends all your turns with no draw. Pick any living player: they take two turns, and play goes on from them.',
  'card.targeted-attack.stacking':
    'Ends all your turns with no draw. Any living player you pick takes two, plus any that you still owed from an attack. Play goes on from them.',
  'card.alter-the-future':
    'Shows the top three cards to you alone, and you put them back in any order. Nobody learns whether you changed it.',
  'card.draw-from-the-bottom':
    'Ends one turn by drawing the bottom card in place of the top one. That can be a kitten too.',
  'card.feral-cat': 'Does nothing alone. In a pair or triple it counts as any cat, and as nothing else.',
  'card.reverse':
    'Turns the direction of play around, and ends one turn with no draw. If you owe two, you still have one to take.',
  'card.imploding-kitten':
    'Drawn face down, it costs nothing: you hide it again, face up, and all see it whenever it is on top. Drawn face up, it puts you out, and nothing saves you.',
  'card.cat': 'Does nothing alone. Keep it for a combo.',
  combos: 'Combos',
  'combos.text': 'On your turn, any cards can be played together, not only cats. Their own effects are then ignored.',
  'combos.cats': 'On your turn, cats can be played together. At this table no other cards make a pair or a triple.',
  'house.here': 'House rules of this table',
  'house.intro':
    'Whoever hosts a table can change these. Everyone sees them before sitting down, and such a match is not rated.',
  'house.attacksStack': 'An attacked player who attacks passes on the turns that they still owed as well.',
  'house.fiveDifferent': 'Play five cards with five titles, and take any card from the discard pile.',
  'house.deadPlay': 'Dead players take no turns, but may use the cards that they still hold to interfere.',
  'house.catCombosOnly': 'Two Skips no longer steal a card. A Clone may still stand in for a cat.',
  'house.shortDeck':
    'The cards go before the kittens are shuffled in, so the match is quicker and nobody can count them.',
  'house.deal.title': 'Other hands',
  'house.deal': 'Deal from one to ten cards, and choose how many spare Defuses or Zombie Kittens go into the deck.',
  'house.deck': 'Up to 200 cards from any box, for up to ten players. Zombie for ten is such a deck, ready-made.',
  finePrint: 'Good to know',
  'topic.deal': 'The deal',
  'topic.nope': 'The Nope window',
  'topic.death': 'Being dead',
  'topic.clock': 'The clock',
  'topic.away': 'Stepping away',
  'topic.fair': 'Fair play',
  'deal.whole':
    'Everyone starts with a Defuse and seven other cards. The first player is chosen at random. There is no hand limit.',
  'deal.bySize':
    'Everyone starts with a Zombie Kitten and seven other cards. Tables of two and of three each use a part of the box.',
  nope: 'After each play the others get a moment to object. They are asked with or without a Nope in hand, so that waiting gives nothing away.',
  'deal.party':
    'Everyone starts with a Defuse and seven other cards. Two or three players use a small part of the box, four to seven the rest, and more all of it.',
  'deal.house':
    'Everyone starts with one card that saves them, and seven others unless the house rules say otherwise. There is no hand limit.',
  'death.heckling': 'You are out for good, but may still play the Nopes and Now cards that you hold.',
  'death.discarded': 'You are out for good. Your hand and the kitten go on the discard pile.',
  'death.hidden': 'You are out for good, and your cards stay face down.',
  'death.waiting': 'You keep your cards but cannot play them. The next Zombie Kitten may bring you back.',
  'death.restless':
    'You take no turns, but may still play Nope, Clairvoyance and Now cards. The next Zombie Kitten may bring you back.',
  clock: 'When time runs out, the server answers for you: it draws, passes, or saves you if it can.',
  away: 'If you leave, or miss two turns in a row, a bot plays your hand until you come back.',
  fair: 'Every shuffle follows from a seed that is fixed before you join. The replay deals the match again in your browser to check it.',
};
