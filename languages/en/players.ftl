## Several players on one device. A $name is whatever a player typed, so it cannot be inflected, and their gender is unknown.

players-title = Players
players-who = Who is playing?
players-inSettings = To rename or remove a player, open Settings.
players-add = Add a player
players-addYes = Add
players-newName = New player’s name
players-firstName = First player’s name (optional)
players-firstKeeps = The first player keeps the games played so far.
players-edit = Name and colour
players-name = Name
players-colour = Colour
players-remove = Remove { $name }
players-removeTitle = Remove { $name }?
# $things is a list of the counts under adds.
players-removeBody = This deletes { $things }. The player’s stars, streak and best times go too. You cannot undo it.
players-removeExport = To keep a copy, press Export first.
players-removeNothing = { $name } has not played yet, so nothing is lost.
players-removeYes = Remove
players-removed = { $name } has been removed.

playerFault-full = A device can have { $most } players at most. Remove one first.
playerFault-noName = Type a name for the player.
playerFault-nameTooLong = A name can have { $most } characters at most. Make it shorter.
playerFault-nameTaken = Another player has that name. Add a letter or a number to it.
playerFault-notSaving = Nobody was removed, because the saved games cannot be changed just now.

colour-pink = Pink
colour-blue = Blue
colour-green = Green
colour-orange = Orange
colour-purple = Purple
colour-turquoise = Turquoise
colour-yellow = Yellow
colour-red = Red
colour-lightBlue = Light blue
colour-lime = Lime green
colour-brown = Brown
colour-grey = Grey

## Leaving out a game that somebody else played. $round is its name, such as "5 disks".

count-stop = Don’t count this game
count-resume = Count this again
count-stopOf = Don’t count this: { $round }, { $date }
count-resumeOf = Count this again: { $round }, { $date }
count-stopBest = Don’t count this best
count-resumeBest = Count that game again
count-notCounted = Not counted
count-leftOut = This game does not count for your bests or averages.
count-restored = This game counts again.
