piece-solved = 퍼즐 { $solved }개
piece-slips =
    { $slips ->
        [0] 실수 없음
       *[other] 실수 { $slips }회
    }
piece-minutes = { $minutes }분
piece-slipLimit =
    { $slips ->
        [0] 실수하지 않아도
       *[other] { $slips }회 실수하면
    }
piece-seconds = { $seconds }초

rush-about = 퍼즐마다 가장 짧은 길을 찾으세요
rush-form =
    { $form ->
        [untimed] 시간제한 없음
       *[timed] 시간제한 있음
    }
rush-rule =
    { $form ->
        [untimed] 천천히 하세요. 필요 없는 이동은 실수예요. 실수하면 기회가 하나 줄어요. { piece-slipLimit } 게임이 끝나요.
       *[timed] { piece-minutes } 동안 짧은 퍼즐을 되도록 많이 푸세요. 필요 없는 이동은 실수예요. 실수하면 { piece-seconds }가 줄어요.
    }
rush-waiting = 지금까지 { piece-solved } 해결
rush-waitingTimed = { piece-solved } 해결, { $time } 남음
rush-bests = 내 최고 기록
rush-slipCount = { piece-slips }
rush-paceOf = 초당 { $pace }회 이동

rush-solved = 해결
rush-left = 남은 시간
rush-slipsLeft = 남은 기회
rush-puzzle = 퍼즐 { $number }
rush-marks = 최근 { $shown }개 중 { $flawless }개를 실수 없이 풀었어요
rush-start = 원판을 집으면 시간이 흐르기 시작해요.
rush-canBringBack = 이전 게임은 일시정지 메뉴에 남아 있어요.
rush-restart = 새 게임
rush-end = 이 게임 끝내기
rush-bringBack = 이전 게임으로 돌아가기 ({ piece-solved } 해결)
rush-cost = −{ $seconds }초

slip-otherDisk = { $made }번 원판은 그대로 두세요. { $best }번 원판을 옮기세요.
slip-againstRound = 그쪽은 먼 길이에요. 1번 원판을 { piece-toPlace } 옮기세요.
slip-wrongBlock =
    { $disks ->
        [1] 2번 원판의 길을 열어 줘요. 1번 원판을 { piece-toOtherSide } 옮기세요.
       *[other] 1번 원판을 { piece-toSide } 옮기세요. 1~{ $disks }번이 { piece-otherSide }에 모여야 해요.
    }
slip-longerWay = 더 짧은 길이 있어요. { $best }번 원판을 { piece-toPlace } 옮기세요.

rush-heardSolved = 해결했어요.
rush-heardCost = 실수예요. { piece-seconds }가 줄었어요.
rush-heardSlip =
    { $left ->
        [1] 실수예요. 한 번 더 실수하면 게임이 끝나요.
       *[other] 실수예요. 기회가 { $left }번 남았어요.
    }
rush-heardMinutes = { piece-minutes } 남았어요.
rush-heardSeconds = { piece-seconds } 남았어요.
rush-heardStanding = { piece-solved } 해결, { piece-seconds } 남았어요.
rush-heardUntimedStanding = { piece-solved }를 풀었어요. { piece-slips }.

rush-haltTime = 시간이 다 됐어요!
rush-haltSlip = 기회를 다 썼어요
rush-ended =
    { $solved ->
        [0] 좋은 도전이었어요!
       *[other] { piece-solved }를 풀었어요!
    }
rush-lastSlip = 마지막 실수는 { $number }번 퍼즐에서 나왔어요. 그때 코치가 한 말이에요: “{ $slip }”
rush-firstBest = 첫 기록이에요. 이 기록을 깨 볼까요?
rush-newBest = 새 최고 기록이에요! 전에는 { $best }개였어요.
rush-equalsBest = 최고 기록과 똑같아요!
rush-standingBest = 최고 기록은 { $best }개예요.
rush-slips = 실수
rush-pace = 초당 이동
rush-missed = 다시 풀어 보세요
rush-retry = { $number }번 퍼즐을 다시 풀어 보세요. 지난번에는 { piece-slips }.
rush-shared =
    { $form ->
        [untimed] 하노이의 탑 · 시간제한 없는 러시
       *[timed] 하노이의 탑 · 러시
    }
    { piece-solved } · { piece-slips } · 초당 { $pace }회 이동

help-rushRun = { piece-minutes } 동안 짧은 퍼즐을 되도록 많이 푸세요. 원판을 집으면 시계가 가기 시작해요. 퍼즐은 점점 길어지고 목표도 바뀌니, 옮기기 전에 잘 보세요.
help-rushSlips = 필요 없는 이동은 실수예요. 실수하면 원판이 되돌아가고 { piece-seconds }가 줄어요. 규칙에 어긋난 이동으로는 아무것도 잃지 않아요. 시간제한이 없을 때는 { piece-slipLimit } 게임이 끝나요. 힌트와 되돌리기는 없어요.
