## Sending a challenge

race-challenge = Challenge a friend
race-challengeBack = Send your result back
race-about = Your friend plays the same puzzle, and tries to beat your moves and your time. They do not see how you did it.
race-aboutRush = Your friend gets the same puzzles, and tries to beat your score.
race-nameField = Your name (if you like)
race-linkCopied = The link is copied. Paste it in a message to your friend.
race-codeCopied = The code is copied. Paste it in a message to your friend.

## The message that the player sends. Its link or code follows on the next line.

# $puzzle is a name such as "5 disks".
race-shared = Tower of Hanoi, { $puzzle }: I took { piece-moves } and { $time }. Can you beat that?
race-sharedRush = Tower of Hanoi, Rush: I solved { piece-solved }. Can you beat that?
# Comes first, when the player answers a challenge.
race-answer =
    { $winner ->
        [player] I won our race!
        [rival] You won our race!
       *[tie] Our race was a tie!
    }
# Custom is the button on the home screen.
race-pasteCode = In the game, press Custom and paste this code:

## On the board. A disk is "in place" when it and all bigger disks are where the goal has them.

race-you = You
# Stands for the name where the code has none.
race-friend = Friend
race-toBeat = To beat: { piece-moves } in { $time }
race-rushToBeat = Score to beat: { $solved }
race-rushRule = Find the shortest way in each puzzle.
race-rule = The fewest moves win. In a tie, the faster time wins.
# $name is square-disk or square-pair. One of the next three follows.
race-inPlace = { $name } is in place.
race-ahead = You are { $gap } ahead.
race-behind = You are { $gap } behind.
race-level = You are tied.
# For a screen reader. $name is the friend's name, or race-friend.
race-heardStanding = In place so far. You: { $own }. { $name }: { $theirs }.

## The result

race-youWin = You win!
race-rivalWins = Good race! { $name } wins this time.
race-friendWins = Good race! Your friend wins this time.
race-tie = It’s a tie!
race-again = Race again
race-rushIsPractice = A race does not change your best scores.

## How to play

help-twist = Each day also has a twist: a second puzzle that needs a new idea. It is easy on Monday and hard on Sunday. It has no streak.
help-squares = A result has one square for each disk, biggest first. Green means no mistakes. Yellow means Undo or a hint. Orange means extra moves.
help-races = Races
help-racesSend = Win without Hint or Solve, and press Challenge a friend. Send the link or the code. To open a code, press Custom and paste it.
help-racesPlay = Your friend plays the same puzzle, and sees who is ahead as each disk reaches its place. The fewest moves win. In a tie, the faster time wins. In free play, you race your own best in the same way.
