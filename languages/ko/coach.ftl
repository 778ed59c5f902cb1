piece-moveRange =
    { $length ->
        [1] { $first }번째 이동
       *[other] { $first }~{ $last }번째 이동
    }

review-title = 복기
review-unsolved = { piece-moves } 이동 · 미해결
review-minimal = { piece-moves } 이동 · 최소 횟수
review-wasteful = { piece-moves } 이동 · { $over }회 초과
review-copyMoves = 이동 목록 복사
review-show = 보기
review-board = 보드
review-map = 지도
review-scrubber = 이동한 횟수
review-play = 재생
review-pause = 일시정지
review-previous = 이전 이동
review-next = 다음 이동
review-start = 시작
review-move = { $number }. { $disk }번 원판을 { piece-toPlace }
review-toGo = { $moves }회 남음
review-took = { $time } 걸림
review-movesLeft = 남은 이동
review-thinking = 생각한 시간
review-chart = 이동에 따른 남은 횟수: { piece-moves } 이동하는 동안 { $first }회에서 { $last }회가 되었고, 우회는 { $detours }번이에요.
review-mapPicture =
    { $detours ->
        [0] 모든 배치를 그린 지도예요. 가장 짧은 길에서 벗어나지 않았어요.
       *[other] 모든 배치를 그린 지도예요. { $detours }번 우회했고, 목록은 이 화면에 있어요.
    }
review-zoomIn = 확대
review-zoomOut = 축소
review-detours = 우회
review-detour = { $first }번째 이동
review-cost = +{ piece-moves }
review-more = 더 보기 ({ $hidden })
review-tryIt = 여기서 해 보기
review-showMe = 풀이 보기
review-perfect = 낭비 없이 풀었어요
review-perfectBody = 누구도 이보다 적게 옮길 수는 없어요.
review-soFar = 지금까지는 모두 최선의 이동이에요.
review-slowest = 오래 걸린 구간
review-stretch = { piece-moveRange } · { $time }

leg-shortest = 가장 짧은 길
leg-detour = 우회
leg-back = 돌아오는 길

practice-title = 연습
practice-detail = 기록되지 않아요
practice-ask = 여기서 어긋났어요. 직접 옮겨 보세요.
practice-found = 최선의 이동이에요. 계속해도 되고, 돌아가도 돼요.
practice-missed = 되돌려 보세요.
practice-again = 재도전

mistake-evenStart = 원판이 { $disks }개로 짝수니까, 1번 원판은 먼저 { piece-toSide } 가야 해요.
mistake-oddStart = 원판이 { $disks }개로 홀수니까, 1번 원판은 먼저 { piece-toSide } 가야 해요.
mistake-againstRound = 1번 원판이 거꾸로 돌았어요. { piece-side }에서는 { piece-otherSide } 기둥으로 가야 해요.
mistake-wrongBlock =
    { $disks ->
        [1] 그러면 1번 원판이 { piece-side }에 놓이는데, 2번 원판을 옮기려면 { piece-otherSide }에 있어야 해요.
       *[other] 그러면 1~{ $disks }번 원판이 { piece-side }에 모이는데, { $larger }번 원판을 옮기려면 { piece-otherSide }에 모여야 해요.
    }
mistake-longWayRound = 돌아가는 길로 가 보세요. { $disk }번 원판이 먼저 { piece-side }에 들러야 해요. 그러면 { piece-moves }를 아껴요.
mistake-instead = 1번 원판은 { piece-toSide } 가요.
mistake-sameDiskTwice = { $disk }번 원판을 연달아 두 번 옮겼어요.
mistake-otherWasDue = 1번 원판은 이미 비켜 있었어요.
mistake-smallestWasDue = 1번 원판을 먼저 옮겨야 해요.
mistake-longerWay = 그러면 더 많이 옮겨야 해요.

legend-title = 전설
legend-about = 황금 원판 64개
legend-open = 원판 64개 보기
legend-field = 이동 번호
legend-scrubber = 이동한 횟수, 한 칸마다 두 배
legend-start = 시작
legend-priests = 오늘의 승려들
legend-end = 끝
legend-pace = 1초에 한 번씩 옮기면
legend-noTime = 0초
legend-ended = 탑이 오른쪽에 서고, 세상은 끝나요.
legend-priestsAreHere = 1883년에 시작한 승려들은 지금 여기까지 왔어요.
legend-moved =
    { $disks ->
        [0] 아직 움직인 원판이 없어요.
       *[other] 원판 64개 중 { $disks }개가 움직였어요.
    }
legend-move = { $disk }번 원판, { piece-side }에서 { piece-toOtherSide }.
legend-stack = { piece-side } 기둥에 { piece-disks }

span-years = { $count }년
span-days = { $count }일
span-hours = { $count }시간
span-minutes = { $count }분
span-seconds = { $count }초

numberFault-empty = 이동 번호를 입력하세요.
numberFault-tooLarge = 마지막 이동은 { $most }번째예요.
numberFault-notADigit = “{ $character }” 문자는 정수에 쓸 수 없어요.
