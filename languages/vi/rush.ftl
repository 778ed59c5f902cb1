piece-solved = { $solved } câu đố
piece-slips =
    { $slips ->
        [0] không lỗi
       *[other] { $slips } lỗi
    }
piece-minutes = { $minutes } phút
piece-seconds = { $seconds } giây

rush-about = Tìm đường ngắn nhất ở mỗi câu đố
rush-form =
    { $form ->
        [untimed] Không tính giờ
       *[timed] Tính giờ
    }
rush-rule =
    { $form ->
        [untimed] Cứ thong thả. Mỗi nước thừa là một lỗi, và bạn mất một mạng. Mắc { piece-slips } là hết ván.
       *[timed] Hãy giải thật nhiều câu đố ngắn trong { piece-minutes }. Mỗi nước thừa là một lỗi, và bạn mất { piece-seconds }.
    }
rush-waiting = Đã giải { piece-solved }
rush-waitingTimed = Đã giải { piece-solved }, còn { $time }
rush-bests = Điểm cao nhất của bạn
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } nước/giây

rush-solved = Đã giải
rush-left = Còn lại
rush-slipsLeft = Mạng
rush-puzzle = Câu đố { $number }
rush-marks = Trong { $shown } câu gần nhất, bạn giải { $flawless } câu không mắc lỗi
rush-start = Đồng hồ bắt đầu chạy khi bạn nhấc đĩa.
rush-canBringBack = Ván trước vẫn chờ trong menu tạm dừng.
rush-restart = Ván mới
rush-end = Kết thúc ván này
rush-bringBack = Quay lại ván trước (đã giải { piece-solved })
rush-cost = −{ $seconds } giây

slip-otherDisk = Để yên đĩa { $made }. Hãy chuyển đĩa { $best }.
slip-againstRound = Đi vậy xa hơn. Chuyển đĩa 1 sang { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] Đĩa 2 cần chỗ trống. Chuyển đĩa 1 sang { piece-otherSide }.
       *[other] Chuyển đĩa 1 sang { piece-side }. Các đĩa 1–{ $disks } cần về { piece-otherSide }.
    }
slip-longerWay = Có đường ngắn hơn. Chuyển đĩa { $best } sang { piece-place }.

rush-heardSolved = Đã giải.
rush-heardCost = Một lỗi. Bạn mất { piece-seconds }.
rush-heardSlip =
    { $left ->
        [1] Một lỗi. Thêm một lỗi nữa là hết ván.
       *[other] Một lỗi. Bạn còn { $left } mạng.
    }
rush-heardMinutes = Còn { piece-minutes }.
rush-heardSeconds = Còn { piece-seconds }.
rush-heardStanding = Đã giải { piece-solved }, còn { piece-seconds }.
rush-heardUntimedStanding = Đã giải { piece-solved }, { piece-slips }.

rush-haltTime = Hết giờ rồi!
rush-haltSlip = Hết mạng rồi
rush-ended =
    { $solved ->
        [0] Bạn đã rất cố gắng!
       *[other] Bạn giải được { piece-solved }!
    }
rush-lastSlip = Lúc bạn mắc lỗi cuối, ở câu đố { $number }, người kèm đã nói: “{ $slip }”
rush-firstBest = Đây là điểm đầu tiên của bạn. Bạn vượt được không?
rush-newBest = Kỷ lục mới! Kỷ lục cũ của bạn là { $best }.
rush-equalsBest = Bằng kỷ lục của bạn rồi!
rush-standingBest = Kỷ lục của bạn là { $best }.
rush-slips = Số lỗi
rush-pace = Nước/giây
rush-missed = Thử lại các câu này
rush-retry = Thử lại câu đố { $number }. Bạn đã mắc { piece-slips } ở câu này.
rush-shared =
    { $form ->
        [untimed] Tháp Hà Nội · Thần tốc không tính giờ
       *[timed] Tháp Hà Nội · Thần tốc
    }
    { piece-solved } · { piece-slips } · { $pace } nước/giây

help-rushRun = Hãy giải thật nhiều câu đố ngắn trong { piece-minutes }. Đồng hồ bắt đầu chạy khi bạn nhấc đĩa. Câu đố sẽ dài dần và đích sẽ thay đổi, nên hãy nhìn kỹ trước khi đi.
help-rushSlips = Mỗi nước thừa là một lỗi. Nước đó bị rút lại, và bạn mất { piece-seconds }. Nước đi sai luật thì không làm bạn mất gì. Khi không tính giờ, mắc { piece-slips } là hết ván. Ở đây không có Gợi ý hay Hoàn tác.
