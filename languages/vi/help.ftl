cap-enter = Enter
cap-space = Space
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Phím tắt
keys-peg = Nhấc đĩa từ cọc đó, hoặc đặt đĩa vào đó
keys-cursor = Chọn một cọc
keys-atCursor = Nhấc hoặc đặt đĩa ở cọc đã chọn
keys-undo = Hoàn tác
keys-redo = Làm lại
keys-hint = Gợi ý
keys-solve = Tự giải, hoặc dừng tự giải
keys-restart = Bắt đầu lại
keys-escape = Đặt đĩa lại chỗ cũ, hoặc tạm dừng
keys-readBoard = Đọc to bàn chơi
keys-listKeys = Xem các phím tắt

help-goal = Mục tiêu
help-goalBody = Hãy chuyển cả tháp sang cọc bên phải. Trên đường đi, dùng cọc giữa để đặt tạm các đĩa.
help-fromHere = Từ đây
help-toHere = Đến đây

help-rules = Luật chơi
help-rulesMoving = Mỗi lần chỉ chuyển một đĩa, là đĩa trên cùng của một cọc. Hãy đặt nó vào cọc trống hoặc lên đĩa lớn hơn. Đừng đặt nó lên đĩa nhỏ hơn.
help-rulesUndo = Bạn không thể thua đâu. Nhấn Hoàn tác để rút lại một nước, bao nhiêu lần cũng được. Nước đã rút lại thì không bị tính.

help-controls = Điều khiển
help-controlsBody = Chạm vào một cọc để nhấc đĩa trên cùng. Rồi chạm vào cọc bạn muốn đặt đĩa. Bạn cũng có thể kéo đĩa sang. Các vòng xanh lá cho biết nơi đặt được.

help-tips = Mẹo cho người mới
help-tipsStart = Hãy bắt đầu với { piece-disks }. Khi giải được với ít nước nhất, hãy thêm một đĩa. Hành trình sẽ dạy bạn từng bước.
help-tipsRhythm = Chuyển đĩa nhỏ nhất, rồi một đĩa khác, rồi lại đĩa nhỏ nhất. Luôn cho đĩa nhỏ nhất đi cùng một chiều. Giữa hai lần đó, chỉ có một đĩa khác đi được.
help-tipsLost = Bạn bí rồi à? Hãy tìm đĩa lớn nhất chưa đúng chỗ. Dồn mọi đĩa nhỏ hơn về một cọc để nhường đường cho nó.

help-bests = Kỷ lục của bạn và đồng hồ
help-bestsBody = Chơi tự do ghi nhớ ván tốt nhất của bạn ở mỗi câu đố. Ván ít nước nhất sẽ thắng. Nếu bằng nhau, ván nhanh hơn sẽ thắng.
help-bestsHelp = Ván có dùng Gợi ý hoặc Tự giải không lập được kỷ lục, dù bạn có hoàn tác.
help-bestsSpeed = Hãy chơi lại một câu đố để xem các đĩa lớn nhất về đúng chỗ lúc nào, so với kỷ lục của bạn. Bạn còn thấy thời gian trung bình của 5 và 12 ván gần nhất không dùng trợ giúp. Ván nhanh nhất và ván chậm nhất không được tính vào đó. Ở màn hình kết quả, nhấn Enter để chơi lại.
help-clock = Đồng hồ bắt đầu chạy khi bạn nhấc đĩa lần đầu, hoặc nhấn Gợi ý hay Tự giải. Nó dừng khi bạn tạm dừng hoặc rời đi. Hoàn tác không trả lại thời gian.

help-keeping = Rời đi và bắt đầu lại
help-keepingRounds = Bạn rời đi lúc nào cũng được. Mọi ván bạn đã bắt đầu vẫn chờ bạn.
help-keepingRestart = Muốn chơi lại từ đầu, hãy nhấn Tạm dừng rồi nhấn Bắt đầu lại. Nếu đổi ý, hãy nhấn Tạm dừng lần nữa và quay lại ván trước. Ván đó chờ đến khi bạn thắng ván mới. Nếu bạn bắt đầu lại hai lần, ván có nhiều nước hơn sẽ được giữ.

help-scoring = Sao và điểm
help-scoringStars = Trong chiến dịch, cứ qua một màn là bạn có một sao. Hãy đi ít nước hơn để có thêm sao. Sau khi dùng gợi ý, bạn được nhiều nhất { piece-stars }. Nếu bạn nhấn Thử lại, kết quả mới sẽ thay kết quả cũ.
help-scoringPoints = Mỗi sao đều cho bạn điểm. Bạn còn có thưởng tốc độ, lúc đầu là { $bonus } rồi giảm dần theo thời gian. Một chiến dịch hoàn hảo được { $most } điểm.
help-scoringTop = Hãy qua cả sáu màn, rồi thử giành một chỗ trong Top 5 trên thiết bị này.
help-level = Màn
help-disks = Đĩa
help-threeStars = Số nước 3 sao
help-twoStars = Số nước 2 sao
help-starPoints = Điểm mỗi sao
help-bonusEnds = Hết thưởng sau

help-daily = Câu đố ngày
help-dailyOpens = Mỗi ngày có một câu đố mới với { $disks } đĩa bị xáo trộn. Ai cũng nhận cùng một câu. Nó mở lúc { $time }, theo giờ của bạn.
help-dailyStreak = Lần đầu bạn giải xong là kết quả của ngày đó. Bạn được dùng gợi ý, nhưng không được dùng Tự giải. Chuỗi là số ngày liền nhau mà bạn giải được. Hãy bắt đầu mỗi câu đố đúng ngày của nó. Sau đó bạn có thêm một ngày để giải xong. Bạn có thể mở lịch để chơi những ngày đã qua.

help-toys = Sinh đôi và Nam châm
help-toysTwins = Đĩa sinh đôi đi theo cặp: mỗi cỡ có một đĩa sáng và một đĩa tối. Đĩa tối có các vạch vàng. Hai đĩa sinh đôi được chồng lên nhau. Khi đích là một hình, đĩa nằm trên cần đúng như trong hình.
help-toysMagnets = Nam châm có mặt cộng màu đỏ và mặt trừ màu xanh dương. Nó lật mặt khi bạn nhấc lên. Mặt cộng chỉ chạm được mặt trừ, nên có khi đĩa cần đi thêm một nước mới đặt xuống được. Ở đích, mặt nào ở trên cũng được.
help-toysWhere = Mỗi loại có một chương trong Hành trình. Bạn có thể tự tạo câu đố ở mục Tùy chỉnh.

help-minimum = Vì sao cần 2ⁿ − 1 nước
help-minimumWhy = Đĩa lớn nhất chỉ đi được khi mọi đĩa khác đều ở cọc phụ. Vì vậy bạn chuyển tháp nhỏ, rồi đĩa lớn nhất, rồi lại tháp nhỏ.
help-minimumDoubles = Cứ thêm một đĩa, số nước lại gấp đôi rồi cộng một: { $minimums }. Mỗi số này đều bằng một lũy thừa của 2 trừ đi 1.
help-aside = Chuyển tháp nhỏ
help-across = Chuyển đĩa lớn
help-onTop = Đặt tháp lên trên

help-history = Lịch sử và truyền thuyết
help-historyLucas = Nhà toán học Édouard Lucas bán món đồ chơi này vào năm 1883, với tám đĩa. Ông ký tên N. Claus de Siam, gồm đúng các chữ cái của Lucas d’Amiens. Ngày nay, lập trình viên dùng nó để học đệ quy. Các nhà tâm lý học dùng nó để tìm hiểu cách con người lập kế hoạch.
help-historyTale = Món đồ chơi có kèm một câu chuyện. Trong một ngôi đền ở Benares, các tu sĩ đang chuyển 64 đĩa vàng của Tháp Brahma. Khi họ làm xong sẽ là ngày tận thế. Họ cần { $moves } nước. Nếu mỗi giây đi một nước, họ mất khoảng { $billions } tỷ năm.
