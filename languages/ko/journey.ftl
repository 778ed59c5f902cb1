journey-detail = 레슨과 비법이 숨은 퍼즐
journey-count = { $done }/{ $steps }
journey-aside = 더 높은 탑
journey-practice = 더 연습하기
journey-curious = 더 궁금하다면
journey-next = 다음
journey-begun = 하는 중
journey-done = 완료
journey-starred = 별 받음
journey-about =
    { $chapter ->
       *[method] 짧은 레슨 네 개
        [road] 원판 8개까지 차근차근
        [scattered] 가장 큰 원판부터 생각해요
        [patterns] 그림대로 쌓아요
        [longWay] 한 번 더 옮겨 여러 번 아껴요
        [neighbours] 한 번에 한 칸씩
        [oneWay] 화살표를 따라가요
        [fourthPeg] 늘어난 기둥을 잘 써 봐요
        [twins] 밝은 원판과 어두운 원판이 한 쌍
        [magnets] 플러스는 마이너스와 만나야 해요
        [recursion] 컴퓨터는 이렇게 풀어요
    }
journey-idea =
    { $chapter ->
       *[method] 탑을 옮기려면 먼저 작은 원판들을 옆으로 치우세요. 그다음 가장 큰 원판을 옮기세요.
        [road] 1번 원판, 다른 원판, 다시 1번 원판 순서로 옮기세요. 1번 원판은 늘 같은 방향으로 옮기세요.
        [scattered] 제자리에 없는 원판 중에 가장 큰 것을 찾으세요. 길을 막는 작은 원판들을 치우세요.
        [patterns] 목표 그림과 똑같이 만드세요. 가장 큰 원판부터 차례로 제자리에 놓으세요.
        [longWay] 가장 큰 원판이 다른 기둥에 먼저 들르면 좋을 때가 있어요. 한 번 더 옮겨서 여러 번을 아낄 수 있어요.
        [neighbours] 원판은 바로 옆 기둥으로만 옮길 수 있어요. 가운데를 건너뛸 수 없어요.
        [oneWay] 화살표를 따라가세요. 끝 기둥 다음은 첫 기둥이에요.
        [fourthPeg] 위쪽 원판들을 보조 기둥에 치워 두세요. 나머지는 다른 기둥들을 써서 옮기세요. 몇 개를 치워 두면 좋을까요?
        [twins] 원판을 자기 짝 위에 놓아도 돼요. 둘 다 곧장 다른 기둥으로 옮기면 위아래가 바뀌어요.
        [magnets] 원판은 옮길 때마다 뒤집혀요. 플러스는 마이너스에만 붙으니, 어느 면이 닿을지 살펴보세요.
        [recursion] 탑을 옮기려면 더 작은 탑을 두 번 옮기세요.
    }

journey-puzzle = 퍼즐 { $number }
journey-hintCost = 별은 힌트 없이 풀면 받아요.
journey-takenBack = 코치가 방금 이동을 되돌렸어요.
journey-startOver = 레슨 처음부터
journey-round = 이제 가장 작은 원판을 { piece-side }에서 { piece-toOtherSide } 옮기세요.
journey-other = 이제 다른 원판을 옮기세요. 옮길 수 있는 건 하나뿐이에요.
journey-watched = 필요 없는 이동은 코치가 되돌려 줘요.
journey-firstMilestone = 먼저 { $next }번 원판을 목표로 보내세요.
journey-milestone = { $home }번 원판이 제자리에 왔어요! 다음은 { $next }번이에요.

journey-passed = 해냈어요!
journey-star = 별을 받았어요! 실수도 없었고 도움도 받지 않았어요.
journey-noStar =
    { $flaw ->
       *[moves] { piece-moves } 만에 풀면 별을 받아요.
        [correction] 실수 없이 풀면 별을 받아요.
        [help] 힌트 없이 풀면 별을 받아요.
        [undo] 되돌리기 없이 풀면 별을 받아요.
        [earlierTask] 모든 문제를 실수, 힌트, 되돌리기 없이 풀면 별을 받아요.
    }
journey-firstMistake = { $number }번째 이동 살펴보기
journey-trick = 비법
journey-nudge = 다시 할 때 도움이 될 단서
journey-showTrick = 비법 보기
journey-watch = 풀이 보기
journey-keyPosition = { $number }번째 이동 후
journey-onTo = 다음: { $step }
journey-toMap = 여정으로 돌아가기
welcome-title = 게임 배우기
welcome-next = 레벨 1 시작

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 두 원판을 오른쪽 기둥으로 옮기세요. 먼저 작은 원판을 누르고, 가운데 기둥을 누르세요.
                [2] 이번에는 세 개예요. 먼저 위의 두 개를 가운데로 옮기세요. 그러면 3번이 오른쪽으로 갈 수 있어요.
            }
        [2]
            { $task ->
               *[1] 위의 원판 세 개는 작은 탑이에요. 이 탑을 하나씩 가운데로 옮기세요.
                [2] 이제 4번 원판의 길이 열렸어요. 오른쪽으로 옮기세요.
                [3] 작은 탑을 다시 옮기세요. 이번에는 4번 원판 위에 쌓으세요.
                [4] 이제 세 단계를 모두 혼자 해 보세요. 먼저 1번 원판을 가운데로 옮기세요.
            }
        [3]
            { $task ->
               *[1] 1번 원판, 다른 원판, 다시 1번 순서로 옮기세요. 화살표가 1번이 갈 곳을 알려 줘요.
                [2] 원판이 4개면 화살표가 반대쪽을 가리켜요. 가장 작은 원판을 먼저 가운데로 옮기세요.
                [3] 이제 화살표 없이 5개를 해 보세요. 5는 홀수일까요, 짝수일까요? 1번은 어디로 먼저 갈까요?
            }
        [4]
            { $task ->
               *[1] 원판이 섞여 있어요. 가장 큰 원판은 어디로 가야 할까요? 계획을 따라 옮겨 보세요.
                [2] 직접 해 보세요! 5번 원판은 제자리에 있어요. 4번은 어디로 가야 할까요?
            }
        [5]
            { $task ->
               *[1] 코딩을 한다면 보세요. 이 함수는 자신을 호출해요. 한 단계씩 넘기며 살펴보세요.
                [2] 이제 컴퓨터가 되어 보세요. 가장 최근 호출이 시키는 대로 옮기세요.
            }
    }
lesson-sizeRule = 큰 원판을 작은 원판 위에 놓으면 안 돼요. 둘 다 오른쪽 기둥에 갈 때까지 옮기세요.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 원판은 한 번에 하나씩 옮겨요. 큰 원판을 작은 원판 위에 놓으면 안 돼요. 규칙은 이게 다예요!
                [2] 가장 큰 원판은 다른 원판들이 길을 비켜야 옮길 수 있어요.
            }
        [2]
            { $task ->
               *[1] 원판이 세 개인 탑은 어느 기둥으로 옮기든 7회면 돼요.
                [2] 가장 큰 원판은 한 번만 옮기면 돼요.
                [3] 작은 탑, 큰 원판, 다시 작은 탑을 옮겼어요. 모두 7 + 1 + 7 = 15회예요.
                [4] 어떤 탑이든 똑같아요. 작은 탑, 큰 원판, 다시 작은 탑 순서로 옮기세요.
            }
        [3]
            { $task ->
               *[1] 원판 수가 홀수면 가장 작은 원판을 먼저 오른쪽으로 옮기세요.
                [2] 원판 수가 짝수면 가장 작은 원판을 먼저 가운데로 옮기세요.
                [3] 이 리듬이면 아무리 높은 탑도 가장 적은 횟수로 풀 수 있어요.
            }
        [4]
            { $task ->
               *[1] 제자리에 없는 원판 중에 가장 큰 것을 찾으세요. 길을 막는 작은 원판들을 치우세요. 이걸 되풀이하세요.
                [2] 원판이 어떻게 섞여 있어도 이 방법이면 돼요. 일일 퍼즐에서 해 보세요!
            }
        [5]
            { $task ->
               *[1] 호출마다 더 작은 탑을 옮겨 달라고 다음 호출에 부탁해요. 남은 원판이 없으면 멈춰요.
                [2] 이 다섯 줄로 어떤 탑이든 풀 수 있어요. 자신을 호출하는 함수를 재귀 함수라고 해요.
            }
    }
lesson-detail = 레슨 { $lesson } · 문제 { $task }/{ $tasks }
lesson-callStack = 호출 스택
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = 레슨 { $lesson } 끝!
lesson-continue = 계속

statement-enter = 시작하는 중
statement-return = 옮길 원판 없음
statement-clear = 길 여는 중
statement-carry = { $disks }번 원판 옮기기
statement-follow = 위에 쌓는 중
