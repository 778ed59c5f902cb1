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
home-journeyAbout = 레슨과 비법이 숨은 퍼즐
home-journeyDone = 모두 끝냈어요!
home-menu = 메뉴
players-change = { $name } 님이 플레이 중이에요. 플레이어 바꾸기
players-playing = { $name } 님이 플레이 중이에요.
players-unnamed = 플레이어 { $number }
custom-title = 맞춤 퍼즐
help-title = 게임 방법
settings-title = 설정
home-offer = 게임 배우기 · 1분
home-play = 플레이
home-resume = 이어 하기
home-action = { $action }: { $mode }

rush-title = 러시
rush-unfinished = 하던 러시 게임이 있어요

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
        [guided] 화살표 따라
        [watched] 코치와 함께
       *[alone] 혼자 힘으로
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
       *[1] 자, 출발
        [2] 두 정거장
        [5] 한 바퀴
    }
lesson-title =
    { $lesson ->
       *[1] 규칙
        [2] 작은 탑
        [3] 리듬
        [4] 섞인 원판
        [5] 재귀
    }

result-perfect = 퍼펙트!
result-perfectTower = { piece-disks } 퍼펙트!
result-firstPerfect = { piece-disks } 탑을 마스터했어요!
result-solved = 풀었어요!
result-moves = 이동
result-minimum = 가장 적은 횟수
result-time = 시간
result-again = 한 번 더
result-againShort = 다시 도전
result-review = 다시 보기

free-title = 자유 모드
free-soFar = { piece-moves } 이동
free-best = 내 최고 기록: { piece-moves }, { $time }
free-noBest = 원판 개수를 고르세요
free-hintCost = 힌트를 쓴 게임은 최고 기록이 되지 않아요.
free-helped =
    { $help ->
        [solve] 이렇게 푸는 거예요. 이제 직접 해 보세요! 자동 풀이를 쓴 게임은 최고 기록이 되지 않아요.
       *[hint] 잘했어요! 최고 기록을 세우려면 힌트 없이 풀어 보세요.
    }
free-firstPerfect =
    { $disks ->
        [8] 원판 8개를 마스터했어요! 맨 처음 나온 하노이의 탑도 원판이 8개였어요.
        [10] 가장 높은 탑을 마스터했어요!
       *[other] 이 탑을 마스터했어요! 기록 화면에서 확인해 보세요.
    }
free-firstBest = 지금까지 중에 가장 잘했어요!
free-newBest = 새 최고 기록이에요! 전에는 { $time } 동안 { piece-moves } 옮겼어요.
free-standingBest = 내 최고 기록은 { $time } 동안 { piece-moves }예요.
free-more = { piece-disks } 해 보기

speed-split = { $disk }번 원판 제자리
speed-gap = { $gap }초
speed-average = 최근 { $rounds }게임 평균
speed-best = 최고 { $time }
speed-newBest = 새 최고 기록!

race-against = { $name } 님과 대결 중
race-againstFriend = 친구와 대결 중

campaign-title = 캠페인
campaign-startOver = 처음부터
campaign-startOverTitle = 처음부터 할까요?
campaign-startOverBody = 레벨 { $level }에서 레벨 1로 돌아가요. 모은 { piece-points }도 사라져요.
campaign-startOverFirst = 레벨 1을 다시 시작해요. 힌트는 안 쓴 것으로 치니까 별 3개를 모두 받을 수 있어요.
campaign-restart = 레벨 다시 시작
campaign-level = 레벨 { $level }
campaign-inProgress = 레벨 { $level }/{ $levels } · { piece-points }
campaign-unplayed = 레벨 { $levels }개에서 별을 모으세요
campaign-topScore = 최고 점수: { $score }
campaign-score = 점수
campaign-speedBonus = 속도 보너스 +{ $bonus }
campaign-starsOf = 별 { $most }개 중 { $stars }개
campaign-limit = { piece-moves } 안에 끝내면 { piece-stars }
campaign-noLimit = 끝내면 별 1개
campaign-hintTitle = 힌트를 쓸까요?
campaign-hintCap = 힌트를 쓰면 이 레벨에서는 { piece-stars }까지만 받을 수 있어요. 다시 도전해도 마찬가지예요.
campaign-hintYes = 힌트 보기
campaign-won = 레벨 { $level } 성공!
campaign-played = { $time } 동안 { piece-moves } 옮겼어요.
campaign-fewest = 누구도 이보다 적게 옮길 수는 없어요!
campaign-hintStays = 힌트를 써서 이 레벨에서는 { piece-stars }까지 받을 수 있어요.
campaign-nextStar =
    { $stars ->
        [3] { piece-moves } 만에 풀면 별 3개를 받아요.
       *[other] { piece-moves } 안에 풀면 { piece-stars }를 받아요.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = 속도
campaign-levelScore = 이번 레벨
campaign-total = 점수
campaign-nextLevel = 다음 레벨

finale-title = 캠페인 성공!
finale-outOf = 만점은 { piece-points }
finale-lastLevel = 레벨 { $level }: { piece-stars } × { $starPoints } + 속도 { $bonus }.
finale-levels = 레벨별 결과
finale-level = 레벨
finale-stars = 별
finale-moves = 이동
finale-time = 시간
finale-score = 점수
finale-missedTop = 잘했어요! 다시 도전해서 톱 5에 들어 보세요.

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
daily-atRisk = { $days }일 연속 기록을 지킬 시간: { $wait }
daily-streak = { $current }일 연속 · 내 최고 기록: { $best }일
daily-atBest = { piece-moves } 만에 풀 수 있어요
daily-clearedIn = { piece-moves } 만에 풀었어요
daily-clear = { piece-moves } (최소 { $minimum }회) · { $time } · { piece-hints }
daily-next = 새 퍼즐까지 { $wait }
daily-nextAt = 새 퍼즐까지 { $wait } ({ $time })
daily-nextTime = 새 퍼즐은 { $time }에 나와요
daily-isOpen = 일일 퍼즐 { $day }번이 나왔어요
daily-practice = 연습
daily-finish = 일일 퍼즐 { $day } 끝내고 연속 기록 잇기
daily-practise = 한 번 더
daily-share = 공유
daily-includesRestarts = 앞서 도전할 때 쓴 시간과 힌트도 함께 계산해요.
daily-shared = 하노이의 탑 · { $name }
daily-won = 일일 퍼즐 { $day } 해결!
daily-notAClear = 풀이를 봐서 이 퍼즐은 기록에 들어가지 않아요.
daily-wasPractice = 좋은 연습이었어요! 기록에는 첫 결과가 남아요: { $result }.
daily-perfect = 퍼펙트! 힌트 없이 가장 적은 횟수로 풀었어요.
daily-onTime = 잘했어요! { piece-withHints }
daily-late = 잘했어요! { piece-withHints } 연속 기록에는 오늘의 퍼즐만 들어가요.
daily-revealTitle = 풀이를 볼까요?
daily-revealBody = 풀이를 보면 이 일일 퍼즐은 앞으로도 푼 것으로 치지 않아요. 연속 기록에도 들어가지 않아요.
daily-reveal = 풀이 보기

twist-name = 변형 퍼즐 { $day }
twist-named = 변형 퍼즐 { $day }: { $kind }
twist-today = 오늘의 변형 퍼즐: { $kind }
twist-ofThatDay = 이날의 변형 퍼즐: { $kind }
twist-won = 변형 퍼즐 { $day } 해결!
twist-solvedIn = 변형 퍼즐 { piece-moves } 만에 해결
twist-revealBody = 풀이를 보면 이 변형 퍼즐은 앞으로도 푼 것으로 치지 않아요. 그래도 계속 해 볼 수는 있어요.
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
square-about = 네모 하나가 원판 하나예요. 체크 표시는 실수가 없었다는 뜻이에요. + 옆의 숫자는 더 옮긴 횟수예요.
square-cleanDisks = 실수도 도움도 없이 옮긴 원판: { $all }개 중 { $clean }개
square-cleanPairs = 실수도 도움도 없이 옮긴 쌍둥이: { $all }쌍 중 { $clean }쌍

day-new = 시작 전
day-begun = 하는 중
day-cleared = 해결
day-perfect = 퍼펙트
day-late = 늦게 해결
day-solutionSeen = 풀이 봄

calendar-streak =
    { $current ->
        [0] 지금은 연속 기록이 없어요 · 내 최고 기록: { $best }일
       *[other] { $current }일 연속 · 내 최고 기록: { $best }일
    }
calendar-noStreak = 오늘의 퍼즐을 풀고 연속 기록을 시작하세요
calendar-earlier = 이전 달
calendar-later = 다음 달
calendar-day = { $date }, 일일 퍼즐 { $day }: { $state }
calendar-puzzle = 퍼즐
calendar-hints = 힌트
calendar-past = 연속 기록에는 오늘의 퍼즐만 들어가요.
calendar-noReview = 예전 버전에서 푼 퍼즐이에요. 그때는 이동을 저장하지 않았어요.

records-title = 기록
records-noScores = 캠페인의 여섯 레벨을 모두 끝내고 첫 점수를 남겨 보세요.
records-stars = 별 최고 기록
records-campaign = 캠페인 톱 5
records-shelf = 내 퍼펙트 탑
records-standing =
    { $perfect ->
        [0] 가장 적은 횟수로 풀어서 탑을 마스터하세요
       *[other] 탑 { $towers }개 중 { $perfect }개를 마스터했어요
    }
records-perfectTower = { piece-disks }: 퍼펙트, { $time }
records-missingTower = { piece-disks }: 아직 퍼펙트가 아니에요
records-rounds =
    { $rounds ->
        [0] 아직 안 풀었어요
       *[other] { $rounds }게임
    }
records-bestMoves = 최고 기록
records-reviewBest = 최고 기록 다시 보기
records-toShelve = 이 탑을 마스터하려면 도움 없이 가장 적은 횟수로 푸세요.
records-elsewhere = { $time } 만에 퍼펙트로 풀었어요({ $game }).
records-others = 다른 퍼즐
records-dayTotal = 앞서 한 도전까지 합친 그날의 결과: { $time }, { piece-hints }.
records-history = 지난 게임
records-noHistory = 끝낸 게임은 모두 여기에 나와요.
records-helped =
    { $help ->
        [solve] 자동 풀이 사용
       *[hint] 힌트 사용
    }
records-moves = { piece-moves } (최소 { $minimum }회)
records-pace = 1초에 { $pace }회 이동
records-reviewOf = { $round }, { $date } 다시 보기

chart-measure = 그래프로 볼 것
chart-trend =
    { $measure ->
       *[moves] { $rounds }게임 동안 옮긴 횟수예요. 첫 게임은 { $first }, 최근 게임은 { $last }.
        [time] { $rounds }게임 동안 걸린 시간이에요. 첫 게임은 { $first }, 최근 게임은 { $last }.
        [pace] { $rounds }게임 동안 1초에 옮긴 횟수예요. 첫 게임은 { $first }, 최근 게임은 { $last }.
    }

measure-moves = 이동
measure-time = 시간
measure-pace = 초당 이동
