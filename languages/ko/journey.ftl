journey-detail = 원판 2개부터 기둥 5개까지
journey-count = { $done }/{ $steps }
journey-aside = 샛길
journey-practice = 더 연습하기
journey-curious = 더 궁금하다면
journey-next = 다음
journey-begun = 진행 중
journey-done = 완료
journey-starred = 별 획득
journey-about =
    { $chapter ->
       *[method] 짧은 레슨 네 개
        [road] 도움을 조금씩 줄이며
        [scattered] 가장 큰 원판부터
        [patterns] 그림대로 쌓기
        [longWay] 한 번일까, 두 번일까?
        [neighbours] 한 번에 한 칸씩
        [oneWay] 뒤로는 못 가요
        [fourthPeg] 탑을 어디서 나눌까?
        [twins] 밝은 원판과 어두운 원판이 한 쌍
        [magnets] 플러스는 마이너스와 만나요
        [recursion] 다섯 줄에 담긴 풀이
    }
journey-idea =
    { $chapter ->
       *[method] 탑을 옮기려면 위의 작은 탑부터 옆으로 치워요. 그러면 가장 큰 원판이 건너갈 수 있어요.
        [road] 1번 원판은 두 번에 한 번씩 움직이고, 늘 같은 방향으로 돌아요. 이것만 지키면 어떤 탑이든 술술 풀려요.
        [scattered] 제자리에 없는 가장 큰 원판을 찾으세요. 그보다 작은 원판은 먼저 보조 기둥에 모두 모여야 해요.
        [patterns] 가장 큰 원판부터 그림대로 쌓아요. 제자리에 놓은 원판은 잊어도 돼요.
        [longWay] 가장 큰 원판이 보조 기둥에 들렀다 가도 돼요. 한 번 더 옮기는 대신 여러 번을 아낄 때가 있어요.
        [neighbours] 원판은 이웃한 기둥으로만 가요. 그래서 모두 가운데를 거쳐요.
        [oneWay] 원판은 오른쪽으로만 가고, 끝에서는 맨 왼쪽으로 돌아와요. 한 칸 가기와 두 칸 가기는 서로 다른 문제예요.
        [fourthPeg] 위쪽 원판을 보조 기둥 하나에 두고, 나머지는 다른 세 기둥을 써서 옮겨요. 몇 개를 둘지가 핵심이에요.
        [twins] 원판을 자기 짝 위에 놓아도 돼요. 둘 다 곧장 다른 기둥으로 옮기면 위아래가 바뀌어요.
        [magnets] 원판은 옮길 때마다 뒤집혀요. 플러스는 마이너스에만 붙으니, 도착할 때 면이 맞아야 해요.
        [recursion] 탑 옮기기는 더 작은 탑을 두 번 옮기는 일이에요.
    }

journey-puzzle = 퍼즐 { $number }
journey-hintCost = 별 없음
journey-takenBack = 되돌렸어요.
journey-startOver = 레슨 처음부터
journey-round = 1번 원판 차례예요. { piece-side } 기둥에서 { piece-otherSide } 기둥으로 돌아요.
journey-other = 이제 1번 원판을 건드리지 않는 이동은 하나뿐이에요.
journey-watched = 실수하면 되돌려 줘요.
journey-firstMilestone = 먼저 { $next }번 원판을 제자리로 보내세요.
journey-milestone = { $home }번 원판이 제자리에 왔어요. 다음은 { $next }번이에요.

journey-passed = 잘했어요
journey-star = 힌트, 되돌리기, 실수 없이 최소 횟수로 풀었어요.
journey-noStar =
    { $flaw ->
       *[moves] 별 없음: 더 적게 옮겨서 풀 수 있어요.
        [correction] 별 없음: 실수해서 되돌린 이동이 있어요.
        [help] 별 없음: 힌트를 썼어요.
        [undo] 별 없음: 되돌리기를 썼어요.
        [earlierTask] 별 없음: 앞 과제에서 힌트나 되돌리기를 썼거나 실수했어요.
    }
journey-firstMistake = 첫 실수: { $number }번째 이동
journey-trick = 비법
journey-nudge = 다시 할 때 도움이 될 단서
journey-showTrick = 비법 보기
journey-watch = 풀이 보기
journey-keyPosition = { $number }번째 이동 후
journey-onTo = 다음: { $step }
journey-toMap = 여정으로 돌아가기

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 두 원판을 오른쪽 기둥으로 옮기세요. 기둥을 눌러 집고, 다른 기둥을 눌러 놓아요.
                [2] 이번엔 세 개예요. 3번 원판이 건너가도록 위의 두 개를 가운데에 두세요.
            }
        [2]
            { $task ->
               *[1] 1~3번 원판을 한 묶음으로 보고, 가운데 기둥으로 옮기세요.
                [2] 길이 열렸어요. 4번 원판을 옮기세요.
                [3] 아까 그 묶음을 4번 원판 위로 옮기세요.
                [4] 묶음, 원판, 묶음 순서로 낭비 없이 옮겨요. 먼저 1번 원판을 가운데로 보내세요.
            }
        [3]
            { $task ->
               *[1] 1번 원판은 두 번에 한 번씩 움직이고, 늘 같은 방향으로 돌아요.
                [2] 원판 수가 짝수면 반대 방향으로 돌아요.
                [3] 원판 다섯 개를 혼자 해 보세요. 홀수일까요, 짝수일까요?
            }
        [4]
            { $task ->
               *[1] 여기서는 리듬이 통하지 않아요. 가장 큰 원판부터 차례로 생각해요.
                [2] 직접 해 보세요. 5번 원판은 어디로 가야 할까요? 그럼 4번은요?
            }
        [5]
            { $task ->
               *[1] 호출이나 이동을 한 단계씩 넘기며, 함수가 자신을 호출하는 모습을 보세요.
                [2] 이제 컴퓨터가 되어 보세요. 가장 최근 호출이 시키는 대로 옮겨요.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 한 번에 하나씩 옮기고, 큰 원판을 작은 원판 위에 놓지 않아요. 이게 전부예요.
                [2] 가장 큰 원판은 나머지가 모두 비켜야 건너갈 수 있어요.
            }
        [2]
            { $task ->
               *[1] 세 개짜리 묶음은 어디로 옮기든 7회면 돼요.
                [2] 이 원판은 딱 이 한 번만 옮기면 돼요.
                [3] 묶음, 원판, 묶음: 7 + 1 + 7 = 15. 원판이 하나 늘면 횟수는 두 배 더하기 1이 돼요.
                [4] 어떤 탑이든 더 작은 탑을 두 번 옮기면 풀려요.
            }
        [3]
            { $task ->
               *[1] 원판 수가 홀수면 1번 원판은 먼저 오른쪽으로 가요.
                [2] 짝수면 가운데 먼저, 홀수면 오른쪽 먼저예요.
                [3] 이 리듬이면 원판이 8개든 64개든 낭비 없이 풀 수 있어요.
            }
        [4]
            { $task ->
               *[1] 가장 큰 원판이 갈 곳을 찾고, 나머지는 보조 기둥에 모아요. 이걸 반복해요.
                [2] 어떤 배치에서도 통해요. 일일 퍼즐에서도, 꼬여 버린 판에서도요.
            }
        [5]
            { $task ->
               *[1] 호출마다 더 작은 탑을 다음 호출에 넘겨요. 남는 게 없을 때까지요.
                [2] 다섯 줄이면 어떤 탑이든 풀려요. 이게 바로 재귀예요.
            }
    }
lesson-detail = 레슨 { $lesson } · { $task }/{ $tasks }
lesson-callStack = 호출 스택
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = 레슨 { $lesson } 완료
lesson-continue = 계속

statement-enter = 시작
statement-return = 옮길 원판 없음
statement-clear = 길 여는 중
statement-carry = { $disks }번 원판 옮기기
statement-follow = 다시 쌓는 중
