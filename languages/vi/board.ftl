piece-side =
    { $side ->
        [left] bên trái
        [middle] cọc giữa
       *[right] bên phải
    }
piece-otherSide =
    { $otherSide ->
        [left] bên trái
        [middle] cọc giữa
       *[right] bên phải
    }
piece-peg =
    { $side ->
        [left] cọc bên trái
        [middle] cọc giữa
        [right] cọc bên phải
       *[numbered] cọc { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] cọc bên trái
        [middle] cọc giữa
        [right] cọc bên phải
       *[numbered] cọc { $otherPeg }
    }
piece-place =
    { $side ->
        [left] bên trái
        [middle] cọc giữa
        [right] bên phải
       *[numbered] cọc { $peg }
    }
piece-otherPlace =
    { $otherSide ->
        [left] bên trái
        [middle] cọc giữa
        [right] bên phải
       *[numbered] cọc { $otherPeg }
    }
piece-pegHeading =
    { $side ->
        [left] Cọc bên trái
        [middle] Cọc giữa
        [right] Cọc bên phải
       *[numbered] Cọc { $peg }
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg } hoặc { piece-otherPeg }
       *[other] một cọc bất kỳ có dấu đích
    }
piece-stack =
    { $count ->
        [0] trống
        [1] đĩa { $disks }
       *[other] các đĩa { $disks } từ trên xuống
    }
piece-moves = { $moves } nước
piece-disks = { $disks } đĩa

disk-light = { $size } (sáng)
disk-dark = { $size } (tối)
disk-plusUp = { $size } (mặt cộng ở trên)
disk-minusUp = { $size } (mặt trừ ở trên)

board-name = Bàn chơi
board-goal = Đích
board-goalEitherUp = Đích: mặt nào cũng được
board-goalLabel = { $peg } · ĐÍCH
board-peg = { piece-pegHeading }: { piece-stack }
board-goalPeg = { piece-pegHeading }, đích: { piece-stack }
board-readPeg = { piece-pegHeading }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = { $pegs } cọc
puzzle-cyclic = xoay vòng
puzzle-adjacent = liền kề
puzzle-twins = Sinh đôi
puzzle-magnets = Nam châm
puzzle-custom = tùy chỉnh

illegal-emptyPeg = { piece-pegHeading } đang trống.
illegal-tooBig = Đĩa { $disk } quá lớn, không đặt lên đĩa { $onto } được.
illegal-notNext = Đĩa xoay vòng một chiều: từ { piece-peg } chỉ sang được { piece-otherPeg }.
illegal-notNeighbour = Đĩa chỉ sang được cọc liền kề.
illegal-twoPlus = Hai mặt cộng đẩy nhau. Hãy thử cọc khác.
illegal-twoMinus = Hai mặt trừ đẩy nhau. Hãy thử cọc khác.
illegal-samePeg = Cọc đi và cọc đến trùng nhau.
illegal-noSuchPeg = Chỉ có { $pegs } cọc thôi.

play-moves = Số nước
play-ofMinimum = nước, tối thiểu là
play-time = Thời gian
play-tools = Công cụ
play-undo = Hoàn tác
play-redo = Làm lại
play-hint = Gợi ý
play-solve = Tự giải
play-stop = Dừng
play-step = Bước
play-stepMove = Nước đi
play-stepCall = Lời gọi
play-speed = Tốc độ Tự giải
play-speedName =
    { $speed ->
        [0] Chậm
        [1] Vừa
        [2] Hơi nhanh
        [3] Nhanh
       *[4] Nhanh nhất
    }
play-pause = Tạm dừng
play-why = Vì sao?
play-whyNext = Rồi sao?
play-whyDone = Hiểu rồi
play-stepLimit = Mỗi ván chứa tối đa { $most } bước, và ván này đã đầy.
play-wrongPeg = Tháp đã đủ đĩa, nhưng cần nằm ở { piece-goal }.
play-wrongOrder = Gần đúng rồi! Đĩa { $size } và đĩa cùng cặp cần đổi chỗ cho nhau.
play-canBringBack = Đã bắt đầu lại. Tạm dừng để khôi phục ván trước.
play-broughtBack = Đã khôi phục ván trước.

task-tower = Đưa tất cả đĩa sang { piece-goal }.
task-pattern = Xếp các đĩa giống như hình đích.
task-cyclic = Đĩa xoay vòng một chiều.
task-adjacent = Đĩa đi từng cọc một.
task-twins = Hai đĩa sinh đôi được chồng lên nhau.
task-magnets = Mỗi lần đi, đĩa lại lật mặt. Mặt cộng chỉ chạm được mặt trừ.

hint-clears = Đĩa { $disk } sang { piece-place }, mở đường cho đĩa { $larger } sang { piece-otherPlace }.
hint-belongs = Đĩa { $disk } sang { piece-place }, về đúng chỗ của nó.
hint-onItsWay = Đĩa { $disk } sang { piece-place }, trên đường tới { piece-otherPlace }.
hint-prepares = Đĩa { $disk } sang { piece-place }. Kế hoạch: { $places }; rồi đĩa { $larger } sang { piece-otherPlace }.
hint-aim = Trước hết, { $places }; rồi đĩa { $larger } sang { piece-otherPlace }.
hint-place = đĩa { $disks } ở { piece-place }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Đĩa { $disk } cần sang { piece-side }, nên đĩa 1 chờ ở { piece-otherSide }.
       *[other] Đĩa { $disk } cần sang { piece-side }, nên các đĩa 1–{ $smaller } dồn về { piece-otherSide }.
    }
hint-free = Đĩa { $disk } sang { piece-place } được ngay. Đó là nước cần đi.
hint-move = Đĩa { $disk } sang { piece-place }.
hint-makesRoom = Đĩa { $disk } sang { piece-place }, nhường chỗ cho đĩa { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] Đĩa { $size } cần tới { piece-place } với mặt cộng ở trên.
        [minusUp] Đĩa { $size } cần tới { piece-place } với mặt trừ ở trên.
        [light] Cặp { $size } cần tới { piece-place } với đĩa sáng ở trên.
       *[dark] Cặp { $size } cần tới { piece-place } với đĩa tối ở trên.
    }
arrival-moves = Nó có thể tới đó sau { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] Đĩa { $size } cần về đích với mặt cộng ở trên, giống đĩa bên dưới.
        [minusUp] Đĩa { $size } cần về đích với mặt trừ ở trên, giống đĩa bên dưới.
        [light] Cặp { $size } cần về đích với đĩa sáng ở trên.
       *[dark] Cặp { $size } cần về đích với đĩa tối ở trên.
    }

heard-pickedUp = Đã nhấc đĩa { $disk }.
heard-putBack = Đã đặt đĩa { $disk } lại chỗ cũ.
heard-moved = Đĩa { $disk } sang { piece-peg }.
heard-undone = Đã hoàn tác. Đĩa { $disk } về { piece-peg }.
heard-redone = Đã làm lại. Đĩa { $disk } sang { piece-peg }.
heard-hint = Gợi ý, từ { piece-peg }: { $hint }
heard-restarted = Đã bắt đầu lại.
heard-solving = Đang tự giải.
heard-stopped = Đã dừng sau { piece-moves }.
heard-held = Bạn đang cầm đĩa { $disk }.
heard-progress = Đã đi { piece-moves }; tối thiểu là { $minimum }.
heard-goalTower = Đích là { piece-goal }.
heard-goalPattern = Đích: { $pegs }

pause-title = Đang tạm dừng
pause-resume = Chơi tiếp
pause-restart = Bắt đầu lại
pause-bringBack = Khôi phục { $puzzle }, đã đi { piece-moves }
pause-bringBackResult = Khôi phục kết quả màn { $level }
pause-bringBackLevel = Khôi phục màn { $level }, đã đi { piece-moves }
