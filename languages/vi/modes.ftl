piece-points = { $points } điểm
piece-stars = { $stars } sao
piece-hints =
    { $hints ->
        [0] không gợi ý
       *[other] { $hints } gợi ý
    }
piece-withHints =
    { $hints ->
        [0] Không dùng gợi ý.
       *[other] Đã dùng { $hints } gợi ý.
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
home-journeyDone = Đã xong hết
home-menu = Menu
players-change = { $name } đang chơi. Đổi người chơi
players-playing = { $name } đang chơi.
players-unnamed = Người chơi { $number }
custom-title = Tùy chỉnh
help-title = Cách chơi
settings-title = Cài đặt
home-offer = Mới chơi? Học trong một phút
home-declineOffer = Bỏ qua bài học
home-play = Chơi
home-resume = Chơi tiếp
home-action = { $action }: { $mode }

piece-minutes = { $minutes } phút
rush-title = Thần tốc
rush-length = { piece-minutes }
rush-yourBest = Kỷ lục { $best }
rush-unfinished = Lượt đang dở

journey-title = Hành trình
journey-chapter =
    { $chapter ->
       *[method] Phương pháp
        [road] Đường tới tám đĩa
        [scattered] Rải rác
        [patterns] Hình mẫu
        [longWay] Đi đường xa
        [neighbours] Liền kề
        [oneWay] Vòng một chiều
        [fourthPeg] Cọc thứ tư
        [twins] Sinh đôi
        [magnets] Nam châm
        [recursion] Đệ quy
    }
journey-help =
    { $help ->
        [guided] Chỉ dẫn
        [watched] Nhắc lỗi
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
       *[1] Vòng xuyến
        [2] Hai trạm dừng
        [5] Trọn một vòng
    }
lesson-title =
    { $lesson ->
       *[1] Luật chơi
        [2] Khối đĩa
        [3] Nhịp đi
        [4] Đĩa lớn trước
        [5] Đệ quy
    }

result-perfect = Hoàn hảo
result-perfectTower =
    { $disks ->
        [3] Ba đĩa hoàn hảo
        [4] Bốn đĩa hoàn hảo
        [5] Năm đĩa hoàn hảo
        [6] Sáu đĩa hoàn hảo
        [7] Bảy đĩa hoàn hảo
        [8] Tám đĩa hoàn hảo
        [9] Chín đĩa hoàn hảo
        [10] Mười đĩa hoàn hảo
       *[other] Hoàn hảo
    }
result-firstPerfect = Tháp { $disks } đĩa hoàn hảo đầu tiên của bạn đã lên kệ.
result-solved = Đã giải
result-moves = Số nước
result-minimum = Tối thiểu
result-time = Thời gian
result-again = Chơi lại
result-againShort = Chơi lại
result-review = Xem lại

free-title = Chơi tự do
free-soFar = Đã đi { piece-moves }
free-best = Kỷ lục: { piece-moves }, { $time }
free-noBest = Không tính điểm, cứ thong thả
free-hintCost = Không kỷ lục
free-helped =
    { $help ->
        [solve] Bạn đã dùng Tự giải, nên ván này không tính kỷ lục cá nhân.
       *[hint] Bạn đã dùng gợi ý, nên ván này không tính kỷ lục cá nhân.
    }
free-firstPerfect =
    { $disks ->
        [3] Lần đầu tiên! Tháp đã lên kệ của bạn, trong Thành tích.
        [8] Lần đầu tiên! Đây chính là tháp của bộ đồ chơi năm 1883.
        [10] Lần đầu tiên! Không còn tháp nào cao hơn nữa.
       *[other] Lần đầu tiên! Tháp đã lên kệ của bạn.
    }
free-firstBest = Kỷ lục cá nhân mới.
free-newBest = Kỷ lục cá nhân mới, phá mốc { piece-moves }, { $time }.
free-standingBest = Kỷ lục của bạn là { piece-moves }, { $time }.
free-more = Thử { piece-disks }

speed-split = Xong đĩa { $disk }
speed-gap = { $gap } giây
speed-average = Trung bình { $rounds } ván
speed-best = Kỷ lục { $time }
speed-newBest = Kỷ lục mới

race-against = Đua với { $name }
race-againstFriend = Đua với bạn bè

campaign-title = Chiến dịch
campaign-startOver = Chơi từ đầu
campaign-startOverTitle = Chơi từ đầu?
campaign-startOverBody = Bạn sẽ từ màn { $level } quay về màn 1, và mất { piece-points }.
campaign-startOverFirst = Bạn chơi lại màn 1 không có gợi ý, và có thể giành đủ 3 sao.
campaign-restart = Bắt đầu lại màn
campaign-level = Màn { $level }
campaign-inProgress = Màn { $level }/{ $levels } · { piece-points }
campaign-unplayed = { $levels } màn, có tính điểm
campaign-topScore = Điểm cao nhất: { $score }
campaign-score = Điểm
campaign-speedBonus = Tốc độ +{ $bonus }
campaign-starsOf = { $stars } trên { $most } sao
campaign-limit = { piece-stars } trong { $moves } nước
campaign-noLimit = Xong là có 1 sao
campaign-hintCap = Tối đa { piece-stars }
campaign-won = Đã qua màn { $level }
campaign-played = { piece-moves } trong { $time }.
campaign-fewest = Ít nước nhất có thể.
campaign-fewestWithHint = Ít nước nhất có thể. Nếu không dùng gợi ý thì đã được 3 sao.
campaign-hintStays = Gợi ý vẫn bị tính sau khi Chơi lại.
campaign-againCost = Bỏ kết quả này
campaign-nextStar = Muốn thêm sao, hãy bớt { piece-moves } (còn { $needed }).
campaign-nextStarWithoutHint = Muốn thêm sao, hãy bớt { piece-moves } (còn { $needed }) và không dùng gợi ý.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Tốc độ
campaign-levelScore = Màn này
campaign-total = Tổng
campaign-nextLevel = Màn tiếp

finale-title = Xong chiến dịch
finale-outOf = trên { piece-points }
finale-lastLevel = Màn { $level }: { piece-stars } × { $starPoints } + { $bonus } thưởng tốc độ.
finale-levels = Từng màn
finale-level = Màn
finale-stars = Sao
finale-moves = Nước
finale-time = Thời gian
finale-score = Điểm
finale-missedTop = Lần này chưa đủ điểm vào Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Chưa có tên
top-yourName = Tên bạn
top-saveName = Lưu
top-rename = Đổi tên cho kết quả { piece-points }

top-nameLimit = Tên dài tối đa { $most } ký tự.
top-nameCut = Phần còn lại của tên không được lưu.

daily-title = Câu đố ngày
daily-name = Câu đố ngày #{ $day }
daily-archive = Lịch
daily-streakDays = Chuỗi { $days } ngày
daily-atRisk = Chuỗi { $days } ngày sẽ đứt sau { $wait }
daily-streak = Chuỗi { $current } · kỷ lục { $best }
daily-atBest = Tối thiểu { piece-moves }
daily-clearedIn = Xong trong { piece-moves }
daily-clear = { $moves }/{ $minimum } nước · { $time } · { piece-hints }
daily-next = Câu mới sau { $wait }
daily-nextAt = Câu mới sau { $wait }, lúc { $time }
daily-nextTime = Câu tiếp theo mở lúc { $time }
daily-isOpen = Câu đố ngày #{ $day } đã mở
daily-practice = Luyện tập
daily-finish = Giải nốt câu #{ $day }: vẫn được tính
daily-practise = Luyện tập
daily-share = Chia sẻ
daily-includesRestarts = Thời gian và gợi ý tính cả những lần thử trước khi bắt đầu lại.
daily-shared = Tháp Hà Nội · { $name }
daily-won = Xong câu đố #{ $day }
daily-notAClear = Bạn đã xem lời giải, nên không được tính là hoàn thành.
daily-wasPractice = Đó là ván luyện tập. Kết quả của ngày vẫn là: { $result }.
daily-perfect = Hoàn hảo: ít nước nhất, và không dùng gợi ý.
daily-onTime = { piece-withHints }
daily-late = { piece-withHints } Câu đố đã qua không được tính vào chuỗi.
daily-revealTitle = Xem lời giải?
daily-revealBody = Câu đố này sẽ vĩnh viễn bị đánh dấu “đã xem lời giải”, không còn được tính là hoàn thành hay cộng vào chuỗi của bạn.
daily-reveal = Xem

twist-name = Biến tấu #{ $day }
twist-named = Biến tấu #{ $day }: { $kind }
twist-today = Biến tấu hôm nay: { $kind }
twist-ofThatDay = Biến tấu ngày này: { $kind }
twist-won = Xong biến tấu #{ $day }!
twist-solvedIn = Xong biến tấu trong { piece-moves }
twist-revealBody = Câu biến tấu này sẽ vĩnh viễn bị đánh dấu “đã xem lời giải”. Bạn vẫn chơi lại được, nhưng kết quả sẽ không được tính.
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
square-about = Mỗi ô cho biết bạn đã đưa đĩa đó về đúng chỗ như thế nào.
square-cleanDisks = Số đĩa không mắc lỗi, không cần trợ giúp: { $clean } trên { $all }
square-cleanPairs = Số cặp không mắc lỗi, không cần trợ giúp: { $clean } trên { $all }

day-new = Chưa chơi
day-begun = Đang dở
day-cleared = Hoàn thành
day-perfect = Hoàn hảo
day-late = Muộn
day-solutionSeen = Đã xem lời giải

calendar-streak =
    { $current ->
        [0] Hiện không có chuỗi · kỷ lục { $best }
       *[other] Chuỗi { $current } ngày · kỷ lục { $best }
    }
calendar-noStreak = Giải câu hôm nay để tạo chuỗi
calendar-earlier = Tháng trước
calendar-later = Tháng sau
calendar-day = { $date }, Câu đố ngày #{ $day }: { $state }
calendar-puzzle = Câu đố
calendar-hints = Gợi ý
calendar-past = Câu đố đã qua không được tính vào chuỗi.
calendar-noReview = Phiên bản cũ của trò chơi không lưu các nước đi này.

records-title = Thành tích
records-noScores = Qua cả sáu màn chiến dịch để vào Top 5.
records-stars = Số sao cao nhất
records-campaign = Top 5 chiến dịch
records-shelf = Kệ tháp
records-standing =
    { $perfect ->
        [0] Tháp hoàn hảo sẽ được bày lên kệ
       *[other] { $perfect }/{ $towers } tháp hoàn hảo
    }
records-perfectTower = { piece-disks }: hoàn hảo, trong { $time }
records-missingTower = { piece-disks }: chưa hoàn hảo
records-rounds =
    { $rounds ->
        [0] Chưa xong ván nào
       *[other] { $rounds } ván
    }
records-bestMoves = Kỷ lục
records-reviewBest = Xem lại ván kỷ lục
records-toShelve = Dựng tháp với ít nước nhất, không dùng trợ giúp, để bày lên kệ.
records-fromCampaign = Hoàn hảo trong { $time }, ở chiến dịch.
records-fromJourney = Hoàn hảo trong { $time }, ở Hành trình.
records-others = Câu đố khác
records-dayTotal = Kết quả của ngày là { $time }, { piece-hints }, vì tính cả những lần thử trước khi bắt đầu lại.
records-history = Lịch sử
records-noHistory = Mọi ván bạn giải xong sẽ hiện ở đây.
records-helped =
    { $help ->
        [solve] dùng Tự giải
       *[hint] dùng gợi ý
    }
records-moves = { $moves }/{ $minimum } nước
records-pace = { $pace } nước/giây
records-reviewOf = Xem lại { $round }, { $date }

chart-measure = Chỉ số
chart-trend =
    { $measure ->
       *[moves] Số nước qua { $rounds } ván: ban đầu { $first }, gần nhất { $last }.
        [time] Thời gian qua { $rounds } ván: ban đầu { $first }, gần nhất { $last }.
        [pace] Số nước mỗi giây qua { $rounds } ván: ban đầu { $first }, gần nhất { $last }.
    }

measure-moves = Số nước
measure-time = Thời gian
measure-pace = Nước/giây
