custom-pegs = Số cọc
custom-rules = Luật chơi
custom-side = Sửa
custom-start = Sửa lúc đầu
custom-editGoal = Sửa đích
custom-about = Tự tạo câu đố của bạn
custom-goal = Đích
custom-dragHint = Kéo đĩa bất kỳ sang cọc bạn muốn.
custom-swapHint = Chạm hai lần vào một đĩa để đổi chỗ với đĩa cùng cặp.
custom-turnHint = Chạm hai lần vào một chồng đĩa để lật mặt các đĩa.
custom-anyPegHint = Hãy xếp cả tháp lên một cọc bất kỳ có dấu đích.
custom-minimum =
    { $moves ->
        [0] Xong sẵn rồi. Hãy chuyển một đĩa.
       *[other] Giải được trong { piece-moves }
    }
custom-noSolution = Không có lời giải
custom-noSolutionHint = Hãy lật một chồng đĩa, hoặc chuyển một đĩa.
custom-play = Chơi
custom-resume = Chơi tiếp sau { piece-moves }
custom-disksDropped = Luật này cho dùng nhiều nhất { $most } đĩa, nên { $disks } đĩa lớn nhất đã được bỏ đi.
custom-pairsDropped = Đĩa sinh đôi có tối đa { $most } cỡ, nên đã bỏ các đĩa lớn hơn.
custom-unfinished = Các ván chơi dở
custom-resumeCode = Chơi tiếp { $code }
custom-copyCode = Sao chép mã
custom-copyLink = Sao chép liên kết
custom-codeField = Bạn có mã?

rules-classic = Cổ điển
rules-cyclic = Một chiều
rules-adjacent = Hàng xóm
rules-twins = Sinh đôi
rules-magnets = Nam châm

rulesNote-classic = Đĩa sang cọc nào cũng được.
rulesNote-cyclic = Mỗi lần, đĩa đi một cọc về bên phải. Sau cọc cuối là về cọc đầu.
rulesNote-adjacent = Đĩa chỉ sang được cọc ngay bên cạnh.
rulesNote-twins = Mỗi cỡ có hai đĩa. Hai đĩa sinh đôi được chồng lên nhau.
rulesNote-magnets = Mỗi lần đi, đĩa lại lật mặt. Mặt cộng chỉ chạm được mặt trừ.

preset-startTower = Xếp chồng
preset-scatter = Xáo trộn
preset-goalLastPeg = Cọc cuối
preset-goalAnyPeg = Cọc bất kỳ

codeFault-noStart = Mã này không cho biết lúc đầu các đĩa ở đâu. Hãy thử một mã như 11111.
codeFault-noGoal = Mã còn thiếu đích. Sau dấu gạch ngang, hãy gõ một thế xếp hoặc “any”.
codeFault-raceIncomplete = Mã cuộc đua này bị thiếu. Hãy nhờ bạn của bạn gửi lại toàn bộ mã.
codeFault-raceNewer = Cuộc đua này đến từ phiên bản mới hơn. Hãy cập nhật trò chơi để đua.
codeFault-tooLong = Mã có nhiều nhất { $most } ký tự.
codeFault-unknownOption = Không có tùy chọn “{ $option }”. Hãy dùng 4pegs, 5pegs, cyclic, adjacent, twins hoặc magnets.
codeFault-conflictingOption = “{ $option }” không dùng chung được với một tùy chọn đứng trước. Hãy bỏ một trong hai.
codeFault-notAPeg = Ký tự thứ { $at }, “{ $character }”, không phải là cọc. Hãy dùng từ 1 đến { $pegs }, hoặc từ A đến { $lastLetter }.
codeFault-tooManyDisks = Mã này có { $disks } đĩa. Luật này cho dùng nhiều nhất { $most } đĩa.
codeFault-goalLength = Lúc đầu có { $start } đĩa, mà đích lại có { $goal }. Hãy cho hai bên cùng số đĩa.
codeFault-startsSolved = Câu đố này đã xong sẵn rồi. Hãy đổi thế xếp lúc đầu hoặc đổi đích.
codeFault-noSolution = Câu đố này không có lời giải. Các nam châm bị kẹt trước khi tới đích.
codeFault-halfAPair = Đĩa sinh đôi cần hai chữ số cho mỗi cỡ. Hãy ghi cọc của đĩa sáng, rồi đến cọc của đĩa tối.
codeFault-misplacedSwap = Hãy bỏ chữ “x” ở ký tự thứ { $at }. Chữ “x” chỉ đứng sau hai đĩa sinh đôi ở cùng một cọc.
codeFault-noStackNamed = Sau chữ “f” còn thiếu cọc. Hãy ghi các cọc có đĩa với mặt trừ ở trên.
codeFault-noStackThere = Cọc { $peg } không có đĩa nào để lật. Hãy bỏ nó khỏi danh sách sau chữ “f”.
codeFault-sidesInGoal = Hãy bỏ chữ “f” ở phần đích. Lúc xong, nam châm quay mặt nào lên cũng được.
codeFault-anyPegRefused = Sinh đôi và nam châm không dùng được đích “any”. Hãy gõ một thế xếp, hoặc không ghi đích.
