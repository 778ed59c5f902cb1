piece-moveRange =
    { $length ->
        [1] { $first }번째 이동
       *[other] { $first }~{ $last }번째 이동
    }

review-title = 다시 보기
review-unsolved = { piece-moves } 이동 · 못 풀었어요
review-minimal = { piece-moves } 이동 · 가장 적은 횟수
review-wasteful = { piece-moves } 이동 · { $over }회 더 옮김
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
review-movesLeft = 목표까지 남은 이동
review-thinking = 생각한 시간
review-chart = 옮길 때마다 몇 회가 남았는지 보여 주는 그래프예요. { piece-moves } 옮기는 동안 { $first }회에서 { $last }회가 됐어요. 실수는 { $detours }회예요.
review-mapPicture =
    { $detours ->
        [0] 모든 배치를 그린 지도예요. 가장 짧은 길로 갔어요.
       *[other] 모든 배치를 그린 지도예요. 실수를 { $detours }회 했어요. 이 화면에서 하나씩 볼 수 있어요.
    }
review-zoomIn = 확대
review-zoomOut = 축소
review-detours = 실수
review-detour = { $first }번째 이동에서
review-cost = +{ piece-moves }
review-more = 더 보기 ({ $hidden })
review-tryIt = 여기서 해 보기
review-showMe = 풀이 보기
review-perfect = 필요 없는 이동이 없어요!
review-perfectBody = 누구도 이보다 적게 옮길 수는 없어요.
review-soFar = 지금까지 실수가 하나도 없어요.
review-slowest = 가장 오래 걸린 이동
review-stretch = { piece-moveRange } · { $time }

leg-shortest = 가장 짧은 길
leg-detour = 실수
leg-back = 다시 찾은 길

practice-title = 연습
practice-detail = 이 게임은 기록에 안 들어가요
practice-ask = 여기서 실수했어요. 더 좋은 이동을 찾아볼까요?
practice-found = 가장 좋은 이동이에요! 계속하거나 돌아가세요.
practice-missed = 되돌리기를 누르고 다시 해 보세요.
practice-again = 다시 도전

mistake-start = { piece-disks }일 때는 가장 작은 원판을 먼저 { piece-toSide } 옮기세요.
mistake-againstRound = 가장 작은 원판이 반대로 갔어요. { piece-side }에서 { piece-toOtherSide } 옮기세요.
mistake-wrongBlock =
    { $disks ->
        [1] 1번 원판이 { piece-side }에 있으면 길을 막아요. 2번이 갈 수 있게 { piece-toOtherSide } 옮기세요.
       *[other] 그러면 1~{ $disks }번이 { piece-side }에 모여요. { $larger }번 원판을 옮기려면 { piece-otherSide }에 모아야 해요.
    }
mistake-longWayRound = 돌아가는 길로 가세요. { $disk }번 원판을 먼저 { piece-side }에 놓으세요. 그러면 { piece-moves } 덜 옮겨요.
mistake-instead = 1번 원판을 { piece-toSide } 옮기세요.
mistake-sameDiskTwice = { $disk }번 원판을 연달아 두 번 옮겼어요.
mistake-otherWasDue = 1번 원판은 이미 비켜 있었어요.
mistake-smallestWasDue = 1번 원판을 먼저 옮겨야 해요.
mistake-longerWay = 더 짧은 길이 있어요.

legend-title = 전설
legend-about = 승려들이 옮기는 황금 원판 64개
legend-open = 원판 64개 보기
legend-field = 이동 번호
legend-scrubber = 옮긴 횟수예요. 한 칸마다 두 배가 돼요.
legend-start = 시작
legend-priests = 오늘의 승려들
legend-end = 끝
legend-pace = 지금까지 걸린 시간 (1초에 1회)
legend-noTime = 0초
legend-ended = 탑이 완성됐어요. 이제 세상이 끝나요.
legend-priestsAreHere = 승려들이 1883년에 시작했다면 오늘 겨우 여기까지 왔을 거예요.
legend-moved =
    { $disks ->
        [0] 아직 움직인 원판이 없어요.
       *[other] 원판 64개 중 { $disks }개가 움직였어요.
    }
legend-move = { $disk }번 원판이 { piece-side }에서 { piece-toOtherSide } 가요.
legend-stack = { piece-side }에 { piece-disks }

span-years = { $count }년
span-days = { $count }일
span-hours = { $count }시간
span-minutes = { $count }분
span-seconds = { $count }초

numberFault-empty = 이동 번호를 입력하세요.
numberFault-tooLarge = 마지막 이동은 { $most }번째예요.
numberFault-notADigit = “{ $character }” 없이 숫자만 입력하세요.
