custom-pegs = 기둥
custom-rules = 이동 방식
custom-side = 편집
custom-start = 시작
custom-goal = 목표
custom-dragHint = 원판을 원하는 기둥으로 끌어 보세요.
custom-anyPegHint = 목표 표시가 있는 아무 기둥에 탑 전체를 쌓아요.
custom-minimum =
    { $moves ->
        [0] 이미 풀려 있어요
       *[other] 최소 { piece-moves }
    }
custom-play = 플레이
custom-resume = 이어 하기 ({ piece-moves } 이동)
custom-disksDropped = 이 규칙에서는 원판이 { $most }개까지라서 가장 큰 원판 { $disks }개를 뺐어요.
custom-unfinished = 하던 퍼즐
custom-resumeCode = { $code } 이어 하기
custom-copyCode = 코드 복사
custom-copyLink = 링크 복사
custom-codeField = 코드가 있나요?

rules-classic = 기본
rules-cyclic = 순환
rules-adjacent = 이웃

rulesNote-classic = 어느 기둥으로든 가요.
rulesNote-cyclic = 오른쪽으로 한 칸씩 가요. 마지막 기둥 다음은 첫 기둥이에요.
rulesNote-adjacent = 이웃한 기둥으로만 가요.

preset-startTower = 탑
preset-scatter = 흩어 놓기
preset-goalLastPeg = 마지막 기둥
preset-goalAnyPeg = 아무 기둥

codeFault-noStart = 코드에는 11111 같은 시작 배치가 있어야 해요.
codeFault-noGoal = 하이픈(-) 뒤에는 목표가 와요. 배치나 “any”를 적어 주세요.
codeFault-tooLong = 코드는 { $most }자까지 쓸 수 있어요.
codeFault-unknownOption = “{ $option }” 옵션은 없어요. 4pegs, 5pegs, cyclic, adjacent 중에서 골라 주세요.
codeFault-conflictingOption = “{ $option }” 옵션은 앞의 옵션과 함께 쓸 수 없어요.
codeFault-notAPeg = { $at }번째 글자(“{ $character }”)는 기둥이 아니에요. 1~{ $pegs } 또는 A~{ $lastLetter } 중에서 써 주세요.
codeFault-tooManyDisks = 원판이 { $disks }개예요. 이 규칙에서는 { $most }개까지만 돼요.
codeFault-goalLength = 시작에는 원판이 { $start }개인데 목표에는 { $goal }개예요.
codeFault-startsSolved = 처음부터 풀려 있는 퍼즐이에요.
