cap-enter = Enter
cap-space = Space
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = 단축키
keys-peg = 그 기둥에서 집기 또는 놓기
keys-cursor = 커서 움직이기
keys-atCursor = 커서 위치에서 집기 또는 놓기
keys-undo = 되돌리기
keys-redo = 다시 실행
keys-hint = 힌트
keys-solve = 자동 풀이 시작 또는 정지
keys-restart = 다시 시작
keys-escape = 원판 도로 놓기 또는 일시정지
keys-readBoard = 보드 읽어 주기
keys-listKeys = 단축키 보기

help-goal = 목표
help-goalBody = 오른쪽 기둥에 탑을 다시 쌓으세요. 가운데 기둥은 원판을 잠시 두는 곳이에요.
help-fromHere = 여기서
help-toHere = 여기로

help-rules = 규칙
help-rulesMoving = 기둥 맨 위의 원판을 한 번에 하나씩 옮겨요. 빈 기둥이나 더 큰 원판 위에만 놓을 수 있고, 더 작은 원판 위에는 놓을 수 없어요.
help-rulesUndo = 지는 일은 없어요. 되돌리기를 누르면 이동이 취소되고 횟수에서도 빠져요. 몇 번이든 쓸 수 있어요.

help-controls = 조작
help-controlsBody = 기둥을 눌러 맨 위 원판을 집고, 놓을 기둥을 누르세요. 끌어서 옮겨도 돼요. 놓을 수 있는 기둥에는 초록색 고리가 나타나요.

help-tips = 초보자를 위한 팁
help-tipsStart = { piece-disks }로 시작해서 퍼펙트로 풀 때마다 하나씩 늘려 보세요. 여정을 따라가면 차근차근 배울 수 있어요.
help-tipsRhythm = 온전한 탑에서 시작할 때는 가장 작은 원판을 두 번에 한 번씩 옮기되, 늘 같은 방향으로 돌게 하세요. 그 사이에는 가장 작은 원판을 건드리지 않는 이동이 하나뿐이에요.
help-tipsLost = 막혔나요? 제자리에 없는 가장 큰 원판을 찾고, 그 원판이 쓰지 않을 기둥에 더 작은 원판을 모두 모으세요.

help-bests = 최고 기록과 시계
help-bestsBody = 자유 모드에서는 퍼즐마다 최고 기록이 남아요. 이동이 적을수록, 이동이 같으면 시간이 짧을수록 좋은 기록이에요.
help-bestsHelp = 힌트나 자동 풀이를 쓴 판은 되돌려도 최고 기록이 되지 않아요.
help-bestsSpeed = 같은 퍼즐의 두 번째 판부터는 결과에 구간 기록이 나와요. 가장 큰 원판들이 제자리에 도착한 시간을 최고 기록과 비교한 거예요. 더 하다 보면 도움 없이 푼 최근 5판과 12판의 평균도 나와요. 가장 빠른 판과 가장 느린 판은 빼고 계산해요. 이때 Enter를 누르면 같은 퍼즐을 다시 해요.
help-clock = 시계는 처음 원판을 집거나 힌트 또는 자동 풀이를 쓸 때부터 가요. 일시정지하거나 보드를 떠나면 멈춰요. 되돌리기를 해도 시간은 돌아오지 않아요.

help-keeping = 나가기와 다시 시작
help-keepingRounds = 언제든 나가도 돼요. 시작한 게임은 모두 하던 그대로 남아 있어요.
help-keepingRestart = 다시 시작은 일시정지 화면에 있고, 묻지 않고 바로 실행돼요. 마음이 바뀌면 새 판을 다 풀기 전에 일시정지해서 이전 판을 되살리세요. 두 번 다시 시작하면 더 많이 옮긴 판이 남아요.

help-scoring = 별과 점수
help-scoringStars = 캠페인에서는 적게 옮길수록 별을 많이 받고, 끝내기만 해도 하나는 받아요. 힌트를 쓰면 그 레벨은 { piece-stars }까지예요. 레벨 결과에서 재도전을 누르면 그 결과를 버리고 다시 해요.
help-scoringPoints = 레벨 점수는 별 점수에 속도 보너스를 더한 거예요. 보너스는 { $bonus }점에서 점점 줄어요. 만점은 { $most }점이에요.
help-scoringTop = 여섯 레벨을 모두 끝내면 총점을 이름과 함께 이 기기의 톱 5에 올릴 수 있어요.
help-level = 레벨
help-disks = 원판
help-threeStars = 별 3개 이동 수
help-twoStars = 별 2개 이동 수
help-starPoints = 별당 점수
help-bonusEnds = 보너스 종료

help-daily = 일일 퍼즐
help-dailyOpens = 흩어진 원판 { $disks }개로, 모두가 같은 퍼즐을 풀어요. 새 퍼즐은 매일 현지 시간 { $time }에 열려요.
help-dailyStreak = 힌트를 썼든 안 썼든 처음 끝낸 판이 그날의 결과예요. 자동 풀이를 쓰면 그 결과를 포기하게 돼요. 연속 기록을 이으려면 퍼즐을 그날 안에 열고, 다음 퍼즐이 닫히기 전에 끝내세요. 지난 퍼즐은 모두 달력에 있어요.

help-toys = 쌍둥이와 자석
help-toysTwins = 쌍둥이는 크기마다 밝은 원판과 어두운 원판이 한 쌍이에요. 어두운 원판에는 금색 줄이 있어요. 원판을 자기 짝 위에 놓아도 돼요. 목표가 그림일 때는 쌍둥이의 위아래도 그림과 같아야 해요.
help-toysMagnets = 자석에는 빨간 플러스 면과 파란 마이너스 면이 있어요. 자석은 집으면 뒤집혀요. 플러스는 마이너스에만 붙어요. 그래서 한 번 더 옮겨야 놓을 수 있을 때도 있어요. 목표에서는 어느 면이 위여도 괜찮아요.
help-toysWhere = 쌍둥이와 자석은 여정에서 각각 배울 수 있어요. 맞춤 퍼즐에서 직접 만들어도 돼요.

help-minimum = 최소 횟수가 2ⁿ − 1인 이유
help-minimumWhy = 가장 큰 원판은 나머지가 모두 보조 기둥에 있어야 건너갈 수 있어요. 그래서 작은 탑을 두 번 옮기고, 그 사이에 한 번 더 이동해요.
help-minimumDoubles = 원판이 하나 늘 때마다 횟수는 두 배 더하기 1이 돼요: { $minimums }. 모두 2의 거듭제곱보다 1 작은 수예요.
help-aside = 비키기
help-across = 건너기
help-onTop = 올리기

help-history = 역사와 전설
help-historyLucas = 수학자 에두아르 뤼카는 1883년에 이 퍼즐을 원판 8개짜리 장난감으로 내놓았어요. 이때 쓴 이름 N. Claus de Siam은 Lucas d’Amiens(아미앵의 뤼카)의 철자를 섞은 거예요. 오늘날에는 재귀를 가르칠 때 쓰이고, 심리학자들은 계획 능력을 연구할 때 써요.
help-historyTale = 장난감에는 이야기도 딸려 있었어요. 베나레스의 한 사원에서 승려들이 브라흐마 탑의 황금 원판 64개를 옮기고 있는데, 다 옮기면 세상이 끝난대요. 1초에 한 번씩 { $moves }회를 옮기려면 약 { $billions }0억 년이 걸려요.
