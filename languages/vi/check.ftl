check-title = Kiểm tra lời giải
check-field = Dán hoặc gõ các nước đi
check-codeField = Hoặc mã câu đố
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = Danh sách quá dài để hiện ở đây.
check-open = Mở tệp
check-drop = Thả vào đây một tệp, hoặc các tệp của cả lớp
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
check-goalOwn = Như trong mã
check-run = Kiểm tra

grade-perfect = Đã giải với ít nước nhất
grade-solved = Đã giải
grade-unconfirmed = Cần bạn trả lời
grade-otherPuzzle = Giải một câu đố khác
grade-unfinished = Chưa giải xong
grade-wrong = Sai

question-pegs = Đây chỉ là lời giải nếu các cọc, từ trái sang, là { $names }.
question-order = Lời giải chỉ đúng nếu mỗi dòng mở đầu bằng cọc mà đĩa đi đến.
question-largestFirst = Đây chỉ là lời giải nếu đĩa lớn nhất mang số nhỏ nhất.
question-number = Đây chỉ là lời giải nếu con số ở dòng { $line } không phải là số của đĩa.
question-remark = Đây chỉ là lời giải nếu dòng { $line } không phải là nước đi. Nếu vậy, hãy xóa dòng đó.
question-move = Đây chỉ là lời giải nếu dòng { $line } là nước đi. Nếu vậy, hãy viết giống các nước khác.

answers-title = Cách đọc các nước đi
answers-needed = Cần bạn trả lời
answers-pegs = Tên các cọc, từ trái sang phải
answers-order = Trong một nước như “A C”, đĩa đi từ A hay đi đến A?
answers-disks = Đĩa nào mang số nhỏ nhất?
answers-open = Chưa đặt
answers-source = Đi từ
answers-target = Đi đến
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
verdict-solvedDetail = Lời giải có { piece-moves }. Số nước ít nhất là { $minimum }.
verdict-unsolvedDetail = Lời giải có { $moves } nước đúng luật. Cần thêm { $left } nước mới xong.
verdict-puzzle = Câu đố { $code }.
verdict-ownPuzzle = Tiêu đề ghi câu đố { $code }, nên danh sách được kiểm tra theo câu đố đó.
verdict-names = Các cọc, từ trái sang, được hiểu là { $names }.
verdict-sourceFirst = Mỗi dòng được hiểu là “cọc đi, cọc đến”.
verdict-targetFirst = Mỗi dòng được hiểu là “cọc đến, cọc đi”.
verdict-skipped = Không đọc được nước nào ở dòng { $lines }.
verdict-skippedMany = Không đọc được nước nào ở các dòng { $lines } và { $more } dòng khác.

listForm-movesAndPositions = Các thế xếp ghi kèm nước đi không được kiểm tra.
listForm-positions = Các nước đi được suy ra từ chỗ khác nhau giữa các thế xếp.
listForm-table = Các cột được đọc theo tiêu đề.

diskNumbers-smallestIsOne = Đĩa 1 được hiểu là đĩa nhỏ nhất.
diskNumbers-smallestIsZero = Đĩa 0 được hiểu là đĩa nhỏ nhất.
diskNumbers-largestIsOne = Đĩa 1 được hiểu là đĩa lớn nhất.
diskNumbers-largestIsZero = Đĩa 0 được hiểu là đĩa lớn nhất.
diskNumbers-notRead = Số còn lại trên mỗi dòng không được coi là số của đĩa.

mistake-illegal = Nước { $number }: { $rule }
mistake-wrongDisk = Nước { $number }: Ghi là đĩa { $named }, nhưng trên cùng là đĩa { $top }.
mistake-notAPeg = Nước { $number }: “{ $name }” không phải là cọc.
mistake-alreadySolved = Nước { $number }: Câu đố đã được giải xong từ trước.

listFault-tooLarge = Nội dung này lớn quá. Giới hạn là { $mostMib } MiB.
listFault-tooManyMoves = Có nhiều nước đi quá. Giới hạn là { $most }.
listFault-empty = Không thấy nước đi nào. Hãy viết mỗi dòng một nước, như 1-3 hoặc A->C.
listFault-noMoves = Không dòng nào là nước đi. Ví dụ, “{ $text }” không phải là nước đi. Hãy viết mỗi dòng một nước, như 1-3 hoặc A->C.
listFault-unreadable = Dòng { $line } không phải là nước đi: “{ $text }”.
listFault-tooWordy = Văn bản này quá dài so với một danh sách { $most } nước.
listFault-tooManyFiles = Có nhiều tệp quá. Giới hạn là { $most }.
listFault-notOpened = Không mở được. Hệ thống báo “{ $cause }”.
listFault-notText = Đây không phải văn bản thuần. Hãy lưu ở dạng UTF-8.
listFault-unclearPegs = Dòng { $line }, “{ $text }”, không ghi rõ hai cọc. Hãy in ra mỗi nước đi từ đâu và đến đâu.
listFault-pegNames = Hãy đặt cho các cọc { $pegs } tên khác nhau, cách nhau bằng dấu phẩy.
listFault-tooManyPegNames = Có nhiều bộ tên quá. Giới hạn là { $most }.
listFault-moveOrRemark = Dòng { $line }, “{ $text }”, có thể là nước đi hoặc ghi chú. Hãy xóa nó, hoặc viết giống các nước khác.
listFault-unclearNames = Bộ kiểm tra không tìm được { $pegs } cọc ở những dòng như dòng { $line }, “{ $text }”. Hãy gọi các cọc bằng chữ cái hoặc số.
listFault-notOneMove = Từ thế xếp trước, không thể đi một nước mà ra thế xếp ở dòng { $line }, “{ $text }”.
listFault-manyRounds = Ván thứ hai bắt đầu ở dòng { $line }. Hãy chỉ giữ các dòng của một ván.
listFault-tooManyDisks = Tháp này cao quá. Bộ kiểm tra nhận nhiều nhất { $most } đĩa.

class-checking = Đang kiểm tra các tệp…
class-summary = Giải xong { $solved }/{ $files } bài
class-unconfirmed = Số tệp cần bạn trả lời: { $unconfirmed }
class-notSaved = Bảng này chưa được lưu. Hãy xuất bảng trước khi đóng hoặc tải lại trò chơi.
class-name = Tên
class-verdict = Kết quả
class-moves = Số nước
class-fault = Lỗi đầu tiên
class-noVerdict = Không kiểm tra được
class-atLine = Dòng { $line }. { $fault }
class-export = Xuất CSV
class-oneList = Kiểm tra một lời giải
class-show = Quay lại { $files } tệp
