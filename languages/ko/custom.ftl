custom-pegs = 기둥
custom-rules = 규칙
custom-side = 편집
custom-start = 시작
custom-goal = 목표
custom-dragHint = 원판을 원하는 기둥으로 끌어 보세요.
custom-swapHint = 원판을 두 번 누르면 짝과 자리를 바꿔요.
custom-turnHint = 원판 더미를 두 번 누르면 뒤집혀요.
custom-anyPegHint = 목표 표시가 있는 아무 기둥에 탑 전체를 쌓아요.
custom-minimum =
    { $moves ->
        [0] 이미 풀려 있어요
       *[other] 최소 { piece-moves }
    }
custom-noSolution = 풀 수 없어요
custom-noSolutionHint = 더미를 뒤집거나 원판을 옮겨 보세요.
custom-play = 플레이
custom-resume = 이어 하기 ({ piece-moves } 이동)
custom-disksDropped = 이 규칙에서는 원판이 { $most }개까지라서 가장 큰 원판 { $disks }개를 뺐어요.
custom-pairsDropped = 쌍둥이는 크기가 { $most }가지까지라서 더 큰 원판은 뺐어요.
custom-unfinished = 하던 퍼즐
custom-resumeCode = { $code } 이어 하기
custom-copyCode = 코드 복사
custom-copyLink = 링크 복사
custom-codeField = 코드가 있나요?

rules-classic = 기본
rules-cyclic = 순환
rules-adjacent = 이웃
rules-twins = 쌍둥이
rules-magnets = 자석

rulesNote-classic = 어느 기둥으로든 가요.
rulesNote-cyclic = 오른쪽으로 한 칸씩 가요. 마지막 기둥 다음은 첫 기둥이에요.
rulesNote-adjacent = 이웃한 기둥으로만 가요.
rulesNote-twins = 크기마다 원판이 두 개예요. 자기 짝 위에 놓아도 돼요.
rulesNote-magnets = 원판은 옮길 때마다 뒤집혀요. 플러스는 마이너스에만 붙어요.

preset-startTower = 탑
preset-scatter = 흩어 놓기
preset-goalLastPeg = 마지막 기둥
preset-goalAnyPeg = 아무 기둥

codeFault-noStart = 코드에는 11111 같은 시작 배치가 있어야 해요.
codeFault-noGoal = 하이픈(-) 뒤에는 목표가 와요. 배치나 “any”를 적어 주세요.
codeFault-raceIncomplete = 대결 코드의 일부가 빠져 있어요. 친구에게 코드 전체를 다시 보내 달라고 하세요.
codeFault-raceNewer = 더 새로운 버전의 게임에서 만든 대결이에요. 게임을 업데이트하면 할 수 있어요.
codeFault-tooLong = 코드는 { $most }자까지 쓸 수 있어요.
codeFault-unknownOption = “{ $option }” 옵션은 없어요. 4pegs, 5pegs, cyclic, adjacent, twins, magnets 중에서 골라 주세요.
codeFault-conflictingOption = “{ $option }” 옵션은 앞의 옵션과 함께 쓸 수 없어요.
codeFault-notAPeg = { $at }번째 글자(“{ $character }”)는 기둥이 아니에요. 1~{ $pegs } 또는 A~{ $lastLetter } 중에서 써 주세요.
codeFault-tooManyDisks = 원판이 { $disks }개예요. 이 규칙에서는 { $most }개까지만 돼요.
codeFault-goalLength = 시작에는 원판이 { $start }개인데 목표에는 { $goal }개예요.
codeFault-startsSolved = 처음부터 풀려 있는 퍼즐이에요.
codeFault-noSolution = 풀 수 없는 퍼즐이에요. 자석이 목표에 가기 전에 막혀 버려요.
codeFault-halfAPair = 쌍둥이는 크기마다 숫자가 두 개 필요해요. 밝은 원판의 기둥을 먼저, 어두운 원판의 기둥을 다음에 적어 주세요.
codeFault-misplacedSwap = { $at }번째 글자 “x”는 같은 기둥에 있는 쌍둥이 한 쌍 뒤에만 쓸 수 있어요.
codeFault-noStackNamed = “f” 뒤에는 마이너스가 위인 더미가 있는 기둥을 적어 주세요.
codeFault-noStackThere = “f” 뒤에 적은 { $peg }번 기둥에는 뒤집을 원판이 없어요.
codeFault-sidesInGoal = 자석의 목표에는 자리만 적어요. 목표에서 “f”를 빼 주세요.
codeFault-anyPegRefused = 쌍둥이와 자석은 목표에 “any”를 쓸 수 없어요. 배치를 적거나 목표를 빼 주세요.
