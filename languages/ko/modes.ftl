piece-points = { $points }점
piece-stars = 별 { $stars }개
piece-hints =
    { $hints ->
        [0] 힌트 없음
       *[other] 힌트 { $hints }회
    }
piece-withHints =
    { $hints ->
        [0] 힌트 없이 풀었어요.
       *[other] 힌트를 { $hints }회 썼어요.
    }

common-back = 뒤로
common-home = 홈
common-close = 닫기
common-cancel = 취소
common-copied = 복사됨
common-copyFailed = 복사 실패
common-working = 처리 중…
common-newer = 최근
common-older = 이전
common-page = { $page }/{ $pages }
common-stars = 별 3개 중 { $stars }개
common-disks = 원판
common-moreDisks = 원판 하나 늘리기
common-fewerDisks = 원판 하나 줄이기

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }, { $second }

time-seconds = { $seconds }초
time-minutes = { $minutes }분
time-hours = { $hours }시간 { $minutes }분

home-title = 하노이의 탑
home-nextStep = 다음: { $step }
home-journeyDone = 모두 완료
home-menu = 메뉴
players-change = { $name } 님이 플레이 중이에요. 플레이어 바꾸기
players-playing = { $name } 님이 플레이 중이에요.
players-unnamed = 플레이어 { $number }
custom-title = 맞춤 퍼즐
help-title = 게임 방법
settings-title = 설정
home-offer = 처음인가요? 1분이면 배워요
home-declineOffer = 레슨은 건너뛸게요
home-play = 플레이
home-resume = 이어 하기
home-action = { $action }: { $mode }

piece-minutes = { $minutes }분
rush-title = 러시
rush-length = { piece-minutes }
rush-yourBest = 최고 { $best }개
rush-unfinished = 도전 진행 중

journey-title = 여정
journey-chapter =
    { $chapter ->
       *[method] 푸는 방법
        [road] 8층으로 가는 길
        [scattered] 흩어진 원판
        [patterns] 패턴
        [longWay] 돌아가는 길
        [neighbours] 이웃
        [oneWay] 일방통행
        [fourthPeg] 네 번째 기둥
        [twins] 쌍둥이
        [magnets] 자석
        [recursion] 재귀
    }
journey-help =
    { $help ->
        [guided] 따라 하기
        [watched] 코치와 함께
       *[alone] 혼자 하기
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] 길을 비켜라
        [2] 건너갈 자리
        [4] 닿을 듯 말 듯
        [6] 한발 앞서
    }
name-patterns =
    { $number ->
       *[1] 뿔뿔이
        [2] 다녀올게요
        [3] 이사 가는 날
        [4] 거울
    }
name-longWay =
    { $number ->
       *[1] 옆으로 살짝
        [2] 먼저 가세요
        [3] 앞으로 쭉
        [4] 한 걸음 뒤로
        [5] 아슬아슬
        [6] 거인의 등
        [7] 종이 한 장 차이
        [8] 달콤한 유혹
        [9] 차분한 손
        [10] 경치 좋은 길
    }
name-twins =
    { $number ->
       *[1] 붕어빵
        [2] 자리 바꾸기
        [3] 의자 놀이
        [4] 바른 예절
        [5] 그대로 그대로
        [6] 얼룩말
        [7] 낮과 밤
        [8] 중간에서 만나
        [9] 나들이
        [10] 늦기 전에
        [11] 계단
        [12] 데리러 갈게
    }
name-fourthPeg =
    { $number ->
       *[1] 하나씩 하나씩
        [2] 주차장
        [3] 둘씩 둘씩
        [4] 반반
        [5] 자리 좀 내줘
        [6] 위에서 셋
        [7] 지퍼
        [8] 주차 완료
        [9] 비빔밥
        [10] 하이파이브
    }
name-magnets =
    { $number ->
       *[1] 극과 극
        [2] 부정 출발
        [3] 징검다리
        [4] 준비 완료
        [5] 지금이야
        [6] 작은 한 걸음
        [7] 자석 탑
        [8] 비켜 주세요
        [9] 이어달리기
        [10] 차근차근
        [11] 거의 다 왔어
        [12] 대왕 자석
    }
name-neighbours =
    { $number ->
       *[1] 옆집
        [2] 왔다 갔다
        [7] 세계 일주
    }
name-oneWay =
    { $number ->
       *[1] 회전목마
        [2] 두 정거장
        [5] 한 바퀴
    }
lesson-title =
    { $lesson ->
       *[1] 규칙
        [2] 묶음
        [3] 리듬
        [4] 큰 원판부터
        [5] 재귀
    }

result-perfect = 퍼펙트
result-perfectTower =
    { $disks ->
        [3] 3층 퍼펙트
        [4] 4층 퍼펙트
        [5] 5층 퍼펙트
        [6] 6층 퍼펙트
        [7] 7층 퍼펙트
        [8] 8층 퍼펙트
        [9] 9층 퍼펙트
        [10] 10층 퍼펙트
       *[other] 퍼펙트
    }
result-firstPerfect = 첫 { $disks }층 퍼펙트! 진열장에 올려 뒀어요.
result-solved = 해결
result-moves = 이동
result-minimum = 최소
result-time = 시간
result-again = 한 판 더
result-againShort = 재도전
result-review = 복기

free-title = 자유 모드
free-soFar = { piece-moves } 이동
free-best = 최고 기록: { piece-moves }, { $time }
free-noBest = 점수 없이 느긋하게
free-hintCost = 기록 제외
free-helped =
    { $help ->
        [solve] 자동 풀이를 써서 최고 기록에는 들어가지 않아요.
       *[hint] 힌트를 써서 최고 기록에는 들어가지 않아요.
    }
free-firstPerfect =
    { $disks ->
        [3] 첫 퍼펙트예요. 기록 화면의 진열장에 올려 뒀어요.
        [8] 첫 퍼펙트예요. 1883년 장난감의 바로 그 탑이에요.
        [10] 첫 퍼펙트예요. 이보다 높은 탑은 없어요.
       *[other] 첫 퍼펙트예요. 진열장에 올려 뒀어요.
    }
free-firstBest = 최고 기록을 세웠어요.
free-newBest = 최고 기록을 세웠어요. 이전 기록: { piece-moves }, { $time }.
free-standingBest = 최고 기록: { piece-moves }, { $time }.
free-more = { piece-disks } 해 보기

speed-split = { $disk }번 원판 도착
speed-gap = { $gap }초
speed-average = { $rounds }판 평균
speed-best = 최고 { $time }
speed-newBest = 새 최고 기록

race-against = { $name } 님과 대결 중
race-againstFriend = 친구와 대결 중

campaign-title = 캠페인
campaign-startOver = 처음부터
campaign-startOverTitle = 처음부터 할까요?
campaign-startOverBody = 레벨 { $level }에서 레벨 1로 돌아가고, { piece-points }이 사라져요.
campaign-startOverFirst = 힌트 없이 레벨 1을 다시 시작해요. 별 3개를 모두 받을 수 있어요.
campaign-restart = 레벨 다시 시작
campaign-level = 레벨 { $level }
campaign-inProgress = 레벨 { $level }/{ $levels } · { piece-points }
campaign-unplayed = 점수를 겨루는 레벨 { $levels }개
campaign-topScore = 최고 점수: { $score }
campaign-score = 점수
campaign-speedBonus = 속도 +{ $bonus }
campaign-starsOf = 별 { $most }개 중 { $stars }개
campaign-limit = { $moves }회 이내 { piece-stars }
campaign-noLimit = 끝내면 별 1개
campaign-hintCap = { piece-stars }까지
campaign-won = 레벨 { $level } 완료
campaign-played = { $time } 동안 { piece-moves } 이동했어요.
campaign-fewest = 최소 횟수로 풀었어요.
campaign-fewestWithHint = 최소 횟수로 풀었어요. 힌트를 안 썼다면 별 3개예요.
campaign-hintStays = 재도전해도 힌트를 쓴 기록은 남아요.
campaign-againCost = 이 결과 포기
campaign-nextStar = { $needed }회 안에 풀면 별을 더 받아요. { piece-moves } 줄여 보세요.
campaign-nextStarWithoutHint = 힌트 없이 { $needed }회 안에 풀면 별을 더 받아요. { piece-moves } 줄여 보세요.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = 속도
campaign-levelScore = 레벨
campaign-total = 총점
campaign-nextLevel = 다음 레벨

finale-title = 캠페인 완료
finale-outOf = / { piece-points }
finale-lastLevel = 레벨 { $level }: { piece-stars } × { $starPoints } + 속도 { $bonus }.
finale-levels = 레벨별 결과
finale-level = 레벨
finale-stars = 별
finale-moves = 이동
finale-time = 시간
finale-score = 점수
finale-missedTop = 아쉽지만 이번에는 톱 5에 들지 못했어요.

top-title = 톱 5
top-stars = { piece-stars }
top-noName = 이름 없음
top-yourName = 내 이름
top-saveName = 저장
top-rename = { piece-points } 기록의 이름 바꾸기

top-nameLimit = 이름은 { $most }자까지 쓸 수 있어요.
top-nameCut = 나머지는 저장되지 않아요.

daily-title = 일일 퍼즐
daily-name = 일일 퍼즐 { $day }
daily-archive = 달력
daily-streakDays = { $days }일 연속
daily-atRisk = { $days }일 연속 기록이 { $wait } 후에 끊겨요
daily-streak = 연속 { $current }일 · 최고 { $best }일
daily-atBest = 최소 { piece-moves }
daily-clearedIn = { piece-moves } 만에 클리어
daily-clear = 이동 { $moves }/{ $minimum } · { $time } · { piece-hints }
daily-next = 다음 퍼즐까지 { $wait }
daily-nextAt = 다음 퍼즐까지 { $wait } ({ $time })
daily-nextTime = 다음 일일 퍼즐은 { $time }
daily-isOpen = 일일 퍼즐 { $day }번이 열렸어요
daily-practice = 연습
daily-finish = 일일 퍼즐 { $day } 끝내기: 아직 인정돼요
daily-practise = 연습하기
daily-share = 공유
daily-includesRestarts = 시간과 힌트에는 다시 시작하기 전의 시도도 포함돼요.
daily-shared = 하노이의 탑 · { $name }
daily-won = 일일 퍼즐 { $day } 클리어
daily-notAClear = 풀이를 봤기 때문에 클리어로 치지 않아요.
daily-wasPractice = 이번 판은 연습이에요. 그날의 결과는 그대로예요: { $result }.
daily-perfect = 퍼펙트! 힌트 없이 최소 횟수로 풀었어요.
daily-onTime = { piece-withHints }
daily-late = { piece-withHints } 지난 퍼즐은 연속 기록에 들어가지 않아요.
daily-revealTitle = 풀이를 볼까요?
daily-revealBody = 이 일일 퍼즐에는 “풀이 봄” 표시가 계속 남아요. 더는 클리어할 수 없고, 연속 기록에도 들어가지 않아요.
daily-reveal = 풀이 보기

twist-name = 변형 퍼즐 { $day }
twist-named = 변형 퍼즐 { $day }: { $kind }
twist-today = 오늘의 변형 퍼즐: { $kind }
twist-ofThatDay = 이날의 변형 퍼즐: { $kind }
twist-won = 변형 퍼즐 { $day } 해결!
twist-solvedIn = 변형 퍼즐 { piece-moves } 만에 해결
twist-revealBody = 이 변형 퍼즐에는 “풀이 봄” 표시가 계속 남아요. 다시 풀 수는 있지만 기록에는 들어가지 않아요.
twist-meetTwins = 쌍둥이를 만나 봐요
twist-meetMagnets = 자석을 만나 봐요
twist-begin = 시작하기
twist-title = 변형 퍼즐
twist-inCalendar = 변형 퍼즐: { $state }

square-disk = { $size }번 원판
square-pair = { $size }번 쌍
square-clean = { $name }: 실수가 없었어요.
square-undo = { $name }: 되돌리기를 썼어요.
square-hint = { $name }: 힌트를 썼어요.
square-wasted = { $name }: { piece-moves } 더 옮겼어요.
square-firstTry = 한 번에 성공!
square-about = 네모는 각 원판을 어떻게 제자리로 옮겼는지 보여 줘요.
square-cleanDisks = 실수도 도움도 없이 옮긴 원판: { $all }개 중 { $clean }개
square-cleanPairs = 실수도 도움도 없이 옮긴 쌍둥이: { $all }쌍 중 { $clean }쌍

day-new = 시작 전
day-begun = 진행 중
day-cleared = 클리어
day-perfect = 퍼펙트
day-late = 늦은 클리어
day-solutionSeen = 풀이 봄

calendar-streak =
    { $current ->
        [0] 이어지는 연속 기록 없음 · 최고 { $best }일
       *[other] { $current }일 연속 · 최고 { $best }일
    }
calendar-noStreak = 오늘 클리어하면 연속 기록 시작!
calendar-earlier = 이전 달
calendar-later = 다음 달
calendar-day = { $date }, 일일 퍼즐 { $day }: { $state }
calendar-puzzle = 퍼즐
calendar-hints = 힌트
calendar-past = 지난 퍼즐은 연속 기록에 들어가지 않아요.
calendar-noReview = 예전 버전의 게임이 이동 목록을 저장하지 않았어요.

records-title = 기록
records-noScores = 캠페인의 여섯 레벨을 모두 끝내고 톱 5에 이름을 올려 보세요.
records-stars = 별 최고 기록
records-campaign = 캠페인 톱 5
records-shelf = 탑 진열장
records-standing =
    { $perfect ->
        [0] 퍼펙트로 쌓은 탑이 진열장에 올라가요
       *[other] 탑 { $towers }개 중 { $perfect }개 퍼펙트
    }
records-perfectTower = { piece-disks }: 퍼펙트, { $time }
records-missingTower = { piece-disks }: 아직 퍼펙트 없음
records-rounds =
    { $rounds ->
        [0] 아직 끝낸 판 없음
       *[other] { $rounds }판
    }
records-bestMoves = 최고 기록
records-reviewBest = 최고 기록 복기
records-toShelve = 도움 없이 최소 횟수로 쌓으면 진열장에 올라가요.
records-fromCampaign = 캠페인에서 { $time } 만에 퍼펙트로 풀었어요.
records-fromJourney = 여정에서 { $time } 만에 퍼펙트로 풀었어요.
records-others = 다른 퍼즐
records-dayTotal = 그날의 결과({ $time }, { piece-hints })에는 다시 시작하기 전의 시도도 포함돼요.
records-history = 지난 판
records-noHistory = 끝낸 판은 모두 여기에 나와요.
records-helped =
    { $help ->
        [solve] 자동 풀이 사용
       *[hint] 힌트 사용
    }
records-moves = 이동 { $moves }/{ $minimum }
records-pace = 초당 { $pace }회
records-reviewOf = { $round }, { $date } 복기

chart-measure = 항목
chart-trend =
    { $measure ->
       *[moves] { $rounds }판 동안의 이동: 처음 { $first }, 최근 { $last }.
        [time] { $rounds }판 동안의 시간: 처음 { $first }, 최근 { $last }.
        [pace] { $rounds }판 동안의 초당 이동: 처음 { $first }, 최근 { $last }.
    }

measure-moves = 이동
measure-time = 시간
measure-pace = 초당 이동
