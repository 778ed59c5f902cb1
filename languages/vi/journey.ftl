journey-detail = Từ hai đĩa đến năm cọc
journey-count = { $done }/{ $steps }
journey-aside = Chơi thêm
journey-practice = Luyện tập thêm
journey-curious = Dành cho ai tò mò
journey-next = Tiếp
journey-begun = Đang dở
journey-done = Đã xong
journey-starred = Có sao
journey-about =
    { $chapter ->
       *[method] Bốn bài học ngắn
        [road] Trợ giúp ít dần
        [scattered] Đĩa lớn nhất trước
        [patterns] Xếp theo hình
        [longWay] Một hay hai lần?
        [neighbours] Từng cọc một
        [oneWay] Không quay đầu
        [fourthPeg] Chia tháp ở đâu
        [twins] Từng cặp sáng và tối
        [magnets] Cộng cần gặp trừ
        [recursion] Cả lời giải trong năm dòng
    }
journey-idea =
    { $chapter ->
       *[method] Muốn chuyển tháp, hãy dọn tháp nhỏ hơn ra chỗ khác. Khi đó đĩa lớn nhất mới sang được.
        [road] Cứ cách một nước lại đến lượt đĩa 1, luôn xoay vòng theo một chiều. Giữ nhịp đó thì tháp nào cũng xong.
        [scattered] Tìm đĩa lớn nhất chưa về đích. Mọi đĩa nhỏ hơn cần dồn về cọc phụ trước.
        [patterns] Xếp hình từ đĩa lớn nhất trở lên. Đĩa đó vào chỗ rồi thì cứ quên nó đi.
        [longWay] Đĩa lớn nhất có thể ghé qua cọc phụ. Tốn thêm một nước, nhưng có khi bớt được nhiều nước.
        [neighbours] Đĩa chỉ sang được cọc liền kề. Vì vậy đĩa nào cũng đi qua cọc giữa.
        [oneWay] Đĩa chỉ đi sang phải, tới cọc cuối thì vòng về bên trái. Tiến một cọc và tiến hai cọc là hai việc khác nhau.
        [fourthPeg] Để tạm các đĩa trên ở một cọc phụ, rồi chuyển phần còn lại bằng ba cọc kia. Cái khéo là để tạm bao nhiêu đĩa.
        [twins] Hai đĩa sinh đôi được chồng lên nhau. Khi cả hai đi thẳng sang cọc khác, chúng đổi thứ tự.
        [magnets] Mỗi lần đi, đĩa lại lật mặt. Mặt cộng chỉ chạm được mặt trừ, nên đĩa cần quay đúng mặt khi tới nơi.
        [recursion] Chuyển một tháp là chuyển tháp nhỏ hơn hai lần.
    }

journey-puzzle = Câu đố { $number }
journey-hintCost = mất sao
journey-takenBack = Đã rút lại.
journey-startOver = Học lại từ đầu
journey-round = Đến lượt đĩa 1. Theo vòng, nó đi từ { piece-side } sang { piece-otherSide }.
journey-other = Giờ hãy đi nước duy nhất không đụng đến đĩa 1.
journey-watched = Nước đi lỗi sẽ được rút lại.
journey-firstMilestone = Trước hết, đưa đĩa { $next } về đích.
journey-milestone = Đĩa { $home } đã về đích. Tiếp theo: đĩa { $next }.

journey-passed = Giỏi lắm
journey-star = Số nước tối thiểu, không gợi ý, không hoàn tác, không lỗi.
journey-noStar =
    { $flaw ->
       *[moves] Chưa có sao: có thể đi ít nước hơn.
        [correction] Chưa có sao: có nước đi lỗi bị rút lại.
        [help] Chưa có sao: bạn đã dùng gợi ý.
        [undo] Chưa có sao: bạn đã dùng Hoàn tác.
        [earlierTask] Chưa có sao: một phần trước đó có gợi ý, hoàn tác hoặc lỗi.
    }
journey-firstMistake = Lỗi đầu tiên: nước { $number }
journey-trick = Bí quyết
journey-nudge = Manh mối cho lần thử sau
journey-showTrick = Xem bí quyết
journey-watch = Xem cách đi
journey-keyPosition = Sau nước { $number }
journey-onTo = Tiếp: { $step }
journey-toMap = Về Hành trình

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Đưa cả hai đĩa sang cọc bên phải. Chạm một cọc để nhấc, chạm cọc khác để đặt.
                [2] Giờ là ba đĩa. Để tạm hai đĩa trên ở cọc giữa, mở đường cho đĩa 3.
            }
        [2]
            { $task ->
               *[1] Coi các đĩa 1–3 là một khối. Chuyển khối đó sang cọc giữa.
                [2] Đường đã thông. Hãy chuyển đĩa 4.
                [3] Chuyển khối đó lần nữa, lên trên đĩa 4.
                [4] Khối, đĩa, khối, không thừa nước nào. Bắt đầu bằng đĩa 1 sang cọc giữa.
            }
        [3]
            { $task ->
               *[1] Cứ cách một nước lại đến lượt đĩa 1, luôn xoay vòng theo một chiều.
                [2] Khi số đĩa chẵn, nó đi theo chiều ngược lại.
                [3] Năm đĩa, bạn tự làm nhé. Lẻ hay chẵn?
            }
        [4]
            { $task ->
               *[1] Ở đây không theo nhịp được. Hãy suy luận từ đĩa lớn nhất đến đĩa nhỏ nhất.
                [2] Đến lượt bạn. Đĩa 5 cần sang đâu? Vậy đĩa 4 cần sang đâu?
            }
        [5]
            { $task ->
               *[1] Chạy từng lời gọi hoặc từng nước để xem hàm tự gọi chính nó.
                [2] Bạn là máy tính. Hãy đi nước mà lời gọi mới nhất yêu cầu.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Mỗi lần một đĩa, và không đặt đĩa lớn lên đĩa nhỏ. Chỉ vậy thôi.
                [2] Đĩa lớn nhất chỉ sang được khi các đĩa khác đã nhường đường.
            }
        [2]
            { $task ->
               *[1] Khối ba đĩa đi đâu cũng mất 7 nước.
                [2] Đĩa này chỉ cần đúng một nước đó.
                [3] Khối, đĩa, khối: 7 + 1 + 7 = 15. Thêm một đĩa, số nước lại gấp đôi rồi cộng một.
                [4] Chuyển tháp nào cũng là chuyển tháp nhỏ hơn hai lần.
            }
        [3]
            { $task ->
               *[1] Khi số đĩa lẻ, đĩa 1 đi nước đầu sang bên phải.
                [2] Chẵn: sang cọc giữa trước. Lẻ: sang bên phải trước.
                [3] Nhịp đó giải được 8 đĩa, hay cả 64 đĩa, mà không thừa nước nào.
            }
        [4]
            { $task ->
               *[1] Đĩa lớn nhất cần sang đâu? Các đĩa còn lại dồn về cọc phụ. Cứ thế lặp lại.
                [2] Cách này đúng với mọi thế xếp: câu đố ngày, hay một ván lỡ đi sai.
            }
        [5]
            { $task ->
               *[1] Mỗi lời gọi giao một tháp nhỏ hơn cho lời gọi khác, đến khi không còn gì.
                [2] Năm dòng giải được mọi tháp. Đó chính là đệ quy.
            }
    }
lesson-detail = Bài { $lesson } · { $task }/{ $tasks }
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
lesson-done = Xong bài { $lesson }
lesson-continue = Tiếp tục

statement-enter = bắt đầu
statement-return = không có gì để chuyển
statement-clear = đang mở đường
statement-carry = chuyển đĩa { $disks }
statement-follow = đang xếp lại
