piece-side =
    { $side ->
        [left] 왼쪽
        [middle] 가운데
       *[right] 오른쪽
    }
piece-otherSide =
    { $otherSide ->
        [left] 왼쪽
        [middle] 가운데
       *[right] 오른쪽
    }
piece-toSide =
    { $side ->
        [left] 왼쪽으로
        [middle] 가운데로
       *[right] 오른쪽으로
    }
piece-toOtherSide =
    { $otherSide ->
        [left] 왼쪽으로
        [middle] 가운데로
       *[right] 오른쪽으로
    }
piece-peg =
    { $side ->
        [left] 왼쪽 기둥
        [middle] 가운데 기둥
        [right] 오른쪽 기둥
       *[numbered] { $peg }번 기둥
    }
piece-otherPeg =
    { $otherSide ->
        [left] 왼쪽 기둥
        [middle] 가운데 기둥
        [right] 오른쪽 기둥
       *[numbered] { $otherPeg }번 기둥
    }
piece-place =
    { $side ->
        [left] 왼쪽
        [middle] 가운데
        [right] 오른쪽
       *[numbered] { $peg }번 기둥
    }
piece-toPlace =
    { $side ->
        [left] 왼쪽으로
        [middle] 가운데로
        [right] 오른쪽으로
       *[numbered] { $peg }번 기둥으로
    }
piece-toOtherPlace =
    { $otherSide ->
        [left] 왼쪽으로
        [middle] 가운데로
        [right] 오른쪽으로
       *[numbered] { $otherPeg }번 기둥으로
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg }이나 { piece-otherPeg }
       *[other] 목표 표시가 있는 아무 기둥
    }
piece-stack =
    { $count ->
        [0] 비어 있음
        [1] { $disks }번 원판
       *[other] 위에서부터 { $disks }번 원판
    }
piece-moves = { $moves }회
piece-disks = 원판 { $disks }개

disk-light = 밝은 { $size }
disk-dark = 어두운 { $size }
disk-plusUp = 플러스가 위인 { $size }
disk-minusUp = 마이너스가 위인 { $size }

board-name = 보드
board-goal = 목표
board-goalEitherUp = 목표: 어느 면이 위든 좋아요
board-goalLabel = { $peg } · 목표
board-peg = { piece-peg }: { piece-stack }
board-goalPeg = { piece-peg }, 목표: { piece-stack }
board-readPeg = { piece-peg }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = 기둥 { $pegs }개
puzzle-cyclic = 순환
puzzle-adjacent = 이웃
puzzle-twins = 쌍둥이
puzzle-magnets = 자석
puzzle-custom = 맞춤

illegal-emptyPeg = { piece-peg }이 비어 있어요.
illegal-tooBig = { $disk }번 원판은 너무 커서 { $onto }번 원판 위에 놓을 수 없어요.
illegal-notNext = 원판은 한 방향으로만 돌아요. { piece-peg }에서는 { piece-otherPeg }으로만 가요.
illegal-notNeighbour = 원판은 이웃한 기둥으로만 옮길 수 있어요.
illegal-twoPlus = 플러스끼리는 서로 밀어내요. 다른 기둥에 놓아 보세요.
illegal-twoMinus = 마이너스끼리는 서로 밀어내요. 다른 기둥에 놓아 보세요.
illegal-samePeg = 출발 기둥과 도착 기둥이 같아요.
illegal-noSuchPeg = 기둥은 { $pegs }개뿐이에요.

play-moves = 이동
play-ofMinimum = 회, 최소 횟수는
play-time = 시간
play-tools = 도구
play-undo = 되돌리기
play-redo = 다시 실행
play-hint = 힌트
play-solve = 자동 풀이
play-stop = 정지
play-step = 한 단계
play-stepMove = 이동
play-stepCall = 호출
play-speed = 자동 풀이 속도
play-speedName =
    { $speed ->
        [0] 느리게
        [1] 보통
        [2] 조금 빠르게
        [3] 빠르게
       *[4] 최고 속도
    }
play-pause = 일시정지
play-why = 왜요?
play-whyNext = 다음은?
play-whyDone = 알겠어요
play-stepLimit = 한 판은 { $most }단계까지인데, 이번 판은 다 찼어요.
play-wrongPeg = 탑은 다 쌓았지만, { piece-goal }으로 옮겨야 해요.
play-wrongOrder = 거의 다 됐어요! { $size }번 원판과 짝의 자리를 바꿔야 해요.
play-canBringBack = 다시 시작했어요. 일시정지하면 이전 판을 되살릴 수 있어요.
play-broughtBack = 이전 판을 되살렸어요.

task-tower = 원판을 모두 { piece-goal }으로 옮기세요.
task-pattern = 원판을 목표와 똑같이 놓으세요.
task-cyclic = 원판은 한 방향으로만 돌아요.
task-adjacent = 원판은 한 칸씩만 움직여요.
task-twins = 원판을 자기 짝 위에 놓아도 돼요.
task-magnets = 원판은 옮길 때마다 뒤집혀요. 플러스는 마이너스에만 붙어요.

hint-clears = { $disk }번 원판을 { piece-toPlace } 옮겨, { $larger }번 원판이 { piece-toOtherPlace } 갈 길을 열어요.
hint-belongs = { $disk }번 원판을 { piece-toPlace } 옮겨요. 거기가 제자리예요.
hint-onItsWay = { $disk }번 원판을 { piece-toPlace } 옮겨요. { piece-toOtherPlace } 가는 길이에요.
hint-prepares = { $disk }번 원판을 { piece-toPlace }. 계획: { $places }, 그다음 { $larger }번은 { piece-toOtherPlace }.
hint-aim = 먼저 { $places }, 그다음 { $larger }번 원판은 { piece-toOtherPlace }.
hint-place = { $disks }번은 { piece-place }
hint-diskRange = { $first }~{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] { $disk }번 원판이 { piece-toSide } 가야 하니, 1번 원판은 { piece-otherSide }에서 기다려요.
       *[other] { $disk }번 원판이 { piece-toSide } 가야 하니, 1~{ $smaller }번 원판은 { piece-otherSide }에 모여요.
    }
hint-free = { $disk }번 원판은 바로 { piece-toPlace } 갈 수 있어요. 그렇게 옮기면 돼요.
hint-move = { $disk }번 원판을 { piece-toPlace } 옮겨요.
hint-makesRoom = { $disk }번 원판을 { piece-toPlace } 옮겨, { $larger }번 원판에게 길을 열어 줘요.

arrival-onTheWay =
    { $top ->
        [plusUp] { $size }번 원판은 { piece-place }에 도착할 때 플러스가 위여야 해요.
        [minusUp] { $size }번 원판은 { piece-place }에 도착할 때 마이너스가 위여야 해요.
        [light] { $size }번 쌍은 { piece-place }에 도착할 때 밝은 원판이 위여야 해요.
       *[dark] { $size }번 쌍은 { piece-place }에 도착할 때 어두운 원판이 위여야 해요.
    }
arrival-moves = { piece-moves } 옮기면 갈 수 있어요.
arrival-atTheGoal =
    { $top ->
        [plusUp] { $size }번 원판은 밑의 원판처럼 마지막에 플러스가 위여야 해요.
        [minusUp] { $size }번 원판은 밑의 원판처럼 마지막에 마이너스가 위여야 해요.
        [light] { $size }번 쌍은 마지막에 밝은 원판이 위여야 해요.
       *[dark] { $size }번 쌍은 마지막에 어두운 원판이 위여야 해요.
    }

heard-pickedUp = { $disk }번 원판을 집었어요.
heard-putBack = { $disk }번 원판을 도로 놓았어요.
heard-moved = { $disk }번 원판을 { piece-peg }으로.
heard-undone = 되돌렸어요. { $disk }번 원판을 { piece-peg }으로.
heard-redone = 다시 실행했어요. { $disk }번 원판을 { piece-peg }으로.
heard-hint = 힌트, { piece-peg }에서: { $hint }
heard-restarted = 다시 시작했어요.
heard-solving = 자동 풀이 중이에요.
heard-stopped = { piece-moves } 이동하고 멈췄어요.
heard-held = { $disk }번 원판을 들고 있어요.
heard-progress = { piece-moves } 이동했어요. 최소는 { $minimum }회예요.
heard-goalTower = 목표는 { piece-goal }이에요.
heard-goalPattern = 목표: { $pegs }

pause-title = 일시정지
pause-resume = 이어 하기
pause-restart = 다시 시작
pause-bringBack = 되살리기: { $puzzle }, { piece-moves } 이동
pause-bringBackResult = 레벨 { $level } 결과 되살리기
pause-bringBackLevel = 레벨 { $level } 되살리기 ({ piece-moves } 이동)
