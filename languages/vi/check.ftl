check-title = Kiểm tra lời giải
check-field = Đầu ra của chương trình, hoặc mỗi dòng một nước
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = Danh sách quá dài để hiện ở đây.
check-open = Mở tệp
check-drop = Thả một tệp, hoặc tệp của cả lớp
check-noFiles = Thư mục đó không có tệp nào.
check-asThat = Kiểm tra theo câu đố đó
check-notLoaded = Không tải được bộ kiểm tra.
check-goalPeg =
    { $side ->
        [left] Trái
        [middle] Giữa
        [right] Phải
       *[numbered] { $peg }
    }
check-goalAny = Bất kỳ
check-goalOwn = Theo đề
check-run = Kiểm tra

grade-perfect = Giải tối ưu
grade-solved = Đã giải
grade-unconfirmed = Chưa xác nhận
grade-otherPuzzle = Câu đố khác
grade-unfinished = Chưa giải xong
grade-wrong = Sai

question-pegs = Đây chỉ là lời giải nếu các cọc, từ trái sang, là { $names }.
question-order = Đây chỉ là lời giải nếu mỗi dòng ghi cọc đến trước.
question-largestFirst = Đây chỉ là lời giải nếu đĩa lớn nhất mang số nhỏ nhất.
question-number = Đây chỉ là lời giải nếu con số ở dòng { $line } không phải là số của đĩa.
question-remark = Đây chỉ là lời giải nếu dòng { $line } không phải là nước đi. Nếu vậy, hãy xóa dòng đó.
question-move = Đây chỉ là lời giải nếu dòng { $line } là nước đi. Nếu vậy, hãy viết giống các nước khác.

answers-title = Cách đọc các nước đi
answers-needed = Cần bạn trả lời
answers-pegs = Tên các cọc, từ trái sang phải
answers-order = Mỗi dòng ghi cọc nào trước?
answers-disks = Đĩa nào mang số nhỏ nhất?
answers-open = Chưa đặt
answers-source = Cọc đi
answers-target = Cọc đến
answers-smallest = Nhỏ nhất
answers-biggest = Lớn nhất
answers-ignored = Không kiểm tra

verdict-wrong = Sai ở dòng { $line }
verdict-boardBefore = Bàn chơi trước dòng { $line }
verdict-otherTower =
    { $kind ->
        [perfect] Đây là lời giải hoàn hảo cho { piece-disks }, kết thúc ở { piece-peg }.
       *[longer] Đây là lời giải cho { piece-disks }, kết thúc ở { piece-peg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] Đây là lời giải hoàn hảo của câu đố { $code }.
       *[longer] Đây là lời giải của câu đố { $code }.
    }
verdict-solvedDetail = { piece-moves }; tối thiểu là { $minimum }.
verdict-unsolvedDetail = { $moves } nước hợp lệ, còn thiếu { $left } nước.
verdict-puzzle = Câu đố { $code }.
verdict-ownPuzzle = Tiêu đề ghi câu đố { $code }, nên danh sách được kiểm tra theo câu đố đó.
verdict-names = Các cọc, từ trái sang, được hiểu là { $names }.
verdict-sourceFirst = Cọc đầu tiên trên mỗi dòng được hiểu là cọc đi.
verdict-targetFirst = Cọc đầu tiên trên mỗi dòng được hiểu là cọc đến.
verdict-skipped = Không đọc được nước nào ở dòng { $lines }.
verdict-skippedMany = Không đọc được nước nào ở các dòng { $lines } và { $more } dòng khác.

listForm-movesAndPositions = Các thế xếp ghi kèm nước đi không được kiểm tra.
listForm-positions = Các nước đi được suy ra từ chỗ khác nhau giữa các thế xếp.
listForm-table = Các cột được đọc theo tiêu đề.

diskNumbers-smallestIsOne = Đĩa nhỏ nhất được hiểu là đĩa 1.
diskNumbers-smallestIsZero = Đĩa nhỏ nhất được hiểu là đĩa 0.
diskNumbers-largestIsOne = Đĩa lớn nhất được hiểu là đĩa 1.
diskNumbers-largestIsZero = Đĩa lớn nhất được hiểu là đĩa 0.
diskNumbers-notRead = Số còn lại trên mỗi dòng không được coi là số của đĩa.

mistake-illegal = Nước { $number }: { $rule }
mistake-wrongDisk = Nước { $number }: Ghi là đĩa { $named }, nhưng trên cùng là đĩa { $top }.
mistake-notAPeg = Nước { $number }: “{ $name }” không phải là cọc.
mistake-alreadySolved = Nước { $number }: Câu đố đã được giải xong từ trước.

listFault-tooLarge = Vượt quá giới hạn { $mostMib } MiB.
listFault-tooManyMoves = Vượt quá giới hạn { $most } nước.
listFault-empty = Không thấy nước đi nào. Hãy viết mỗi dòng một nước, như 1-3 hoặc A->C.
listFault-noMoves = “{ $text }” không phải là nước đi, các dòng khác cũng vậy. Hãy viết mỗi dòng một nước, như 1-3 hoặc A->C.
listFault-unreadable = Dòng { $line } không phải là nước đi: “{ $text }”.
listFault-tooWordy = Nội dung có nhiều từ và ký hiệu hơn cả một danh sách { $most } nước.
listFault-tooManyFiles = Vượt quá giới hạn { $most } tệp.
listFault-notOpened = Không mở được. Hệ thống báo “{ $cause }”.
listFault-notText = Đây không phải văn bản thuần. Hãy lưu ở dạng UTF-8.
listFault-unclearPegs = Dòng { $line }, “{ $text }”, không ghi rõ hai cọc. Hãy in cả cọc đi và cọc đến của mỗi nước.
listFault-pegNames = Hãy đặt cho các cọc { $pegs } tên khác nhau, cách nhau bằng dấu phẩy.
listFault-tooManyPegNames = Vượt quá giới hạn { $most } bộ tên.
listFault-moveOrRemark = Dòng { $line }, “{ $text }”, có thể là nước đi hoặc ghi chú, và kết luận tùy thuộc vào điều đó. Hãy xóa đi, hoặc viết giống các nước khác.
listFault-unclearNames = Các tên ở những dòng như dòng { $line }, “{ $text }”, không ứng với { $pegs } cọc. Hãy dùng chữ cái hoặc số cho cọc.
listFault-notOneMove = Từ thế xếp trước, không thể đi một nước mà ra thế xếp ở dòng { $line }, “{ $text }”.
listFault-manyRounds = Ván thứ hai bắt đầu ở dòng { $line }. Hãy chỉ giữ các dòng của một ván.
listFault-tooManyDisks = Tháp này có hơn { $most } đĩa, quá mức có thể kiểm tra.

class-checking = Đang kiểm tra các tệp…
class-summary = Giải xong { $solved }/{ $files } bài
class-unconfirmed = Chưa xác nhận: { $unconfirmed }
class-notSaved = Bảng này chưa được lưu. Hãy xuất bảng trước khi đóng hoặc tải lại trò chơi.
class-name = Tên
class-verdict = Kết luận
class-moves = Số nước
class-fault = Lỗi đầu tiên
class-noVerdict = Chưa kết luận
class-atLine = Dòng { $line }. { $fault }
class-export = Xuất CSV
class-oneList = Kiểm tra một bài
class-show = Quay lại { $files } tệp
