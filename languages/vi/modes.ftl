piece-points = { $points } điểm
piece-stars = { $stars } sao
piece-hints =
    { $hints ->
        [0] không gợi ý
       *[other] { $hints } gợi ý
    }
piece-withHints =
    { $hints ->
        [0] Bạn không dùng gợi ý nào.
       *[other] Bạn đã dùng { $hints } gợi ý.
    }

common-back = Quay lại
common-home = Trang chủ
common-close = Đóng
common-cancel = Hủy
common-copied = Đã chép
common-copyFailed = Không chép được
common-working = Đang xử lý…
common-newer = Mới hơn
common-older = Cũ hơn
common-page = { $page }/{ $pages }
common-stars = { $stars } trên 3 sao
common-disks = Số đĩa
common-moreDisks = Thêm một đĩa
common-fewerDisks = Bớt một đĩa

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }; { $second }

time-seconds = { $seconds } giây
time-minutes = { $minutes } phút
time-hours = { $hours } giờ { $minutes } phút

home-title = Tháp Hà Nội
home-nextStep = Tiếp: { $step }
home-journeyAbout = Bài học và câu đố có bí quyết
home-journeyDone = Bạn đã đi hết rồi!
home-menu = Menu
players-change = { $name } đang chơi. Đổi người chơi
players-playing = { $name } đang chơi.
players-unnamed = Người chơi { $number }
custom-title = Tùy chỉnh
help-title = Cách chơi
settings-title = Cài đặt
home-offer = Học cách chơi · 1 phút
home-play = Chơi
home-resume = Chơi tiếp
home-action = { $action }: { $mode }

rush-title = Thần tốc
rush-unfinished = Một ván Thần tốc đang chờ

journey-title = Hành trình
journey-chapter =
    { $chapter ->
       *[method] Phương pháp
        [road] Đường tới tám đĩa
        [scattered] Rải rác
        [patterns] Hình mẫu
        [longWay] Đi đường xa
        [neighbours] Hàng xóm
        [oneWay] Vòng một chiều
        [fourthPeg] Cọc thứ tư
        [twins] Sinh đôi
        [magnets] Nam châm
        [recursion] Đệ quy
    }
journey-help =
    { $help ->
        [guided] Có mũi tên
        [watched] Có người kèm
       *[alone] Tự làm
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] Dọn đường
        [2] Rộng lối sang
        [4] Gần ngay trước mắt
        [6] Đi trước một bước
    }
name-patterns =
    { $number ->
       *[1] Dàn hàng ngang
        [2] Đi rồi lại về
        [3] Dọn nhà
        [4] Soi gương
    }
name-longWay =
    { $number ->
       *[1] Né sang bên
        [2] Mời bạn đi trước
        [3] Thẳng tiến
        [4] Lùi một bước
        [5] Sát nút
        [6] Lưng chàng khổng lồ
        [7] Trong gang tấc
        [8] Hấp dẫn ghê
        [9] Vững tay
        [10] Vừa đi vừa ngắm
    }
name-twins =
    { $number ->
       *[1] Hai giọt nước
        [2] Đổi chỗ nhé
        [3] Giành ghế
        [4] Phép lịch sự
        [5] Y như cũ
        [6] Ngựa vằn
        [7] Ngày và đêm
        [8] Hẹn giữa đường
        [9] Một ngày dạo chơi
        [10] Khi còn kịp
        [11] Cầu thang
        [12] Quay lại đón bạn
    }
name-fourthPeg =
    { $number ->
       *[1] Mỗi bạn một cọc
        [2] Bãi đỗ xe
        [3] Hai với hai
        [4] Chia đôi
        [5] Nhường chỗ nào
        [6] Bộ ba trên đỉnh
        [7] Khóa kéo
        [8] Đỗ sẵn rồi
        [9] Thập cẩm
        [10] Năm ngón tay
    }
name-magnets =
    { $number ->
       *[1] Trái dấu
        [2] Xuất phát hụt
        [3] Bước đệm
        [4] Sẵn sàng chờ
        [5] Đúng lúc
        [6] Một bước nhỏ
        [7] Tháp nam châm
        [8] Tránh đường nào
        [9] Chạy tiếp sức
        [10] Chậm mà chắc
        [11] Sắp tới rồi
        [12] Vua nam châm
    }
name-neighbours =
    { $number ->
       *[1] Nhà bên
        [2] Chạy tới chạy lui
        [7] Chu du khắp chốn
    }
name-oneWay =
    { $number ->
       *[1] Lên đường
        [2] Hai trạm dừng
        [5] Trọn một vòng
    }
lesson-title =
    { $lesson ->
       *[1] Luật chơi
        [2] Tháp nhỏ
        [3] Nhịp đi
        [4] Đĩa bị xáo trộn
        [5] Đệ quy
    }

result-perfect = Hoàn hảo!
result-perfectTower = Hoàn hảo với { piece-disks }!
result-firstPerfect = Bạn đã chinh phục tháp { piece-disks }!
result-solved = Xong rồi!
result-moves = Số nước
result-minimum = Ít nhất có thể
result-time = Thời gian
result-again = Chơi lại
result-againShort = Thử lại
result-review = Xem lại

free-title = Chơi tự do
free-soFar = Đã đi { piece-moves }
free-best = Kỷ lục: { piece-moves } trong { $time }
free-noBest = Hãy chọn số đĩa
free-hintCost = Ván có dùng gợi ý không lập được kỷ lục.
free-helped =
    { $help ->
        [solve] Cách giải là vậy đó. Giờ bạn thử nhé! Ván dùng Tự giải không lập được kỷ lục.
       *[hint] Giỏi lắm! Muốn lập kỷ lục, hãy giải mà không dùng gợi ý.
    }
free-firstPerfect =
    { $disks ->
        [8] Bạn đã chinh phục 8 đĩa! Bộ Tháp Hà Nội đầu tiên cũng có 8 đĩa.
        [10] Bạn đã chinh phục tháp cao nhất!
       *[other] Bạn đã chinh phục tháp này! Hãy xem nó trong Thành tích.
    }
free-firstBest = Đây là ván tốt nhất của bạn đến giờ!
free-newBest = Kỷ lục mới! Kỷ lục cũ của bạn là { piece-moves } trong { $time }.
free-standingBest = Kỷ lục của bạn là { piece-moves } trong { $time }.
free-more = Thử { piece-disks }

speed-split = Đĩa { $disk } đúng chỗ
speed-gap = { $gap } giây
speed-average = Trung bình { $rounds } ván cuối
speed-best = Kỷ lục { $time }
speed-newBest = Kỷ lục mới!

race-against = Đua với { $name }
race-againstFriend = Đua với bạn bè

campaign-title = Chiến dịch
campaign-startOver = Chơi từ đầu
campaign-startOverTitle = Chơi từ đầu?
campaign-startOverBody = Bạn sẽ từ màn { $level } quay về màn 1, và mất { piece-points } đang có.
campaign-startOverFirst = Bạn sẽ chơi lại màn 1. Gợi ý đã dùng không bị tính nữa, nên bạn có thể giành đủ 3 sao.
campaign-restart = Bắt đầu lại màn
campaign-level = Màn { $level }
campaign-inProgress = Màn { $level }/{ $levels } · { piece-points }
campaign-unplayed = Giành sao qua { $levels } màn
campaign-topScore = Điểm cao nhất: { $score }
campaign-score = Điểm
campaign-speedBonus = Thưởng tốc độ +{ $bonus }
campaign-starsOf = { $stars } trên { $most } sao
campaign-limit = Tối đa { piece-moves } để có { piece-stars }
campaign-noLimit = Giải xong để có 1 sao
campaign-hintTitle = Dùng gợi ý?
campaign-hintCap = Sau khi dùng gợi ý, bạn được nhiều nhất { piece-stars } ở màn này, dù có thử lại.
campaign-hintYes = Xem gợi ý
campaign-won = Qua màn { $level } rồi!
campaign-played = Bạn đã đi { piece-moves } trong { $time }.
campaign-fewest = Không ai đi ít nước hơn được!
campaign-hintStays = Bạn đã dùng gợi ý, nên màn này được nhiều nhất { piece-stars }.
campaign-nextStar =
    { $stars ->
        [3] Hãy giải trong { piece-moves } để có 3 sao.
       *[other] Hãy giải trong { piece-moves } hoặc ít hơn để có { piece-stars }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Tốc độ
campaign-levelScore = Màn này
campaign-total = Điểm
campaign-nextLevel = Màn tiếp

finale-title = Xong chiến dịch rồi!
finale-outOf = trên { piece-points }
finale-lastLevel = Màn { $level }: { piece-stars } × { $starPoints } + { $bonus } thưởng tốc độ.
finale-levels = Từng màn
finale-level = Màn
finale-stars = Sao
finale-moves = Nước
finale-time = Thời gian
finale-score = Điểm
finale-missedTop = Bạn chơi hay lắm! Hãy thử lại để vào Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Chưa có tên
top-yourName = Tên bạn
top-saveName = Lưu
top-rename = Đổi tên cho kết quả { piece-points }

top-nameLimit = Tên có nhiều nhất { $most } ký tự.
top-nameCut = Phần còn lại của tên không được lưu.

daily-title = Câu đố ngày
daily-name = Câu đố ngày #{ $day }
daily-archive = Lịch
daily-streakDays = Chuỗi { $days } ngày
daily-atRisk = Còn { $wait } để giữ chuỗi { $days } ngày
daily-streak = Số ngày liền: { $current } · kỷ lục: { $best }
daily-atBest = Giải được trong { piece-moves }
daily-clearedIn = Đã giải trong { piece-moves }
daily-clear = { piece-moves } (ít nhất: { $minimum }) · { $time } · { piece-hints }
daily-next = Câu đố mới sau { $wait }
daily-nextAt = Câu mới sau { $wait }, lúc { $time }
daily-nextTime = Câu đố mới lúc { $time }
daily-isOpen = Đã có Câu đố ngày #{ $day }
daily-practice = Luyện tập
daily-finish = Giải nốt câu #{ $day } để giữ chuỗi
daily-practise = Chơi lại
daily-share = Chia sẻ
daily-includesRestarts = Thời gian và gợi ý của những lần thử trước cũng được tính.
daily-shared = Tháp Hà Nội · { $name }
daily-won = Đã giải câu đố #{ $day }!
daily-notAClear = Bạn đã xem lời giải, nên câu đố này không được tính.
daily-wasPractice = Luyện tập tốt lắm! Kết quả được tính là kết quả đầu tiên của bạn: { $result }.
daily-perfect = Hoàn hảo! Bạn đi ít nước nhất và không dùng gợi ý.
daily-onTime = Giỏi lắm! { piece-withHints }
daily-late = Giỏi lắm! { piece-withHints } Chỉ câu đố hôm nay mới được cộng vào chuỗi.
daily-revealTitle = Xem lời giải?
daily-revealBody = Nếu bạn xem lời giải, câu đố này sẽ không bao giờ được tính là đã giải. Nó cũng không được cộng vào chuỗi.
daily-reveal = Xem

twist-name = Biến tấu #{ $day }
twist-named = Biến tấu #{ $day }: { $kind }
twist-today = Biến tấu hôm nay: { $kind }
twist-ofThatDay = Biến tấu ngày này: { $kind }
twist-won = Xong biến tấu #{ $day }!
twist-solvedIn = Xong biến tấu trong { piece-moves }
twist-revealBody = Nếu bạn xem lời giải, câu biến tấu này sẽ không bao giờ được tính là đã giải. Bạn vẫn chơi nó được.
twist-meetTwins = Làm quen với đĩa sinh đôi
twist-meetMagnets = Làm quen với nam châm
twist-begin = Chơi thôi
twist-title = Biến tấu
twist-inCalendar = biến tấu: { $state }

square-disk = Đĩa { $size }
square-pair = Cặp { $size }
square-clean = { $name }: không mắc lỗi.
square-undo = { $name }: bạn đã dùng Hoàn tác.
square-hint = { $name }: bạn đã dùng gợi ý.
square-wasted = { $name }: thừa { piece-moves }.
square-firstTry = Được ngay lần đầu!
square-about = Mỗi ô là một đĩa. Dấu tích nghĩa là không mắc lỗi. Số có dấu cộng là số nước thừa.
square-cleanDisks = Số đĩa không mắc lỗi, không cần trợ giúp: { $clean } trên { $all }
square-cleanPairs = Số cặp không mắc lỗi, không cần trợ giúp: { $clean } trên { $all }

day-new = Chưa chơi
day-begun = Đã bắt đầu
day-cleared = Đã giải
day-perfect = Hoàn hảo
day-late = Giải muộn
day-solutionSeen = Đã xem lời giải

calendar-streak =
    { $current ->
        [0] Hiện chưa có chuỗi · kỷ lục: { $best }
       *[other] { $current } ngày liền · kỷ lục: { $best }
    }
calendar-noStreak = Giải câu đố hôm nay để bắt đầu chuỗi
calendar-earlier = Tháng trước
calendar-later = Tháng sau
calendar-day = { $date }, Câu đố ngày #{ $day }: { $state }
calendar-puzzle = Câu đố
calendar-hints = Gợi ý
calendar-past = Chỉ câu đố hôm nay mới được cộng vào chuỗi.
calendar-noReview = Bạn đã giải câu này ở phiên bản cũ. Phiên bản đó không lưu các nước đi.

records-title = Thành tích
records-noScores = Qua cả sáu màn chiến dịch để có điểm số đầu tiên.
records-stars = Số sao cao nhất
records-campaign = Top 5 chiến dịch
records-shelf = Các tháp hoàn hảo của bạn
records-standing =
    { $perfect ->
        [0] Giải một tháp với ít nước nhất để chinh phục nó
       *[other] Bạn đã chinh phục { $perfect } trong { $towers } tháp
    }
records-perfectTower = { piece-disks }: hoàn hảo, trong { $time }
records-missingTower = { piece-disks }: chưa hoàn hảo
records-rounds =
    { $rounds ->
        [0] Chưa giải
       *[other] { $rounds } ván
    }
records-bestMoves = Kỷ lục
records-reviewBest = Xem lại ván kỷ lục
records-toShelve = Để chinh phục tháp này, hãy giải với ít nước nhất và không dùng trợ giúp.
records-elsewhere = Bạn đã giải hoàn hảo trong { $time } ({ $game }).
records-others = Câu đố khác
records-dayTotal = Tính cả những lần thử trước, kết quả của ngày là { $time }, { piece-hints }.
records-history = Lịch sử
records-noHistory = Mọi ván bạn giải xong sẽ hiện ở đây.
records-helped =
    { $help ->
        [solve] dùng Tự giải
       *[hint] dùng gợi ý
    }
records-moves = { piece-moves } (ít nhất: { $minimum })
records-pace = { $pace } nước mỗi giây
records-reviewOf = Xem lại { $round }, { $date }

chart-measure = Biểu đồ cho thấy gì
chart-trend =
    { $measure ->
       *[moves] Số nước của bạn qua { $rounds } ván. Ván đầu là { $first }, còn ván gần nhất là { $last }.
        [time] Thời gian của bạn qua { $rounds } ván. Ván đầu mất { $first }, còn ván gần nhất mất { $last }.
        [pace] Số nước mỗi giây của bạn qua { $rounds } ván. Ván đầu là { $first }, còn ván gần nhất là { $last }.
    }

measure-moves = Số nước
measure-time = Thời gian
measure-pace = Nước/giây
