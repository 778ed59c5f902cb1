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
puzzle-cyclic = Một chiều
puzzle-adjacent = Hàng xóm
puzzle-twins = Sinh đôi
puzzle-magnets = Nam châm
puzzle-custom = Tùy chỉnh

illegal-emptyPeg = { piece-pegHeading } không có đĩa nào.
illegal-tooBig = Đĩa { $disk } quá lớn, không đặt lên đĩa { $onto } được.
illegal-notNext = Hãy đi theo mũi tên. Từ { piece-place }, đĩa chỉ sang được { piece-otherPlace }.
illegal-notNeighbour = Đĩa chỉ sang được cọc ngay bên cạnh.
illegal-twoPlus = Hai mặt cộng đẩy nhau. Hãy thử cọc khác.
illegal-twoMinus = Hai mặt trừ đẩy nhau. Hãy thử cọc khác.
illegal-samePeg = Đĩa được nhấc lên và đặt xuống ở cùng một cọc.
illegal-noSuchPeg = Chỉ có { $pegs } cọc thôi.

play-moves = Số nước
play-movesOfFewest = Đã đi / ít nhất
play-ofMinimum = nước đã đi. Số nước ít nhất:
play-time = Thời gian
play-tools = Công cụ
play-undo = Hoàn tác
play-redo = Làm lại
play-hint = Gợi ý
play-solve = Tự giải
play-stop = Dừng
play-step = Một nước
play-stepMove = Nước tiếp
play-stepCall = Gọi tiếp
play-speed = Tốc độ Tự giải
play-speedName =
    { $speed ->
        [0] Rất chậm
        [1] Chậm
        [2] Vừa
        [3] Nhanh
       *[4] Nhanh nhất
    }
play-pause = Tạm dừng
play-why = Vì sao?
play-whyNext = Rồi sao?
play-whyDone = Hiểu rồi
play-stepLimit = Ván này đã đầy: có { $most } lần đi, hoàn tác và gợi ý. Hãy bắt đầu lại để chơi tiếp.
play-wrongPeg = Tháp đẹp lắm! Giờ hãy chuyển nó sang { piece-goal }.
play-wrongOrder = Gần đúng rồi! Đĩa { $size } và đĩa cùng cặp cần đổi chỗ cho nhau.
play-canBringBack = Bạn đã bắt đầu lại. Ván trước vẫn chờ trong menu tạm dừng.
play-broughtBack = Ván trước của bạn đây rồi.

task-tower = Chuyển tất cả đĩa sang { piece-goal }.
task-pattern = Xếp các đĩa cho giống hình đích.
task-classic = Đừng đặt đĩa lớn lên đĩa nhỏ.
task-cyclic = Đi theo mũi tên. Sau cọc cuối là về cọc đầu.
task-adjacent = Đĩa chỉ sang được cọc ngay bên cạnh.
task-twins = Hai đĩa sinh đôi được chồng lên nhau.
task-magnets = Mỗi lần đi, đĩa lại lật mặt. Mặt cộng chỉ chạm được mặt trừ.

hint-clears = Đĩa { $larger } cần sang { piece-otherPlace }. Hãy chuyển đĩa { $disk } sang { piece-place } trước.
hint-belongs = Chuyển đĩa { $disk } sang { piece-place }. Đó là chỗ của nó.
hint-onItsWay = Chuyển đĩa { $disk } sang { piece-place }. Nó đang trên đường tới { piece-otherPlace }.
hint-walks = Đĩa { $larger } cần chỗ trống. Dắt đĩa { $disk } sang { piece-place }, từng cọc một.
hint-firstStep = Nước đầu tiên đưa nó sang { piece-place }.
hint-aim = Hãy đặt { $places }. Khi đó đĩa { $larger } sang được { piece-otherPlace }.
hint-place = đĩa { $disks } ở { piece-place }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Đĩa { $disk } cần sang { piece-side }. Để có chỗ trống, đĩa 1 cần tới được { piece-otherSide }.
       *[other] Đĩa { $disk } cần sang { piece-side }. Để có chỗ trống, các đĩa 1–{ $smaller } đều cần tới được { piece-otherSide }.
    }
hint-free = Đĩa { $disk } đi được rồi. Hãy đặt nó vào { piece-place }.
hint-move = Chuyển đĩa { $disk } sang { piece-place }.
hint-makesRoom = Đĩa { $larger } cần chỗ trống. Chuyển đĩa { $disk } sang { piece-place }.

arrival-onTheWay =
    { $top ->
        [plusUp] Ta sẽ đưa đĩa { $size } tới { piece-place } với mặt cộng ở trên.
        [minusUp] Ta sẽ đưa đĩa { $size } tới { piece-place } với mặt trừ ở trên.
        [light] Ta sẽ đưa cặp { $size } tới { piece-place } với đĩa sáng ở trên.
       *[dark] Ta sẽ đưa cặp { $size } tới { piece-place } với đĩa tối ở trên.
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
heard-moved = Đĩa { $disk } sang { piece-place }.
heard-undone = Đã hoàn tác. Đĩa { $disk } về { piece-place }.
heard-redone = Đã làm lại. Đĩa { $disk } sang { piece-place }.
heard-hint = Gợi ý. Hãy bắt đầu từ { piece-peg }. { $hint }
heard-title = { $title }.
heard-keys = Trên bàn phím, hãy chọn cọc bằng các phím mũi tên. Nhấn Enter để nhấc hoặc đặt đĩa.
heard-restarted = Đã bắt đầu lại.
heard-solving = Đang tự giải.
heard-stopped = Đã dừng sau { piece-moves }.
heard-held = Bạn đang cầm đĩa { $disk }.
heard-progress = Bạn đã đi { piece-moves }.
heard-minimum = Câu đố này giải được trong { piece-moves }.
heard-goalTower = Đích là { piece-goal }.
heard-goalPattern = Đích: { $pegs }

pause-title = Đang tạm dừng
pause-resume = Chơi tiếp
pause-restart = Bắt đầu lại
pause-bringBack = Quay lại ván trước ({ $puzzle }, { piece-moves })
pause-bringBackResult = Quay lại kết quả màn { $level }
pause-bringBackLevel = Quay lại lần thử trước (màn { $level }, { piece-moves })
