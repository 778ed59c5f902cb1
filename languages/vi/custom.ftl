custom-pegs = Số cọc
custom-rules = Cách đi
custom-side = Sửa
custom-start = Ban đầu
custom-goal = Đích
custom-dragHint = Kéo đĩa bất kỳ sang cọc bạn muốn.
custom-anyPegHint = Cả tháp, trên một cọc bất kỳ có dấu đích.
custom-minimum =
    { $moves ->
        [0] Đã giải sẵn
       *[other] Tối thiểu { piece-moves }
    }
custom-play = Chơi
custom-resume = Chơi tiếp, đã đi { piece-moves }
custom-disksDropped = Luật này cho phép tối đa { $most } đĩa, nên đã bỏ { $disks } đĩa lớn nhất.
custom-unfinished = Đang chơi dở
custom-resumeCode = Chơi tiếp { $code }
custom-copyCode = Sao chép mã
custom-copyLink = Sao chép liên kết
custom-codeField = Bạn có mã?

rules-classic = Cổ điển
rules-cyclic = Xoay vòng
rules-adjacent = Liền kề

rulesNote-classic = Sang cọc nào cũng được.
rulesNote-cyclic = Sang phải một cọc; từ cọc cuối vòng về cọc đầu.
rulesNote-adjacent = Chỉ sang cọc liền kề.

preset-startTower = Tháp
preset-scatter = Rải đĩa
preset-goalLastPeg = Cọc cuối
preset-goalAnyPeg = Cọc bất kỳ

codeFault-noStart = Mã cần có thế xếp ban đầu, như 11111.
codeFault-noGoal = Sau dấu gạch ngang là đích: một thế xếp, hoặc “any”.
codeFault-tooLong = Mã dài tối đa { $most } ký tự.
codeFault-unknownOption = Không có tùy chọn “{ $option }”. Chỉ có 4pegs, 5pegs, cyclic và adjacent.
codeFault-conflictingOption = “{ $option }” mâu thuẫn với một tùy chọn đứng trước.
codeFault-notAPeg = Ký tự thứ { $at }, “{ $character }”, không phải là cọc. Hãy dùng từ 1 đến { $pegs }, hoặc từ A đến { $lastLetter }.
codeFault-tooManyDisks = Mã có { $disks } đĩa; luật này cho phép tối đa { $most }.
codeFault-goalLength = Ban đầu có { $start } đĩa, mà đích lại có { $goal }.
codeFault-startsSolved = Câu đố này đã ở đích ngay từ đầu.
