piece-solved = { $solved } câu đố
piece-slips =
    { $slips ->
        [0] không lỗi
       *[other] { $slips } lỗi
    }
piece-seconds = { $seconds } giây

rush-about = Chỉ tính đường ngắn nhất
rush-form =
    { $form ->
        [untimed] Không tính giờ
       *[timed] Tính giờ
    }
rush-rule =
    { $form ->
        [untimed] Cứ thong thả. Mỗi nước thừa là một lỗi; mắc { piece-slips } là hết lượt.
       *[timed] Giải thật nhiều câu đố ngắn trong { piece-minutes }. Nước thừa sẽ bị rút lại, và bạn mất { piece-seconds }.
    }
rush-waiting = Đã giải { piece-solved }
rush-waitingTimed = Đã giải { piece-solved }, còn { $time }
rush-bests = Top 5
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } nước/giây

rush-solved = Đã giải
rush-left = Còn
rush-slipsLeft = Lỗi còn lại
rush-puzzle = Câu đố { $number }
rush-marks = { $flawless } trong { $shown } câu gần nhất được giải không lỗi
rush-start = Đồng hồ bắt đầu chạy khi bạn nhấc đĩa.
rush-canBringBack = Tạm dừng để khôi phục lượt trước.
rush-restart = Lượt mới
rush-end = Kết thúc lượt
rush-bringBack = Khôi phục lượt trước, đã giải { piece-solved }
rush-cost = −{ $seconds } giây

slip-otherDisk = Đến lượt đĩa { $best }, nên đĩa { $made } đứng yên.
slip-againstRound = Đĩa 1 đi theo chiều ngược lại, sang { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] Đĩa 1 cần ở { piece-otherSide } để đĩa 2 đi được.
       *[other] Đĩa 1 sang { piece-side }, để các đĩa từ 1 đến { $disks } dồn về { piece-otherSide }.
    }
slip-longerWay = Đưa đĩa { $best } sang { piece-place } thì đường ngắn hơn.

rush-heardSolved = Đã giải.
rush-heardCost = Lỗi, trừ { piece-seconds }.
rush-heardSlip =
    { $left ->
        [1] Lỗi. Thêm một lỗi nữa là hết lượt.
       *[other] Lỗi. Thêm { $left } lỗi nữa là hết lượt.
    }
rush-heardMinutes = Còn { piece-minutes }.
rush-heardSeconds = Còn { piece-seconds }.
rush-heardStanding = Đã giải { piece-solved }, còn { piece-seconds }.
rush-heardUntimedStanding = Đã giải { piece-solved }, { piece-slips }.

rush-haltTime = Hết giờ
rush-haltSlip = Lỗi cuối cùng
rush-ended =
    { $solved ->
        [0] Chưa giải được câu nào
       *[other] Đã giải { $solved } câu
    }
rush-lastSlip = Lỗi cuối cùng, ở câu đố { $number }: { $slip }
rush-firstBest = Kỷ lục đầu tiên của bạn. Thử vượt qua nhé!
rush-newBest = Kỷ lục mới, phá mốc { $best }.
rush-equalsBest = Bằng kỷ lục của bạn.
rush-standingBest = Kỷ lục của bạn là { $best }.
rush-slips = Lỗi
rush-pace = Nước/giây
rush-missed = Thử lại các câu này
rush-retry = Thử lại câu đố { $number }, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Tháp Hà Nội · Thần tốc không tính giờ
       *[timed] Tháp Hà Nội · Thần tốc
    }
    { piece-solved } · { piece-slips } · { $pace } nước/giây

help-rushRun = Giải thật nhiều câu đố ngắn trong { piece-minutes }, tính từ lần đầu bạn nhấc đĩa. Càng về sau câu đố càng dài. Lúc đầu đích là cọc bên phải, sau đó là cọc bất kỳ, rồi có cả hình mẫu.
help-rushSlips = Nước đi không nằm trên đường ngắn nhất nào là một lỗi. Nước đó bị rút lại và bạn mất { piece-seconds }; đặt đĩa sai luật thì không mất gì. Khi không tính giờ, mắc { piece-slips } là hết lượt. Không có gợi ý hay hoàn tác.
