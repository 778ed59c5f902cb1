race-challenge = Thách đấu bạn bè
race-challengeBack = Gửi lại kết quả
race-about = Bạn ấy sẽ chơi cùng câu đố, và cố đi ít nước hơn, nhanh hơn bạn. Bạn ấy không thấy cách bạn giải.
race-aboutRush = Người nhận sẽ giải cùng các câu đố này và cố vượt điểm của bạn.
race-nameField = Tên bạn (nếu muốn)
race-linkCopied = Đã chép liên kết. Hãy dán vào tin nhắn gửi bạn bè.
race-codeCopied = Đã chép mã. Hãy dán vào tin nhắn gửi bạn bè.

race-shared = Tháp Hà Nội, { $puzzle }: mình giải xong với { piece-moves } trong { $time }. Bạn vượt được không?
race-sharedRush = Tháp Hà Nội, Thần tốc: mình giải được { piece-solved }. Bạn vượt được không?
race-answer =
    { $winner ->
        [player] Mình thắng cuộc đua rồi!
        [rival] Bạn thắng cuộc đua rồi!
       *[tie] Cuộc đua này chúng mình hòa!
    }
race-pasteCode = Trong trò chơi, nhấn Tùy chỉnh rồi dán mã này:

race-you = Bạn
race-friend = Bạn ấy
race-toBeat = Cần vượt: { piece-moves } trong { $time }
race-rushToBeat = Điểm cần vượt: { $solved }
race-rushRule = Hãy tìm đường ngắn nhất ở mỗi câu đố.
race-rule = Ai đi ít nước hơn sẽ thắng. Nếu bằng nhau, ai nhanh hơn sẽ thắng.
race-inPlace = { $name } đã về đúng chỗ.
race-ahead = Bạn đang nhanh hơn { $gap }.
race-behind = Bạn đang chậm hơn { $gap }.
race-level = Hai bên đang ngang nhau.
race-heardStanding = Đã về đúng chỗ. Bạn: { $own }. { $name }: { $theirs }.

race-youWin = Bạn thắng rồi!
race-rivalWins = Đua hay lắm! Lần này { $name } thắng.
race-friendWins = Đua hay lắm! Lần này bạn ấy thắng.
race-tie = Hòa rồi!
race-again = Đua lại
race-rushIsPractice = Cuộc đua không làm thay đổi kỷ lục của bạn.

help-twist = Mỗi ngày còn có một câu biến tấu: câu đố thứ hai, có một chỗ lắt léo. Câu này dễ vào thứ Hai và khó vào Chủ nhật. Biến tấu không tính chuỗi.
help-squares = Trong kết quả, mỗi đĩa có một ô, bắt đầu từ đĩa lớn nhất. Ô xanh lá là không mắc lỗi. Ô vàng là có dùng Hoàn tác hoặc gợi ý. Ô cam là có nước thừa.
help-races = Cuộc đua
help-racesSend = Hãy thắng mà không dùng Gợi ý hay Tự giải, rồi nhấn Thách đấu bạn bè. Gửi liên kết hoặc mã đi. Có thể dán mã ở mục Tùy chỉnh.
help-racesPlay = Người nhận sẽ giải cùng câu đố, và thấy ai đang dẫn trước mỗi khi một đĩa về đúng chỗ. Ai đi ít nước hơn sẽ thắng. Nếu bằng nhau, ai nhanh hơn sẽ thắng. Khi chơi tự do, bạn cũng đua như vậy với kỷ lục của chính mình.
