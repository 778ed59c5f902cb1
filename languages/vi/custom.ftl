custom-pegs = Số cọc
custom-rules = Luật chơi
custom-side = Sửa
custom-start = Ban đầu
custom-goal = Đích
custom-dragHint = Kéo đĩa bất kỳ sang cọc bạn muốn.
custom-swapHint = Chạm hai lần vào một đĩa để đổi chỗ với đĩa cùng cặp.
custom-turnHint = Chạm hai lần vào một chồng đĩa để lật mặt các đĩa.
custom-anyPegHint = Cả tháp, trên một cọc bất kỳ có dấu đích.
custom-minimum =
    { $moves ->
        [0] Đã giải sẵn
       *[other] Tối thiểu { piece-moves }
    }
custom-noSolution = Không có lời giải
custom-noSolutionHint = Hãy lật một chồng đĩa, hoặc chuyển một đĩa.
custom-play = Chơi
custom-resume = Chơi tiếp, đã đi { piece-moves }
custom-disksDropped = Luật này cho phép tối đa { $most } đĩa, nên đã bỏ { $disks } đĩa lớn nhất.
custom-pairsDropped = Đĩa sinh đôi có tối đa { $most } cỡ, nên đã bỏ các đĩa lớn hơn.
custom-unfinished = Đang chơi dở
custom-resumeCode = Chơi tiếp { $code }
custom-copyCode = Sao chép mã
custom-copyLink = Sao chép liên kết
custom-codeField = Bạn có mã?

rules-classic = Cổ điển
rules-cyclic = Xoay vòng
rules-adjacent = Liền kề
rules-twins = Sinh đôi
rules-magnets = Nam châm

rulesNote-classic = Sang cọc nào cũng được.
rulesNote-cyclic = Sang phải một cọc; từ cọc cuối vòng về cọc đầu.
rulesNote-adjacent = Chỉ sang cọc liền kề.
rulesNote-twins = Mỗi cỡ có hai đĩa. Hai đĩa sinh đôi được chồng lên nhau.
rulesNote-magnets = Mỗi lần đi, đĩa lại lật mặt. Mặt cộng chỉ chạm được mặt trừ.

preset-startTower = Tháp
preset-scatter = Rải đĩa
preset-goalLastPeg = Cọc cuối
preset-goalAnyPeg = Cọc bất kỳ

codeFault-noStart = Mã cần có thế xếp ban đầu, như 11111.
codeFault-noGoal = Sau dấu gạch ngang là đích: một thế xếp, hoặc “any”.
codeFault-raceIncomplete = Mã cuộc đua này bị thiếu. Hãy nhờ bạn của bạn gửi lại toàn bộ mã.
codeFault-raceNewer = Cuộc đua này đến từ phiên bản mới hơn. Hãy cập nhật trò chơi để đua.
codeFault-tooLong = Mã dài tối đa { $most } ký tự.
codeFault-unknownOption = Không có tùy chọn “{ $option }”. Chỉ có 4pegs, 5pegs, cyclic, adjacent, twins và magnets.
codeFault-conflictingOption = “{ $option }” mâu thuẫn với một tùy chọn đứng trước.
codeFault-notAPeg = Ký tự thứ { $at }, “{ $character }”, không phải là cọc. Hãy dùng từ 1 đến { $pegs }, hoặc từ A đến { $lastLetter }.
codeFault-tooManyDisks = Mã có { $disks } đĩa; luật này cho phép tối đa { $most }.
codeFault-goalLength = Ban đầu có { $start } đĩa, mà đích lại có { $goal }.
codeFault-startsSolved = Câu đố này đã ở đích ngay từ đầu.
codeFault-noSolution = Câu đố này không có lời giải. Các nam châm bị kẹt trước khi tới đích.
codeFault-halfAPair = Đĩa sinh đôi cần hai chữ số cho mỗi cỡ: cọc của đĩa sáng, rồi cọc của đĩa tối.
codeFault-misplacedSwap = Ký tự thứ { $at }, “x”, chỉ được đứng sau một cặp sinh đôi ở cùng một cọc.
codeFault-noStackNamed = Sau chữ “f”, hãy ghi các cọc có chồng đĩa với mặt trừ ở trên.
codeFault-noStackThere = Cọc { $peg } được ghi sau chữ “f”, nhưng không có đĩa nào để lật.
codeFault-sidesInGoal = Đích của nam châm chỉ ghi vị trí. Hãy bỏ chữ “f” ở phần đích.
codeFault-anyPegRefused = Sinh đôi và nam châm không dùng được đích “any”. Hãy ghi một thế xếp, hoặc không ghi đích.
