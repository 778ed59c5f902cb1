piece-mostMovesGenitive =
    { $most ->
        [one] { $most } хода
        [few] { $most } ходов
        [many] { $most } ходов
       *[other] { $most } хода
    }
piece-endingOn =
    { $side ->
        [left] башня оказывается на левом стержне
        [middle] башня оказывается на среднем стержне
        [right] башня оказывается на правом стержне
       *[numbered] башня оказывается на стержне { $peg }
    }

check-title = Проверка решения
check-field = Вставь или введи ходы
check-codeField = Или код задачи
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = Список слишком длинный, чтобы показать его здесь.
check-open = Открыть файлы
check-drop = Перетащи сюда один файл или файлы всего класса
check-noFiles = В этой папке нет файлов.
check-asThat = Проверить как ту задачу
check-notLoaded = Не удалось загрузить проверку.
check-goalPeg =
    { $side ->
        [left] Левый
        [middle] Средний
        [right] Правый
       *[numbered] { $peg }
    }
check-goalAny = Любой
check-goalOwn = Как в коде
check-run = Проверить

grade-perfect = Решено кратчайшим путём
grade-solved = Решено
grade-unconfirmed = Нужен твой ответ
grade-otherPuzzle = Решена другая задача
grade-unfinished = Не решено
grade-wrong = Ошибка

question-pegs = Это решение, только если стержни слева направо — { $names }.
question-order = Это решение, только если каждая строка сначала называет стержень, куда идёт диск.
question-largestFirst = Это решение, только если у самого большого диска самый маленький номер.
question-number = Это решение, только если число в строке { $line } — не номер диска.
question-remark = Это решение, только если строка { $line } — не ход. Если так, удали её.
question-move = Это решение, только если строка { $line } — ход. Если так, запиши её как другие ходы.

answers-title = Как читать ходы
answers-needed = Нужен твой ответ
answers-pegs = Названия стержней слева направо
answers-order = В ходе вида «A C» диск идёт с A или на A?
answers-disks = У какого диска самый маленький номер?
answers-open = Не задано
answers-source = Откуда
answers-target = Куда
answers-smallest = У меньшего
answers-biggest = У большего
answers-ignored = Не проверять

verdict-wrong = Ошибка в строке { $line }
verdict-boardBefore = Поле перед строкой { $line }
verdict-otherTower =
    { $kind ->
        [perfect] Это идеальное решение для { piece-disksGenitive }: { piece-endingOn }.
       *[longer] Это решение для { piece-disksGenitive }: { piece-endingOn }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] Это идеальное решение задачи { $code }.
       *[longer] Это решение задачи { $code }.
    }
verdict-solvedDetail = В решении { piece-moves }. Самое короткое занимает { $minimum }.
verdict-unsolvedDetail = В списке { piece-moves } по правилам. До цели нужно ещё { $left }.
verdict-puzzle = Задача { $code }.
verdict-ownPuzzle = В заголовке списка указана задача { $code }, по ней он и проверен.
verdict-names = Стержни прочитаны слева направо так: { $names }.
verdict-sourceFirst = Каждая строка прочитана как «откуда, куда».
verdict-targetFirst = Каждая строка прочитана как «куда, откуда».
verdict-skipped =
    { $count ->
        [1] В строке { $lines } ход не найден.
       *[other] В строках { $lines } ходы не найдены.
    }
verdict-skippedMany = Ходы не найдены в строках { $lines } и ещё в { $more }.

listForm-movesAndPositions = Позиции, приведённые вместе с ходами, не проверялись.
listForm-positions = Ходы восстановлены по разнице между позициями.
listForm-table = Столбцы прочитаны по их заголовкам.

diskNumbers-smallestIsOne = Диск 1 принят за самый маленький.
diskNumbers-smallestIsZero = Диск 0 принят за самый маленький.
diskNumbers-largestIsOne = Диск 1 принят за самый большой.
diskNumbers-largestIsZero = Диск 0 принят за самый большой.
diskNumbers-notRead = Ещё одно число в каждой строке не считалось номером диска.

mistake-illegal = Ход { $number }. { $rule }
mistake-wrongDisk = Ход { $number }. Указан диск { $named }, но сверху лежит диск { $top }.
mistake-notAPeg = Ход { $number }: «{ $name }» — не стержень.
mistake-alreadySolved = Ход { $number }. Задача уже была решена.

listFault-tooLarge = Слишком большой размер. Можно не больше { $mostMib } МиБ.
listFault-tooManyMoves = Здесь слишком много ходов. Можно не больше { $most }.
listFault-empty = Ходы не найдены. Пиши по одному в строке, например 1-3 или A->C.
listFault-noMoves = Ни в одной строке нет хода. Например, «{ $text }» — не ход. Пиши по одному ходу в строке: 1-3 или A->C.
listFault-unreadable = Строка { $line } — не ход: «{ $text }».
listFault-tooWordy = Этот текст слишком длинный для списка из { piece-mostMovesGenitive }.
listFault-tooManyFiles = Здесь слишком много файлов. Можно не больше { $most }.
listFault-notOpened = Не удалось открыть. Система сообщает: «{ $cause }».
listFault-notText = Это не простой текст. Сохрани его в UTF-8.
listFault-unclearPegs = В строке { $line }, «{ $text }», не удаётся разобрать два стержня. Выводи для каждого хода, откуда и куда идёт диск.
listFault-pegNames = Дай стержням разные названия через запятую. Всего их нужно { $pegs }.
listFault-tooManyPegNames = Здесь слишком много наборов названий. Можно не больше { $most }.
listFault-moveOrRemark = Строка { $line }, «{ $text }», может быть и ходом, и примечанием. Удали её или запиши как другие ходы.
listFault-unclearNames = Не удаётся найти { piece-pegs } в таких строках, как строка { $line }, «{ $text }». Обозначь стержни буквами или цифрами.
listFault-notOneMove = Позицию в строке { $line }, «{ $text }», не получить из предыдущей за один ход.
listFault-manyRounds = В строке { $line } начинается вторая партия. Оставь строки только одной партии.
listFault-tooManyDisks = Эта башня слишком высокая. Проверить можно не больше { piece-mostDisksGenitive }.

class-checking = Проверяем файлы…
class-summary = Решено: { $solved } из { $files }
class-unconfirmed = Файлы, где нужен твой ответ: { $unconfirmed }
class-notSaved = Эта таблица не сохранена. Экспортируй её, прежде чем закрыть или перезагрузить игру.
class-name = Имя
class-verdict = Результат
class-moves = Ходы
class-fault = Первая ошибка
class-noVerdict = Не удалось проверить
class-atLine = Строка { $line }. { $fault }
class-export = Экспорт в CSV
class-oneList = Проверить одно решение
class-show = Назад к файлам ({ $files })
