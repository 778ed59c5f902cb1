piece-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
piece-pointsGenitive =
    { $points ->
        [one] { $points } очка
        [few] { $points } очков
        [many] { $points } очков
       *[other] { $points } очка
    }
piece-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
        [many] { $stars } звёзд
       *[other] { $stars } звезды
    }
piece-starsAccusative =
    { $stars ->
        [one] { $stars } звезду
        [few] { $stars } звезды
        [many] { $stars } звёзд
       *[other] { $stars } звезды
    }
piece-hints =
    { $hints ->
        [0] без советов
        [one] { $hints } совет
        [few] { $hints } совета
        [many] { $hints } советов
       *[other] { $hints } совета
    }
piece-withHints =
    { $hints ->
        [0] без советов
        [one] с { $hints } советом
        [few] с { $hints } советами
        [many] с { $hints } советами
       *[other] с { $hints } совета
    }
piece-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }
piece-roundsPlayed =
    { $rounds ->
        [one] { $rounds } партию
        [few] { $rounds } партии
        [many] { $rounds } партий
       *[other] { $rounds } партии
    }
piece-mostCharactersGenitive =
    { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символа
    }

common-back = Назад
common-home = Домой
common-close = Закрыть
common-cancel = Отмена
common-copied = Скопировано
common-copyFailed = Не скопировано
common-working = Подожди…
common-newer = Позже
common-older = Раньше
common-page = { $page } из { $pages }
common-stars = { $stars } из 3 звёзд
common-disks = Диски
common-moreDisks = На диск больше
common-fewerDisks = На диск меньше

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }; { $second }

time-seconds = { $seconds } с
time-minutes = { $minutes } мин
time-hours = { $hours } ч { $minutes } мин

home-title = Ханойская башня
home-nextStep = Дальше: { $step }
home-journeyAbout = Уроки и задачи с хитростью
home-journeyDone = Вся Тропа пройдена!
home-menu = Меню
players-change = Играет { $name }. Сменить игрока
players-playing = Играет { $name }.
players-unnamed = Игрок { $number }
custom-title = Своя задача
help-title = Как играть
settings-title = Настройки
home-offer = Научись играть · 1 минута
home-play = Играть
home-resume = Продолжить
home-action = { $action }: { $mode }

rush-title = Спринт
rush-unfinished = Тебя ждёт партия в Спринте

journey-title = Тропа
journey-chapter =
    { $chapter ->
       *[method] Метод
        [road] Дорога к восьми
        [scattered] Вразброс
        [patterns] Узоры
        [longWay] В обход
        [neighbours] Соседи
        [oneWay] По кругу
        [fourthPeg] Четвёртый стержень
        [twins] Близнецы
        [magnets] Магниты
        [recursion] Рекурсия
    }
journey-help =
    { $help ->
        [guided] Со стрелками
        [watched] С тренером
       *[alone] Без помощи
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] Дорогу!
        [2] Дайте пройти
        [4] Рукой подать
        [6] Фора
    }
name-patterns =
    { $number ->
       *[1] Кто куда
        [2] Туда и обратно
        [3] Переезд
        [4] Зеркало
    }
name-longWay =
    { $number ->
       *[1] Шаг в сторону
        [2] Только после вас
        [3] Напрямик
        [4] Шаг назад
        [5] Почти вровень
        [6] На спине великана
        [7] На волосок
        [8] Приманка
        [9] Твёрдая рука
        [10] Окольный путь
    }
name-twins =
    { $number ->
       *[1] Две капли воды
        [2] Давай меняться
        [3] Чур, моё место!
        [4] Вежливость
        [5] Всё как было
        [6] Зебра
        [7] День и ночь
        [8] Шаг навстречу
        [9] На прогулке
        [10] Лови момент
        [11] Лесенка
        [12] Я за тобой вернусь
    }
name-fourthPeg =
    { $number ->
       *[1] Каждому по стержню
        [2] Парковка
        [3] Два и два
        [4] Пополам
        [5] Подвинься!
        [6] Три с верхушки
        [7] Молния
        [8] Уже на стоянке
        [9] Пёстрая компания
        [10] Дай пять!
    }
name-magnets =
    { $number ->
       *[1] Плюс и минус
        [2] Фальстарт
        [3] С кочки на кочку
        [4] Наготове
        [5] В самый раз
        [6] Один шажок
        [7] Магнитная башня
        [8] Посторонись!
        [9] Эстафета
        [10] Тише едешь
        [11] Ещё чуть-чуть
        [12] Великий магнит
    }
name-neighbours =
    { $number ->
       *[1] По соседству
        [2] Туда-сюда
        [7] Большая прогулка
    }
name-oneWay =
    { $number ->
       *[1] Поехали!
        [2] Две остановки
        [5] Полный круг
    }
lesson-title =
    { $lesson ->
       *[1] Правила
        [2] Маленькие башни
        [3] Ритм
        [4] Диски вразброс
        [5] Рекурсия
    }

result-perfect = Идеально!
result-perfectTower = { piece-disks } — идеально!
result-firstPerfect = Башня из { piece-disksGenitive } покорена!
result-solved = Решено!
result-moves = Ходы
result-minimum = Можно за
result-time = Время
result-again = Сыграть ещё
result-againShort = Ещё раз
result-review = Разбор

free-title = Свободная игра
free-soFar = уже { piece-moves }
free-best = Твой рекорд: { piece-moves } за { $time }
free-noBest = Выбери число дисков
free-hintCost = Партия с советом не станет рекордом.
free-helped =
    { $help ->
        [solve] Вот как это делается. Теперь попробуй ты! С кнопкой «Решить» рекорд не поставить.
       *[hint] Отлично! Чтобы поставить рекорд, реши без советов.
    }
free-firstPerfect =
    { $disks ->
        [8] Башня из 8 дисков покорена! В самой первой Ханойской башне их тоже было 8.
        [10] Самая высокая башня покорена!
       *[other] Эта башня покорена! Найди её в «Рекордах».
    }
free-firstBest = Пока это твой лучший результат!
free-newBest = Новый рекорд! Прежний был { piece-moves } за { $time }.
free-standingBest = Твой рекорд — { piece-moves } за { $time }.
free-more = Теперь { piece-disks }

speed-split = Диск { $disk } на месте
speed-gap = { $gap } с
speed-average = Среднее за последние { $rounds }
speed-best = Рекорд: { $time }
speed-newBest = Новый рекорд!

race-against = Гонка: ты и { $name }
race-againstFriend = Гонка с другом

campaign-title = Кампания
campaign-startOver = Сначала
campaign-startOverTitle = Начать сначала?
campaign-startOverBody = Ты вернёшься с уровня { $level } на уровень 1 и потеряешь { piece-points }.
campaign-startOverFirst = Ты начнёшь уровень 1 заново. Взятый совет забудется, и ты сможешь получить все 3 звезды.
campaign-restart = Уровень заново
campaign-level = Уровень { $level }
campaign-inProgress = Уровень { $level } из { $levels } · { piece-points }
campaign-unplayed =
    { $levels ->
        [one] Собери звёзды на { $levels } уровне
        [few] Собери звёзды на { $levels } уровнях
        [many] Собери звёзды на { $levels } уровнях
       *[other] Собери звёзды на { $levels } уровня
    }
campaign-topScore = Лучший счёт: { $score }
campaign-score = Счёт
campaign-speedBonus = За скорость +{ $bonus }
campaign-starsOf = Звёзды: { $stars } из { $most }
campaign-limit = Уложись в { piece-moves } на { piece-starsAccusative }
campaign-noLimit = Реши и получи 1 звезду
campaign-hintTitle = Взять совет?
campaign-hintCap = После совета за этот уровень можно получить только { piece-starsAccusative }, даже с новой попытки.
campaign-hintYes = Показать совет
campaign-won = Уровень { $level } пройден!
campaign-played = У тебя { piece-moves } за { $time }.
campaign-fewest = Короче не решит никто!
campaign-hintStays = Был взят совет, поэтому за этот уровень можно получить только { piece-starsAccusative }.
campaign-nextStar =
    { $stars ->
        [3] Реши за { piece-moves }, и получишь 3 звезды.
       *[other] Реши за { piece-moves } или меньше, и получишь { piece-starsAccusative }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Бонус
campaign-levelScore = За уровень
campaign-total = Счёт
campaign-nextLevel = Дальше

finale-title = Кампания пройдена!
finale-outOf = из { piece-pointsGenitive }
finale-lastLevel = Уровень { $level }: { piece-stars } × { $starPoints } + { $bonus } за скорость.
finale-levels = По уровням
finale-level = Уровень
finale-stars = Звёзды
finale-moves = Ходы
finale-time = Время
finale-score = Счёт
finale-missedTop = Хорошо сыграно! Попробуй ещё раз, чтобы попасть в Топ-5.

top-title = Топ-5
top-stars = { piece-stars }
top-noName = Без имени
top-yourName = Твоё имя
top-saveName = Сохранить
top-rename = Изменить имя для результата в { piece-points }

top-nameLimit = В имени может быть не больше { piece-mostCharactersGenitive }.
top-nameCut = Остаток имени не сохранится.

daily-title = Задача дня
daily-name = Задача дня { $day }
daily-archive = Календарь
daily-streakDays = Серия: { piece-days }
daily-atRisk = Ещё { $wait }, чтобы сохранить серию в { piece-days }
daily-streak = Дней подряд: { $current } · твой рекорд: { $best }
daily-atBest = Можно решить за { piece-moves }
daily-clearedIn = Решена за { piece-moves }
daily-clear = { piece-moves } (можно за { $minimum }) · { $time } · { piece-hints }
daily-next = Новая задача через { $wait }
daily-nextAt = Новая через { $wait }, в { $time }
daily-nextTime = Новая задача в { $time }
daily-isOpen = Задача дня { $day } уже ждёт
daily-practice = Тренировка
daily-finish = Дореши задачу { $day } для серии
daily-practise = Сыграть ещё
daily-share = Поделиться
daily-includesRestarts = Время и советы из прошлых попыток тоже считаются.
daily-shared = Ханойская башня · { $name }
daily-won = Задача дня { $day } решена!
daily-notAClear = Решение было показано, поэтому эта задача не считается.
daily-wasPractice = Хорошая тренировка! В счёт идёт твой первый результат: { $result }.
daily-perfect = Идеально! Ни лишних ходов, ни советов.
daily-onTime = Отлично! Задача решена { piece-withHints }.
daily-late = Отлично! Задача решена { piece-withHints }. Серию продлевает только сегодняшняя задача.
daily-revealTitle = Показать решение?
daily-revealBody = Если посмотришь решение, эта задача дня уже не будет считаться решённой. Она не продлит твою серию.
daily-reveal = Показать

twist-name = Сюрприз { $day }
twist-named = Сюрприз { $day }: { $kind }
twist-today = Сюрприз дня: { $kind }
twist-ofThatDay = Сюрприз этого дня: { $kind }
twist-won = Сюрприз { $day } разгадан!
twist-solvedIn = Сюрприз разгадан за { piece-moves }
twist-revealBody = Если посмотришь решение, этот сюрприз уже не будет считаться решённым. Играть в него всё равно можно.
twist-meetTwins = Знакомься: близнецы
twist-meetMagnets = Знакомься: магниты
twist-begin = Играем!
twist-title = Сюрприз
twist-inCalendar = задача-сюрприз: { $state }

square-disk = Диск { $size }
square-pair = Пара { $size }
square-clean = { $name }: без ошибок.
square-undo = { $name }: с отменой хода.
square-hint = { $name }: с советом.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } лишний ход.
        [few] { $name }: { $moves } лишних хода.
        [many] { $name }: { $moves } лишних ходов.
       *[other] { $name }: { $moves } лишнего хода.
    }
square-firstTry = С первой попытки!
square-about = Один квадрат — один диск. Галочка значит, что ошибок нет. Число с плюсом — это лишние ходы.
square-cleanDisks = Диски без ошибок и помощи: { $clean } из { $all }
square-cleanPairs = Пары без ошибок и помощи: { $clean } из { $all }

day-new = Не начата
day-begun = Начата
day-cleared = Решена
day-perfect = Идеально
day-late = Решена позже
day-solutionSeen = Решение показано

calendar-streak =
    { $current ->
        [0] Сейчас серии нет · твой рекорд: { $best }
        [one] { $current } день подряд · твой рекорд: { $best }
        [few] { $current } дня подряд · твой рекорд: { $best }
        [many] { $current } дней подряд · твой рекорд: { $best }
       *[other] { $current } дня подряд · твой рекорд: { $best }
    }
calendar-noStreak = Реши сегодняшнюю задачу и начни серию
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $date }, задача дня { $day }: { $state }
calendar-puzzle = Задача
calendar-hints = Советы
calendar-past = Серию продлевает только сегодняшняя задача.
calendar-noReview = Эта задача решена в старой версии игры. Та версия не сохраняла ходы.

records-title = Рекорды
records-noScores = Пройди все шесть уровней кампании, чтобы записать свой первый результат.
records-stars = Максимум звёзд
records-campaign = Топ-5 кампании
records-shelf = Твои идеальные башни
records-standing =
    { $perfect ->
        [0] Собери башню без лишних ходов, чтобы покорить её
       *[other] Покорено башен: { $perfect } из { $towers }
    }
records-perfectTower = { piece-disks }: идеально, за { $time }
records-missingTower = { piece-disks }: пока не идеально
records-rounds =
    { $rounds ->
        [0] Ещё не решена
        [one] { $rounds } партия
        [few] { $rounds } партии
        [many] { $rounds } партий
       *[other] { $rounds } партии
    }
records-bestMoves = Рекорд
records-reviewBest = Разобрать рекорд
records-toShelve = Чтобы покорить эту башню, собери её без лишних ходов и без помощи.
records-elsewhere = Решена идеально за { $time } ({ $game }).
records-others = Другие задачи
records-dayTotal = Вместе с прошлыми попытками результат дня — { $time }, { piece-withHints }.
records-history = История
records-noHistory = Здесь появится каждая партия, которую ты закончишь.
records-helped =
    { $help ->
        [solve] с кнопкой «Решить»
       *[hint] с советом
    }
records-moves = { piece-moves } (можно за { $minimum })
records-pace = { $pace } хода в секунду
records-reviewOf = Разбор: { $round }, { $date }

chart-measure = Что показывает график
chart-trend =
    { $measure ->
       *[moves] Твои ходы за { piece-roundsPlayed }. В первой — { $first }, в последней — { $last }.
        [time] Твоё время за { piece-roundsPlayed }. В первой — { $first }, в последней — { $last }.
        [pace] Твои ходы в секунду за { piece-roundsPlayed }. В первой — { $first }, в последней — { $last }.
    }

measure-moves = Ходы
measure-time = Время
measure-pace = Ходы в секунду
