piece-moveRange =
    { $length ->
        [1] Nước { $first }
       *[other] Nước { $first }–{ $last }
    }
piece-detours = { $detours } đường vòng

review-title = Xem lại
review-unsolved = { piece-moves } · chưa giải xong
review-minimal = { piece-moves } · tối thiểu
review-wasteful = { piece-moves } · thừa { $over }
review-copyMoves = Sao chép các nước
review-show = Hiển thị
review-board = Bàn chơi
review-map = Bản đồ
review-scrubber = Số nước đã đi
review-play = Phát
review-pause = Tạm dừng
review-previous = Nước trước
review-next = Nước sau
review-start = Ban đầu
review-move = { $number }. Đĩa { $disk } sang { piece-place }
review-toGo = còn { $moves } nước
review-took = mất { $time }
review-movesLeft = Số nước còn lại
review-thinking = Thời gian nghĩ
review-chart = Số nước còn lại theo số nước đã đi: từ { $first } đến { $last } sau { piece-moves }, với { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Bản đồ mọi thế xếp. Bạn luôn đi theo một đường ngắn nhất.
       *[other] Bản đồ mọi thế xếp. Bạn đã đi { piece-detours }, được liệt kê trên màn hình này.
    }
review-zoomIn = Phóng to
review-zoomOut = Thu nhỏ
review-detours = Đường vòng
review-detour = Nước { $first }
review-cost = +{ piece-moves }
review-more = Xem thêm ({ $hidden })
review-tryIt = Thử từ đây
review-showMe = Xem cách đi
review-perfect = Không thừa nước nào
review-perfectBody = Không ai đi ít nước hơn được.
review-soFar = Đến giờ, nước nào cũng là nước tốt nhất.
review-slowest = Những đoạn tốn thời gian
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Ngắn nhất
leg-detour = Đường vòng
leg-back = Đường về

practice-title = Luyện tập
practice-detail = Không lưu kết quả
practice-ask = Bạn đã đi lệch ở đây. Thử đi lại nhé.
practice-found = Đó là nước tốt nhất. Bạn có thể chơi tiếp hoặc quay lại.
practice-missed = Hoàn tác nước đó nhé.
practice-again = Thử lại

mistake-evenStart = Số đĩa ({ $disks }) là chẵn, nên đĩa 1 đi nước đầu sang { piece-side }.
mistake-oddStart = Số đĩa ({ $disks }) là lẻ, nên đĩa 1 đi nước đầu sang { piece-side }.
mistake-againstRound = Đĩa 1 đã đi ngược chiều. Từ { piece-side }, nó cần sang { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Đi vậy thì đĩa 1 nằm ở { piece-side }, mà nó cần ở { piece-otherSide } để đĩa 2 đi được.
       *[other] Đi vậy thì đĩa 1–{ $disks } dồn về { piece-side }, mà chúng cần ở { piece-otherSide } để đĩa { $larger } đi được.
    }
mistake-longWayRound = Hãy đi đường xa: đĩa { $disk } nên ghé { piece-side } trước. Như vậy bớt được { piece-moves }.
mistake-instead = Đĩa 1 cần sang { piece-side }.
mistake-sameDiskTwice = Đĩa { $disk } đã đi hai lần liền.
mistake-otherWasDue = Đĩa 1 đã nhường đường sẵn rồi.
mistake-smallestWasDue = Đĩa 1 cần đi trước.
mistake-longerWay = Đi vậy tốn nhiều nước hơn.

legend-title = Truyền thuyết
legend-about = 64 đĩa vàng
legend-open = Xem 64 đĩa
legend-field = Nước thứ
legend-scrubber = Số nước đã đi, mỗi nấc tăng gấp đôi
legend-start = Ban đầu
legend-priests = Các tu sĩ hôm nay
legend-end = Kết thúc
legend-pace = Nếu mỗi giây một nước
legend-noTime = 0 giây
legend-ended = Tháp đã đứng ở bên phải, và ngày tận thế đã đến.
legend-priestsAreHere = Các tu sĩ bắt đầu từ năm 1883 giờ đã đi tới đây.
legend-moved =
    { $disks ->
        [0] Chưa đĩa nào được chuyển.
       *[other] Đã chuyển { $disks } trong 64 đĩa.
    }
legend-move = Đĩa { $disk }, từ { piece-side } sang { piece-otherSide }.
legend-stack = { piece-disks } ở { piece-side }

span-years = { $count } năm
span-days = { $count } ngày
span-hours = { $count } giờ
span-minutes = { $count } phút
span-seconds = { $count } giây

numberFault-empty = Hãy nhập số thứ tự của một nước đi.
numberFault-tooLarge = Nước cuối cùng là nước { $most }.
numberFault-notADigit = Số nguyên không chứa ký tự “{ $character }”.
