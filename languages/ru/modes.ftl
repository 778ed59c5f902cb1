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
piece-neededMoves =
    { $needed ->
        [one] { $needed } ход
        [few] { $needed } хода
        [many] { $needed } ходов
       *[other] { $needed } хода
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
home-journeyDone = Всё пройдено
home-menu = Меню
players-change = Играет { $name }. Сменить игрока
players-playing = Играет { $name }.
players-unnamed = Игрок { $number }
custom-title = Своя задача
help-title = Как играть
settings-title = Настройки
home-offer = Впервые? Научись за минуту
home-declineOffer = Спасибо, без урока
home-play = Играть
home-resume = Продолжить
home-action = { $action }: { $mode }

piece-minutes =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    }
rush-title = Спринт
rush-length = { piece-minutes }
rush-yourBest = Рекорд: { $best }
rush-unfinished = Забег ждёт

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
        [guided] С гидом
        [watched] С тренером
       *[alone] Соло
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
       *[1] Карусель
        [2] Две остановки
        [5] Полный круг
    }
lesson-title =
    { $lesson ->
       *[1] Правила
        [2] Блоки
        [3] Ритм
        [4] Сначала большой
        [5] Рекурсия
    }

result-perfect = Идеально
result-perfectTower =
    { $disks ->
        [3] Идеально: 3 диска
        [4] Идеально: 4 диска
        [5] Идеально: 5 дисков
        [6] Идеально: 6 дисков
        [7] Идеально: 7 дисков
        [8] Идеально: 8 дисков
        [9] Идеально: 9 дисков
        [10] Идеально: 10 дисков
       *[other] Идеально
    }
result-firstPerfect = Твоя первая идеальная башня из { piece-disksGenitive } отправляется на полку.
result-solved = Решено
result-moves = Ходы
result-minimum = Минимум
result-time = Время
result-again = Сыграть ещё
result-againShort = Ещё раз
result-review = Разбор

free-title = Свободная игра
free-soFar = уже { piece-moves }
free-best = Твой рекорд: { piece-moves }, { $time }
free-noBest = Без счёта и спешки
free-hintCost = Без рекорда
free-helped =
    { $help ->
        [solve] С кнопкой «Решить» партия не идёт в личные рекорды.
       *[hint] С советом партия не идёт в личные рекорды.
    }
free-firstPerfect =
    { $disks ->
        [3] Впервые! Теперь эта башня стоит на твоей полке в «Рекордах».
        [8] Впервые! И это та самая башня из игрушки 1883 года.
        [10] Впервые! А выше башни уже нет.
       *[other] Впервые! Теперь эта башня стоит на твоей полке.
    }
free-firstBest = Новый личный рекорд.
free-newBest = Новый личный рекорд. Прежний: { piece-moves }, { $time }.
free-standingBest = Твой рекорд: { piece-moves }, { $time }.
free-more = Теперь { piece-disks }

speed-split = Диск { $disk }
speed-gap = { $gap } с
speed-average = Среднее из { $rounds }
speed-best = Рекорд: { $time }
speed-newBest = Новый рекорд

race-against = Гонка: ты и { $name }
race-againstFriend = Гонка с другом

campaign-title = Кампания
campaign-startOver = Сначала
campaign-startOverTitle = Начать сначала?
campaign-startOverBody = Ты вернёшься с уровня { $level } на уровень 1 и потеряешь { piece-points }.
campaign-startOverFirst = Ты начнёшь уровень 1 заново, без совета, и сможешь получить все 3 звезды.
campaign-restart = Уровень заново
campaign-level = Уровень { $level }
campaign-inProgress = Уровень { $level } из { $levels } · { piece-points }
campaign-unplayed =
    { $levels ->
        [one] { $levels } уровень, на очки
        [few] { $levels } уровня, на очки
        [many] { $levels } уровней, на очки
       *[other] { $levels } уровня, на очки
    }
campaign-topScore = Лучший счёт: { $score }
campaign-score = Счёт
campaign-speedBonus = Бонус +{ $bonus }
campaign-starsOf = Звёзды: { $stars } из { $most }
campaign-limit = { piece-stars } за { piece-moves }
campaign-noLimit = 1 звезда за решение
campaign-hintCap =
    { $stars ->
        [one] До { $stars } звезды
        [few] До { $stars } звёзд
        [many] До { $stars } звёзд
       *[other] До { $stars } звезды
    }
campaign-won = Уровень { $level } пройден
campaign-played = { piece-moves } за { $time }.
campaign-fewest = Меньше ходов не бывает.
campaign-fewestWithHint = Меньше ходов не бывает. Без совета это 3 звезды.
campaign-hintStays = «Ещё раз» не сбрасывает взятый совет.
campaign-againCost = Сбросит итог
campaign-nextStar = Следующая звезда — за { piece-neededMoves }: на { piece-moves } меньше.
campaign-nextStarWithoutHint = Следующая звезда — за { piece-neededMoves } без совета: на { piece-moves } меньше.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Бонус
campaign-levelScore = Уровень
campaign-total = Всего
campaign-nextLevel = Дальше

finale-title = Кампания пройдена
finale-outOf = из { piece-pointsGenitive }
finale-lastLevel = Уровень { $level }: { piece-stars } × { $starPoints } + { $bonus } за скорость.
finale-levels = По уровням
finale-level = Уровень
finale-stars = Звёзды
finale-moves = Ходы
finale-time = Время
finale-score = Счёт
finale-missedTop = На этот раз до Топ-5 немного не хватило.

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
daily-atRisk = Серия в { piece-days } сгорит через { $wait }
daily-streak = Серия: { $current } · рекорд: { $best }
daily-atBest = Минимум { piece-moves }
daily-clearedIn = Решена за { piece-moves }
daily-clear = Ходы: { $moves }/{ $minimum } · { $time } · { piece-hints }
daily-next = Новая через { $wait }
daily-nextAt = Новая через { $wait }, в { $time }
daily-nextTime = Новая задача дня в { $time }
daily-isOpen = Задача дня { $day } открыта
daily-practice = Тренировка
daily-finish = Закончить № { $day }: ещё в зачёте
daily-practise = Тренировка
daily-share = Поделиться
daily-includesRestarts = Время и советы учтены вместе с попытками до «Заново».
daily-shared = Ханойская башня · { $name }
daily-won = Задача дня { $day } решена
daily-notAClear = Решение было показано, поэтому задача не засчитана.
daily-wasPractice = Это была тренировка. Результат дня прежний ({ $result }).
daily-perfect = Идеально: минимум ходов и без советов.
daily-onTime = Решено { piece-withHints }.
daily-late = Решено { piece-withHints }. Прошлые задачи в серию не идут.
daily-revealTitle = Показать решение?
daily-revealBody = Эта задача дня навсегда получит отметку «решение показано». Её уже нельзя будет засчитать, и в серию она не войдёт.
daily-reveal = Показать

twist-name = Сюрприз { $day }
twist-named = Сюрприз { $day }: { $kind }
twist-today = Сюрприз дня: { $kind }
twist-ofThatDay = Сюрприз этого дня: { $kind }
twist-won = Сюрприз { $day } разгадан!
twist-solvedIn = Сюрприз разгадан за { piece-moves }
twist-revealBody = Этот сюрприз навсегда получит отметку «решение показано». Сыграть ещё раз можно, но в зачёт это не пойдёт.
twist-meetTwins = Знакомься: близнецы
twist-meetMagnets = Знакомься: магниты
twist-begin = Играем!
twist-title = Сюрприз
twist-inCalendar = задача-сюрприз: { $state }

square-disk = Диск { $size }
square-pair = Пара { $size }
square-clean = { $name }: без промахов.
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
square-about = Каждый квадрат показывает, как диск добрался до своего места.
square-cleanDisks = Диски без промахов и помощи: { $clean } из { $all }
square-cleanPairs = Пары без промахов и помощи: { $clean } из { $all }

day-new = Не начата
day-begun = Начата
day-cleared = Решена
day-perfect = Идеально
day-late = Не в срок
day-solutionSeen = Решение показано

calendar-streak =
    { $current ->
        [0] Серии нет · рекорд: { $best }
        [one] { $current } день подряд · рекорд: { $best }
        [few] { $current } дня подряд · рекорд: { $best }
        [many] { $current } дней подряд · рекорд: { $best }
       *[other] { $current } дня подряд · рекорд: { $best }
    }
calendar-noStreak = Реши сегодня и начни серию
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $date }, задача дня { $day }: { $state }
calendar-puzzle = Задача
calendar-hints = Советы
calendar-past = Прошлые задачи в серию не идут.
calendar-noReview = Старая версия игры не сохранила её ходы.

records-title = Рекорды
records-noScores = Пройди все шесть уровней кампании, чтобы попасть в Топ-5.
records-stars = Максимум звёзд
records-campaign = Топ-5 кампании
records-shelf = Полка с башнями
records-standing =
    { $perfect ->
        [0] Полка ждёт идеальных башен
       *[other] Идеальных башен: { $perfect } из { $towers }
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
records-reviewBest = Разбор рекорда
records-toShelve = Собери её за минимум ходов и без помощи, чтобы поставить на полку.
records-fromCampaign = Идеально за { $time }, в кампании.
records-fromJourney = Идеально за { $time }, на Тропе.
records-others = Другие задачи
records-dayTotal = Результат дня — { $time }, { piece-withHints }: в него входят и попытки до «Заново».
records-history = История
records-noHistory = Здесь появится каждая законченная партия.
records-helped =
    { $help ->
        [solve] с кнопкой «Решить»
       *[hint] с советом
    }
records-moves = Ходы: { $moves }/{ $minimum }
records-pace = { $pace } в секунду
records-reviewOf = Разбор: { $round }, { $date }

chart-measure = Показатель
chart-trend =
    { $measure ->
       *[moves] Ходы за { piece-roundsPlayed }: { $first } в первой, { $last } в последней.
        [time] Время за { piece-roundsPlayed }: { $first } в первой, { $last } в последней.
        [pace] Ходы в секунду за { piece-roundsPlayed }: { $first } в первой, { $last } в последней.
    }

measure-moves = Ходы
measure-time = Время
measure-pace = Ходы в секунду
