check-title = 풀이 검사
check-field = 이동 목록을 붙여 넣거나 입력하세요
check-codeField = 또는 퍼즐 코드
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = 목록이 너무 길어서 여기에 표시할 수 없어요.
check-open = 파일 열기
check-drop = 파일 하나나 반 전체의 파일을 끌어다 놓으세요
check-noFiles = 그 폴더에는 파일이 없어요.
check-asThat = 그 퍼즐로 검사하기
check-notLoaded = 검사기를 불러오지 못했어요.
check-goalPeg =
    { $side ->
        [left] 왼쪽
        [middle] 가운데
        [right] 오른쪽
       *[numbered] { $peg }
    }
check-goalAny = 아무 곳
check-goalOwn = 코드대로
check-run = 검사

grade-perfect = 가장 적은 횟수로 해결
grade-solved = 해결
grade-unconfirmed = 답이 필요해요
grade-otherPuzzle = 다른 퍼즐의 풀이
grade-unfinished = 미해결
grade-wrong = 오답

question-pegs = 기둥이 왼쪽부터 { $names } 순서일 때만 정답이에요.
question-order = 줄마다 원판이 도착할 기둥을 먼저 적었을 때만 정답이에요.
question-largestFirst = 가장 큰 원판의 번호가 가장 작을 때만 정답이에요.
question-number = { $line }번째 줄의 숫자가 원판 번호가 아닐 때만 정답이에요.
question-remark = { $line }번째 줄이 이동이 아닐 때만 정답이에요. 이동이 아니면 그 줄을 지워 주세요.
question-move = { $line }번째 줄이 이동일 때만 정답이에요. 이동이면 다른 이동과 같은 형식으로 적어 주세요.

answers-title = 이동을 읽는 방법
answers-needed = 답이 필요해요
answers-pegs = 기둥 이름(왼쪽부터)
answers-order = “A C” 같은 이동에서 원판은 A에서 출발하나요, A에 도착하나요?
answers-disks = 어느 원판의 번호가 가장 작나요?
answers-open = 정하지 않음
answers-source = 출발
answers-target = 도착
answers-smallest = 가장 작은 것
answers-biggest = 가장 큰 것
answers-ignored = 검사 안 함

verdict-wrong = { $line }번째 줄이 틀렸어요
verdict-boardBefore = { $line }번째 줄 직전의 보드
verdict-otherTower =
    { $kind ->
        [perfect] { piece-disks }를 { piece-peg }으로 옮기는 퍼펙트 풀이예요.
       *[longer] { piece-disks }를 { piece-peg }으로 옮기는 풀이예요.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] { $code } 퍼즐의 퍼펙트 풀이예요.
       *[longer] { $code } 퍼즐의 풀이예요.
    }
verdict-solvedDetail = { piece-moves } 만에 풀어요. 가장 적은 횟수는 { $minimum }회예요.
verdict-unsolvedDetail = 규칙에 맞게 { $moves }회 옮겼어요. 끝내려면 { $left }회 더 옮겨야 해요.
verdict-puzzle = 퍼즐: { $code }.
verdict-ownPuzzle = 목록 첫머리에 { $code } 퍼즐이라고 적혀 있어서 그 퍼즐로 검사했어요.
verdict-names = 기둥은 왼쪽부터 { $names } 순서로 읽었어요.
verdict-sourceFirst = 각 줄을 “출발, 도착” 순서로 읽었어요.
verdict-targetFirst = 각 줄을 “도착, 출발” 순서로 읽었어요.
verdict-skipped = { $lines }번째 줄에서는 이동을 읽지 못했어요.
verdict-skippedMany = { $lines }번째 줄과 그 밖의 { $more }줄에서는 이동을 읽지 못했어요.

listForm-movesAndPositions = 이동과 함께 적힌 배치는 검사하지 않았어요.
listForm-positions = 배치 사이의 차이를 보고 이동을 읽었어요.
listForm-table = 각 열은 머리글을 보고 읽었어요.

diskNumbers-smallestIsOne = 1번을 가장 작은 원판으로 읽었어요.
diskNumbers-smallestIsZero = 0번을 가장 작은 원판으로 읽었어요.
diskNumbers-largestIsOne = 1번을 가장 큰 원판으로 읽었어요.
diskNumbers-largestIsZero = 0번을 가장 큰 원판으로 읽었어요.
diskNumbers-notRead = 각 줄의 나머지 숫자는 원판 번호로 읽지 않았어요.

mistake-illegal = { $number }번째 이동: { $rule }
mistake-wrongDisk = { $number }번째 이동: { $named }번 원판이라고 적혀 있지만, 맨 위는 { $top }번 원판이에요.
mistake-notAPeg = { $number }번째 이동: “{ $name }” 기둥은 없어요.
mistake-alreadySolved = { $number }번째 이동: 퍼즐이 이미 풀려 있었어요.

listFault-tooLarge = 너무 커요. { $mostMib } MiB까지만 검사할 수 있어요.
listFault-tooManyMoves = 이동이 너무 많아요. { $most }회까지만 검사할 수 있어요.
listFault-empty = 이동을 찾지 못했어요. 1-3이나 A->C처럼 한 줄에 하나씩 적어 주세요.
listFault-noMoves = 이동을 적은 줄이 없어요. 예를 들어 “{ $text }” 부분은 이동이 아니에요. 1-3이나 A->C처럼 한 줄에 이동을 하나씩 적어 주세요.
listFault-unreadable = { $line }번째 줄은 이동이 아니에요: “{ $text }”.
listFault-tooWordy = 이동 { $most }회를 적은 목록이라기에는 글이 너무 길어요.
listFault-tooManyFiles = 파일이 너무 많아요. { $most }개까지만 검사할 수 있어요.
listFault-notOpened = 열지 못했어요. 시스템 메시지: “{ $cause }”.
listFault-notText = 일반 텍스트가 아니에요. UTF-8로 저장해 주세요.
listFault-unclearPegs = { $line }번째 줄(“{ $text }”)에서는 두 기둥이 분명하지 않아요. 이동마다 어디에서 어디로 가는지 출력해 주세요.
listFault-pegNames = 서로 다른 기둥 이름 { $pegs }개를 쉼표로 구분해 적어 주세요.
listFault-tooManyPegNames = 이름 목록이 너무 많아요. { $most }개까지만 쓸 수 있어요.
listFault-moveOrRemark = { $line }번째 줄(“{ $text }”)이 이동인지 설명인지 알 수 없어요. 그 줄을 지우거나 다른 이동처럼 적어 주세요.
listFault-unclearNames = { $line }번째 줄(“{ $text }”) 같은 줄에서 기둥 { $pegs }개를 찾지 못했어요. 기둥을 알파벳이나 숫자로 적어 주세요.
listFault-notOneMove = { $line }번째 줄(“{ $text }”)의 배치는 앞 배치에서 한 번 이동해서는 나올 수 없어요.
listFault-manyRounds = { $line }번째 줄에서 두 번째 게임이 시작돼요. 한 게임의 줄만 남겨 주세요.
listFault-tooManyDisks = 탑이 너무 높아요. 원판은 { $most }개까지만 검사할 수 있어요.

class-checking = 파일 검사 중…
class-summary = { $files }개 중 { $solved }개 해결
class-unconfirmed = 답이 필요한 파일: { $unconfirmed }개
class-notSaved = 이 표는 저장되지 않았어요. 게임을 닫거나 새로고침하기 전에 내보내 주세요.
class-name = 이름
class-verdict = 결과
class-moves = 이동
class-fault = 첫 실수
class-noVerdict = 검사하지 못함
class-atLine = { $line }번째 줄. { $fault }
class-export = CSV로 내보내기
class-oneList = 풀이 하나 검사하기
class-show = 파일 { $files }개로 돌아가기
