piece-solved = 퍼즐 { $solved }개
piece-slips =
    { $slips ->
        [0] 실수 없음
       *[other] 실수 { $slips }회
    }
piece-slipLimit =
    { $slips ->
        [0] 실수하지 않아도
       *[other] { $slips }회 실수하면
    }
piece-seconds = { $seconds }초

rush-about = 가장 짧은 길만 인정돼요
rush-form =
    { $form ->
        [untimed] 시간제한 없음
       *[timed] 시간제한 있음
    }
rush-rule =
    { $form ->
        [untimed] 천천히 하세요. 필요 없는 이동은 실수로 치고, { piece-slipLimit } 도전이 끝나요.
       *[timed] { piece-minutes } 동안 짧은 퍼즐을 최대한 많이 푸세요. 필요 없는 이동은 취소되고 { piece-seconds }가 깎여요.
    }
rush-waiting = 지금까지 { piece-solved } 해결
rush-waitingTimed = { piece-solved } 해결, { $time } 남음
rush-bests = 톱 5
rush-slipCount = { piece-slips }
rush-paceOf = 초당 { $pace }회 이동

rush-solved = 해결
rush-left = 남은 시간
rush-slipsLeft = 남은 기회
rush-puzzle = 퍼즐 { $number }
rush-marks = 최근 { $shown }개 중 { $flawless }개를 실수 없이 해결
rush-start = 원판을 집으면 시간이 흐르기 시작해요.
rush-canBringBack = 일시정지하면 이전 도전을 되살릴 수 있어요.
rush-restart = 새 도전
rush-end = 도전 끝내기
rush-bringBack = 도전 되살리기 ({ piece-solved } 해결)
rush-cost = −{ $seconds }초

slip-otherDisk = { $best }번 원판 차례예요. { $made }번 원판은 그대로 두세요.
slip-againstRound = 1번 원판은 반대 방향으로 돌아서 { piece-toPlace } 가요.
slip-wrongBlock =
    { $disks ->
        [1] 2번 원판을 옮기려면 1번 원판이 { piece-otherSide }에 있어야 해요.
       *[other] 1번 원판이 { piece-toSide } 가야 1~{ $disks }번 원판이 { piece-otherSide }에 모여요.
    }
slip-longerWay = { $best }번 원판을 { piece-toPlace } 옮기는 게 더 짧은 길이에요.

rush-heardSolved = 해결했어요.
rush-heardCost = 실수, { piece-seconds } 깎였어요.
rush-heardSlip =
    { $left ->
        [1] 실수. 한 번 더 실수하면 도전이 끝나요.
       *[other] 실수. 기회가 { $left }번 남았어요.
    }
rush-heardMinutes = { piece-minutes } 남았어요.
rush-heardSeconds = { piece-seconds } 남았어요.
rush-heardStanding = { piece-solved } 해결, { piece-seconds } 남았어요.
rush-heardUntimedStanding = { piece-solved } 해결, { piece-slips }.

rush-haltTime = 시간 종료
rush-haltSlip = 마지막 실수
rush-ended =
    { $solved ->
        [0] 해결한 퍼즐 없음
       *[other] { $solved }개 해결
    }
rush-lastSlip = 퍼즐 { $number }에서 나온 마지막 실수: { $slip }
rush-firstBest = 첫 기록이에요. 이제 깨 볼까요?
rush-newBest = 이전의 { $best }개를 넘어 최고 기록을 세웠어요.
rush-equalsBest = 최고 기록과 같아요.
rush-standingBest = 최고 기록은 { $best }개예요.
rush-slips = 실수
rush-pace = 초당 이동
rush-missed = 다시 풀어 보세요
rush-retry = 퍼즐 { $number } 다시 풀기, { piece-slips }
rush-shared =
    { $form ->
        [untimed] 하노이의 탑 · 시간제한 없는 러시
       *[timed] 하노이의 탑 · 러시
    }
    { piece-solved } · { piece-slips } · 초당 { $pace }회 이동

help-rushRun = 처음 원판을 집은 때부터 { piece-minutes } 동안 짧은 퍼즐을 최대한 많이 푸세요. 퍼즐은 갈수록 길어져요. 목표는 처음엔 오른쪽 기둥, 그다음엔 아무 기둥이고, 나중에는 패턴도 나와요.
help-rushSlips = 가장 짧은 길에서 벗어난 이동은 실수예요. 그 이동은 취소되고 { piece-seconds }가 깎여요. 놓을 수 없는 곳에 놓으려 했을 때는 깎이지 않아요. 시간제한이 없을 때는 { piece-slipLimit } 도전이 끝나요. 힌트와 되돌리기는 없어요.
