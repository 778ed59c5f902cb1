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
puzzle-cyclic = 한 방향
puzzle-adjacent = 이웃
puzzle-twins = 쌍둥이
puzzle-magnets = 자석
puzzle-custom = 맞춤

illegal-emptyPeg = { piece-peg }은 비어 있어요.
illegal-tooBig = { $disk }번 원판은 너무 커서 { $onto }번 원판 위에 놓을 수 없어요.
illegal-notNext = 화살표를 따라가세요. { piece-place }에서는 { piece-toOtherPlace }만 갈 수 있어요.
illegal-notNeighbour = 원판은 바로 옆 기둥으로만 옮길 수 있어요.
illegal-twoPlus = 플러스끼리는 서로 밀어내요. 다른 기둥에 놓아 보세요.
illegal-twoMinus = 마이너스끼리는 서로 밀어내요. 다른 기둥에 놓아 보세요.
illegal-samePeg = 원판이 출발한 기둥과 도착한 기둥이 같아요.
illegal-noSuchPeg = 기둥은 { $pegs }개뿐이에요.

play-moves = 이동
play-movesOfFewest = 이동 / 최소
play-ofMinimum = 회 옮겼어요. 가장 적은 횟수:
play-time = 시간
play-tools = 도구
play-undo = 되돌리기
play-redo = 다시 실행
play-hint = 힌트
play-solve = 자동 풀이
play-stop = 정지
play-step = 한 번 이동
play-stepMove = 다음 이동
play-stepCall = 다음 호출
play-speed = 자동 풀이 속도
play-speedName =
    { $speed ->
        [0] 아주 느리게
        [1] 느리게
        [2] 보통
        [3] 빠르게
       *[4] 최고 속도
    }
play-pause = 일시정지
play-why = 왜요?
play-whyNext = 그다음은?
play-whyDone = 알겠어요
play-stepLimit = 이 게임은 꽉 찼어요. 이동, 되돌리기, 힌트가 모두 { $most }회예요. 더 하려면 다시 시작하세요.
play-wrongPeg = 잘 쌓았어요! 이제 탑을 { piece-goal }으로 옮기세요.
play-wrongOrder = 거의 다 됐어요! { $size }번 원판과 짝의 자리를 바꿔야 해요.
play-canBringBack = 다시 시작했어요. 이전 게임은 일시정지 메뉴에 남아 있어요.
play-broughtBack = 이전 게임으로 돌아왔어요.

task-tower = 원판을 모두 { piece-goal }으로 옮기세요.
task-pattern = 목표 그림과 똑같이 원판을 옮기세요.
task-classic = 큰 원판을 작은 원판 위에 놓으면 안 돼요.
task-cyclic = 화살표를 따라가세요. 끝 기둥 다음은 첫 기둥이에요.
task-adjacent = 원판은 바로 옆 기둥으로만 옮길 수 있어요.
task-twins = 원판을 자기 짝 위에 놓아도 돼요.
task-magnets = 원판은 옮길 때마다 뒤집혀요. 플러스는 마이너스에만 붙어요.

hint-clears = { $larger }번 원판이 { piece-toOtherPlace } 가야 해요. 먼저 { $disk }번 원판을 { piece-toPlace } 옮기세요.
hint-belongs = { $disk }번 원판을 { piece-toPlace } 옮기세요. 거기가 제자리예요.
hint-onItsWay = { $disk }번 원판을 { piece-toPlace } 옮기세요. { piece-toOtherPlace } 가는 길에 들르는 거예요.
hint-walks = { $larger }번 원판의 길을 열어 줘요. { $disk }번 원판을 { piece-place }까지 한 칸씩 옮기세요.
hint-firstStep = 첫 이동은 { piece-toPlace } 가는 거예요.
hint-aim = { $places }을 놓으세요. 그러면 { $larger }번 원판이 { piece-toOtherPlace } 갈 수 있어요.
hint-place = { piece-place }에 { $disks }번
hint-diskRange = { $first }~{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] { $disk }번 원판이 { piece-toSide } 가야 해요. 길을 열려면 1번 원판이 { piece-otherSide }까지 가야 해요.
       *[other] { $disk }번 원판이 { piece-toSide } 가야 해요. 길을 열려면 1~{ $smaller }번이 모두 { piece-otherSide }까지 가야 해요.
    }
hint-free = { $disk }번 원판을 이제 옮길 수 있어요. { piece-place }에 놓으세요.
hint-move = { $disk }번 원판을 { piece-toPlace } 옮기세요.
hint-makesRoom = { $larger }번 원판의 길을 열어 줘요. { $disk }번 원판을 { piece-toPlace } 옮기세요.

arrival-onTheWay =
    { $top ->
        [plusUp] { $size }번 원판을 플러스가 위로 오게 { piece-place }에 놓을 거예요.
        [minusUp] { $size }번 원판을 마이너스가 위로 오게 { piece-place }에 놓을 거예요.
        [light] { $size }번 쌍을 밝은 원판이 위로 오게 { piece-place }에 놓을 거예요.
       *[dark] { $size }번 쌍을 어두운 원판이 위로 오게 { piece-place }에 놓을 거예요.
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
heard-moved = { $disk }번 원판을 { piece-toPlace }.
heard-undone = 되돌렸어요. { $disk }번 원판을 { piece-toPlace }.
heard-redone = 다시 실행했어요. { $disk }번 원판을 { piece-toPlace }.
heard-hint = 힌트예요. { piece-peg }에서 시작하세요. { $hint }
heard-title = { $title }.
heard-keys = 키보드에서는 화살표 키로 기둥을 골라요. Enter 키를 누르면 원판을 집거나 놓아요.
heard-restarted = 다시 시작했어요.
heard-solving = 자동 풀이 중이에요.
heard-stopped = { piece-moves } 이동하고 멈췄어요.
heard-held = { $disk }번 원판을 들고 있어요.
heard-progress = 지금까지 { piece-moves } 옮겼어요.
heard-minimum = 이 퍼즐은 { piece-moves } 만에 풀 수 있어요.
heard-goalTower = 목표는 { piece-goal }이에요.
heard-goalPattern = 목표: { $pegs }

pause-title = 일시정지
pause-resume = 이어 하기
pause-restart = 다시 시작
pause-bringBack = 이전 게임으로 돌아가기 ({ $puzzle }, { piece-moves } 이동)
pause-bringBackResult = 레벨 { $level } 결과로 돌아가기
pause-bringBackLevel = 이전 도전으로 돌아가기 (레벨 { $level }, { piece-moves } 이동)
