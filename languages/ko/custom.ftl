custom-pegs = 기둥
custom-rules = 규칙
custom-side = 편집
custom-start = 시작 편집
custom-editGoal = 목표 편집
custom-about = 나만의 퍼즐을 만들어 보세요
custom-goal = 목표
custom-dragHint = 원판을 원하는 기둥으로 끌어 보세요.
custom-swapHint = 원판을 두 번 누르면 짝과 자리를 바꿔요.
custom-turnHint = 원판 더미를 두 번 누르면 뒤집혀요.
custom-anyPegHint = 목표 표시가 있는 기둥 중 하나에 탑을 모두 쌓으세요.
custom-minimum =
    { $moves ->
        [0] 이미 풀려 있어요. 원판을 옮기세요.
       *[other] { piece-moves } 만에 풀 수 있어요
    }
custom-noSolution = 풀 수 없어요
custom-noSolutionHint = 더미를 뒤집거나 원판을 옮겨 보세요.
custom-play = 플레이
custom-resume = 이어 하기 ({ piece-moves } 이동)
custom-disksDropped = 이 규칙에서는 원판을 { $most }개까지만 쓸 수 있어요. 그래서 가장 큰 원판 { $disks }개를 뺐어요.
custom-pairsDropped = 쌍둥이는 크기가 { $most }가지까지라서 더 큰 원판은 뺐어요.
custom-unfinished = 하던 게임
custom-resumeCode = { $code } 이어 하기
custom-copyCode = 코드 복사
custom-copyLink = 링크 복사
custom-codeField = 코드가 있나요?

rules-classic = 기본
rules-cyclic = 한 방향
rules-adjacent = 이웃
rules-twins = 쌍둥이
rules-magnets = 자석

rulesNote-classic = 원판을 어느 기둥으로든 옮길 수 있어요.
rulesNote-cyclic = 원판은 오른쪽으로 한 칸씩 가요. 끝 기둥 다음은 첫 기둥이에요.
rulesNote-adjacent = 원판은 바로 옆 기둥으로만 옮길 수 있어요.
rulesNote-twins = 크기마다 원판이 두 개씩 있어요. 원판을 자기 짝 위에 놓아도 돼요.
rulesNote-magnets = 원판은 옮길 때마다 뒤집혀요. 플러스는 마이너스에만 붙어요.

preset-startTower = 쌓기
preset-scatter = 섞기
preset-goalLastPeg = 마지막 기둥
preset-goalAnyPeg = 아무 기둥

codeFault-noStart = 이 코드에는 원판이 어디서 시작하는지가 없어요. 11111처럼 적어 보세요.
codeFault-noGoal = 목표가 빠졌어요. “-” 뒤에 배치나 “any”를 적어 주세요.
codeFault-raceIncomplete = 대결 코드의 일부가 빠져 있어요. 친구에게 코드 전체를 다시 보내 달라고 하세요.
codeFault-raceNewer = 더 새로운 버전의 게임에서 만든 대결이에요. 게임을 업데이트하면 할 수 있어요.
codeFault-tooLong = 코드는 { $most }자까지 쓸 수 있어요.
codeFault-unknownOption = “{ $option }” 옵션은 없어요. 4pegs, 5pegs, cyclic, adjacent, twins, magnets 중에서 골라 주세요.
codeFault-conflictingOption = “{ $option }” 옵션은 앞의 옵션과 함께 쓸 수 없어요. 둘 중 하나를 지워 주세요.
codeFault-notAPeg = { $at }번째 글자(“{ $character }”)는 기둥이 아니에요. 1~{ $pegs } 또는 A~{ $lastLetter } 중에서 써 주세요.
codeFault-tooManyDisks = 이 코드에는 원판이 { $disks }개 있어요. 이 규칙에서는 { $most }개까지만 쓸 수 있어요.
codeFault-goalLength = 시작에는 원판이 { $start }개인데 목표에는 { $goal }개예요. 개수를 똑같이 맞춰 주세요.
codeFault-startsSolved = 이미 풀려 있는 퍼즐이에요. 시작이나 목표를 바꿔 주세요.
codeFault-noSolution = 풀 수 없는 퍼즐이에요. 자석이 목표에 가기 전에 막혀 버려요.
codeFault-halfAPair = 쌍둥이는 크기마다 숫자가 두 개 필요해요. 밝은 원판의 기둥을 적고, 이어서 어두운 원판의 기둥을 적어 주세요.
codeFault-misplacedSwap = { $at }번째 글자 “x”를 지워 주세요. “x”는 같은 기둥에 있는 쌍둥이 한 쌍 뒤에만 쓸 수 있어요.
codeFault-noStackNamed = “f” 뒤에 기둥이 빠졌어요. 원판의 마이너스가 위로 오는 기둥을 적어 주세요.
codeFault-noStackThere = { $peg }번 기둥에는 뒤집을 원판이 없어요. “f” 뒤에서 그 기둥을 지워 주세요.
codeFault-sidesInGoal = 목표에서 “f”를 지워 주세요. 자석은 마지막에 어느 면이 위여도 괜찮아요.
codeFault-anyPegRefused = 쌍둥이와 자석은 목표에 “any”를 쓸 수 없어요. 배치를 적거나 목표를 빼 주세요.
