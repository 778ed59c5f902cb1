piece-moveRange =
    { $length ->
        [1] Nước { $first }
       *[other] Nước { $first }–{ $last }
    }
piece-detours = { $detours } lỗi

review-title = Xem lại
review-unsolved = { piece-moves } · chưa giải xong
review-minimal = { piece-moves } · ít nhất có thể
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
review-movesLeft = Số nước tới đích
review-thinking = Thời gian nghĩ
review-chart = Biểu đồ số nước còn lại sau mỗi nước đi. Nó đi từ { $first } đến { $last } trong { piece-moves }, với { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Bản đồ mọi thế xếp. Bạn đã đi đường ngắn nhất.
       *[other] Bản đồ mọi thế xếp. Bạn mắc { piece-detours }. Danh sách có trên màn hình này.
    }
review-zoomIn = Phóng to
review-zoomOut = Thu nhỏ
review-detours = Các lỗi
review-detour = Ở nước { $first }
review-cost = +{ piece-moves }
review-more = Xem thêm ({ $hidden })
review-tryIt = Thử từ đây
review-showMe = Xem cách đi
review-perfect = Không thừa nước nào!
review-perfectBody = Không ai đi ít nước hơn được.
review-soFar = Đến giờ bạn chưa mắc lỗi nào.
review-slowest = Những nước bạn đi lâu nhất
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Đường ngắn nhất
leg-detour = Lỗi
leg-back = Về đúng đường

practice-title = Luyện tập
practice-detail = Ván này không tính
practice-ask = Bạn mắc lỗi ở đây. Bạn tìm được nước hay hơn không?
practice-found = Đó là nước hay nhất! Hãy chơi tiếp, hoặc quay lại.
practice-missed = Nhấn Hoàn tác rồi thử lại nhé.
practice-again = Thử lại

mistake-start = Với { piece-disks }, hãy chuyển đĩa nhỏ nhất sang { piece-side } trước.
mistake-againstRound = Đĩa nhỏ nhất đi nhầm chiều rồi. Hãy chuyển nó từ { piece-side } sang { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Ở { piece-side }, đĩa 1 sẽ cản đường. Chuyển nó sang { piece-otherSide } để đĩa 2 đi được.
       *[other] Đi vậy thì các đĩa 1–{ $disks } sẽ sang { piece-side }. Đĩa { $larger } cần chúng ở { piece-otherSide }.
    }
mistake-longWayRound = Hãy đi đường xa. Cho đĩa { $disk } ghé { piece-side } trước. Như vậy bớt được { piece-moves }.
mistake-instead = Chuyển đĩa 1 sang { piece-side }.
mistake-sameDiskTwice = Đĩa { $disk } đã đi hai lần liền.
mistake-otherWasDue = Đĩa 1 đã nhường đường sẵn rồi.
mistake-smallestWasDue = Đĩa 1 cần đi trước.
mistake-longerWay = Có đường ngắn hơn đấy.

legend-title = Truyền thuyết
legend-about = Các tu sĩ chuyển 64 đĩa vàng
legend-open = Xem 64 đĩa
legend-field = Nước thứ
legend-scrubber = Số nước đã đi. Mỗi nấc làm số này tăng gấp đôi.
legend-start = Ban đầu
legend-priests = Các tu sĩ hôm nay
legend-end = Kết thúc
legend-pace = Thời gian đã qua, mỗi giây một nước
legend-noTime = 0 giây
legend-ended = Tháp đã xong, và thế là đến ngày tận thế.
legend-priestsAreHere = Nếu bắt đầu từ năm 1883, đến nay các tu sĩ mới đi tới đây.
legend-moved =
    { $disks ->
        [0] Chưa đĩa nào được chuyển.
       *[other] Đã chuyển { $disks } trong 64 đĩa.
    }
legend-move = Đĩa { $disk } đi từ { piece-side } sang { piece-otherSide }.
legend-stack = { piece-disks } ở { piece-side }

span-years = { $count } năm
span-days = { $count } ngày
span-hours = { $count } giờ
span-minutes = { $count } phút
span-seconds = { $count } giây

numberFault-empty = Hãy nhập số thứ tự của một nước đi.
numberFault-tooLarge = Nước cuối cùng là nước { $most }.
numberFault-notADigit = Hãy gõ một số nguyên, không có “{ $character }”.
