## The trick of each main puzzle of the Journey, shown on its result beside three pictures.
## Keep every number, peg, side and colour as it is: each is a fact about the shortest way.
## "Dark disk 2" is the dark twin of size 2, and "pair 2" both twins of that size.

trick-scattered =
    { $number ->
       *[1] Disk 3 needs an empty peg on the right. Put disk 1 on disk 2, and its way is clear.
        [2] Disk 4 can cross only when all the others are in the middle. Two moves put them there.
        [4] The small tower is on the goal, but disk 4 belongs under it. Move the tower to the middle, and bring it back later.
        [6] Disk 6 is in place already, so forget it. Start from disk 5, and gather the smaller disks in the middle.
    }
trick-patterns =
    { $number ->
       *[1] Build the picture from the biggest disk. Disk 2 steps out of its way, and is then in place already.
        [2] Only disk 4 is in the wrong place. The two smallest step aside for it, and then go back.
        [3] The three smaller disks wait on the right while disk 4 crosses. Disk 3 goes there first.
        [4] Disk 5 never moves. The three smallest go to the right, so that disk 4 can reach the middle.
    }
trick-longWay =
    { $number ->
       *[1] Disk 3 moves twice, with a stop in the middle. That takes 5 moves in all. Going straight takes 7.
        [2] Disk 4 steps to the left, so the tower has to move only once. That takes 9 moves instead of 15.
        [3] This time disk 4 goes straight. That takes 10 moves in all. With a stop it takes 15.
        [4] The biggest disk moves twice, with a stop on the right. That takes 12 moves in all. Going straight takes 15.
        [5] Disk 4 goes straight, but it is close. That takes 13 moves in all. With a stop it takes 14.
        [6] Disk 5 stops on disk 6 on its way. That takes 20 moves in all. Going straight takes 31.
        [7] Disk 5 stops on the right, which is quick to clear. That takes 23 moves in all. Going straight takes 25.
        [8] Leave the middle to the smaller disks, and send disk 5 straight. That takes 24 moves. With a stop it takes 31.
        [9] Disk 6 goes straight. That takes 39 moves in all. With a stop it takes 60.
        [10] Disk 6 stops on the right, so disk 5 moves only once. That takes 45 moves instead of 63.
    }
trick-twins =
    { $number ->
       *[1] A pair that moves straight to another peg swaps order. The big pair moves once. The small pair moves twice, so it ends as it began.
        [2] Dark disk 2 waits on the right, and goes to the middle last. One pair has to split up on the way, to keep its order.
        [3] Dark disk 2 steps aside to the right, and its twin takes its place. The other way leaves the small pair upside down.
        [4] The small pair takes the empty peg, so dark disk 2 can wait in the middle. The small twins split up once, to keep their order.
        [5] Dark disk 2 stops in the middle, so that its twin reaches the goal first. One pair splits up on the way, which saves a move.
        [6] Dark disk 3 steps to the right at once, and moves again later. So pair 2 can go straight to the left.
        [7] Pair 2 stops in the middle on its way to the left. That puts the light twin underneath, where it can stay.
        [8] Gather the small disks on the right. Then dark disk 3 can climb onto its twin, and the two cross together.
        [9] The big twins go together to the middle, and then to the right. So the small tower moves only twice. That takes 17 moves instead of 26.
        [10] Light disk 3 steps to the middle at once, and its twin waits on the left. That takes 22 moves instead of 32.
        [11] Pair 2 goes to the left first. That makes four trips in all, so it ends in the order that it began in.
        [12] Dark disk 3 leaves the goal, and climbs onto its twin. Then the two come back together, with a stop in the middle.
    }
trick-fourthPeg =
    { $number ->
       *[1] With four pegs, each small disk gets a peg of its own while disk 3 crosses.
        [2] Share the three small disks between both spare pegs. Park one or two of them, and then move the rest.
        [3] Put disk 1 on disk 2, and disk 3 on disk 4. Then disk 5 can cross.
        [4] Park two or three disks on a spare peg. Move the rest with the other three pegs.
        [5] Park only the three smallest. Disk 4 goes on disk 5, on the other spare peg.
        [6] Park exactly three disks. The other three then move as they would on three pegs.
        [7] Do not sort them first. Put disk 1 in with the even disks, and move disks 5 and 3 aside. Then disk 7 can cross.
        [8] The three smallest are parked already. Leave them where they are until disk 7 has crossed.
        [9] Break up the small tower. Its disks ride on the bigger ones, on both spare pegs, while disk 7 crosses.
        [10] Share the seven smaller disks among all three spare pegs. No peg needs to take more than four.
    }
trick-magnets =
    { $number ->
       *[1] Each move turns a disk over. Disk 1 needs one extra move, so that it lands the same way up as disk 2.
        [2] Disk 2 needs two moves, to land with plus on top. Disk 1 waits on the goal to free a peg for it, and then leaves again.
        [3] Disk 3 goes to the right first. That empties the left for disk 2, and gives disk 1 a place to land.
        [4] Disk 2 stops on the left before it goes to the middle. So it waits with minus on top, and one move lands it on disk 4.
        [5] Give disk 2 its extra move early. It goes to the middle and then to the right, before disk 3 moves. Later it lands in one move.
        [6] Disk 3 steps onto disk 4 first. So it reaches the right with minus on top, and disk 2 can land on it in one move.
        [7] Play it like a plain tower, with one change. Disk 2 would land the wrong way up, so it makes one extra stop.
        [8] Disk 4 steps to the middle, so the small tower moves only once. That takes 15 moves instead of 30.
        [9] Gather disks 1–3 on the right. Disk 4 stops in the middle, and crosses when they have left.
        [10] Disk 3 stops on the right before it goes to the middle. So it waits with plus on top, and one move lands it on disk 4.
        [11] Disk 4 goes to the middle first. After its second move it has plus on top. Then disk 3 can land on it in one move.
        [12] This is the three-disk tower, one size up. Disk 4 goes straight. Disk 3 would land the wrong way up, so it makes one extra stop.
    }
trick-neighbours =
    { $number ->
       *[1] Disk 2 takes two steps. Before each one, disk 1 walks out of its way.
        [2] Disk 3 needs just one step. Then disk 2 walks across, while disk 1 goes back and forth.
        [7] There is only one way forward, so never turn back. On the way you see every position that three disks can make.
    }
trick-oneWay =
    { $number ->
       *[1] Disk 2 takes one step. Disk 1 waits on the right, and then follows the arrows past the left.
        [2] Disk 2 needs two steps. Before each one, disk 1 moves on, out of its way.
        [5] Disk 3 takes one step. Disk 2 takes two steps to get out of its way, and two more to land on it.
    }

## Offered first, to a player who took more moves than the minimum. It must not give the answer away.
## A chapter's first two puzzles have none, since the coach takes every extra move back there.

nudge-scattered =
    { $number ->
       *[4] The three disks on the right look finished. Are they?
        [6] Does the biggest disk have to move at all?
    }
nudge-patterns =
    { $number ->
       *[3] Disk 4 needs the middle to be empty. Where can the other three wait?
        [4] Which is the biggest disk that has to move?
    }
nudge-longWay =
    { $number ->
       *[3] Does disk 4 need a stop this time? Think through both ways before you start.
        [4] Must disk 4 go straight to the left? Look at which peg is quicker to clear.
        [5] Both ways look good for disk 4. Try the one that you did not take.
        [6] Disk 6 never has to move. Could disk 5 rest on it?
        [7] How quickly can you empty the peg on the right?
        [8] The middle is empty, but is it the best place for disk 5?
        [9] With a stop, five disks must move as one whole tower. Is that worth it here?
        [10] Where will disk 5 end up? Could it go there in one move?
    }
nudge-twins =
    { $number ->
       *[3] The two big disks swap pegs. Which one should step aside?
        [4] Who needs the empty peg most? And must twins always travel together?
        [5] A pair swaps order when it moves together. Could one twin go a different way?
        [6] The peg on the right is empty. Which disk could use it before it fills up?
        [7] Pair 2 has to wait on the left for a while. Which of the two should be underneath?
        [8] The big twins could meet somewhere else before they go to the right.
        [9] A big disk is quick to move, and the small tower is slow. How few trips can the tower make?
        [10] Is there a move that is easy now, and will be hard later?
        [11] Count how often pair 2 will swap order. Where is one more trip easiest?
        [12] Dark disk 3 has to leave the goal. Does it have to wait alone?
    }
nudge-fourthPeg =
    { $number ->
       *[3] The goal has to be emptied first. Which disks can share a peg?
        [4] How many disks should you park before you move the rest?
        [5] Must all four small disks move to the same peg?
        [6] Try parking a different number of disks.
        [7] Must the disks be sorted before disk 7 can cross?
        [8] Do the three small disks need to move at the start?
        [9] The three small disks do not have to stay together. Which bigger disks could they sit on?
        [10] Now there are three spare pegs. How should seven disks share them?
    }
nudge-magnets =
    { $number ->
       *[3] The peg on the right is empty. Which disk could make good use of it?
        [4] Disk 2 has to wait in the middle. Which side must be on top, so that it can land on disk 4?
        [5] Disk 2 will need turning over. Is that easier before disk 3 moves, or after?
        [6] Disk 4 never has to move. Could it still help?
        [7] Disk 2 starts with plus on top, and must end with minus on top. How many moves can do that?
        [8] The small tower is slow to move. Must it really move twice?
        [9] Disk 3 can go to the right at once. What does that leave free for disk 4?
        [10] Disk 3 has to wait in the middle. Which side will be on top if it takes the quickest way?
        [11] Which way up would disk 4 be easiest to land on?
        [12] Disk 3 must end with minus on top. How many moves does that take it?
    }
nudge-neighbours =
    { $number ->
       *[7] Never take back the move that you just made. How many other moves are there?
    }
nudge-oneWay =
    { $number ->
       *[5] Disk 3 needs only one step. Where must the other two wait?
    }
