cap-enter = Enter
cap-space = Space
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = 단축키
keys-peg = 그 기둥에서 원판을 집거나 놓기
keys-cursor = 기둥 고르기
keys-atCursor = 고른 기둥에서 원판을 집거나 놓기
keys-undo = 되돌리기
keys-redo = 다시 실행
keys-hint = 힌트
keys-solve = 자동 풀이 시작 또는 정지
keys-restart = 다시 시작
keys-escape = 원판 도로 놓기 또는 일시정지
keys-readBoard = 보드 읽어 주기
keys-listKeys = 단축키 보기

help-goal = 목표
help-goalBody = 탑 전체를 오른쪽 기둥으로 옮기세요. 옮기는 동안 가운데 기둥에 원판을 잠시 놓아 두세요.
help-fromHere = 여기서
help-toHere = 여기로

help-rules = 규칙
help-rulesMoving = 기둥 맨 위의 원판을 한 번에 하나씩 옮기세요. 빈 기둥이나 더 큰 원판 위에 놓으세요. 더 작은 원판 위에 놓으면 안 돼요.
help-rulesUndo = 지는 일은 없어요. 되돌리기를 누르면 옮긴 원판이 돌아가요. 몇 번이든 눌러도 돼요. 되돌린 이동은 세지 않아요.

help-controls = 조작
help-controlsBody = 기둥을 누르면 맨 위 원판을 집어요. 그다음 놓을 기둥을 누르세요. 원판을 끌어서 옮겨도 돼요. 초록색 고리가 놓을 수 있는 곳을 알려 줘요.

help-tips = 초보자를 위한 팁
help-tipsStart = { piece-disks }로 시작하세요. 가장 적은 횟수로 풀 수 있게 되면 원판을 하나 늘리세요. 여정에서 차근차근 배울 수 있어요.
help-tipsRhythm = 가장 작은 원판, 다른 원판, 다시 가장 작은 원판 순서로 옮기세요. 가장 작은 원판은 늘 같은 방향으로 옮기세요. 그 사이에 옮길 수 있는 다른 원판은 하나뿐이에요.
help-tipsLost = 막혔나요? 제자리에 없는 원판 중에 가장 큰 것을 찾으세요. 더 작은 원판은 길을 막지 않게 모두 한 기둥에 모으세요.

help-bests = 내 최고 기록과 시계
help-bestsBody = 자유 모드는 퍼즐마다 가장 잘한 게임을 기억해요. 적게 옮긴 쪽이 이겨요. 같으면 더 빠른 쪽이 이겨요.
help-bestsHelp = 힌트나 자동 풀이를 쓴 게임은 최고 기록이 되지 않아요. 되돌리기를 해도 마찬가지예요.
help-bestsSpeed = 같은 퍼즐을 또 풀어 보세요. 큰 원판들이 언제 제자리에 왔는지 최고 기록과 비교해 줘요. 도움 없이 푼 최근 5게임과 12게임의 평균도 나와요. 가장 빠른 게임과 가장 느린 게임은 평균에서 빼요. 결과 화면에서 Enter를 누르면 한 번 더 할 수 있어요.
help-clock = 처음 원판을 집거나 힌트나 자동 풀이를 누르면 시계가 가기 시작해요. 일시정지하거나 나가면 멈춰요. 되돌리기를 해도 시간은 돌아오지 않아요.

help-keeping = 나가기와 다시 시작
help-keepingRounds = 언제든 나가도 돼요. 시작한 게임은 모두 그대로 기다리고 있어요.
help-keepingRestart = 처음부터 하려면 일시정지를 누르고 다시 시작을 누르세요. 마음이 바뀌면 일시정지를 또 눌러 이전 게임으로 돌아가세요. 이전 게임은 새 게임을 다 풀 때까지 남아 있어요. 두 번 다시 시작하면 더 많이 옮긴 게임이 남아요.

help-scoring = 별과 점수
help-scoringStars = 캠페인에서는 레벨을 끝내면 별을 하나 받아요. 적게 옮기면 별을 더 받아요. 힌트를 쓰면 { piece-stars }까지만 받을 수 있어요. 다시 도전을 누르면 이전 결과가 새 결과로 바뀌어요.
help-scoringPoints = 별마다 점수를 받아요. 속도 보너스도 받아요. 보너스는 { $bonus }점에서 시작해 시간이 갈수록 줄어요. 캠페인 만점은 { $most }점이에요.
help-scoringTop = 여섯 레벨을 모두 끝내고 이 기기의 톱 5에 도전해 보세요.
help-level = 레벨
help-disks = 원판
help-threeStars = 별 3개 이동 수
help-twoStars = 별 2개 이동 수
help-starPoints = 별 하나의 점수
help-bonusEnds = 보너스가 끝나는 시간

help-daily = 일일 퍼즐
help-dailyOpens = 날마다 원판 { $disks }개가 섞여 있는 새 퍼즐이 나와요. 모두가 같은 퍼즐을 받아요. 내가 있는 곳의 시간으로 { $time }에 나와요.
help-dailyStreak = 처음 끝낸 게임이 그날의 결과예요. 힌트는 써도 되지만 자동 풀이는 안 돼요. 연속 기록은 하루도 빠짐없이 푼 날의 수예요. 퍼즐은 나온 날에 시작하세요. 그러면 다음 날까지 끝내면 돼요. 지난 퍼즐은 달력에서 풀 수 있어요.

help-toys = 쌍둥이와 자석
help-toysTwins = 쌍둥이는 크기마다 밝은 원판과 어두운 원판이 한 쌍이에요. 어두운 원판에는 금색 줄이 있어요. 원판을 자기 짝 위에 놓아도 돼요. 목표가 그림일 때는 쌍둥이의 위아래도 그림과 같아야 해요.
help-toysMagnets = 자석에는 빨간 플러스 면과 파란 마이너스 면이 있어요. 자석은 집으면 뒤집혀요. 플러스는 마이너스에만 붙어요. 그래서 한 번 더 옮겨야 놓을 수 있을 때도 있어요. 목표에서는 어느 면이 위여도 괜찮아요.
help-toysWhere = 쌍둥이와 자석은 여정에서 각각 배울 수 있어요. 맞춤 퍼즐에서 직접 만들어도 돼요.

help-minimum = 왜 2ⁿ − 1회를 옮겨야 할까요?
help-minimumWhy = 가장 큰 원판은 나머지가 모두 보조 기둥에 있어야 옮길 수 있어요. 그래서 작은 탑, 가장 큰 원판, 다시 작은 탑 순서로 옮겨요.
help-minimumDoubles = 원판이 하나 늘면 횟수는 두 배 더하기 1이 돼요: { $minimums }. 모두 2의 거듭제곱보다 1 작은 수예요.
help-aside = 작은 탑 옮기기
help-across = 큰 원판 옮기기
help-onTop = 그 위에 탑 쌓기

help-history = 역사와 전설
help-historyLucas = 수학자 에두아르 뤼카는 1883년에 원판이 8개인 이 장난감을 팔았어요. 만든 사람 이름은 N. Claus de Siam이라고 적었어요. Lucas d’Amiens(아미앵의 뤼카)의 글자를 섞은 이름이에요. 오늘날 프로그래머는 이 퍼즐로 재귀를 배워요. 심리학자는 사람들이 어떻게 계획을 세우는지 연구해요.
help-historyTale = 이 장난감에는 이야기가 하나 있어요. 베나레스의 한 사원에서 승려들이 브라흐마 탑의 황금 원판 64개를 옮기고 있어요. 다 옮기면 세상이 끝난대요. 모두 { $moves }회를 옮겨야 해요. 1초에 한 번씩 옮기면 약 { $billions }0억 년이 걸려요.
