cap-enter = Enter
cap-space = Space
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Phím tắt
keys-peg = Nhấc hoặc đặt đĩa ở cọc đó
keys-cursor = Di chuyển con trỏ
keys-atCursor = Nhấc hoặc đặt đĩa tại con trỏ
keys-undo = Hoàn tác
keys-redo = Làm lại
keys-hint = Gợi ý
keys-solve = Tự giải, hoặc dừng tự giải
keys-restart = Bắt đầu lại
keys-escape = Đặt đĩa lại chỗ cũ, hoặc tạm dừng
keys-readBoard = Đọc to bàn chơi
keys-listKeys = Xem các phím tắt

help-goal = Mục tiêu
help-goalBody = Dựng lại tháp ở cọc bên phải. Cọc giữa chỉ là chỗ để tạm.
help-fromHere = Từ đây
help-toHere = Đến đây

help-rules = Luật chơi
help-rulesMoving = Mỗi lần chuyển một đĩa trên cùng của một cọc. Có thể đặt vào cọc trống hoặc lên đĩa lớn hơn, nhưng không được đặt lên đĩa nhỏ hơn.
help-rulesUndo = Bạn không thể thua. Hoàn tác rút lại một nước và không tính nước đó, dùng bao nhiêu lần cũng được.

help-controls = Điều khiển
help-controlsBody = Chạm vào một cọc để nhấc đĩa trên cùng, rồi chạm vào nơi muốn đặt. Hoặc kéo đĩa sang. Vòng xanh lá cho biết những cọc đặt được.

help-tips = Mẹo cho người mới
help-tipsStart = Hãy bắt đầu với { piece-disks }, và thêm một đĩa sau mỗi ván hoàn hảo. Hành trình sẽ dẫn bạn đi từng bước.
help-tipsRhythm = Với một tháp còn nguyên, cứ cách một nước lại chuyển đĩa nhỏ nhất, luôn xoay vòng theo một chiều. Xen giữa các lần đó, chỉ có một nước không đụng đến nó.
help-tipsLost = Bí rồi ư? Tìm đĩa lớn nhất chưa đúng chỗ, rồi dồn mọi đĩa nhỏ hơn về cọc mà nó không cần đến.

help-bests = Kỷ lục cá nhân và đồng hồ
help-bestsBody = Khi chơi tự do, mỗi câu đố có một kỷ lục cá nhân: xét số nước ít nhất trước, rồi đến thời gian ngắn nhất.
help-bestsHelp = Ván có dùng Gợi ý hoặc Tự giải không được tính kỷ lục, kể cả khi bạn hoàn tác.
help-bestsSpeed = Từ ván thứ hai của một câu đố, kết quả có thêm các mốc thời gian: lúc những đĩa lớn nhất về đích, so với kỷ lục của bạn. Về sau còn có trung bình 5 và 12 ván gần nhất không dùng trợ giúp, bỏ ván nhanh nhất và chậm nhất. Khi đó, nhấn Enter để chơi lại.
help-clock = Đồng hồ chạy từ lần đầu bạn nhấc đĩa, dùng Gợi ý hoặc Tự giải, và dừng khi bạn tạm dừng hoặc rời bàn chơi. Hoàn tác không trả lại thời gian.

help-keeping = Rời đi và bắt đầu lại
help-keepingRounds = Bạn rời đi lúc nào cũng được. Mọi ván đã bắt đầu vẫn chờ bạn.
help-keepingRestart = Nút Bắt đầu lại nằm ở màn hình tạm dừng, và không hỏi xác nhận. Nếu đổi ý, hãy tạm dừng lần nữa và khôi phục ván trước, miễn là bạn chưa thắng ván mới. Nếu bắt đầu lại hai lần, ván có nhiều nước đi hơn được giữ lại.

help-scoring = Sao và điểm
help-scoringStars = Trong chiến dịch, càng ít nước càng nhiều sao, và cứ giải xong là có một sao. Dùng gợi ý thì màn đó chỉ được tối đa { piece-stars }. Nút Chơi lại ở kết quả của màn sẽ bỏ kết quả đó để bạn thử lần nữa.
help-scoringPoints = Điểm của màn gồm điểm sao, cộng thưởng tốc độ giảm dần từ { $bonus }. Chơi hoàn hảo cả chiến dịch được { $most } điểm.
help-scoringTop = Qua cả sáu màn, tổng điểm và tên bạn có thể vào Top 5 của thiết bị này.
help-level = Màn
help-disks = Đĩa
help-threeStars = Số nước 3 sao
help-twoStars = Số nước 2 sao
help-starPoints = Điểm mỗi sao
help-bonusEnds = Hết thưởng

help-daily = Câu đố ngày
help-dailyOpens = { $disks } đĩa nằm rải rác, ai cũng chung một đề. Mỗi ngày có một câu đố mới vào lúc { $time }, theo giờ của bạn.
help-dailyStreak = Lần đầu giải xong là kết quả của ngày, dù có gợi ý hay không. Dùng Tự giải là bỏ kết quả đó. Để giữ chuỗi, hãy mở mỗi câu đố đúng ngày của nó và giải xong trước khi câu đố kế tiếp đóng lại. Mọi ngày đã qua đều có trong lịch.

help-toys = Sinh đôi và Nam châm
help-toysTwins = Đĩa sinh đôi đi theo cặp: mỗi cỡ có một đĩa sáng và một đĩa tối. Đĩa tối có các vạch vàng. Hai đĩa sinh đôi được chồng lên nhau. Khi đích là một hình, đĩa nằm trên cần đúng như trong hình.
help-toysMagnets = Nam châm có mặt cộng màu đỏ và mặt trừ màu xanh dương. Nó lật mặt khi bạn nhấc lên. Mặt cộng chỉ chạm được mặt trừ, nên có khi đĩa cần đi thêm một nước mới đặt xuống được. Ở đích, mặt nào ở trên cũng được.
help-toysWhere = Mỗi loại có một chương trong Hành trình. Bạn có thể tự tạo câu đố ở mục Tùy chỉnh.

help-minimum = Vì sao tối thiểu là 2ⁿ − 1
help-minimumWhy = Đĩa lớn nhất chỉ sang được khi mọi đĩa khác đều ở cọc phụ. Vì vậy bạn chuyển tháp nhỏ hơn hai lần, xen giữa là một nước.
help-minimumDoubles = Thêm một đĩa, số nước lại gấp đôi rồi cộng một: { $minimums }. Số nào cũng kém một lũy thừa của 2 đúng một đơn vị.
help-aside = Dọn ra
help-across = Đưa sang
help-onTop = Xếp lên

help-history = Lịch sử và truyền thuyết
help-historyLucas = Năm 1883, nhà toán học Édouard Lucas bán trò này dưới dạng đồ chơi tám đĩa, ký tên N. Claus de Siam, đảo chữ từ Lucas d’Amiens. Ngày nay nó được dùng để dạy đệ quy, còn các nhà tâm lý học dùng nó để nghiên cứu khả năng lập kế hoạch.
help-historyTale = Kèm theo là một câu chuyện: trong một ngôi đền ở Benares, các tu sĩ chuyển 64 đĩa vàng của Tháp Brahma, và khi họ làm xong sẽ là ngày tận thế. Nếu mỗi giây một nước, { $moves } nước ấy mất khoảng { $billions } tỷ năm.
