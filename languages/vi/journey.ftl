journey-detail = Bài học và câu đố có bí quyết
journey-count = { $done }/{ $steps }
journey-aside = Tháp cao hơn
journey-practice = Luyện tập thêm
journey-curious = Dành cho ai tò mò
journey-next = Tiếp
journey-begun = Đã bắt đầu
journey-done = Đã xong
journey-starred = Đã có sao
journey-about =
    { $chapter ->
       *[method] Bốn bài học ngắn
        [road] Tập dần đến tám đĩa
        [scattered] Tính từ đĩa lớn nhất
        [patterns] Xếp theo hình
        [longWay] Thêm một nước, bớt nhiều nước
        [neighbours] Đi từng cọc một
        [oneWay] Đi theo mũi tên
        [fourthPeg] Dùng khéo cọc mới
        [twins] Từng cặp sáng và tối
        [magnets] Cộng cần gặp trừ
        [recursion] Cách máy tính giải
    }
journey-idea =
    { $chapter ->
       *[method] Muốn chuyển tháp, hãy dọn các đĩa nhỏ ra chỗ khác trước. Rồi chuyển đĩa lớn nhất.
        [road] Chuyển đĩa 1, rồi một đĩa khác, rồi lại đĩa 1. Luôn cho đĩa 1 đi cùng một chiều.
        [scattered] Tìm đĩa lớn nhất chưa đúng chỗ. Dọn các đĩa nhỏ hơn để nhường đường cho nó.
        [patterns] Xếp cho giống hình đích. Đặt đĩa lớn nhất vào đúng chỗ trước, rồi đến đĩa lớn thứ hai.
        [longWay] Có khi đĩa lớn nhất nên ghé một cọc khác trước. Thêm một nước đó có thể bớt được nhiều nước.
        [neighbours] Đĩa chỉ sang được cọc ngay bên cạnh. Nó không nhảy qua cọc giữa được.
        [oneWay] Đi theo mũi tên. Sau cọc cuối là về cọc đầu.
        [fourthPeg] Để tạm các đĩa trên ở một cọc phụ. Rồi dùng các cọc kia để chuyển phần còn lại. Bạn nên để tạm mấy đĩa?
        [twins] Hai đĩa sinh đôi được chồng lên nhau. Khi cả hai đi thẳng sang cọc khác, chúng đổi thứ tự.
        [magnets] Mỗi lần đi, đĩa lại lật mặt. Mặt cộng chỉ chạm được mặt trừ, nên hãy xem mặt nào sẽ úp xuống.
        [recursion] Muốn chuyển một tháp, hãy chuyển tháp nhỏ hơn hai lần.
    }

journey-puzzle = Câu đố { $number }
journey-hintCost = Muốn có sao, hãy thử lại mà không dùng gợi ý.
journey-takenBack = Người kèm đã hoàn tác nước đó.
journey-startOver = Học lại từ đầu
journey-round = Giờ hãy chuyển đĩa nhỏ nhất từ { piece-side } sang { piece-otherSide }.
journey-other = Giờ hãy chuyển một đĩa khác. Chỉ có một đĩa đi được.
journey-watched = Người kèm sẽ rút lại mọi nước thừa.
journey-firstMilestone = Trước hết, hãy đưa đĩa { $next } tới đích.
journey-milestone = Đĩa { $home } đúng chỗ rồi! Tiếp theo là đĩa { $next }.

journey-passed = Bạn làm được rồi!
journey-star = Bạn có sao rồi! Bạn không mắc lỗi và không cần trợ giúp.
journey-noStar =
    { $flaw ->
       *[moves] Hãy giải trong { piece-moves } để có sao.
        [correction] Hãy giải mà không mắc lỗi để có sao.
        [help] Hãy giải mà không dùng gợi ý để có sao.
        [undo] Hãy giải mà không dùng Hoàn tác để có sao.
        [earlierTask] Để có sao, hãy làm mọi phần mà không mắc lỗi, không dùng gợi ý hay Hoàn tác.
    }
journey-firstMistake = Xem nước thứ { $number }
journey-trick = Bí quyết
journey-nudge = Manh mối cho lần thử sau
journey-showTrick = Xem bí quyết
journey-watch = Xem cách đi
journey-keyPosition = Sau nước { $number }
journey-onTo = Tiếp: { $step }
journey-toMap = Về Hành trình
welcome-title = Học cách chơi
welcome-next = Chơi màn 1

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Chuyển cả hai đĩa sang cọc bên phải. Đầu tiên, chạm vào đĩa nhỏ, rồi chạm vào cọc giữa.
                [2] Giờ thử ba đĩa nhé. Chuyển hai đĩa trên sang cọc giữa trước. Rồi đĩa 3 sẽ sang được bên phải.
            }
        [2]
            { $task ->
               *[1] Ba đĩa trên cùng là một tháp nhỏ. Hãy chuyển tháp đó sang cọc giữa, từng đĩa một.
                [2] Giờ đĩa 4 đi được rồi. Chuyển nó sang bên phải.
                [3] Chuyển tháp nhỏ lần nữa. Lần này, hãy xếp nó lên đĩa 4.
                [4] Giờ bạn tự làm cả ba bước nhé. Đầu tiên, chuyển đĩa 1 sang cọc giữa.
            }
        [3]
            { $task ->
               *[1] Chuyển đĩa 1, rồi một đĩa khác, rồi lại đĩa 1. Các mũi tên chỉ đường cho đĩa 1.
                [2] Với 4 đĩa, mũi tên chỉ chiều ngược lại. Chuyển đĩa nhỏ nhất sang cọc giữa trước.
                [3] Giờ thử 5 đĩa, không có mũi tên. 5 là lẻ hay chẵn? Đĩa nhỏ nhất nên sang đâu trước?
            }
        [4]
            { $task ->
               *[1] Các đĩa bị xáo trộn rồi. Đĩa lớn nhất cần sang đâu? Làm theo kế hoạch để đưa nó tới đó.
                [2] Đến lượt bạn! Đĩa 5 đã đúng chỗ. Đĩa 4 cần sang đâu?
            }
        [5]
            { $task ->
               *[1] Dành cho ai lập trình: hàm này tự gọi chính nó. Hãy chạy từng bước để xem.
                [2] Giờ bạn là máy tính. Hãy đi nước mà lời gọi mới nhất yêu cầu.
            }
    }
lesson-sizeRule = Đừng đặt đĩa lớn lên đĩa nhỏ. Cứ đi tiếp đến khi cả hai đĩa ở cọc bên phải.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Mỗi lần chuyển một đĩa. Đừng đặt đĩa lớn lên đĩa nhỏ. Luật chỉ có vậy thôi!
                [2] Đĩa lớn nhất chỉ đi được khi các đĩa khác đã nhường đường.
            }
        [2]
            { $task ->
               *[1] Tháp ba đĩa sang cọc nào cũng cần 7 nước.
                [2] Đĩa lớn nhất chỉ cần đi một lần.
                [3] Bạn đã chuyển tháp nhỏ, rồi đĩa lớn, rồi lại tháp nhỏ. Tất cả là 7 + 1 + 7 = 15 nước.
                [4] Tháp nào cũng giải như vậy. Chuyển tháp nhỏ, rồi đĩa lớn, rồi lại tháp nhỏ.
            }
        [3]
            { $task ->
               *[1] Khi số đĩa là lẻ, hãy chuyển đĩa nhỏ nhất sang bên phải trước.
                [2] Khi số đĩa là chẵn, hãy chuyển đĩa nhỏ nhất sang cọc giữa trước.
                [3] Theo nhịp này, tháp cao mấy bạn cũng giải được với ít nước nhất.
            }
        [4]
            { $task ->
               *[1] Tìm đĩa lớn nhất chưa đúng chỗ. Dọn các đĩa nhỏ hơn để nhường đường cho nó. Rồi cứ thế làm tiếp.
                [2] Đĩa xáo trộn thế nào thì cách này cũng dùng được. Hãy thử với câu đố ngày nhé!
            }
        [5]
            { $task ->
               *[1] Mỗi lời gọi nhờ một lời gọi khác chuyển tháp nhỏ hơn. Khi hết đĩa thì dừng.
                [2] Năm dòng này giải được mọi tháp. Hàm tự gọi chính nó có tên là hàm đệ quy.
            }
    }
lesson-detail = Bài { $lesson } · phần { $task }/{ $tasks }
lesson-callStack = Ngăn xếp lời gọi
piece-argument =
    { $side ->
        [left] trái
        [middle] giữa
       *[right] phải
    }
piece-otherArgument =
    { $otherSide ->
        [left] trái
        [middle] giữa
       *[right] phải
    }
lesson-call = move({ $disks }, { piece-argument }, { piece-otherArgument }, { $spare })
lesson-spare = { piece-argument }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Xong bài { $lesson } rồi!
lesson-continue = Tiếp tục

statement-enter = bắt đầu
statement-return = không có gì để chuyển
statement-clear = đang dọn chỗ
statement-carry = chuyển đĩa { $disks }
statement-follow = đang xếp lên trên
